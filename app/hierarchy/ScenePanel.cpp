#include "hierarchy/ScenePanel.h"

#include "hierarchy/SceneMenus.h"
#include "model/SceneEdits.h"
#include "model/Strings.h"
#include "widgets/Actions.h"

#include <QMenu>
#include <QRegularExpressionValidator>

namespace penumbra::app {

void ScenePanel::build() {
    const auto whole = fieldFoundBy([](auto& scene) { return &scene; });
    buildCamera(whole[&Scene::camera]);
    buildEnvironment(whole);
    buildQuality(whole);
    buildEffects(whole);
    beginSection(tr("Time"));
    number(tr("Start Time"), whole[&Scene::startTime], {.minimum = 0});
}

void ScenePanel::buildCamera(const Field<Camera>& camera) {
    beginSection(tr("Camera"));
    vector(tr("Position"), camera[&Camera::position]);
    vector(tr("Rotation"), camera[&Camera::rotation], 0.5);
    choice(tr("Clear Flags"), camera[&Camera::showsSky], {{tr("Skybox"), true}, {tr("Solid Color"), false}});
    color(tr("Background"), camera.when([](const Camera& c) { return !c.showsSky; })[&Camera::background]);
    presence(tr("Projection"), camera[&Camera::orthographicSize], {tr("Perspective"), tr("Orthographic")}, [this] {
        const Camera& current = scene().camera;
        const glm::vec3 at = current.position;
        return current.halfHeightAt(std::max(std::hypot(at.x, at.y, at.z), 1.0F));
    });
    slider(tr("Field of View"), camera.when([](const Camera& c) { return !c.orthographicSize; })[&Camera::fieldOfView],
           {1, 179});
    number(tr("Size"), contentOf(camera[&Camera::orthographicSize]), {.minimum = 0.001});
    number(tr("Near Plane"), camera[&Camera::nearPlane], {.minimum = 0.01});
    number(tr("Far Plane"), camera[&Camera::farPlane], {.minimum = 0.02});

    choice(tr("Target"), camera[&Camera::hdr], {{tr("HDR (float, unclamped)"), true}, {tr("8-bit (clamped)"), false}});
    choice(tr("MSAA"), camera[&Camera::msaa], {{tr("Off"), 1}, {tr("2x"), 2}, {tr("4x"), 4}, {tr("8x"), 8}});
}

void ScenePanel::shaderSlot(const QString& label, const std::function<std::optional<MaterialId>(const Scene&)>& get,
                            const std::function<void(Scene&, std::optional<MaterialId>)>& set) {
    const auto name = [get](const Scene& scene) {
        return get(scene) ? qt(materialLabel(scene.material(*get(scene)))) : tr("None");
    };
    menu(label, {}, name, [=, this](QMenu* choices) {
        addChoice(choices, tr("None"), !get(scene()),
                  [=, this] { edit(label, [&](Scene& s) { set(s, std::nullopt); }); });
        m_menus.fillShaderMenu(choices, {}, [=, this](const std::string& shader) {
            edit(label, [&](Scene& s) { set(s, s.add(Material{.shader = shader})); });
            workspace().scene().select({});
            workspace().scene().setCurrentMaterial(get(scene()));
        });
    });
}

void ScenePanel::buildEnvironment(const Field<Scene>& whole) {
    const auto sky = whole[&Scene::sky];
    beginSection(tr("Environment"));
    image(tr("Sky"), sky[&Sky::panorama], tr("Daylight"));
    slider(tr("Sky Exposure"), sky[&Sky::exposure], {0, 8, 2});
    slider(tr("Sky Rotation"), sky[&Sky::rotation], {0, 360});
    shaderSlot(
        tr("Skybox Shader"), [](const Scene& s) { return s.sky.material; },
        [](Scene& s, std::optional<MaterialId> id) { s.sky.material = id; });
    presence(tr("Ambient Source"), whole[&Scene::ambient], {tr("Sky"), tr("Color")},
             [] { return glm::vec3(0.21F, 0.23F, 0.26F); });
    color(tr("Ambient Color"), contentOf(whole[&Scene::ambient]), true);

    const auto fog = whole[&Scene::fog];
    const auto linear = fog.when([](const Fog& f) { return f.mode == FogMode::Linear; });
    const auto on = fog.when([](const Fog& f) { return f.mode != FogMode::Off; });
    choice(tr("Fog"), fog[&Fog::mode],
           {{tr("Off"), FogMode::Off},
            {tr("Linear"), FogMode::Linear},
            {tr("Exponential"), FogMode::Exponential},
            {tr("Exponential Squared"), FogMode::ExponentialSquared}});
    color(tr("Fog Color"), on[&Fog::color]);
    slider(tr("Fog Density"), on.when([](const Fog& f) { return f.mode != FogMode::Linear; })[&Fog::density],
           {0, 1, 3});
    number(tr("Fog Start"), linear[&Fog::start]);
    number(tr("Fog End"), linear[&Fog::end]);
}

void ScenePanel::buildQuality(const Field<Scene>& whole) {
    const auto quality = whole[&Scene::quality];
    beginSection(tr("Quality"));
    choice(tr("Render Pipeline"), whole[&Scene::pipeline],
           {{tr("Built-in"), RenderPipeline::BuiltIn}, {tr("Universal (URP)"), RenderPipeline::Universal}});
    choice(tr("Color Space"), whole[&Scene::colorSpace],
           {{tr("Gamma"), ColorSpace::Gamma}, {tr("Linear"), ColorSpace::Linear}});
    number(tr("Pixel Light Count"), quality[&Quality::pixelLightCount], {0, 64, 0.1});
    choice(tr("Shadow Route"), quality[&Quality::screenSpaceShadows],
           {{tr("Screen Space (desktop)"), true}, {tr("Shadow Map (mobile)"), false}});
    number(tr("Shadow Distance"), quality[&Quality::shadowDistance], {.minimum = 0.01});
    choice(tr("Cascades"), quality[&Quality::shadowCascades],
           {{tr("No Cascades"), 1}, {tr("Two Cascades"), 2}, {tr("Four Cascades"), 4}});
    Choices<int> sizes;
    for (int size = 128; size <= 8192; size *= 2) {
        sizes.emplace_back(QString("%1 × %1").arg(size), size);
    }
    choice(tr("Shadow Map"), quality[&Quality::shadowResolution], sizes);
}

void ScenePanel::buildEffects(const Field<Scene>& whole) {
    const auto post = whole[&Scene::post];
    beginSection(tr("Post-processing"));
    slider(tr("Exposure"), post[&PostProcessing::exposure], {-8, 8});
    choice(tr("Tone Mapping"), post[&PostProcessing::toneMapping],
           {{tr("None"), ToneMapping::None}, {tr("Reinhard"), ToneMapping::Reinhard}, {tr("ACES"), ToneMapping::Aces}});
    slider(tr("Bloom"), post[&PostProcessing::bloom], {0, 4, 2});
    number(tr("Bloom Threshold"),
           post.when([](const PostProcessing& p) { return p.bloom > 0; })[&PostProcessing::bloomThreshold],
           {.minimum = 0});

    const auto effect = contentOf(whole[&Scene::imageEffect]);
    shaderSlot(
        tr("Image Effect"),
        [](const Scene& s) { return s.imageEffect ? std::optional(s.imageEffect->material) : std::nullopt; },
        [](Scene& s, std::optional<MaterialId> id) {
            s.imageEffect = id ? std::optional(ImageEffect{*id}) : std::nullopt;
        });
    image(tr("Effect Input"), effect[&ImageEffect::picture], tr("The Scene"));

    const auto passes = effect[&ImageEffect::passes];
    auto* list = new QLineEdit;
    list->setPlaceholderText(tr("All; or in turn: 0, 1, 1"));
    list->setValidator(new QRegularExpressionValidator(QRegularExpression("(\\d{1,3}[, ]+)*\\d{0,3}"), list));
    row(tr("Effect Passes"), list, has(passes));
    onRefresh([list, passes](const Scene& scene) {
        QStringList numbers;
        for (const int pass : passes.read(scene) ? *passes.read(scene) : std::vector<int>{}) {
            numbers << QString::number(pass);
        }
        if (!list->isModified()) {
            list->setText(numbers.join(", "));
        }
    });
    connect(list, &QLineEdit::editingFinished, this, [list, set = setter(tr("Effect Passes"), passes)] {
        std::vector<int> typed;
        for (const QString& number : list->text().replace(',', ' ').split(' ', Qt::SkipEmptyParts)) {
            typed.push_back(number.toInt());
        }
        list->setModified(false);
        set(typed, {});
    });
}

} // namespace penumbra::app
