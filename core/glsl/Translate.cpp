#include "glsl/Translate.h"

#include "base/Text.h"
#include "glsl/LoopBudget.h"
#include "glsl/StageInterface.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra::glsl {
namespace {

/// In the order of Stage.
constexpr auto stageMacros =
    std::to_array<std::string_view>({"SHADER_STAGE_VERTEX", "SHADER_STAGE_HULL", "SHADER_STAGE_DOMAIN",
                                     "SHADER_STAGE_GEOMETRY", "SHADER_STAGE_FRAGMENT"});

Diagnostic missingEntry(const EntryPoint& entry, const hlsl::Module& module) {
    std::vector<std::string_view> names;
    names.reserve(module.functions.size());
    for (const hlsl::Function* function : module.functions) {
        names.push_back(function->name()->text());
    }
    return errorAt(entry.namedAt.file ? entry.namedAt : module.unit.start, "missing-entry",
                   fmt::format("there is no function named '{}'{}", entry.function, didYouMean(entry.function, names)));
}

} // namespace

Translation translate(hlsl::Frontend& frontend, const hlsl::ProgramSource& source,
                      const std::vector<EntryPoint>& entryPoints, const Rewrite& rewrite) {
    std::vector<EntryPoint> entries = entryPoints;
    std::ranges::sort(entries, {}, &EntryPoint::stage);
    std::vector<hlsl::Root> roots;
    for (EntryPoint& entry : entries) {
        entry.defines.push_back({std::string(stageMacros[static_cast<std::size_t>(entry.stage)])});
        roots.push_back({entry.function, std::move(entry.defines)});
    }

    Translation translation;
    Diagnostics& diagnostics = translation.diagnostics;
    const std::vector<std::shared_ptr<hlsl::Module>> modules = frontend.compile(source, roots);
    std::vector<hlsl::Module*> distinct;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        hlsl::Module& module = *modules[index];
        if (std::ranges::count(distinct, &module) == 0) {
            distinct.push_back(&module);
            mergeInto(diagnostics, module.diagnostics);
        }
        if (!hasErrors(module.diagnostics) && !module.definitionOf(entries[index].function)) {
            diagnostics.push_back(missingEntry(entries[index], module));
        }
    }
    if (hasErrors(diagnostics)) {
        return translation;
    }

    for (hlsl::Module* module : distinct) {
        if (rewrite) {
            rewrite(*module);
        }
        // After the rewrite, which may have turned a loop's bound into a uniform.
        markBudgetedLoops(*module);
    }
    Program program;
    UniformTypes uniformTypes;
    std::deque<StageInterface> stages;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const hlsl::Module& module = *modules[index];
        stages.emplace_back(entries[index].stage, module, *module.definitionOf(entries[index].function), program,
                            uniformTypes, diagnostics);
    }
    for (std::size_t index = 0; index < stages.size() && !hasErrors(diagnostics); ++index) {
        program.stages.push_back(stages[index].write(index > 0 ? &stages[index - 1] : nullptr,
                                                     index + 1 < stages.size() ? &stages[index + 1] : nullptr));
    }
    if (!hasErrors(diagnostics)) {
        translation.program = std::move(program);
    }
    return translation;
}

} // namespace penumbra::glsl
