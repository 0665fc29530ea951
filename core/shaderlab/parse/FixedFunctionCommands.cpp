#include "shaderlab/parse/Commands.h"

#include <fmt/format.h>

namespace penumbra::shaderlab {
namespace {

constexpr std::array combinerSources{word("previous", CombinerSource::Previous),
                                     word("primary", CombinerSource::Primary), word("texture", CombinerSource::Texture),
                                     word("constant", CombinerSource::Constant)};
constexpr std::array vertexColorUses{word("AmbientAndDiffuse", VertexColorUse::AmbientAndDiffuse),
                                     word("Emission", VertexColorUse::Emission)};
constexpr std::array fogModes{Word{"Off", 0},    Word{"False", 0}, Word{"Global", 1},
                              Word{"Linear", 2}, Word{"Exp", 3},   Word{"Exp2", 4}};
constexpr auto materialColors = std::to_array<Named<ColorOperand FixedFunction::*>>({
    {"Diffuse", &FixedFunction::diffuse},
    {"Ambient", &FixedFunction::ambient},
    {"Specular", &FixedFunction::specular},
    {"Emission", &FixedFunction::emission},
});

ColorOperand readColor(TokenReader& reader) {
    if (const std::optional<Span> name = reader.acceptPropertyReference()) {
        return {{}, std::string(name->text())};
    }
    ColorOperand color{{{{}, {}, {}, {1}}}};
    reader.readVector("the colour",
                      [&](std::size_t i) { color.components.at(i) = reader.readOperand({}, "the colour"); });
    return color;
}

CombinerInput readInput(TokenReader& reader) {
    CombinerInput input;
    input.isInverted = reader.accept("one");
    if (input.isInverted) {
        reader.expect('-', "after 'one'");
    }
    input.source = static_cast<CombinerSource>(reader.readChoice(combinerSources, "combine"));
    input.takesAlpha = reader.accept("alpha");
    return input;
}

/// `+`, `+-` or `-`, as one of these three operations.
std::optional<CombinerOperation> acceptSum(TokenReader& reader, CombinerOperation add, CombinerOperation addSigned,
                                           CombinerOperation subtract) {
    if (reader.accept('+')) {
        return reader.accept('-') ? addSigned : add;
    }
    return reader.accept('-') ? std::optional(subtract) : std::nullopt;
}

Combiner readCombiner(TokenReader& reader) {
    using enum CombinerOperation;
    Combiner combiner{Replace};
    auto& [a, b, c] = combiner.inputs;
    a = readInput(reader);
    if (reader.accept('*')) {
        b = readInput(reader);
        combiner.operation = acceptSum(reader, MultiplyAdd, MultiplyAddSigned, MultiplySubtract).value_or(Multiply);
        if (combiner.operation != Multiply) {
            c = readInput(reader);
        }
    } else if (reader.accept("lerp")) {
        combiner.operation = Lerp;
        reader.expect('(', "after lerp");
        b = readInput(reader);
        reader.expect(')', "after lerp's source");
        c = readInput(reader);
    } else if (reader.accept("dot3") || reader.accept("dot3rgba")) {
        combiner.operation = Dot3;
        b = readInput(reader);
    } else if (const auto sum = acceptSum(reader, Add, AddSigned, Subtract)) {
        combiner.operation = *sum;
        b = readInput(reader);
    }
    if (reader.accept("double")) {
        combiner.scale = 2;
    } else if (reader.accept("quad")) {
        combiner.scale = 4;
    }
    return combiner;
}

TextureStage readTextureStage(TokenReader& reader) {
    const std::optional<Span> name = reader.acceptPropertyReference();
    if (!name) {
        reader.failExpecting("a texture property in square brackets after SetTexture");
    }
    TextureStage stage{std::string(name->text())};
    if (!reader.peek().is('{')) {
        return stage;
    }
    reader.readBlock("SetTexture", [&] {
        if (reader.accept("combine")) {
            stage.color = readCombiner(reader);
            if (reader.accept(',')) {
                stage.alpha = readCombiner(reader);
            }
        } else if (reader.accept("constantColor")) {
            stage.constantColor = readColor(reader);
        } else if (const Span command = reader.peek().span; reader.accept("matrix")) {
            reader.acceptPropertyReference();
            reader.warn(command, "removed-feature", "Unity has ignored texture matrices since version 5");
        } else {
            reader.failUnknown("SetTexture command", std::to_array<std::string_view>({"combine", "constantColor"}));
        }
        return true;
    });
    return stage;
}

void readMaterial(TokenReader& reader, FixedFunction& settings) {
    reader.readBlock("Material", [&] {
        if (const auto member = valueNamed(materialColors, reader.peek().text())) {
            reader.take();
            settings.*(*member) = readColor(reader);
        } else if (reader.accept("Shininess")) {
            settings.shininess = reader.readOperand({}, "Shininess");
        } else {
            std::vector<std::string_view> known = namesIn(materialColors);
            known.emplace_back("Shininess");
            reader.failUnknown("Material command", known);
        }
        return true;
    });
}

/// As in Unity since version 5, the scene sets the fog's mode and density; a pass can only recolour it or opt out.
void readFog(TokenReader& reader, FixedFunction& settings) {
    reader.readBlock("Fog", [&] {
        if (reader.accept("Mode")) {
            settings.fog = reader.readChoice(fogModes, "Mode") != 0;
        } else if (reader.accept("Color")) {
            settings.fogColor = readColor(reader);
        } else if (reader.accept("Density")) {
            reader.readOperand({}, "Density");
        } else if (reader.accept("Range")) {
            reader.readOperand({}, "Range");
            reader.expect(',', "between the ends of the range");
            reader.readOperand({}, "Range");
        } else {
            reader.failUnknown("Fog command", std::to_array<std::string_view>({"Mode", "Color", "Density", "Range"}));
        }
        return true;
    });
}

void readBindings(TokenReader& reader, FixedFunction& settings) {
    reader.readBlock("BindChannels", [&] {
        if (!reader.accept("Bind")) {
            reader.failExpecting("Bind");
        }
        const int uvSet = equalsIgnoringCase(reader.readString("a mesh channel"), "texcoord1") ? 1 : 0;
        reader.expect(',', "between the channel and its target");
        const std::string target = toLower(reader.readWord("a target such as texcoord0"));
        for (std::size_t stage = 0; stage < settings.uvSets.size(); ++stage) {
            if (target == "texcoord" || target == fmt::format("texcoord{}", stage)) {
                settings.uvSets[stage] = uvSet;
            }
        }
        return true;
    });
}

} // namespace

bool readFixedFunctionCommand(TokenReader& reader, FixedFunction& settings) {
    if (reader.accept("Lighting")) {
        settings.lighting = reader.readOperand(switchWords, "Lighting").constant != 0;
    } else if (reader.accept("SeparateSpecular")) {
        settings.separateSpecular = reader.readOperand(switchWords, "SeparateSpecular").constant != 0;
    } else if (reader.accept("Color")) {
        settings.color = readColor(reader);
    } else if (reader.accept("ColorMaterial")) {
        settings.vertexColorUse = static_cast<VertexColorUse>(reader.readChoice(vertexColorUses, "ColorMaterial"));
    } else if (reader.accept("Material")) {
        readMaterial(reader, settings);
    } else if (const Span command = reader.peek().span; reader.accept("SetTexture")) {
        TextureStage stage = readTextureStage(reader);
        if (settings.stages.size() == settings.uvSets.size()) {
            reader.fail(command, "limit",
                        fmt::format("a pass takes at most {} SetTexture commands", settings.uvSets.size()));
        }
        settings.stages.push_back(std::move(stage));
    } else if (reader.accept("AlphaTest")) {
        settings.alphaTest = static_cast<Comparison>(reader.readChoice(comparisonWords, "AlphaTest"));
        if (reader.peek().is('[') || reader.peek().kind == Token::Kind::Number) {
            settings.alphaReference = reader.readOperand({}, "AlphaTest");
        }
    } else if (reader.accept("Fog")) {
        readFog(reader, settings);
    } else if (reader.accept("BindChannels")) {
        readBindings(reader, settings);
    } else {
        return false;
    }
    return true;
}

} // namespace penumbra::shaderlab
