// Where the frames of an animation go. Each keeps one frame at a time, and leaves no file unless it is finished.
#pragma once

#include "doc/image/pixels.h"
#include "doc/system/strings.h"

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
};

std::unique_ptr<FrameSink> gif_sink(const Path& path, const FrameFormat& format);
/// walk.png becomes walk-0001.png, walk-0002.png…
std::unique_ptr<FrameSink> png_sequence_sink(const Path& path);
/// MP4 or WebM, by the extension. Throws Error if ffmpeg is not installed.
std::unique_ptr<FrameSink> video_sink(const Path& path, const FrameFormat& format);

} // namespace mw
