#include "glsl/Signature.h"

#include "base/Text.h"
#include "glsl/Identifiers.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace penumbra::glsl {

using namespace hlsl;

namespace {

/// Direct3D 11 has 32 registers between stages, and system values come on top.
constexpr std::size_t mostSlots = 256;

Semantic readSemantic(std::string_view text) {
    const std::size_t digits = text.find_last_not_of("0123456789") + 1;
    Semantic semantic{toUpper(text.substr(0, digits))};
    std::uint16_t index = 0;
    std::from_chars(text.data() + digits, text.data() + text.size(), index);
    semantic.index = index;
    return semantic;
}

class Flattener {
public:
    Flattener(StageWriter& stage, std::vector<Slot>& slots) : m_stage(stage), m_slots(slots) {}

    /// `slot` holds the type and place to flatten. A semantic on the outside numbers everything inside it.
    void add(const Variable& variable, Slot slot, Semantic* outer = nullptr) {
        slot.variable = &variable;
        slot.modifiers.add(variable.modifiers);
        Semantic own = variable.semantic ? readSemantic(variable.semantic->text()) : Semantic{};
        addParts(std::move(slot), outer ? outer : variable.semantic ? &own : nullptr);
    }

private:
    void addParts(Slot slot, Semantic* semantic) {
        const Type* type = slot.type;
        if (!hasValue(type) || m_hasFailed) {
            return;
        }
        if (type->definition) {
            for (const Variable* field : type->definition->fields) {
                add(*field,
                    {{},
                     field->type,
                     slot.place + '.' + m_stage.nameOf(*field),
                     slot.modifiers,
                     field,
                     type->definition,
                     slot.vertices},
                    semantic);
            }
        } else if (type->element || type->isGrid()) {
            for (int index = 0; index < (type->element ? type->length : type->rows); ++index) {
                Slot part = slot;
                part.type = type->element ? type->element : vectorType(type->scalar, type->columns);
                part.place += Forms::subscript(type, std::to_string(index));
                addParts(std::move(part), semantic);
            }
        } else if (const Token* name = slot.variable->name; !semantic) {
            m_hasFailed = !slot.owner;
            const bool isResult = !slot.owner && slot.variable->storage != Storage::Parameter;
            m_stage.reporter().error(name, "missing-semantic",
                                     fmt::format("{}'{}' needs a semantic, as in ': {}'",
                                                 isResult ? "the result of " : "", name->text(),
                                                 !isResult                            ? "TEXCOORD0"
                                                 : m_stage.stage() == Stage::Fragment ? "SV_Target"
                                                                                      : "SV_POSITION"));
        } else if (m_slots.size() == mostSlots) {
            m_hasFailed = true;
            m_stage.reporter().error(name, "too-large",
                                     fmt::format("more than the limit of {} values pass between stages", mostSlots));
        } else {
            slot.semantic = *semantic;
            slot.type = scalarOrVector(type->scalar, type->components);
            ++semantic->index;
            m_slots.push_back(std::move(slot));
        }
    }

    StageWriter& m_stage;
    std::vector<Slot>& m_slots;
    bool m_hasFailed = false;
};

bool holdsVertices(const Variable& parameter, Stage stage) {
    const auto isPrimitive = [&](Modifier modifier) { return parameter.modifiers.has(modifier); };
    constexpr std::array primitives{Modifier::Point, Modifier::Line, Modifier::Triangle, Modifier::Adjacency};
    return stage != Stage::Vertex && stage != Stage::Fragment && parameter.type->kind == TypeKind::Array &&
           (parameter.type->object || std::ranges::any_of(primitives, isPrimitive));
}

void checkRepeats(const std::vector<Slot>& outputs, Reporter& reporter) {
    for (auto slot = outputs.begin(); slot != outputs.end(); ++slot) {
        const auto first = std::ranges::find(outputs, slot->semantic, &Slot::semantic);
        if (first != slot) {
            reporter.error(slot->variable->semantic ? slot->variable->semantic : slot->variable->name,
                           "repeated-semantic",
                           fmt::format("{} is already used by '{}'; each output needs a semantic of its own",
                                       slot->semantic.text(), first->variable->name->text()),
                           {{first->variable->name, "it is used here"}});
        }
    }
}

} // namespace

Signature signatureOf(const Function& function, StageWriter& stage) {
    Signature signature;
    Forms& forms = stage.forms();
    Flattener inputs(stage, signature.inputs);
    Flattener outputs(stage, signature.outputs);
    std::vector<std::string> arguments;
    Resources resources;
    for (const Variable* parameter : function.parameters) {
        const Type* type = parameter->type;
        if (type->objects > 0) {
            std::ranges::copy(stage.resourcesOf(*parameter), std::back_inserter(resources));
        }
        if (type->is(ObjectKind::Stream) && signature.stream) {
            stage.reporter().error(parameter->name, "unsupported", "a second stream is not supported");
        } else if (type->is(ObjectKind::Stream)) {
            signature.stream = parameter;
            outputs.add(*parameter, {.type = type->element, .place = std::string(appendedName)});
        }
        if (!signature.vertices && holdsVertices(*parameter, stage.stage())) {
            signature.vertices = parameter;
        }
        if (!hasValue(type)) {
            continue;
        }
        if (parameter->modifiers.has(Modifier::Uniform) && !parameter->isOutput()) {
            arguments.push_back(stage.declareUniform(*parameter));
            continue;
        }
        const std::string& name = arguments.emplace_back(madeUpName("arg", parameter->name->text()));
        signature.declarations += fmt::format("    {} {} = {};\n", forms.typeName(type), name, forms.zero(type));
        if (holdsVertices(*parameter, stage.stage())) {
            inputs.add(*parameter,
                       {.type = type->element, .place = name + Forms::subscript(type, vertexIndex), .vertices = type});
        } else if (parameter->isInput()) {
            inputs.add(*parameter, {.type = type, .place = name});
        }
        if (parameter->isOutput()) {
            outputs.add(*parameter, {.type = type, .place = name});
        }
    }
    const Type* result = function.result->type;
    outputs.add(*function.result, {.type = result, .place = "pn_result"});
    checkRepeats(signature.outputs, stage.reporter());
    signature.call = fmt::format("    {}{};\n", hasValue(result) ? forms.typeName(result) + " pn_result = " : "",
                                 callText(stage.instanceOf(function, std::move(resources)).name, arguments));
    return signature;
}

const Slot* positionAmong(const std::vector<Slot>& slots) {
    for (const std::string_view name : {"SV_POSITION", "POSITION"}) {
        const auto found = std::ranges::find_if(slots, [&](const Slot& slot) { return slot.semantic.is(name); });
        if (found != slots.end()) {
            return &*found;
        }
    }
    return nullptr;
}

} // namespace penumbra::glsl
