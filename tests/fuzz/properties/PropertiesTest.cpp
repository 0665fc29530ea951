#include "fuzz/Checks.h"
#include "support/Checkout.h"

#include <gtest/gtest.h>

#include <filesystem>

namespace penumbra::fuzz {
namespace {

/// Of the shaders and bare programs under a folder of the source tree.
std::vector<std::string> textsUnder(std::string_view folder) {
    std::vector<std::string> texts;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(test::checkoutPath(folder))) {
        if (entry.path().extension() == ".shader" || entry.path().extension() == ".hlsl") {
            texts.push_back(test::contentsOf(entry.path().string()));
        }
    }
    EXPECT_FALSE(texts.empty());
    return texts;
}

TEST(AnyText, EveryPrefixOfEachExampleAndSeedGivesErrorsOrValidGlsl) {
    for (const std::string_view folder : {"shaders/examples", "tests/fuzz/seeds"}) {
        for (const std::string& text : textsUnder(folder)) {
            for (std::size_t length = 0; length <= text.size(); ++length) {
                const std::string_view prefix(text.data(), length);
                ASSERT_EQ(faultInTranslating(prefix), "") << prefix;
            }
        }
    }
}

TEST(AnyFile, EachFormCutShortAnywhereIsRefusedOrReadsBackAsSaved) {
    int files = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(test::checkoutPath("tests/fixtures"))) {
        if (!entry.is_regular_file()) {
            continue;
        }
        ++files;
        const std::string input = entry.path().filename().string() + '\n' + test::contentsOf(entry.path().string());
        for (std::size_t cut = 0; cut < input.size(); cut += 5) {
            const std::string_view prefix(input.data(), input.size() - cut);
            ASSERT_EQ(faultInReading(prefix), "") << prefix;
        }
    }
    EXPECT_GT(files, 0);
}

} // namespace
} // namespace penumbra::fuzz
