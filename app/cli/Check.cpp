#include "StackSize.h"
#include "assets/Files.h"
#include "cli/Input.h"
#include "cli/Output.h"
#include "cli/Session.h"
#include "library/VariantCheck.h"
#include "plan/SceneHints.h"

#include <QThreadPool>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <atomic>
#include <future>

namespace penumbra::cli {
namespace {

/// A thread starts by reading the includes, which takes as long as checking several files.
constexpr std::size_t filesForEachThread = 8;

struct FileResult {
    std::string path;
    Diagnostics diagnostics;
};

std::vector<FileResult> filesNamedBy(const std::vector<std::string>& paths) {
    std::vector<FileResult> files;
    for (const std::string& path : paths) {
        if (!assets::isFolder(path)) {
            files.push_back({path});
            continue;
        }
        const std::vector<std::string> found = assets::filesUnder(path, assets::FileKind::Shader);
        if (found.empty()) {
            throw CannotRun{fmt::format("there are no .shader files in '{}'", path)};
        }
        for (const std::string& file : found) {
            files.push_back({file});
        }
    }
    return files;
}

Diagnostics checkFile(Session& session, const std::string& path, const Options& options) {
    auto [scene, diagnostics] = sceneFor(session.library(), path, options);
    if (!scene) {
        return diagnostics;
    }
    const plan::FrameReport report = session.renderer().prepare(*scene, viewOf(options));
    mergeInto(diagnostics, findingsOf(report, options, path));
    mergeInto(diagnostics, plan::hintsFor(session.library(), *scene, report));
    if (!options.allVariants) {
        return diagnostics;
    }
    const shaderlab::Platform platform = library::platformOf(*scene);
    const library::VariantCheckHooks hooks{
        [&](const glsl::Program& program) { return session.renderer().link(program); }};
    for (const auto& [reference, shader] : report.shaders) {
        if (shader.latest && (reference == path || shader.latest->source->origin() == SourceOrigin::User)) {
            library::mergeVariantFaults(diagnostics,
                                        library::checkAllVariants(session.library(), shader.latest, platform, hooks));
        }
    }
    return diagnostics;
}

void checkAll(std::vector<FileResult>& files, const Options& options) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        Session session(options);
        for (std::size_t index = next++; index < files.size(); index = next++) {
            FileResult& file = files[index];
            file.diagnostics = checkFile(session, assets::absolutePath(file.path), options);
            std::ranges::stable_sort(file.diagnostics, {}, &Diagnostic::severity);
            respell(file.diagnostics, file.path);
        }
    };
    const std::size_t wanted = options.allVariants ? files.size() : files.size() / filesForEachThread;
    std::vector<std::shared_future<void>> others;
    QThreadPool pool;
    pool.setStackSize(compilerStackBytes);
    for (std::size_t count = 1; count < std::min<std::size_t>(wanted, pool.maxThreadCount()); ++count) {
        // The future runs the work where it is first waited for, and keeps what that throws.
        others.emplace_back(std::async(std::launch::deferred, work));
        pool.start([job = others.back()] { job.wait(); });
    }
    work();
    pool.waitForDone();
    for (const std::shared_future<void>& other : others) {
        other.get();
    }
}

} // namespace

ExitStatus check(const Options& options, Console console) {
    std::vector<FileResult> files = filesNamedBy(options.paths);
    checkAll(files, options);

    std::size_t failed = 0;
    Json list = Json::array();
    for (const FileResult& file : files) {
        const bool ok = !hasErrors(file.diagnostics);
        failed += ok ? 0 : 1;
        if (options.format == Format::Json) {
            list.push_back({{"path", file.path}, {"ok", ok}, {"diagnostics", toJson(file.diagnostics)}});
            continue;
        }
        for (const Diagnostic& diagnostic : file.diagnostics) {
            console.errors << formatDiagnostic(diagnostic);
        }
    }
    if (options.format == Format::Json) {
        print({{"files", list}}, console);
    } else {
        console.out << fmt::format("{} {} checked, {} with errors\n", files.size(),
                                   files.size() == 1 ? "file" : "files", failed);
    }
    return failed > 0 ? ExitStatus::InputHasErrors : ExitStatus::Fine;
}

} // namespace penumbra::cli
