#include "assets/Yaml.h"

#include "base/Limits.h"
#include "base/Text.h"

#include <yaml-cpp/emitter.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <limits>
#include <sstream>

namespace penumbra::assets {
namespace {

using Kind = YamlNode::Kind;
constexpr std::string_view blanks = " \t\r\n";

/// yaml-cpp tells where each node begins. This works out where it ends.
class TreeBuilder final : public YAML::EventHandler {
public:
    /// `start` is where the parser's stream begins in `text`.
    TreeBuilder(std::string_view text, std::size_t start) : m_text(text), m_start(start) {}

    std::vector<YamlNode> takeDocuments() { return std::move(m_documents); }

    void OnDocumentStart(const YAML::Mark& mark) override {
        // yaml-cpp 0.7 reports a stray comma as an endless run of empty documents.
        if (std::exchange(m_lastDocument, mark.pos) == mark.pos) {
            throw YAML::ParserException(mark, "unexpected character");
        }
    }
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override {
        const Open* parent = m_open.empty() ? nullptr : &m_open.back();
        const std::size_t at = parent && parent->key ? afterColon(*parent->key) : offsetOf(mark);
        const std::size_t next = std::min(m_text.find_first_not_of(" \t", at), m_text.size());
        const std::string_view word = m_text.substr(next, m_text.find_first_of(" \t\r\n,}]", next) - next);
        const bool spelled = word == "~" || equalsIgnoringCase(word, "null");
        add({.place = spelled ? YamlNode::Place{next, next, next, next + word.size()}
                              : YamlNode::Place{at, at, at, word.empty() ? next : at}});
    }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override {
        throw YAML::ParserException(mark, "Unity does not read aliases");
    }
    void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                  const std::string& value) override {
        const std::size_t at = offsetOf(mark);
        add({.text = value, .place = YamlNode::Place{at, at, at, scalarEnd(at, value)}});
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                         YAML::EmitterStyle::value style) override {
        open(Kind::List, mark, style);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                    YAML::EmitterStyle::value style) override {
        open(Kind::Map, mark, style);
    }
    void OnMapEnd() override { close(); }

private:
    struct Open {
        YamlNode node;
        std::optional<YamlNode> key;
    };

    std::size_t offsetOf(const YAML::Mark& mark) const {
        return std::min(m_start + static_cast<std::size_t>(std::max(mark.pos, 0)), m_text.size());
    }

    std::size_t afterColon(const YamlNode& key) const {
        const std::size_t next = m_text.find_first_not_of(" \t", key.place->end);
        return next < m_text.size() && m_text[next] == ':' ? next + 1 : key.place->end;
    }

    std::size_t scalarEnd(std::size_t at, std::string_view value) const {
        const char first = at < m_text.size() ? m_text[at] : ' ';
        if (first == '"' || first == '\'') {
            const std::string_view escape = first == '"' ? "\\" : "''";
            for (++at; at < m_text.size() && (m_text[at] != first || m_text.substr(at).starts_with(escape));) {
                at += m_text.substr(at).starts_with(escape) ? 2 : 1;
            }
            return std::min(at + 1, m_text.size());
        }
        if (first == '|' || first == '>') {
            at = m_text.find_first_of("\r\n", at);
        }
        // Folding changes nothing but blanks, so the text has as many other characters as the value.
        for (const char character : value) {
            if (blanks.find(character) == std::string_view::npos) {
                at = std::min(m_text.find_first_not_of(blanks, at), m_text.size()) + 1;
            }
        }
        return std::min(at, m_text.size());
    }

    void open(Kind kind, const YAML::Mark& mark, YAML::EmitterStyle::value style) {
        const std::size_t at = offsetOf(mark);
        m_open.push_back(
            {{.kind = kind, .flow = style == YAML::EmitterStyle::Flow, .place = YamlNode::Place{at, at, at, at}}});
    }

    void close() {
        YamlNode node = std::move(m_open.back().node);
        m_open.pop_back();
        std::size_t& end = node.place->end;
        end = node.children.empty() ? end : node.children.back().place->end;
        if (node.flow) {
            end = std::min(m_text.find_first_of("]}", end), m_text.size() - 1) + 1;
        }
        add(std::move(node));
    }

    void add(YamlNode node) {
        if (++m_count > limits::yamlValues) {
            throw YAML::ParserException(YAML::Mark::null_mark(), "it holds more than the limit of " +
                                                                     std::to_string(limits::yamlValues) + " values");
        }
        if (m_open.empty()) {
            m_documents.push_back(std::move(node));
            return;
        }
        Open& parent = m_open.back();
        if (parent.node.kind == Kind::Map && !parent.key) {
            parent.key = std::move(node);
            return;
        }
        if (parent.key) {
            node.place->entry = parent.key->place->begin;
            node.place->afterColon = afterColon(*parent.key);
            node.key = std::move(parent.key->text);
            parent.key.reset();
        }
        parent.node.children.push_back(std::move(node));
    }

    std::string_view m_text;
    std::size_t m_start;
    int m_lastDocument = -1;
    int m_count = 0;
    std::vector<Open> m_open;
    std::vector<YamlNode> m_documents;
};

std::string scalarText(const std::string& text) {
    const auto isPlain = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
               std::string_view("_-+./() ").find(c) != std::string_view::npos;
    };
    if (std::ranges::all_of(text, isPlain) && trimmed(text) == text && text != "-" && !text.starts_with("- ") &&
        !equalsIgnoringCase(text, "null")) {
        return text;
    }
    YAML::Emitter emitter;
    emitter << YAML::EscapeNonAscii << YAML::DoubleQuoted << text;
    return emitter.c_str();
}

std::string_view lineEndOf(std::string_view text) {
    const std::string_view rest = text.substr(std::min(text.find_first_of("\r\n"), text.size()));
    return rest.starts_with("\r\n") ? "\r\n" : rest.starts_with('\r') ? "\r" : "\n";
}

/// YAML lets a carriage return alone end a line, and yaml-cpp does not. Every offset stays as it was.
std::string withLineFeeds(std::string text) {
    for (std::size_t at = text.find('\r'); at != std::string::npos; at = text.find('\r', at + 1)) {
        text[at] = text[at + 1] == '\n' ? '\r' : '\n';
    }
    return text;
}

/// An empty scalar, map and list are written alike by hand, and mean the same to Unity.
bool holdsTheSame(const YamlNode& a, const YamlNode& b) {
    return a.key == b.key && a.text == b.text && std::ranges::equal(a.children, b.children, holdsTheSame);
}

/// Writes new nodes in Unity's layout, and leaves the text of old ones alone.
class Editor {
public:
    explicit Editor(std::string_view text) : m_text(text), m_lineEnd(lineEndOf(text)) {}

    std::string edit(const YamlNode& root) {
        visit(root, false);
        return m_out.append(m_text.substr(m_copied));
    }

private:
    std::string newLine(std::size_t indent) const { return m_lineEnd + std::string(indent, ' '); }
    std::size_t columnOf(std::size_t offset) const {
        return offset - (m_text.substr(0, offset).find_last_of("\r\n") + 1);
    }

    /// What follows the colon of a key at `indent`.
    std::string valueText(const YamlNode& node, std::size_t indent, bool inFlow) const {
        if (node.kind == Kind::Scalar) {
            return " " + scalarText(node.text);
        }
        const bool isMap = node.kind == Kind::Map;
        std::string text;
        if (inFlow || node.flow || node.children.empty()) {
            for (const YamlNode& child : node.children) {
                text += (text.empty() ? "" : ", ") + entryText(child, node.kind, 0, true);
            }
            return (isMap ? " {" : " [") + text + (isMap ? "}" : "]");
        }
        const std::size_t inner = isMap ? indent + 2 : indent;
        for (const YamlNode& child : node.children) {
            text += newLine(inner) + entryText(child, node.kind, inner, false);
        }
        return text;
    }

    std::string entryText(const YamlNode& node, Kind parent, std::size_t indent, bool inFlow) const {
        const std::string value = valueText(node, indent, inFlow);
        if (parent == Kind::Map) {
            return scalarText(node.key) + ":" + value;
        }
        return (inFlow ? "" : "- ") + std::string(trimmed(value));
    }

    void splice(std::size_t begin, std::size_t end, const std::string& text) {
        begin = std::max(begin, m_copied);
        m_out.append(m_text.substr(m_copied, begin - m_copied)).append(text);
        m_copied = std::max(begin, end);
    }

    void visit(const YamlNode& node, bool inFlow) {
        const YamlNode::Place& place = *node.place;
        const auto firstOld =
            std::ranges::find_if(node.children, [](const YamlNode& n) { return n.place.has_value(); });
        if (node.replaced || (!node.children.empty() && firstOld == node.children.end())) {
            splice(place.afterColon, place.end, valueText(node, columnOf(place.entry), inFlow));
            return;
        }
        if (node.children.empty()) {
            return;
        }
        const bool flow = inFlow || node.flow;
        const std::size_t first = node.kind == Kind::List && !flow ? place.begin : firstOld->place->entry;
        const std::size_t indent = flow ? 0 : columnOf(first);
        const std::string separator = flow ? ", " : newLine(indent);
        std::optional<std::size_t> afterPrevious;
        for (const YamlNode& child : node.children) {
            if (child.place) {
                visit(child, flow);
                const std::size_t end = child.place->end;
                afterPrevious = flow ? end : std::min(m_text.find_first_of("\r\n", end), m_text.size());
            } else if (afterPrevious) {
                splice(*afterPrevious, *afterPrevious, separator + entryText(child, node.kind, indent, flow));
            } else {
                splice(first, first, entryText(child, node.kind, indent, flow) + separator);
            }
        }
    }

    std::string_view m_text;
    std::string m_lineEnd;
    std::string m_out;
    std::size_t m_copied = 0;
};

} // namespace

YamlNode YamlNode::scalar(std::string key, std::string text) {
    return {.key = std::move(key), .text = std::move(text)};
}

YamlNode YamlNode::map(std::string key, std::vector<YamlNode> children, bool flow) {
    return {.kind = Kind::Map, .key = std::move(key), .children = std::move(children), .flow = flow};
}

YamlNode YamlNode::list(std::string key, std::vector<YamlNode> children) {
    return {.kind = Kind::List, .key = std::move(key), .children = std::move(children)};
}

const YamlNode* YamlNode::find(std::string_view childKey) const {
    const auto found = std::ranges::find(children.rbegin(), children.rend(), childKey, &YamlNode::key);
    return found == children.rend() ? nullptr : &*found;
}

YamlNode* YamlNode::find(std::string_view childKey) {
    return const_cast<YamlNode*>(std::as_const(*this).find(childKey));
}

const YamlNode& YamlNode::operator[](std::string_view childKey) const {
    static const YamlNode absent;
    const YamlNode* child = find(childKey);
    return child ? *child : absent;
}

std::optional<float> YamlNode::number() const {
    constexpr float infinity = std::numeric_limits<float>::infinity();
    constexpr double largest = std::numeric_limits<float>::max();
    if (const std::optional<double> value = parseNumber(text)) {
        return static_cast<float>(std::clamp(*value, -largest, largest));
    }
    if (text == "Infinity" || text == "-Infinity") {
        return text[0] == '-' ? -infinity : infinity;
    }
    return text == "NaN" ? std::optional(0.0F) : std::nullopt;
}

int YamlNode::integerOr(int otherwise) const {
    const std::optional<double> value = parseNumber(text);
    return value && std::abs(*value) <= std::numeric_limits<int>::max() ? static_cast<int>(*value) : otherwise;
}

void YamlNode::replace(YamlNode content) {
    content.key = std::move(key);
    content.place = place;
    content.replaced = true;
    *this = std::move(content);
}

YamlNode& YamlNode::set(YamlNode child) {
    if (YamlNode* old = find(child.key)) {
        old->replace(std::move(child));
        return *old;
    }
    return findOrAdd(std::move(child));
}

YamlNode& YamlNode::findOrAdd(YamlNode child) {
    if (YamlNode* old = find(child.key)) {
        return *old;
    }
    if (kind != Kind::Map) {
        replace(map({}, {}));
    }
    flow = flow && !children.empty();
    return children.emplace_back(std::move(child));
}

tl::expected<std::vector<YamlNode>, YamlError> parseYaml(std::string_view text) {
    const std::string_view content = withoutByteOrderMark(text);
    TreeBuilder builder(text, text.size() - content.size());
    try {
        std::istringstream stream(withLineFeeds(std::string(content)));
        YAML::Parser parser(stream);
        while (parser.HandleNextDocument(builder)) {
        }
    } catch (const YAML::Exception& error) {
        return tl::unexpected(YamlError{error.msg, error.mark.line + 1});
    }
    return builder.takeDocuments();
}

std::optional<std::string> editedYaml(std::string_view text, const YamlNode& root) {
    std::string edited = Editor(text).edit(root);
    const auto documents = parseYaml(edited);
    const auto isRoot = [&root](const YamlNode& document) { return holdsTheSame(document, root); };
    return documents && std::ranges::any_of(*documents, isRoot) ? std::optional(std::move(edited)) : std::nullopt;
}

} // namespace penumbra::assets
