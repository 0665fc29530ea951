#include "widgets/Chooser.h"

#include "widgets/Popups.h"
#include "widgets/Theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTimer>
#include <QTreeWidget>

namespace penumbra::app {

Chooser::Chooser(const QString& title, std::vector<Entry> entries, QWidget* over)
    : QFrame(over, Qt::Popup), m_entries(std::move(entries)), m_filter(new QLineEdit), m_list(new QTreeWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(QFrame::StyledPanel);
    setAccessibleName(title);
    m_filter->setPlaceholderText(title);
    m_filter->setAccessibleName(title);
    m_list->setAccessibleName(tr("Matches"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(m_filter);
    layout->addWidget(m_list);
    connect(m_filter, &QLineEdit::textChanged, this, &Chooser::narrow);
    connect(m_list, &QTreeWidget::itemClicked, this, &Chooser::runCurrent);
    setFixedWidth(fontMetrics().averageCharWidth() * 80);
    narrow();
    showBeside(*this, {over->mapToGlobal(QPoint((over->width() - width()) / 2, 30)), QSize(1, 1)}, Qt::BottomEdge);
    m_filter->setFocus();
}

void Chooser::narrow() {
    constexpr int mostRows = 14;
    const QStringList words = m_filter->text().split(' ', Qt::SkipEmptyParts);
    m_list->clear();
    QTreeWidgetItem* closest = nullptr;
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        const Entry& entry = m_entries[index];
        if (std::ranges::all_of(words,
                                [&](const QString& w) { return entry.label.contains(w, Qt::CaseInsensitive); })) {
            auto* row = new QTreeWidgetItem(m_list, {entry.label, entry.hint});
            row->setData(0, Qt::UserRole, static_cast<qulonglong>(index));
            row->setForeground(1, theme().mutedText);
            row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
            if (!closest || (!words.isEmpty() && entry.label.size() < closest->text(0).size())) {
                closest = row;
            }
        }
    }
    if (!closest) {
        (new QTreeWidgetItem(m_list, {tr("No match")}))->setFlags(Qt::NoItemFlags);
    }
    m_list->setFixedHeight(m_list->sizeHintForRow(0) * std::min(m_list->topLevelItemCount(), mostRows) + 2);
    layout()->activate();
    setFixedHeight(layout()->minimumSize().height());
    m_list->setCurrentItem(closest);
}

void Chooser::keyPressEvent(QKeyEvent* event) {
    const int count = m_list->topLevelItemCount();
    const int row = m_list->indexOfTopLevelItem(m_list->currentItem());
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        runCurrent();
    } else if (count > 0 && (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)) {
        m_list->setCurrentItem(m_list->topLevelItem((row + count + (event->key() == Qt::Key_Up ? -1 : 1)) % count));
    } else {
        QFrame::keyPressEvent(event);
    }
}

void Chooser::runCurrent() {
    if (const QTreeWidgetItem* row = m_list->currentItem(); row && !row->isDisabled()) {
        // Later, when the focus is back where the command expects it.
        QTimer::singleShot(0, parentWidget(), m_entries[row->data(0, Qt::UserRole).toULongLong()].run);
        close();
    }
}

} // namespace penumbra::app
