#pragma once

#include "base/Diagnostic.h"
#include "shaderlab/Vocabulary.h"

namespace penumbra::shaderlab {

/// Further warnings about one file would only bury the first.
inline constexpr std::size_t mostWarnings = 25;

/// The text between a marker such as CGPROGRAM and its end marker.
struct CodeBlock {
    Language language = Language::Cg;
    bool isShared = false;
    Span marker;
    Span body;
};

struct Token {
    enum class Kind { Word, Number, String, Symbol, Code, End };

    Kind kind = Kind::End;
    /// With a string's quotes, and with both markers of a code block.
    Span span;
    bool startsLine = false;
    CodeBlock code;

    std::string_view text() const { return span.text(); }
    /// Ignores letter case.
    bool is(std::string_view word) const { return kind == Kind::Word && equalsIgnoringCase(text(), word); }
    bool is(char symbol) const { return kind == Kind::Symbol && text().front() == symbol; }
};

/// The offset after the comment that starts at `at`, or `at` itself if none does.
std::uint32_t afterComment(std::string_view text, std::uint32_t at);
/// Keeps every offset and line end where it was.
std::string withCommentsBlanked(std::string_view text);

/// Finds the identifiers in the Cg, HLSL or GLSL text of a span, passing over comments and strings.
class IdentifierScanner {
public:
    explicit IdentifierScanner(Span code) : m_rest(code) {}

    std::optional<Span> next();

private:
    Span m_rest;
};

/// Splits ShaderLab into tokens. It reports what cannot be a token, and goes on after it.
class Scanner {
public:
    Scanner(const SourceFile& file, Diagnostics& diagnostics);

    Token next();
    /// Goes on from this offset, after the caller has read some text by itself.
    void resumeAt(std::uint32_t offset) { m_at = offset; }
    /// Whether something unclosed swallowed the rest of the file, which explains any missing braces.
    bool lostTheEnd() const { return m_lostTheEnd; }

private:
    Span spanFrom(std::uint32_t begin) const { return {&m_file, begin, m_at}; }
    char peek(std::uint32_t ahead = 0) const { return m_at + ahead < m_text.size() ? m_text[m_at + ahead] : '\0'; }
    bool skipBlanks();
    void skipStrayCharacter();
    Token::Kind scanWordOrNumber();
    void scanString();
    CodeBlock scanCode(Span marker, const CodeMarker& kind);

    const SourceFile& m_file;
    std::string_view m_text;
    Diagnostics& m_diagnostics;
    std::uint32_t m_at;
    bool m_lostTheEnd = false;
    std::vector<std::string_view> m_reportedCharacters;
};

} // namespace penumbra::shaderlab
