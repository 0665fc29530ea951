#include "assets/Files.h"
#include "assets/MaterialFile.h"
#include "assets/Project.h"
#include "assets/SceneFile.h"
#include "assets/SceneSchema.h"
#include "scene/Primitives.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace penumbra::assets {
namespace {

using Json = nlohmann::ordered_json;
using namespace schema;

class SceneWriter {
public:
    SceneWriter(const Scene& scene, const std::string& path, Defaults defaults)
        : m_scene(scene), m_folder(folderOf(path)), m_defaults(defaults) {}

    Json sceneJson() {
        Json root{{"version", sceneFormatVersion}};
        if (Json named = namedMaterials(); !named.empty()) {
            root["materials"] = std::move(named);
        }
        root.update(toJson(m_scene));
        if (m_scene.colorSpace != defaultColorSpaceOf(m_scene.pipeline)) {
            root["colorSpace"] = toJson(m_scene.colorSpace);
        }
        return root;
    }

private:
    /// Decides how each material is referred to, and returns those that need an entry at the top level.
    Json namedMaterials() {
        std::vector<int> users(m_scene.materials.size());
        const auto count = [&](MaterialId id) { ++users.at(static_cast<std::size_t>(id)); };
        for (const Object& object : m_scene.objects) {
            std::ranges::for_each(object.materials, count);
        }
        if (m_scene.sky.material) {
            count(*m_scene.sky.material);
        }
        if (m_scene.imageEffect) {
            count(m_scene.imageEffect->material);
        }

        Json named = Json::object();
        std::set<std::string> taken;
        AssetIndex index;
        for (std::size_t id = 0; id < users.size(); ++id) {
            const Material& material = m_scene.materials[id];
            Json& reference = m_references.emplace_back();
            const bool isAsOnDisk =
                !material.file.empty() &&
                material == loadMaterial(material.file, index).material.value_or(unreadMaterial(material.file));
            Json entry = isAsOnDisk ? Json(relativePath(material.file, m_folder)) : toJson(material);
            if (isAsOnDisk ? users[id] > 0 && taken.insert(entry).second : material.name.empty() && users[id] <= 1) {
                reference = std::move(entry);
                continue;
            }
            const std::string stem = material.name.empty() ? "Material" : material.name;
            std::string key = stem;
            for (int number = 2; !taken.insert(key).second; ++number) {
                key = fmt::format("{} {}", stem, number);
            }
            if (key != material.name) {
                entry = toJson(material);
                entry["name"] = material.name;
            } else if (entry.is_object()) {
                entry.erase("name");
            }
            named[key] = std::move(entry);
            reference = key;
        }
        return named;
    }

    template <typename Record>
    Json allFields(Record record) {
        Json json = Json::object();
        const auto field = [&](const char* name, const auto& member, auto... /*limits*/) {
            json[name] = toJson(member);
        };
        describe(field, record);
        return json;
    }

    /// Leaves out the fields that have their defaults.
    template <typename Record>
        requires std::is_class_v<Record>
    Json toJson(const Record& record) {
        const Json all = allFields(record);
        const Json defaults = allFields(Record{});
        Json json = Json::object();
        for (const auto& [name, value] : all.items()) {
            if (m_defaults == Defaults::Written || value != defaults.value(name, Json())) {
                json[name] = value;
            }
        }
        return json;
    }

    // A range's defaults depend on where it is used, and an effect's material has none.
    template <typename T>
    Json toJson(const Range<T>& range) {
        return allFields(range);
    }
    Json toJson(const ImageEffect& effect) { return allFields(effect); }

    template <typename Plain>
        requires std::is_arithmetic_v<Plain>
    Json toJson(Plain value) {
        return value;
    }

    /// In the fewest digits that read back as the same float.
    static Json toJson(float value) {
        const double shortest = parseNumber(fmt::format("{}", value)).value_or(0);
        const bool isWhole = std::abs(shortest) < 1e9 && shortest == std::floor(shortest);
        return isWhole ? Json(static_cast<int>(shortest)) : Json(shortest);
    }

    template <typename Enumeration>
        requires std::is_enum_v<Enumeration>
    Json toJson(Enumeration value) {
        return nameIn(namesOf(value), value);
    }

    template <int Length>
    Json toJson(const glm::vec<Length, float>& vector) {
        return toJson(NumberList(&vector.x, &vector.x + Length));
    }

    template <typename T>
    Json toJson(const std::optional<T>& value) {
        return value ? toJson(*value) : Json();
    }

    template <typename T>
    Json toJson(const std::vector<T>& list) {
        Json json = Json::array();
        for (const T& element : list) {
            json.push_back(toJson(element));
        }
        return std::is_same_v<T, MaterialId> && list.size() == 1 ? json.front() : json;
    }

    template <typename T>
    Json toJson(const std::map<std::string, T, std::less<>>& map) {
        Json json = Json::object();
        for (const auto& [key, value] : map) {
            json[key] = toJson(value);
        }
        return json;
    }

    static Json toJson(const std::string& text) { return text; }
    static Json toJson(const NodeId& id) { return id.text; }
    Json toJson(MaterialId id) { return m_references.at(static_cast<std::size_t>(id)); }
    Json toJson(const Path& path) { return path.text.empty() ? "" : relativePath(path.text, m_folder); }
    Json toJson(const ShaderReference& shader) {
        return kindOf(shader.text) == FileKind::Shader ? toJson(Path{shader.text}) : toJson(shader.text);
    }
    Json toJson(const MeshReference& mesh) {
        return valueNamed(primitiveNames, mesh.text) ? toJson(mesh.text) : toJson(Path{mesh.text});
    }
    Json toJson(const Background& background) {
        return background.camera.showsSky ? Json("sky") : toJson(background.camera.background);
    }

    Json toJson(const Value& value) {
        const Json json = std::visit([this](const auto& each) { return this->toJson(each); }, value);
        if (std::holds_alternative<NumberList>(value)) {
            return {{"numbers", json}};
        }
        const auto* texture = std::get_if<TextureValue>(&value);
        return texture && !texture->path.empty() && *texture == TextureValue{texture->path} ? json["texture"] : json;
    }

    const Scene& m_scene;
    std::string m_folder;
    Defaults m_defaults;
    /// By MaterialId: the material itself, its name, or its file.
    std::vector<Json> m_references;
};

/// A member to a line, and a list of numbers on one.
void print(const Json& json, int indent, std::string& text) {
    const auto plain = [](const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); };
    if (!json.is_structured() || json.empty()) {
        text += plain(json);
        return;
    }
    const bool oneLine = json.is_array() && json.front().is_number();
    const auto lineBreak = [&](int depth) { return oneLine ? "" : '\n' + std::string(depth, ' '); };
    text += json.is_array() ? '[' : '{';
    for (auto member = json.begin(); member != json.end(); ++member) {
        if (member != json.begin()) {
            text += oneLine ? ", " : ",";
        }
        text += lineBreak(indent + 2);
        if (json.is_object()) {
            text += plain(member.key()) + ": ";
        }
        print(*member, indent + 2, text);
    }
    text += lineBreak(indent) + (json.is_array() ? ']' : '}');
}

} // namespace

std::string sceneText(const Scene& scene, const std::string& path, Defaults defaults) {
    std::string text;
    print(SceneWriter(scene, path, defaults).sceneJson(), 0, text);
    return text + '\n';
}

Result<> saveScene(const Scene& scene, const std::string& path) {
    const std::string text = sceneText(scene, path);
    if (text.size() > limits::textFileBytes) {
        return fail(
            fmt::format("the scene would take more than the {} MB that can be opened again; use Scatter in place of "
                        "many single objects",
                        limits::textFileBytes >> 20));
    }
    if (const LoadedScene again = parseScene(text, path); !again.scene) {
        const auto cause = std::ranges::find_if(again.diagnostics, [&path](const Diagnostic& each) {
            return each.severity == Severity::Error && each.location.path == path;
        });
        return fail("the scene could not be opened again: " + cause->message);
    }
    return writeFile(path, text);
}

} // namespace penumbra::assets
