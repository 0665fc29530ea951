#include "editor/Assistant.h"

#include "editor/CodeEditor.h"
#include "editor/CompletionList.h"
#include "editor/LanguageService.h"
#include "language/CodeText.h"
#include "model/Strings.h"
#include "widgets/Popups.h"
#include "widgets/Theme.h"

#include <QKeyEvent>
#include <QLabel>
#include <QScrollBar>
#include <QToolTip>

namespace penumbra::app {
namespace {

using language::Analysis;

QString muted(const QString& text) {
    return QString("<span style='color:%1'>%2</span>").arg(theme().mutedText.name(), text.toHtmlEscaped());
}

} // namespace

Assistant::Assistant(CodeEditor& editor, LanguageService& service)
    : QObject(&editor), m_editor(editor), m_service(service), m_list(new CompletionList(&editor)),
      m_tip(new QLabel(&editor, Qt::ToolTip)) {
    m_tip->setAccessibleName(tr("Parameters"));
    m_tip->setTextFormat(Qt::RichText);
    m_tip->setFrameShape(QFrame::StyledPanel);
    m_tip->setMargin(4);
    editor.installEventFilter(this);
    editor.viewport()->installEventFilter(this);
    connect(m_list, &CompletionList::clicked, this, &Assistant::accept);
    // Later, once the editor has finished with the key and indented the line.
    connect(&editor, &CodeEditor::SCN_CHARADDED, this, &Assistant::followTyping, Qt::QueuedConnection);
    connect(&editor, &CodeEditor::cursorPositionChanged, this, &Assistant::followCaret);
    connect(editor.verticalScrollBar(), &QScrollBar::valueChanged, this, &Assistant::closeAll);
}

bool Assistant::eventFilter(QObject* watched, QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        if (static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape && (m_list->isVisible() || m_tip->isVisible())) {
            event->accept();
            return true;
        }
        break;
    case QEvent::KeyPress: return watched == &m_editor && takeKey(*static_cast<QKeyEvent*>(event));
    case QEvent::FocusOut:
    case QEvent::Hide:
    case QEvent::MouseButtonPress: closeAll(); break;
    case QEvent::ToolTip: {
        const auto* help = static_cast<QHelpEvent*>(event);
        const std::optional<std::uint32_t> onText = m_editor.characterAt(help->pos());
        describe(onText.value_or(m_editor.offsetNear(help->pos())), onText.has_value(), help->globalPos());
        return true;
    }
    default: break;
    }
    return false;
}

bool Assistant::takeKey(const QKeyEvent& key) {
    constexpr int page = 8;
    const bool isPlain = (key.modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
    if (key.key() == Qt::Key_Escape) {
        const bool hadList = m_list->isVisible();
        const bool hadTip = m_tip->isVisible();
        hadList ? closeList() : closeAll();
        return hadList || hadTip;
    }
    if (!m_list->isVisible() || !isPlain) {
        return false;
    }
    const std::string_view typed = m_editor.textBetween(m_wordStart, m_editor.caret());
    switch (key.key()) {
    case Qt::Key_Up: m_list->moveBy(-1); return true;
    case Qt::Key_Down: m_list->moveBy(1); return true;
    case Qt::Key_PageUp: m_list->moveBy(-page); return true;
    case Qt::Key_PageDown: m_list->moveBy(page); return true;
    case Qt::Key_Tab: accept(); return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        // Whoever has typed the whole word, or typed on past the list, wants a new line.
        if (m_list->current().text != typed &&
            (m_listedAt == m_editor.caret() || m_list->current().text.starts_with(typed))) {
            accept();
            return true;
        }
        closeList();
        return false;
    default:
        if (!key.text().isEmpty() && key.key() != Qt::Key_Backspace &&
            !language::isNameCharacter(key.text().front().toLatin1())) {
            closeList();
        }
        return false;
    }
}

void Assistant::followTyping(int character) {
    if (!m_editor.hasFocus() || m_editor.isComposing()) {
        return;
    }
    if (character == '(' || character == ',') {
        showParameters();
    }
    // Of several keys that came at once, only the last has a word to complete.
    const std::uint32_t caret = m_editor.caret();
    if (caret > 0 && m_editor.textBetween(caret - 1, caret).front() == character) {
        complete(false);
    }
}

void Assistant::followCaret() {
    if (m_list->isVisible() && m_editor.caret() != m_listedAt) {
        const bool isInWord =
            m_editor.caret() > m_wordStart &&
            std::ranges::all_of(m_editor.textBetween(m_wordStart, m_editor.caret()), language::isNameCharacter);
        isInWord ? complete(false) : closeList();
    }
    if (m_wantsTips) {
        showParameters();
    }
}

void Assistant::complete(bool isAsked) {
    if (m_editor.isReadOnly()) {
        return;
    }
    const std::uint32_t caret = m_editor.caret();
    m_service.ask(
        m_editor.textDocument(), this,
        [caret, isAsked](Analysis& analysis) {
            return isAsked || invitesCompletion(analysis, caret) ? language::complete(analysis, caret)
                                                                 : language::Completion{};
        },
        [this, caret, isAsked, ticket = ++m_listTicket](const language::Completion& completion) {
            if (ticket != m_listTicket || caret != m_editor.caret()) {
                return;
            }
            const std::vector<language::CompletionItem>& items = completion.items;
            if (items.empty() ||
                (!isAsked && items.size() == 1 && items[0].text == m_editor.textBetween(completion.begin, caret))) {
                closeList();
                return;
            }
            m_wordStart = completion.begin;
            m_listedAt = caret;
            m_list->offer(items, m_editor.globalRectAt(m_wordStart), m_editor.zoomedFont());
            if (m_tip->isVisible()) {
                placeTip();
            }
        });
}

void Assistant::accept() {
    const std::string text = m_list->current().text;
    closeList();
    m_editor.textDocument().apply({{m_wordStart, std::max(m_wordStart, m_editor.caret()), text}});
    m_editor.setCaret(m_wordStart + static_cast<std::uint32_t>(text.size()));
    if (text.ends_with('/') || text.ends_with(':')) {
        complete(true);
    }
}

void Assistant::showParameters() {
    m_wantsTips = true;
    m_service.ask(
        m_editor.textDocument(), this,
        [caret = m_editor.caret()](Analysis& analysis) { return parameterTips(analysis, caret); },
        [this](const std::vector<language::ParameterTip>& tips) { showTips(tips); });
}

void Assistant::showTips(const std::vector<language::ParameterTip>& tips) {
    constexpr std::size_t mostShown = 4;
    m_wantsTips = m_wantsTips && !tips.empty();
    if (!m_wantsTips) {
        m_tip->hide();
        return;
    }
    QStringList lines;
    for (const language::ParameterTip& tip : std::span(tips).first(std::min(tips.size(), mostShown))) {
        lines << QString("%1<b style='color:%2'>%3</b>%4")
                     .arg(codeHtml(tip.before), theme().accent.name(), codeHtml(tip.current), codeHtml(tip.after));
    }
    if (!tips.front().description.empty()) {
        lines << muted(qt(tips.front().description));
    }
    QFont font = m_tip->font();
    font.setPointSizeF(m_editor.zoomedFont().pointSizeF());
    m_tip->setFont(font);
    m_tip->setText(lines.join("<br>"));
    m_tip->adjustSize();
    placeTip();
}

void Assistant::placeTip() {
    QRect line = m_editor.globalRectAt(m_editor.caret());
    line.moveLeft(m_tip->isVisible() ? m_tip->x() : line.left() - m_tip->width() / 3);
    const bool listIsAbove = m_list->isVisible() && m_list->y() < line.top();
    showBeside(*m_tip, line, listIsAbove ? Qt::BottomEdge : Qt::TopEdge);
}

void Assistant::describeCaret() {
    describe(m_editor.caret(), true, m_editor.globalRectAt(m_editor.caret()).center());
}

void Assistant::describe(std::uint32_t offset, bool isOnText, QPoint globalPoint) {
    m_service.ask(
        m_editor.textDocument(), this,
        [=](Analysis& analysis) { return isOnText ? hover(analysis, offset) : std::nullopt; },
        [this, offset, globalPoint](const std::optional<language::Hover>& about) {
            QStringList lines;
            for (const Diagnostic& problem : m_editor.problemsOnLine(m_editor.lineOf(offset))) {
                const QColor color = problem.severity == Severity::Error ? theme().error : theme().warning;
                lines << QString("<span style='color:%1'>%2</span>")
                             .arg(color.name(), capitalized(qt(problem.message)).toHtmlEscaped());
            }
            if (about) {
                lines << codeHtml(about->code) << qt(about->description).toHtmlEscaped() << codeHtml(about->details)
                      << (about->origin.empty() ? QString() : muted(qt(about->origin)));
            }
            lines.removeAll(QString());
            QToolTip::showText(globalPoint,
                               lines.isEmpty() ? QString()
                                               : QString("<div style='font-size:%1pt'>%2</div>")
                                                     .arg(m_editor.zoomedFont().pointSizeF())
                                                     .arg(lines.join("<br>")),
                               &m_editor);
        });
}

void Assistant::closeList() {
    ++m_listTicket;
    m_list->hide();
}

void Assistant::closeAll() {
    closeList();
    m_wantsTips = false;
    m_tip->hide();
}

} // namespace penumbra::app
