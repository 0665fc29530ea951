#include "app/WindowTest.h"

#include "editor/EditorTabs.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDir>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QWindow>

namespace penumbra::test {
namespace {

constexpr int patienceMs = 120'000;

QString bare(QString label) {
    return label.remove('&').remove(u'…');
}

QAction& itemIn(const QWidget& menu, const QString& label) {
    for (QAction* action : menu.actions()) {
        if (bare(action->text()) == label && action->isEnabled()) {
            return *action;
        }
    }
    throw std::runtime_error("no enabled menu item " + label.toStdString());
}

} // namespace

std::string unlitShader(const std::string& color) {
    return R"(Shader "Test/Unlit" {
    Properties {
        _Color ("Tint", Color) = (1, 0, 0, 1)
        // more properties
    }
    SubShader {
        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            float4 _Color;
            // more uniforms
            float4 vert(float4 vertex : POSITION) : SV_POSITION { return UnityObjectToClipPos(vertex); }
            float4 frag() : SV_Target { return )" +
           color + R"(; }
            ENDCG
        }
    }
}
)";
}

bool waitUntil(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, patienceMs);
}

void WindowTest::SetUp() {
    QObject::connect(&m_dialogWatch, &QTimer::timeout, [this] { answerDialog(); });
    m_dialogWatch.start(20);
}

void WindowTest::TearDown() {
    EXPECT_TRUE(m_answers.empty()) << "an expected dialog never opened";
    m_window.reset();
    QSettings().clear();
    QDir(app::Recovery::folder()).removeRecursively();
}

void WindowTest::launch(const std::vector<std::string>& files) {
    m_window.reset();
    m_window = std::make_unique<app::MainWindow>(app::LaunchOptions{files});
    QObject::connect(&viewport().renderThread(), &app::RenderThread::frameShown, [this](const app::ShownFrame& frame) {
        m_shown = frame.content;
        ++m_frameCount;
    });
    QObject::connect(&workspace(), &app::Workspace::failed, [this](const QString& message) { m_failures << message; });
    m_window->setWindowState(Qt::WindowNoState);
    m_window->setGeometry(0, 0, 1366, 768);
    m_window->show();
    m_window->activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(m_window.get(), patienceMs));
    if (!workspace().isDrawingPaused()) {
        settle();
    }
}

std::string WindowTest::writeCardScene(const std::string& shader) const {
    m_folder.write("card.shader", shader);
    return m_folder.write("card.scene.json", R"({"version": 1,
        "camera": {"position": [0, 0, -5], "orthographicSize": 2, "background": [0, 0, 0]},
        "objects": [{"id": "card", "name": "Card", "mesh": "quad", "material": {"shader": "card.shader"}}]})");
}

app::CodeEditor& WindowTest::editor() const {
    return *m_window->editors().currentEditor();
}

void WindowTest::clickButton(const QString& text) const {
    for (QAbstractButton* button : m_window->findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text() == text) {
            button->click();
            return;
        }
    }
    ADD_FAILURE() << "no button " << text.toStdString();
}

void WindowTest::settle() {
    ASSERT_TRUE(waitUntil([this] { return !m_window->opener().isLoading() && m_shown == workspace().snapshot(); }))
        << "the viewport never caught up";
}

QPoint WindowTest::pointOf(glm::vec3 world) const {
    return app::Projection(scene().camera, viewport().size()).toScreen(world).value().toPoint();
}

QColor WindowTest::pixelAt(QPoint inViewport) const {
    const QPoint point = viewport().mapToGlobal(inViewport);
    return m_window->screen()->grabWindow(0, point.x(), point.y(), 1, 1).toImage().pixelColor(0, 0);
}

testing::AssertionResult WindowTest::shows(const QColor& color, std::optional<QPoint> inViewport) const {
    QColor seen;
    const bool matched = waitUntil([&] {
        seen = pixelAt(inViewport.value_or(viewport().rect().center()));
        return std::max({std::abs(seen.red() - color.red()), std::abs(seen.green() - color.green()),
                         std::abs(seen.blue() - color.blue())}) <= 2;
    });
    return testing::AssertionResult(matched) << "the screen shows " << seen.name().toStdString();
}

void WindowTest::chooseMenuItem(const QStringList& path) {
    chooseMenuItem(itemIn(*m_window->menuBar(), path.front()).menu(), path.mid(1));
}

void WindowTest::chooseMenuItem(QMenu* menu, const QStringList& path) {
    emit menu->aboutToShow();
    QAction& item = itemIn(*menu, path.front());
    if (path.size() > 1) {
        chooseMenuItem(item.menu(), path.mid(1));
    } else {
        item.trigger();
    }
}

QWidget& WindowTest::findControl(const QString& dock, const QString& name) const {
    QWidget* scope = m_window.get();
    if (auto* panel = m_window->findChild<QDockWidget*>(dock); panel && !dock.isEmpty()) {
        app::bringForward(panel);
        QApplication::processEvents();
        scope = panel;
    }
    for (QWidget* widget : scope->findChildren<QWidget*>()) {
        if (widget->accessibleName() == name && widget->isVisible()) {
            return *widget;
        }
    }
    throw std::runtime_error("no control named " + name.toStdString());
}

void WindowTest::typeNumber(QWidget& field, const QString& text) {
    QTest::mouseClick(&field, Qt::LeftButton);
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Return);
}

void WindowTest::typeOver(const std::string& old, const QString& text) {
    const std::size_t found = document().source()->text().find(old);
    ASSERT_NE(found, std::string_view::npos) << old;
    const long start = editor().positionOf(static_cast<std::uint32_t>(found));
    editor().setFocus();
    editor().SendScintilla(QsciScintilla::SCI_SETSEL, start, start + static_cast<long>(old.size()));
    for (const QChar character : text) {
        if (character == '\n') {
            QTest::keyClick(&editor(), Qt::Key_Return);
        } else {
            QTest::keyClick(&editor(), character.toLatin1());
        }
    }
}

void WindowTest::drag(QWidget& widget, QPoint from, QPoint to, Qt::MouseButton button,
                      Qt::KeyboardModifiers modifiers) {
    constexpr int steps = 4;
    QTest::mousePress(&widget, button, modifiers, from);
    for (int step = 1; step <= steps; ++step) {
        const QPointF point = QPointF(from) + QPointF(to - from) * step / steps;
        QMouseEvent move(QEvent::MouseMove, point, widget.mapToGlobal(point), Qt::NoButton, button, modifiers);
        QApplication::sendEvent(&widget, &move);
    }
    QTest::mouseRelease(&widget, button, modifiers, to);
}

void WindowTest::dropFile(const std::string& path, std::optional<QPoint> inViewport) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(QString::fromStdString(path))});
    const QPoint point = inViewport ? viewport().mapTo(m_window.get(), *inViewport) : QPoint(5, 5);
    QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(m_window->windowHandle(), &enter);
    QApplication::sendEvent(m_window->windowHandle(), &drop);
}

void WindowTest::expectDialog(std::function<void(QWidget&)> answer) {
    m_answers.push_back(std::move(answer));
}

void WindowTest::expectQuestion(const QString& button) {
    expectDialog([button](QWidget& dialog) {
        for (QAbstractButton* each : dialog.findChildren<QAbstractButton*>()) {
            if (bare(each->text()) == button) {
                each->click();
                return;
            }
        }
        ADD_FAILURE() << "no button " << button.toStdString() << " in " << dialog.windowTitle().toStdString();
        dialog.close();
    });
}

void WindowTest::expectFileDialog(const std::string& path) {
    expectDialog([path](QWidget& widget) {
        auto& dialog = dynamic_cast<QFileDialog&>(widget);
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(QString::fromStdString(path));
        static_cast<QDialog&>(dialog).accept();
    });
}

void WindowTest::answerDialog() {
    QWidget* dialog = QApplication::activeModalWidget();
    if (!dialog) {
        return;
    }
    if (m_answers.empty()) {
        ADD_FAILURE() << "unexpected dialog: " << dialog->windowTitle().toStdString();
        dialog->close();
        return;
    }
    const auto answer = std::move(m_answers.front());
    m_answers.pop_front();
    answer(*dialog);
    // No window manager is there to hand the focus back.
    if (m_window) {
        m_window->activateWindow();
    }
}

} // namespace penumbra::test
