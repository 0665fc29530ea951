#pragma once

#include "assets/PropertyValues.h"
#include "model/Clock.h"
#include "model/Documents.h"
#include "model/SceneModel.h"
#include "plan/FrameReport.h"

namespace penumbra::app {

/// All that another thread needs in order to draw what the window shows.
struct WorkspaceSnapshot {
    ScenePtr scene;
    library::Buffers buffers;
    std::optional<library::Tweak> tweak;

    /// Scenes and texts are immutable, so this compares their addresses.
    bool operator==(const WorkspaceSnapshot&) const = default;
};

/// Everything that one window has open. Panels are built on it and never on each other. UI thread only.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(std::vector<std::string> includeFolders = {});

    Documents& documents() { return m_documents; }
    SceneModel& scene() { return m_scene; }
    Clock& clock() { return m_clock; }
    const std::vector<std::string>& includeFolders() const { return m_includeFolders; }
    WorkspaceSnapshot snapshot() const { return {m_scene.snapshot(), m_documents.buffers(), m_documents.tweak()}; }

    bool hasUnsavedWork() const;

    /// Of the newest frame, which may be a little older than the scene.
    const plan::FrameReport& report() const { return m_report; }
    void setReport(plan::FrameReport report);
    /// The current material's shader. Null until a frame has been drawn with it.
    const plan::ShaderReport* currentShader() const;
    /// Its properties, or those of the version that is shown while its Properties block is half typed.
    assets::Properties currentProperties() const;

    /// Why nothing may reach the graphics driver, as plain text. Empty while drawing goes on.
    const QString& pauseReason() const { return m_pauseReason; }
    bool isDrawingPaused() const { return !m_pauseReason.isEmpty(); }
    void pauseDrawing(const QString& reason);
    void resumeDrawing() { pauseDrawing({}); }

    /// The frame's diagnostics, then those from opening files and from checking all variants.
    const Diagnostics& problems() const { return m_problems; }
    /// These last until another scene is opened.
    void setFileProblems(Diagnostics problems);
    void setVariantProblems(Diagnostics problems);

signals:
    /// Not for every frame: only when the report differs from the one before.
    void reportChanged();
    void problemsChanged();
    /// A file that the scene uses changed on the disk.
    void filesChanged();
    void drawingPausedOrResumed();
    /// Every OpenGL context is useless from now on.
    void driverWasReset();

    // Panels emit these, and the window acts on them.

    /// A shader, material or scene. The window asks about unsaved work first.
    void openRequested(const std::string& path);
    /// Shows the place in the editor.
    void revealRequested(const Location& location);
    /// Passing news for the status bar, as plain text.
    void notified(const QString& message);
    /// A document, the scene or a material was written to this file.
    void saved(const std::string& path);
    /// Something that the user asked for failed. Plain text; it stays until it is dismissed.
    void failed(const QString& message);

private:
    void gatherProblems();
    void followMove(const std::string& from, const std::string& to);

    std::vector<std::string> m_includeFolders;
    Documents m_documents;
    SceneModel m_scene;
    Clock m_clock;
    plan::FrameReport m_report;
    QString m_pauseReason;
    Diagnostics m_fileProblems;
    Diagnostics m_variantProblems;
    Diagnostics m_problems;
};

} // namespace penumbra::app
