#include "plan/LightUniforms.h"

#include "plan/LightChoice.h"
#include "plan/StockTextures.h"
#include "scene/Color.h"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

namespace penumbra::plan {
namespace {

float quadraticFalloffOf(const Light& light) {
    return 25 / (light.range * light.range);
}

glm::mat4 worldToLight(const Light& light) {
    const glm::mat4 toLocal = glm::inverse(Transform{light.position, light.rotation}.matrix());
    if (light.type == LightType::Directional) {
        return Transform{.position = {0.5F, 0.5F, 0}, .scale = glm::vec3(1 / light.cookieSize)}.matrix() * toLocal;
    }
    glm::mat4 scale = Transform{.scale = glm::vec3(1 / light.range)}.matrix();
    if (light.type == LightType::Spot) {
        scale[2][3] = 2 * std::tan(glm::radians(light.spotAngle) / 2) / light.range;
        scale[3][3] = 0;
    }
    return scale * toLocal;
}

/// Shaders read a cookie's alpha, so an opaque image has its brightness put there.
Texture asCookie(Texture texture) {
    const auto eachPixel = [&](const auto& visit) {
        for (Image& image : texture.layers) {
            std::visit(
                [&](auto& channels) {
                    for (std::size_t first = 0; first < channels.size(); first += 4) {
                        visit(std::span(channels).subspan(first, 4));
                    }
                },
                image.pixels);
        }
    };
    bool isOpaque = true;
    eachPixel([&]<typename Channel>(std::span<Channel> pixel) {
        isOpaque &= pixel[3] >= (std::is_integral_v<Channel> ? 255 : 1);
    });
    if (isOpaque) {
        eachPixel([]<typename Channel>(std::span<Channel> pixel) {
            pixel[3] = static_cast<Channel>((pixel[0] + pixel[1] + pixel[2]) / 3);
        });
    }
    return texture;
}

library::TexturePtr cookieOf(Frame& frame, const Light& light) {
    const TextureShape shape = light.type == LightType::Point ? TextureShape::Cube : TextureShape::Flat;
    const TextureWrap wrap = light.type == LightType::Directional ? TextureWrap::Repeat : TextureWrap::Clamp;
    const library::TexturePtr image = frame.materials.texture(
        {.path = light.cookie, .settings = TextureSettings{.wrapU = wrap, .wrapV = wrap, .srgb = false}}, shape);
    if (!image) {
        return light.type == LightType::Spot ? defaultSpotCookie() : defaultTexture("white", shape);
    }
    std::erase_if(frame.memory.cookies, [](const auto& entry) { return entry.first.expired(); });
    library::TexturePtr& cookie = frame.memory.cookies[image];
    if (!cookie) {
        Texture made = asCookie(*image);
        // Outside its cone a spot light is dark, whatever the image has at its edge.
        made.hasClearBorder = light.type == LightType::Spot;
        cookie = std::make_shared<const Texture>(std::move(made));
    }
    return cookie;
}

} // namespace

glm::vec3 colorOf(const Frame& frame, const Light& light) {
    // Only URP takes the intensity as linear.
    return frame.isUniversal() ? frame.working({light.color, 1}) * light.intensity
                               : frame.working({light.color * light.intensity, 1});
}

glm::vec4 placeOf(const Light& light) {
    return light.type == LightType::Directional ? glm::vec4(-forwardOf(light.rotation), 0)
                                                : glm::vec4(light.position, 1);
}

void setLightPlace(Uniforms& uniforms, const Light& light) {
    uniforms.set("_WorldSpaceLightPos0", placeOf(light));
    uniforms.set("_LightPositionRange", glm::vec4(light.position, 1 / light.range));
}

void setPixelLight(Frame& frame, Uniforms& uniforms, const Light* light) {
    if (!light) {
        // Shaders normalise the direction, so it must not be zero.
        uniforms.set("_WorldSpaceLightPos0", glm::vec4(0, 1, 0, 0));
        return;
    }
    setLightPlace(uniforms, *light);
    uniforms.set("_LightColor0", glm::vec4(colorOf(frame, *light), light->intensity));
    uniforms.set("unity_WorldToLight", worldToLight(*light));
    uniforms.setTexture("_LightTextureB0", falloffTexture());
    if (!light->cookie.empty()) {
        uniforms.setTexture("_LightTexture0", cookieOf(frame, *light));
    } else {
        uniforms.setTexture("_LightTexture0", light->type == LightType::Spot ? defaultSpotCookie() : falloffTexture());
    }
}

void setVertexLights(const Frame& frame, Uniforms& uniforms, std::span<const Light* const> lights) {
    glm::mat4 byLight(0);
    std::array<glm::vec4, 4> colors{};
    for (int slot = 0; slot < 4; ++slot) {
        // An unused slot is black, and lies where no vertex does: shaders divide by its distance.
        byLight[slot] = {0, 1e6F, 0, 1};
        if (std::cmp_less(slot, lights.size())) {
            byLight[slot] = {lights[slot]->position, quadraticFalloffOf(*lights[slot])};
            colors.at(slot) = {colorOf(frame, *lights[slot]), 1};
        }
    }
    const glm::mat4 byQuantity = glm::transpose(byLight);
    uniforms.set("unity_4LightPosX0", byQuantity[0]);
    uniforms.set("unity_4LightPosY0", byQuantity[1]);
    uniforms.set("unity_4LightPosZ0", byQuantity[2]);
    uniforms.set("unity_4LightAtten0", byQuantity[3]);
    uniforms.set("unity_LightColor", colors);
}

void setFixedFunctionLights(const Frame& frame, Uniforms& uniforms, std::span<const Light* const> lights) {
    constexpr std::size_t slots = 8;
    const glm::mat4 view = frame.camera.viewMatrix();
    std::vector<glm::vec4> colors(slots, glm::vec4(0));
    std::vector<glm::vec4> places(slots, {0, 0, 1, 0});
    std::vector<glm::vec4> falloffs(slots, {-1, 1, 0, 1});
    std::vector<glm::vec4> spotDirections(slots, {0, 0, 1, 0});
    for (std::size_t slot = 0; slot < std::min(slots, lights.size()); ++slot) {
        const Light& light = *lights[slot];
        colors[slot] = {colorOf(frame, light), 1};
        places[slot] = view * placeOf(light);
        if (light.type != LightType::Directional) {
            falloffs[slot] = {-1, 1, quadraticFalloffOf(light), light.range * light.range};
        }
        if (light.type == LightType::Spot) {
            const float angle = glm::radians(light.spotAngle);
            falloffs[slot].x = std::cos(angle / 2);
            falloffs[slot].y = 1 / (std::cos(angle / 4) - std::cos(angle / 2));
            spotDirections[slot] = view * glm::vec4(-forwardOf(light.rotation), 0);
        }
    }
    uniforms.set("unity_LightColor", colors);
    uniforms.set("unity_LightPosition", places);
    uniforms.set("unity_LightAtten", falloffs);
    uniforms.set("unity_SpotDirection", spotDirections);
}

void setAmbientProbe(Frame& frame, Uniforms& uniforms, std::span<const Light* const> lights, glm::vec3 position) {
    AmbientProbe probe;
    if (const auto& ambient = frame.scene.ambient) {
        probe.addUniform(frame.isLinear() ? *ambient : srgbToLinear(*ambient));
    } else {
        probe = frame.environment().ambient();
        uniforms.set("unity_IndirectSpecColor",
                     glm::vec4(frame.isLinear() ? probe.mean() : linearToSrgb(probe.mean()), 1));
    }
    for (const Light* light : lights) {
        const glm::vec4 place = placeOf(*light);
        const glm::vec3 toLight = glm::vec3(place) - position * place.w;
        const glm::vec3 color = srgbToLinear(light->color * light->intensity) * attenuationAt(*light, position);
        probe.addDirectional(toLight / std::max(glm::length(toLight), 1e-6F), color * (16.0F / 17));
    }
    probe.setUniforms(uniforms);
}

} // namespace penumbra::plan
