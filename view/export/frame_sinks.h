// Where the frames of an animation go. None leaves a file unless it is finished, and only a sheet and a WebP keep
// more than one frame.
#pragma once

#include "doc/image/pixels.h"
#include "doc/system/strings.h"
#include "view/export/export.h"

namespace mw {

class FrameSink {
public:
    virtual ~FrameSink() = default;
    virtual void add(const Pixels& frame) = 0;
    virtual void finish() = 0;
};

struct FrameFormat {
    int width = 0;
    int height = 0;
    double rate = 25;
    bool transparent = false;
    bool repeats = true;
};

std::unique_ptr<FrameSink> gif_sink(const Path& path, const FrameFormat& format);
/// Lossless, with all of its transparency.
std::unique_ptr<FrameSink> webp_sink(const Path& path, const FrameFormat& format);

/// walk.png becomes walk-0001.png, walk-0002.png…
std::unique_ptr<FrameSink> png_sequence_sink(const Path& path);
/// On the PATH or beside this program.
bool has_ffmpeg();
/// H.264 for "mp4" and VP9 for "webm", both in BT.709.
std::unique_ptr<FrameSink> video_sink(const Path& path, const std::string& extension, const FrameFormat& format);

struct SheetClip {
    std::string name;
    int64_t frames = 1;
    double seconds_a_frame = 0.04;
    bool loops = false;
    /// The pixels a second that a game must move the figure by for its feet to stay planted.
    double speed = 0;
};

struct SheetIndex {
    SheetLayout layout;
    /// As shares of a frame, from its top left.
    Vec2 pivot;
    /// In the order of their frames. Several make it an atlas.
    std::vector<SheetClip> clips;
};

/// In pixels. Throws Error if that is too large.
std::pair<int, int> sheet_size(const FrameFormat& format, int64_t frames);

/// One PNG with the frames in rows, and their places in a .json beside it. Throws Error if the sheet would be too
/// large, or if another kind of file has the index's name.
std::unique_ptr<FrameSink> sheet_sink(const Path& path, const FrameFormat& format, SheetIndex index);

} // namespace mw
