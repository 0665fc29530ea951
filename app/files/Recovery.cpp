#include "files/Recovery.h"

#include "assets/SceneFile.h"
#include "model/SceneEdits.h"
#include "model/Strings.h"

#include <QCborArray>
#include <QCborMap>
#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace penumbra::app {
namespace {

const QString recordEnding = ".work";

/// Text is kept as bytes, since it need not be valid UTF-8.
QByteArray bytesOf(std::string_view text) {
    return {text.data(), static_cast<qsizetype>(text.size())};
}

std::string textIn(const QCborValue& map, const char* key) {
    return map[QLatin1String(key)].toByteArray().toStdString();
}

} // namespace

QString Recovery::folder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

QString Recovery::newFile(const QString& ending) {
    return folder() + '/' + QUuid::createUuid().toString(QUuid::Id128) + ending;
}

Recovery::Recovery(Workspace& workspace)
    : m_workspace(workspace), m_file(newFile(recordEnding)), m_lock(lockOf(m_file)) {
    m_writer.setMaxThreadCount(1);
    m_timer.setInterval(300);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Recovery::record);
    connect(&workspace.documents(), &Documents::changed, this, &Recovery::recordSoon);
    connect(&workspace.scene(), &SceneModel::changed, this, &Recovery::recordSoon);
    // At once, since a record that is older than a save would bring back what the save replaced.
    connect(&workspace.scene(), &SceneModel::fileChanged, this, &Recovery::record);
    connect(&workspace, &Workspace::saved, this, &Recovery::record);
}

void Recovery::recordSoon() {
    if (!m_timer.isActive()) {
        m_timer.start();
    }
}

void Recovery::record() {
    if (m_discarded) {
        return;
    }
    const SceneModel& model = m_workspace.scene();
    const Documents& open = m_workspace.documents();
    if (!m_workspace.hasUnsavedWork()) {
        m_writer.start([file = m_file] { QFile::remove(file); });
        return;
    }
    QCborArray documents;
    for (const auto& document : open.all()) {
        documents << QCborMap{{"path", bytesOf(document->path())},
                              {"text", bytesOf(document->source()->text())},
                              {"saved", bytesOf(document->savedText())},
                              {"current", document.get() == open.current()}};
    }
    const QCborMap state{
        {"documents", documents},
        {"origin", bytesOf(model.origin().path)},
        {"preview", model.origin().isPreview},
        {"stage",
         bytesOf(model.origin().previewKind ? nameIn(library::previewNames, *model.origin().previewKind) : "")},
        {"modified", model.isModified()}};
    m_writer.clear();
    m_writer.start([this, state, scene = model.snapshot()] {
        QCborMap whole = state;
        whole.insert(QLatin1String("scene"), bytesOf(assets::sceneText(*scene, m_file.toStdString())));
        if (!m_lock.isLocked() && QDir().mkpath(folder())) {
            m_lock.tryLock();
        }
        const Result<> written = assets::writeFile(m_file.toStdString(), whole.toCborValue().toCbor().toStdString());
        if (!written && !std::exchange(m_warned, true)) {
            QMetaObject::invokeMethod(this, [this, cause = qt(written.error().message)] {
                emit m_workspace.failed(tr("Unsaved work would not survive a crash, so save often: %1").arg(cause));
            });
        }
    });
}

bool Recovery::offerLeftOvers(const QString& ending, const std::function<bool(const QString&)>& take) {
    const QFileInfoList files = QDir(folder()).entryInfoList({'*' + ending}, QDir::Files, QDir::Time);
    return std::ranges::any_of(files, [&take](const QFileInfo& file) {
        QLockFile lock(lockOf(file.filePath()));
        lock.setStaleLockTime(0);
        return lock.tryLock() && take(file.filePath());
    });
}

bool Recovery::restore() {
    return offerLeftOvers(recordEnding, [this](const QString& file) {
        if (!adopt(file)) {
            return false;
        }
        // The old record goes only once the new one is there.
        record();
        m_writer.waitForDone();
        if (QFile::exists(m_file)) {
            QFile::remove(file);
        }
        return true;
    });
}

bool Recovery::adopt(const QString& file) {
    const QCborValue state =
        QCborValue::fromCbor(bytesOf(assets::readFile(file.toStdString(), limits::assetFileBytes).value_or("")));
    if (!state.isMap()) {
        QFile::rename(file, file + ".damaged");
        return false;
    }
    Documents& documents = m_workspace.documents();
    for (const QCborValue entry : state["documents"].toArray()) {
        Document* document = documents.add(textIn(entry, "path"), textIn(entry, "saved"));
        document->replaceText(textIn(entry, "text"));
        if (entry["current"].toBool()) {
            documents.setCurrent(document);
        }
    }
    if (assets::LoadedScene loaded = assets::parseScene(textIn(state, "scene"), file.toStdString()); loaded.scene) {
        const Document* inFront = documents.current();
        const auto material = inFront ? materialWithShader(*loaded.scene, inFront->path()) : std::nullopt;
        const SceneOrigin origin{textIn(state, "origin"), state["preview"].toBool(),
                                 valueNamed(library::previewNames, textIn(state, "stage"))};
        m_workspace.scene().reset(std::move(*loaded.scene), origin, material);
        if (state["modified"].toBool()) {
            m_workspace.scene().markUnsaved();
        }
    } else {
        QFile::copy(file, file + ".damaged");
        emit m_workspace.failed(
            tr("Your text was recovered, but not the scene: %1").arg(qt(loaded.diagnostics.front().message)));
    }
    return true;
}

void Recovery::discard() {
    m_discarded = true;
    m_timer.stop();
    m_writer.clear();
    m_writer.waitForDone();
    QFile::remove(m_file);
}

} // namespace penumbra::app
