#pragma once

#include "hlsl/ProgramSource.h"

#include <fmt/format.h>

namespace penumbra::shaderlab {

/// Builds indented HLSL, and remembers which of the user's text is to blame for each part of it.
class CodeWriter {
public:
    explicit CodeWriter(Span blamed) : m_usualBlame(blamed), m_parts{{0, blamed}} {}

    template <typename... Args>
    void line(fmt::format_string<Args...> format, Args&&... arguments) {
        addLine(fmt::format(format, std::forward<Args>(arguments)...));
    }

    /// A line that is only there because of `cause`.
    template <typename... Args>
    void lineFor(Span cause, fmt::format_string<Args...> format, Args&&... arguments) {
        blame(cause);
        line(format, std::forward<Args>(arguments)...);
        blame(m_usualBlame);
    }

    void addLine(std::string_view text);
    /// Writes `{` and indents what follows.
    void open();
    /// Writes `}`, the suffix and an empty line.
    void close(std::string_view suffix = {});

    /// `title` tells this text from others that are generated for the same file.
    std::vector<hlsl::SourceChunk> finish(std::string_view title) &&;

private:
    struct Part {
        std::uint32_t begin;
        Span blamed;
    };

    void blame(Span cause);

    std::string m_text;
    std::size_t m_depth = 0;
    Span m_usualBlame;
    std::vector<Part> m_parts;
};

} // namespace penumbra::shaderlab
