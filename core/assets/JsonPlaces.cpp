#include "assets/JsonPlaces.h"

#include <fmt/format.h>

#include <sstream>

namespace penumbra::assets {

bool walksOn(nlohmann::json::parse_event_t event) {
    using Event = nlohmann::json::parse_event_t;
    return event == Event::key || event == Event::object_start || event == Event::array_start;
}

std::map<std::string, Span> jsonPlaces(const SourceFile& file) {
    using Event = nlohmann::json::parse_event_t;
    struct Container {
        std::string path;
        bool isArray = false;
        std::size_t elements = 0;
    };
    // The parser does not tell where it is, but the stream that it reads does.
    std::istringstream stream{std::string(file.text())};
    std::map<std::string, Span> places;
    std::vector<Container> open;
    std::string path;
    const auto mark = [&](std::size_t length) {
        const auto end = static_cast<std::uint32_t>(stream.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
        places[path] = {&file, end - std::min(end, static_cast<std::uint32_t>(length)), end};
    };
    const auto onEvent = [&](int /*depth*/, Event event, const nlohmann::json& parsed) {
        if (event == Event::key) {
            const auto& key = parsed.get_ref<const std::string&>();
            path = open.back().path.empty() ? key : fmt::format("{}.{}", open.back().path, key);
            mark(key.size() + 2);
        } else if (event == Event::object_end || event == Event::array_end) {
            open.pop_back();
        } else {
            if (!open.empty() && open.back().isArray) {
                path = fmt::format("{}[{}]", open.back().path, open.back().elements++);
                mark(1);
            }
            if (event != Event::value) {
                open.push_back({path, event == Event::array_start});
            }
        }
        return walksOn(event);
    };
    std::ignore = nlohmann::json::parse(stream, onEvent, false, true);
    return places;
}

} // namespace penumbra::assets
