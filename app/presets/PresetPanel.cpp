#include "presets/PresetPanel.h"

#include "assets/PresetFiles.h"
#include "model/Strings.h"
#include "offscreen/ThumbnailView.h"
#include "presets/CompareDialog.h"
#include "presets/PresetCommands.h"
#include "widgets/Actions.h"
#include "widgets/Prompts.h"
#include "widgets/Theme.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace penumbra::app {
namespace {

/// Without what a preset would replace, so that tuning values does not redraw the thumbnails.
Scene stageOf(Scene scene, MaterialId id) {
    Material& material = scene.material(id);
    material = {.shader = material.shader};
    return scene;
}

QString toolTipOf(const Preset& preset) {
    QStringList lines{assets::isBuiltIn(preset.path) ? PresetPanel::tr("Built in") : qt(preset.path)};
    for (const Diagnostic& fault : preset.loaded.diagnostics) {
        lines << capitalized(qt(fault.message));
    }
    return lines.join('\n');
}

} // namespace

PresetPanel::PresetPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_list(workspace), m_view(new ThumbnailView(workspace, {88, 60})),
      m_search(new QLineEdit), m_emptyNote(new QLabel) {
    m_view->setAccessibleName(tr("Presets"));
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    m_emptyNote->setWordWrap(true);
    m_emptyNote->setAlignment(Qt::AlignCenter);
    m_emptyNote->setContentsMargins(12, 0, 16, 0);
    m_emptyNote->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    mute(m_emptyNote);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(5, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(makeToolBar());
    layout->addWidget(m_view, 1);
    layout->addWidget(m_emptyNote, 1);
    setFocusProxy(m_view);

    connect(m_view, &ThumbnailView::chosen, this, &PresetPanel::apply);
    connect(m_view, &QWidget::customContextMenuRequested, this, &PresetPanel::showMenu);
    connect(m_search, &QLineEdit::textChanged, this, &PresetPanel::showPresets);
    connect(&m_list, &PresetList::changed, this, [this](const std::vector<std::string>& rewritten) {
        followScene();
        showPresets();
        for (const std::string& path : rewritten) {
            m_view->invalidate(path);
        }
    });
    // The thumbnails wait for a pause, so that they never compete with the viewport while the user types or drags.
    m_restaging.setSingleShot(true);
    m_restaging.setInterval(700);
    connect(&m_restaging, &QTimer::timeout, this, &PresetPanel::followScene);
    const auto update = [this] {
        m_restaging.start();
        showState();
    };
    SceneModel& scene = workspace.scene();
    connect(&scene, &SceneModel::changed, this, update);
    connect(&scene, &SceneModel::currentMaterialChanged, this, update);
    connect(&scene, &SceneModel::cameraMoved, &m_restaging, qOverload<>(&QTimer::start));
    connect(&workspace, &Workspace::reportChanged, this, update);
    connect(&workspace, &Workspace::filesChanged, this, [this] { m_view->invalidate(); });
    showPresets();
}

QSize PresetPanel::sizeHint() const {
    return {340, 150};
}

QWidget* PresetPanel::makeToolBar() {
    const auto saving = [this](bool (PresetSaver::*save)()) {
        return [this, save] {
            if ((PresetSaver(m_workspace, this).*save)()) {
                m_list.refresh();
            }
        };
    };
    m_save = makeAction(this, {tr("Save Preset"), {}, Icon::Save}, saving(&PresetSaver::save));
    m_saveAs = makeAction(this, {tr("Save Preset As…"), {}, Icon::Add}, saving(&PresetSaver::saveAs));
    m_compare = makeAction(this, {tr("Compare Presets…"), {}, Icon::Compare}, [this] { compareWith({}); });
    addActions({m_save, m_saveAs, m_compare});
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search presets"));
    m_search->setClearButtonEnabled(true);
    m_search->addAction(icon(Icon::Search), QLineEdit::LeadingPosition);

    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(5, 6, 6, 2);
    layout->setSpacing(2);
    layout->addWidget(m_search, 1);
    for (QAction* action : actions()) {
        layout->addWidget(actionButton(action));
    }
    return bar;
}

template <typename T>
bool PresetPanel::succeeded(const Result<T>& result) {
    if (!result) {
        emit m_workspace.failed(capitalized(qt(result.error().message)));
    }
    m_list.refresh();
    return result.has_value();
}

void PresetPanel::apply(const std::string& path) {
    const Preset* known = m_list.find(path);
    const assets::LoadedMaterial loaded =
        known && known->stamp == assets::stampOf(path) ? known->loaded : assets::loadMaterial(path);
    if (!loaded.material) {
        emit m_workspace.failed(qt(assets::fileNameOf(path) + ": " + loaded.diagnostics.front().message));
        return;
    }
    applyPreset(m_workspace, *loaded.material);
    Diagnostics faults = loaded.diagnostics;
    // The material keeps the shader that it has.
    std::erase_if(faults, [](const Diagnostic& fault) { return fault.code == "missing-shader"; });
    if (!faults.empty()) {
        emit m_workspace.notified(capitalized(qt(faults.front().message)));
    }
}

void PresetPanel::rename(const std::string& path, const std::string& name) {
    const Result<std::string> renamed = assets::renamePreset(path, name);
    if (!succeeded(renamed)) {
        return;
    }
    SceneModel& model = m_workspace.scene();
    const bool inUse = std::ranges::count(model.scene().materials, path, &Material::file) > 0;
    model.rewrite([&](Scene& scene) {
        for (Material& material : scene.materials) {
            if (material.file == path) {
                material.file = *renamed;
                material.name = name;
            }
        }
    });
    if (SceneOrigin origin = model.origin(); origin.path == path) {
        origin.path = *renamed;
        model.setOrigin(std::move(origin));
    } else if (inUse && !origin.isPreview) {
        model.markUnsaved();
    }
}

void PresetPanel::duplicate(const std::string& path) {
    if (const Result<std::string> copy = assets::duplicatePreset(path); succeeded(copy)) {
        emit m_workspace.notified(tr("Saved %1").arg(qt(assets::fileNameOf(*copy))));
    }
}

void PresetPanel::remove(const std::string& path) {
    if (!succeeded(assets::trashPreset(path))) {
        return;
    }
    SceneModel& model = m_workspace.scene();
    const bool inUse = std::ranges::count(model.scene().materials, path, &Material::file) > 0;
    model.rewrite([&path](Scene& scene) {
        for (Material& material : scene.materials) {
            material.file = material.file == path ? "" : material.file;
        }
    });
    if (inUse) {
        model.markUnsaved();
    }
    emit m_workspace.notified(tr("Moved %1 to the trash").arg(qt(assets::fileNameOf(path))));
}

void PresetPanel::compareWith(const std::string& path) {
    auto* dialog = new CompareDialog(m_workspace, m_list.presets(), path, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void PresetPanel::showMenu(QPoint position) {
    QListWidgetItem* item = m_view->itemAt(position);
    if (!item) {
        return;
    }
    m_view->setCurrentItem(item);
    const std::string path = m_view->currentPath();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addItem(menu, {tr("Apply"), {}, Icon::Check}, [this, path] { apply(path); });
    addItem(menu, {tr("Compare…"), {}, Icon::Compare}, [this, path] { compareWith(path); });
    menu->addSeparator();
    if (assets::isBuiltIn(path)) {
        addItem(menu, {tr("Save a Copy…"), {}, Icon::Copy}, [this, path] {
            apply(path);
            m_saveAs->trigger();
        });
    } else {
        addItem(menu, {tr("Rename…")}, [this, path] { askToRename(path); });
        addItem(menu, {tr("Duplicate"), {}, Icon::Copy}, [this, path] { duplicate(path); });
        addItem(menu, {tr("Open Its Folder"), {}, Icon::Open},
                [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(qt(assets::folderOf(path)))); });
        addItem(menu, {tr("Move to Trash"), {}, Icon::Trash}, [this, path] { remove(path); });
    }
    menu->popup(m_view->viewport()->mapToGlobal(position));
}

void PresetPanel::askToRename(const std::string& path) {
    if (const QString name = askForName(this, tr("Rename Preset"), qt(assets::stemOf(path))); !name.isEmpty()) {
        rename(path, name.toStdString());
    }
}

void PresetPanel::followScene() {
    const std::optional<MaterialId> id = m_workspace.scene().currentMaterialId();
    const plan::ShaderReport* report = m_workspace.currentShader();
    if (!id || (report && report->stale && m_stage)) {
        return;
    }
    Scene stage = stageOf(m_workspace.scene().scene(), *id);
    const library::ShaderPtr shader = report ? report->latest : nullptr;
    if (!m_stage || *m_stage != stage || m_stageMaterial != id || m_stageShader != shader) {
        m_stage = std::make_shared<const Scene>(std::move(stage));
        m_stageMaterial = id;
        m_stageShader = shader;
        showPresets();
        m_view->invalidate();
    }
}

void PresetPanel::showPresets() {
    std::vector<Thumbnail> thumbnails;
    for (const Preset& preset : m_list.presets()) {
        const QString name = qt(assets::stemOf(preset.path));
        if (!m_stage || !name.contains(m_search->text().trimmed(), Qt::CaseInsensitive)) {
            continue;
        }
        const auto scene = [stage = m_stage, id = *m_stageMaterial, material = preset.loaded.material] {
            std::optional<Scene> staged = material ? std::optional(*stage) : std::nullopt;
            if (staged) {
                staged->material(id) = withPreset(staged->material(id), *material);
            }
            return staged;
        };
        thumbnails.push_back({preset.path, name, toolTipOf(preset), scene});
    }
    m_view->setHidden(thumbnails.empty());
    m_emptyNote->setHidden(!thumbnails.empty());
    m_view->setThumbnails(std::move(thumbnails));
    showState();
}

void PresetPanel::showState() {
    const Material* material = m_workspace.scene().currentMaterial();
    const Preset* preset = material ? m_list.find(material->file) : nullptr;
    const bool unchanged = preset && preset->loaded.material &&
                           matchesPreset(*material, *preset->loaded.material, m_workspace.currentProperties());
    m_view->setMarked(material ? material->file : "", !unchanged);
    m_save->setEnabled(material && !unchanged);
    m_saveAs->setEnabled(material);
    m_compare->setEnabled(material && !m_list.presets().empty());
    if (!material) {
        m_emptyNote->setText(tr("Select an object to see the presets of its shader."));
    } else if (!m_list.presets().empty()) {
        m_emptyNote->setText(tr("No preset matches."));
    } else {
        m_emptyNote->setText(
            m_list.isSearching()
                ? tr("Looking for presets…")
                : tr("This shader has no presets yet. Tune its values and press + to save them as a Unity material."));
    }
}

} // namespace penumbra::app
