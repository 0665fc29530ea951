#include "editor/LiteralTweaker.h"

#include "editor/CodeEditor.h"
#include "widgets/ColorPicker.h"
#include "widgets/Popups.h"
#include "widgets/Theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace penumbra::app {
namespace {

glm::vec4 colorOf(const language::ColorLiteral& color) {
    return {color.rgba[0], color.rgba[1], color.rgba[2], color.rgba[3]};
}

std::uint32_t after(std::uint32_t lineStart, std::size_t column) {
    return lineStart + static_cast<std::uint32_t>(column);
}

} // namespace

LiteralTweaker::LiteralTweaker(CodeEditor& editor) : QObject(&editor), m_editor(editor) {
    editor.installEventFilter(this);
    editor.viewport()->installEventFilter(this);
    connect(&editor, &CodeEditor::painted, this, &LiteralTweaker::paintSwatches);
    connect(&editor, &CodeEditor::textChanged, this, [&editor] {
        editor.viewport()->update(0, 0, editor.marginWidth(CodeEditor::MarkMargin), editor.height());
    });
    const auto endIfOvertaken = [this] {
        if (m_edit && m_edit->source != m_editor.textDocument().source()) {
            finish();
        }
    };
    connect(&editor, &CodeEditor::textChanged, this, endIfOvertaken, Qt::QueuedConnection);
}

std::optional<LiteralTweaker::Number> LiteralTweaker::numberAt(std::optional<std::uint32_t> offset) const {
    if (!offset || m_editor.isReadOnly()) {
        return std::nullopt;
    }
    const SourceFile& source = *m_editor.textDocument().source();
    const int line = source.lineAt(*offset);
    const auto literal = language::numberAt(source.lineText(line), *offset - source.lineStart(line));
    return literal ? std::optional(Number{source.lineStart(line), *literal}) : std::nullopt;
}

/// Several colours on one line share its swatch. A problem's mark takes the swatch's place.
std::vector<LiteralTweaker::Swatch> LiteralTweaker::swatches() const {
    const SourceFile& source = *m_editor.textDocument().source();
    const int height = m_editor.textHeight(0);
    const int width = m_editor.marginWidth(CodeEditor::MarkMargin) - 4;
    std::vector<Swatch> found;
    for (int y = 0, previous = 0; y < m_editor.viewport()->height(); y += height) {
        const int line = m_editor.lineOf(m_editor.offsetNear({0, y}));
        if (std::exchange(previous, line) == line || !m_editor.problemsOnLine(line).empty()) {
            continue;
        }
        const std::vector<language::ColorLiteral> colors = language::colorsIn(source.lineText(line));
        const int count = static_cast<int>(colors.size());
        for (int index = 0; index < count; ++index) {
            const QRect box(3 + width * index / count, y + (height - width) / 2, width / count, width);
            found.push_back({box, source.lineStart(line), colors[static_cast<std::size_t>(index)]});
        }
    }
    return found;
}

void LiteralTweaker::paintSwatches() {
    QPainter painter(m_editor.viewport());
    for (const Swatch& swatch : swatches()) {
        painter.setPen(theme().border);
        painter.setBrush(displayColor(colorOf(swatch.literal)));
        painter.drawRect(swatch.box.adjusted(0, 0, -1, -1));
    }
}

bool LiteralTweaker::eventFilter(QObject* watched, QEvent* event) {
    const auto* mouse = watched == m_editor.viewport() ? dynamic_cast<QMouseEvent*>(event) : nullptr;
    if (!m_dragged) {
        if (mouse && event->type() == QEvent::MouseMove && mouse->buttons() == Qt::NoButton &&
            mouse->modifiers() & Qt::ControlModifier && numberAt(m_editor.characterAt(mouse->pos()))) {
            m_editor.viewport()->setCursor(Qt::SizeHorCursor);
            return true;
        }
        return mouse && mouse->isBeginEvent() && mouse->button() == Qt::LeftButton && press(*mouse);
    }
    if (mouse && event->type() == QEvent::MouseMove) {
        drag(*mouse);
    } else if (event->type() == QEvent::MouseButtonRelease || event->type() == QEvent::FocusOut) {
        finish();
    } else if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        write(m_edit->original);
        finish();
    } else if (event->type() == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    }
    return mouse || event->type() == QEvent::KeyPress;
}

bool LiteralTweaker::press(const QMouseEvent& event) {
    if (m_editor.isReadOnly()) {
        return false;
    }
    for (const Swatch& swatch : swatches()) {
        if (swatch.box.adjusted(0, -2, 0, 2).contains(event.pos())) {
            openPicker(swatch.lineStart, swatch.literal);
            return true;
        }
    }
    const auto number =
        event.modifiers() & Qt::ControlModifier ? numberAt(m_editor.characterAt(event.pos())) : std::nullopt;
    if (number) {
        m_editor.setFocus();
        begin(after(number->lineStart, number->literal.begin), after(number->lineStart, number->literal.end));
        m_dragged = number->literal;
        m_pressX = event.position().x();
        announce();
    }
    return number.has_value();
}

void LiteralTweaker::drag(const QMouseEvent& event) {
    const double pixelsAStep = m_dragged->decimals == 0 ? 10 : 2;
    const auto steps = static_cast<int>((event.position().x() - m_pressX) / pixelsAStep);
    write(steps == 0 ? m_edit->original : m_dragged->stepped(steps, event.modifiers().testFlag(Qt::ShiftModifier)));
}

bool LiteralTweaker::stepNumber(int steps) {
    const std::optional<Number> number = numberAt(m_editor.caret());
    if (number) {
        begin(after(number->lineStart, number->literal.begin), after(number->lineStart, number->literal.end));
        write(number->literal.stepped(steps));
        m_editor.setCaret(after(m_edit->begin, m_edit->current.size()));
        finish();
    }
    return number.has_value();
}

bool LiteralTweaker::pickColor() {
    const SourceFile& source = *m_editor.textDocument().source();
    const int line = m_editor.lineOf(m_editor.caret());
    const std::vector<language::ColorLiteral> colors = language::colorsIn(source.lineText(line));
    if (colors.empty() || m_editor.isReadOnly()) {
        return false;
    }
    const auto atCaret = std::ranges::find_if(colors, [&](const language::ColorLiteral& color) {
        return after(source.lineStart(line), color.end) >= m_editor.caret();
    });
    openPicker(source.lineStart(line), atCaret == colors.end() ? colors.back() : *atCaret);
    return true;
}

void LiteralTweaker::openPicker(std::uint32_t lineStart, const language::ColorLiteral& color) {
    begin(after(lineStart, color.begin), after(lineStart, color.end));
    announce();
    const auto change = [this, color](glm::vec4 value) {
        if (m_edit) {
            write(value == colorOf(color) ? m_edit->original : color.textFor({value.r, value.g, value.b, value.a}));
        }
    };
    auto* picker = new ColorPicker(colorOf(color), {color.hasAlpha, color.isHdr}, change, &m_editor);
    connect(picker, &QObject::destroyed, this, [this, start = m_edit->begin] {
        // A click that closes one picker may have begun the next edit already.
        if (m_edit && m_edit->begin == start && !m_dragged && !m_editor.findChild<QWidget*>("colorPicker")) {
            finish();
        }
    });
    picker->setObjectName("colorPicker");
    picker->adjustSize();
    showBeside(*picker, m_editor.globalRectAt(lineStart));
}

void LiteralTweaker::begin(std::uint32_t from, std::uint32_t to) {
    finish();
    const std::string text(m_editor.textBetween(from, to));
    m_edit = Edit{from, text, text, m_editor.textDocument().source()};
    m_editor.beginUndoAction();
}

void LiteralTweaker::announce() {
    m_edit->isAnnounced = true;
    emit m_editor.tweakStarted(m_edit->begin, after(m_edit->begin, m_edit->original.size()));
}

void LiteralTweaker::write(const std::string& text) {
    Document& document = m_editor.textDocument();
    if (text != m_edit->current && document.source() == m_edit->source) {
        document.apply({{m_edit->begin, after(m_edit->begin, m_edit->current.size()), text}});
        m_edit->current = text;
        m_edit->source = document.source();
    }
}

void LiteralTweaker::finish() {
    m_dragged.reset();
    if (const std::optional<Edit> edit = std::exchange(m_edit, std::nullopt)) {
        m_editor.endUndoAction();
        if (edit->isAnnounced) {
            emit m_editor.tweakEnded();
        }
    }
}

} // namespace penumbra::app
