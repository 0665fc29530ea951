#include "assets/Files.h"
#include "assets/JsonPlaces.h"
#include "assets/MaterialFile.h"
#include "assets/Project.h"
#include "assets/SceneFile.h"
#include "assets/SceneSchema.h"
#include "assets/ShaderNames.h"
#include "scene/NumberValue.h"
#include "scene/Primitives.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <charconv>
#include <limits>

namespace penumbra::assets {
namespace {

using Json = nlohmann::json;
using namespace schema;

constexpr std::size_t mostComplaints = 50;

/// For text that starts with '#'. It gives the same colour as a list, if the text is a well-formed code.
std::string colorCodeMessage(std::string_view code) {
    const std::string_view digits = code.substr(1);
    const std::size_t width = digits.size() > 4 ? 2 : 1;
    std::vector<std::string> channels;
    for (std::size_t at = 0; digits.size() <= 8 && at + width <= digits.size(); at += width) {
        unsigned value = 0;
        if (const char* first = &digits[at]; std::from_chars(first, first + width, value, 16).ptr == first + width) {
            channels.push_back(fmt::format("{:.3g}", value / (width == 2 ? 255.0 : 15.0)));
        }
    }
    constexpr std::string_view form = "a colour is a list of red, green and blue from 0 to 1, not a code with '#'";
    return channels.size() >= 3 && channels.size() * width == digits.size()
               ? fmt::format("{}; for {} write [{}]", form, code, fmt::join(channels, ", "))
               : fmt::format("{}; orange is [1, 0.5, 0]", form);
}

/// A value with its path, for messages.
struct Node {
    const Json& json;
    std::string path;

    Node member(const std::string& key) const { return {json.at(key), path.empty() ? key : path + '.' + key}; }
    Node element(std::size_t index) const { return {json.at(index), fmt::format("{}[{}]", path, index)}; }
};

class SceneReader {
public:
    explicit SceneReader(const SourceFile& file) : m_file(file), m_folder(folderOf(file.path())) {}

    LoadedScene readScene(const Json& root) {
        const Json* version = root.is_object() && root.contains("version") ? &root["version"] : nullptr;
        if (!version || !version->is_number() || *version < 1) {
            refuse("", fmt::format("this is not a scene: it lacks \"version\": {}", sceneFormatVersion));
        } else if (*version > sceneFormatVersion) {
            refuse("version", fmt::format("this scene has format {}, from a newer Penumbra; this one reads up to {}",
                                          version->dump(), sceneFormatVersion));
        } else {
            const Node node{root, ""};
            if (root.contains("materials")) {
                forEachMember(node.member("materials"), [&](const std::string& name, const Node& each) {
                    m_named[name] = m_scene.add(materialFrom(each, name));
                });
            }
            readFields(node, m_scene, {"version", "materials"});
            if (!root.contains("colorSpace")) {
                m_scene.colorSpace = defaultColorSpaceOf(m_scene.pipeline);
            }
            checkWhole();
            settleIds();
        }
        return {m_refused ? std::nullopt : std::optional(std::move(m_scene)), std::move(m_diagnostics)};
    }

private:
    void complain(Severity severity, const std::string& path, const std::string& message) {
        if (m_diagnostics.size() >= mostComplaints && (m_refused || severity != Severity::Error)) {
            return;
        }
        if (m_places.empty()) {
            m_places = jsonPlaces(m_file);
        }
        const auto place = m_places.find(path);
        m_diagnostics.push_back({severity, "scene", path.empty() ? message : fmt::format("{}: {}", path, message),
                                 place == m_places.end() ? Location{m_file.path()} : locate(place->second)});
    }

    void refuse(const std::string& path, const std::string& message) {
        complain(Severity::Error, path, message);
        m_refused = true;
    }

    bool expect(bool holds, const Node& node, std::string_view what) {
        if (!holds) {
            refuse(node.path, fmt::format("expected {}", what));
        }
        return holds;
    }

    /// The name of a texture may start with '#' too, but it has an ending.
    bool refusesColorCode(const Node& node) {
        const std::string text = node.json.is_string() ? node.json.get<std::string>() : "";
        const bool isCode = text.starts_with('#') && text.find('.') == std::string::npos;
        if (isCode) {
            refuse(node.path, colorCodeMessage(text));
        }
        return isCode;
    }

    void forEachMember(const Node& node, const std::function<void(const std::string&, const Node&)>& visit) {
        if (expect(node.json.is_object(), node, "an object in { }")) {
            for (const auto& member : node.json.items()) {
                visit(member.key(), node.member(member.key()));
            }
        }
    }

    template <typename Record>
    void readFields(const Node& node, Record& record, std::vector<std::string_view> known = {}) {
        const auto field = [&](const char* name, auto&& member, auto... limits) {
            known.emplace_back(name);
            if (const auto found = node.json.find(name); found != node.json.end() && !found->is_null()) {
                read(node.member(name), member, limits...);
            }
        };
        describe(field, record);
        forEachMember(node, [&](const std::string& key, const Node& member) {
            if (std::ranges::find(known, key) == known.end()) {
                complain(Severity::Warning, member.path,
                         "this field is unknown, and saving drops it" + didYouMean(key, known));
            }
        });
    }

    template <typename Record>
        requires std::is_class_v<Record>
    void read(const Node& node, Record& record) {
        readFields(node, record);
    }

    template <typename Number>
        requires std::is_arithmetic_v<Number>
    void read(const Node& node, Number& number, Within within = {-1e38, 1e38}) {
        if (expect(node.json.is_number(), node, "a number")) {
            const double given = node.json.get<double>();
            number = static_cast<Number>(
                std::clamp(given, std::max<double>(within.least, std::numeric_limits<Number>::lowest()),
                           std::min<double>(within.most, std::numeric_limits<Number>::max())));
            if (given < within.least || given > within.most) {
                complain(Severity::Warning, node.path, fmt::format("{} is out of range; {} is used", given, number));
            }
        }
    }

    template <typename Enumeration>
        requires std::is_enum_v<Enumeration>
    void read(const Node& node, Enumeration& value) {
        const auto names = namesOf(value);
        const auto named = valueNamed(names, node.json.is_string() ? node.json.get<std::string>() : "");
        expect(named.has_value(), node, "one of " + listed(namesIn(names), "or"));
        value = named.value_or(value);
    }

    /// Takes a colour with or without alpha, and one number for a value that is animated or scattered.
    template <int Length>
    void read(const Node& node, glm::vec<Length, float>& vector) {
        if (Length > 2 && refusesColorCode(node)) {
            return;
        }
        if (Length == 4 && node.json.is_number()) {
            vector = {};
            read(node, vector.x);
            return;
        }
        const std::size_t count = node.json.is_array() ? node.json.size() : 0;
        if (expect(Length == 2 ? count == 2 : count == 3 || count == 4, node,
                   Length == 2 ? "a list of 2 numbers" : "a list of 3 or 4 numbers, such as [1, 0.5, 0]")) {
            glm::vec4 numbers(1);
            for (std::size_t index = 0; index < count; ++index) {
                read(node.element(index), numbers[static_cast<int>(index)]);
            }
            vector = numbers;
        }
    }

    template <typename T>
    void read(const Node& node, std::optional<T>& value, auto... limits) {
        read(node, value.emplace(), limits...);
    }

    template <typename T>
    void read(const Node& node, std::vector<T>& list) {
        list.clear();
        if (expect(node.json.is_array(), node, "a list in [ ]")) {
            for (std::size_t index = 0; index < node.json.size(); ++index) {
                read(node.element(index), list.emplace_back());
            }
        }
    }

    template <typename T>
    void read(const Node& node, std::map<std::string, T, std::less<>>& map) {
        forEachMember(node, [&](const std::string& key, const Node& member) { read(member, map[key]); });
    }

    void read(const Node& node, bool& flag) {
        flag = expect(node.json.is_boolean(), node, "true or false") && node.json == true;
    }

    void read(const Node& node, std::string& text) {
        text = expect(node.json.is_string(), node, "text in quotes") ? node.json.get<std::string>() : "";
    }

    void read(const Node& node, NodeId& id) {
        if (node.json.is_number()) {
            id.text = node.json.dump();
        } else {
            read(node, id.text);
        }
    }

    void read(const Node& node, Path& path) {
        read(node, path.text);
        resolve(path.text);
    }

    void resolve(std::string& path) const {
        std::ranges::replace(path, '\\', '/');
        if (!path.empty()) {
            path = absolutePath(path, m_folder);
        }
    }

    void read(const Node& node, ShaderReference& shader) {
        read(node, shader.text);
        if (kindOf(shader.text) == FileKind::Shader) {
            resolve(shader.text);
        } else if (!builtInShaderNamed(shader.text)) {
            if (!m_nearbyShaders) {
                m_nearbyShaders = shadersInScope(nameScopeOf(m_file.path()));
            }
            shader.text = pathNamed(*m_nearbyShaders, shader.text).value_or(shader.text);
        }
    }

    void read(const Node& node, MeshReference& mesh) {
        read(node, mesh.text);
        if (const auto primitive = valueNamed(primitiveNames, mesh.text)) {
            mesh.text = nameIn(primitiveNames, *primitive);
        } else if (expect(mesh.text.empty() || mesh.text.find('.') != std::string::npos, node,
                          "a mesh file, or one of " + listed(namesIn(primitiveNames), "or"))) {
            resolve(mesh.text);
        }
    }

    void read(const Node& node, Background& background) {
        background.camera.showsSky = node.json == "sky";
        if (!background.camera.showsSky && !refusesColorCode(node) &&
            expect(node.json.is_array(), node, "a colour such as [1, 0.5, 0], or \"sky\"")) {
            read(node, background.camera.background);
        }
    }

    void read(const Node& node, Value& value) {
        const Json& json = node.json;
        if (refusesColorCode(node)) {
            return;
        }
        if (json.is_boolean()) {
            value = json == true ? 1.0F : 0.0F;
        } else if (json.is_number()) {
            read(node, value.emplace<float>());
        } else if (json.is_string()) {
            Path path{value.emplace<TextureValue>().path};
            read(node, path);
        } else if (json.is_object() && json.contains("numbers")) {
            read(node.member("numbers"), value.emplace<NumberList>());
        } else if (json.is_object()) {
            read(node, value.emplace<TextureValue>());
        } else if (!json.empty() && json.front().is_array()) {
            std::vector<NumberList> rows;
            read(node, rows);
            NumberList& numbers = value.emplace<NumberList>();
            std::ranges::for_each(
                rows, [&](const NumberList& row) { numbers.insert(numbers.end(), row.begin(), row.end()); });
        } else {
            NumberList numbers;
            read(node, numbers);
            value = valueFrom(numbers);
        }
    }

    void read(const Node& node, std::vector<MaterialId>& materials) {
        if (node.json.is_array()) {
            read<MaterialId>(node, materials);
        } else {
            read(node, materials.emplace_back());
        }
    }

    void read(const Node& node, MaterialId& id) {
        if (!node.json.is_string()) {
            id = m_scene.add(materialFrom(node, {}));
            return;
        }
        const auto& reference = node.json.get_ref<const std::string&>();
        if (!m_named.contains(reference) && kindOf(reference) != FileKind::Material) {
            std::vector<std::string_view> names;
            std::ranges::transform(m_named, std::back_inserter(names),
                                   [](const auto& each) { return std::string_view(each.first); });
            refuse(node.path,
                   fmt::format("\"materials\" has none named '{}'{}", reference, didYouMean(reference, names)));
            return;
        }
        if (!m_named.contains(reference)) {
            m_named[reference] = m_scene.add(materialFrom(node, {}));
        }
        id = m_named[reference];
    }

    Material materialFrom(const Node& node, const std::string& name) {
        Material material;
        // With a shader of its own, the entry is complete: it holds changes that the file does not have yet.
        if (node.json.is_string() || (node.json.contains("file") && !node.json.contains("shader"))) {
            Path file{material.file};
            read(node.json.is_string() ? node : node.member("file"), file);
            LoadedMaterial loaded = loadMaterial(material.file, m_assets);
            mergeInto(m_diagnostics, loaded.diagnostics);
            material = loaded.material.value_or(unreadMaterial(material.file));
        }
        if (!name.empty()) {
            material.name = name;
        }
        if (!node.json.is_string()) {
            readFields(node, material);
        }
        return material;
    }

    void checkWhole() {
        if (const std::optional<Excess> excess = excessIn(m_scene)) {
            refuse(excess->field, "there are " + excess->message);
        }
        if (m_scene.imageEffect && m_scene.materials.empty()) {
            refuse("imageEffect", "expected a \"material\"");
        }
    }

    void settleIds() {
        std::map<NodeId, NodeId> parents;
        const auto eachNode = [&](const auto& visit) {
            for (std::size_t index = 0; index < m_scene.lights.size(); ++index) {
                visit(m_scene.lights[index].id, NodeId{}, "lights", index);
            }
            for (std::size_t index = 0; index < m_scene.objects.size(); ++index) {
                visit(m_scene.objects[index].id, m_scene.objects[index].parent, "objects", index);
            }
        };
        eachNode([&](const NodeId& id, const NodeId& parent, const char* list, std::size_t index) {
            if (!id.empty() && !parents.emplace(id, parent).second) {
                refuse(fmt::format("{}[{}].id", list, index), fmt::format("'{}' is in use already", id.text));
            }
        });
        int nextNumber = 1;
        eachNode([&](NodeId& id, NodeId ancestor, const char* list, std::size_t index) {
            for (int depth = 0; !ancestor.empty() && !m_refused; ++depth) {
                const auto found = parents.find(ancestor);
                if (found == parents.end() || depth > limits::nestingDepth) {
                    refuse(fmt::format("{}[{}].parent", list, index),
                           found == parents.end()
                               ? fmt::format("no object has the id '{}'", ancestor.text)
                               : fmt::format("parents form a ring, or a chain of more than {}", limits::nestingDepth));
                } else {
                    ancestor = found->second;
                }
            }
            while (id.empty()) {
                if (const NodeId candidate{std::to_string(nextNumber++)}; !parents.contains(candidate)) {
                    id = candidate;
                }
            }
        });
    }

    const SourceFile& m_file;
    std::string m_folder;
    Scene m_scene;
    std::map<std::string, MaterialId> m_named;
    AssetIndex m_assets;
    std::optional<ShaderNames> m_nearbyShaders;
    std::map<std::string, Span> m_places;
    Diagnostics m_diagnostics;
    bool m_refused = false;
};

} // namespace

std::optional<Excess> excessIn(const Scene& scene) {
    std::size_t count = 0;
    for (const Object& object : scene.objects) {
        count += object.scatter ? object.scatter->count : 1;
    }
    if (count > limits::sceneObjects) {
        return Excess{"objects",
                      fmt::format("{} with scattered copies, and the limit is {}", count, limits::sceneObjects)};
    }
    if (scene.lights.size() > limits::sceneLights) {
        return Excess{"lights", fmt::format("{}, and the limit is {}", scene.lights.size(), limits::sceneLights)};
    }
    return std::nullopt;
}

Material unreadMaterial(const std::string& file) {
    return {.name = stemOf(file), .file = file};
}

LoadedScene parseScene(std::string text, const std::string& path) {
    const SourceFile file(path, std::move(text));
    const auto notJson = [&](std::size_t offset, std::string_view cause) {
        const auto end = static_cast<std::uint32_t>(std::min(offset, file.text().size()));
        return LoadedScene{
            {},
            {errorAt({&file, std::max(end, 1U) - 1, end}, "scene", fmt::format("this is not valid JSON: {}", cause))}};
    };
    try {
        const auto limitDepth = [](int depth, Json::parse_event_t event, const Json&) {
            if (depth > limits::nestingDepth) {
                throw std::length_error(fmt::format("it nests more than {} deep", limits::nestingDepth));
            }
            return walksOn(event);
        };
        std::ignore = Json::parse(file.text(), limitDepth, true, true);
        return SceneReader(file).readScene(Json::parse(file.text(), nullptr, true, true));
    } catch (const Json::parse_error& error) {
        const std::string_view rest =
            file.text().substr(std::clamp<std::size_t>(error.byte, 1, file.text().size() + 1) - 1);
        const std::string_view code = rest.substr(0, rest.find_first_of(",}] \t\r\n"));
        // A '#' and a space would rather be meant as a comment.
        if (code.starts_with('#') && code.size() > 3) {
            return notJson(error.byte, colorCodeMessage(code));
        }
        const std::string_view message = error.what();
        return notJson(error.byte, trimmed(message.substr(message.find(": ") + 1)));
    } catch (const Json::out_of_range&) {
        return notJson(0, "a number is too large");
    } catch (const std::length_error& error) {
        return notJson(0, error.what());
    }
}

LoadedScene loadScene(const std::string& path) {
    Result<std::string> text = readFile(path);
    if (!text) {
        return {{}, {errorInFile(path, "unreadable-file", text.error().message)}};
    }
    return parseScene(std::move(*text), path);
}

} // namespace penumbra::assets
