// WebP, through libwebp.
#include "doc/image/codecs.h"

#include "model/core/error.h"
#include "model/core/text.h"

#include <webp/decode.h>
#include <webp/demux.h>

#include <bit>

namespace mw {

Pixels read_webp(const Image& image, int halvings) {
    static_assert(std::endian::native == std::endian::little, "MODE_bgrA must be the layout of Pixels");
    const WebPData data{reinterpret_cast<const uint8_t*>(image->bytes.data()), image->bytes.size()};
    WebPDemuxState state = WEBP_DEMUX_PARSE_ERROR;
    const std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> file(WebPDemuxPartial(&data, &state),
                                                                        WebPDemuxDelete);
    WebPIterator frame{};
    if (!file || WebPDemuxGetFrame(file.get(), 1, &frame) == 0 || frame.complete == 0)
        throw Error(state == WEBP_DEMUX_PARSE_ERROR ? tr("the image is damaged")
                                                    : tr("the file ends too soon; it may have been cut short"));
    WebPDecoderConfig config;
    if (WebPInitDecoderConfig(&config) == 0 || frame.x_offset + frame.width > image->width ||
        frame.y_offset + frame.height > image->height)
        throw Error(tr("the image is damaged"));

    Pixels pixels(halved_side(image->width, halvings), halved_side(image->height, halvings));
    uint32_t* corner = &pixels.at(frame.x_offset >> halvings, frame.y_offset >> halvings);
    config.options.use_scaling = halvings > 0 ? 1 : 0;
    config.options.scaled_width = halved_side(frame.width, halvings);
    config.options.scaled_height = halved_side(frame.height, halvings);
    config.output.colorspace = MODE_bgrA;
    config.output.is_external_memory = 1;
    config.output.u.RGBA = {reinterpret_cast<uint8_t*>(corner), 4 * pixels.width,
                            4 * (pixels.values.size() - static_cast<size_t>(corner - pixels.values.data()))};
    if (WebPDecode(frame.fragment.bytes, frame.fragment.size, &config) != VP8_STATUS_OK)
        throw Error(tr("the image is damaged"));
    return pixels;
}

} // namespace mw
