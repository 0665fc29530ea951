#include "files/Opener.h"

#include "assets/MaterialFile.h"
#include "files/Saver.h"
#include "hierarchy/SceneMenus.h"
#include "lessons/Lesson.h"
#include "library/BuiltIns.h"
#include "model/SceneEdits.h"
#include "model/StoredPaths.h"
#include "model/Strings.h"
#include "viewport/Viewport.h"

namespace penumbra::app {
namespace {

using assets::FileKind;

assets::LoadedScene readScene(library::Library& library, const std::string& path) {
    switch (assets::kindOf(path)) {
    case FileKind::Scene: return assets::loadScene(path);
    case FileKind::Material: {
        assets::LoadedMaterial loaded = assets::loadMaterial(path);
        return {loaded.material ? std::optional(previewScene(library, *loaded.material)) : std::nullopt,
                std::move(loaded.diagnostics)};
    }
    default: return {previewScene(library, Material{.shader = path})};
    }
}

/// The texture that an image is most likely meant for.
const shaderlab::Property* mainTextureOf(assets::Properties properties) {
    const shaderlab::Property* first = nullptr;
    for (const shaderlab::Property& property : properties) {
        if (property.type == shaderlab::PropertyType::Texture) {
            if (property.name == "_MainTex" || property.attribute("MainTexture")) {
                return &property;
            }
            first = first || property.attribute("HideInInspector") ? first : &property;
        }
    }
    return first;
}

/// The material whose shader the user most likely wants to see in the editor.
std::optional<MaterialId> leadingMaterial(const Scene& scene, const std::string& scenePath, const Document* inFront) {
    for (const library::Example& example : library::examples()) {
        if (example.scene == scenePath) {
            return materialWithShader(scene, example.shader);
        }
    }
    if (const auto material = inFront ? materialWithShader(scene, inFront->path()) : std::nullopt) {
        return material;
    }
    for (const MaterialId id : materialsInUse(scene)) {
        if (assets::kindOf(scene.material(id).shader) == FileKind::Shader) {
            return id;
        }
    }
    return std::nullopt;
}

} // namespace

Opener::Opener(Workspace& workspace, Viewport& viewport, SceneMenus& menus, Saver& saver)
    : m_workspace(workspace), m_viewport(viewport), m_menus(menus), m_saver(saver) {
    connect(&workspace, &Workspace::openRequested, this, [this](const std::string& path) { open({path}); });
    connect(&workspace, &Workspace::saved, this, [](const std::string& path) { recentFiles.promote(path); });
}

void Opener::open(const std::vector<std::string>& paths) {
    std::string staged;
    for (const std::string& path : paths) {
        const FileKind kind = assets::kindOf(path);
        if (kind == FileKind::Shader || kind == FileKind::Include) {
            openDocument(path);
        } else if (lessons::isLesson(path)) {
            emit lessonRequested(path);
        } else if (kind != FileKind::Scene && kind != FileKind::Material) {
            useAsset(path);
        }
        const bool isOpenShader = kind == FileKind::Shader && m_workspace.documents().find(path);
        if (kind == FileKind::Scene ||
            ((kind == FileKind::Material || isOpenShader) && assets::kindOf(staged) != FileKind::Scene)) {
            staged = path;
        }
    }
    if (const auto material = materialWithShader(m_workspace.scene().scene(), staged);
        material && !staged.empty() && !isLoading()) {
        m_workspace.scene().showMaterial(*material);
    } else if (!staged.empty() && m_saver.mayReplaceScene()) {
        stage(staged);
    }
    openDefault();
}

void Opener::openDocument(const std::string& path) {
    if (const Result<Document*> document = m_workspace.documents().open(path)) {
        m_workspace.documents().setCurrent(*document);
        recentFiles.promote(path);
        emit documentOpened();
    } else {
        emit m_workspace.failed(qt(document.error().message));
    }
}

void Opener::openDefault() {
    if (!isLoading() && m_workspace.scene().origin().path.empty()) {
        stage(library::examples().front().scene);
    }
}

void Opener::preview(const std::string& shader) {
    if (m_saver.mayReplaceScene()) {
        stage(shader);
    }
}

void Opener::previewNew(const std::string& shader) {
    const SceneOrigin& origin = m_workspace.scene().origin();
    if (origin.hasFile() || (!origin.isPreview && origin.path.starts_with(newDocumentFolder))) {
        openDocument(shader);
    } else if (m_saver.mayReplaceScene()) {
        openDocument(shader);
        stage(shader);
    } else if (Document* document = m_workspace.documents().find(shader)) {
        m_workspace.documents().close(document);
    }
}

void Opener::newScene() {
    if (m_saver.mayReplaceScene()) {
        load({newDocumentFolder + "Untitled.scene.json"},
             [](RenderTools /*tools*/) { return assets::LoadedScene{emptyScene()}; });
    }
}

void Opener::reloadScene() {
    stage(m_workspace.scene().origin().path);
}

void Opener::stage(const std::string& path) {
    load({path, assets::kindOf(path) != FileKind::Scene},
         [path](RenderTools tools) { return readScene(tools.library, path); });
}

void Opener::load(const SceneOrigin& origin, const std::function<assets::LoadedScene(RenderTools)>& read) {
    const int number = ++m_started;
    emit loadingChanged();
    const auto readAfresh = [read](RenderTools tools) {
        tools.library.refresh();
        return read(tools);
    };
    m_viewport.renderThread().ask(this, readAfresh, [this, number, origin](assets::LoadedScene loaded) {
        if (number == m_started) {
            m_finished = number;
            adopt(std::move(loaded), origin);
            emit loadingChanged();
        }
    });
}

void Opener::adopt(assets::LoadedScene loaded, const SceneOrigin& origin) {
    SceneModel& model = m_workspace.scene();
    Documents& documents = m_workspace.documents();
    if (!loaded.scene) {
        const Diagnostic& cause = loaded.diagnostics.front();
        const QString place = cause.location.line > 0 ? tr(" (line %1)").arg(cause.location.line) : QString();
        emit m_workspace.failed(tr("Cannot open %1%2: %3").arg(fileLabel(origin.path), place, qt(cause.message)));
        if (!assets::isBuiltIn(origin.path)) {
            openDefault();
        }
        return;
    }
    // Tabs of built-in files that were only looked at belong to the scene that is going.
    for (std::size_t index = documents.all().size(); index-- > 0;) {
        Document* document = documents.all()[index].get();
        if (!document->hasFile() && !document->isNew() && !document->isModified() &&
            !materialWithShader(*loaded.scene, document->path())) {
            documents.close(document);
        }
    }
    const bool isReload = model.origin().path == origin.path;
    const NodeId selection = isReload ? model.selection() : NodeId{};
    if (!isReload) {
        m_workspace.clock().setPlaying(true);
    }
    const std::optional<MaterialId> material = leadingMaterial(*loaded.scene, origin.path, documents.current());
    const double time = m_workspace.clock().time();
    const bool keepsTime = isReload && loaded.scene->startTime == model.scene().startTime;
    model.reset(std::move(*loaded.scene), origin, origin.isPreview ? library::previewedMaterial : material);
    if (keepsTime) {
        m_workspace.clock().setTime(time);
    }
    if (isReload) {
        emit sceneReloaded();
    }
    if (model.scene().object(selection) || model.scene().light(selection)) {
        model.select(selection);
    }
    m_workspace.setFileProblems(std::move(loaded.diagnostics));
    recentFiles.promote(origin.path);
}

void Opener::dropOnViewport(const std::vector<std::string>& paths, QPointF point) {
    const FileKind kind = paths.size() == 1 ? assets::kindOf(paths.front()) : FileKind::Other;
    const SceneModel& model = m_workspace.scene();
    // Over a preview or an untouched example, a shader is there to be looked at.
    const bool isOwnScene = model.origin().hasFile() || (!model.origin().isPreview && model.isModified());
    if (kind != FileKind::Image && !(isOwnScene && (kind == FileKind::Shader || kind == FileKind::Material))) {
        open(paths);
        return;
    }
    m_viewport.pick(point, [this, kind, path = paths.front()](const NodeId& object) {
        if (object.empty()) {
            open({path});
        } else if (kind != FileKind::Image) {
            m_menus.wearFile(object, 0, path);
        } else {
            if (!m_workspace.scene().origin().isPreview) {
                m_workspace.scene().select(object);
            }
            useImage(path);
        }
    });
}

void Opener::useAsset(const std::string& path) {
    const FileKind kind = assets::kindOf(path);
    const Object* owner = m_workspace.scene().origin().isPreview ? m_menus.meshOwner() : nullptr;
    if (kind == FileKind::Image) {
        useImage(path);
    } else if (kind != FileKind::Mesh) {
        emit m_workspace.failed(
            tr("Cannot open %1: it is not a shader, an include, a material, a scene, an image or a mesh.")
                .arg(fileLabel(path)));
    } else if (owner) {
        m_menus.setMesh(owner->id, path, true);
    } else {
        m_menus.addMeshFile(path);
    }
}

void Opener::useImage(const std::string& path) {
    SceneModel& model = m_workspace.scene();
    const std::optional<ImageEffect>& effect = model.scene().imageEffect;

    if (effect && effect->material == model.currentMaterialId()) {
        model.edit(tr("Effect Input"), [&](Scene& scene) { scene.imageEffect->picture = path; });
    } else if (const shaderlab::Property* texture = mainTextureOf(m_workspace.currentProperties())) {
        model.editMaterial(qt(texture->label), [&](Material& material) {
            TextureValue value = std::get<TextureValue>(assets::valueOf(material, *texture));
            value.path = path;
            value.settings.reset();
            assets::setValue(material, *texture, value);
        });
    } else {
        emit m_workspace.failed(
            tr("There is no place for %1: the material's shader has no texture property.").arg(fileLabel(path)));
    }
}

} // namespace penumbra::app
