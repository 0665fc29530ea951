#pragma once

#include "assets/Files.h"
#include "hlsl/ProgramSource.h"
#include "library/Library.h"

#include <set>

namespace penumbra::library {

/// The text of shaders and includes: unsaved buffers over files, each file read once.
class Sources final : public hlsl::IncludeResolver {
public:
    explicit Sources(std::vector<std::string> includeFolders) : m_includeFolders(std::move(includeFolders)) {}

    const Result<SourcePtr>& text(const std::string& path);
    Result<SourcePtr> resolve(std::string_view name, const SourceFile* from) override;
    /// Where an `#include` in this file is sought, in order. With no file, only among the built-in includes.
    std::vector<std::string> searchFolders(const SourceFile* from) const;

    // These two return the paths whose text changed.
    std::vector<std::string> setBuffers(const Buffers& buffers);
    std::vector<std::string> refresh();

    /// Whether an `#include` led to this path, or looked for it and found nothing.
    bool isIncluded(const std::string& path) const { return m_included.contains(path); }
    std::vector<std::string> files() const;

private:
    struct File {
        assets::FileStamp stamp;
        Result<SourcePtr> text;
    };

    std::optional<std::string> find(const std::string& name, const SourceFile& from);

    std::vector<std::string> m_includeFolders;
    std::map<std::string, Result<SourcePtr>> m_buffers;
    std::map<std::string, File> m_files;
    std::set<std::string> m_included;
    /// By including file and name. It holds until a file or a buffer may have come or gone.
    std::map<std::pair<std::string, std::string>, std::string> m_found;
};

} // namespace penumbra::library
