#pragma once

#include "model/Workspace.h"

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace penumbra::app {

/// Keeps a record of unsaved text, values and scene on the disk, for the next launch if this one never ends properly.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Workspace& workspace);

    /// Puts the newest record of a window that is no longer running into the workspace. Returns whether there was one.
    bool restore();
    /// The user has saved or given up all work. Nothing more is recorded.
    void discard();

    static QString folder();
    /// A path in that folder that no other window has.
    static QString newFile(const QString& ending);
    /// The lock that tells other launches that a file's window is still running.
    static QString lockOf(const QString& file) { return file + ".lock"; }
    /// Offers each file with this ending whose window has gone, the newest first, until `take` returns true.
    static bool offerLeftOvers(const QString& ending, const std::function<bool(const QString&)>& take);

private:
    bool adopt(const QString& file);
    void recordSoon();
    void record();

    Workspace& m_workspace;
    QString m_file;
    QLockFile m_lock;
    bool m_discarded = false;
    bool m_warned = false;
    QTimer m_timer;
    QThreadPool m_writer;
};

} // namespace penumbra::app
