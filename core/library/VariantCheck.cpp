#include "library/VariantCheck.h"

#include "language/hints/Pasting.h"
#include "library/PassFiles.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra::library {
namespace {

using shaderlab::Keywords;

/// What Direct3D and Metal define and OpenGL does not.
const Keywords directXMacros{"UNITY_REVERSED_Z", "UNITY_UV_STARTS_AT_TOP"};

struct Fault {
    Diagnostic diagnostic;
    std::vector<const Keywords*> variants;
};

bool hasAll(const Keywords& variant, const Keywords& wanted) {
    return std::ranges::includes(variant, wanted);
}

/// The keywords that all of these variants share and that not every variant has anyway.
Keywords causeOf(const std::vector<const Keywords*>& failing, const std::vector<Keywords>& all) {
    Keywords shared = *failing.front();
    std::erase_if(shared, [&](const std::string& keyword) {
        return !std::ranges::all_of(failing, [&](const Keywords* variant) { return variant->contains(keyword); });
    });
    const auto matching = std::ranges::count_if(all, [&](const Keywords& variant) { return hasAll(variant, shared); });
    if (static_cast<std::size_t>(matching) == failing.size()) {
        return shared;
    }
    // No one set of keywords explains them all, so name the simplest variant that fails.
    return **std::ranges::min_element(failing, {}, [](const Keywords* variant) { return variant->size(); });
}

Diagnostics checkPass(Library& library, const ShaderPtr& shader, const shaderlab::Pass& pass,
                      shaderlab::Platform platform, const VariantCheckHooks& hooks, const Keywords& macros = {}) {
    const shaderlab::VariantList list = shaderlab::listVariants(pass);
    std::vector<Fault> faults;
    for (const Keywords& variant : list.variants) {
        if (hooks.cancelled && hooks.cancelled()) {
            return {};
        }
        Keywords defined = variant;
        defined.insert(macros.begin(), macros.end());
        const TranslationPtr translation = library.translation(shader, pass, defined, platform);
        Diagnostics found = translation->diagnostics;
        if (translation->program && hooks.link) {
            mergeInto(found, hooks.link(*translation->program));
        }
        for (const Diagnostic& diagnostic : found) {
            const auto known =
                std::ranges::find_if(faults, [&](const Fault& f) { return sameCause(f.diagnostic, diagnostic); });
            (known == faults.end() ? faults.emplace_back(Fault{diagnostic}) : *known).variants.push_back(&variant);
        }
    }

    Diagnostics diagnostics;
    for (auto& [diagnostic, variants] : faults) {
        if (diagnostic.severity == Severity::Error && variants.size() < list.variants.size()) {
            diagnostic.message =
                fmt::format("{}: {}", shaderlab::describeVariant(causeOf(variants, list.variants)), diagnostic.message);
        }
        diagnostics.push_back(std::move(diagnostic));
    }
    if (macros.empty() && list.total > static_cast<double>(list.variants.size())) {
        diagnostics.push_back(
            {Severity::Note, "variants-sampled",
             fmt::format("this pass has {:.0f} variants; a sample of {} that covers each keyword was checked",
                         list.total, list.variants.size()),
             locate(pass.span)});
    }
    return diagnostics;
}

/// Whether the shader or one of the user's includes has branches that OpenGL never takes.
bool namesDirectXMacros(Library& library, const shaderlab::Pass& pass, shaderlab::Platform platform) {
    const auto namesOne = [](const SourcePtr& file) {
        return file->origin() == SourceOrigin::User && std::ranges::any_of(directXMacros, [&](const auto& macro) {
                   return file->text().find(macro) != std::string_view::npos;
               });
    };
    const std::vector<Keywords> variants = shaderlab::listVariants(pass).variants;
    // Between them, these two have most keywords off and on, and so reach includes that depend on a keyword.
    return std::ranges::any_of(std::set{variants.front(), variants.back()}, [&](const Keywords& variant) {
        return std::ranges::any_of(filesOf(library, pass, variant, platform), namesOne);
    });
}

/// The errors that only the branches for Direct3D and Metal have.
Diagnostics checkDirectXBranches(Library& library, const ShaderPtr& shader, const shaderlab::Pass& pass,
                                 shaderlab::Platform platform, const VariantCheckHooks& hooks,
                                 const Diagnostics& known) {
    if (!namesDirectXMacros(library, pass, platform)) {
        return {};
    }
    Diagnostics found = checkPass(library, shader, pass, platform, {.cancelled = hooks.cancelled}, directXMacros);
    std::erase_if(found, [&](const Diagnostic& each) {
        return std::ranges::count(known, each.location, &Diagnostic::location) > 0;
    });
    for (Diagnostic& diagnostic : found) {
        diagnostic.message.insert(0, "on Direct3D and Metal: ");
    }
    return found;
}

} // namespace

Diagnostics checkAllVariants(Library& library, const ShaderPtr& shader, shaderlab::Platform platform,
                             const VariantCheckHooks& hooks) {
    Diagnostics diagnostics;
    const shaderlab::SubShader* used = shader->subShaderFor(platform.pipeline);
    if (!used || hasErrors(shader->diagnostics)) {
        return diagnostics;
    }
    for (const shaderlab::Pass& pass : used->passes) {
        if (pass.program && runsIn(platform.pipeline, pass.lightMode)) {
            mergeInto(diagnostics, checkPass(library, shader, pass, platform, hooks));
            mergeInto(diagnostics, checkDirectXBranches(library, shader, pass, platform, hooks, diagnostics));
        }
    }
    language::condensePasteErrors(diagnostics, *shader->source);
    return diagnostics;
}

void mergeVariantFaults(Diagnostics& known, const Diagnostics& variantFaults) {
    for (const Diagnostic& fault : variantFaults) {
        const auto plain = std::ranges::find_if(known, [&](const Diagnostic& each) {
            return each.code == fault.code && each.location == fault.location && fault.message.ends_with(each.message);
        });
        (plain == known.end() ? known.emplace_back() : *plain) = fault;
    }
}

} // namespace penumbra::library
