#include "files/Saver.h"

#include "assets/PresetFiles.h"
#include "assets/SceneFile.h"
#include "files/ExampleCopy.h"
#include "files/FileWatcher.h"
#include "files/Questions.h"
#include "model/SceneEdits.h"
#include "model/Strings.h"
#include "presets/PresetCommands.h"
#include "shaderlab/Shader.h"
#include "widgets/FileDialogs.h"

#include <QPointer>

namespace penumbra::app {
namespace {

/// Saving can close documents, so loops that save must not walk the live list.
std::vector<QPointer<Document>> documentsOf(Workspace& workspace) {
    std::vector<QPointer<Document>> documents;
    for (const auto& document : workspace.documents().all()) {
        documents.emplace_back(document.get());
    }
    return documents;
}

/// Unity tells shaders apart by name, so a new one that still has its template's takes its file's.
void nameAfterFile(Document& document, const std::string& path) {
    const std::string given = shaderlab::parseShader(makeSource({}, document.savedText())).name;
    const std::size_t at = document.source()->text().find('"' + given + '"');
    if (at != std::string_view::npos && shaderlab::parseShader(document.source()).name == given) {
        std::string name = "Custom/" + assets::stemOf(path);
        std::erase_if(name, [](unsigned char c) { return c == '"' || c == '\\' || c < ' '; });
        const auto begin = static_cast<std::uint32_t>(at + 1);
        document.apply({{begin, begin + static_cast<std::uint32_t>(given.size()), name}});
    }
}

} // namespace

Saver::Saver(Workspace& workspace, FileWatcher& watcher, QWidget& window)
    : m_workspace(workspace), m_watcher(watcher), m_window(window) {}

bool Saver::succeeded(const Result<>& result, const std::string& path) {
    if (result) {
        emit m_workspace.saved(path);
    } else {
        emit m_workspace.failed(
            tr("%1. The file is as it was and your changes are still here; try saving somewhere else.")
                .arg(qt(result.error().message)));
    }
    return result.has_value();
}

bool Saver::needsSaving(const Document& document) const {
    const SceneModel& model = m_workspace.scene();
    const bool sceneDependsOnIt = !model.origin().isPreview && materialWithShader(model.scene(), document.path());
    return document.isModified() || (document.isNew() && sceneDependsOnIt);
}

void Saver::save() {
    Document* document = m_workspace.documents().current();
    const SceneModel& model = m_workspace.scene();
    const bool savesText = document && (document->isModified() || document->isNew());
    if (savesText && !saveDocument(*document)) {
        return;
    }
    if (model.origin().hasFile() ? model.isModified() : !savesText && model.isModified()) {
        saveScene();
    } else if (!savesText && document && !document->hasFile()) {
        saveDocumentAs(*document);
    }
}

bool Saver::saveAll() {
    for (const QPointer<Document>& document : documentsOf(m_workspace)) {
        if (document && needsSaving(*document) && !saveDocument(*document)) {
            return false;
        }
    }
    return !m_workspace.scene().isModified() || saveScene();
}

bool Saver::saveDocument(Document& document) {
    if (!document.hasFile()) {
        return saveDocumentAs(document);
    }
    m_watcher.check();
    return !document.isModified() || writeDocument(document, std::string(document.path()));
}

bool Saver::saveDocumentAs(Document& document, const QString& title) {
    const bool isCopy = !document.hasFile() && !document.isNew();
    const QString usual = isCopy ? tr("Save a Copy of the Shader") : tr("Save Shader As");
    const auto path = askWhereToSave(&m_window, title.isEmpty() ? usual : title, document.path());
    if (path && document.isNew() && assets::kindOf(document.path()) == assets::FileKind::Shader) {
        nameAfterFile(document, *path);
    }
    return path && writeDocument(document, *path);
}

bool Saver::writeDocument(Document& document, const std::string& path) {
    const std::string from = document.path();
    return succeeded(m_workspace.documents().save(document, path), path) &&
           (!isExampleShader(from) || copyExample(from, path));
}

bool Saver::copyExample(const std::string& shader, const std::string& copy) {
    if (!succeeded(copyRestOfExample(m_workspace, shader, copy), copy)) {
        return false;
    }
    SceneModel& model = m_workspace.scene();
    if (model.origin().isPreview || assets::folderOf(model.origin().path) != assets::folderOf(shader)) {
        return true;
    }
    model.markUnsaved();
    const std::string name = assets::stemOf(copy) + ".scene.json";
    return saveShadersWithoutFiles() &&
           writeScene(assets::unusedPath(assets::absolutePath(name, assets::folderOf(copy))));
}

bool Saver::saveScene() {
    m_watcher.check();
    const SceneModel& model = m_workspace.scene();
    if (model.origin().hasFile()) {
        return saveShadersWithoutFiles() && writeScene(std::string(model.origin().path));
    }
    const bool wasModified = model.isModified();
    return savePreviewedMaterial() && ((wasModified && !model.isModified()) || saveSceneAs());
}

std::optional<MaterialId> Saver::previewedPreset() const {
    const SceneModel& model = m_workspace.scene();
    const std::optional<MaterialId> id = model.origin().isPreview ? previewedMaterialOf(model.scene()) : std::nullopt;
    const std::string file = id ? model.scene().material(*id).file : "";
    return file.empty() || assets::isBuiltIn(file) ? std::nullopt : id;
}

bool Saver::savePreviewedMaterial() {
    const std::optional<MaterialId> id = previewedPreset();
    if (!id) {
        return true;
    }
    if (!saveShadersWithoutFiles()) {
        return false;
    }
    m_workspace.scene().showMaterial(*id);
    return PresetSaver(m_workspace, &m_window).save();
}

bool Saver::saveShadersWithoutFiles() {
    return std::ranges::all_of(documentsOf(m_workspace), [this](const QPointer<Document>& document) {
        const bool wouldBeLost = document && !document->hasFile() && (document->isNew() || document->isModified());
        return !wouldBeLost || !materialWithShader(m_workspace.scene().scene(), document->path()) ||
               saveDocumentAs(*document, tr("First Save the Shader That It Uses"));
    });
}

bool Saver::saveSceneAs() {
    const bool hadFile = m_workspace.scene().origin().hasFile();
    if (!saveShadersWithoutFiles()) {
        return false;
    }
    // An example's scene goes with the copy of its shader.
    if (!hadFile && m_workspace.scene().origin().hasFile()) {
        return true;
    }
    const std::string origin = m_workspace.scene().origin().path;
    const auto path = askWhereToSave(&m_window, tr("Save Scene As"),
                                     assets::folderOf(origin) + '/' + assets::stemOf(origin) + ".scene.json");
    return path && writeScene(*path);
}

bool Saver::writeScene(const std::string& path) {
    SceneModel& model = m_workspace.scene();
    if (!succeeded(assets::saveScene(model.scene(), path), path)) {
        return false;
    }
    model.setOrigin({path});
    model.markSaved();
    return true;
}

QString Saver::sceneLabel() const {
    const SceneOrigin& origin = m_workspace.scene().origin();
    if (origin.isPreview) {
        const std::optional<MaterialId> preset = previewedPreset();
        return tr("the values and preview of %1")
            .arg(fileLabel(preset ? m_workspace.scene().scene().material(*preset).file : origin.path));
    }
    return tr("the scene %1").arg(qt(assets::stemOf(origin.path)));
}

bool Saver::closeDocument(Document& document) {
    if (needsSaving(document)) {
        const UnsavedAnswer answer = askAboutUnsaved(&m_window, {fileLabel(document.path())});
        if (answer == UnsavedAnswer::Cancel || (answer == UnsavedAnswer::Save && !saveDocument(document))) {
            return false;
        }
    }
    m_workspace.documents().close(&document);
    return true;
}

bool Saver::mayReplaceScene() {
    if (!m_workspace.scene().isModified()) {
        return true;
    }
    const UnsavedAnswer answer = askAboutUnsaved(&m_window, {sceneLabel()});
    return answer == UnsavedAnswer::Discard || (answer == UnsavedAnswer::Save && saveScene());
}

bool Saver::mayQuit() {
    QStringList unsaved;
    for (const auto& document : m_workspace.documents().all()) {
        if (document->isModified()) {
            unsaved << fileLabel(document->path());
        }
    }
    if (m_workspace.scene().isModified()) {
        unsaved << sceneLabel();
    }
    const UnsavedAnswer answer = unsaved.isEmpty() ? UnsavedAnswer::Discard : askAboutUnsaved(&m_window, unsaved);
    return answer == UnsavedAnswer::Discard || (answer == UnsavedAnswer::Save && saveAll());
}

} // namespace penumbra::app
