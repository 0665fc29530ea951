#include "files/DrawingMark.h"

#include "assets/Files.h"
#include "files/Recovery.h"

#include <QDir>

namespace penumbra::app {
namespace {

const QString markEnding = ".drawing";

} // namespace

DrawingMark::DrawingMark(Workspace& workspace, RenderThread& renderThread)
    : m_workspace(workspace), m_file(Recovery::newFile(markEnding)), m_lock(Recovery::lockOf(m_file.fileName())) {
    QDir().mkpath(Recovery::folder());
    m_lock.tryLock();
    m_file.open(QIODevice::Append | QIODevice::Unbuffered);
    connect(&workspace.documents(), &Documents::changed, this, &DrawingMark::set);
    connect(&workspace.scene(), &SceneModel::changed, this, &DrawingMark::set);
    connect(&renderThread, &RenderThread::frameShown, this, [this](const ShownFrame& frame) {
        if (!m_marked.empty() && frame.content == m_workspace.snapshot()) {
            m_marked.clear();
            m_file.resize(0);
        }
    });
}

DrawingMark::~DrawingMark() {
    m_file.remove();
}

void DrawingMark::set() {
    const std::string& path = m_workspace.scene().origin().path;
    if (m_file.isOpen() && std::exchange(m_marked, path) != path) {
        m_file.resize(0);
        m_file.write(QByteArray::fromStdString(path));
    }
}

std::optional<std::string> DrawingMark::takeLeftOver() {
    std::optional<std::string> found;
    Recovery::offerLeftOvers(markEnding, [&found](const QString& file) {
        if (std::string path = assets::readFile(file.toStdString()).value_or(""); !found && !path.empty()) {
            found = std::move(path);
        }
        QFile::remove(file);
        return false;
    });
    return found;
}

} // namespace penumbra::app
