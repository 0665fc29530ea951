#include "assets/Files.h"

#include "base/Names.h"

#include <QDateTime>
#include <QDir>
#include <QDirIterator>
#include <QFileInfo>
#include <QSaveFile>
#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace penumbra::assets {
namespace {

constexpr std::string_view sceneEnding = ".scene.json";

constexpr auto endings = std::to_array<Named<FileKind>>({
    {".shader", FileKind::Shader},   {".cginc", FileKind::Include}, {".hlsl", FileKind::Include},
    {".glslinc", FileKind::Include}, {".mat", FileKind::Material},  {".json", FileKind::Scene},
    {".png", FileKind::Image},       {".jpg", FileKind::Image},     {".jpeg", FileKind::Image},
    {".tga", FileKind::Image},       {".tif", FileKind::Image},     {".tiff", FileKind::Image},
    {".psd", FileKind::Image},       {".bmp", FileKind::Image},     {".exr", FileKind::Image},
    {".hdr", FileKind::Image},       {".webp", FileKind::Image},    {".gif", FileKind::Image},
    {".fbx", FileKind::Mesh},        {".obj", FileKind::Mesh},      {".gltf", FileKind::Mesh},
    {".glb", FileKind::Mesh},
});

QString qt(const std::string& text) {
    return QString::fromStdString(text);
}

} // namespace

FileKind kindOf(std::string_view path) {
    const std::size_t dot = path.rfind('.');
    return valueNamed(endings, path.substr(std::min(dot, path.size()))).value_or(FileKind::Other);
}

std::vector<std::string_view> endingsOf(FileKind kind) {
    std::vector<std::string_view> found = namesIn(endings);
    std::erase_if(found, [kind](std::string_view ending) { return kindOf(ending) != kind; });
    return found;
}

bool isBuiltIn(std::string_view path) {
    return path.starts_with(":/");
}

bool isFile(const std::string& path) {
    return QFileInfo(qt(path)).isFile();
}

bool isFolder(const std::string& path) {
    return QFileInfo(qt(path)).isDir();
}

std::string folderOf(const std::string& path) {
    return QFileInfo(qt(path)).path().toStdString();
}

std::string fileNameOf(const std::string& path) {
    return QFileInfo(qt(path)).fileName().toStdString();
}

std::string stemOf(const std::string& path) {
    const std::string name = fileNameOf(path);
    return name.substr(0, endsWithIgnoringCase(name, sceneEnding) ? name.size() - sceneEnding.size() : name.rfind('.'));
}

std::string absolutePath(const std::string& path, const std::string& folder) {
    return QDir::cleanPath(QDir(qt(folder)).absoluteFilePath(qt(path))).toStdString();
}

std::string relativePath(const std::string& path, const std::string& folder) {
    return isBuiltIn(path) != isBuiltIn(folder) ? path : QDir(qt(folder)).relativeFilePath(qt(path)).toStdString();
}

std::vector<std::string> entriesOf(const std::string& folder) {
    std::vector<std::string> names;
    for (const QString& name : QDir(qt(folder)).entryList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name)) {
        names.push_back(name.toStdString());
    }
    return names;
}

std::vector<std::string> filesUnder(const std::string& folder, FileKind kind) {
    std::vector<std::string> files;
    for (QDirIterator entries(qt(folder), QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
        if (std::string path = entries.next().toStdString(); kindOf(path) == kind) {
            files.push_back(std::move(path));
        }
    }
    std::ranges::sort(files);
    return files;
}

FileStamp stampOf(const std::string& path) {
    const QFileInfo file(qt(path));
    return file.exists() ? FileStamp{file.lastModified().toMSecsSinceEpoch(), file.size()} : FileStamp{};
}

Result<std::string> readFile(const std::string& path, std::size_t limit) {
    const QFileInfo info(qt(path));
    if (!info.exists()) {
        return fail(fmt::format("'{}' does not exist", path));
    }
    if (!info.isFile()) {
        return fail(fmt::format("'{}' is {}", path, info.isDir() ? "a folder, not a file" : "not an ordinary file"));
    }
    if (static_cast<std::size_t>(info.size()) > limit) {
        return fail(fmt::format("'{}' is larger than the limit of {} MiB", path, limit >> 20));
    }
    QFile file(qt(path));
    std::string bytes(static_cast<std::size_t>(info.size()), '\0');
    const qint64 count = file.open(QIODevice::ReadOnly) ? file.read(bytes.data(), info.size()) : -1;
    if (count < 0) {
        return fail(fmt::format("cannot read '{}': {}", path, file.errorString().toStdString()));
    }
    bytes.resize(static_cast<std::size_t>(count));
    return bytes;
}

Result<> writeFile(const std::string& path, std::string_view bytes) {
    QSaveFile file(qt(path));
    // Unbuffered, since Qt 6.4's commit() misses a failure of its own last flush.
    bool isFine = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    // A short write sets no error. The one after it names the cause.
    while (isFine && !bytes.empty()) {
        const qint64 written = file.write(bytes.data(), static_cast<qint64>(bytes.size()));
        isFine = written > 0;
        bytes.remove_prefix(isFine ? static_cast<std::size_t>(written) : 0);
    }
    if (!isFine || !file.commit()) {
        return fail(fmt::format("cannot write '{}': {}", path, file.errorString().toStdString()));
    }
    return {};
}

} // namespace penumbra::assets
