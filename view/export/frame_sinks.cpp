#include "view/export/frame_sinks.h"

#include "doc/system/files.h"
#include "doc/system/platform.h"
#include "model/core/error.h"

#include <wx/filefn.h>
#include <wx/filename.h>

#include <list>

namespace mw {
namespace {

class PngSequence final : public FrameSink {
public:
    explicit PngSequence(Path path) : path_(std::move(path)) {}

    void add(const Pixels& frame) override {
        std::string index = std::to_string(files_.size() + 1);
        index.insert(0, 4 - std::min<size_t>(4, index.size()), '0');
        AtomicFile& file =
            files_.emplace_back(path_.parent_path() / path_from_utf8(path_text(path_.stem()) + "-" + index + ".png"));
        file.write(png_bytes(frame));
        file.close();
    }

    void finish() override {
        for (AtomicFile& file : files_)
            file.commit();
    }

private:
    Path path_;
    std::list<AtomicFile> files_;
};

Path find_ffmpeg() {
    const Path program = executable_path();
    wxPathList folders;
    folders.Add(to_wx(path_text(program.parent_path())));
    folders.AddEnvList("PATH");
    const wxString found = folders.FindAbsoluteValidPath(extension_of(program) == "exe" ? "ffmpeg.exe" : "ffmpeg");
    if (found.empty())
        throw Error(tr("MP4 and WebM need the program ffmpeg, which is not installed. Install it, or export a GIF or "
                       "numbered PNGs."));
    return to_path(found);
}

class Video final : public FrameSink {
public:
    Video(const Path& path, const FrameFormat& format) : program_(find_ffmpeg()), file_(path), log_(path) {
        const bool webm = extension_of(path) == "webm";
        std::vector<std::string> arguments{"-loglevel",
                                           "error",
                                           "-y",
                                           "-f",
                                           "rawvideo",
                                           "-pix_fmt",
                                           "rgba",
                                           "-s",
                                           std::to_string(format.width) + "x" + std::to_string(format.height),
                                           "-r",
                                           exact_text(format.rate),
                                           "-i",
                                           "pipe:0",
                                           "-vf",
                                           "scale=ceil(iw/2)*2:ceil(ih/2)*2",
                                           "-pix_fmt",
                                           webm && format.transparent ? "yuva420p" : "yuv420p"};
        if (webm)
            arguments.insert(arguments.end(),
                             {"-c:v", "libvpx-vp9", "-crf", "28", "-b:v", "0", "-cpu-used", "5", "-f", "webm"});
        else
            arguments.insert(arguments.end(), {"-crf", "18", "-movflags", "+faststart", "-f", "mp4"});
        arguments.push_back(
            "file:" + path_text(file_.close())); // the prefix keeps a name from being taken for an option or a protocol
        process_.emplace(program_, arguments, log_.close());
    }

    void add(const Pixels& frame) override {
        std::vector<Colour> bytes;
        bytes.reserve(frame.values.size());
        for (int y = 0; y < frame.height; ++y)
            for (int x = 0; x < frame.width; ++x)
                bytes.push_back(frame.colour(x, y));
        if (!process_->write(bytes.data(), bytes.size() * sizeof(Colour)))
            fail();
    }

    void finish() override {
        if (!process_->finish())
            fail();
        file_.commit();
    }

private:
    void fail() {
        process_->finish();
        const std::string log = read_file(log_.close());
        throw Error(tr("ffmpeg could not make the video: {0}", is_utf8(log) ? trimmed(log) : "?"));
    }

    Path program_;
    AtomicFile file_;
    /// Never committed.
    AtomicFile log_;
    std::optional<ChildProcess> process_;
};

} // namespace

std::unique_ptr<FrameSink> png_sequence_sink(const Path& path) {
    return std::make_unique<PngSequence>(path);
}

std::unique_ptr<FrameSink> video_sink(const Path& path, const FrameFormat& format) {
    return std::make_unique<Video>(path, format);
}

} // namespace mw
