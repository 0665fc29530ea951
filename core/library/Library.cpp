#include "library/Library.h"

#include "assets/MeshFile.h"
#include "assets/ShaderNames.h"
#include "assets/TextureFile.h"
#include "glsl/Tweaks.h"
#include "library/MissingNames.h"
#include "library/Sources.h"
#include "scene/Primitives.h"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

namespace penumbra::library {
namespace {

constexpr std::uint64_t idleRequests = 2000;

/// Textures and meshes by path and options. Keeps those in use and a few more, since they are large.
template <typename Options, typename Asset>
class AssetCache {
public:
    using Pointer = std::shared_ptr<const Asset>;

    template <typename Load>
    Result<Pointer> get(const std::string& path, const Options& options, const Load& load) {
        const auto key = std::pair(path, options);
        auto found = m_entries.find(key);
        if (found == m_entries.end()) {
            dropIdle();
            const auto share = [](Asset asset) { return std::make_shared<const Asset>(std::move(asset)); };
            found = m_entries.emplace(key, Entry{stampsOf(path), loadOrFail(path, load).map(share)}).first;
        }
        found->second.lastUse = ++m_clock;
        return found->second.asset;
    }

    bool refresh() {
        return std::erase_if(m_entries, [](const auto& e) { return stampsOf(e.first.first) != e.second.stamps; }) > 0;
    }

    void listFiles(std::vector<std::string>& files) const {
        for (const auto& [key, entry] : m_entries) {
            files.push_back(key.first);
            if (entry.stamps.second != assets::FileStamp{}) {
                files.push_back(key.first + ".meta");
            }
        }
    }

private:
    using Stamps = std::pair<assets::FileStamp, assets::FileStamp>;
    struct Entry {
        Stamps stamps;
        Result<Pointer> asset;
        std::uint64_t lastUse = 0;
    };

    static Stamps stampsOf(const std::string& path) { return {assets::stampOf(path), assets::stampOf(path + ".meta")}; }

    template <typename Load>
    static Result<Asset> loadOrFail(const std::string& path, const Load& load) {
        try {
            return load();
        } catch (const std::bad_alloc&) {
            return fail(fmt::format("there is not enough memory to load '{}'", path));
        }
    }

    void dropIdle() {
        std::erase_if(m_entries, [this](const auto& e) {
            return e.second.asset && e.second.asset->use_count() == 1 && m_clock - e.second.lastUse > idleRequests;
        });
    }

    std::map<std::pair<std::string, Options>, Entry> m_entries;
    std::uint64_t m_clock = 0;
};

} // namespace

struct Library::State {
    using VariantKey = std::tuple<const shaderlab::Pass*, shaderlab::Keywords, shaderlab::Platform>;

    explicit State(std::vector<std::string> includeFolders) : sources(std::move(includeFolders)), frontend(sources) {}

    Result<std::string> pathOf(const std::string& name, const std::string& from) {
        if (name.empty()) {
            return fail("this material names no shader");
        }
        auto path = assets::builtInShaderNamed(name);
        if (!path && !from.empty()) {
            path = assets::pathNamed(namesNear(from), name);
        }
        if (path) {
            return *path;
        }
        std::vector<std::string_view> known;
        for (const auto& entry : assets::builtInShaders()) {
            const std::string_view full = entry.first;
            known.push_back(
                full.substr(full.starts_with(assets::legacyShaderPrefix) ? assets::legacyShaderPrefix.size() : 0));
        }
        return fail(fmt::format("there is no shader named '{}'{}", name, didYouMean(name, known)));
    }

    const assets::ShaderNames& namesNear(const std::string& file) {
        const auto [scope, isNewFile] = scopeOfFile.try_emplace(file);
        if (isNewFile) {
            scope->second = assets::nameScopeOf(file);
        }
        const auto [names, isNewScope] = namesByScope.try_emplace(scope->second);
        if (isNewScope) {
            names->second = assets::shadersInScope(scope->second);
        }
        return names->second;
    }

    void forget(const std::vector<std::string>& changed) {
        revision += changed.size();
        for (const std::string& path : changed) {
            shaders.erase(path);
        }
        // Translating is cheap and GL programs are cached by their text, so no finer bookkeeping pays.
        if (std::ranges::any_of(changed, [this](const std::string& path) { return sources.isIncluded(path); })) {
            std::erase_if(shaders,
                          [](const auto& shader) { return !shader.first.starts_with(assets::builtInShaderFolder); });
        }
        std::erase_if(translations, [](const auto& entry) { return entry.first.expired(); });
    }

    glsl::Rewrite tweakingRewrite() {
        const SourcePtr file = tweak ? sources.text(tweak->path).value_or(nullptr) : nullptr;
        if (!file || file->text().size() < tweak->bytesAfter) {
            return {};
        }
        const auto end = static_cast<std::uint32_t>(file->text().size() - tweak->bytesAfter);
        return glsl::tweakNumbersIn({file.get(), tweak->bytesBefore, end});
    }

    std::uint64_t revision = 0;
    std::optional<Tweak> tweak;
    Sources sources;
    hlsl::Frontend frontend;
    std::map<std::string, ShaderPtr> shaders;
    std::map<std::weak_ptr<const shaderlab::Shader>, std::map<VariantKey, TranslationPtr>, std::owner_less<>>
        translations;
    std::map<std::string, std::string> scopeOfFile;
    std::map<std::string, assets::ShaderNames> namesByScope;
    AssetCache<std::pair<TextureShape, std::optional<TextureSettings>>, Texture> textures;
    AssetCache<int, Mesh> meshes;
};

Library::Library(std::vector<std::string> includeFolders)
    : m_state(std::make_unique<State>(std::move(includeFolders))) {}

Library::~Library() = default;

void Library::setBuffers(const Buffers& buffers) {
    m_state->forget(m_state->sources.setBuffers(buffers));
}

void Library::setTweak(const std::optional<Tweak>& tweak) {
    if (tweak == m_state->tweak) {
        return;
    }
    for (const std::optional<Tweak>& each : {std::exchange(m_state->tweak, tweak), tweak}) {
        if (each) {
            m_state->forget({each->path});
        }
    }
}

bool Library::refresh() {
    const std::vector<std::string> changed = m_state->sources.refresh();
    m_state->forget(changed);
    m_state->namesByScope.clear();
    ++m_state->revision;
    const bool texturesChanged = m_state->textures.refresh();
    const bool meshesChanged = m_state->meshes.refresh();
    return !changed.empty() || texturesChanged || meshesChanged;
}

std::uint64_t Library::revision() const {
    return m_state->revision;
}

std::vector<std::string> Library::filesInUse() const {
    std::vector<std::string> files = m_state->sources.files();
    m_state->textures.listFiles(files);
    m_state->meshes.listFiles(files);
    std::erase_if(files, [](const auto& path) { return assets::isBuiltIn(path) || valueNamed(primitiveNames, path); });
    return files;
}

Result<ShaderPtr> Library::shader(const std::string& reference, const std::string& from) {
    const bool isPath = assets::kindOf(reference) == assets::FileKind::Shader;
    const Result<std::string> path = isPath ? reference : m_state->pathOf(std::string(trimmed(reference)), from);
    if (!path) {
        return fail(path.error());
    }
    if (const auto known = m_state->shaders.find(*path); known != m_state->shaders.end()) {
        return known->second;
    }
    return m_state->sources.text(*path).map([&](const SourcePtr& source) {
        return m_state->shaders[*path] =
                   std::make_shared<const shaderlab::Shader>(shaderlab::loadShader(source, m_state->frontend));
    });
}

TranslationPtr Library::translation(const ShaderPtr& shader, const shaderlab::Pass& pass,
                                    const shaderlab::Keywords& variant, shaderlab::Platform platform) {
    TranslationPtr& known = m_state->translations[shader][{&pass, variant, platform}];
    if (!known) {
        glsl::Translation made =
            shaderlab::translateVariant(pass, variant, platform, m_state->frontend, m_state->tweakingRewrite());
        if (platform.pipeline == RenderPipeline::Universal) {
            explainMissingNames(made.diagnostics);
        }
        known = std::make_shared<const glsl::Translation>(std::move(made));
    }
    return known;
}

hlsl::Frontend& Library::frontend() {
    return m_state->frontend;
}

Result<TexturePtr> Library::texture(const std::string& path, TextureShape shape,
                                    const std::optional<TextureSettings>& settings) {
    return m_state->textures.get(path, {shape, settings}, [&] { return assets::loadTexture(path, shape, settings); });
}

Result<MeshPtr> Library::mesh(const std::string& reference, int gridCells) {
    const std::optional<Primitive> primitive = valueNamed(primitiveNames, reference);
    const int cells = primitive == Primitive::Grid ? std::clamp(gridCells, 1, limits::gridCells) : 0;
    return m_state->meshes.get(reference, cells, [&]() -> Result<Mesh> {
        return primitive ? makePrimitive(*primitive, cells) : assets::loadMesh(reference);
    });
}

} // namespace penumbra::library
