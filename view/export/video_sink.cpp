// MP4 and WebM, through the program ffmpeg.
#include "view/export/frame_sinks.h"

#include "doc/system/files.h"
#include "doc/system/platform.h"
#include "model/core/error.h"

#include <wx/filefn.h>
#include <wx/filename.h>

#include <sstream>

namespace mw {
namespace {

/// Empty if there is none.
Path find_ffmpeg() {
    const Path program = executable_path();
    wxPathList folders;
    folders.Add(to_wx(path_text(program.parent_path())));
    folders.AddEnvList("PATH");
    return to_path(folders.FindAbsoluteValidPath(extension_of(program) == "exe" ? "ffmpeg.exe" : "ffmpeg"));
}

std::vector<std::string> ffmpeg_arguments(const Path& output, bool is_webm, const FrameFormat& format) {
    // Left to itself, ffmpeg converts by BT.601 and does not say so, and players then guess by the picture's size.
    // Without -xerror it reports success even if its last write fails.
    std::istringstream line(
        "-xerror -loglevel error -y -f rawvideo -pix_fmt rgba -s " + std::to_string(format.width) + "x" +
        std::to_string(format.height) + " -r " + exact_text(format.rate) +
        " -i pipe:0"
        " -vf scale=ceil(iw/2)*2:ceil(ih/2)*2:out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd,format=" +
        (is_webm && format.transparent ? "yuva420p" : "yuv420p") +
        ",setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv"
        " -colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv" +
        (is_webm ? " -c:v libvpx-vp9 -crf 28 -b:v 0 -cpu-used 5 -f webm"
                 : " -c:v libx264 -crf 18 -movflags +faststart -f mp4"));
    std::vector<std::string> arguments;
    for (std::string word; line >> word;)
        arguments.push_back(word);
    arguments.push_back("file:" + path_text(output)); // the prefix keeps a name from being an option or a protocol
    return arguments;
}

/// The last few lines, as UTF-8.
std::string last_words(std::string_view log) {
    constexpr size_t most_bytes = 600;
    log = trimmed(log);
    if (log.size() > most_bytes) {
        log.remove_prefix(log.size() - most_bytes);
        log.remove_prefix(log.find('\n') + 1);
    }
    std::string words(log);
    if (!is_utf8(words))
        std::ranges::replace_if(
            words, [](unsigned char c) { return c >= 0x80; }, '?');
    return words;
}

class Video final : public FrameSink {
public:
    Video(const Path& path, bool is_webm, const FrameFormat& format)
        : program_(find_ffmpeg()), file_(path), log_(path),
          process_(program_, ffmpeg_arguments(file_.close(), is_webm, format), log_.close()) {}

    void add(const Pixels& frame) override {
        std::vector<Colour> bytes;
        bytes.reserve(frame.values.size());
        for (int y = 0; y < frame.height; ++y)
            for (int x = 0; x < frame.width; ++x)
                bytes.push_back(frame.colour(x, y));
        if (!process_.write(bytes.data(), bytes.size() * sizeof(Colour)))
            fail();
    }

    void finish() override {
        std::error_code ignored;
        if (!process_.finish() || std::filesystem::file_size(file_.close(), ignored) == 0)
            fail();
        file_.commit();
    }

private:
    void fail() {
        process_.finish();
        const std::string words = last_words(read_file(log_.close()));
        throw Error(
            tr("ffmpeg could not make the video: {0}",
               words.empty() ? tr("“{0}” did not start, or stopped without a word.", path_text(program_)) : words));
    }

    Path program_;
    AtomicFile file_;
    /// Never committed.
    AtomicFile log_;
    ChildProcess process_;
};

} // namespace

bool has_ffmpeg() {
    return !find_ffmpeg().empty();
}

std::unique_ptr<FrameSink> video_sink(const Path& path, const std::string& extension, const FrameFormat& format) {
    return std::make_unique<Video>(path, extension == "webm", format);
}

} // namespace mw
