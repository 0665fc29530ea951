#pragma once

#include "model/Workspace.h"

namespace penumbra::app {

bool isExampleShader(const std::string& path);

/// For an example's shader that was just saved as `copy`: puts its presets, images and other shaders beside it, and
/// makes the scene use them. It replaces no file. Each copy gets a GUID of its own, so that two people's copies can
/// meet in one Unity project.
Result<> copyRestOfExample(Workspace& workspace, const std::string& shader, const std::string& copy);

} // namespace penumbra::app
