#include "support/Checkout.h"

#include <fstream>
#include <sstream>
#include <stdexcept>

namespace penumbra::test {

std::string checkoutPath(std::string_view relative) {
    return std::string(PENUMBRA_SOURCE_DIR "/").append(relative);
}

std::string contentsOf(const std::string& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw std::runtime_error("cannot read " + path);
    }
    std::ostringstream contents;
    contents << file.rdbuf();
    return std::move(contents).str();
}

std::string fileForm(std::string_view name) {
    return contentsOf(checkoutPath("tests/fixtures/forms/").append(name));
}

} // namespace penumbra::test
