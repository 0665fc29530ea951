#include "app/WindowTest.h"

#include "library/BuiltIns.h"

#include <QApplication>

namespace penumbra::test {
namespace {

class Keyboard : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        launch({writeCardScene(unlitShader())});
    }

    /// The names of the controls that Tab passes, until it leaves the panel.
    QStringList tabThrough(const QString& title) {
        chooseMenuItem({"Window", title});
        const auto* dock = window().findChild<QDockWidget*>(title.toLower());
        QStringList names;
        while (dock->isAncestorOf(window().focusWidget()) && names.size() < 100) {
            names << window().focusWidget()->accessibleName();
            QTest::keyClick(window().focusWidget(), Qt::Key_Tab);
        }
        return names;
    }
};

TEST_F(Keyboard, TabFollowsTheRowsAlsoThoseMadeLater) {
    typeOver("_Color (", "_First (\"First\", Float) = 0 _Color (");
    settle();
    const QStringList names = tabThrough("Material");
    ASSERT_GE(names.indexOf("First"), 0) << names.join(", ").toStdString();
    EXPECT_EQ(names.indexOf("Tint"), names.indexOf("First") + 1);
    EXPECT_LT(names.indexOf("Tint"), names.indexOf("Rendering"));

    model().select(NodeId{"card"});
    QCoreApplication::processEvents();
    EXPECT_THAT(tabThrough("Object"), testing::IsSupersetOf({"X", "Cast Shadows"}));
}

TEST_F(Keyboard, ArrowsAndEnterOpenAnExample) {
    chooseMenuItem({"Window", "Examples"});
    QTest::keyClick(window().focusWidget(), Qt::Key_Right);
    QTest::keyClick(window().focusWidget(), Qt::Key_Return);
    const library::Example& second = library::examples().at(1);
    EXPECT_TRUE(waitUntil([&] { return model().origin().path == second.scene; }));
    EXPECT_EQ(window().windowTitle().toStdString(), second.title + "[*]");
}

TEST_F(Keyboard, AShortcutThatDoesNotExistTypesNothing) {
    QTest::keyClick(&editor(), 'n', Qt::AltModifier);
    EXPECT_FALSE(document().isModified());
}

} // namespace
} // namespace penumbra::test
