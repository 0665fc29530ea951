#pragma once

namespace penumbra::test {

/// Software OpenGL is never reset. While one of these lives, GLX looks to Qt like NVIDIA's, the only one that Qt asks
/// about resets, and this gives the answers.
class ResettingDriver {
public:
    ResettingDriver();
    ResettingDriver(const ResettingDriver&) = delete;
    ResettingDriver& operator=(const ResettingDriver&) = delete;
    ~ResettingDriver();

    /// 1 is the next time that Qt asks.
    static void resetAtQuestion(int number);
};

} // namespace penumbra::test
