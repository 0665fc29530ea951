#include "shaderlab/parse/Commands.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra::shaderlab {
namespace {

template <typename Table>
bool readSimpleCommand(TokenReader& reader, const Table& commands, StateCommands& state) {
    const std::optional<SimpleCommand> command = valueNamed(commands, reader.peek().text());
    if (!command) {
        return false;
    }
    const std::string_view name = reader.take().text();
    const Operand operand = reader.readOperand(command->words, name);
    state.set(command->field, operand);
    if (command->secondField) {
        state.set(*command->secondField, operand);
    }
    return true;
}

/// Reads the optional number of a render target. Only the first target is ever shown.
bool isForFirstTarget(TokenReader& reader) {
    return reader.peek().kind != Token::Kind::Number || reader.readNumber("the render target") == 0;
}

void readBlend(TokenReader& reader, StateCommands& state) {
    const bool applies = isForFirstTarget(reader);
    std::array<Operand, 4> factors{{{1}, {0}, {1}, {0}}};
    if (!reader.accept("Off") && !reader.accept("False")) {
        factors[0] = factors[2] = reader.readOperand(blendFactorWords, "Blend");
        factors[1] = factors[3] = reader.readOperand(blendFactorWords, "Blend's first factor");
        if (reader.accept(',')) {
            factors[2] = reader.readOperand(blendFactorWords, "Blend's comma");
            factors[3] = reader.readOperand(blendFactorWords, "Blend's third factor");
        }
    }
    if (applies) {
        state.set(StateField::ColorSource, factors[0]);
        state.set(StateField::ColorDestination, factors[1]);
        state.set(StateField::AlphaSource, factors[2]);
        state.set(StateField::AlphaDestination, factors[3]);
    }
}

Operand readBlendOperation(TokenReader& reader) {
    const Token& token = reader.peek();
    if (std::ranges::any_of(unsupportedBlendOps, [&](std::string_view name) { return token.is(name); })) {
        reader.fail(token.span, "unsupported",
                    fmt::format("Penumbra cannot show 'BlendOp {}', because OpenGL 4.1 lacks it", token.text()));
    }
    return reader.readOperand(blendOpWords, "BlendOp");
}

void readBlendOp(TokenReader& reader, StateCommands& state) {
    const bool applies = isForFirstTarget(reader);
    const Operand color = readBlendOperation(reader);
    const Operand alpha = reader.accept(',') ? readBlendOperation(reader) : color;
    if (applies) {
        state.set(StateField::ColorOperation, color);
        state.set(StateField::AlphaOperation, alpha);
    }
}

Operand readChannels(TokenReader& reader) {
    if (reader.peek().kind != Token::Kind::Word) {
        return reader.readOperand({}, "ColorMask");
    }
    if (reader.accept("Off") || reader.accept("False")) {
        return {0};
    }
    // In the order of their bits.
    constexpr std::string_view channels = "ABGR";
    int bits = 0;
    for (const char letter : toUpper(reader.peek().text())) {
        const std::size_t bit = channels.find(letter);
        if (bit == std::string_view::npos) {
            reader.failExpecting("0 or some of the letters RGBA after ColorMask");
        }
        bits |= 1 << bit;
    }
    reader.take();
    return {static_cast<float>(bits)};
}

} // namespace

bool readStateCommand(TokenReader& reader, StateCommands& state) {
    if (reader.accept("Blend")) {
        readBlend(reader, state);
    } else if (reader.accept("BlendOp")) {
        readBlendOp(reader, state);
    } else if (reader.accept("ColorMask")) {
        const Operand channels = readChannels(reader);
        if (isForFirstTarget(reader)) {
            state.set(StateField::ColorMask, channels);
        }
    } else if (reader.accept("Offset")) {
        state.set(StateField::OffsetFactor, reader.readOperand({}, "Offset"));
        reader.expect(',', "between Offset's factor and units");
        state.set(StateField::OffsetUnits, reader.readOperand({}, "Offset"));
    } else if (reader.accept("Stencil")) {
        reader.readBlock("Stencil", [&] {
            if (!readSimpleCommand(reader, stencilCommands, state)) {
                reader.failUnknown("stencil command", namesIn(stencilCommands));
            }
            return true;
        });
    } else if (const Span command = reader.peek().span; reader.accept("Conservative")) {
        if (reader.readOperand(switchWords, "Conservative").constant != 0) {
            reader.warn(command, "unsupported", "OpenGL 4.1 has no conservative rasterisation, so this is ignored");
        }
    } else {
        return readSimpleCommand(reader, simpleCommands, state);
    }
    return true;
}

} // namespace penumbra::shaderlab
