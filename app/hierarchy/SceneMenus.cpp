#include "hierarchy/SceneMenus.h"

#include "assets/MaterialFile.h"
#include "library/BuiltIns.h"
#include "library/ObjectBounds.h"
#include "model/SceneEdits.h"
#include "model/Strings.h"
#include "scene/Primitives.h"
#include "viewport/Viewport.h"
#include "widgets/Actions.h"
#include "widgets/FileDialogs.h"

#include <QMenu>
#include <QRegularExpression>

#include <numeric>

namespace penumbra::app {
namespace {

const std::string templateFolder = ":/shaders/templates";

/// "ImageEffect" and "image-effect" both give "Image Effect".
QString titleOfTemplate(const std::string& fileName) {
    static const QRegularExpression betweenWords("[-_ ]+|(?<=[a-z])(?=[A-Z])");
    QStringList words = qt(assets::stemOf(fileName)).split(betweenWords);
    std::ranges::transform(words, words.begin(), capitalized);
    return words.join(' ');
}

/// The submenu for the folders in a shader's name, made if need be.
QMenu* submenuFor(QMenu* menu, const QString& shaderName) {
    for (const QString& folder : shaderName.section('/', 0, -2).split('/', Qt::SkipEmptyParts)) {
        auto* inner = menu->findChild<QMenu*>(folder, Qt::FindDirectChildrenOnly);
        menu = inner ? inner : menu->addMenu(folder);
        menu->setObjectName(folder);
    }
    return menu;
}

} // namespace

SceneMenus::SceneMenus(Workspace& workspace, Viewport& viewport)
    : m_workspace(workspace), m_model(workspace.scene()), m_viewport(viewport) {
    const auto onSelection = [this](const QString& label, void (*change)(Scene&, const NodeId&)) {
        return [=, this] { m_model.edit(label, [&](Scene& scene) { change(scene, m_model.selection()); }); };
    };
    m_selectionActions = {
        makeAction(
            this, {tr("Duplicate"), tr("Ctrl+D"), Icon::Copy},
            [this] { add(tr("Duplicate"), [&](Scene& scene) { return duplicateNode(scene, m_model.selection()); }); }),
        makeAction(this, {tr("Hide or Show"), tr("H"), Icon::Eye}, onSelection(tr("Hide or Show"), toggleEnabled)),
        makeAction(this, {tr("Delete"), QKeySequence::Delete, Icon::Trash}, onSelection(tr("Delete"), removeNode))};
    const auto followSelection = [this] {
        for (QAction* action : m_selectionActions) {
            action->setEnabled(!m_model.selection().empty());
        }
    };
    connect(&m_model, &SceneModel::selectionChanged, this, followSelection);
    followSelection();
}

void SceneMenus::add(const QString& name, const std::function<NodeId(Scene&)>& make) {
    NodeId added;
    m_model.edit(name, [&](Scene& scene) { added = make(scene); });
    if (m_model.scene().object(added) || m_model.scene().light(added)) {
        m_model.select(added);
    }
}

void SceneMenus::fillAddMenu(QMenu* menu) {
    const auto offer = [&](const QString& name, Icon look,
                           const std::function<NodeId(Scene&, const std::string&)>& make) {
        addItem(menu, {name, {}, look}, [=, this] {
            add(tr("Add %1").arg(name), [&](Scene& scene) { return make(scene, name.toStdString()); });
        });
    };
    for (const auto& primitive : primitiveNames) {
        const std::string mesh(primitive.name);
        offer(meshLabel(mesh), Icon::Object,
              [mesh](Scene& scene, const auto& name) { return addObject(scene, name, mesh); });
    }
    addItem(menu, {tr("Mesh File…"), {}, Icon::Open}, [this] {
        if (const auto path = askFileToOpen(&m_viewport, tr("Add a Mesh"), assets::FileKind::Mesh)) {
            addMeshFile(*path);
        }
    });
    offer(tr("Backdrop"), Icon::Image, addBackdrop);
    offer(tr("Empty"), Icon::Group, [](Scene& scene, const auto& name) { return addObject(scene, name, {}); });
    menu->addSeparator();
    for (const auto& [label, type] : {std::pair(tr("Directional Light"), LightType::Directional),
                                      {tr("Point Light"), LightType::Point},
                                      {tr("Spot Light"), LightType::Spot}}) {
        offer(label, iconOf(type),
              [type = type](Scene& scene, const auto& name) { return addLight(scene, name, type); });
    }
}

void SceneMenus::addMeshFile(const std::string& path) {
    add(tr("Add Mesh"), [&](Scene& scene) { return addObject(scene, assets::stemOf(path), path); });
    m_viewport.frameSelection();
}

const Object* SceneMenus::meshOwner() const {
    const Scene& scene = m_model.scene();
    if (const Object* selected = scene.object(m_model.selection()); selected && !selected->mesh.empty()) {
        return selected;
    }
    const auto wearer = std::ranges::find_if(scene.objects, [&](const Object& object) {
        return !object.mesh.empty() && std::ranges::count(object.materials, m_model.currentMaterialId()) > 0;
    });
    return wearer == scene.objects.end() ? nullptr : &*wearer;
}

QString SceneMenus::meshLabel(const std::string& mesh) {
    if (mesh.empty()) {
        return tr("None");
    }
    return valueNamed(primitiveNames, mesh) ? capitalized(qt(mesh)) : fileLabel(mesh);
}

void SceneMenus::fillMeshMenu(QMenu* menu, const NodeId& object, bool fit) {
    const std::string current = m_model.scene().object(object)->mesh;
    for (const auto& primitive : primitiveNames) {
        const std::string mesh(primitive.name);
        addChoice(menu, meshLabel(mesh), mesh == current, [=, this] { setMesh(object, mesh, fit); });
    }
    menu->addSeparator();
    addItem(menu, {tr("Mesh File…")}, [=, this] {
        if (const auto path = askFileToOpen(&m_viewport, tr("Choose a Mesh"), assets::FileKind::Mesh)) {
            setMesh(object, *path, fit);
        }
    });
}

void SceneMenus::setMesh(const NodeId& object, const std::string& mesh, bool fit) {
    const auto reshape = [before = *m_model.scene().object(object), mesh, fit](RenderTools tools) {
        Object after = before;
        if (fit) {
            library::replaceMesh(tools.library, after, mesh);
        }
        after.mesh = mesh;
        return tools.library.mesh(mesh, 1).map([&](const auto& /*loaded*/) { return after; });
    };
    m_viewport.renderThread().ask(this, reshape, [this](const Result<Object>& after) {
        if (!after) {
            emit m_workspace.failed(qt(after.error().message));
            return;
        }
        m_model.edit(tr("Mesh"), [&](Scene& scene) {
            if (Object* changed = scene.object(after->id)) {
                changed->mesh = after->mesh;
                changed->transform = after->transform;
                changed->backdropDistance = after->backdropDistance;
            }
        });
    });
}

void SceneMenus::fillTemplateMenu(QMenu* menu, const std::function<void(std::string)>& created) {
    for (const std::string& name : assets::entriesOf(templateFolder)) {
        const QString title = titleOfTemplate(name);
        addItem(menu, {title}, [=, this] {
            const std::string fileName = "New" + QString(title).remove(' ').toStdString() + ".shader";
            const std::string text = assets::readFile(assets::absolutePath(name, templateFolder)).value_or("");
            created(m_workspace.documents().create(fileName, text)->path());
        });
    }
}

void SceneMenus::fillShaderMenu(QMenu* menu, const std::string& current,
                                const std::function<void(std::string)>& chosen) {
    for (const auto& document : m_workspace.documents().all()) {
        if (const std::string path = document->path();
            !document->isReadOnly() && assets::kindOf(path) == assets::FileKind::Shader) {
            addChoice(menu, plainLabel(fileLabel(path)), path == current, [=] { chosen(path); });
        }
    }
    menu->addSeparator();
    fillTemplateMenu(menu->addMenu(tr("New Shader")), chosen);
    addItem(menu, {tr("Shader File…")}, [=, this] {
        if (const auto path = askFileToOpen(&m_viewport, tr("Choose a Shader"), assets::FileKind::Shader)) {
            chosen(*path);
        }
    });
    menu->addSeparator();
    for (const std::string& name : library::builtInShaderNames()) {
        addChoice(submenuFor(menu, qt(name)), qt(shaderLabel(name)), name == current, [=] { chosen(name); });
    }
}

QString SceneMenus::describeMaterial(MaterialId material) const {
    const Scene& scene = m_model.scene();
    const QString label = qt(materialLabel(scene.material(material)));
    const auto wearer = std::ranges::find_if(
        scene.objects, [&](const Object& object) { return std::ranges::count(object.materials, material) > 0; });
    const bool needsOwner =
        scene.material(material).name.empty() && wearer != scene.objects.end() && qt(wearer->name) != label;
    return needsOwner ? tr("%1 (%2)").arg(label, qt(wearer->name)) : label;
}

void SceneMenus::fillMaterialMenu(QMenu* menu, const NodeId& object, std::size_t slot) {
    const std::vector<MaterialId> worn = m_model.scene().object(object)->materials;
    const auto editSlots = [=, this](const std::function<void(std::vector<MaterialId>&)>& change) {
        m_model.edit(tr("Material"), [&](Scene& scene) { change(scene.object(object)->materials); });
    };
    const auto wear = [=, this](const Material& material) {
        m_model.edit(tr("Material"), [&](Scene& scene) { wearMaterial(scene, object, slot, material); });
        m_model.setCurrentMaterial(m_model.scene().object(object)->materials.at(slot));
    };
    const bool isFilled = slot < worn.size();
    for (const MaterialId id : materialsInUse(m_model.scene())) {
        addChoice(menu, plainLabel(describeMaterial(id)), isFilled && worn[slot] == id, [=, this] {
            editSlots([&](auto& materials) { (isFilled ? materials[slot] : materials.emplace_back()) = id; });
            m_model.setCurrentMaterial(id);
        });
    }
    menu->addSeparator();
    fillShaderMenu(menu->addMenu(tr("New Material")), {},
                   [wear](const std::string& shader) { wear({.shader = shader}); });
    addItem(menu, {tr("Material File…")}, [=, this] {
        if (const auto path = askFileToOpen(&m_viewport, tr("Choose a Material"), assets::FileKind::Material)) {
            wearFile(object, slot, *path);
        }
    });
    if (isFilled) {
        addItem(menu, {tr("Make a Copy for This Object")}, [=, this] {
            Material copy = m_model.scene().material(worn[slot]);
            copy.file.clear();
            wear(copy);
        });
        menu->addSeparator();
        addItem(menu, {tr("Add a Slot")},
                [=] { editSlots([&](auto& materials) { materials.push_back(worn.back()); }); });
    }
    if (worn.size() > 1) {
        addItem(menu, {tr("Remove This Slot")}, [=] {
            editSlots([&](auto& materials) { materials.erase(materials.begin() + static_cast<std::ptrdiff_t>(slot)); });
        });
    }
}

void SceneMenus::wearFile(const NodeId& object, std::size_t slot, const std::string& path) {
    const auto load = [path](RenderTools /*tools*/) {
        const bool isShader = assets::kindOf(path) == assets::FileKind::Shader;
        return isShader ? assets::LoadedMaterial{Material{.shader = path}} : assets::loadMaterial(path);
    };
    m_viewport.renderThread().ask(this, load, [=, this](const assets::LoadedMaterial& loaded) {
        if (!loaded.diagnostics.empty()) {
            emit m_workspace.failed(qt(loaded.diagnostics.front().message));
        }
        if (loaded.material && m_model.scene().object(object)) {
            m_model.edit(tr("Material"), [&](Scene& scene) { wearMaterial(scene, object, slot, *loaded.material); });
            m_model.select(object);
        }
    });
}

QString SceneMenus::previewLabel(std::optional<library::PreviewKind> kind) {
    const std::array labels{tr("Studio"), tr("Flat"), tr("Card"), tr("Ground"), tr("Skybox"), tr("Image Effect")};
    static_assert(labels.size() == library::previewNames.size());
    return kind ? labels.at(static_cast<std::size_t>(*kind)) : tr("Automatic");
}

void SceneMenus::fillPreviewMenu(QMenu* menu) {
    const auto offer = [&](std::optional<library::PreviewKind> kind) {
        addChoice(menu, previewLabel(kind), kind == m_model.origin().previewKind, [this, kind] { restage(kind); });
    };
    offer(std::nullopt);
    menu->addSeparator();
    for (const auto& preview : library::previewNames) {
        offer(preview.value);
    }
}

void SceneMenus::restage(std::optional<library::PreviewKind> kind) {
    const std::optional<MaterialId> shown = previewedMaterialOf(m_model.scene());
    const Material* material = shown ? &m_model.scene().material(*shown) : m_model.currentMaterial();
    if (!material) {
        return;
    }
    const auto stage = [material = *material, kind](RenderTools tools) {
        return previewScene(tools.library, material, kind);
    };
    m_viewport.renderThread().ask(this, stage, [this, kind, origin = m_model.origin()](Scene staged) {
        if (m_model.origin().path != origin.path) {
            return;
        }
        const bool wasModified = m_model.isModified();
        staged.pipeline = m_model.scene().pipeline;
        staged.colorSpace = m_model.scene().colorSpace;
        staged.globals = m_model.scene().globals;
        m_model.select({});
        m_model.edit(tr("Preview"), [&](Scene& scene) { scene = staged; });
        m_model.setCurrentMaterial(library::previewedMaterial);
        m_model.setOrigin({origin.path, true, kind});
        // Another stage is a way of looking, and alone is not worth asking about on closing.
        if (!wasModified) {
            m_model.markSaved();
        } else {
            emit m_workspace.notified(tr("The stage has replaced the objects and lights. Undo brings them back."));
        }
        m_viewport.adoptScene();
    });
}

void SceneMenus::fillEffectMenu(QMenu* menu) {
    const ImageEffect effect = *m_model.scene().imageEffect;
    const auto set = [this](const ImageEffect& changed) {
        m_model.edit(tr("Image Effect"), [&](Scene& scene) { scene.imageEffect = changed; });
    };
    addChoice(menu, tr("On the Scene"), effect.picture.empty(), [=] { set({effect.material, effect.passes, {}}); });
    addChoice(menu, tr("On a Picture…"), !effect.picture.empty(), [=, this] {
        if (const auto path =
                askFileToOpen(&m_viewport, tr("Choose a Picture"), assets::FileKind::Image, effect.picture)) {
            set({effect.material, effect.passes, *path});
        }
    });
    menu->addSeparator();
    const auto& shaders = m_workspace.report().shaders;
    const auto report = shaders.find(m_model.scene().material(effect.material).shader);
    const library::ShaderPtr shader = report == shaders.end() ? nullptr : report->second.shown;
    std::vector<int> all(shader && !shader->subShaders.empty() ? shader->subShaders.front().passes.size() : 0);
    std::iota(all.begin(), all.end(), 0);
    const auto offer = [&](const QString& label, const std::vector<int>& passes) {
        addChoice(menu, label, passes == effect.passes, [=] { set({effect.material, passes, effect.picture}); });
    };
    offer(tr("All Passes, as Blit Runs Them"), {});
    if (all.size() > 1) {
        offer(tr("Each Pass on the One Before"), all);
        for (const int pass : all) {
            offer(tr("Pass %1 Only").arg(pass), {pass});
        }
    }
}

} // namespace penumbra::app
