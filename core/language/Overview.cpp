#include "language/Overview.h"

#include "language/Analysis.h"
#include "shaderlab/PassProgram.h"

#include <fmt/format.h>

namespace penumbra::language {
namespace {

using namespace shaderlab;

constexpr auto stageTitles = std::to_array<Named<glsl::Stage>>({{"Vertex GLSL", glsl::Stage::Vertex},
                                                                {"Hull GLSL", glsl::Stage::Hull},
                                                                {"Domain GLSL", glsl::Stage::Domain},
                                                                {"Geometry GLSL", glsl::Stage::Geometry},
                                                                {"Fragment GLSL", glsl::Stage::Fragment}});

/// Numbered as Unity does: from 0 in each SubShader, with GrabPass and UsePass counted.
std::string titleOf(const Pass& pass, const Shader& shader) {
    std::size_t number = 0;
    std::string owner;
    for (std::size_t index = 0; index < shader.subShaders.size(); ++index) {
        const std::vector<Pass>& passes = shader.subShaders[index].passes;
        if (const auto found = std::ranges::find_if(passes, [&](const Pass& each) { return &each == &pass; });
            found != passes.end()) {
            number = static_cast<std::size_t>(found - passes.begin());
            owner = shader.subShaders.size() > 1 ? fmt::format(" (SubShader {})", index) : "";
        }
    }
    const std::string_view mode = pass.tags.value("LightMode");
    const std::string_view name = mode.empty() ? std::string_view(pass.name) : mode;
    return fmt::format("Pass {}{}{}{}", number, name.empty() ? "" : ": ", name, owner);
}

/// One for each block of the file, or the one that reads an include.
std::vector<std::pair<Span, const ProgramIndex*>> programsIn(Analysis& analysis) {
    std::vector<Span> parts{analysis.text().span(0, analysis.file().text().size())};
    if (analysis.shader().source.get() == &analysis.file()) {
        parts.clear();
        std::ranges::transform(analysis.blocks(), std::back_inserter(parts), &CodeBlock::body);
    }
    std::vector<std::pair<Span, const ProgramIndex*>> programs;
    for (const Span part : parts) {
        if (const ProgramIndex* index = analysis.indexAt({part.file, part.end, part.end})) {
            programs.emplace_back(part, index);
        }
    }
    return programs;
}

bool startsIn(Span part, Span place) {
    return place.file == part.file && place.begin >= part.begin && place.begin < part.end;
}

std::optional<Listing> generatedListing(const hlsl::ProgramSource& source, const SourceFile& file) {
    const SourceFile* generated = source.chunks.empty() ? nullptr : source.chunks.back().file.get();
    if (!generated || generated->origin() != SourceOrigin::Generated) {
        return std::nullopt;
    }
    Listing listing{"Generated pass", std::string(generated->text()), std::vector<int>(generated->lineCount())};
    for (const hlsl::SourceChunk& chunk : source.chunks) {
        if (chunk.file.get() == generated && chunk.generatedFrom.file == &file && chunk.begin < chunk.end) {
            std::fill(listing.sourceLines.begin() + generated->lineAt(chunk.begin) - 1,
                      listing.sourceLines.begin() + generated->lineAt(chunk.end - 1),
                      file.lineAt(chunk.generatedFrom.begin));
        }
    }
    return listing;
}

} // namespace

Overview overviewOf(Analysis& analysis) {
    Overview overview;
    const SourceFile& file = analysis.file();
    for (const Pass* pass : analysis.passes()) {
        overview.chosenPass = pass == analysis.chosenPass() ? overview.passes.size() : overview.chosenPass;
        const bool isHere = pass->span.file == &file;
        overview.passes.push_back({titleOf(*pass, analysis.shader()), isHere ? file.lineAt(pass->span.begin) : 0,
                                   isHere ? file.lineAt(pass->span.end) : 0});
    }
    if (const Pass* pass = analysis.chosenPass()) {
        std::ranges::copy_if(pass->program->pragmas.axes, std::back_inserter(overview.axes),
                             [](const VariantAxis& axis) { return axis.size() > 1; });
        overview.variant = analysis.variantOf(*pass);
    }
    // A built-in include is read for no pass in particular, so no branch of it is the wrong one.
    if (file.origin() == SourceOrigin::User || analysis.shader().source) {
        for (const auto& [part, index] : programsIn(analysis)) {
            const std::vector<Span>& inactive = index->module().unit.inactive;
            for (const Span skipped : inactive) {
                // When a guarded include comes a second time, its guard skips all the rest.
                const bool isGuard = part.begin == 0 && !index->tokensFrom(skipped).empty();
                const std::pair lines(file.lineAt(skipped.begin) + 1, file.lineAt(skipped.end) - 1);
                if (startsIn(part, skipped) && !isGuard && lines.first <= lines.second) {
                    overview.inactiveLines.push_back(lines);
                }
            }
        }
    }
    return overview;
}

std::vector<OutlineEntry> outlineOf(Analysis& analysis) {
    std::vector<OutlineEntry> entries;
    const bool isShader = analysis.shader().source.get() == &analysis.file();
    const auto add = [&](std::string title, int depth, Span place) {
        entries.push_back({std::move(title), depth, locate({place.file, place.begin, place.begin})});
    };
    if (isShader) {
        for (const Property& property : analysis.shader().properties) {
            add(fmt::format("{} \"{}\"", property.name, property.label), 0, property.nameSpan);
        }
        for (const SubShader& subShader : analysis.shader().subShaders) {
            add("SubShader", 0, subShader.span);
        }
        Span last;
        for (const Pass* pass : analysis.passes()) {
            if (std::exchange(last, pass->span) != pass->span) {
                add(pass->program->surface ? "Surface shader" : titleOf(*pass, analysis.shader()), 1, pass->span);
            }
        }
    }
    for (const auto& [part, index] : programsIn(analysis)) {
        const CodeBlock* block = analysis.blockAt({part.file, part.end, part.end});
        for (const Symbol& symbol : index->ownGlobals()) {
            if ((symbol.function || symbol.structure) && startsIn(part, symbol.place)) {
                add(signatureOf(symbol).text(), block && !block->isShared ? 2 : 0, symbol.place);
            }
        }
    }
    std::ranges::stable_sort(entries, {}, [](const OutlineEntry& entry) { return entry.location.line; });
    return entries;
}

std::vector<Listing> listingsOf(Analysis& analysis) {
    std::vector<Listing> listings;
    const Pass* pass = analysis.chosenPass();
    if (!pass) {
        return listings;
    }
    hlsl::Frontend& frontend = analysis.analyzer().frontend();
    const Keywords variant = analysis.variantOf(*pass);
    const Platform platform = analysis.choice().platform;
    if (auto generated = generatedListing(variantSource(*pass, variant, platform, frontend).source, analysis.file())) {
        listings.push_back(std::move(*generated));
    }
    const glsl::Translation translation = translateVariant(*pass, variant, platform, frontend);
    for (const glsl::StageText& stage :
         translation.program ? translation.program->stages : std::vector<glsl::StageText>{}) {
        Listing& listing = listings.emplace_back(Listing{std::string(nameIn(stageTitles, stage.stage)), stage.text});
        for (const glsl::LineOrigin& origin : stage.lines) {
            const bool isHere =
                origin.source >= 0 && translation.program->sources[origin.source].get() == &analysis.file();
            listing.sourceLines.push_back(isHere ? origin.line : 0);
        }
    }
    return listings;
}

} // namespace penumbra::language
