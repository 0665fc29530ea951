#include "glsl/StageInterface.h"

#include "glsl/Identifiers.h"
#include "glsl/StageLayout.h"
#include "hlsl/Usage.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra::glsl {

using namespace hlsl;

namespace {

constexpr auto stageTags = std::to_array<std::string_view>({"vs", "hs", "ds", "gs", "fs"});
constexpr auto attributeSemantics =
    std::to_array<std::string_view>({"POSITION", "NORMAL", "TANGENT", "COLOR", "TEXCOORD"});
constexpr int colorTargets = 8;

/// A value of OpenGL's own. `$0` takes the semantic's index.
struct SystemValue {
    Stage stage;
    std::string_view semantic;
    std::string_view glsl;
    Scalar scalar = Scalar::Int;
    int size = 1;
    int count = 1;
};

/// HLSL has the clip w here, and GLSL its inverse.
constexpr std::string_view pixelPosition = "vec4(gl_FragCoord.xyz, 1.0 / gl_FragCoord.w)";

constexpr auto systemInputs = std::to_array<SystemValue>({
    {Stage::Vertex, "SV_VERTEXID", "gl_VertexID"},
    {Stage::Vertex, "SV_INSTANCEID", "gl_InstanceID"},
    {Stage::Hull, "SV_OUTPUTCONTROLPOINTID", "gl_InvocationID"},
    {Stage::Hull, "SV_PRIMITIVEID", "gl_PrimitiveID"},
    {Stage::Domain, "SV_PRIMITIVEID", "gl_PrimitiveID"},
    {Stage::Domain, "SV_DOMAINLOCATION", "gl_TessCoord", Scalar::Float, 3},
    {Stage::Domain, "SV_TESSFACTOR", "gl_TessLevelOuter[$0]", Scalar::Float, 1, 4},
    {Stage::Domain, "SV_INSIDETESSFACTOR", "gl_TessLevelInner[$0]", Scalar::Float, 1, 2},
    {Stage::Geometry, "SV_PRIMITIVEID", "gl_PrimitiveIDIn"},
    {Stage::Geometry, "SV_GSINSTANCEID", "gl_InvocationID"},
    {Stage::Fragment, "SV_POSITION", pixelPosition, Scalar::Float, 4},
    {Stage::Fragment, "VPOS", pixelPosition, Scalar::Float, 4},
    {Stage::Fragment, "WPOS", pixelPosition, Scalar::Float, 4},
    {Stage::Fragment, "VFACE", "(gl_FrontFacing ? 1.0 : -1.0)", Scalar::Float},
    {Stage::Fragment, "FACE", "(gl_FrontFacing ? 1.0 : -1.0)", Scalar::Float},
    {Stage::Fragment, "SV_ISFRONTFACE", "gl_FrontFacing", Scalar::Bool},
    {Stage::Fragment, "SV_PRIMITIVEID", "gl_PrimitiveID"},
    {Stage::Fragment, "SV_SAMPLEINDEX", "gl_SampleID"},
    {Stage::Fragment, "SV_COVERAGE", "gl_SampleMaskIn[0]"},
});

constexpr auto systemOutputs = std::to_array<SystemValue>({
    {Stage::Vertex, "PSIZE", "gl_PointSize", Scalar::Float},
    {Stage::Hull, "SV_TESSFACTOR", "gl_TessLevelOuter[$0]", Scalar::Float, 1, 4},
    {Stage::Hull, "SV_INSIDETESSFACTOR", "gl_TessLevelInner[$0]", Scalar::Float, 1, 2},
    {Stage::Geometry, "SV_PRIMITIVEID", "gl_PrimitiveID"},
    {Stage::Fragment, "SV_DEPTH", "gl_FragDepth", Scalar::Float},
    {Stage::Fragment, "DEPTH", "gl_FragDepth", Scalar::Float},
    {Stage::Fragment, "SV_DEPTHLESSEQUAL", "gl_FragDepth", Scalar::Float},
    {Stage::Fragment, "SV_DEPTHGREATEREQUAL", "gl_FragDepth", Scalar::Float},
    {Stage::Fragment, "SV_COVERAGE", "gl_SampleMask[0]"},
});

const SystemValue* systemValue(std::span<const SystemValue> table, Stage stage, const Semantic& semantic) {
    const auto found = std::ranges::find_if(table, [&](const SystemValue& row) {
        return row.stage == stage && row.semantic == semantic.name && semantic.index < row.count;
    });
    return found == table.end() ? nullptr : &*found;
}

bool isPosition(const Semantic& semantic) {
    return semantic.is("SV_POSITION") || semantic.is("POSITION");
}

bool isClipDistance(const Semantic& semantic, const Type* type) {
    return semantic.name == "SV_CLIPDISTANCE" && isFloating(type->scalar);
}

std::string interpolationOf(const Slot& reader, const Slot& writer) {
    if (!isFloating(writer.type->scalar) || reader.modifiers.has(Modifier::NoInterpolation)) {
        return "flat ";
    }
    return std::string(reader.modifiers.has(Modifier::NoPerspective) ? "noperspective " : "") +
           (reader.modifiers.has(Modifier::Sample)     ? "sample "
            : reader.modifiers.has(Modifier::Centroid) ? "centroid "
                                                       : "");
}

} // namespace

StageInterface::StageInterface(Stage stage, const Module& module, const Function& function, Program& program,
                               UniformTypes& uniformTypes, Diagnostics& diagnostics)
    : m_writer(stage, module, program, uniformTypes, diagnostics), m_function(function),
      m_signature(signatureOf(function, m_writer)) {
    if (stage == Stage::Hull && function.patchConstants) {
        m_patchSignature = signatureOf(*function.patchConstants, m_writer);
    }
}

/// This stage's input that takes the output, or null.
const Slot* StageInterface::readerOf(const Slot& output, const StageInterface& producer, bool isPerPatch) const {
    const bool isThePosition = &output == positionAmong(producer.m_signature.outputs);
    if (stage() == Stage::Fragment && isThePosition) {
        return nullptr;
    }
    for (const Signature* signature : {&m_signature, m_patchSignature ? &*m_patchSignature : &m_signature}) {
        for (const Slot& input : signature->inputs) {
            const bool fits = stage() == Stage::Fragment || (input.vertices == nullptr) == isPerPatch;
            if (fits && (input.semantic == output.semantic || (isThePosition && isPosition(input.semantic)))) {
                return &input;
            }
        }
    }
    return nullptr;
}

/// This stage's output that feeds the input, or null.
const StageInterface::Varying* StageInterface::varyingFor(const Slot& input, bool isPerPatch) const {
    const Varying* found = nullptr;
    for (const Varying& varying : m_varyings) {
        const bool isAlias = input.vertices && isPosition(input.semantic) && isPosition(varying.semantic);
        if (varying.isPerPatch == isPerPatch && (varying.semantic == input.semantic || (isAlias && !found))) {
            found = &varying;
        }
    }
    return found;
}

/// Cuts or pads a value to the type, as the hardware does between stages.
std::string StageInterface::fitted(const Value& value, const Type* type, bool padsWithOne) {
    Forms& forms = m_writer.forms();
    const int size = std::min(value.type->components, type->components);
    std::vector<std::string> parts{
        fill(forms.conversion(value.type, scalarOrVector(type->scalar, size)), {value.text})};
    for (int index = size; index < type->components; ++index) {
        parts.push_back(numberText(padsWithOne && index == 3 ? 1 : 0, type->scalar));
    }
    return parts.size() == 1 ? parts.front() : callText(forms.typeName(type), parts);
}

std::optional<StageInterface::Value> StageInterface::attributeFor(const Slot& input) {
    const Semantic semantic = input.semantic.is("SV_POSITION") ? Semantic{"POSITION"} : input.semantic;
    const auto kind = std::ranges::find(attributeSemantics, semantic.name);
    if (kind == attributeSemantics.end() || semantic.index >= (*kind == "TEXCOORD" ? texCoordSets : 1)) {
        return std::nullopt;
    }
    const auto location = static_cast<int>(kind - attributeSemantics.begin()) + semantic.index;
    const std::string name = madeUpName("in", semantic.text());
    std::vector<VertexAttribute>& attributes = m_writer.program().attributes;
    const auto attribute = static_cast<VertexAttribute>(location);
    if (const auto place = std::ranges::lower_bound(attributes, attribute);
        place == attributes.end() || *place != attribute) {
        attributes.insert(place, attribute);
        m_declarations += fmt::format("layout(location = {}) in vec4 {};\n", location, name);
    }
    return Value{name, vectorType(Scalar::Float, 4)};
}

void StageInterface::declareInput(const Varying& varying, bool isArray) {
    if (std::ranges::count(m_declaredInputs, &varying) == 0) {
        m_declaredInputs.push_back(&varying);
        m_declarations += fmt::format("{}in {} {}{};\n", varying.qualifier, m_writer.forms().typeName(varying.type),
                                      varying.name, isArray ? "[]" : "");
    }
}

/// Nothing if it stays zero.
std::optional<StageInterface::Value> StageInterface::sourceOf(const Slot& input) {
    const SystemValue* system = input.vertices ? nullptr : systemValue(systemInputs, stage(), input.semantic);
    if (system) {
        return Value{fill(system->glsl, {std::to_string(input.semantic.index)}),
                     scalarOrVector(system->scalar, system->size)};
    }
    if (!m_previous) {
        return stage() == Stage::Vertex ? attributeFor(input) : std::nullopt;
    }
    const bool isOwnOutput = stage() == Stage::Hull && input.vertices && input.vertices->is(ObjectKind::OutputPatch);
    const Varying* varying =
        (isOwnOutput ? this : m_previous)->varyingFor(input, !input.vertices && stage() != Stage::Fragment);
    if (!varying && stage() == Stage::Fragment && isPosition(input.semantic)) {
        return Value{std::string(pixelPosition), vectorType(Scalar::Float, 4)};
    }
    if (!varying) {
        if (!input.semantic.name.starts_with("SV_")) {
            m_writer.reporter().warning(input.variable->name, "unlinked-input",
                                        fmt::format("the stage before has no {} output, so '{}' is zero",
                                                    input.semantic.text(), input.variable->name->text()));
        }
        return std::nullopt;
    }
    if (!isOwnOutput) {
        declareInput(*varying, input.vertices != nullptr);
    }
    return Value{input.vertices ? fmt::format("{}[{}]", varying->name, vertexIndex) : varying->name, varying->type};
}

std::string StageInterface::loads(const Signature& signature) {
    MemberUsage usage;
    if (stage() == Stage::Vertex) {
        usage.add(m_function);
        usage.readWhole(m_function.result->type);
        for (const Variable* parameter : m_function.parameters) {
            usage.readWhole(parameter->isOutput() ? parameter->type : voidType());
        }
    }
    std::string text;
    for (const Slot& input : signature.inputs) {
        const bool isRead =
            stage() != Stage::Vertex || (input.owner ? usage.isRead(input.owner, input.variable)
                                                     : input.variable->isUsed || input.variable->isOutput());
        if (const std::optional<Value> source = isRead ? sourceOf(input) : std::nullopt) {
            text += input.vertices
                        ? fmt::format("    for (int {0} = 0; {0} < {1}; ++{0}) ", vertexIndex, input.vertices->length)
                        : "    ";
            text.append(input.place).append(" = ").append(fitted(*source, input.type)).append(";\n");
        }
    }
    return text;
}

std::string StageInterface::stores(const std::vector<Slot>& outputs, bool isPerPatch) {
    std::string text;
    const auto store = [&](const std::string& target, const Slot& output, const Type* type) {
        text.append("    ")
            .append(target)
            .append(" = ")
            .append(fitted({output.place, output.type}, type, true))
            .append(";\n");
    };
    const bool isPerPoint = stage() == Stage::Hull && !isPerPatch;
    for (const Slot& output : outputs) {
        const Slot* reader = m_next ? m_next->readerOf(output, *this, isPerPatch) : nullptr;
        if (const SystemValue* system = systemValue(systemOutputs, stage(), output.semantic)) {
            store(fill(system->glsl, {std::to_string(output.semantic.index)}), output, scalarType(system->scalar));
        } else if (reader || isPerPoint ||
                   (isClipDistance(output.semantic, output.type) && m_next && m_next->stage() == Stage::Fragment)) {
            const bool isInterpolated = reader && m_next->stage() == Stage::Fragment;
            const Varying& varying = m_varyings.emplace_back(Varying{
                output.semantic,
                madeUpName(isPerPatch ? "patch" : stageTags[static_cast<std::size_t>(stage())], output.semantic.text()),
                withScalar(output.type, std::max(output.type->scalar, Scalar::Int)),
                isPerPatch       ? "patch "
                : isInterpolated ? interpolationOf(*reader, output)
                                 : "",
                isPerPatch});
            m_declarations +=
                fmt::format("{}out {} {}{};\n", varying.qualifier, m_writer.forms().typeName(varying.type),
                            varying.name, isPerPoint ? "[]" : "");
            store(varying.name + (isPerPoint ? "[gl_InvocationID]" : ""), output, varying.type);
        }
    }
    if (!m_next || m_next->stage() == Stage::Fragment) {
        // Depth from one pass must equal that from the next, or their surfaces would fight.
        m_declarations += "invariant gl_Position;\n";
        if (const Slot* position = positionAmong(outputs)) {
            store("gl_Position", *position, vectorType(Scalar::Float, 4));
        } else {
            text += "    gl_Position = vec4(0.0);\n";
            if (m_writer.reporter().errorCount() == 0) {
                m_writer.reporter().warning(
                    m_function.name(), "no-position",
                    fmt::format("'{}' has no SV_POSITION output, so nothing is drawn", m_function.name()->text()));
            }
        }
    }
    return text + (isPerPatch ? "" : spentFlag());
}

std::string StageInterface::fragmentStores() {
    std::string text;
    // gl_ClipDistance would need state in the renderer, and this gives the same pixels.
    for (const Varying& varying : m_previous ? std::span(m_previous->m_varyings) : std::span<const Varying>{}) {
        if (isClipDistance(varying.semantic, varying.type)) {
            declareInput(varying, false);
            text += fmt::format("    if (any(lessThan({}, vec4(0.0)))) discard;\n",
                                fitted({varying.name, varying.type}, vectorType(Scalar::Float, 4)));
        }
    }
    std::array<bool, colorTargets> isTaken{};
    for (const Slot& output : m_signature.outputs) {
        const Semantic& semantic = output.semantic;
        const Value value{output.place, output.type};
        if (const SystemValue* system = systemValue(systemOutputs, stage(), semantic)) {
            text += fmt::format("    {} = {};\n", system->glsl, fitted(value, scalarType(system->scalar)));
        } else if ((semantic.name == "SV_TARGET" || semantic.name == "COLOR") && semantic.index < colorTargets &&
                   !std::exchange(isTaken[semantic.index], true)) {
            m_declarations += fmt::format("layout(location = {0}) out vec4 pn_target{0};\n", semantic.index);
            text += fmt::format("    pn_target{} = {};\n", semantic.index,
                                fitted(value, vectorType(Scalar::Float, 4), true));
        } else {
            const Token* at = output.variable->semantic ? output.variable->semantic : output.variable->name;
            m_writer.reporter().error(
                at, "bad-semantic",
                fmt::format("a fragment function cannot output '{}'; its colour is SV_Target", at->text()));
        }
    }
    return text + spentFlag();
}

/// Hands on, or in the fragment stage acts on, whether this stage or an earlier one spent its loop budget.
std::string StageInterface::spentFlag() {
    std::string isSpent = m_writer.budgetIsSpent();
    if (m_previous && !m_previous->m_spentName.empty()) {
        const bool isArray = stage() != Stage::Fragment;
        m_declarations += fmt::format("in float {}{};\n", m_previous->m_spentName, isArray ? "[]" : "");
        for (int vertex = 0; vertex < (isArray && m_signature.vertices ? m_signature.vertices->type->length : 1);
             ++vertex) {
            isSpent += fmt::format("{}{}{} > 0.0", isSpent.empty() ? "" : " || ", m_previous->m_spentName,
                                   isArray ? fmt::format("[{}]", vertex) : "");
        }
    }
    if (isSpent.empty()) {
        return {};
    }
    if (stage() == Stage::Fragment) {
        m_declarations += fmt::format("uniform bool {};\n", keepOnlySpentUniform);
        return fmt::format("    if ({} && !({})) discard;\n", keepOnlySpentUniform, isSpent);
    }
    m_spentName = madeUpName(stageTags[static_cast<std::size_t>(stage())], "spent");
    m_declarations += fmt::format("out float {}{};\n", m_spentName, stage() == Stage::Hull ? "[]" : "");
    return fmt::format("    {}{} = float({});\n", m_spentName, stage() == Stage::Hull ? "[gl_InvocationID]" : "",
                       isSpent);
}

std::string StageInterface::mainBody() {
    std::string body = m_signature.declarations + loads(m_signature) + m_signature.call;
    if (stage() == Stage::Fragment) {
        return body + fragmentStores();
    }
    const std::string outputs = stores(m_signature.outputs, false);
    if (stage() == Stage::Geometry) {
        if (m_signature.stream) {
            m_declarations +=
                fmt::format("void pn_append({} {}) {{\n{}    EmitVertex();\n}}\n",
                            m_writer.forms().typeName(m_signature.stream->type->element), appendedName, outputs);
        }
        return body;
    }
    body += outputs;
    if (m_patchSignature) {
        body += "    barrier();\n    if (gl_InvocationID == 0) {\n" + m_patchSignature->declarations +
                loads(*m_patchSignature);
        body += m_patchSignature->call + stores(m_patchSignature->outputs, true) + "    }\n";
    }
    return body;
}

StageText StageInterface::write(const StageInterface* previous, const StageInterface* next) {
    m_previous = previous;
    m_next = next;
    if ((stage() == Stage::Domain) != (previous && previous->stage() == Stage::Hull)) {
        m_writer.reporter().error(m_function.name(), "stage-setup",
                                  "tessellation needs both '#pragma hull' and '#pragma domain'");
    } else if (stage() == Stage::Domain) {
        m_declarations = domainLayout(previous->m_function, m_writer);
    } else if (stage() == Stage::Hull) {
        m_declarations = hullLayout(m_function, m_signature, m_writer);
    } else if (stage() == Stage::Geometry) {
        m_declarations = geometryLayout(m_function, m_signature, m_writer);
    }
    m_writer.writeReached();
    const std::string body = mainBody();
    m_writer.hasRoomFor(body.size(), m_function.name());
    return m_writer.assemble(m_declarations, body);
}

} // namespace penumbra::glsl
