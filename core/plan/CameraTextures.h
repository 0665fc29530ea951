#pragma once

#include "plan/Frame.h"

namespace penumbra::plan {

/// Provides the camera's depth and normals, and the sky's reflection, the first time that a program reads them.
class CameraTextures {
public:
    explicit CameraTextures(Frame& frame) : m_frame(frame) {}

    void provideFor(const Shading& shading);
    TargetId depth();

private:
    void addDepthNormals();
    void addUniversalNormals();
    void drawOpaqueObjects(Step step, std::optional<PassOf> MaterialUse::* pass, const shaderlab::Keywords& keywords);

    Frame& m_frame;
    std::optional<TargetId> m_depth;
    bool m_hasDepthNormals = false;
    bool m_hasReflections = false;
    const Shading* m_lastProvided = nullptr;
};

} // namespace penumbra::plan
