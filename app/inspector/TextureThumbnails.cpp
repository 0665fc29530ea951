#include "inspector/TextureThumbnails.h"

#include "assets/ImageConversion.h"
#include "assets/MetaFile.h"
#include "assets/PropertyValues.h"
#include "model/Strings.h"

#include <QColorSpace>

namespace penumbra::app {
namespace {

constexpr int thumbnailSide = 144;

TextureThumbnail readThumbnail(const std::string& path) try {
    if (assets::isMissingTexture(path)) {
        return {.fault =
                    TextureThumbnails::tr("The preset refers to a texture that is missing or is not an image file. "
                                          "The reference is kept until you choose another.")};
    }
    const Result<Image> image = assets::loadImage(path);
    if (!image) {
        return {.fault = capitalized(qt(image.error().message))};
    }
    QImage small = assets::toQImage(*image, assets::Alpha::Kept);
    if (std::max(small.width(), small.height()) > thumbnailSide) {
        small = small.scaled(thumbnailSide, thumbnailSide, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    if (std::holds_alternative<Image::Floats>(image->pixels)) {
        small.setColorSpace(QColorSpace::SRgbLinear);
        small.convertToColorSpace(QColorSpace::SRgb);
    }
    return {small, {}, image->size, assets::textureImportOf(path).settings};
} catch (const std::bad_alloc&) {
    return {.fault = TextureThumbnails::tr("There is not enough memory to load this image.")};
}

} // namespace

TextureThumbnails::TextureThumbnails() {
    // One at a time: a large image takes hundreds of megabytes while it is read.
    m_reader.setMaxThreadCount(1);
    m_reader.setThreadPriority(QThread::LowPriority);
}

TextureThumbnails::~TextureThumbnails() {
    m_reader.clear();
}

const TextureThumbnail* TextureThumbnails::find(const std::string& path) {
    const auto [entry, isNew] = m_entries.try_emplace(path, Entry{.stamps = {{-1, -1}, {}}});
    if (isNew) {
        loadIfChanged(path, entry->second);
    }
    return entry->second.thumbnail ? &*entry->second.thumbnail : nullptr;
}

void TextureThumbnails::refresh() {
    for (auto& [path, entry] : m_entries) {
        loadIfChanged(path, entry);
    }
}

void TextureThumbnails::loadIfChanged(const std::string& path, Entry& entry) {
    const Stamps stamps{assets::stampOf(path), assets::stampOf(assets::metaPathOf(path))};
    if (std::exchange(entry.stamps, stamps) == stamps) {
        return;
    }
    m_reader.start([this, path] {
        QMetaObject::invokeMethod(this, [this, path, thumbnail = readThumbnail(path)] {
            m_entries[path].thumbnail = thumbnail;
            emit loaded(path);
        });
    });
}

} // namespace penumbra::app
