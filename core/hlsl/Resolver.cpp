#include "hlsl/Resolver.h"

#include "base/Limits.h"
#include "base/Names.h"
#include "hlsl/Macros.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace penumbra::hlsl {
namespace {

// clang-format off
constexpr auto glslSpellings = std::to_array<Named<std::string_view>>({
    {"vec2", "float2"}, {"vec3", "float3"}, {"vec4", "float4"}, {"ivec2", "int2"}, {"ivec3", "int3"}, {"ivec4", "int4"},
    {"mat2", "float2x2"}, {"mat3", "float3x3"}, {"mat4", "float4x4"}, {"mix", "lerp"}, {"fract", "frac"},
    {"mod", "fmod"}, {"inversesqrt", "rsqrt"}, {"dFdx", "ddx"}, {"dFdy", "ddy"}, {"texture", "tex2D"},
    {"textureLod", "tex2Dlod"}, {"textureCube", "texCUBE"},
});
// clang-format on

constexpr int beingAnalysed = -1;

template <typename Visit>
void forEachName(const Declaration& declaration, const Visit& visit) {
    if (const Struct* definition = declaration.syntax->definition; definition && definition->name) {
        visit(definition->name, NameKind::Type);
    }
    for (const Variable* variable : declaration.variables) {
        visit(variable->name, variable->storage == Storage::TypeName ? NameKind::Type : NameKind::Variable);
    }
    if (declaration.function && !declaration.function->qualifier) {
        visit(declaration.function->name(), NameKind::Function);
    }
}

bool hasMeaning(const Word* word, NameKind kind) {
    const Binding* binding = word->global;
    while (binding && binding->kind != kind) {
        binding = binding->earlier;
    }
    return binding != nullptr;
}

bool namesType(const Word* word) {
    return hasMeaning(word, NameKind::Type);
}

const Token* tokenNaming(const Declaration& declaration, const Word* word) {
    const Token* found = nullptr;
    forEachName(declaration, [&](const Token* name, NameKind) { found = !found && name->word == word ? name : found; });
    return found;
}

/// Our URP library joins the names of many versions, so a shader may rightly define one that its own version lacked.
bool mayBeReplaced(const TopLevel& top) {
    return top.isBuiltIn && spanOf(top.start).file->path().find("/com.unity.render-pipelines.") != std::string::npos;
}

} // namespace

Function* Module::definitionOf(std::string_view name) const {
    Function* found = nullptr;
    for (Function* function : functions) {
        if (!function->owner && function->name()->text() == name && (!found || function->order > found->order)) {
            found = function;
        }
    }
    return found;
}

Variable* Module::makeVariable(Variable variable) {
    variable.id = variableCount++;
    return arena.make(variable);
}

bool sameParameters(const Function& a, const Function& b) {
    return std::ranges::equal(a.parameters, b.parameters, sameType, &Variable::type, &Variable::type);
}

Resolver::Resolver(Module& module, Reporter& reporter)
    : m_module(module), m_arena(module.arena), m_reporter(reporter), m_scopes(module.arena),
      m_parser(module.arena, reporter, namesType) {}

void Resolver::run(std::span<const std::string_view> roots) {
    m_reporter.muteAfterErrors();
    for (const auto& segment : m_module.unit.segments) {
        readSegment(*segment);
    }
    m_reporter.muteAfterErrors();
    for (TopLevel* top : m_userDeclarations) {
        Function* function = resolved(*top).function;
        checkRedefinitions(*top);
        if (function) {
            require(*function, nullptr);
        }
        resolveRequired();
    }
    for (const std::string_view root : roots) {
        requireRoot(root);
    }
    for (Function* function : m_module.functions) {
        analyseCalls(*function, 0);
    }
}

void Resolver::resolveBuiltInTypesAndVariables() {
    for (const Word* word : m_scopes.globalNames()) {
        if (word->global->kind != NameKind::Function) {
            resolved(*word->global->top);
        }
    }
}

void Resolver::readSegment(Segment& segment) {
    if (!segment.isBuiltIn) {
        m_parser.moveTo(segment.tokens.data());
        while (const Token* start = m_parser.nextDeclaration()) {
            auto* top = m_arena.make(TopLevel{start, m_parser.parseTopLevel(Parser::Bodies::Parse), m_topLevelCount++});
            forEachName(*top->declaration,
                        [&](const Token* name, NameKind kind) { m_scopes.bind(name->word, kind, top); });
            m_userDeclarations.push_back(top);
        }
        return;
    }
    DeclarationIndex faulty;
    if (!segment.index) {
        const int errorsBefore = m_reporter.errorCount();
        faulty = indexOf(segment);
        // A macro of the user's can break an include. That must be reported each time, so the index is not kept.
        if (m_reporter.errorCount() == errorsBefore && !m_reporter.isMuted()) {
            segment.index.emplace();
            std::swap(*segment.index, faulty);
        }
    }
    const DeclarationIndex& index = segment.index ? *segment.index : faulty;
    TopLevel* top = nullptr;
    for (const auto& [word, kind, declaration] : index.names) {
        if (const Token* start = index.starts[declaration]; !top || top->start != start) {
            top = m_arena.make(TopLevel{start, nullptr, m_topLevelCount++, true});
        }
        m_scopes.bind(word, kind, top);
    }
}

DeclarationIndex Resolver::indexOf(const Segment& segment) {
    DeclarationIndex index;
    Arena scratch;
    Parser parser(scratch, m_reporter, namesType);
    parser.moveTo(segment.tokens.data());
    while (const Token* start = parser.nextDeclaration()) {
        forEachName(*parser.parseTopLevel(Parser::Bodies::Skip), [&](const Token* name, NameKind kind) {
            index.names.push_back({name->word, kind, static_cast<int>(index.starts.size())});
        });
        index.starts.push_back(start);
    }
    return index;
}

Declaration& Resolver::resolved(TopLevel& top) {
    if (!std::exchange(top.isStarted, true)) {
        if (!top.declaration) {
            m_parser.moveTo(top.start);
            top.declaration = m_parser.parseTopLevel(Parser::Bodies::Leave);
        }
        top.declaration->order = top.order;
        const Context outer = std::exchange(m_context, {top.order, top.isBuiltIn});
        m_scopes.apart([&] { resolveDeclaration(*top.declaration, true); });
        m_context = outer;
        m_module.declarations.push_back(top.declaration);
    }
    return *top.declaration;
}

void Resolver::checkRedefinitions(const TopLevel& top) {
    const Function* function = top.declaration->function;
    forEachName(*top.declaration, [&](const Token* name, NameKind kind) {
        for (const Binding* other = name->word->global; other; other = other->earlier) {
            if (!other->top->isBuiltIn && other->top->order > top.order) {
                continue;
            }
            const Declaration& declaration = resolved(*other->top);
            const Token* otherName = tokenNaming(declaration, name->word);
            const bool bothFunctions = kind == NameKind::Function && other->kind == kind;
            if (otherName == name || (bothFunctions && !(function->bodyStart && declaration.function->bodyStart &&
                                                         sameParameters(*function, *declaration.function)))) {
                continue;
            }
            const std::string& path = spanOf(otherName).file->path();
            const std::string where = other->top->isBuiltIn ? " in " + path.substr(path.rfind('/') + 1) : "";
            if (mayBeReplaced(*other->top) && other->kind == kind) {
                m_reporter.warning(name, "redefinition",
                                   fmt::format("'{}' is also defined{}; Unity refuses this in versions of URP that "
                                               "have it there",
                                               name->text(), where));
                continue;
            }
            m_reporter.error(name, "redefinition", fmt::format("'{}' is already defined{}", name->text(), where),
                             {{otherName, "this is the other definition"}});
            return;
        }
    });
}

void Resolver::require(Function& function, const Token* use) {
    if (function.bodyStart && !std::exchange(function.isRequired, true)) {
        function.firstUse = use;
        m_module.functions.push_back(&function);
    }
}

void Resolver::requireRoot(std::string_view name) {
    const auto& names = m_scopes.globalNames();
    const auto word = std::find_if(names.rbegin(), names.rend(), [&](const Word* each) { return each->text == name; });
    if (word == names.rend()) {
        return;
    }
    for (Function* function : findFunctions(*word, false)) {
        require(*function, nullptr);
        resolveRequired();
        for (const Attribute& attribute : function->attributes) {
            if (equalsIgnoringCase(attribute.name->text(), "patchconstantfunc") && attribute.arguments.size() == 1) {
                const std::string_view quoted = attribute.arguments[0]->at->text();
                const std::string_view patchFunction = quoted.size() > 2 ? quoted.substr(1, quoted.size() - 2) : "";
                function->patchConstants = m_module.definitionOf(patchFunction);
            }
        }
    }
}

void Resolver::resolveRequired() {
    while (m_bodiesResolved < m_module.functions.size()) {
        resolveBody(*m_module.functions[m_bodiesResolved++]);
    }
}

void Resolver::analyseCalls(Function& function, int depth) {
    if (function.height != 0) {
        return;
    }
    function.height = beingAnalysed;
    int height = 1;
    for (const Expr* call : function.calls) {
        Function& callee = *call->function;
        if (callee.height == beingAnalysed) {
            m_reporter.error(call->at, "recursion",
                             fmt::format("'{}' calls itself{}; shaders cannot recurse, so use a loop",
                                         callee.name()->text(),
                                         &callee == &function ? "" : " through other functions"));
        } else if (depth >= limits::nestingDepth) {
            m_reporter.error(call->at, "too-deep",
                             fmt::format("calls are nested deeper than the limit of {}", limits::nestingDepth));
            m_reporter.muteAfterErrors();
        } else {
            analyseCalls(callee, depth + 1);
            height = std::max(height, callee.height + 1);
            function.hasEffects = function.hasEffects || callee.hasEffects;
        }
    }
    function.height = height;
}

Variable* Resolver::findGlobal(const Word* name) {
    for (const Binding* binding = name->global; binding; binding = binding->earlier) {
        if (binding->kind != NameKind::Function && isVisible(*binding)) {
            for (Variable* variable : resolved(*binding->top).variables) {
                if (variable->name->word == name && variable->type) {
                    return variable;
                }
            }
        }
    }
    return nullptr;
}

const Type* Resolver::findType(const Word* name) {
    if (name->builtInType) {
        return name->builtInType;
    }
    if (const Scopes::Local* local = m_scopes.local(name); local && local->variable->storage == Storage::TypeName) {
        return local->variable->type;
    }
    for (const Binding* binding = name->global; binding; binding = binding->earlier) {
        if (binding->kind == NameKind::Type && isVisible(*binding)) {
            const Struct* definition = resolved(*binding->top).syntax->definition;
            if (definition && definition->name && definition->name->word == name) {
                return definition->type;
            }
            const Variable* alias = findGlobal(name);
            return alias ? alias->type : nullptr;
        }
    }
    return nullptr;
}

std::vector<Function*> Resolver::findFunctions(const Word* name, bool visibleOnly) {
    std::vector<Function*> functions;
    for (const Binding* binding = name->global; binding; binding = binding->earlier) {
        if (binding->kind == NameKind::Function && (!visibleOnly || isVisible(*binding))) {
            // It has no type yet if one of its own default arguments is asking.
            if (Function* function = resolved(*binding->top).function; function && function->result->type) {
                const auto replaces = [&](const Function* later) {
                    return later->bodyStart && sameParameters(*later, *function);
                };
                if (std::ranges::none_of(functions, replaces) || !mayBeReplaced(*binding->top)) {
                    functions.push_back(function);
                }
            }
        }
    }
    std::ranges::reverse(functions);
    return functions;
}

Function* Resolver::definitionOf(Function& function) {
    if (!function.bodyStart && !function.definition) {
        if (function.owner) {
            for (TopLevel* top : m_userDeclarations) {
                const Function* other = top->declaration->function;
                if (other && other->qualifier && other->name()->word == function.name()->word) {
                    resolved(*top);
                }
            }
        } else {
            for (Function* other : findFunctions(function.name()->word, false)) {
                function.definition =
                    other->bodyStart && sameParameters(function, *other) ? other : function.definition;
            }
        }
    }
    return function.definition ? function.definition : &function;
}

void Resolver::reportUnknown(const Token& name, NameKind kind) {
    if (m_reporter.isMuted() || !m_unknownNames.insert(name.word).second) {
        return;
    }
    const std::string_view noun = kind == NameKind::Type ? "type" : kind == NameKind::Function ? "function" : "name";
    const std::string code = fmt::format("unknown-{}", noun);
    if (hasMeaning(name.word, kind)) {
        m_reporter.error(&name, code,
                         fmt::format("'{}' is used before it is declared; move its declaration up", name.text()));
        return;
    }
    if (name.word->global || (kind == NameKind::Variable && name.word->intrinsic)) {
        const NameKind actual = name.word->global ? name.word->global->kind : NameKind::Function;
        m_reporter.error(&name, code,
                         fmt::format("'{}' is a {}, not a {}", name.text(),
                                     actual == NameKind::Type       ? "type"
                                     : actual == NameKind::Function ? "function"
                                                                    : "variable",
                                     kind == NameKind::Variable ? "value" : noun));
        return;
    }
    if (const auto glsl = std::ranges::find(glslSpellings, name.text(), &Named<std::string_view>::name);
        glsl != glslSpellings.end() && kind != NameKind::Variable) {
        m_reporter.error(
            &name, code,
            fmt::format("unknown {} '{}', which is GLSL; did you mean '{}'?", noun, name.text(), glsl->value));
        return;
    }

    std::vector<std::string_view> candidates;
    for (const Scopes::Local& local : kind == NameKind::Variable ? m_scopes.locals() : std::span<Scopes::Local>{}) {
        candidates.insert(candidates.begin(), local.variable->name->text());
    }
    for (const Word* word : std::views::reverse(m_scopes.globalNames())) {
        if (hasMeaning(word, kind)) {
            candidates.push_back(word->text);
        }
    }
    for (const Intrinsic& intrinsic :
         kind == NameKind::Function ? intrinsicFunctions() : std::span<const Intrinsic>{}) {
        candidates.push_back(intrinsic.name);
    }
    if (kind != NameKind::Variable) {
        for (const auto& type : builtInTypes()) {
            candidates.push_back(type.first);
        }
    }
    for (const Macro* macro : m_module.unit.macros) {
        if (macro->takesArguments == (kind == NameKind::Function)) {
            candidates.push_back(macro->name.text());
        }
    }
    m_reporter.error(&name, code,
                     fmt::format("unknown {} '{}'{}", noun, name.text(), didYouMean(name.text(), candidates)));
}

} // namespace penumbra::hlsl
