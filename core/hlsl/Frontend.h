#pragma once

#include "base/Diagnostic.h"
#include "hlsl/ProgramSource.h"

#include <memory>
#include <string>
#include <vector>

namespace penumbra::hlsl {

/// What a program declares at its top level, for code that generates more HLSL around it.
struct Outline {
    /// A struct member, a parameter or a global.
    struct Variable {
        std::string name;
        /// As HLSL spells it, typedefs resolved: "half3", "Input".
        std::string type;
        /// In upper case; empty if there is none.
        std::string semantic;
        /// Declared `out` or `inout`.
        bool isOutput = false;
        Span span;
    };
    struct Struct {
        std::string name;
        std::vector<Variable> members;
        Span span;
    };
    struct Function {
        std::string name;
        std::vector<Variable> parameters;
        /// "Struct.member" for each member that this function, or one that it calls, reads or may write.
        std::vector<std::string> membersRead;
        std::vector<std::string> membersWritten;
        Span span;
    };

    /// Those of the built-in includes too.
    std::vector<Struct> structs;
    /// Only those defined outside the built-in includes.
    std::vector<Function> functions;
    /// Those of the built-in includes too.
    std::vector<Variable> globals;
    Diagnostics diagnostics;
};

/// A `#pragma` line outside every inactive `#if` branch.
struct Pragma {
    /// A run of characters between spaces, so "vertex:vert" is one word. Comments are left out.
    struct Word {
        std::string text;
        Span span;
    };

    /// The words after `#pragma`.
    std::vector<Word> words;
    Span span;
};

struct Module;

/// A function that a program is compiled for.
struct Root {
    std::string function;
    /// On top of the source's own.
    std::vector<Define> defines;
};

/// Preprocesses, parses and resolves programs, and keeps the work on includes between them. One for each thread.
class Frontend {
public:
    explicit Frontend(IncludeResolver& includes);
    Frontend(const Frontend&) = delete;
    Frontend& operator=(const Frontend&) = delete;
    ~Frontend();

    IncludeResolver& includes() const;

    /// The typed tree for each root; see Module.h. Roots share one unless it tests a define in which they differ.
    std::vector<std::shared_ptr<Module>> compile(const ProgramSource& source, const std::vector<Root>& roots);
    Outline outline(const ProgramSource& source);
    /// Those of the chunks and of files named by `#include_with_pragmas`, in order. Their spans stay valid while the
    /// files are unchanged.
    std::vector<Pragma> pragmas(const ProgramSource& source);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace penumbra::hlsl
