#pragma once

#include "offscreen/OffscreenRenderer.h"

#include <atomic>

namespace penumbra::app {

struct ExportSettings {
    std::string path;
    /// Of the first frame.
    plan::View view;
    /// Absent for a single picture.
    std::optional<int> frames;
    double framesPerSecond = 30;

    /// Whether each frame gets a file of its own.
    bool isSequence() const;
    std::string fileOf(int frame) const;
};

/// Shared between the job's thread and whoever watches it.
struct ExportProgress {
    std::atomic<int> framesDone;
    std::atomic<bool> cancelled;
};

/// Time moves by a fixed step. A shader with errors is a failure, and nothing is written.
Result<> exportScene(const Darkroom& darkroom, const Scene& scene, const ExportSettings& settings,
                     ExportProgress& progress);

} // namespace penumbra::app
