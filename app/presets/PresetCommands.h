#pragma once

#include "assets/PropertyValues.h"
#include "model/Workspace.h"

#include <QCoreApplication>

class QWidget;

/// What can be done with the current material and its `.mat` file.
namespace penumbra::app {

/// The current material's shader as a `.mat` refers to it: a path, or the name of one of Unity's own. Empty for none.
std::string shaderForPresets(Workspace& workspace);

/// `material` with the preset's values. It keeps its shader and its animations, which no preset holds.
Material withPreset(Material material, const Material& preset);
/// Whether saving the material would leave the preset as it is.
bool matchesPreset(const Material& material, const Material& preset, assets::Properties properties);

/// One undo step.
void applyPreset(Workspace& workspace, const Material& preset);

class PresetSaver {
    Q_DECLARE_TR_FUNCTIONS(PresetSaver)

public:
    /// `parent` is for its questions.
    PresetSaver(Workspace& workspace, QWidget* parent) : m_workspace(workspace), m_parent(parent) {}

    // These return whether the current material was saved. A failure has been reported through the workspace.

    /// To its own file; if it has none, or a built-in one, as saveAs().
    bool save();
    bool saveAs();
    /// Asks only whether to copy in textures from elsewhere.
    bool saveTo(const std::string& path);

private:
    bool canSave();
    /// Nothing if the user cancels.
    std::optional<bool> askToCopy(const std::vector<std::string>& textures);

    Workspace& m_workspace;
    QWidget* m_parent;
};

} // namespace penumbra::app
