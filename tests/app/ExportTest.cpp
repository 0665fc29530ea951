#include "app/WindowTest.h"

#include "assets/Files.h"
#include "export/ExportDialog.h"
#include "widgets/Banner.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QProgressBar>

namespace penumbra::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Export : public WindowTest {
protected:
    /// Opens the dialog without blocking, set for 40 by 20 pixels.
    void open(const std::string& color, const QString& format) {
        launch({writeCardScene(unlitShader(color))});
        workspace().clock().setPlaying(false);
        dialog = new app::ExportDialog(workspace(), &window());
        dialog->show();
        dialog->activateWindow();
        ASSERT_TRUE(waitUntil([this] { return dialog->isActiveWindow(); }));
        field<QComboBox>("Format").setCurrentText(format);
        typeNumber(field("Width"), "40");
        typeNumber(field("Height"), "20");
        field<QLineEdit>("File name").setText(QString::fromStdString(out.path("shot")));
    }

    template <typename Widget = QWidget>
    Widget& field(const QString& name) const {
        for (Widget* widget : dialog->findChildren<Widget*>()) {
            if (widget->accessibleName() == name) {
                return *widget;
            }
        }
        throw std::runtime_error("no field named " + name.toStdString());
    }

    void start() const { emit dialog->findChild<QDialogButtonBox*>()->accepted(); }
    bool finishes() const {
        return waitUntil([this] { return dialog->result() == QDialog::Accepted; });
    }
    QImage written(const char* name) const { return QImage(QString::fromStdString(out.path(name))); }

    std::string nextMessage() const {
        const app::Banner* banner = nullptr;
        for (const QObject* child : dialog->children()) {
            banner = banner ? banner : dynamic_cast<const app::Banner*>(child);
        }
        return waitUntil([banner] { return !banner->message().isEmpty(); }) ? banner->message().toStdString() : "";
    }

    ScratchFolder out;
    app::ExportDialog* dialog = nullptr;
};

TEST_F(Export, APictureHasTheChosenSizeAndAlpha) {
    open("_Color", "Picture");
    field<QCheckBox>("Background").click();
    start();
    ASSERT_TRUE(finishes());
    const QImage picture = written("shot.png");
    EXPECT_EQ(picture.size(), QSize(40, 20));
    EXPECT_EQ(picture.pixelColor(20, 10), Qt::red);
    EXPECT_EQ(picture.pixelColor(2, 2).alpha(), 0);
}

TEST_F(Export, ASequenceMovesByAFixedStep) {
    open("float4(_Time.y / 2.55, 0, 0, 1)", "PNG sequence");
    typeNumber(field("Time"), "1");
    typeNumber(field("Length in seconds"), "0.6");
    typeNumber(field("Frames a second"), "5");
    EXPECT_TRUE(assets::entriesOf(out.path()).empty()) << "Enter in a number must not start the export";
    start();
    ASSERT_TRUE(finishes());
    EXPECT_THAT(assets::entriesOf(out.path()), ElementsAre("shot_0000.png", "shot_0001.png", "shot_0002.png"));
    EXPECT_EQ(written("shot_0000.png").pixelColor(20, 10).red(), 100);
    EXPECT_EQ(written("shot_0002.png").pixelColor(20, 10).red(), 140);
}

TEST_F(Export, ALongExportShowsProgressAndCanBeCancelled) {
    open("_Color", "PNG sequence");
    typeNumber(field("Length in seconds"), "3600");
    start();
    ASSERT_TRUE(waitUntil([this] { return dialog->findChild<QProgressBar*>()->value() > 0; }));
    dialog->reject();
    EXPECT_THAT(nextMessage(), HasSubstr("cancelled"));
    EXPECT_FALSE(assets::isFile(out.path("shot_107999.png")));
}

TEST_F(Export, ABrokenShaderWritesNothing) {
    open("_Colour", "Picture");
    start();
    EXPECT_THAT(nextMessage(), HasSubstr("_Colour"));
    EXPECT_TRUE(assets::entriesOf(out.path()).empty());
}

TEST_F(Export, AnExistingFileIsReplacedOnlyOnRequest) {
    open("_Color", "Picture");
    out.write("shot.png", "mine");
    expectQuestion("Cancel");
    start();
    EXPECT_EQ(assets::readFile(out.path("shot.png")).value(), "mine");
    expectQuestion("Yes");
    start();
    ASSERT_TRUE(finishes());
    EXPECT_EQ(written("shot.png").width(), 40);
}

} // namespace
} // namespace penumbra::test
