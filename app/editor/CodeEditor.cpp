#include "editor/CodeEditor.h"

#include "base/Text.h"
#include "language/Indentation.h"
#include "model/Strings.h"

#include <QKeyEvent>
#include <QMimeData>
#include <QScopedValueRollback>
#include <Qsci/qscicommandset.h>

#include <algorithm>

namespace penumbra::app {

CodeEditor::CodeEditor(Document& document, QWidget* parent) : QsciScintilla(parent), m_document(document) {
    setAccessibleName(fileLabel(document.path()));
    setFrameShape(QFrame::NoFrame);
    setUtf8(true);
    setTabWidth(4);
    setBackspaceUnindents(true);
    setBraceMatching(SloppyBraceMatch);
    setCaretLineVisible(true);
    setCaretWidth(2);
    setScrollWidth(1);
    setScrollWidthTracking(true);
    setMarginWidth(MarkMargin, 14);
    setMarginMarkerMask(MarkMargin, 1 << WarningMarker | 1 << ErrorMarker);
    setMarginType(MarkMargin, SymbolMargin);
    setMarginType(LineNumberMargin, NumberMargin);
    setMarginMarkerMask(LineNumberMargin, 0);
    setFolding(PlainFoldStyle, FoldMargin);
    setWrapIndentMode(WrapIndentIndented);
    setAnnotationDisplay(AnnotationIndented);
    SendScintilla(SCI_SETLEXER, SCLEX_CONTAINER);
    // A jump to the end of a long file would otherwise colour all of it before the next paint.
    SendScintilla(SCI_SETIDLESTYLING, SC_IDLESTYLING_TOVISIBLE);
    // The window's menus must get these keys. The other commands are in no menu, and some would delete text unseen.
    for (const auto command :
         {QsciCommand::Undo, QsciCommand::Redo, QsciCommand::ZoomIn, QsciCommand::ZoomOut, QsciCommand::WordPartLeft,
          QsciCommand::ParaDown, QsciCommand::LineCut, QsciCommand::LineDelete, QsciCommand::LineCopy,
          QsciCommand::LineTranspose, QsciCommand::SelectionLowerCase, QsciCommand::SelectionUpperCase}) {
        standardCommands()->find(command)->setKey(0);
        standardCommands()->find(command)->setAlternateKey(0);
    }
    applyColours();
    followDocument();
    SendScintilla(SCI_EMPTYUNDOBUFFER);
    adoptFileStyle();
    fitLineNumbers();
    setReadOnly(document.isReadOnly());

    connect(this, &QsciScintillaBase::SCN_STYLENEEDED, this, &CodeEditor::colourUpTo);
    connect(this, &QsciScintillaBase::SCN_ZOOM, this, &CodeEditor::fitLineNumbers);
    connect(this, &QsciScintilla::linesChanged, this, &CodeEditor::fitLineNumbers);
    connect(this, &QsciScintilla::textChanged, this, [this] {
        if (std::exchange(m_hasBoxes, false)) {
            QMetaObject::invokeMethod(this, [this] { clearAnnotations(); }, Qt::QueuedConnection);
        }
        if (!m_syncing) {
            const QScopedValueRollback syncing(m_syncing, true);
            m_document.setTypedText(m_byteOrderMark + std::string(bytes()));
        }
    });
    connect(&document, &Document::editing, this, &CodeEditor::applyEdits);
    connect(&document, &Document::textChanged, this, &CodeEditor::followDocument);
    connect(&document, &Document::fileChanged, this, [this] {
        setReadOnly(m_document.isReadOnly());
        adoptFileStyle();
    });
}

long CodeEditor::positionOf(std::uint32_t offset) const {
    return std::max(0L, static_cast<long>(offset) - static_cast<long>(m_byteOrderMark.size()));
}

std::uint32_t CodeEditor::offsetOf(long position) const {
    return static_cast<std::uint32_t>(position + static_cast<long>(m_byteOrderMark.size()));
}

std::string_view CodeEditor::bytes() const {
    return {static_cast<const char*>(SendScintillaPtrResult(SCI_GETCHARACTERPOINTER)),
            static_cast<std::size_t>(length())};
}

void CodeEditor::replaceBytes(ByteRange range, std::string_view text) {
    SendScintilla(SCI_SETTARGETRANGE, static_cast<unsigned long>(range.begin), range.end);
    SendScintilla(SCI_REPLACETARGET, static_cast<std::uintptr_t>(text.size()), std::string(text).c_str());
}

void CodeEditor::applyEdits(const std::vector<TextEdit>& edits) {
    // An edit of the byte order mark is left to followDocument().
    if (edits.back().begin >= m_byteOrderMark.size()) {
        const QScopedValueRollback syncing(m_syncing, true);
        beginUndoAction();
        for (const TextEdit& edit : edits) {
            replaceBytes({positionOf(edit.begin), positionOf(edit.end)}, edit.text);
        }
        endUndoAction();
    }
}

void CodeEditor::followDocument() {
    if (m_syncing) {
        return;
    }
    const QScopedValueRollback syncing(m_syncing, true);
    const SourceFile& source = *m_document.source();
    m_byteOrderMark = source.text().substr(0, source.contentStart());
    if (const std::string_view content = source.text().substr(source.contentStart()); content != bytes()) {
        replaceBytes({0, length()}, content);
    }
}

void CodeEditor::adoptFileStyle() {
    const std::string_view lineEnd = language::lineEndOf(*m_document.source());
    setEolMode(lineEnd == "\r\n" ? EolWindows : lineEnd == "\r" ? EolMac : EolUnix);
    const language::IndentationStyle style = language::indentationStyleOf(bytes());
    setIndentationsUseTabs(style.usesTabs);
    setIndentationWidth(style.width);
}

void CodeEditor::indentLine(int line) {
    const SourcePtr source = m_document.source();
    const std::string wanted =
        indentationFor(language::CodeText(*source), line, {indentationsUseTabs(), indentationWidth()});
    const std::string_view present = language::indentationOf(source->lineText(line));
    const std::uint32_t start = source->lineStart(line);
    const std::uint32_t end = start + static_cast<std::uint32_t>(present.size());
    const std::uint32_t before = caret();
    if (wanted != present) {
        m_document.apply({{start, end, wanted}});
    }
    if (source->lineAt(before) == line) {
        setCaret(start + static_cast<std::uint32_t>(wanted.size()) + std::max(before, end) - end);
    }
}

std::uint32_t CodeEditor::caret() const {
    return offsetOf(SendScintilla(SCI_GETCURRENTPOS));
}

void CodeEditor::setCaret(std::uint32_t offset) {
    SendScintilla(SCI_GOTOPOS, positionOf(offset));
    SendScintilla(SCI_CHOOSECARETX);
}

Span CodeEditor::selection() const {
    return {m_document.source().get(), offsetOf(SendScintilla(SCI_GETSELECTIONSTART)),
            offsetOf(SendScintilla(SCI_GETSELECTIONEND))};
}

void CodeEditor::select(std::uint32_t begin, std::uint32_t end) {
    scrollToLine(lineOf(begin));
    SendScintilla(SCI_SETSEL, static_cast<unsigned long>(positionOf(begin)), positionOf(end));
}

std::string_view CodeEditor::textBetween(std::uint32_t begin, std::uint32_t end) const {
    const std::string_view before = m_document.source()->text().substr(0, end);
    return before.substr(std::min<std::size_t>(begin, before.size()));
}

int CodeEditor::lineOf(std::uint32_t offset) const {
    return m_document.source()->lineAt(offset);
}

std::optional<std::uint32_t> CodeEditor::characterAt(QPoint point) const {
    const long position = SendScintilla(SCI_CHARPOSITIONFROMPOINTCLOSE, point.x(), long{point.y()});
    return position < 0 ? std::nullopt : std::optional(offsetOf(position));
}

std::uint32_t CodeEditor::offsetNear(QPoint point) const {
    return offsetOf(SendScintilla(SCI_POSITIONFROMPOINT, point.x(), long{point.y()}));
}

QRect CodeEditor::globalRectAt(std::uint32_t offset) const {
    const QPoint corner(static_cast<int>(SendScintilla(SCI_POINTXFROMPOSITION, 0UL, positionOf(offset))),
                        static_cast<int>(SendScintilla(SCI_POINTYFROMPOSITION, 0UL, positionOf(offset))));
    return {viewport()->mapToGlobal(corner), QSize(1, textHeight(0))};
}

void CodeEditor::change(std::vector<TextEdit> edits) {
    if (isReadOnly()) {
        emit modificationAttempted();
    } else {
        m_document.apply(std::move(edits));
    }
}

void CodeEditor::scrollToLine(int line) {
    const long shownLines = SendScintilla(SCI_LINESONSCREEN);
    SendScintilla(SCI_ENSUREVISIBLE, line - 1);
    const long row = SendScintilla(SCI_VISIBLEFROMDOCLINE, line - 1);
    if (row < firstVisibleLine() || row >= firstVisibleLine() + shownLines) {
        setFirstVisibleLine(static_cast<int>(std::max(0L, row - shownLines / 3)));
    }
}

void CodeEditor::goTo(const Location& location) {
    // The line may have changed since, and then its column is the best guess.
    const SourceFile& source = *m_document.source();
    const int line = std::clamp(location.line, 1, source.lineCount());
    scrollToLine(line);
    setCaret(
        language::spanOf({source.path(), line, location.column, 0, std::string(source.lineText(line))}, source)->begin);
}

bool CodeEditor::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        applyColours();
    } else if (event->type() == QEvent::ShortcutOverride) {
        // Plain keys are never the scene's shortcuts here, even where the text is read-only.
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->modifiers() == Qt::NoModifier && key->key() < Qt::Key_F1 && key->key() != Qt::Key_Escape) {
            event->accept();
            return true;
        }
    }
    return QsciScintilla::event(event);
}

void CodeEditor::paintEvent(QPaintEvent* event) {
    QsciScintilla::paintEvent(event);
    emit painted();
}

void CodeEditor::keyPressEvent(QKeyEvent* event) {
    // A missed shortcut must not type its letter. On macOS, Alt makes other characters, which do get through.
    if (event->modifiers() == Qt::AltModifier && event->key() >= Qt::Key_A && event->key() <= Qt::Key_Z &&
        event->text().toUpper() == QChar(event->key())) {
        event->ignore();
        return;
    }
    const bool isNewLine = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool isBrace = event->text() == "{" || event->text() == "}";
    if (isReadOnly() || !(isNewLine || isBrace)) {
        QsciScintilla::keyPressEvent(event);
        return;
    }
    const SourcePtr before = m_document.source();
    const bool splitsBraces = isNewLine && caret() > 0 && textBetween(caret() - 1, caret() + 1) == "{}";
    const bool startsLine = trimmed(textBetween(before->lineStart(lineOf(caret())), caret())).empty();
    beginUndoAction();
    QsciScintilla::keyPressEvent(event);
    if (m_document.source() != before && (isNewLine || startsLine)) {
        if (const std::uint32_t inside = caret(); splitsBraces) {
            m_document.apply({{inside, inside, std::string(language::lineEndOf(*before))}});
            setCaret(inside);
            indentLine(lineOf(inside) + 1);
        }
        indentLine(lineOf(caret()));
    }
    endUndoAction();
}

void CodeEditor::inputMethodEvent(QInputMethodEvent* event) {
    // Vietnamese input methods rewrite letters that they have committed already, which QScintilla ignores.
    if (event->replacementLength() > 0 && !m_isComposing && !isReadOnly()) {
        const auto moved = [this](long from, long units) {
            return SendScintilla(SCI_POSITIONRELATIVECODEUNITS, static_cast<unsigned long>(from), units);
        };
        const long begin = moved(positionOf(caret()), event->replacementStart());
        const long end = std::max(begin, moved(begin, event->replacementLength()));
        SendScintilla(SCI_DELETERANGE, static_cast<unsigned long>(begin), end - begin);
        SendScintilla(SCI_GOTOPOS, begin);
    }
    m_isComposing = !event->preeditString().isEmpty();
    QsciScintilla::inputMethodEvent(event);
}

void CodeEditor::dragEnterEvent(QDragEnterEvent* event) {
    // Files are for the window to open.
    if (event->mimeData()->hasUrls()) {
        event->ignore();
    } else {
        QsciScintilla::dragEnterEvent(event);
    }
}

} // namespace penumbra::app
