// GIF, through giflib.
#include "doc/image/codecs.h"

#include "model/core/error.h"
#include "model/core/text.h"

#include <gif_lib.h>

#include <algorithm>
#include <array>

namespace mw {
namespace {

class GifReader {
public:
    explicit GifReader(std::string_view bytes) : unread_(bytes), file_(DGifOpen(this, take_bytes, nullptr)) {
        check(file_ != nullptr ? GIF_OK : GIF_ERROR);
    }
    GifReader(const GifReader&) = delete;
    GifReader& operator=(const GifReader&) = delete;
    ~GifReader() { DGifCloseFile(file_, nullptr); }

    /// Reads up to the pixels of the first frame.
    const GifImageDesc& find_frame() {
        for (GifRecordType type = UNDEFINED_RECORD_TYPE; type != IMAGE_DESC_RECORD_TYPE;) {
            check(DGifGetRecordType(file_, &type));
            check(type != TERMINATE_RECORD_TYPE ? GIF_OK : GIF_ERROR);
            if (type == EXTENSION_RECORD_TYPE)
                read_extension();
        }
        check(DGifGetImageDesc(file_));
        return file_->Image;
    }

    std::array<uint32_t, 256> palette() const {
        const ColorMapObject* map = file_->Image.ColorMap != nullptr ? file_->Image.ColorMap : file_->SColorMap;
        std::array<uint32_t, 256> colours{};
        for (int i = 0; i < 256; ++i) {
            const GifColorType entry = map != nullptr && i < map->ColorCount ? map->Colors[i] : GifColorType{};
            if (i != control_.TransparentColor)
                colours[static_cast<size_t>(i)] = premultiplied({entry.Red, entry.Green, entry.Blue, 255});
        }
        return colours;
    }

    std::vector<uint8_t> next_line() {
        std::vector<uint8_t> line(static_cast<size_t>(file_->Image.Width));
        check(DGifGetLine(file_, line.data(), file_->Image.Width));
        return line;
    }

private:
    void check(int status) const {
        if (status != GIF_OK)
            throw Error(is_cut_ ? tr("the file ends too soon; it may have been cut short")
                                : tr("the image is damaged"));
    }

    void read_extension() {
        int code = 0;
        GifByteType* block = nullptr;
        check(DGifGetExtension(file_, &code, &block));
        if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr)
            DGifExtensionToGCB(block[0], block + 1, &control_);
        while (block != nullptr)
            check(DGifGetExtensionNext(file_, &block));
    }

    static int take_bytes(GifFileType* file, GifByteType* out, int count) {
        auto& reader = *static_cast<GifReader*>(file->UserData);
        const size_t taken = reader.unread_.copy(reinterpret_cast<char*>(out), static_cast<size_t>(count));
        reader.unread_.remove_prefix(taken);
        reader.is_cut_ = taken < static_cast<size_t>(count);
        return static_cast<int>(taken);
    }

    std::string_view unread_;
    bool is_cut_ = false;
    GraphicsControlBlock control_{.TransparentColor = NO_TRANSPARENT_COLOR};
    GifFileType* file_;
};

} // namespace

void read_gif(const Image& image, const RowSink& sink) {
    GifReader reader(image->bytes);
    const GifImageDesc& frame = reader.find_frame();
    if (frame.Left + frame.Width > image->width)
        throw Error(tr("the image is damaged"));
    const auto palette = reader.palette();
    std::vector<std::vector<uint8_t>> interlaced(frame.Interlace ? static_cast<size_t>(frame.Height) : 0);
    for (const auto& [first, step] : {std::pair<size_t, size_t>(0, 8), {4, 8}, {2, 4}, {1, 2}})
        for (size_t y = first; y < interlaced.size(); y += step)
            interlaced[y] = reader.next_line();
    std::vector<uint32_t> row;
    for (int y = -frame.Top; y < image->height - frame.Top; ++y) {
        row.assign(static_cast<size_t>(image->width), 0);
        if (y >= 0 && y < frame.Height)
            std::ranges::transform(frame.Interlace ? interlaced[static_cast<size_t>(y)] : reader.next_line(),
                                   row.begin() + frame.Left, [&](uint8_t index) { return palette[index]; });
        sink(row);
    }
}

} // namespace mw
