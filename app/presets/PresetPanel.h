#pragma once

#include "presets/PresetList.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace penumbra::app {

class ThumbnailView;

/// The presets of the current material's shader, each drawn in the open scene. A click applies one.
class PresetPanel : public QWidget {
    Q_OBJECT

public:
    explicit PresetPanel(Workspace& workspace, QWidget* parent = nullptr);

    QSize sizeHint() const override;

    void apply(const std::string& path);
    void rename(const std::string& path, const std::string& name);
    void duplicate(const std::string& path);
    /// To the trash. Materials that came from it keep their values.
    void remove(const std::string& path);
    /// Opens a wipe between the current values and the preset, or the first that differs for an empty path.
    void compareWith(const std::string& path);

private:
    QWidget* makeToolBar();
    void showMenu(QPoint position);
    void askToRename(const std::string& path);
    void followScene();
    void showPresets();
    void showState();
    template <typename T>
    bool succeeded(const Result<T>& result);

    Workspace& m_workspace;
    PresetList m_list;
    ThumbnailView* m_view;
    QLineEdit* m_search;
    QLabel* m_emptyNote;
    QAction* m_save = nullptr;
    QAction* m_saveAs = nullptr;
    QAction* m_compare = nullptr;
    /// What the thumbnails show the presets in, and the shader's text at that time.
    ScenePtr m_stage;
    std::optional<MaterialId> m_stageMaterial;
    library::ShaderPtr m_stageShader;
    QTimer m_restaging;
};

} // namespace penumbra::app
