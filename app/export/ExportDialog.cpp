#include "export/ExportDialog.h"

#include "assets/Files.h"
#include "assets/FrameWriter.h"
#include "assets/PresetFiles.h"
#include "model/Strings.h"
#include "widgets/Banner.h"
#include "widgets/DragNumber.h"
#include "widgets/FileDialogs.h"
#include "widgets/Icons.h"
#include "widgets/Prompts.h"
#include "widgets/Section.h"
#include "widgets/Theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>
#include <QToolButton>

namespace penumbra::app {
namespace {

struct ExportKind {
    const char* label;
    const char* ending;
    bool animated;
    bool hasAlpha;
};

constexpr auto kinds = std::to_array<ExportKind>({
    {QT_TRANSLATE_NOOP("penumbra::app::ExportDialog", "Picture"), ".png", false, true},
    {QT_TRANSLATE_NOOP("penumbra::app::ExportDialog", "PNG sequence"), ".png", true, true},
    {QT_TRANSLATE_NOOP("penumbra::app::ExportDialog", "MP4 video"), ".mp4", true, false},
    {QT_TRANSLATE_NOOP("penumbra::app::ExportDialog", "GIF"), ".gif", true, true},
});

constexpr auto commonSizes = std::to_array<QSize>(
    {{640, 360}, {1280, 720}, {1920, 1080}, {3840, 2160}, {512, 512}, {1080, 1080}, {2048, 2048}, {1080, 1920}});
constexpr QSize previewRoom{384, 216};

QWidget* sideBySide(std::initializer_list<std::pair<QWidget*, int>> parts) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(3);
    for (const auto& [widget, stretch] : parts) {
        layout->addWidget(widget, stretch);
    }
    return row;
}

QPixmap overCheckerboard(const QImage& picture) {
    constexpr int square = 16;
    QPixmap result(picture.size());
    QPainter painter(&result);
    for (int y = 0; y < picture.height(); y += square) {
        for (int x = 0; x < picture.width(); x += square) {
            painter.fillRect(x, y, square, square, (x + y) / square % 2 == 0 ? Qt::white : Qt::lightGray);
        }
    }
    painter.drawImage(0, 0, picture);
    return result;
}

} // namespace

ExportDialog::ExportDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_kind(new QComboBox), m_commonSizes(new QComboBox),
      m_width(new DragNumber({1, limits::pictureSide, 2, true})),
      m_height(new DragNumber({1, limits::pictureSide, 2, true})), m_transparent(new QCheckBox(tr("Transparent"))),
      m_start(new DragNumber({.step = 0.02})), m_seconds(new DragNumber({0.01, 3600, 0.05})),
      m_rate(new DragNumber({1, 240, 0.2})), m_file(new QLineEdit), m_preview(new QLabel), m_summary(new QLabel),
      m_banner(new Banner), m_bar(new QProgressBar), m_renderer(workspace, QThread::NormalPriority) {
    setWindowTitle(tr("Export"));
    m_form = makeForm();
    m_preview->setFixedSize(previewRoom);
    m_preview->setAlignment(Qt::AlignCenter);
    m_summary->setTextFormat(Qt::PlainText);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    mute(m_summary);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_exportButton = buttons->addButton(tr("Export"), QDialogButtonBox::AcceptRole);

    auto* layout = new QVBoxLayout(this);
    QWidget* top = sideBySide({{m_preview, 0}, {m_form, 1}});
    top->layout()->setSpacing(16);
    layout->addWidget(top);
    layout->addWidget(m_banner);
    layout->addWidget(sideBySide({{m_summary, 1}, {m_bar, 1}, {buttons, 0}}));
    layout->setSpacing(12);

    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::start);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);
    connect(&m_progressTimer, &QTimer::timeout, this, [this] { m_bar->setValue(m_progress->framesDone); });
    restoreChoices();
    connect(m_kind, &QComboBox::currentIndexChanged, this, &ExportDialog::followKind);
    followKind();
    setBusy(false);
    m_exportButton->setDefault(true);
}

ExportDialog::~ExportDialog() {
    if (m_progress) {
        m_progress->cancelled = true;
    }
    // A number that loses the focus as it goes still reports its text.
    for (DragNumber* number : findChildren<DragNumber*>()) {
        number->disconnect(this);
    }
}

void ExportDialog::reject() {
    if (m_progress) {
        m_progress->cancelled = true;
    } else {
        QDialog::reject();
    }
}

QWidget* ExportDialog::makeForm() {
    for (const ExportKind& kind : kinds) {
        m_kind->addItem(tr(kind.label));
    }
    for (const QSize size : commonSizes) {
        m_commonSizes->addItem(QString("%1 × %2").arg(size.width()).arg(size.height()), size);
    }
    m_commonSizes->setPlaceholderText(tr("Custom"));
    m_width->setMark(tr("W"), theme().mutedText);
    m_height->setMark(tr("H"), theme().mutedText);
    m_width->setAccessibleName(tr("Width"));
    m_height->setAccessibleName(tr("Height"));
    m_file->setAccessibleName(tr("File name"));
    m_transparent->setToolTip(tr("Leaves out the sky and the background. A shadow catcher keeps only its shadow."));
    QToolButton* browseButton = iconButton(Icon::Open, tr("Choose the file"));

    auto* form = new QWidget;
    form->setMinimumWidth(fontMetrics().averageCharWidth() * 58);
    auto* rows = new QVBoxLayout(form);
    rows->setContentsMargins(0, 0, 0, 0);
    rows->setSpacing(4);
    m_animationRows = {labelledRow(tr("Length in seconds"), m_seconds), labelledRow(tr("Frames a second"), m_rate)};
    for (QWidget* row :
         {labelledRow(tr("Format"), m_kind), labelledRow(tr("Size"), m_commonSizes),
          labelledRow({}, sideBySide({{m_width, 1}, {m_height, 1}})), labelledRow(tr("Background"), m_transparent),
          labelledRow(tr("Time"), m_start), m_animationRows[0], m_animationRows[1],
          labelledRow(tr("File"), sideBySide({{m_file, 1}, {browseButton, 0}}))}) {
        rows->addWidget(row);
    }
    rows->addStretch();

    connect(m_commonSizes, &QComboBox::activated, this, [this] {
        m_width->setValue(m_commonSizes->currentData().toSize().width());
        m_height->setValue(m_commonSizes->currentData().toSize().height());
        drawPreview();
    });
    for (const DragNumber* number : {m_width, m_height, m_start, m_seconds, m_rate}) {
        connect(number, &DragNumber::edited, this, &ExportDialog::drawPreview);
    }
    connect(m_transparent, &QCheckBox::clicked, this, &ExportDialog::drawPreview);
    connect(m_file, &QLineEdit::textEdited, this, &ExportDialog::drawPreview);
    connect(browseButton, &QToolButton::clicked, this, &ExportDialog::browse);
    return form;
}

void ExportDialog::restoreChoices() {
    const QSettings stored;
    const QSize size = stored.value("export/size", QSize(1920, 1080)).toSize();
    m_kind->setCurrentIndex(std::clamp(stored.value("export/kind").toInt(), 0, m_kind->count() - 1));
    m_width->setValue(std::clamp(size.width(), 1, limits::pictureSide));
    m_height->setValue(std::clamp(size.height(), 1, limits::pictureSide));
    m_seconds->setValue(std::max(stored.value("export/seconds", 4).toDouble(), 0.01));
    m_rate->setValue(std::max(stored.value("export/rate", 30).toDouble(), 1.0));
    const Clock& clock = m_workspace.clock();
    m_start->setValue(clock.state().playing ? roundedToStep(clock.time(), 0.01) : clock.time());
}

QString ExportDialog::suggestedFile() const {
    const QString pictures = QStandardPaths::writableLocation(QStandardPaths::PicturesLocation);
    const QString last = QSettings().value("export/folder", pictures).toString();
    const std::string folder = (QDir(last).exists() ? last : QDir::homePath()).toStdString();
    const std::string name =
        assets::stemOf(m_workspace.scene().origin().path) + kinds.at(m_kind->currentIndex()).ending;
    return QDir::toNativeSeparators(qt(assets::unusedPath(assets::absolutePath(name, folder))));
}

void ExportDialog::storeChoices() const {
    const ExportSettings chosen = settings();
    QSettings stored;
    stored.setValue("export/kind", m_kind->currentIndex());
    stored.setValue("export/size", QSize(chosen.view.size.width, chosen.view.size.height));
    stored.setValue("export/seconds", m_seconds->value());
    stored.setValue("export/rate", m_rate->value());
    stored.setValue("export/folder", qt(assets::folderOf(chosen.path)));
}

ExportSettings ExportDialog::settings() const {
    const ExportKind& kind = kinds.at(m_kind->currentIndex());
    ExportSettings chosen{assets::absolutePath(QDir::fromNativeSeparators(m_file->text().trimmed()).toStdString())};
    const bool isOtherPicture = !kind.animated && assets::kindOf(chosen.path) == assets::FileKind::Image;
    if (!isOtherPicture && !qt(chosen.path).endsWith(kind.ending, Qt::CaseInsensitive)) {
        chosen.path += kind.ending;
    }
    chosen.view = {.size = {qRound(m_width->value()), qRound(m_height->value())},
                   .time = m_start->value(),
                   .transparent = kind.hasAlpha && m_transparent->isChecked()};
    if (kind.animated) {
        chosen.framesPerSecond = m_rate->value();
        chosen.frames = std::max(qRound(m_seconds->value() * m_rate->value()), 1);
    }
    return chosen;
}

void ExportDialog::followKind() {
    const ExportKind& kind = kinds.at(m_kind->currentIndex());
    for (QWidget* row : m_animationRows) {
        row->setEnabled(kind.animated);
    }
    m_transparent->setEnabled(kind.hasAlpha);
    QString file = m_file->text();
    if (assets::kindOf(file.toStdString()) == assets::FileKind::Image ||
        assets::FrameWriter::isVideo(file.toStdString())) {
        file.truncate(file.lastIndexOf('.'));
    }
    const bool isUsersChoice = std::exchange(m_suggestedFile, suggestedFile()) != m_file->text();
    m_file->setText(isUsersChoice ? file + kind.ending : m_suggestedFile);
    m_banner->hide();
    if (assets::FrameWriter::isVideo(kind.ending) && !assets::FrameWriter::canWriteVideo()) {
        m_banner->say(Banner::Tone::News,
                      tr("This format needs the program ffmpeg. Install it, or export a PNG sequence."));
    }
    drawPreview();
}

void ExportDialog::drawPreview() {
    const ExportSettings chosen = settings();
    const QSize size(chosen.view.size.width, chosen.view.size.height);
    m_commonSizes->setCurrentIndex(m_commonSizes->findData(size));
    const QString first = fileLabel(chosen.fileOf(0));
    m_summary->setText(
        !chosen.frames
            ? first
            : (chosen.isSequence() ? tr("%1 frames, from %2") : tr("%1 frames in %2")).arg(*chosen.frames).arg(first));

    m_previewOutOfDate = m_previewing;
    if (std::exchange(m_previewing, true)) {
        return;
    }
    const QSize drawn = size.scaled(previewRoom * 2, Qt::KeepAspectRatio).expandedTo({2, 2});
    plan::View view = chosen.view;
    view.size = {drawn.width(), drawn.height()};
    const auto draw = [scene = m_workspace.scene().snapshot(), view](const Darkroom& darkroom) {
        return darkroom.picture(*scene, view);
    };
    m_renderer.run(draw, [this](const Result<QImage>& picture) {
        if (picture) {
            const qreal density = devicePixelRatioF();
            QPixmap shown =
                overCheckerboard(*picture).scaled(previewRoom * density, Qt::KeepAspectRatio, Qt::SmoothTransformation);
            shown.setDevicePixelRatio(density);
            m_preview->setPixmap(shown);
        }
        m_previewing = false;
        if (m_previewOutOfDate) {
            drawPreview();
        }
    });
}

void ExportDialog::browse() {
    if (const std::optional<std::string> path = askWhereToSave(this, tr("Export To"), settings().path)) {
        m_confirmedFile = qt(*path);
        m_file->setText(QDir::toNativeSeparators(m_confirmedFile));
        drawPreview();
    }
}

bool ExportDialog::mayReplace(const ExportSettings& chosen) {
    for (int frame = 0; frame < (chosen.isSequence() ? *chosen.frames : 1); ++frame) {
        if (const std::string path = chosen.fileOf(frame); assets::isFile(path) && qt(path) != m_confirmedFile) {
            Question question(this, tr("%1 exists. Replace it?").arg(fileLabel(path)),
                              QMessageBox::Yes | QMessageBox::Cancel);
            question.setDefaultButton(QMessageBox::Cancel);
            return question.exec() == QMessageBox::Yes;
        }
    }
    return true;
}

void ExportDialog::start() {
    const ExportSettings chosen = settings();
    if (m_file->text().trimmed().isEmpty()) {
        m_banner->say(Banner::Tone::Failure, tr("Choose a file to write."));
        return;
    }
    if (m_progress || !mayReplace(chosen)) {
        return;
    }
    m_banner->hide();
    m_bar->setRange(0, chosen.frames.value_or(0));
    m_bar->setValue(0);
    m_progress = std::make_shared<ExportProgress>();
    setBusy(true);
    const auto job = [scene = m_workspace.scene().snapshot(), chosen, progress = m_progress](const Darkroom& darkroom) {
        return exportScene(darkroom, *scene, chosen, *progress);
    };
    m_renderer.run(job, [this](const Result<>& result) { finish(result); });
}

void ExportDialog::finish(const Result<>& result) {
    const bool cancelled = std::exchange(m_progress, nullptr)->cancelled;
    setBusy(false);
    if (!result) {
        m_banner->say(Banner::Tone::Failure, capitalized(qt(result.error().message)));
    } else if (cancelled) {
        m_banner->say(Banner::Tone::News, tr("The export was cancelled."));
    } else {
        storeChoices();
        emit m_workspace.notified(tr("Exported %1").arg(m_summary->text()));
        accept();
    }
}

void ExportDialog::setBusy(bool busy) {
    m_form->setEnabled(!busy);
    m_exportButton->setEnabled(!busy);
    m_summary->setVisible(!busy);
    m_bar->setVisible(busy);
    busy ? m_progressTimer.start(50) : m_progressTimer.stop();
}

} // namespace penumbra::app
