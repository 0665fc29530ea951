#pragma once

#include "base/Names.h"
#include "library/Library.h"
#include "scene/Scene.h"

#include <array>

namespace penumbra::library {

/// The scenes in which a lone shader or material is shown.
enum class PreviewKind { Studio, Flat, Card, Ground, Sky, ImageEffect };

inline constexpr auto previewNames = std::to_array<Named<PreviewKind>>({
    {"studio", PreviewKind::Studio},
    {"flat", PreviewKind::Flat},
    {"card", PreviewKind::Card},
    {"ground", PreviewKind::Ground},
    {"sky", PreviewKind::Sky},
    {"effect", PreviewKind::ImageEffect},
});

/// In a preview scene, the material that is being shown, and the object that wears it, if one does.
inline constexpr MaterialId previewedMaterial{0};
inline const NodeId previewedObject{"subject"};

/// The one that the material's shader is written for; the built-in one if it suits both.
RenderPipeline pipelineFor(Library& library, const Material& material);

/// Without `kind`, the one that suits the material's shader.
Scene previewScene(Library& library, const Material& material, std::optional<PreviewKind> kind = {});

} // namespace penumbra::library
