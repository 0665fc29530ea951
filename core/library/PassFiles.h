#pragma once

#include "library/Library.h"

namespace penumbra::library {

/// Every file that a variant of the pass is compiled from, whether or not it uses anything of them. It takes a compile.
std::vector<SourcePtr> filesOf(Library& library, const shaderlab::Pass& pass, const shaderlab::Keywords& variant,
                               shaderlab::Platform platform);

} // namespace penumbra::library
