#include "library/Library.h"
#include "support/ScratchFolder.h"

#include <gmock/gmock.h>

// A sanitizer's allocator ends the program where others return null.
#if defined(__linux__) && !defined(__SANITIZE_ADDRESS__)

#include <fstream>
#include <sys/resource.h>
#include <unistd.h>

namespace penumbra::test {
namespace {

using namespace std::string_literals;

/// Leaves the process 200 MB more than it has.
class Memory : public testing::Test {
protected:
    void SetUp() override {
        getrlimit(RLIMIT_AS, &m_before);
        rlim_t pages = 0;
        std::ifstream("/proc/self/statm") >> pages;
        const rlimit capped{pages * sysconf(_SC_PAGESIZE) + (200 << 20), m_before.rlim_max};
        ASSERT_EQ(setrlimit(RLIMIT_AS, &capped), 0);
    }
    void TearDown() override { setrlimit(RLIMIT_AS, &m_before); }

private:
    rlimit m_before{};
};

TEST_F(Memory, AnImageThatDoesNotFitIsNotCalledDamaged) {
    const ScratchFolder folder;
    library::Library library;
    // The headers of pictures of 12,288 by 12,288, which is 600 MB.
    const std::string targa = "\0\0\x02\0\0\0\0\0\0\0\0\0\0\x30\0\x30\x20\x08"s;
    const std::string bitmap = "BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\0\x30\0\0\0\x30\0\0\x01\0\x20\0"s;
    for (const auto& [name, header] : {std::pair("large.tga", targa), {"large.bmp", bitmap}}) {
        const auto texture =
            library.texture(folder.write(name, header + std::string(64, '\0')), TextureShape::Flat, {});
        ASSERT_FALSE(texture);
        EXPECT_THAT(texture.error().message, testing::HasSubstr("not enough memory"));
    }
}

} // namespace
} // namespace penumbra::test

#endif
