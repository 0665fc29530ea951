#pragma once

#include "hlsl/Reporter.h"
#include "hlsl/Words.h"

#include <span>
#include <vector>

namespace penumbra::hlsl {

struct Macro {
    Token name;
    /// Null for one that the ProgramSource defines.
    const SourceFile* file = nullptr;
    /// The last of a variadic macro is `__VA_ARGS__`.
    std::span<const Word*> parameters;
    std::span<const Token> body;
    /// Equal for macros that expand alike, and never 0.
    std::uint64_t fingerprint = 1;
    bool takesArguments = false;
    bool isVariadic = false;
    bool isBuiltIn = false;
    mutable bool isExpanding = false;

    void takeFingerprint();
};

/// All that preprocessing an include asked of the macros and did to them. While the same questions get the same
/// answers, the include gives the same output.
struct MacroLog {
    std::vector<std::pair<const Word*, std::uint64_t>> tested;
    std::vector<std::pair<const Word*, const Macro*>> changed;
};

class MacroTable {
public:
    /// Forgets every macro, and which were tested.
    void clear();

    const Macro* find(const Word* name) {
        if (name->lastTested != m_period) {
            noteTest(name);
        }
        return name->macro;
    }
    /// Null undefines it.
    void set(const Word* name, const Macro* macro);
    /// Whether the program might have come out differently with another definition of the name.
    bool wasTested(const Word* name) const { return name->lastTested >= m_firstPeriod; }
    std::vector<const Macro*> defined() const;

    /// Null stops logging.
    void logTo(MacroLog* log);
    bool isLogging() const { return m_log != nullptr; }
    /// Makes the logged changes, if the logged tests still hold.
    bool replay(const MacroLog& log);

private:
    void noteTest(const Word* name);

    std::vector<const Word*> m_changed;
    MacroLog* m_log = nullptr;
    std::uint64_t m_period = 1;
    std::uint64_t m_firstPeriod = 1;
};

/// Reads and replaces macros by the rules of C.
class Expander {
public:
    Expander(MacroTable& macros, Words& words, Reporter& reporter)
        : m_macros(macros), m_words(words), m_reporter(reporter) {}

    /// Reads a `#define` line that has a name; null after an error. The macro points into `spelled`, the same tokens
    /// without origins.
    const Macro* readDefinition(std::span<const Token> line, std::span<const Token> spelled, Arena& arena);
    /// New origins go into `arena`. In a condition, `defined X` becomes 0 or 1.
    void expand(std::span<const Token> input, std::vector<Token>& output, Arena& arena, bool isCondition = false);
    /// Counts tokens against the limit. False once it is passed.
    bool spend(std::size_t tokens, const Token& at);

private:
    class Input;
    using Arguments = std::vector<std::vector<Token>>;

    void expandInto(std::span<const Token> tokens, std::vector<Token>& output);
    Token readDefined(const Token& keyword, Input& input);
    /// The number or the string that `__LINE__` or `__FILE__` stands for.
    Token placeOf(Token name);
    bool readArguments(const Macro& macro, const Token& name, Input& input, Arguments& arguments, Token& close);
    std::vector<Token> substitute(const Macro& macro, const Token& name, const Token& last, const Arguments& arguments);
    void paste(std::vector<Token>& tokens, std::size_t rightAt, const Token& place);
    Token stringize(std::span<const Token> tokens, Token place);

    MacroTable& m_macros;
    Words& m_words;
    Reporter& m_reporter;
    const Word* m_lineName = m_words.intern("__LINE__");
    const Word* m_fileName = m_words.intern("__FILE__");
    Arena* m_arena = nullptr;
    bool m_isCondition = false;
    int m_depth = 0;
    std::size_t m_spent = 0;
};

/// The value of the expanded expression of an `#if`.
bool evaluateCondition(std::span<const Token> tokens, const Token& directive, Reporter& reporter);

} // namespace penumbra::hlsl
