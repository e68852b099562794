#include "doc/image/png_rows.h"

#include "doc/image/byte_view.h"

#include <libdeflate.h>

namespace mw {
namespace {

constexpr size_t pixel_bytes = 4;

Error damaged_png() {
    return Error(tr("the image is damaged"));
}

std::string packed_rows(const ByteView& file) {
    std::string packed;
    for (size_t at = 8; file.slice(at + 4, 4) != "IEND"; at += size_t{12} + file.number(at, 4))
        if (file.slice(at + 4, 4) == "IDAT")
            packed += file.slice(at + 8, file.number(at, 4));
    return packed;
}

int paeth(int left, int above, int corner) {
    const int from_left = std::abs(above - corner);
    const int from_above = std::abs(left - corner);
    const int from_corner = std::abs(left + above - 2 * corner);
    return from_left <= from_above && from_left <= from_corner ? left : from_above <= from_corner ? above : corner;
}

/// Each byte is stored as its difference from a guess that its neighbours give.
template <class Guess>
void add_guesses(std::span<uint8_t> row, std::span<const uint8_t> above, const Guess& guess) {
    for (size_t i = 0; i < pixel_bytes; ++i)
        row[i] = static_cast<uint8_t>(row[i] + guess(0, above[i], 0));
    for (size_t i = pixel_bytes; i < row.size(); ++i)
        row[i] = static_cast<uint8_t>(row[i] + guess(row[i - pixel_bytes], above[i], above[i - pixel_bytes]));
}

void unfilter(uint8_t filter, std::span<uint8_t> row, std::span<const uint8_t> above) {
    if (filter == 1)
        add_guesses(row, above, [](int left, int, int) { return left; });
    else if (filter == 2)
        add_guesses(row, above, [](int, int over, int) { return over; });
    else if (filter == 3)
        add_guesses(row, above, [](int left, int over, int) { return (left + over) / 2; });
    else if (filter == 4)
        add_guesses(row, above, [](int left, int over, int corner) { return paeth(left, over, corner); });
    else if (filter != 0)
        throw damaged_png();
}

} // namespace

bool for_each_png_row(const Image& image, const std::function<void(int, std::span<const uint8_t>)>& use) {
    constexpr std::string_view plain_rgba("\x08\x06\0\0\0", 5);
    constexpr size_t best_packing = 1100;
    const ByteView file{image->bytes};
    if (image->extension != "png" || file.slice(24, plain_rgba.size()) != plain_rgba)
        return false;
    const std::string packed = packed_rows(file);
    const std::vector<uint8_t> blank(pixel_bytes * static_cast<size_t>(image->width));
    const size_t size = (blank.size() + 1) * static_cast<size_t>(image->height);
    if (size / best_packing > packed.size())
        throw damaged_png();
    thread_local std::vector<uint8_t> rows; // kept for the next layer, since fresh memory costs more than inflating
    rows.resize(size);
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!inflater)
        throw std::bad_alloc();
    if (libdeflate_zlib_decompress(inflater.get(), packed.data(), packed.size(), rows.data(), size, nullptr) !=
        LIBDEFLATE_SUCCESS)
        throw damaged_png();

    std::span<const uint8_t> above = blank;
    for (int y = 0; y < image->height; ++y) {
        uint8_t* start = &rows[(blank.size() + 1) * static_cast<size_t>(y)];
        const std::span row(start + 1, blank.size());
        const auto is_blank = [&] { return std::equal(row.begin(), row.end(), blank.begin()); };
        if (above.data() != blank.data() || !is_blank())
            unfilter(*start, row, above);
        above = is_blank() ? std::span<const uint8_t>(blank) : row;
        if (above.data() != blank.data())
            use(y, row);
    }
    return true;
}

} // namespace mw
