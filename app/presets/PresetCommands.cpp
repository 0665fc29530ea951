#include "presets/PresetCommands.h"

#include "assets/Files.h"
#include "assets/MaterialFile.h"
#include "assets/PresetFiles.h"
#include "assets/ShaderNames.h"
#include "model/StoredPaths.h"
#include "model/Strings.h"
#include "widgets/FileDialogs.h"
#include "widgets/Prompts.h"

#include <QPushButton>

namespace penumbra::app {
namespace {

bool isOwnFile(const std::string& path) {
    return assets::isFile(path) && !assets::isBuiltIn(path);
}

} // namespace

std::string shaderForPresets(Workspace& workspace) {
    const Material* material = workspace.scene().currentMaterial();
    const plan::ShaderReport* report = workspace.currentShader();
    if (!report || !report->latest) {
        return material ? material->shader : "";
    }
    const std::string& path = report->latest->source->path();
    return path.starts_with(assets::builtInShaderFolder) ? report->latest->name : path;
}

Material withPreset(Material material, const Material& preset) {
    Material result = preset;
    result.shader = std::move(material.shader);
    result.animations = std::move(material.animations);
    return result;
}

bool matchesPreset(const Material& material, const Material& preset, assets::Properties properties) {
    return material.queue == preset.queue &&
           assets::enabledKeywords(material, properties) == assets::enabledKeywords(preset, properties) &&
           std::ranges::all_of(properties, [&](const shaderlab::Property& property) {
               return assets::valueOf(material, property) == assets::valueOf(preset, property);
           });
}

void applyPreset(Workspace& workspace, const Material& preset) {
    SceneModel& scene = workspace.scene();
    const bool isUntouchedExample = assets::isBuiltIn(scene.origin().path) && !scene.isModified();
    scene.editMaterial(PresetSaver::tr("Apply %1").arg(qt(preset.name)),
                       [&preset](Material& material) { material = withPreset(material, preset); });
    // Trying a preset on leaves nothing that closing would lose.
    if (const Material* material = scene.currentMaterial(); material && material->animations.empty()) {
        scene.markMaterialSaved(*scene.currentMaterialId());
    }
    if (isUntouchedExample) {
        scene.markSaved();
    }
}

bool PresetSaver::save() {
    const Material* material = m_workspace.scene().currentMaterial();
    return material && isOwnFile(material->file) ? saveTo(std::string(material->file)) : saveAs();
}

bool PresetSaver::saveAs() {
    if (!canSave()) {
        return false;
    }
    const Material& material = *m_workspace.scene().currentMaterial();
    const std::string shader = shaderForPresets(m_workspace);
    const std::vector<std::string> recent = recentPresetFolders.read();
    std::string folder = recent.empty() ? ":/" : recent.front();
    for (const std::string& file : {m_workspace.scene().origin().path, shader, material.file}) {
        folder = isOwnFile(file) ? assets::folderOf(file) : folder;
    }
    const std::string name = assets::checkPresetName(material.name) ? material.name : assets::stemOf(shader);
    std::optional<std::string> path =
        askWhereToSave(m_parent, tr("Save Preset As"), assets::unusedPath(assets::absolutePath(name + ".mat", folder)));
    if (path && assets::kindOf(*path) != assets::FileKind::Material) {
        path = assets::unusedPath(*path + ".mat");
    }
    return path && saveTo(*path);
}

bool PresetSaver::saveTo(const std::string& path) {
    if (!canSave()) {
        return false;
    }
    SceneModel& scene = m_workspace.scene();
    const MaterialId id = *scene.currentMaterialId();
    const Material before = *scene.currentMaterial();
    Result<Material> saved = before;
    saved->shader = shaderForPresets(m_workspace);

    std::vector<std::string> away = assets::texturesAwayFrom(*saved, path);
    if (before.file == path) {
        // The user has answered for those that the file names already.
        const std::string text = assets::readFile(path).value_or("");
        std::erase_if(away, [&text](const std::string& texture) {
            const std::optional<assets::Guid> guid = assets::guidOf(texture);
            return guid && text.find(guid->text) != std::string::npos;
        });
    }
    const std::optional<bool> copies = away.empty() ? false : askToCopy(away);
    if (!copies) {
        return false;
    }
    if (*copies) {
        saved = assets::withTexturesCopiedTo(*saved, away, path);
    }
    const Result<> written = saved.and_then([&](const Material& material) {
        return assets::saveMaterial(material, m_workspace.currentProperties(), path);
    });
    if (!written) {
        emit m_workspace.failed(capitalized(qt(written.error().message)));
        return false;
    }
    recentPresetFolders.promote(assets::folderOf(path));
    saved->shader = before.shader;
    saved->file = path;
    saved->name = before.file == path ? before.name : assets::stemOf(path);
    scene.edit(tr("Save Preset"), [&](Scene& edited) { edited.material(id) = *saved; });
    if (saved->animations.empty()) {
        scene.markMaterialSaved(id);
    }
    emit m_workspace.notified(tr("Saved %1").arg(qt(assets::fileNameOf(path))));
    return true;
}

bool PresetSaver::canSave() {
    const std::string shader = shaderForPresets(m_workspace);
    if (assets::kindOf(shader) == assets::FileKind::Shader && !assets::isFile(shader)) {
        emit m_workspace.failed(tr("Save the shader first: a preset refers to its file."));
        return false;
    }
    return !shader.empty();
}

std::optional<bool> PresetSaver::askToCopy(const std::vector<std::string>& textures) {
    QStringList names;
    for (const std::string& texture : textures) {
        names << qt(assets::fileNameOf(texture));
    }
    Question question(m_parent,
                      tr("These textures are outside the preset's folder:\n\n%1\n\nWith copies beside it, the folder "
                         "still works when it is moved, zipped or put into Unity.")
                          .arg(names.join('\n')),
                      QMessageBox::Cancel);
    QPushButton* copy = question.addButton(tr("Copy Them In"), QMessageBox::YesRole);
    const QPushButton* leave = question.addButton(tr("Leave Them"), QMessageBox::NoRole);
    question.setDefaultButton(copy);
    question.exec();
    const QAbstractButton* answer = question.clickedButton();
    return answer == copy || answer == leave ? std::optional(answer == copy) : std::nullopt;
}

} // namespace penumbra::app
