#include "app/WindowTest.h"

#include <QLabel>
#include <QListWidget>
#include <QStatusBar>
#include <QTextBrowser>

namespace penumbra::test {
namespace {

using Guidance = WindowTest;

TEST_F(Guidance, WithProblemsHiddenTheStatusBarSaysWhatIsWrong) {
    launch({writeCardScene(unlitShader())});
    typeOver("return _Color", "return _Colour");
    window().findChild<QDockWidget*>("problems")->hide();
    EXPECT_TRUE(waitUntil([&] {
        return std::ranges::any_of(window().statusBar()->findChildren<QLabel*>(),
                                   [](const QLabel* label) { return label->text().contains("_Colour"); });
    }));
}

TEST_F(Guidance, ManualShowsEachPageThatItLists) {
    launch({writeCardScene(unlitShader())});
    chooseMenuItem({"Help", "Manual"});
    const auto* page = window().findChild<QTextBrowser*>();
    auto* contents = page->parentWidget()->findChild<QListWidget*>();
    for (int row = 0; row < contents->count(); ++row) {
        contents->setCurrentRow(row);
        EXPECT_EQ(page->toPlainText().section('\n', 0, 0), contents->item(row)->text());
    }
    EXPECT_EQ(contents->item(0)->text(), "Getting started");
}

} // namespace
} // namespace penumbra::test
