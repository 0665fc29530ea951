#include "lessons/Workbook.h"

#include "assets/Files.h"
#include "assets/SceneFile.h"

#include <QCryptographicHash>
#include <QDir>
#include <fmt/format.h>

namespace penumbra::lessons {
namespace {

/// Tells apart lessons whose folders have the same name.
std::string fingerprintOf(const std::string& folder) {
    return QCryptographicHash::hash(QByteArray::fromStdString(folder), QCryptographicHash::Sha256)
        .toHex()
        .left(8)
        .toStdString();
}

Result<> writeIfAbsent(const std::string& path, std::string_view bytes) {
    if (assets::isFile(path)) {
        return {};
    }
    if (!QDir().mkpath(QString::fromStdString(assets::folderOf(path)))) {
        return fail(fmt::format("cannot make the folder '{}'", assets::folderOf(path)));
    }
    return assets::writeFile(path, bytes);
}

} // namespace

Workbook::Workbook(Lesson lesson, const std::string& root)
    : m_lesson(std::move(lesson)),
      m_folder(assets::absolutePath(assets::fileNameOf(m_lesson.folder) + '-' + fingerprintOf(m_lesson.folder), root)) {
}

std::string Workbook::folderOf(std::size_t step) const {
    return fmt::format("{}/step-{}", m_folder, step + 1);
}

std::string Workbook::shaderOf(std::size_t step) const {
    return assets::absolutePath(assets::relativePath(m_lesson.startingCode(0)->path(), m_lesson.folder),
                                folderOf(step));
}

std::string Workbook::sceneOf(std::size_t step) const {
    return fmt::format("{}/{}.scene.json", folderOf(step), assets::stemOf(shaderOf(step)));
}

std::string Workbook::passMarkOf(std::size_t step) const {
    return folderOf(step) + "/passed";
}

Scene Workbook::startingScene(std::size_t step) const {
    return m_lesson.staged(*m_lesson.steps.at(step).start, step, shaderOf(step));
}

Result<> Workbook::begin(std::size_t step) const {
    const bool carriesOn = step > 0 && hasPassed(step - 1) && assets::isFile(shaderOf(step - 1));
    const auto copy = [](const std::string& from, const std::string& to) {
        return assets::readFile(from).and_then([&](const std::string& text) { return writeIfAbsent(to, text); });
    };
    Result<> done = carriesOn ? copy(shaderOf(step - 1), shaderOf(step))
                              : writeIfAbsent(shaderOf(step), m_lesson.startingCode(step)->text());
    const std::string source = carriesOn ? folderOf(step - 1) : m_lesson.folder;
    for (const std::string& include : assets::filesUnder(source, assets::FileKind::Include)) {
        const std::string target = assets::absolutePath(assets::relativePath(include, source), folderOf(step));
        done = done.and_then([&] { return copy(include, target); });
    }
    return done.and_then(
        [&] { return writeIfAbsent(sceneOf(step), assets::sceneText(startingScene(step), sceneOf(step))); });
}

std::size_t Workbook::furthestStep() const {
    std::size_t step = m_lesson.steps.size() - 1;
    while (step > 0 && !assets::isFolder(folderOf(step))) {
        --step;
    }
    return step;
}

bool Workbook::hasPassed(std::size_t step) const {
    return assets::isFile(passMarkOf(step));
}

Result<> Workbook::setPassed(std::size_t step, bool passed) const {
    if (!passed && hasPassed(step) && !QFile::remove(QString::fromStdString(passMarkOf(step)))) {
        return fail(fmt::format("cannot remove '{}'", passMarkOf(step)));
    }
    return passed ? writeIfAbsent(passMarkOf(step), {}) : Result<>();
}

} // namespace penumbra::lessons
