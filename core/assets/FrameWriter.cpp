#include "assets/FrameWriter.h"

#include "assets/Files.h"
#include "base/Text.h"

#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <fmt/format.h>

#include <deque>
#include <future>
#include <thread>

namespace penumbra::assets {
namespace {

class SequenceWriter final : public FrameWriter {
public:
    SequenceWriter(std::string path, Alpha alpha) : m_path(std::move(path)), m_alpha(alpha) {}

    Result<> add(Image image) override {
        constexpr unsigned mostPending = 8;
        m_pending.push_back(
            std::async(std::launch::async, saveImage, std::move(image), framePath(m_path, m_count++), m_alpha));
        return waitUntilPending(std::min(std::thread::hardware_concurrency(), mostPending));
    }

    Result<> finish() override { return waitUntilPending(0); }

private:
    Result<> waitUntilPending(std::size_t count) {
        Result<> result;
        for (; result && m_pending.size() > count; m_pending.pop_front()) {
            result = m_pending.front().get();
        }
        return result;
    }

    std::string m_path;
    Alpha m_alpha;
    int m_count = 0;
    std::deque<std::future<Result<>>> m_pending;
};

QString ffmpegProgram() {
    return QStandardPaths::findExecutable("ffmpeg");
}

/// ffmpeg writes under a name of our choosing, so it never interprets the user's, and a failure spoils no old file.
class VideoWriter final : public FrameWriter {
public:
    VideoWriter(std::string path, FrameFormat format) : m_path(std::move(path)), m_format(format) {}
    VideoWriter(const VideoWriter&) = delete;
    VideoWriter& operator=(const VideoWriter&) = delete;
    ~VideoWriter() override {
        m_process.kill();
        m_process.waitForFinished();
    }

    Result<> start() {
        const bool isGif = endsWithIgnoringCase(m_path, ".gif");
        if (!isGif && m_format.alpha == Alpha::Kept) {
            return fail("MP4 has no transparency; write a GIF or a PNG sequence");
        }
        if (!canWriteVideo()) {
            return fail(
                "MP4 and GIF need the program ffmpeg; install it and put it on the PATH, or write a PNG sequence");
        }
        if (!m_scratch.isValid()) {
            return fail("cannot make a temporary folder: " + m_scratch.errorString().toStdString());
        }
        // H.264 wants even sides, and players assume BT.709 whatever the size only if the file says so.
        const char* encoding = isGif ? "-vf vflip,split[a][b];[a]palettegen[p];[b][p]paletteuse -loop 0 -f gif"
                                     : "-vf vflip,pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709 -pix_fmt "
                                       "yuv420p -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -crf "
                                       "17 -preset veryfast -movflags +faststart -f mp4";
        const std::string arguments = fmt::format(
            "-loglevel error -f rawvideo -pixel_format {} -video_size {}x{} -framerate {} -i pipe:0 {} video",
            m_format.alpha == Alpha::Kept ? "rgba" : "rgb0", m_format.size.width, m_format.size.height,
            m_format.framesPerSecond, encoding);
        m_process.setWorkingDirectory(m_scratch.path());
        m_process.start(ffmpegProgram(), QString::fromStdString(arguments).split(' '));
        return m_process.waitForStarted(-1) ? Result<>() : failure();
    }

    Result<> add(Image image) override {
        const auto* bytes = std::get_if<Image::Bytes>(&image.pixels);
        if (!bytes || image.size != m_format.size) {
            return fail("a frame differs from the video's size or format");
        }
        m_process.write(reinterpret_cast<const char*>(bytes->data()), static_cast<qint64>(bytes->size()));
        while (m_process.bytesToWrite() > 0 && m_process.waitForBytesWritten(-1)) {
        }
        return m_process.state() == QProcess::Running ? Result<>() : failure();
    }

    Result<> finish() override {
        m_process.closeWriteChannel();
        m_process.waitForFinished(-1);
        if (m_process.exitStatus() != QProcess::NormalExit || m_process.exitCode() != 0) {
            return failure();
        }
        return readFile(m_scratch.filePath("video").toStdString(), limits::assetFileBytes)
            .and_then([this](const std::string& video) { return writeFile(m_path, video); });
    }

private:
    Result<> failure() {
        m_process.waitForFinished();
        const std::string log = m_process.readAllStandardError().trimmed().toStdString();
        return fail(fmt::format("ffmpeg could not make '{}': {}", m_path,
                                log.empty() ? m_process.errorString().toStdString() : log));
    }

    std::string m_path;
    FrameFormat m_format;
    QTemporaryDir m_scratch;
    QProcess m_process;
};

} // namespace

bool FrameWriter::isVideo(std::string_view path) {
    return endsWithIgnoringCase(path, ".mp4") || endsWithIgnoringCase(path, ".gif");
}

bool FrameWriter::canWriteVideo() {
    return !ffmpegProgram().isEmpty();
}

std::string FrameWriter::framePath(const std::string& path, int frame) {
    QString name = QString::fromStdString(fileNameOf(path));
    const std::string folder = path.substr(0, path.size() - fileNameOf(path).size());
    const QRegularExpressionMatch place = QRegularExpression(R"(#{2,9}|%0?(\d?)d)").match(name);
    if (place.hasMatch()) {
        const int digits =
            place.captured().startsWith('#') ? static_cast<int>(place.capturedLength()) : place.captured(1).toInt();
        name.replace(place.capturedStart(), place.capturedLength(), QString::number(frame).rightJustified(digits, '0'));
        return folder + name.toStdString();
    }
    const std::string stem = stemOf(path);
    return fmt::format("{}{}_{:04}{}", folder, stem, frame, fileNameOf(path).substr(stem.size()));
}

Result<std::unique_ptr<FrameWriter>> FrameWriter::create(const std::string& path, FrameFormat format) {
    // Checked now, so that nobody waits for a long render that has nowhere to go.
    const std::string folder = folderOf(path);
    if (!isFolder(folder) || !QFileInfo(QString::fromStdString(folder)).isWritable()) {
        return fail(fmt::format("cannot write '{}': its folder {}", path,
                                isFolder(folder) ? "is read-only" : "does not exist"));
    }
    if (!isVideo(path)) {
        return std::make_unique<SequenceWriter>(path, format.alpha);
    }
    auto video = std::make_unique<VideoWriter>(path, format);
    return video->start().map([&video]() -> std::unique_ptr<FrameWriter> { return std::move(video); });
}

} // namespace penumbra::assets
