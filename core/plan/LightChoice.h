#pragma once

#include "scene/Scene.h"

namespace penumbra::plan {

/// The brightest directional light without a cookie, or in URP with one too. Null if there is none.
const Light* mainLightOf(const Scene& scene);

/// By distance alone; 1 for a directional light.
float attenuationAt(const Light& light, glm::vec3 position);

/// The lights whose range and cone reach the bounds: Important ones, then the brightest there.
std::vector<const Light*> lightsReaching(const Scene& scene, const Bounds& bounds);

/// How Unity's forward renderer shares out the lights besides the main one.
struct LightRoles {
    std::vector<const Light*> pixel;
    std::vector<const Light*> vertex;
    std::vector<const Light*> ambient;
};

/// `lights` come from lightsReaching. A shader without a ForwardAdd pass has no further pixel lights.
LightRoles assignLights(const std::vector<const Light*>& lights, const Light* mainLight, int pixelLightCount,
                        bool hasAddPass);

} // namespace penumbra::plan
