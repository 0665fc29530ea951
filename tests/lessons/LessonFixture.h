#pragma once

#include "assets/Files.h"
#include "lessons/Lesson.h"
#include "support/Checkout.h"
#include "support/Replacing.h"
#include "support/drawing/Studio.h"

#include <gmock/gmock.h>

namespace penumbra::test {

/// Works on a copy of the lesson that release 0.1.0 could open: a red card that fills 100 by 100 of the check's 320 by
/// 200 pixels, on black.
class LessonFixture : public testing::Test {
protected:
    LessonFixture() {
        for (const std::string& name : assets::entriesOf(original)) {
            folder.write("lesson/" + name, contentsOf(original + '/' + name));
        }
    }

    /// Writes one of the copy's files as the original with one replacement, and returns its path.
    std::string rewrite(const std::string& name, const std::string& old, const std::string& replacement) const {
        return folder.write("lesson/" + name, replaced(contentsOf(original + '/' + name), old, replacement));
    }
    Result<lessons::Lesson> load() const { return lessons::loadLesson(folder.path("lesson")); }

    const std::string original = checkoutPath("tests/fixtures/0.1.0/lesson");
    ScratchFolder folder;
};

} // namespace penumbra::test
