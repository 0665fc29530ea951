#include "library/PassFiles.h"

#include "hlsl/Module.h"

namespace penumbra::library {

std::vector<SourcePtr> filesOf(Library& library, const shaderlab::Pass& pass, const shaderlab::Keywords& variant,
                               shaderlab::Platform platform) {
    const hlsl::ProgramSource source = variantSource(pass, variant, platform, library.frontend()).source;
    return library.frontend().compile(source, {{}}).front()->unit.files;
}

} // namespace penumbra::library
