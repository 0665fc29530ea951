#pragma once

#include "hlsl/Module.h"

namespace penumbra::glsl {

/// Sets Stmt::isBudgeted on each loop that cannot be shown to end soon. An endless loop would hang the GPU, and a
/// half-typed loop often is one. Sets Stmt::isCharged on the other loops that those reach.
void markBudgetedLoops(hlsl::Module& module);

} // namespace penumbra::glsl
