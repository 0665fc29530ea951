#pragma once

#include "base/Diagnostic.h"
#include "base/TextureShape.h"

#include <optional>
#include <string>
#include <vector>

namespace penumbra::glsl {

enum class Stage { Vertex, Hull, Domain, Geometry, Fragment };

/// The value of each is its attribute location. Every attribute is a vec4.
enum class VertexAttribute { Position, Normal, Tangent, Color, TexCoord0 };
inline constexpr int texCoordSets = 8;

/// The line of the user's text, or of an include, that a line of GLSL came from.
struct LineOrigin {
    /// Index into Program::sources, or -1 for a line that the translator added.
    int source = -1;
    int line = 0;
};

struct StageText {
    Stage stage = Stage::Vertex;
    /// Holds no `#line` and no comments, so an edit that only moves code leaves it the same and relinks nothing.
    std::string text;
    /// One for each line of `text`.
    std::vector<LineOrigin> lines;
};

enum class ScalarKind { Float, Int, Uint, Bool };

/// A numeric uniform in the default block. Members of a struct are listed one by one.
struct Uniform {
    /// As a material or the engine would set it.
    std::string name;
    std::string glslName;
    ScalarKind scalar = ScalarKind::Float;
    /// As in HLSL: float3 is 1 by 3. Each HLSL row is a GLSL column, so row-major data uploads untransposed.
    int rows = 1;
    int columns = 1;
    /// 0 if it is not an array.
    int arrayLength = 0;
    /// Declared in the user's text and not in a built-in include.
    bool userDeclared = false;
    /// Read before the fragment stage.
    bool inVertexStage = false;
    /// A GLSLPROGRAM's text gives it a value, which holds while nothing else does.
    bool hasInitializer = false;
    /// Set if it stands for a number in the text; see Tweaks.h. Programs with the same GLSL differ in this.
    std::optional<float> tweakedValue;
};

/// A GLSL sampler: a texture together with the sampler state that it is read through.
struct Sampler {
    std::string textureName;
    std::string glslName;
    TextureShape shape = TextureShape::Flat;
    /// Reads through a depth comparison.
    bool compares = false;
    /// The SamplerState's name, such as "sampler_MainTex" or "my_point_clamp_sampler"; empty for a sampler2D.
    std::string stateName;
    bool userDeclared = false;
};

/// The primitive that the first stage after the vertex stage expects.
enum class InputPrimitive { Triangles, Lines, Points, Patches };

/// A bool uniform in programs with a loop budget. While it is set, only fragments that spent the budget, themselves or
/// in an earlier stage, are kept; an occlusion query then tells whether any did.
inline constexpr std::string_view keepOnlySpentUniform = "penumbra_keepOnlySpent";

struct Program {
    std::vector<StageText> stages;
    /// Those that the code really reads, in ascending order. TEXCOORDn is TexCoord0 + n.
    std::vector<VertexAttribute> attributes;
    /// Only those that reachable code uses.
    std::vector<Uniform> uniforms;
    std::vector<Sampler> samplers;
    /// The names of structured buffers; the one at index i uses storage binding i. They need OpenGL 4.3.
    std::vector<std::string> buffers;
    InputPrimitive input = InputPrimitive::Triangles;
    int patchVertices = 0;
    /// The first loop that got an iteration budget, if any did.
    std::optional<Location> budgetedLoop;
    std::vector<SourcePtr> sources;
};

} // namespace penumbra::glsl
