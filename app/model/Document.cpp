#include "model/Document.h"

#include "assets/Files.h"
#include "assets/ShaderNames.h"

#include <algorithm>

namespace penumbra::app {
namespace {

SourcePtr sourceAt(const std::string& path, std::string text) {
    const bool isOurs = path.starts_with(":/shaders/include/") || path.starts_with(":/resources/lessons/") ||
                        path.starts_with(assets::builtInShaderFolder);
    return makeSource(path, std::move(text), isOurs ? SourceOrigin::BuiltIn : SourceOrigin::User);
}

} // namespace

Document::Document(const std::string& path, std::string savedText)
    : m_source(sourceAt(path, savedText)), m_savedText(std::move(savedText)) {}

bool Document::hasFile() const {
    return !assets::isBuiltIn(path());
}

void Document::apply(std::vector<TextEdit> edits) {
    if (isReadOnly() || edits.empty()) {
        return;
    }
    std::string text = withEdits(std::string(m_source->text()), edits);
    sortForApplying(edits);
    emit editing(edits);
    setTypedText(std::move(text));
}

void Document::replaceText(std::string_view text) {
    const std::string_view old = m_source->text();
    if (old == text) {
        return;
    }
    const auto head = static_cast<std::size_t>(std::ranges::mismatch(old, text).in1 - old.begin());
    std::size_t tail = 0;
    while (head + tail < std::min(old.size(), text.size()) && old.rbegin()[tail] == text.rbegin()[tail]) {
        ++tail;
    }
    apply({{static_cast<std::uint32_t>(head), static_cast<std::uint32_t>(old.size() - tail),
            std::string(text.substr(head, text.size() - head - tail))}});
}

void Document::setTypedText(std::string text) {
    if (text != m_source->text()) {
        m_source = sourceAt(path(), std::move(text));
        emit textChanged();
    }
}

void Document::setSaved(const std::string& path, std::string text) {
    m_savedText = std::move(text);
    if (path != this->path()) {
        m_source = sourceAt(path, std::string(m_source->text()));
    }
    emit fileChanged();
}

} // namespace penumbra::app
