#pragma once

#include <string>
#include <string_view>

namespace penumbra::test {

/// The absolute path of a file or folder in the source tree.
std::string checkoutPath(std::string_view relative);

/// Throws if the file cannot be read.
std::string contentsOf(const std::string& path);

/// The bytes of a file in tests/fixtures/forms, which holds one small file for each way that a format is written.
std::string fileForm(std::string_view name);

} // namespace penumbra::test
