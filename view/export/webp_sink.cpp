// Animated WebP.
#include "doc/system/files.h"
#include "view/export/frame_sinks.h"

#include <webp/encode.h>
#include <webp/mux.h>

namespace mw {
namespace {

/// The encoder fails only for want of memory, since the sizes are within its limits.
void expect_of_webp(bool is_done) {
    if (!is_done)
        throw std::bad_alloc();
}

class WebpSink final : public FrameSink {
public:
    WebpSink(const Path& path, const FrameFormat& format) : file_(path), rate_(format.rate) {
        WebPAnimEncoderOptions options;
        expect_of_webp(WebPAnimEncoderOptionsInit(&options) != 0 && WebPConfigInit(&config_) != 0 &&
                       WebPConfigLosslessPreset(&config_, 1) != 0);
        options.anim_params = {0, format.repeats ? 0 : 1};
        encoder_.reset(WebPAnimEncoderNew(format.width, format.height, &options));
        expect_of_webp(encoder_ != nullptr);
    }

    void add(const Pixels& frame) override {
        Pixels straight(frame.width, frame.height);
        for (int y = 0; y < frame.height; ++y) {
            for (int x = 0; x < frame.width; ++x) {
                const Colour colour = frame.colour(x, y);
                straight.at(x, y) = uint32_t{colour.alpha} << 24U | uint32_t{colour.red} << 16U |
                                    uint32_t{colour.green} << 8U | colour.blue;
            }
        }
        WebPPicture picture;
        expect_of_webp(WebPPictureInit(&picture) != 0);
        picture.use_argb = 1;
        picture.width = picture.argb_stride = frame.width;
        picture.height = frame.height;
        picture.argb = straight.values.data();
        expect_of_webp(WebPAnimEncoderAdd(encoder_.get(), &picture, milliseconds(), &config_) != 0);
        ++count_;
    }

    void finish() override {
        WebPData data{};
        expect_of_webp(WebPAnimEncoderAdd(encoder_.get(), nullptr, milliseconds(), nullptr) != 0 &&
                       WebPAnimEncoderAssemble(encoder_.get(), &data) != 0);
        const std::unique_ptr<WebPData, void (*)(WebPData*)> owner(&data, WebPDataClear);
        file_.write({reinterpret_cast<const char*>(data.bytes), data.size});
        file_.commit();
    }

private:
    int milliseconds() const { return static_cast<int>(std::lround(1000 * count_ / rate_)); }

    AtomicFile file_;
    double rate_;
    double count_ = 0;
    WebPConfig config_{};
    std::unique_ptr<WebPAnimEncoder, void (*)(WebPAnimEncoder*)> encoder_{nullptr, WebPAnimEncoderDelete};
};

} // namespace

std::unique_ptr<FrameSink> webp_sink(const Path& path, const FrameFormat& format) {
    return std::make_unique<WebpSink>(path, format);
}

} // namespace mw
