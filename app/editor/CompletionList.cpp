#include "editor/CompletionList.h"

#include "model/Strings.h"
#include "widgets/Popups.h"
#include "widgets/Theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>

namespace penumbra::app {
namespace {

constexpr int mostRows = 8;
constexpr int widthInCharacters = 52;

QColor colorOf(language::ItemKind kind) {
    using enum language::ItemKind;
    switch (kind) {
    case Property: return theme().property;
    case Function: return theme().function;
    case Type: return theme().type;
    case Macro: return theme().preprocessor;
    case Keyword: return theme().keyword;
    case File: return theme().string;
    default: return theme().text;
    }
}

} // namespace

CompletionList::CompletionList(QWidget* editor)
    : QFrame(editor, Qt::ToolTip), m_list(new QListWidget), m_about(new QLabel) {
    setFrameShape(QFrame::StyledPanel);
    m_list->setAccessibleName(tr("Completions"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_about->setTextFormat(Qt::RichText);
    m_about->setWordWrap(true);
    m_about->setMargin(6);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_list);
    layout->addWidget(m_about);
    connect(m_list, &QListWidget::itemClicked, this, &CompletionList::clicked);
}

void CompletionList::offer(std::vector<language::CompletionItem> items, QRect word, const QFont& font) {
    m_items = std::move(items);
    m_list->clear();
    m_list->setFont(font);
    for (const language::CompletionItem& item : m_items) {
        auto* row = new QListWidgetItem(qt(item.text), m_list);
        row->setForeground(colorOf(item.kind));
        row->setSizeHint({0, word.height() + 3});
    }
    m_list->setCurrentRow(0);
    m_list->setFixedHeight(m_list->sizeHintForRow(0) * std::min(m_list->count(), mostRows));
    QFont prose = m_about->font();
    prose.setPointSizeF(font.pointSizeF());
    m_about->setFont(prose);
    setFixedWidth(QFontMetrics(font).averageCharWidth() * widthInCharacters);
    describeCurrent();
    showBeside(*this, word.translated(-4, 0), Qt::BottomEdge);
}

void CompletionList::moveBy(int rows) {
    const int count = m_list->count();
    const int row = m_list->currentRow() + rows;
    m_list->setCurrentRow(std::abs(rows) == 1 ? (row + count) % count : std::clamp(row, 0, count - 1));
    describeCurrent();
}

const language::CompletionItem& CompletionList::current() const {
    return m_items.at(static_cast<std::size_t>(m_list->currentRow()));
}

void CompletionList::describeCurrent() {
    const language::CompletionItem& item = current();
    QStringList lines{codeHtml(item.detail), qt(item.description).toHtmlEscaped()};
    lines.removeAll(QString());
    m_about->setText(lines.join("<br>"));
    m_about->setVisible(!lines.isEmpty());
    const int frame = 2 * frameWidth();
    setFixedHeight(m_list->height() + frame + (lines.isEmpty() ? 0 : m_about->heightForWidth(width() - frame)));
}

QString codeHtml(std::string_view code) {
    if (code.empty()) {
        return {};
    }
    return QString("<span style=\"font-family:'%1'; white-space:pre-wrap\">%2</span>")
        .arg(codeFont().family(), qt(code).toHtmlEscaped());
}

} // namespace penumbra::app
