#include "view/render/text_raster.h"

#include "view/render/text_engine.h"

#include <map>
#include <mutex>
#include <tuple>

namespace mw {
namespace {

class TextCache {
public:
    std::shared_ptr<const Pixels> pixels(const std::string& text, int em, Colour colour) {
        const std::lock_guard lock(mutex_);
        if (drawn_.size() > 4096)
            drawn_.clear();
        auto& found = drawn_[{text, em, premultiplied(colour)}];
        if (!found)
            found = std::make_shared<const Pixels>(draw(text, em * correction_, colour));
        return found;
    }

    bool write(_cairo* context, const std::string& text, double em, double anchor) {
        const std::lock_guard lock(mutex_);
        return engine_.write(context, text, em * correction_, anchor);
    }

private:
    Pixels draw(const std::string& text, double size, Colour colour) {
        const Vec2 extent = engine_.extent(text, size);
        Pixels result(std::clamp(static_cast<int>(extent.x) + 3, 1, 4096), static_cast<int>(extent.y) + 1);
        engine_.draw(text, size, result);
        for (uint32_t& value : result.values) {
            const Colour light = rgb(value);
            value = premultiplied(colour.faded((light.red + light.green + light.blue) / 765.0));
        }
        return result;
    }

    std::mutex mutex_;
    TextEngine engine_;
    /// Platforms disagree on what a size in pixels means, but a digit is about 0.57 em wide in any plain font.
    double correction_ = 570 / std::max(engine_.extent("0000000000", 100).x, 1.0);
    std::map<std::tuple<std::string, int, uint32_t>, std::shared_ptr<const Pixels>> drawn_;
};

TextCache& text_cache() {
    static TextCache cache;
    return cache;
}

} // namespace

bool write_as_text(_cairo* context, const Label& label, const Camera& camera) {
    return text_cache().write(context, label.text, std::clamp(label.size / camera.pixel, 0.01, 1e4), label.anchor);
}

double greatest_density(const Label& label, const Camera& camera) {
    return std::min(400.0, 3200 / std::max(text_width(label.text), 1.0)) * camera.pixel / label.size;
}

PlacedText rasterise(const Label& label, const Camera& camera) {
    const int size = static_cast<int>(std::lround(std::clamp(label.size / camera.pixel, 1.0, 400.0)));
    const auto pixels = text_cache().pixels(label.text, size, label.colour);
    const Vec2 at = camera.to_screen(label.at);
    return {pixels, {std::round(at.x - label.anchor * pixels->width), std::round(at.y - 0.5 * pixels->height)}};
}

} // namespace mw
