#include "inspect/Probe.h"

#include <gtest/gtest.h>

namespace penumbra::inspect {
namespace {

/// What is probed with the caret at the `|`.
std::string probedAt(std::string text) {
    const auto caret = static_cast<std::uint32_t>(text.find('|'));
    const SourceFile file("a.shader", text.erase(caret, 1));
    return probeAt({&file, caret, caret}).value_or(Probe{}).expression;
}

TEST(ProbePlace, TheCaretStandsForAWholeMemberOrCall) {
    EXPECT_EQ(probedAt("x = 2 * ga|in;"), "gain");
    EXPECT_EQ(probedAt("x = i.u|v.x + 1;"), "i.uv.x");
    EXPECT_EQ(probedAt("x = te|x2D(a, (b)).r * 2;"), "tex2D(a, (b)).r");
    EXPECT_EQ(probedAt("x = lights[k].col|or;"), "lights[k].color");
    EXPECT_EQ(probedAt("x = a|ll.lights[k[0]][1].color * 2;"), "all.lights[k[0]][1].color");
    EXPECT_EQ(probedAt("x = lig|hts[k;"), "lights");
    EXPECT_EQ(probedAt("x = 2 * (a + b).|y;"), "(a + b).y");
    EXPECT_EQ(probedAt("x = a +| b;"), "");
    EXPECT_EQ(probedAt("x = 1; // a com|ment"), "");
    EXPECT_EQ(probedAt(").|a."), ").a.");
}

/// Where `b * 2`, at line 2 and column 9, has gone.
std::string placeIn(const std::string& edited) {
    const SourceFile before("a.shader", "a = 1;\n    c = b * 2 + 1;\nd = 3;\n");
    const std::optional<Probe> probe = followEdit({"a.shader", 2, 9, "b * 2"}, before, {"a.shader", edited});
    return probe ? std::to_string(probe->line) + ':' + std::to_string(probe->column) + ' ' + probe->expression : "gone";
}

TEST(ProbePlace, AProbeMovesWithItsCode) {
    EXPECT_EQ(placeIn("a = 1;\n\n\n    c = b * 2 + 1;\nd = 3;\n"), "4:9 b * 2");
    EXPECT_EQ(placeIn("a = 1;\n    c = 7 + b * 2 + 1;\nd = 3;\n"), "2:13 b * 2");
    EXPECT_EQ(placeIn("a = 1;\n    c = b * 2;\n"), "2:9 b * 2");
    EXPECT_EQ(placeIn("a = 1;\nd = 3;\n\tc = b * 2 + 1;\n"), "3:6 b * 2");
    EXPECT_EQ(placeIn("a = 1;\n    c = b * 0.5 + 1;\nd = 3;\n"), "2:9 b * 0.5");
    EXPECT_EQ(placeIn("a = 1;\nd = 3;\n"), "gone");
    EXPECT_EQ(placeIn(""), "gone");
}

} // namespace
} // namespace penumbra::inspect
