#include "glsl/StageLayout.h"

#include "base/Names.h"
#include "hlsl/Constants.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra::glsl {

using namespace hlsl;

namespace {

using Choice = Named<std::string_view>;

constexpr auto domains = std::to_array<Choice>({{"tri", "triangles"}, {"quad", "quads"}, {"isoline", "isolines"}});
constexpr auto spacings = std::to_array<Choice>({{"integer", "equal_spacing"},
                                                 {"pow2", "equal_spacing"},
                                                 {"fractional_even", "fractional_even_spacing"},
                                                 {"fractional_odd", "fractional_odd_spacing"}});
/// Direct3D's v axis runs the other way through the domain, which swaps the windings.
constexpr auto topologies =
    std::to_array<Choice>({{"triangle_cw", "ccw"}, {"triangle_ccw", "cw"}, {"line", "ccw"}, {"point", "point_mode"}});

struct Primitive {
    Modifier modifier;
    InputPrimitive input;
    std::string_view inputLayout;
    std::string_view outputLayout;
};

/// By their number of vertices, from 1.
constexpr auto primitives = std::to_array<Primitive>({
    {Modifier::Point, InputPrimitive::Points, "points", "points"},
    {Modifier::Line, InputPrimitive::Lines, "lines", "line_strip"},
    {Modifier::Triangle, InputPrimitive::Triangles, "triangles", "triangle_strip"},
});

const Expr* argumentOf(const Function& function, std::string_view attribute) {
    for (const Attribute& each : function.attributes) {
        if (equalsIgnoringCase(each.name->text(), attribute) && each.arguments.size() == 1) {
            return each.arguments.front();
        }
    }
    return nullptr;
}

void reportMissing(const Function& function, std::string_view what, StageWriter& stage) {
    stage.reporter().error(function.name(), "stage-setup", fmt::format("'{}' needs {}", function.name()->text(), what));
}

int countIn(const Function& function, std::string_view attribute, int most, StageWriter& stage) {
    const Expr* argument = argumentOf(function, attribute);
    const std::optional<double> count = argument && argument->type ? constantValue(*argument) : std::nullopt;
    if (!count || *count < 1 || *count > most) {
        reportMissing(function, fmt::format("[{}(N)] before it, with N from 1 to {}", attribute, most), stage);
        return 1;
    }
    return static_cast<int>(*count);
}

template <typename Table>
std::string_view choiceIn(const Function& function, std::string_view attribute, const Table& choices,
                          StageWriter& stage) {
    const Expr* argument = argumentOf(function, attribute);
    const std::string_view quoted = argument && argument->at->kind == TokenKind::String ? argument->at->text() : "\"\"";
    const std::optional<std::string_view> choice = valueNamed(choices, quoted.substr(1, quoted.size() - 2));
    if (!choice) {
        reportMissing(function,
                      fmt::format("[{}(\"...\")] before it, naming {}", attribute, listed(namesIn(choices), "or")),
                      stage);
    }
    return choice.value_or("");
}

} // namespace

std::string geometryLayout(const Function& function, const Signature& signature, StageWriter& stage) {
    const Variable* vertices = signature.vertices;
    if (vertices && vertices->modifiers.has(Modifier::Adjacency)) {
        stage.reporter().error(vertices->name, "unsupported",
                               "meshes have no adjacency, so lineadj and triangleadj are not supported");
        return {};
    }
    const std::size_t count = vertices ? vertices->type->length : 0;
    if (count < 1 || count > primitives.size() || !vertices->modifiers.has(primitives[count - 1].modifier)) {
        reportMissing(function, "a parameter such as 'triangle T input[3]', 'line T input[2]' or 'point T input[1]'",
                      stage);
        return {};
    }
    if (!signature.stream) {
        reportMissing(function, "a parameter such as 'inout TriangleStream<T> stream'", stage);
        return {};
    }
    if (stage.program().input != InputPrimitive::Patches) {
        stage.program().input = primitives[count - 1].input;
    }
    const int invocations = argumentOf(function, "instance") ? countIn(function, "instance", 32, stage) : 1;
    return fmt::format("layout({}, invocations = {}) in;\nlayout({}, max_vertices = {}) out;\n",
                       primitives[count - 1].inputLayout, invocations,
                       primitives[signature.stream->type->object->dimensions - 1].outputLayout,
                       countIn(function, "maxvertexcount", 1024, stage));
}

std::string hullLayout(const Function& function, const Signature& signature, StageWriter& stage) {
    const int points = countIn(function, "outputcontrolpoints", 32, stage);
    if (!function.patchConstants) {
        reportMissing(function, "[patchconstantfunc(\"name\")] before it, naming a function", stage);
    }
    stage.program().input = InputPrimitive::Patches;
    stage.program().patchVertices = signature.vertices ? signature.vertices->type->length : points;
    return fmt::format("layout(vertices = {}) out;\n", points);
}

std::string domainLayout(const Function& hull, StageWriter& stage) {
    const std::string_view domain = choiceIn(hull, "domain", domains, stage);
    const std::string_view spacing = choiceIn(hull, "partitioning", spacings, stage);
    return fmt::format("layout({}, {}, {}) in;\n", domain, spacing,
                       choiceIn(hull, "outputtopology", topologies, stage));
}

} // namespace penumbra::glsl
