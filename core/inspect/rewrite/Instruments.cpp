#include "inspect/rewrite/Instruments.h"

#include "inspect/rewrite/Harness.h"
#include "inspect/rewrite/ProbeSite.h"
#include "shaderlab/PassProgram.h"

#include <fmt/format.h>

#include <algorithm>
#include <list>

namespace penumbra::inspect {

using namespace hlsl;

namespace {

/// For each program: enough for the pinned probes and for going back to a recent one.
constexpr std::size_t probesRemembered = 24;

/// The library's includes, with one file swapped for its spliced text.
class SplicedIncludes final : public IncludeResolver {
public:
    explicit SplicedIncludes(IncludeResolver& includes) : m_includes(includes) {}

    Result<SourcePtr> resolve(std::string_view name, const SourceFile* from) override {
        return m_includes.resolve(name, from).map([this](const SourcePtr& file) {
            return splice.original && file->path() == splice.original->path() ? splice.file : file;
        });
    }

    Splice splice;

private:
    IncludeResolver& m_includes;
};

void applySplice(const Splice& splice, ProgramSource& source) {
    const auto added = static_cast<std::uint32_t>(splice.file->text().size() - splice.original->text().size());
    for (SourceChunk& chunk : source.chunks) {
        if (chunk.file == splice.original && chunk.begin <= splice.from && splice.to <= chunk.end) {
            chunk.file = splice.file;
            chunk.end += added;
        }
    }
}

Function* entryOf(const Module& module, const shaderlab::VariantSource& input, glsl::Stage stage) {
    const auto entry = std::ranges::find(input.entryPoints, stage, &glsl::EntryPoint::stage);
    return entry == input.entryPoints.end() ? nullptr : module.definitionOf(entry->function);
}

Failure doesNotFit(const std::string& expression, const Type& type) {
    const std::string what = fmt::format("'{}' is a {}", expression, nameOf(&type));
    if (type.definition && !type.definition->fields.empty()) {
        return {fmt::format("{}; probe one of its members, as in {}.{}", what, expression,
                            type.definition->fields.back()->name->text())};
    }
    if (type.kind == TypeKind::Matrix || type.kind == TypeKind::Array) {
        return {fmt::format("{}; probe one {} of it, as in {}[0]", what, type.element ? "element" : "row", expression)};
    }
    return {fmt::format("{}, which has no numbers to show", what)};
}

TokenRange lastStatementOf(const Function& function) {
    return function.body->children.empty() ? TokenRange(function.name()) : function.body->children.back()->range;
}

void wrapEntries(Harness& harness, const Module& module, const shaderlab::VariantSource& input, Harness::Shown shown,
                 Instrumented& result) {
    const std::size_t sitesBefore = result.sites.size();
    harness.noteDiscards();
    Function* vertex = entryOf(module, input, glsl::Stage::Vertex);
    Function* fragment = entryOf(module, input, glsl::Stage::Fragment);
    result.discards |= result.sites.size() > sitesBefore;
    if (vertex) {
        harness.wrapVertex(*vertex);
    }
    if (fragment) {
        result.output = harness.locationOf(*fragment, lastStatementOf(*fragment));
        harness.wrapFragment(*fragment, shown);
    }
}

void keep(glsl::Translation translation, Instrumented& result) {
    if (!translation.program && !result.failure) {
        const auto error = std::ranges::find(translation.diagnostics, Severity::Error, &Diagnostic::severity);
        result.failure = Failure{error->message};
    }
    if (!result.failure) {
        result.translation = std::make_shared<const glsl::Translation>(std::move(translation));
    }
}

} // namespace

struct Instruments::State {
    struct Known {
        std::map<Question, std::shared_ptr<const Instrumented>> questions;
        /// The most recent first.
        std::list<std::pair<Probe, std::shared_ptr<const Instrumented>>> probes;
    };

    explicit State(library::Library& library) : includes(library.frontend().includes()), frontend(includes) {}

    Known& knownFor(const plan::Shading& shading) {
        if (!known.contains(shading.translation)) {
            std::erase_if(known, [](const auto& entry) { return entry.first.expired(); });
        }
        return known[shading.translation];
    }

    Result<shaderlab::VariantSource> sourceOf(const plan::Shading& shading, shaderlab::Platform platform) {
        if (shading.pass->program->language == shaderlab::Language::Glsl) {
            return fail("a GLSLPROGRAM goes to the driver as it is, so its values cannot be probed");
        }
        includes.splice = {};
        shaderlab::VariantSource input = variantSource(*shading.pass, shading.variant, platform, frontend);
        input.source.chunks.insert(input.source.chunks.begin(), harnessText());
        return input;
    }

    /// With no splice yet, it may find that it needs one, and leave it in `wanted`.
    Instrumented tapped(const shaderlab::VariantSource& input, const Probe& probe, Splice& wanted) {
        Instrumented result;
        bool inFragment = false;
        bool inAnyStage = false;
        const auto rewrite = [&](Module& module) {
            Harness harness(module, result.sites);
            Function* function = functionAround(module, probe);
            const auto runsIn = [&](glsl::Stage stage) {
                const Function* entry = entryOf(module, input, stage);
                return function && entry && reaches(*entry, *function);
            };
            const bool isOwn = runsIn(glsl::Stage::Fragment);
            Expr** node = nullptr;
            if (isOwn || runsIn(glsl::Stage::Vertex) || (function && input.entryPoints.size() > 2)) {
                inFragment |= isOwn;
                inAnyStage = true;
                ProbeSite site = includes.splice.file ? ProbeSite{splicedNode(*function, includes.splice)}
                                                      : findSite(module, *function, probe);
                node = site.node;
                wanted = site.splice.file ? std::move(site.splice) : wanted;
            }
            if (node && !fitsInPixel(*(*node)->type)) {
                result.failure = doesNotFit(probe.expression, *(*node)->type);
            } else if (node) {
                result.type = nameOf((*node)->type);
                result.components = (*node)->type->components;
                harness.tap(*node);
            }
            wrapEntries(harness, module, input, isOwn ? Harness::Shown::OwnRecord : Harness::Shown::VertexRecord,
                        result);
        };
        keep(glsl::translate(frontend, input.source, input.entryPoints, rewrite), result);
        result.inVertexStage = !inFragment;
        if (inAnyStage && !inFragment && input.entryPoints.size() > 2) {
            result.failure =
                Failure{"in a pass with a geometry or tessellation stage, only fragment code can be probed"};
        }
        if (result.type.empty() || result.failure) {
            result.translation = nullptr;
        }
        return result;
    }

    Instrumented probed(const plan::Shading& shading, shaderlab::Platform platform, const Probe& probe) {
        const auto isProbed = [&](const SourcePtr& source) { return source->path() == probe.path; };
        if (std::ranges::none_of(shading.program().sources, isProbed)) {
            return {};
        }
        Result<shaderlab::VariantSource> input = sourceOf(shading, platform);
        if (!input) {
            return {.failure = input.error()};
        }
        Splice splice;
        Instrumented result = tapped(*input, probe, splice);
        if (!splice.file) {
            return result;
        }
        includes.splice = splice;
        applySplice(splice, input->source);
        return tapped(*input, probe, splice);
    }

    Instrumented asked(const plan::Shading& shading, shaderlab::Platform platform, Question question) {
        const Result<shaderlab::VariantSource> input = sourceOf(shading, platform);
        if (!input) {
            return {.failure = input.error()};
        }
        Instrumented result;
        const auto rewrite = [&](Module& module) {
            Harness harness(module, result.sites);
            if (question == Question::Color) {
                harness.watchForFaults();
            }
            wrapEntries(harness, module, *input,
                        question == Question::Color ? Harness::Shown::Color : Harness::Shown::Shape, result);
        };
        keep(glsl::translate(frontend, input->source, input->entryPoints, rewrite), result);
        return result;
    }

    SplicedIncludes includes;
    Frontend frontend;
    std::map<std::weak_ptr<const glsl::Translation>, Known, std::owner_less<>> known;
};

Instruments::Instruments(library::Library& library) : m_state(std::make_unique<State>(library)) {}

Instruments::~Instruments() = default;

std::shared_ptr<const Instrumented> Instruments::forProbe(const plan::Shading& shading, shaderlab::Platform platform,
                                                          const Probe& probe) {
    // The visit is a uniform.
    Probe place = probe;
    place.visit = 0;
    auto& probes = m_state->knownFor(shading).probes;
    const auto found = std::ranges::find_if(probes, [&](const auto& entry) { return entry.first == place; });
    if (found != probes.end()) {
        probes.splice(probes.begin(), probes, found);
    } else {
        probes.emplace_front(place, std::make_shared<const Instrumented>(m_state->probed(shading, platform, place)));
        probes.resize(std::min(probes.size(), probesRemembered));
    }
    return probes.front().second;
}

std::shared_ptr<const Instrumented> Instruments::forQuestion(const plan::Shading& shading, shaderlab::Platform platform,
                                                             Question question) {
    std::shared_ptr<const Instrumented>& known = m_state->knownFor(shading).questions[question];
    if (!known) {
        known = std::make_shared<const Instrumented>(m_state->asked(shading, platform, question));
    }
    return known;
}

} // namespace penumbra::inspect
