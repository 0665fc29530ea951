#include "assets/AssetBytes.h"

#include "assets/Files.h"
#include "base/Text.h"

#include <fmt/format.h>

namespace penumbra::assets {

Result<std::string> readAsset(const std::string& path, std::size_t limit) {
    Result<std::string> bytes = readFile(path, limit);
    if (bytes && bytes->empty()) {
        return fail(fmt::format("'{}' is empty; restore it or export it again", path));
    }
    if (bytes && withoutByteOrderMark(*bytes).starts_with("version https://git-lfs.github.com/spec/")) {
        return fail(
            fmt::format("'{}' is a Git LFS pointer, not the file itself; run 'git lfs pull' in its repository", path));
    }
    return bytes;
}

Failure damaged(const std::string& path, std::string_view what, std::string_view reason) {
    return {fmt::format("cannot read the {} '{}': it is damaged or of an unsupported kind ({}); export it again from "
                        "the program that made it",
                        what, path, trimmed(reason))};
}

} // namespace penumbra::assets
