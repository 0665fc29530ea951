#ifdef __linux__

#include "app/ResettingDriver.h"

#include <dlfcn.h>

#include <atomic>
#include <string>
#include <vector>

namespace {

std::atomic<bool> isStandingIn = false;
std::atomic<int> questionsUntilReset = 0;

template <typename Function>
Function* real(const char* name) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

void* realAddressOf(const char* name) {
    return real<void*(const char*)>("glXGetProcAddress")(name);
}

unsigned resetStatus() {
    constexpr unsigned guiltyContextReset = 0x8253;
    return --questionsUntilReset == 0 ? guiltyContextReset : 0;
}

/// Leaves out the one attribute that only NVIDIA knows.
void* createContext(void* display, void* config, void* share, int direct, const int* attributes) {
    constexpr int resetOnVideoMemoryPurge = 0x20F7;
    std::vector<int> known;
    for (; *attributes != 0; attributes += 2) {
        if (*attributes != resetOnVideoMemoryPurge) {
            known.insert(known.end(), attributes, attributes + 2);
        }
    }
    known.push_back(0);
    const auto create = reinterpret_cast<decltype(&createContext)>(realAddressOf("glXCreateContextAttribsARB"));
    return create(display, config, share, direct, known.data());
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): GLX chooses the name.
extern "C" const char* glXQueryExtensionsString(void* display, int screen) {
    const char* extensions = real<const char*(void*, int)>("glXQueryExtensionsString")(display, screen);
    static const std::string withNvidias =
        std::string(extensions) + " GLX_ARB_create_context_robustness GLX_NV_robustness_video_memory_purge";
    return isStandingIn ? withNvidias.c_str() : extensions;
}

// NOLINTNEXTLINE(readability-identifier-naming): GLX chooses the name.
extern "C" void* glXGetProcAddress(const char* name) {
    if (isStandingIn && std::string_view(name) == "glGetGraphicsResetStatusARB") {
        return reinterpret_cast<void*>(resetStatus);
    }
    if (isStandingIn && std::string_view(name) == "glXCreateContextAttribsARB") {
        return reinterpret_cast<void*>(createContext);
    }
    return realAddressOf(name);
}

namespace penumbra::test {

ResettingDriver::ResettingDriver() {
    isStandingIn = true;
}

ResettingDriver::~ResettingDriver() {
    isStandingIn = false;
}

void ResettingDriver::resetAtQuestion(int number) {
    questionsUntilReset = number;
}

} // namespace penumbra::test

#endif
