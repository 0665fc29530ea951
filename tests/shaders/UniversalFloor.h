#pragma once

#include "LitFloor.h"

#include <fmt/format.h>

namespace penumbra::test {

inline const std::string universalLit = "Universal Render Pipeline/Lit";
inline const std::string universalPackage = "Packages/com.unity.render-pipelines.universal/";
inline const std::string corePackage = "Packages/com.unity.render-pipelines.core/";

inline std::string including(const std::string& path) {
    return "#include \"" + path + "\"\n";
}

struct UniversalPass {
    /// The fragment function's body. It may read `world` and `pixel`.
    std::string statements = "return 1;";
    /// Pragmas and declarations, after Lighting.hlsl.
    std::string declarations;
    std::string lightMode = "UniversalForward";
    std::string state;

    std::string text() const {
        return fmt::format(R"(Pass {{ Tags {{ "LightMode" = "{}" }} {} HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
{}{}
float4 vert(float3 p : POSITION, out float3 world : TEXCOORD0) : SV_POSITION
{{ world = TransformObjectToWorld(p); return TransformWorldToHClip(world); }}
float4 frag(float3 world : TEXCOORD0, float4 pixel : SV_POSITION) : SV_Target {{ {} }}
ENDHLSL }}
)",
                           lightMode, state, including(universalPackage + "ShaderLibrary/Lighting.hlsl"), declarations,
                           statements);
    }
};

/// The lit floor under URP's rules.
class UniversalFloor : public LitFloor {
protected:
    UniversalFloor() {
        scene.pipeline = RenderPipeline::Universal;
        scene.colorSpace = ColorSpace::Linear;
    }

    Material materialOf(const UniversalPass& pass, const std::string& subShaderTags = {}) {
        return materialWith("Tags { " + subShaderTags + " } " + pass.text());
    }

    /// The message of the first diagnostic with this code, when the material is drawn.
    std::string messageFor(const Material& material, std::string_view code) {
        Scene withObject = scene;
        place(withObject, "cube", material);
        studio.drawDespiteErrors(withObject, {.size = {16, 16}});
        std::string others = "none, but:";
        for (const Diagnostic& diagnostic : studio.report().diagnostics) {
            if (diagnostic.code == code) {
                return diagnostic.message;
            }
            others += " " + diagnostic.code;
        }
        return others;
    }
};

} // namespace penumbra::test
