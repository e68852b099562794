// JPEG, through libjpeg.
#include "doc/image/codecs.h"

#include "model/core/error.h"
#include "model/core/text.h"

#include <csetjmp>
#include <cstdio>

#include <jpeglib.h>

#include <jerror.h>

namespace mw {
namespace {

class JpegReader {
public:
    JpegReader() {
        info.err = jpeg_std_error(&errors_);
        info.client_data = this;
        errors_.error_exit = give_up;
        errors_.emit_message = note;
    }
    JpegReader(const JpegReader&) = delete;
    JpegReader& operator=(const JpegReader&) = delete;
    ~JpegReader() { jpeg_destroy_decompress(&info); }

    /// libjpeg reports a fault by jumping back here, so nothing that `call` makes may need destroying.
    template <class Call>
    void checked(const Call& call) {
        if (setjmp(way_back_) != 0)
            throw Error(errors_.msg_code == JWRN_JPEG_EOF ? tr("the file ends too soon; it may have been cut short")
                                                          : tr("the image is damaged"));
        call();
    }

    jpeg_decompress_struct info{};

private:
    static void give_up(j_common_ptr common) {
        std::longjmp(static_cast<JpegReader*>(common->client_data)->way_back_, 1);
    }
    /// For data that runs out, libjpeg only warns, and fills the rest with grey. A scan that ends early loses little if
    /// it is nearly done, or if another scan or a restart follows.
    static void note(j_common_ptr common, int /*level*/) {
        constexpr unsigned block_rows = 16;
        const jpeg_decompress_struct& own = static_cast<JpegReader*>(common->client_data)->info;
        const bool loses_much = !own.progressive_mode && own.restart_interval == 0 &&
                                own.output_scanline + 2 * block_rows < own.image_height;
        if (common->err->msg_code == JWRN_JPEG_EOF || (common->err->msg_code == JWRN_HIT_MARKER && loses_much))
            give_up(common);
    }

    jpeg_error_mgr errors_{};
    std::jmp_buf way_back_{};
};

} // namespace

void read_jpeg(const Image& image, const RowSink& sink) {
    JpegReader reader;
    jpeg_decompress_struct& info = reader.info;
    reader.checked([&] {
        jpeg_create_decompress(&info);
        jpeg_mem_src(&info, reinterpret_cast<const unsigned char*>(image->bytes.data()),
                     static_cast<unsigned long>(image->bytes.size()));
        jpeg_read_header(&info, TRUE);
        if (info.out_color_space != JCS_CMYK)
            info.out_color_space = JCS_RGB;
        jpeg_start_decompress(&info);
    });
    const auto channels = static_cast<size_t>(info.output_components);
    std::vector<uint32_t> row(info.output_width);
    std::vector<uint8_t> samples(row.size() * channels);
    for (uint8_t* start = samples.data(); info.output_scanline < info.output_height; sink(row)) {
        reader.checked([&] { jpeg_read_scanlines(&info, &start, 1); });
        for (size_t x = 0; x < row.size(); ++x) {
            const uint8_t* at = start + x * channels;
            // CMYK is stored as the paper that each ink leaves free, so black darkens as alpha would.
            row[x] = 0xFF000000U | premultiplied({at[0], at[1], at[2], channels == 4 ? at[3] : uint8_t{255}});
        }
    }
}

} // namespace mw
