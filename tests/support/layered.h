// Writes layered drawings for the readers to read.
#pragma once

#include "model/core/colour.h"

#include <functional>
#include <string>
#include <vector>

namespace mw::test {

struct Sketched {
    std::string name;
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;
    /// From a place within the layer.
    std::function<Colour(int x, int y)> paint;
    uint8_t opacity = 255;
    bool visible = true;
    /// Makes it a group. The bottom one first.
    std::vector<Sketched> children;

    /// The rest is for Photoshop files alone. The mask covers the layer's rectangle, and hides what is beyond it.
    std::function<uint8_t(int x, int y)> mask;
    bool clipped = false;
    std::string blend_mode = "norm";
    std::string extra_key;
    std::string extra_data;
    /// As the file has them: the mask's flags, and what follows those.
    std::string mask_flags = std::string(3, '\0');
};

inline Sketched block(std::string name, int left, int top, int width, int height, Colour colour) {
    return {std::move(name), left, top, width, height, [colour](int, int) { return colour; }};
}

struct PsdStyle {
    /// Raw, run lengths, deflate, and deflate of differences.
    int compression = 1;
    int bytes_a_sample = 1;
    bool large = false;
    bool cmyk = false;
    /// With no Unicode names.
    bool old_names = false;
};

/// For `extra_data`, under the key "artb". The types are white, black, transparent and `colour`, from 1.
std::string artboard_data(int left, int top, int right, int bottom, int type, Colour colour);

std::string psd_bytes(int width, int height, const std::vector<Sketched>& layers, const PsdStyle& style = {});
std::string ora_bytes(int width, int height, const std::vector<Sketched>& layers);

} // namespace mw::test
