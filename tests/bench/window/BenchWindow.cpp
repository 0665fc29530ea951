#include "BenchWindow.h"

#include "../Measuring.h"
#include "debugger/Debugger.h"
#include "editor/CodeEditor.h"
#include "editor/EditorTabs.h"
#include "viewport/Viewport.h"

#include <QApplication>
#include <QDir>
#include <QJsonDocument>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

#include <iostream>

namespace penumbra::bench {

using namespace app;

namespace {

void runUntil(const std::function<bool()>& isDone) {
    while (!isDone()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

} // namespace

BenchWindow::BenchWindow(const std::string& file) : m_window({{file}}) {
    QObject::connect(&m_window.viewport().renderThread(), &RenderThread::frameShown,
                     [this](const ShownFrame& frame) { m_shown = frame.content; });
    QObject::connect(&m_window.workspace(), &Workspace::failed, [this](const QString& why) { m_failure = why; });
    m_window.viewport().setFixedSize(1280, 720);
    m_window.setWindowState(Qt::WindowNoState);
    m_window.setGeometry(0, 0, 1900, 980);
    m_window.resizeDocks({m_window.findChild<QDockWidget*>("editor")}, {300}, Qt::Horizontal);
    m_window.show();
}

double BenchWindow::waitForPicture() {
    Workspace& workspace = m_window.workspace();
    runUntil(
        [&] { return !m_failure.isEmpty() || (!m_window.opener().isLoading() && m_shown == workspace.snapshot()); });
    if (!m_failure.isEmpty() || hasErrors(workspace.report().diagnostics)) {
        throw std::runtime_error(m_failure.isEmpty() ? formatDiagnostic(workspace.report().diagnostics.front())
                                                     : m_failure.toStdString());
    }
    return nowMs();
}

double BenchWindow::orbit() {
    const double start = nowMs();
    m_window.viewport().turnTo(m_window.workspace().scene().scene().camera.rotation + glm::vec3(0, 0.5F, 0));
    return waitForPicture() - start;
}

double BenchWindow::changeValue() {
    const double start = nowMs();
    m_window.workspace().scene().editMaterial("Colour", [start](Material& material) {
        material.values["_Color"] = glm::vec4(std::fmod(start, 97) / 97, 0.5, 0.5, 1);
    });
    return waitForPicture() - start;
}

std::string_view BenchWindow::shaderText() {
    const Document* document = m_window.workspace().documents().current();
    if (!document) {
        throw std::runtime_error("the scene has no shader of its own to edit");
    }
    return document->source()->text();
}

/// Returns the time of the key press.
double BenchWindow::type(std::size_t offset, const std::string& text) {
    CodeEditor& editor = *m_window.editors().currentEditor();
    editor.setCaret(static_cast<std::uint32_t>(offset));
    QKeyEvent key(QEvent::KeyPress, Qt::Key_0, {}, QString::fromStdString(text));
    const double start = nowMs();
    QApplication::sendEvent(&editor, &key);
    return start;
}

double BenchWindow::editCode() {
    const Insertion edit = unseenEdit(shaderText());
    const double start = type(edit.offset, edit.text);
    return waitForPicture() - start;
}

double BenchWindow::editComment() {
    const double start = type(unseenEdit(shaderText()).offset, "/* note */ ");
    return waitForPicture() - start;
}

double BenchWindow::typeGlyph() {
    bool isPainted = false;
    const QObject listener;
    QObject::connect(m_window.editors().currentEditor(), &CodeEditor::painted, &listener, [&] { isPainted = true; });
    const Insertion edit = unseenEdit(shaderText());
    const double start = type(edit.offset, edit.text);
    runUntil([&] { return isPainted; });
    return nowMs() - start;
}

double BenchWindow::probe() {
    Debugger& debugger = *m_window.findChild<Debugger*>();
    const Insertion edit = unseenEdit(shaderText());
    const Document& document = *m_window.workspace().documents().current();
    const SourcePtr& source = document.source();
    const std::string_view rest = source->text().substr(edit.offset);
    const Watch watch{{source->path(), source->lineAt(static_cast<std::uint32_t>(edit.offset)), 0,
                       edit.text + std::string(rest.substr(0, rest.find(';')))},
                      source,
                      &document};
    const double start = nowMs();
    debugger.watch(watch);
    runUntil([&] { return debugger.seen().watch == watch; });
    if (!debugger.seen().values) {
        throw std::runtime_error(debugger.seen().failure.toStdString());
    }
    return nowMs() - start;
}

int report(int& argc, char** argv, const std::function<QJsonObject()>& measure) {
    const QApplication application(argc, argv);
    QStandardPaths::setTestModeEnabled(true);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    prepareApplication();
    QApplication::setApplicationName("PenumbraBench");
    // The edits of an earlier run would come back as unsaved work.
    QDir(Recovery::folder()).removeRecursively();
    try {
        std::cout << QJsonDocument(measure()).toJson(QJsonDocument::Compact).toStdString() << '\n';
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}

QJsonValue memoryMb(const QString& field) {
    QFile status("/proc/self/status");
    const auto found =
        QRegularExpression(field + R"(:\s*(\d+))").match(status.open(QFile::ReadOnly) ? status.readAll() : "");
    return found.hasMatch() ? QJsonValue(found.captured(1).toDouble() / 1024) : QJsonValue();
}

} // namespace penumbra::bench
