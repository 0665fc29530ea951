#include "support/drawing/Studio.h"

#include "assets/ImageFile.h"
#include "gl/HeadlessContext.h"
#include "library/Preview.h"

#include <fmt/format.h>

namespace penumbra::test {
namespace {

template <typename T>
T orThrow(Result<T> result) {
    if (!result) {
        throw std::runtime_error(result.error().message);
    }
    return std::move(*result);
}

} // namespace

Studio::Studio(gl::OnError onError) {
    // Never destroyed: the driver may be gone by the time that static objects are.
    [[maybe_unused]] static const gl::HeadlessContext* const context = orThrow(gl::HeadlessContext::create()).release();
    m_renderer = orThrow(gl::Renderer::create(m_library, onError));
}

std::string Studio::shader(std::string_view text) {
    return m_folder.write(fmt::format("{}.shader", ++m_files), text);
}

std::string Studio::image(PixelSize size, const std::function<glm::ivec4(Pixel)>& colorAt) {
    Image::Bytes bytes;
    for (int y = size.height - 1; y >= 0; --y) {
        for (int x = 0; x < size.width; ++x) {
            const glm::vec<4, std::uint8_t> color(colorAt({x, y}));
            bytes.insert(bytes.end(), {color.r, color.g, color.b, color.a});
        }
    }
    std::string path = m_folder.path(fmt::format("{}.png", ++m_files));
    EXPECT_TRUE(assets::saveImage({size, std::move(bytes)}, path, assets::Alpha::Kept));
    return path;
}

void Studio::drawDespiteErrors(const Scene& scene, const plan::View& view) {
    m_report = m_renderer->draw(scene, view);
    m_worldToClip = scene.camera.projectionMatrix(view.size.aspect()) * scene.camera.viewMatrix();
    m_size = view.size;
}

void Studio::draw(const Scene& scene, const plan::View& view) {
    drawDespiteErrors(scene, view);
    for (const Diagnostic& diagnostic : m_report.diagnostics) {
        EXPECT_NE(diagnostic.severity, Severity::Error) << formatDiagnostic(diagnostic);
    }
}

Pixel Studio::pixelOf(glm::vec3 point) const {
    const glm::vec4 clip = m_worldToClip * glm::vec4(point, 1);
    const glm::ivec2 pixel((glm::vec2(clip.x, -clip.y) / clip.w + 1.0F) / 2.0F *
                           glm::vec2(m_size.width, m_size.height));
    EXPECT_TRUE(pixel.x >= 0 && pixel.y >= 0 && pixel.x < m_size.width && pixel.y < m_size.height)
        << "the point is out of view";
    return {pixel.x, pixel.y};
}

glm::vec4 Studio::colorAt(glm::vec3 point) {
    return m_renderer->probe(pixelOf(point));
}

glm::vec4 Studio::flatColor(const Material& material, double time) {
    draw(library::previewScene(m_library, material, library::PreviewKind::Flat), {.size = {4, 4}, .time = time});
    return m_renderer->probe({1, 2});
}

Scene overheadScene() {
    return {.ambient = glm::vec3(0),
            .camera = {.position = {0, 10, 0},
                       .rotation = {90, 0, 0},
                       .orthographicSize = 5,
                       .showsSky = false,
                       .background = glm::vec4(1)}};
}

Light slantedSun(ShadowType shadows) {
    return {.rotation = {45, 90, 0}, .color = glm::vec3(1), .shadows = shadows, .normalBias = 0};
}

Object& place(Scene& scene, std::string mesh, Material material, Transform transform) {
    scene.add(Object{.mesh = std::move(mesh), .transform = transform, .materials = {scene.add(std::move(material))}});
    return scene.objects.back();
}

testing::AssertionResult isNear(glm::vec4 actual, glm::vec4 expected, float tolerance) {
    for (int channel = 0; channel < 4; ++channel) {
        if (!(std::abs(actual[channel] - expected[channel]) <= tolerance)) {
            return testing::AssertionFailure()
                   << fmt::format("got ({}, {}, {}, {}), expected ({}, {}, {}, {})", actual.r, actual.g, actual.b,
                                  actual.a, expected.r, expected.g, expected.b, expected.a);
        }
    }
    return testing::AssertionSuccess();
}

testing::AssertionResult isNear(glm::vec4 actual, glm::vec3 expected, float tolerance) {
    return isNear({glm::vec3(actual), 1}, {expected, 1}, tolerance);
}

} // namespace penumbra::test
