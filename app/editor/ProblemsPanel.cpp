#include "editor/ProblemsPanel.h"

#include "assets/Files.h"
#include "model/Strings.h"
#include "widgets/Icons.h"
#include "widgets/Theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>

namespace penumbra::app {
namespace {

/// More are of no use to a reader, and would make typing slow.
constexpr std::size_t rowsShown = 200;

Icon iconOf(Severity severity) {
    switch (severity) {
    case Severity::Error: return Icon::Error;
    case Severity::Warning: return Icon::Warning;
    case Severity::Note: break;
    }
    return Icon::Info;
}

/// Makes each row as tall as its wrapped message, which a tree does not do by itself.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeView* tree) : QStyledItemDelegate(tree), m_tree(tree) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int room = std::max(60, m_tree->columnWidth(0) - 36);
        const QRect text = option.fontMetrics.boundingRect(0, 0, room, 0, Qt::TextWordWrap, index.data().toString());
        return {room, text.height() + 8};
    }

private:
    QTreeView* m_tree;
};

} // namespace

ProblemsPanel::ProblemsPanel(Workspace& workspace, QWidget* parent) : QTreeWidget(parent), m_workspace(workspace) {
    setAccessibleName(tr("Problems"));
    setFrameShape(QFrame::NoFrame);
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setIndentation(12);
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    setItemDelegateForColumn(0, new WrappingDelegate(this));
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    connect(header(), &QHeaderView::sectionResized, this, [this] { scheduleDelayedItemsLayout(); });
    connect(&workspace, &Workspace::problemsChanged, this, &ProblemsPanel::fill);
    connect(this, &QTreeWidget::currentItemChanged, this, &QTreeWidget::expandItem);
    connect(this, &QTreeWidget::itemClicked, this, &ProblemsPanel::reveal);
    connect(this, &QTreeWidget::itemActivated, this, &ProblemsPanel::reveal);
    fill();
}

void ProblemsPanel::fill() {
    clear();
    m_places.clear();
    Diagnostics problems = m_workspace.problems();
    std::ranges::stable_sort(problems, {}, &Diagnostic::severity);
    problems.resize(std::min(problems.size(), rowsShown));
    for (const Diagnostic& problem : problems) {
        auto* row = new QTreeWidgetItem(this);
        row->setIcon(0, icon(iconOf(problem.severity)));
        describe(row, problem.message, problem.location);
        for (const Note& note : problem.notes) {
            auto* below = new QTreeWidgetItem(row);
            below->setIcon(0, icon(Icon::ChevronRight, theme().comment));
            describe(below, note.message, note.location);
        }
        // The notes of a warning unfold when it is chosen, or they would crowd the others out.
        row->setExpanded(problem.severity == Severity::Error);
    }
}

void ProblemsPanel::describe(QTreeWidgetItem* row, const std::string& message, const Location& location) {
    const QString file = fontMetrics().elidedText(fileLabel(location.path), Qt::ElideMiddle, 120);
    row->setText(0, capitalized(qt(message)));
    row->setText(1, location.line > 0 ? file + ':' + QString::number(location.line) : file);
    row->setForeground(1, theme().comment);
    row->setToolTip(1, plainToolTip(qt(location.path)));
    row->setData(0, Qt::UserRole, static_cast<int>(m_places.size()));
    m_places.push_back(location);
}

void ProblemsPanel::reveal(const QTreeWidgetItem* row) {
    const Location place = m_places.at(row->data(0, Qt::UserRole).toUInt());
    emit m_workspace.revealRequested(place);
}

void ProblemsPanel::revealNext() {
    if (topLevelItemCount() > 0) {
        setCurrentItem(topLevelItem((indexOfTopLevelItem(currentItem()) + 1) % topLevelItemCount()));
        reveal(currentItem());
    }
}

void ProblemsPanel::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(theme().mutedText);
        painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("No problems"));
    }
}

void ProblemsPanel::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy) && currentItem()) {
        QGuiApplication::clipboard()->setText(currentItem()->text(1) + ": " + currentItem()->text(0));
    } else {
        QTreeWidget::keyPressEvent(event);
    }
}

} // namespace penumbra::app
