#include "export/ExportJob.h"

#include "assets/FrameWriter.h"

#include <algorithm>

namespace penumbra::app {

bool ExportSettings::isSequence() const {
    return frames && !assets::FrameWriter::isVideo(path);
}

std::string ExportSettings::fileOf(int frame) const {
    return isSequence() ? assets::FrameWriter::framePath(path, frame) : path;
}

Result<> exportScene(const Darkroom& darkroom, const Scene& scene, const ExportSettings& settings,
                     ExportProgress& progress) try {
    if (!darkroom.renderer) {
        return fail(darkroom.renderer.error());
    }
    gl::Renderer& renderer = **darkroom.renderer;
    const auto draw = [&](int frame) -> Result<> {
        plan::View view = settings.view;
        view.time += frame / settings.framesPerSecond;
        view.deltaTime = static_cast<float>(1 / settings.framesPerSecond);
        const Diagnostics problems = renderer.draw(scene, view).diagnostics;
        const auto error = std::ranges::find(problems, Severity::Error, &Diagnostic::severity);
        return error == problems.end() ? Result<>()
                                       : fail(QObject::tr("fix this problem first: ").toStdString() + error->message);
    };
    const assets::Alpha alpha = settings.view.transparent ? assets::Alpha::Kept : assets::Alpha::Opaque;
    if (Result<> first = draw(0); !first || progress.cancelled) {
        return first;
    }
    if (!settings.frames) {
        return assets::saveImage(renderer.picture(), settings.path, alpha);
    }
    return assets::FrameWriter::create(settings.path, {settings.view.size, settings.framesPerSecond, alpha})
        .and_then([&](const auto& writer) -> Result<> {
            const auto add = [&] { return writer->add(renderer.picture()); };
            for (int frame = 0; frame < *settings.frames && !progress.cancelled; progress.framesDone = ++frame) {
                if (Result<> added = frame == 0 ? add() : draw(frame).and_then(add); !added) {
                    return added;
                }
            }
            return progress.cancelled ? Result<>() : writer->finish();
        });
} catch (const std::bad_alloc&) {
    return fail(QObject::tr("there is not enough memory for a picture of this size").toStdString());
}

} // namespace penumbra::app
