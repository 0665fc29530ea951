#include "gl/RenderTarget.h"

#include <algorithm>

namespace penumbra::gl {

using plan::ColorFormat;
using plan::DepthFormat;
using plan::TargetPlane;

struct RenderTarget::Storage {
    GLenum internalFormat = GL_NONE;
    GLenum attachment = GL_COLOR_ATTACHMENT0;
    GLenum layout = GL_RGBA;
    GLenum type = GL_FLOAT;
};

RenderTarget::RenderTarget(const plan::TargetFormat& format) : m_format(format) {
    for (int face = 0; face < (format.isCube ? 6 : 1); ++face) {
        m_framebuffers.push_back(GlFramebuffer::create());
    }
    if (format.color != ColorFormat::None) {
        constexpr std::array<GLenum, 5> formats{GL_NONE, GL_RGBA8, GL_SRGB8_ALPHA8, GL_RGBA16F, GL_RGBA32F};
        attach(TargetPlane::Color, {formats.at(static_cast<std::size_t>(format.color))});
    }
    if (format.depth == DepthFormat::Depth) {
        attach(TargetPlane::Depth, {GL_DEPTH_COMPONENT32F, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT});
    } else if (format.depth == DepthFormat::DepthStencil) {
        attach(TargetPlane::Depth,
               {GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8});
    }
    for (const GlFramebuffer& framebuffer : m_framebuffers) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
        if (format.color == ColorFormat::None) {
            glDrawBuffer(GL_NONE);
            glReadBuffer(GL_NONE);
        }
        m_isComplete &= glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    }
}

void RenderTarget::attach(TargetPlane plane, const Storage& storage) {
    const auto [width, height] = m_format.size;
    if (m_format.samples > 1) {
        GLint mostSamples = 1;
        glGetIntegerv(GL_MAX_SAMPLES, &mostSamples);
        const GLuint renderbuffer = m_renderbuffers.emplace_back(GlRenderbuffer::create()).name();
        glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, std::min(m_format.samples, mostSamples),
                                         storage.internalFormat, width, height);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer());
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, storage.attachment, GL_RENDERBUFFER, renderbuffer);
        return;
    }
    const GLuint name = (m_textures.at(static_cast<std::size_t>(plane)) = GlTexture::create()).name();
    const GLenum binding = m_format.isCube ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D;
    glBindTexture(binding, name);
    glTexParameteri(binding, GL_TEXTURE_MAX_LEVEL, 0);
    for (int face = 0; std::cmp_less(face, m_framebuffers.size()); ++face) {
        const GLenum image = m_format.isCube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : binding;
        glTexImage2D(image, 0, static_cast<GLint>(storage.internalFormat), width, height, 0, storage.layout,
                     storage.type, nullptr);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer(face));
        glFramebufferTexture2D(GL_FRAMEBUFFER, storage.attachment, image, name, 0);
    }
}

void RenderTarget::bindForReading(int cubeFace) const {
    // Mesa 22's llvmpipe does not wait for a target to be drawn if a later pass has sampled it.
    glFinish();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer(cubeFace));
}

Image RenderTarget::readBytes() const {
    const auto [width, height] = m_format.size;
    Image::Bytes bytes(std::size_t{4} * width * height);
    bindForReading();
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, bytes.data());
    return {m_format.size, std::move(bytes)};
}

glm::vec4 RenderTarget::readPixel(Pixel pixel) const {
    glm::vec4 color(0);
    bindForReading();
    glReadPixels(pixel.x, m_format.size.height - 1 - pixel.y, 1, 1, GL_RGBA, GL_FLOAT, &color.x);
    return color;
}

} // namespace penumbra::gl
