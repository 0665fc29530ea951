#include "shaderlab/generate/Surface.h"

#include "shaderlab/generate/SurfaceCode.h"

#include <fmt/format.h>

namespace penumbra::shaderlab {

struct SurfaceShader {
    SurfaceOptions options;
    /// From the user's own pragmas. Their keywords can change what the surface function reads and writes.
    std::vector<VariantAxis> ownAxes;
    Keywords usualKeywords;
    /// With `usualKeywords`.
    std::optional<SurfaceLayout> usualLayout;
};

namespace {

/// The macros that the options give to the user's code and to PenumbraSurface.cginc.
void addDefines(const SurfaceOptions& options, hlsl::ProgramSource& source) {
    if (options.isTransparent()) {
        source.defines.push_back({options.blend == SurfaceBlend::Fade ? "_ALPHABLEND_ON" : "_ALPHAPREMULTIPLY_ON"});
    }
    if (options.noAmbient) {
        source.defines.push_back({"PENUMBRA_NO_AMBIENT"});
    }
}

SurfaceLayout analyse(const PassProgram& program, const SurfaceOptions& options, Keywords keywords, Platform platform,
                      hlsl::Frontend& frontend) {
    // The same macros as the usual base pass has, so that the two share the compiler's work on the includes.
    keywords.insert({"DIRECTIONAL", "LIGHTPROBE_SH", "SHADOWS_SCREEN"});
    hlsl::ProgramSource source = program.source(LightMode::ForwardBase, keywords, platform);
    addDefines(options, source);
    return layOutSurface(options, frontend.outline(source));
}

void setBlend(StateCommands& state, BlendFactor source, BlendFactor destination) {
    state.setConstant(StateField::ColorSource, source);
    state.setConstant(StateField::AlphaSource, source);
    state.setConstant(StateField::ColorDestination, destination);
    state.setConstant(StateField::AlphaDestination, destination);
    state.setConstant(StateField::DepthWrite, false);
}

void setState(StateCommands& state, LightMode mode, const SurfaceOptions& options) {
    if (mode == LightMode::ShadowCaster) {
        state.setConstant(StateField::DepthWrite, true);
        state.setConstant(StateField::DepthTest, Comparison::LessEqual);
        return;
    }
    const bool fades = options.blend == SurfaceBlend::Fade || options.blend == SurfaceBlend::DecalBlend;
    const BlendFactor source = fades ? BlendFactor::SrcAlpha : BlendFactor::One;
    if (mode == LightMode::ForwardAdd || options.blend == SurfaceBlend::DecalAdd) {
        setBlend(state, source, BlendFactor::One);
    } else if (options.blend != SurfaceBlend::Opaque) {
        setBlend(state, source, BlendFactor::OneMinusSrcAlpha);
    }
    if (options.isTransparent() || !options.alphaCutoff.text.empty()) {
        state.setConstant(StateField::ColorMask, WriteRed | WriteGreen | WriteBlue);
    }
}

void addVariants(Pragmas& pragmas, LightMode mode, const SurfaceOptions& options) {
    const bool receivesShadows = !options.noShadow && !options.isTransparent();
    if (mode == LightMode::ShadowCaster) {
        pragmas.add("multi_compile_shadowcaster");
        return;
    }
    if (mode == LightMode::ForwardBase) {
        pragmas.add(fmt::format("multi_compile_fwdbase{}{}", receivesShadows ? "" : " noshadow",
                                options.noVertexLights ? " novertexlight" : ""));
    } else {
        pragmas.add(receivesShadows && options.fullForwardShadows ? "multi_compile_fwdadd_fullshadows"
                                                                  : "multi_compile_fwdadd");
    }
    if (options.hasFog()) {
        pragmas.add("multi_compile_fog");
    }
}

std::vector<glsl::EntryPoint> entryPointsOf(const SurfaceOptions& options) {
    using enum glsl::Stage;
    const Span blamed = options.pragma;
    if (options.tessellate.text.empty()) {
        return {{Vertex, "vert_surf", blamed}, {Fragment, "frag_surf", blamed}};
    }
    return {{Vertex, "tessvert_surf", blamed},
            {Hull, "hull_surf", blamed},
            {Domain, "domain_surf", blamed},
            {Fragment, "frag_surf", blamed}};
}

} // namespace

std::vector<Pass> surfacePasses(const Pass& inherited, PassProgram program, hlsl::Frontend& frontend,
                                SurfaceAnalysis analysis) {
    Pragmas& pragmas = program.pragmas;
    auto surface = std::make_shared<SurfaceShader>(SurfaceShader{
        readSurfaceOptions(*pragmas.surface, pragmas.diagnostics), pragmas.axes, selectVariant(pragmas.axes, {})});
    const SurfaceOptions& options = surface->options;
    program.implicitIncludes = cgIncludes({"PenumbraSurface.cginc"});
    if (options.isPhysicallyBased()) {
        program.implicitIncludes.emplace_back("UnityPBSLighting.cginc");
    }
    pragmas.entryPoints = entryPointsOf(options);
    if (analysis == SurfaceAnalysis::OnLoading && !hasErrors(pragmas.diagnostics)) {
        surface->usualLayout = analyse(program, options, surface->usualKeywords, {}, frontend);
    }
    program.surface = surface;

    std::vector<Pass> passes;
    const auto add = [&](std::string_view lightMode, std::string name) {
        Pass& pass = passes.emplace_back(inherited);
        pass.name = std::move(name);
        pass.lightMode = *valueNamed(lightModes, lightMode);
        pass.tags.set("LightMode", lightMode);
        setState(pass.state, pass.lightMode, options);
        auto own = std::make_shared<PassProgram>(program);
        addVariants(own->pragmas, pass.lightMode, options);
        pass.program = std::move(own);
    };
    if (options.excludesForward) {
        add("Deferred", "DEFERRED");
    } else {
        add("ForwardBase", "FORWARD");
    }
    if (!options.excludesForward && !options.noForwardAdd) {
        add("ForwardAdd", "FORWARD");
    }
    if (options.addShadow) {
        add("ShadowCaster", "SHADOWCASTER");
    }
    return passes;
}

void addSurfaceDefines(const SurfaceShader& surface, hlsl::ProgramSource& source) {
    addDefines(surface.options, source);
}

void completeSurfacePass(const Pass& pass, const Keywords& variant, Platform platform, hlsl::Frontend& frontend,
                         VariantSource& result) {
    const SurfaceShader& surface = *pass.program->surface;
    const Keywords ownKeywords = selectVariant(surface.ownAxes, variant);
    const SurfaceLayout layout = surface.usualLayout && ownKeywords == surface.usualKeywords
                                     ? *surface.usualLayout
                                     : analyse(*pass.program, surface.options, ownKeywords, platform, frontend);
    mergeInto(result.diagnostics, layout.diagnostics);
    if (!hasErrors(layout.diagnostics)) {
        addDefines(surface.options, result.source);
        if (layout.writesNormal) {
            result.source.implicitIncludes.emplace_back("PenumbraSurfaceTangentSpace.cginc");
        }
        const std::vector<hlsl::SourceChunk> generated = writeSurfaceCode(surface.options, layout, pass.lightMode);
        result.source.chunks.insert(result.source.chunks.end(), generated.begin(), generated.end());
    }
}

} // namespace penumbra::shaderlab
