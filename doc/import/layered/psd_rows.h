// Unpacks a Photoshop plane one row at a time, so that a layer's empty margins never take up memory.
#pragma once

#include "doc/import/layered/psd_file.h"

class wxInputStream;

namespace mw::psd {

class Rows {
public:
    /// Samples of 32 bits are light, and get the sRGB curve if they are `of_colour`. Throws Error, as `row` does.
    Rows(const Plane& plane, const Header& header, bool of_colour);
    ~Rows();

    /// At 8 bits a sample. `y` is on the canvas, and never goes back.
    std::span<const uint8_t> row(int y);

private:
    void advance(bool wanted);
    void unpack_runs(std::string_view packed);
    void undo_prediction();
    void narrow();

    const Plane& plane_;
    size_t depth_;
    size_t count_size_;
    bool of_colour_;
    /// Counted from the plane's first.
    size_t next_row_ = 0;
    size_t offset_ = 0;
    std::unique_ptr<wxInputStream> inflater_;
    std::vector<uint8_t> bytes_;
    std::vector<uint8_t> samples_;
};

} // namespace mw::psd
