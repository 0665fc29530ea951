#pragma once

#include "editor/CodeEditor.h"
#include "support/ScratchFolder.h"
#include "viewport/Viewport.h"
#include "window/MainWindow.h"

#include <QTest>
#include <gmock/gmock.h>

#include <deque>

namespace penumbra::test {

inline constexpr const char* sharedNameVariable = "PENUMBRA_TEST_APPLICATION";

/// An unlit shader whose fragment stage returns `color`. `_Color` is red.
std::string unlitShader(const std::string& color = "_Color");

/// Runs the event loop until the condition holds, and returns false if it never does.
[[nodiscard]] bool waitUntil(const std::function<bool()>& condition);

/// Drives the real window as a user would, and reads its pixels back from the screen. Each test starts with fresh
/// settings. A dialog that the test did not expect fails it.
class WindowTest : public testing::Test {
protected:
    void SetUp() override;
    void TearDown() override;

    /// Closes any window there is without asking, opens a new one, and waits for its first picture.
    void launch(const std::vector<std::string>& files = {});
    /// A scene file in the scratch folder: a unit quad named "Card" with `shader`, on black, seen square on by an
    /// orthographic camera 4 units high.
    std::string writeCardScene(const std::string& shader) const;

    app::MainWindow& window() const { return *m_window; }
    app::Workspace& workspace() const { return m_window->workspace(); }
    app::SceneModel& model() const { return workspace().scene(); }
    const Scene& scene() const { return model().scene(); }
    app::Viewport& viewport() const { return m_window->viewport(); }
    app::CodeEditor& editor() const;
    app::Document& document() const { return *workspace().documents().current(); }
    const ScratchFolder& folder() const { return m_folder; }
    /// How many frames have been drawn.
    int frameCount() const { return m_frameCount; }
    /// The messages of failures so far.
    const QStringList& failures() const { return m_failures; }

    /// Waits until the viewport shows the scene and the text as they are now.
    void settle();
    /// Where a point of the world is in the viewport.
    QPoint pointOf(glm::vec3 world) const;
    QColor pixelAt(QPoint inViewport) const;
    /// Waits until the screen has this colour there, to within 2 in 255.
    testing::AssertionResult shows(const QColor& color, std::optional<QPoint> inViewport = {}) const;

    /// By its labels without `&` or `…`: {"Scene", "Add", "Cube"}.
    void chooseMenuItem(const QStringList& path);
    static void chooseMenuItem(QMenu* menu, const QStringList& path);
    /// The shown widget with this accessible name, in the dock with this object name, which is brought forward.
    /// Throws if there is none.
    template <typename Widget = QWidget>
    Widget& control(const QString& dock, const QString& name) const {
        return dynamic_cast<Widget&>(findControl(dock, name));
    }
    /// The shown one with this text, anywhere in the window.
    void clickButton(const QString& text) const;
    /// Clicks into a number, types and presses Enter.
    static void typeNumber(QWidget& field, const QString& text);
    /// Selects the first `old` in the editor and types over it.
    void typeOver(const std::string& old, const QString& text);
    static void drag(QWidget& widget, QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton,
                     Qt::KeyboardModifiers modifiers = {});
    /// Without a point, on the menu bar.
    void dropFile(const std::string& path, std::optional<QPoint> inViewport = {});

    // Answers for the dialogs that are about to open, in order. Each must be used by the end of the test.

    void expectDialog(std::function<void(QWidget&)> answer);
    /// The button's label, without `&`.
    void expectQuestion(const QString& button);
    void expectFileDialog(const std::string& path);
    bool allAnswered() const { return m_answers.empty(); }

private:
    QWidget& findControl(const QString& dock, const QString& name) const;
    void answerDialog();

    ScratchFolder m_folder;
    std::unique_ptr<app::MainWindow> m_window;
    app::WorkspaceSnapshot m_shown;
    int m_frameCount = 0;
    QStringList m_failures;
    std::deque<std::function<void(QWidget&)>> m_answers;
    QTimer m_dialogWatch;
};

} // namespace penumbra::test
