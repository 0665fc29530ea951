#pragma once

#include "model/Workspace.h"

#include <QCoreApplication>

class QWidget;

namespace penumbra::app {

class FileWatcher;

/// Saves documents and the scene, and asks before anything unsaved is let go. Each bool is false if the user cancelled
/// or a save failed, in which case the workspace has said why and nothing is lost.
class Saver {
    Q_DECLARE_TR_FUNCTIONS(Saver)

public:
    Saver(Workspace& workspace, FileWatcher& watcher, QWidget& window);

    /// The document in front, and the scene if it has a file or is all that there is to save.
    void save();
    bool saveAll();
    bool saveDocumentAs(Document& document, const QString& title = {});
    bool saveScene();
    bool saveSceneAs();

    bool closeDocument(Document& document);
    bool mayReplaceScene();
    bool mayQuit();

private:
    bool saveDocument(Document& document);
    bool writeDocument(Document& document, const std::string& path);
    /// The rest of an example whose shader is now at `copy`, and its scene if that is open.
    bool copyExample(const std::string& shader, const std::string& copy);
    /// The material that a preview shows, if it came from one of the user's `.mat` files.
    std::optional<MaterialId> previewedPreset() const;
    bool savePreviewedMaterial();
    bool saveShadersWithoutFiles();
    bool writeScene(const std::string& path);
    bool succeeded(const Result<>& result, const std::string& path);
    bool needsSaving(const Document& document) const;
    QString sceneLabel() const;

    Workspace& m_workspace;
    FileWatcher& m_watcher;
    QWidget& m_window;
};

} // namespace penumbra::app
