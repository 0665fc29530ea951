#include "assets/OldFbx.h"

#include "base/Limits.h"
#include "base/Text.h"

#include <QtEndian>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <vector>

namespace penumbra::assets {
namespace {

using namespace std::string_view_literals;

struct Record {
    std::string_view name;
    /// A name has the form "Model::Cube".
    std::vector<std::string> texts;
    std::vector<double> numbers;
    std::vector<Record> children;

    std::string_view text(std::size_t index) const { return index < texts.size() ? texts[index] : ""sv; }
};

struct Damage {
    const char* reason;
};

void checkDepth(int depth) {
    if (depth > limits::nestingDepth) {
        throw Damage{"it is nested too deeply"};
    }
}

class BinaryReader {
public:
    static constexpr std::string_view signature = "Kaydara FBX Binary  \0\x1a\0"sv;

    explicit BinaryReader(std::string_view bytes) : m_bytes(bytes), m_at(signature.size()) {}

    template <typename T>
    T read() {
        return qFromLittleEndian<T>(take(sizeof(T)).data());
    }

    std::vector<Record> records(std::size_t end, int depth) {
        checkDepth(depth);
        std::vector<Record> records;
        while (m_at < end) {
            const auto recordEnd = read<quint32>();
            const auto count = read<quint32>();
            read<quint32>();
            Record record{take(read<quint8>())};
            if (recordEnd == 0) {
                break;
            }
            if (recordEnd < m_at) {
                throw Damage{"a record ends before it begins"};
            }
            if (record.name != "Takes") {
                for (quint32 i = 0; i < count; ++i) {
                    readValue(record);
                }
                record.children = this->records(recordEnd, depth + 1);
                records.push_back(std::move(record));
            }
            m_at = std::max<std::size_t>(m_at, recordEnd);
        }
        return records;
    }

private:
    std::string_view take(std::size_t count) {
        if (m_at + count > m_bytes.size()) {
            throw Damage{"it is cut short"};
        }
        return m_bytes.substr(std::exchange(m_at, m_at + count), count);
    }

    void readValue(Record& record) {
        switch (take(1).front()) {
        case 'C': record.numbers.push_back(read<quint8>()); break;
        case 'Y': record.numbers.push_back(read<qint16>()); break;
        case 'I': record.numbers.push_back(read<qint32>()); break;
        case 'L': record.numbers.push_back(static_cast<double>(read<qint64>())); break;
        case 'F': record.numbers.push_back(read<float>()); break;
        case 'D': record.numbers.push_back(read<double>()); break;
        case 'R': take(read<quint32>()); break;
        case 'S': {
            const std::string_view text = take(read<quint32>());
            const std::size_t gap = text.find("\0\1"sv);
            record.texts.push_back(gap == std::string_view::npos
                                       ? std::string(text)
                                       : fmt::format("{}::{}", text.substr(gap + 2), text.substr(0, gap)));
            break;
        }
        default: throw Damage{"it holds a value of an unknown type"};
        }
    }

    std::string_view m_bytes;
    std::size_t m_at;
};

/// Reads up to the closing brace, and leaves `text` after it.
std::vector<Record> textRecords(std::string_view& text, int depth) {
    checkDepth(depth);
    const auto takeUntil = [&text](std::string_view stops) {
        const std::string_view taken = text.substr(0, text.find_first_of(stops));
        text.remove_prefix(taken.size());
        return taken;
    };
    std::vector<Record> records(1);
    while (!text.empty()) {
        const char first = text.front();
        const std::string_view word = takeUntil(" \t\r\n,:;{}\"");
        if (text.starts_with(':') && !word.empty()) {
            records.push_back({word});
        } else if (const std::optional<double> number = parseNumber(word)) {
            records.back().numbers.push_back(*number);
        } else if (word.empty()) {
            text.remove_prefix(1);
        }
        if (first == ';') {
            takeUntil("\r\n");
        } else if (first == '"') {
            records.back().texts.emplace_back(takeUntil("\""));
            text.remove_prefix(std::min<std::size_t>(text.size(), 1));
        } else if (first == '{') {
            records.back().children = textRecords(text, depth + 1);
        } else if (first == '}') {
            return records;
        }
    }
    if (depth > 0) {
        throw Damage{"it is cut short"};
    }
    return records;
}

const std::vector<Record>& childrenOf(const std::vector<Record>& records, std::string_view name) {
    static const std::vector<Record> none;
    const auto found = std::ranges::find(records, name, &Record::name);
    return found == records.end() ? none : found->children;
}

std::string quoted(std::string_view text) {
    std::string plain(text);
    std::erase_if(plain, [](unsigned char character) { return character == '"' || character < ' '; });
    return '"' + plain + '"';
}

/// Version 7 adds a label after the type.
std::string propertiesText(const std::vector<Record>& owner) {
    std::string text = "Properties70: {\n";
    for (const Record& property : childrenOf(owner, "Properties60")) {
        if (!property.numbers.empty() && property.texts.size() == 3 && !property.text(2).ends_with('U') &&
            property.text(1) != "KTime") {
            text += fmt::format("P: {}, {}, \"\", \"\", {}\n", quoted(property.text(0)), quoted(property.text(1)),
                                fmt::join(property.numbers, ","));
        }
    }
    return text + "}\n";
}

/// Version 7 gives each array a length and braces.
std::string geometryText(const Record& record) {
    const bool isArray = record.name.ends_with("Index") ? record.name != "TypedIndex"
                                                        : record.name == "Materials" || record.numbers.size() > 1;
    if (isArray) {
        return fmt::format("{}: *{} {{\na: {}\n}}\n", record.name, record.numbers.size(),
                           fmt::join(record.numbers, ","));
    }
    std::string text =
        fmt::format("{}: {}", record.name,
                    record.texts.empty() ? fmt::format("{}", fmt::join(record.numbers, ",")) : quoted(record.text(0)));
    if (!record.children.empty()) {
        text += " {\n";
        for (const Record& child : record.children) {
            text += child.name.empty() ? "" : geometryText(child);
        }
        text += "}";
    }
    return text + "\n";
}

/// Version 6 keeps a mesh inside its model, and connects objects by name where 7 has numbers.
std::string version7Text(const std::vector<Record>& file) {
    std::map<std::string_view, int> ids{{"Model::Scene", 0}};
    int lastId = 0;
    std::string objects;
    std::string connections;
    for (const Record& object : childrenOf(file, "Objects")) {
        if (object.name != "Model" && object.name != "Material") {
            continue;
        }
        const int id = ids[object.text(0)] = ++lastId;
        objects +=
            fmt::format("{0}: {1}, \"{0}::{1}\", \"\" {{\n{2}}}\n", object.name, id, propertiesText(object.children));
        if (object.text(1) == "Mesh" && std::ranges::count(object.children, "Vertices", &Record::name) > 0) {
            objects += fmt::format("Geometry: {}, \"Geometry::\", \"Mesh\" {{\n", ++lastId);
            for (const Record& part : object.children) {
                if (part.name == "Vertices" || part.name == "PolygonVertexIndex" || part.name.starts_with("Layer")) {
                    objects += geometryText(part);
                }
            }
            objects += "}\n";
            connections += fmt::format("C: \"OO\",{},{}\n", lastId, id);
        }
    }
    for (const Record& link : childrenOf(file, "Connections")) {
        if (link.text(0) == "OO" && ids.contains(link.text(1)) && ids.contains(link.text(2))) {
            connections += fmt::format("C: \"OO\",{},{}\n", ids.at(link.text(1)), ids.at(link.text(2)));
        }
    }
    return fmt::format(
        "; FBX 7.4.0 project file\nFBXHeaderExtension: {{\nFBXVersion: 7400\n}}\nGlobalSettings: {{\n{}}}\n"
        "Objects: {{\n{}}}\nConnections: {{\n{}}}\n",
        propertiesText(childrenOf(childrenOf(file, "Objects"), "GlobalSettings")), objects, connections);
}

} // namespace

Result<std::optional<std::string>> upgradedFbx(std::string_view bytes) {
    try {
        if (bytes.starts_with(BinaryReader::signature)) {
            BinaryReader reader(bytes);
            return reader.read<quint32>() / 1000 == 6 ? std::optional(version7Text(reader.records(bytes.size(), 0)))
                                                      : std::nullopt;
        }
        constexpr std::size_t headerBytes = 2000;
        bytes = withoutByteOrderMark(bytes);
        const bool isOld = bytes.substr(0, headerBytes).find("FBXVersion: 6") != std::string_view::npos;
        return isOld ? std::optional(version7Text(textRecords(bytes, 0))) : std::nullopt;
    } catch (const Damage& damage) {
        return fail(damage.reason);
    }
}

} // namespace penumbra::assets
