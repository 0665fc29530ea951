#include "shaderlab/generate/SurfaceLayout.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra::shaderlab {
namespace {

using hlsl::Outline;

struct BuiltInModel {
    std::string_view name;
    std::string_view outputType;
    bool takesViewDirection;
};

constexpr auto builtInModels = std::to_array<BuiltInModel>({
    {"Lambert", "SurfaceOutput", false},
    {"BlinnPhong", "SurfaceOutput", true},
    {"Standard", "SurfaceOutputStandard", true},
    {"StandardSpecular", "SurfaceOutputStandardSpecular", true},
});

constexpr auto namedInputs = std::to_array<Named<InputSource>>({
    {"worldPos", InputSource::WorldPosition},
    {"worldNormal", InputSource::WorldNormal},
    {"worldRefl", InputSource::WorldReflection},
    {"viewDir", InputSource::ViewDirection},
    {"screenPos", InputSource::ScreenPosition},
});

constexpr auto inputSemantics = std::to_array<Named<InputSource>>({
    {"COLOR", InputSource::VertexColor},
    {"COLOR0", InputSource::VertexColor},
    {"VFACE", InputSource::Facing},
    {"SV_ISFRONTFACE", InputSource::Facing},
});

template <typename Item>
const Item* itemNamed(const std::vector<Item>& items, std::string_view name) {
    const auto found = std::ranges::find(items, name, &Item::name);
    return found == items.end() ? nullptr : &*found;
}

bool lists(const std::vector<std::string>& members, const std::string& type, std::string_view member) {
    return std::ranges::find(members, fmt::format("{}.{}", type, member)) != members.end();
}

/// Ends the analysis at the first fault, since each step builds on the ones before.
struct Fault {
    Diagnostic diagnostic;
};

[[noreturn]] void refuse(Span span, std::string message) {
    throw Fault{errorAt(span, "surface-shader", std::move(message))};
}

class Analysis {
public:
    Analysis(const SurfaceOptions& options, const Outline& outline, SurfaceLayout& layout)
        : m_options(options), m_outline(outline), m_layout(layout) {}

    void run() {
        readSurfaceFunction();
        readLighting();
        readVertexFunction();
        readFinalColor();
        readTessellation();
        readInputs();
        checkVertexMembers();
        for (const SurfaceOptions::Name& number : {m_options.alphaCutoff, m_options.phongStrength}) {
            if (!number.text.empty() && !parseNumber(number.text) && !itemNamed(m_outline.globals, number.text)) {
                m_layout.undeclaredNumbers.push_back(number);
            }
        }
    }

private:
    const Outline::Function& functionNamed(const SurfaceOptions::Name& name, std::string_view role) const {
        if (const Outline::Function* function = itemNamed(m_outline.functions, name.text)) {
            return *function;
        }
        std::vector<std::string_view> known;
        known.reserve(m_outline.functions.size());
        for (const Outline::Function& function : m_outline.functions) {
            known.push_back(function.name);
        }
        refuse(name.span,
               fmt::format("there is no {} function named '{}'{}", role, name.text, didYouMean(name.text, known)));
    }

    void readSurfaceFunction() {
        const Outline::Function& function = functionNamed(m_options.function, "surface");
        const auto& parameters = function.parameters;
        if (parameters.size() != 2 || !parameters[1].isOutput || !itemNamed(m_outline.structs, parameters[0].type) ||
            !itemNamed(m_outline.structs, parameters[1].type)) {
            refuse(
                function.span,
                fmt::format("a surface function looks like 'void {}(Input IN, inout SurfaceOutput o)'", function.name));
        }
        m_layout.inputType = parameters[0].type;
        m_layout.outputType = parameters[1].type;
        m_layout.writesNormal = lists(function.membersWritten, m_layout.outputType, "Normal");
        m_inputReaders.push_back(&function);

        const Outline::Struct& output = *itemNamed(m_outline.structs, m_layout.outputType);
        m_layout.hasOcclusion = itemNamed(output.members, "Occlusion") != nullptr;
        for (const std::string_view member : {"Albedo", "Normal", "Emission", "Alpha"}) {
            if (!itemNamed(output.members, member)) {
                refuse(output.span,
                       fmt::format("'{}' needs a member named '{}' to be a surface's output", output.name, member));
            }
        }
    }

    void readLighting() {
        const SurfaceOptions::Name& model = m_options.lighting;
        const std::string name = "Lighting" + model.text;
        if (const Outline::Function* function = itemNamed(m_outline.functions, name)) {
            readCustomLighting(*function);
            return;
        }
        if (const auto builtIn = std::ranges::find(builtInModels, model.text, &BuiltInModel::name);
            builtIn != builtInModels.end()) {
            requireOutputType(builtIn->outputType);
            m_layout.lightingTakesGi = true;
            m_layout.lightingTakesViewDirection = builtIn->takesViewDirection;
            return;
        }
        if (itemNamed(m_outline.functions, name + "_PrePass") || itemNamed(m_outline.functions, name + "_Deferred")) {
            refuse(model.span,
                   fmt::format("'{}' has only a deferred lighting function; Penumbra renders forward", model.text));
        }
        std::vector<std::string_view> known = namesIn(builtInModels);
        for (const Outline::Function& function : m_outline.functions) {
            if (function.name.starts_with("Lighting")) {
                known.push_back(std::string_view(function.name).substr(name.size() - model.text.size()));
            }
        }
        refuse(model.span, fmt::format("the lighting model '{}' needs a function named '{}'{}", model.text, name,
                                       didYouMean(model.text, known)));
    }

    void requireOutputType(std::string_view type) const {
        if (type != m_layout.outputType) {
            refuse(m_inputReaders.front()->parameters[1].span,
                   fmt::format("the lighting model '{}' takes a '{}', but this is a '{}'", m_options.lighting.text,
                               type, m_layout.outputType));
        }
    }

    void readCustomLighting(const Outline::Function& function) {
        const auto& parameters = function.parameters;
        m_layout.lightingTakesGi = !parameters.empty() && parameters.back().type == "UnityGI";
        const std::size_t fewest = m_layout.lightingTakesGi ? 2 : 3;
        if (parameters.size() != fewest && parameters.size() != fewest + 1) {
            refuse(function.span,
                   "a lighting function takes (s, lightDir, atten), (s, lightDir, viewDir, atten), (s, gi) "
                   "or (s, viewDir, gi)");
        }
        requireOutputType(parameters.front().type);
        m_layout.lightingTakesViewDirection = parameters.size() > fewest;
        if (m_layout.lightingTakesGi && !itemNamed(m_outline.functions, function.name + "_GI")) {
            refuse(function.span,
                   fmt::format("a lighting function that takes a UnityGI needs a partner, 'void {}_GI({} s, "
                               "UnityGIInput data, inout UnityGI gi)'",
                               function.name, m_layout.outputType));
        }
    }

    void useVertexType(const Outline::Variable& parameter) {
        const Outline::Struct* vertex = itemNamed(m_outline.structs, parameter.type);
        if (!vertex) {
            refuse(parameter.span, "this must be a struct of vertex data, such as appdata_full");
        }
        m_layout.vertex = *vertex;
        m_vertexTypeChosenAt = parameter.span;
    }

    void readVertexFunction() {
        if (m_options.vertex.text.empty()) {
            useVertexType({.type = "appdata_full", .span = m_options.pragma});
            return;
        }
        const Outline::Function& function = functionNamed(m_options.vertex, "vertex");
        const auto& parameters = function.parameters;
        m_layout.vertexFunctionFillsInput = parameters.size() == 2 && parameters[1].type == m_layout.inputType;
        if (parameters.size() != 1 && !m_layout.vertexFunctionFillsInput) {
            refuse(function.span, fmt::format("a vertex function looks like 'void {}(inout appdata_full v)', with "
                                              "'out {} o' as a second parameter if need be",
                                              function.name, m_layout.inputType));
        }
        useVertexType(parameters.front());
    }

    void readFinalColor() {
        if (m_options.finalColor.text.empty()) {
            return;
        }
        const Outline::Function& function = functionNamed(m_options.finalColor, "final colour");
        if (function.parameters.size() != 3) {
            refuse(function.span,
                   fmt::format("a final colour function looks like 'void {}({} IN, {} o, inout fixed4 color)'",
                               function.name, m_layout.inputType, m_layout.outputType));
        }
        m_inputReaders.push_back(&function);
    }

    void readTessellation() {
        if (m_options.tessellate.text.empty()) {
            return;
        }
        const Outline::Function& function = functionNamed(m_options.tessellate, "tessellation");
        m_layout.tessellationTakesVertices = !function.parameters.empty();
        if (m_layout.tessellationTakesVertices && function.parameters.size() != 3) {
            refuse(function.span, "a tessellation function takes nothing, or the three vertices of a triangle");
        }
        if (m_layout.tessellationTakesVertices && m_options.vertex.text.empty()) {
            useVertexType(function.parameters.front());
        }
    }

    std::optional<SurfaceInput> inputFor(const Outline::Variable& member) const {
        const std::string& name = member.name;
        if (const auto source = valueNamed(inputSemantics, member.semantic)) {
            return SurfaceInput{*source, member};
        }
        if (const auto named = std::ranges::find(namedInputs, name, &Named<InputSource>::name);
            named != namedInputs.end()) {
            return SurfaceInput{named->value, member};
        }
        if (name.starts_with("uv")) {
            const bool namesSet = name.size() > 2 && name[2] >= '2' && name[2] <= '4';
            std::string texture = name.substr(namesSet ? 3 : 2);
            if (itemNamed(m_outline.globals, texture) || texture.starts_with('_') ||
                !m_layout.vertexFunctionFillsInput) {
                return SurfaceInput{InputSource::Uv, member, namesSet ? name[2] - '1' : 0, std::move(texture)};
            }
        }
        if (m_layout.vertexFunctionFillsInput) {
            return SurfaceInput{InputSource::VertexFunction, member};
        }
        if (name == "lightDir") {
            return SurfaceInput{InputSource::LightDirection, member};
        }
        return std::nullopt;
    }

    void readInputs() {
        const Outline::Struct& input = *itemNamed(m_outline.structs, m_layout.inputType);
        m_layout.hasInternalData = itemNamed(input.members, "internalSurfaceTtoW0") != nullptr;
        for (const Outline::Variable& member : input.members) {
            const auto reads = [&](const Outline::Function* reader) {
                return lists(reader->membersRead, input.name, member.name);
            };
            if (std::ranges::none_of(m_inputReaders, reads) || member.name.starts_with("internalSurface")) {
                continue;
            }
            if (std::optional<SurfaceInput> filled = inputFor(member)) {
                check(*filled, input);
                m_layout.inputs.push_back(std::move(*filled));
            } else {
                m_layout.diagnostics.push_back(warningAt(member.span, "unfilled-input",
                                                         fmt::format("nothing fills '{}', so it is zero{}", member.name,
                                                                     didYouMean(member.name, namesIn(namedInputs)))));
            }
        }
    }

    void check(const SurfaceInput& filled, const Outline::Struct& input) const {
        if (const Outline::Variable* tiling =
                filled.texture.empty() ? nullptr : itemNamed(m_outline.globals, filled.texture + "_ST")) {
            refuse(tiling->span, fmt::format("redefinition of '{}': a surface shader declares it by itself for '{}'",
                                             tiling->name, filled.member.name));
        }
        const bool followsNormal =
            filled.source == InputSource::WorldNormal || filled.source == InputSource::WorldReflection;
        if (followsNormal && m_layout.writesNormal && !m_layout.hasInternalData) {
            refuse(filled.member.span,
                   fmt::format("since the surface function writes Normal, '{}' needs INTERNAL_DATA in '{}'",
                               filled.member.name, input.name));
        }
    }

    void checkVertexMembers() const {
        const auto require = [this](const std::string& member, std::string_view purpose) {
            if (!itemNamed(m_layout.vertex.members, member)) {
                refuse(m_vertexTypeChosenAt,
                       fmt::format("'{}' needs a member named '{}' for {}", m_layout.vertex.name, member, purpose));
            }
        };
        require("vertex", "the position");
        require("normal", "lighting");
        if (m_layout.writesNormal) {
            require("tangent", "the normal that the surface function writes");
        }
        for (const SurfaceInput& input : m_layout.inputs) {
            if (input.source == InputSource::Uv) {
                require(input.vertexMember(), input.member.name);
            } else if (input.source == InputSource::VertexColor) {
                require("color", input.member.name);
            }
        }
    }

    const SurfaceOptions& m_options;
    const Outline& m_outline;
    SurfaceLayout& m_layout;
    /// The surface function, then the final colour function.
    std::vector<const Outline::Function*> m_inputReaders;
    Span m_vertexTypeChosenAt;
};

} // namespace

const SurfaceInput* SurfaceLayout::input(InputSource source) const {
    const auto found = std::ranges::find(inputs, source, &SurfaceInput::source);
    return found == inputs.end() ? nullptr : &*found;
}

SurfaceLayout layOutSurface(const SurfaceOptions& options, const Outline& outline) {
    SurfaceLayout layout;
    if (hasErrors(outline.diagnostics)) {
        layout.diagnostics = outline.diagnostics;
        return layout;
    }
    try {
        Analysis(options, outline, layout).run();
    } catch (const Fault& fault) {
        layout.diagnostics.push_back(fault.diagnostic);
    }
    return layout;
}

} // namespace penumbra::shaderlab
