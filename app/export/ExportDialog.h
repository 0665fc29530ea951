#pragma once

#include "export/ExportJob.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace penumbra::app {

class Banner;
class DragNumber;

/// Writes the open scene as a picture, a PNG sequence, an MP4 or a GIF. It is accepted once that is done.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ExportDialog(Workspace& workspace, QWidget* parent = nullptr);
    ~ExportDialog() override;

    /// While it exports, this cancels and the dialog stays.
    void reject() override;

private:
    QWidget* makeForm();
    void restoreChoices();
    void storeChoices() const;
    /// One that does not exist yet, for the chosen format.
    QString suggestedFile() const;
    ExportSettings settings() const;
    void followKind();
    void drawPreview();
    void browse();
    bool mayReplace(const ExportSettings& chosen);
    void start();
    void finish(const Result<>& result);
    void setBusy(bool busy);

    Workspace& m_workspace;
    QComboBox* m_kind;
    QComboBox* m_commonSizes;
    DragNumber* m_width;
    DragNumber* m_height;
    QCheckBox* m_transparent;
    DragNumber* m_start;
    DragNumber* m_seconds;
    DragNumber* m_rate;
    QLineEdit* m_file;
    QWidget* m_form = nullptr;
    std::vector<QWidget*> m_animationRows;
    QLabel* m_preview;
    QLabel* m_summary;
    Banner* m_banner;
    QProgressBar* m_bar;
    QPushButton* m_exportButton = nullptr;
    QString m_suggestedFile;
    /// The file dialog has asked about replacing this one.
    QString m_confirmedFile;
    bool m_previewing = false;
    bool m_previewOutOfDate = false;
    /// Null unless it is exporting.
    std::shared_ptr<ExportProgress> m_progress;
    QTimer m_progressTimer;
    OffscreenRenderer m_renderer;
};

} // namespace penumbra::app
