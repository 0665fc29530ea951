#include "plan/Environment.h"

#include "plan/StockTextures.h"
#include "scene/Color.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <numbers>

namespace penumbra::plan {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
constexpr int roughestMip = 6;
/// Its pixels are linear, and are encoded for a scene in gamma space.
constexpr TextureSettings skySettings{
    .wrapU = TextureWrap::Clamp, .wrapV = TextureWrap::Clamp, .filter = TextureFilter::Trilinear};

/// Linear. Its mean is close to the ambient light that Unity's default scene stores.
glm::vec3 daylightAt(float height) {
    constexpr glm::vec3 zenith(0.13F, 0.22F, 0.42F);
    constexpr glm::vec3 horizon(0.62F, 0.75F, 0.82F);
    constexpr glm::vec3 ground(0.112F, 0.1F, 0.095F);
    return height >= 0 ? glm::mix(zenith, horizon, std::pow(1 - height, 6.0F))
                       : glm::mix(horizon, ground, glm::smoothstep(0.0F, 0.06F, -height));
}

glm::vec4 texelOf(const std::vector<Image>& faces, glm::vec3 direction) {
    const CubePoint point = cubePoint(direction);
    const Image& face = faces[point.face];
    const int side = face.size.width;
    const glm::ivec2 texel = glm::clamp(glm::ivec2(point.uv * static_cast<float>(side)), 0, side - 1);
    return face.at({texel.x, side - 1 - texel.y});
}

std::vector<Image> paintCube(int side, const std::function<glm::vec3(int, glm::vec2)>& colorAt) {
    std::vector<Image> faces;
    faces.reserve(6);
    for (int face = 0; face < 6; ++face) {
        faces.push_back(paintImage({side, side}, [&](glm::vec2 uv) { return glm::vec4(colorAt(face, uv), 1); }));
    }
    return faces;
}

/// Directions around +Z, spread as the reflection lobe of the roughness that Standard reads from this mip.
std::vector<glm::vec3> lobeOf(int mip) {
    constexpr int samples = 32;
    constexpr float goldenAngle = 2.3999632F;
    // Solves mip = 6 p (1.7 - 0.7 p) for the perceptual roughness p.
    const float level = static_cast<float>(std::min(mip, roughestMip)) / roughestMip;
    const float perceptual = (1.7F - std::sqrt(1.7F * 1.7F - 2.8F * level)) / 1.4F;
    std::vector<glm::vec3> lobe;
    for (int sample = 0; sample < samples; ++sample) {
        const float share = (static_cast<float>(sample) + 0.5F) / samples;
        const float tilt = 2 * std::atan(perceptual * perceptual * std::sqrt(share / (1 - share)));
        const float turn = goldenAngle * static_cast<float>(sample);
        if (tilt < pi / 2) {
            lobe.emplace_back(std::sin(tilt) * std::cos(turn), std::sin(tilt) * std::sin(turn), std::cos(tilt));
        }
    }
    return lobe;
}

std::vector<Image> blurredHalf(const std::vector<Image>& larger, int mip) {
    const std::vector<glm::vec3> lobe = lobeOf(mip);
    return paintCube(larger.front().size.width / 2, [&](int face, glm::vec2 uv) {
        const glm::vec3 axis = cubeDirection(face, uv);
        const glm::vec3 side =
            glm::normalize(glm::cross(axis, std::abs(axis.y) < 0.99F ? glm::vec3(0, 1, 0) : glm::vec3(1, 0, 0)));
        const glm::vec3 up = glm::cross(axis, side);
        glm::vec4 sum(0);
        for (const glm::vec3 offset : lobe) {
            sum += texelOf(larger, side * offset.x + up * offset.y + axis * offset.z) * offset.z;
        }
        return glm::vec3(sum) / sum.a;
    });
}

} // namespace

void AmbientProbe::addDirectional(glm::vec3 direction, glm::vec3 color) {
    // max(0, c) to second order is 3/32 + c/2 + 15/32 c^2. In c^2, xx + yy is replaced by 1 - zz.
    constexpr float square = 15.0F / 32;
    const glm::vec3 d = direction;
    const float level = (d.x * d.x + d.y * d.y) / 2;
    const std::array<float, 8> weights{d.x / 2,
                                       d.y / 2,
                                       d.z / 2,
                                       square * 2 * d.x * d.y,
                                       square * 2 * d.y * d.z,
                                       square * (d.z * d.z - level),
                                       square * 2 * d.z * d.x,
                                       square * (d.x * d.x - d.y * d.y) / 2};
    m_constant += color * (3.0F / 32 + square * level);
    for (std::size_t term = 0; term < weights.size(); ++term) {
        m_factors[term] += color * weights[term];
    }
}

glm::vec3 AmbientProbe::mean() const {
    // zz averages a third, and every other term cancels out.
    return m_constant + m_factors[5] / 3.0F;
}

void AmbientProbe::setUniforms(Uniforms& uniforms) const {
    const auto& f = m_factors;
    int c = 0;
    for (const std::string_view channel : {"r", "g", "b"}) {
        uniforms.set(UniformName("unity_SHA").suffixed(channel), glm::vec4(f[0][c], f[1][c], f[2][c], m_constant[c]));
        uniforms.set(UniformName("unity_SHB").suffixed(channel), glm::vec4(f[3][c], f[4][c], f[5][c], f[6][c]));
        ++c;
    }
    uniforms.set("unity_SHC", glm::vec4(f[7], 1));
}

glm::mat4 worldToSky(float rotationDegrees) {
    return rotationMatrix({0, -rotationDegrees, 0});
}

Environment::Environment(library::TexturePtr panorama, const Sky& sky)
    : m_panorama(std::move(panorama)), m_exposure(sky.exposure), m_rotation(sky.rotation) {
    const int side = m_panorama ? 64 : 16;
    const std::vector<Image> cube = faces(side);
    const auto texels = static_cast<float>(side);
    for (int face = 0; face < 6; ++face) {
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const glm::vec3 direction = cubeDirection(face, (glm::vec2(x, y) + 0.5F) / texels);
                const float solidAngle = 4 * std::pow(std::abs(direction[face / 2]), 3.0F) / (texels * texels);
                m_ambient.addDirectional(direction, glm::vec3(cube[face].at({x, side - 1 - y})) * (solidAngle / pi));
            }
        }
    }
}

bool Environment::isFor(const library::TexturePtr& panorama, const Sky& sky) const {
    return panorama == m_panorama && sky.exposure == m_exposure && sky.rotation == m_rotation;
}

std::vector<Image> Environment::faces(int side) const {
    if (!m_panorama) {
        return paintCube(side,
                         [&](int face, glm::vec2 uv) { return daylightAt(cubeDirection(face, uv).y) * m_exposure; });
    }
    const Image& first = m_panorama->layers.front();
    const bool isEncoded = m_panorama->settings.srgb && std::holds_alternative<Image::Bytes>(first.pixels);
    const int taps = std::clamp(first.size.width / side, 1, 3);
    const glm::mat4 toSky = worldToSky(m_rotation);
    return paintCube(side, [&](int face, glm::vec2 uv) {
        glm::vec3 sum(0);
        for (int tap = 0; tap < taps * taps; ++tap) {
            const glm::vec2 offset = (glm::vec2(tap % taps, tap / taps) + 0.5F) / static_cast<float>(taps) - 0.5F;
            const glm::vec3 direction = cubeDirection(face, uv + offset / static_cast<float>(side));
            sum += glm::vec3(texelOf(m_panorama->layers, toSky * glm::vec4(direction, 0)));
        }
        const glm::vec3 mean = sum / static_cast<float>(taps * taps);
        return (isEncoded ? srgbToLinear(mean) : mean) * m_exposure;
    });
}

const library::TexturePtr& Environment::reflections() {
    if (!m_reflections) {
        Texture cube{TextureShape::Cube, faces(m_panorama ? 128 : 64), skySettings};
        for (const std::vector<Image>* larger = &cube.layers; larger->front().size.width > 1;) {
            larger =
                &cube.smallerLevels.emplace_back(blurredHalf(*larger, static_cast<int>(cube.smallerLevels.size()) + 1));
        }
        m_reflections = std::make_shared<const Texture>(std::move(cube));
    }
    return m_reflections;
}

const library::TexturePtr& Environment::daylightGradient() {
    static const library::TexturePtr gradient = [] {
        Texture texture{TextureShape::Flat,
                        {paintImage({1, 1024}, [](glm::vec2 uv) { return glm::vec4(daylightAt(uv.y * 2 - 1), 1); })},
                        lookUpSettings};
        texture.settings.srgb = true;
        return std::make_shared<const Texture>(std::move(texture));
    }();
    return gradient;
}

} // namespace penumbra::plan
