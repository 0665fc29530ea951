#include "assets/ImageFile.h"

#include "assets/AssetBytes.h"
#include "assets/Files.h"
#include "assets/ImageConversion.h"
#include "base/Text.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QImageWriter>
#include <QLoggingCategory>
#include <QtEndian>
#include <fmt/format.h>
#include <stb_image.h>
#include <tinyexr.h>

#include <algorithm>
#include <cstring>
#include <memory>
#include <mutex>

namespace penumbra::assets {
namespace {

constexpr std::size_t stbReadAhead = 128;
/// Past the end of a file. Zeros there would keep stb's HDR decoder going for ever.
constexpr char stbFiller = '\n';

using MallocPointer = std::unique_ptr<void, void (*)(void*)>;

Result<> checkSize(const std::string& path, PixelSize size, std::size_t bytesPerPixel) {
    if (size.width > limits::textureSide || size.height > limits::textureSide) {
        return fail(fmt::format("'{}' is {}x{} pixels, and the limit is {} a side; scale it down", path, size.width,
                                size.height, limits::textureSide));
    }
    if (size.width > 0 &&
        static_cast<std::size_t>(size.width) * size.height * bytesPerPixel > limits::decodedImageBytes) {
        return fail(fmt::format("'{}' would take more than the limit of {} MiB once decoded; scale it down", path,
                                limits::decodedImageBytes >> 20));
    }
    return {};
}

template <typename Channel>
Image fromTopDown(const Channel* rgba, PixelSize size) {
    const std::size_t row = static_cast<std::size_t>(size.width) * 4;
    std::vector<Channel> pixels;
    pixels.reserve(row * size.height);
    for (int y = size.height - 1; y >= 0; --y) {
        pixels.insert(pixels.end(), rgba + row * y, rgba + row * (y + 1));
    }
    return {size, std::move(pixels)};
}

/// The decoders of JPEG and BMP fill in what is missing, without a word.
bool isCutShort(std::string_view bytes) {
    if (bytes.starts_with("BM") && bytes.size() >= 6) {
        return qFromLittleEndian<quint32>(&bytes[2]) > bytes.size();
    }
    if (!bytes.starts_with("\xFF\xD8")) {
        return false;
    }
    // The segments before the picture may hold a whole thumbnail, with an end mark of its own.
    std::size_t at = 2;
    while (at + 4 <= bytes.size() && bytes[at] == '\xFF' && bytes[at + 1] != '\xDA' && bytes[at + 1] != '\xFF') {
        at += 2 + qFromBigEndian<quint16>(&bytes[at + 2]);
    }
    return bytes.find("\xFF\xD9", at) == std::string_view::npos;
}

Result<Image> decodeWithQt(const std::string& path, const std::string& bytes) {
    if (isCutShort(bytes)) {
        return fail(damaged(path, "image", "it is cut short"));
    }
    QByteArray data = QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()));
    QBuffer buffer(&data);
    // Qt's own limit is below an 8K image. Ours is checked first; a 16-bit image takes twice as much on its way.
    static std::once_flag configured;
    std::call_once(configured, [] {
        QImageReader::setAllocationLimit(limits::decodedImageBytes >> 19);
        QLoggingCategory::setFilterRules("qt.gui.imageio*=false\nqt.imageformats*=false");
    });
    QImageReader reader(&buffer);
    const QSize size = reader.size();
    return checkSize(path, {size.width(), size.height()}, 4).and_then([&]() -> Result<Image> {
        QImage image = reader.read();
        if (image.isNull()) {
            // Qt gives the same error for a lack of memory as for a damaged file.
            allocated(QImage(size.expandedTo({1, 1}), QImage::Format_RGBA8888));
            return fail(damaged(path, "image", reader.errorString().toStdString()));
        }
        image = allocated(std::move(image).convertToFormat(QImage::Format_RGBA8888));
        return fromTopDown(image.constBits(), {image.width(), image.height()});
    });
}

/// Feeds stb, and notices when it wants more than there is, which it does not report.
struct StbInput {
    std::string_view left;
    bool starved = false;

    static int read(void* user, char* into, int count) {
        auto& input = *static_cast<StbInput*>(user);
        if (input.left.empty()) {
            input.starved = true;
            std::fill_n(into, count, stbFiller);
            return count;
        }
        const auto copied = static_cast<int>(input.left.copy(into, count));
        skip(user, copied);
        return copied;
    }
    static void skip(void* user, int count) {
        std::string_view& left = static_cast<StbInput*>(user)->left;
        left.remove_prefix(std::min<std::size_t>(count, left.size()));
    }
    static int isAtEnd(void* user) { return static_cast<StbInput*>(user)->left.empty(); }
};

Result<Image> decodeWithStb(const std::string& path, const std::string& bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto length = static_cast<int>(bytes.size());
    const bool isFloat = stbi_is_hdr_from_memory(data, length) != 0;
    PixelSize size;
    int channels = 0;
    stbi_info_from_memory(data, length, &size.width, &size.height, &channels);
    return checkSize(path, size, isFloat ? 16 : 4).and_then([&]() -> Result<Image> {
        // stb reads ahead while it tries each format, which must not count as starving.
        const std::string padded =
            bytes.size() < stbReadAhead ? bytes + std::string(stbReadAhead, stbFiller) : std::string();
        StbInput input{padded.empty() ? bytes : padded};
        const stbi_io_callbacks reader{StbInput::read, StbInput::skip, StbInput::isAtEnd};
        const MallocPointer pixels(
            isFloat ? static_cast<void*>(
                          stbi_loadf_from_callbacks(&reader, &input, &size.width, &size.height, &channels, 4))
                    : stbi_load_from_callbacks(&reader, &input, &size.width, &size.height, &channels, 4),
            stbi_image_free);
        if (input.starved) {
            return fail(damaged(path, "image", "it is cut short"));
        }
        if (!pixels || size.width < 1 || size.height < 1) {
            const char* reason = stbi_failure_reason();
            if (!pixels && reason && std::string_view(reason) == "outofmem") {
                throw std::bad_alloc();
            }
            return fail(damaged(path, "image", reason && !pixels ? reason : "it has no pixels"));
        }
        return isFloat ? fromTopDown(static_cast<const float*>(pixels.get()), size)
                       : fromTopDown(static_cast<const std::uint8_t*>(pixels.get()), size);
    });
}

Result<Image> decodeExr(const std::string& path, const std::string& bytes) {
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    const char* error = nullptr;
    const auto failure = [&] {
        const MallocPointer message(const_cast<char*>(error), std::free);
        return fail(damaged(path, "image", error ? error : "it is not an OpenEXR file"));
    };
    EXRVersion version{};
    EXRHeader header{};
    const std::unique_ptr<EXRHeader, decltype(&FreeEXRHeader)> headerOwner(&header, FreeEXRHeader);
    if (ParseEXRVersionFromMemory(&version, data, bytes.size()) != TINYEXR_SUCCESS ||
        ParseEXRHeaderFromMemory(&header, &version, data, bytes.size(), &error) != TINYEXR_SUCCESS) {
        return failure();
    }
    const auto side = [](std::int64_t first, std::int64_t last) {
        return static_cast<int>(std::clamp<std::int64_t>(last - first + 1, 0, std::numeric_limits<int>::max()));
    };
    PixelSize size{side(header.data_window.min_x, header.data_window.max_x),
                   side(header.data_window.min_y, header.data_window.max_y)};
    return checkSize(path, size, 16).and_then([&]() -> Result<Image> {
        float* rgba = nullptr;
        if (LoadEXRFromMemory(&rgba, &size.width, &size.height, data, bytes.size(), &error) != TINYEXR_SUCCESS) {
            return failure();
        }
        const MallocPointer owner(rgba, std::free);
        return fromTopDown(rgba, size);
    });
}

} // namespace

Result<Image> loadImage(const std::string& path) {
    return readAsset(path).and_then([&path](const std::string& bytes) {
        const auto endsWith = [&path](std::string_view ending) { return endsWithIgnoringCase(path, ending); };
        if (endsWith(".exr")) {
            return decodeExr(path, bytes);
        }
        return endsWith(".tga") || endsWith(".psd") || endsWith(".hdr") ? decodeWithStb(path, bytes)
                                                                        : decodeWithQt(path, bytes);
    });
}

Result<> saveImage(const Image& image, const std::string& path, Alpha alpha) {
    const QByteArray format = QFileInfo(QString::fromStdString(path)).suffix().toLower().toUtf8();
    if (!QImageWriter::supportedImageFormats().contains(format)) {
        return fail(fmt::format("cannot write '{}': its name must end in .png, .jpg, .tif, .bmp or .webp", path));
    }
    if (alpha == Alpha::Kept && (format.startsWith("jp") || format == "bmp")) {
        return fail(fmt::format("cannot write '{}': that format has no transparency; use .png", path));
    }
    QBuffer encoded;
    QImageWriter writer(&encoded, format);
    // For PNG this chooses quick compression, which is lossless all the same.
    writer.setQuality(format == "png" ? 80 : 95);
    if (!writer.write(toQImage(image, alpha))) {
        return fail(fmt::format("cannot write '{}': {}", path, writer.errorString().toStdString()));
    }
    return writeFile(path, {encoded.data().constData(), static_cast<std::size_t>(encoded.data().size())});
}

} // namespace penumbra::assets
