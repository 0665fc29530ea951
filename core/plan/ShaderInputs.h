#pragma once

#include "plan/ShaderChoice.h"

namespace penumbra::plan {

bool readsTime(const glsl::Program& program);

/// Adds what the user's code reads that neither a property nor the renderer sets.
void listScriptInputs(const Scene& scene, const ShaderChoice& choice, const glsl::Program& program,
                      ShaderReport& report);

} // namespace penumbra::plan
