#include "doc/image/decoding.h"

#include "doc/image/codecs.h"
#include "doc/image/image_header.h"
#include "doc/image/png_rows.h"
#include "doc/image/svg_image.h"
#include "model/core/error.h"
#include "model/core/text.h"

#include <algorithm>

namespace mw {
namespace {

/// Does what `halved` would do several times over to the rows that it is given, and holds two rows for each time.
class Shrinker {
public:
    Shrinker(int width, int height, int halvings)
        : width_(width), height_(height), result_(halved_side(width, halvings), halved_side(height, halvings)),
          counts_(static_cast<size_t>(halvings) + 1) {
        for (int level = 0; level < halvings; ++level)
            pairs_.emplace_back(halved_side(width, level), 2);
    }

    void add(std::span<const uint32_t> row) {
        if (std::ssize(row) != width_ || counts_[0] == height_)
            throw Error(tr("the image is damaged"));
        add_at(0, row);
    }
    Pixels finish() { return std::move(result_); }

private:
    void add_at(size_t level, std::span<const uint32_t> row) {
        const int y = counts_[level]++;
        if (level == pairs_.size()) {
            std::ranges::copy(row, &result_.at(0, y));
            return;
        }
        Pixels& pair = pairs_[level];
        const bool ends_pair = y % 2 == 1 || y + 1 == halved_side(height_, static_cast<int>(level));
        if (y % 2 == 0)
            std::ranges::copy(row, &pair.at(0, 0));
        if (ends_pair) {
            std::ranges::copy(row, &pair.at(0, 1));
            add_at(level + 1, halved(pair).values);
        }
    }

    int width_;
    int height_;
    Pixels result_;
    std::vector<int> counts_;
    std::vector<Pixels> pairs_;
};

void read_png(const Image& image, const RowSink& sink) {
    std::vector<uint32_t> row;
    for_each_png_row(image, [&](int, std::span<const uint8_t> samples) {
        row.resize(samples.size() / 4);
        const uint8_t* at = samples.data();
        for (uint32_t& value : row) {
            value = premultiplied({at[0], at[1], at[2], at[3]});
            at += 4;
        }
        sink(row);
    });
}

/// EXIF orientations 5 to 8 swap the axes, and the rest is mirroring.
Pixels upright(Pixels stored, int orientation) {
    if (orientation == 1)
        return stored;
    const bool swapped = orientation > 4;
    const bool mirror_x = orientation == 2 || orientation == 3 || orientation == 6 || orientation == 7;
    const bool mirror_y = orientation == 3 || orientation == 4 || orientation == 7 || orientation == 8;
    Pixels pixels(swapped ? stored.height : stored.width, swapped ? stored.width : stored.height);
    for (int row = 0; row < stored.height; ++row) {
        for (int column = 0; column < stored.width; ++column) {
            const int x = swapped ? row : column;
            const int y = swapped ? column : row;
            pixels.at(mirror_x ? pixels.width - 1 - x : x, mirror_y ? pixels.height - 1 - y : y) =
                stored.at(column, row);
        }
    }
    return pixels;
}

} // namespace

int halvings_for(const Image& image, double width) {
    const auto width_at = [&](int halvings) { return halved_side(image->width, halvings); };
    int halvings = 0;
    if (image->extension == "svg") {
        while (width_at(halvings) < width &&
               halved_side(std::max(image->width, image->height), halvings - 1) <= largest_svg_side)
            --halvings;
        width *= 4.0 / 3; // so that its edges are never enlarged
    }
    while (halvings >= 0 && width_at(halvings) > 1.5 * width && width_at(halvings) > 1)
        ++halvings;
    return halvings;
}

int halvings_to_fit(const Image& image, int side) {
    int halvings = 0;
    while (halved_side(std::max(image->width, image->height), halvings) > std::max(side, 1))
        ++halvings;
    return halvings;
}

size_t decoded_bytes(const Image& image, int halvings) {
    return 4 * static_cast<size_t>(halved_side(image->width, halvings)) *
           static_cast<size_t>(halved_side(image->height, halvings));
}

Pixels decode(const Image& image, int halvings) {
    check_header(image);
    const std::string& type = image->extension;
    if (type == "svg")
        return render_svg(image, halvings);
    if (type == "webp")
        return read_webp(image, halvings);
    const int orientation = type == "jpg" ? jpeg_orientation(image->bytes) : 1;
    Shrinker rows = orientation > 4 ? Shrinker(image->height, image->width, halvings)
                                    : Shrinker(image->width, image->height, halvings);
    const auto read = type == "png" ? read_png : type == "jpg" ? read_jpeg : type == "gif" ? read_gif : read_bmp;
    read(image, [&](std::span<const uint32_t> row) { rows.add(row); });
    return upright(rows.finish(), orientation);
}

} // namespace mw
