#pragma once

#include "plan/Uniforms.h"
#include "scene/Scene.h"

#include <array>

namespace penumbra::plan {

/// Diffuse light from every direction, as the polynomial that ShadeSH9 evaluates. Its colours are linear.
class AmbientProbe {
public:
    void addUniform(glm::vec3 color) { m_constant += color; }
    /// A face turned straight to `direction` gains 17/16 of `color`: the polynomial overshoots by that much.
    void addDirectional(glm::vec3 direction, glm::vec3 color);
    /// Over all directions.
    glm::vec3 mean() const;
    void setUniforms(Uniforms& uniforms) const;

private:
    glm::vec3 m_constant{0};
    /// The factors of x, y, z, then xy, yz, zz, zx, then xx - yy.
    std::array<glm::vec3, 8> m_factors{};
};

/// The light that a sky gives. It is costly to work out, so it is kept from frame to frame.
class Environment {
public:
    /// Without a panorama, the plain daylight sky.
    Environment(library::TexturePtr panorama, const Sky& sky);

    bool isFor(const library::TexturePtr& panorama, const Sky& sky) const;
    const AmbientProbe& ambient() const { return m_ambient; }
    /// Rougher in each mip.
    const library::TexturePtr& reflections();

    /// The daylight sky from straight down to straight up, along V.
    static const library::TexturePtr& daylightGradient();

private:
    std::vector<Image> faces(int side) const;

    library::TexturePtr m_panorama;
    float m_exposure;
    float m_rotation;
    AmbientProbe m_ambient;
    library::TexturePtr m_reflections;
};

/// From a direction in the world to the one in the sky's panorama.
glm::mat4 worldToSky(float rotationDegrees);

} // namespace penumbra::plan
