#include "presets/PresetList.h"

#include "assets/PresetFiles.h"
#include "model/StoredPaths.h"
#include "model/Strings.h"
#include "presets/PresetCommands.h"

#include <QCollator>
#include <QGuiApplication>

#include <set>

namespace penumbra::app {
namespace {

/// `nearby` are files around which to look.
std::vector<Preset> searchPresets(const std::string& shader, const std::vector<std::string>& nearby,
                                  const std::vector<std::string>& folders) {
    assets::AssetIndex index;
    std::set<std::string> files;
    for (const std::string& file : nearby) {
        if (assets::isFile(file)) {
            std::ranges::move(index.materialsAround(file), std::inserter(files, files.end()));
        }
    }
    for (const std::string& folder : folders) {
        for (const std::string& name : assets::entriesOf(folder)) {
            if (assets::kindOf(name) == assets::FileKind::Material) {
                files.insert(assets::absolutePath(name, folder));
            }
        }
    }
    std::vector<Preset> presets;
    for (const std::string& path : assets::presetsOf(shader, {files.begin(), files.end()})) {
        presets.push_back({path, assets::stampOf(path), assets::loadMaterial(path, index)});
    }
    QCollator collator(QLocale::English);
    collator.setNumericMode(true);
    const auto nameOf = [](const Preset& preset) { return qt(preset.path).section('/', -1).chopped(4); };
    std::ranges::stable_sort(
        presets, [&collator](const QString& a, const QString& b) { return collator(a, b); }, nameOf);
    return presets;
}

} // namespace

PresetList::PresetList(Workspace& workspace) : m_workspace(workspace) {
    m_searcher.setThreadPriority(QThread::LowPriority);
    // One save touches a folder several times.
    m_settling.setSingleShot(true);
    m_settling.setInterval(200);
    connect(&m_settling, &QTimer::timeout, this, &PresetList::refresh);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive) {
            m_settling.start();
        }
    });
    connect(&workspace, &Workspace::reportChanged, this, &PresetList::followMaterial);
    connect(&workspace.scene(), &SceneModel::changed, this, &PresetList::followMaterial);
    connect(&workspace.scene(), &SceneModel::currentMaterialChanged, this, &PresetList::followMaterial);
    connect(&workspace.scene(), &SceneModel::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    followMaterial();
}

PresetList::~PresetList() {
    m_searcher.waitForDone();
}

const Preset* PresetList::find(const std::string& path) const {
    const auto found = std::ranges::find(m_presets, path, &Preset::path);
    return found == m_presets.end() ? nullptr : &*found;
}

void PresetList::followMaterial() {
    const Material* material = m_workspace.scene().currentMaterial();
    const bool otherShader = std::exchange(m_shader, shaderForPresets(m_workspace)) != m_shader;
    const bool otherFile = std::exchange(m_file, material ? material->file : "") != m_file;
    if (otherShader || (otherFile && !m_file.empty() && !find(m_file))) {
        refresh();
    }
    if (otherShader) {
        take({});
    }
}

void PresetList::refresh() {
    m_searchAgain = isSearching();
    if (m_searchAgain || m_shader.empty()) {
        return;
    }
    m_searching = true;
    const std::vector<std::string> nearby{m_shader, m_file, m_workspace.scene().origin().path};
    m_searcher.start([this, shader = m_shader, nearby, folders = recentPresetFolders.read()] {
        QMetaObject::invokeMethod(this, [this, shader, presets = searchPresets(shader, nearby, folders)]() mutable {
            m_searching = false;
            if (m_searchAgain) {
                refresh();
            }
            if (shader == m_shader) {
                take(std::move(presets));
            }
        });
    });
}

void PresetList::take(std::vector<Preset> presets) {
    std::map<std::string, const Preset*> before;
    for (const Preset& preset : m_presets) {
        before.emplace(preset.path, &preset);
    }
    std::vector<std::string> rewritten;
    std::set<std::string> folders;
    for (const Preset& preset : presets) {
        if (const auto old = before.find(preset.path);
            old != before.end() && old->second->loaded.material != preset.loaded.material) {
            rewritten.push_back(preset.path);
        }
        folders.insert(preset.path.substr(0, preset.path.rfind('/')));
    }
    if (assets::isFile(m_shader)) {
        folders.insert(assets::folderOf(m_shader));
    }
    for (const QString& folder : m_watcher.directories()) {
        if (folders.erase(folder.toStdString()) == 0) {
            m_watcher.removePath(folder);
        }
    }
    for (const std::string& folder : folders) {
        if (!assets::isBuiltIn(folder) && assets::isFolder(folder)) {
            m_watcher.addPath(qt(folder));
        }
    }
    m_presets = std::move(presets);
    emit changed(rewritten);
}

} // namespace penumbra::app
