#include "doc/import/layered/psd_rows.h"

#include "doc/image/byte_view.h"

#include <wx/log.h>
#include <wx/mstream.h>
#include <wx/zstream.h>

#include <bit>
#include <cstring>

namespace mw::psd {
namespace {

enum Compression : uint32_t { raw, runs, deflated, predicted };

Error damaged_plane() {
    return Error(tr("the image is damaged"));
}

uint8_t from_float(uint32_t bits, bool is_light) {
    const double value = std::bit_cast<float>(bits);
    const double share = value > 0 ? std::min(value, 1.0) : 0;
    const double coded = !is_light           ? share
                         : share < 0.0031308 ? 12.92 * share
                                             : 1.055 * std::pow(share, 1 / 2.4) - 0.055;
    return static_cast<uint8_t>(std::lround(255 * coded));
}

} // namespace

Rows::Rows(const Plane& plane, const Header& header, bool of_colour)
    : plane_(plane), depth_(header.depth), count_size_(header.large ? 4 : 2), of_colour_(of_colour),
      bytes_(static_cast<size_t>(plane.rect.width()) * depth_), samples_(depth_ > 1 ? bytes_.size() / depth_ : 0) {
    constexpr size_t best_packing = 1100; // deflate cannot do better
    if (plane.compression > predicted || plane.rect.area() * depth_ / best_packing > plane.data.size())
        throw damaged_plane();
    if (plane.compression == runs)
        offset_ = count_size_ * std::max(plane.rows_in_all, static_cast<size_t>(plane.rect.height()));
    if (plane.compression >= deflated)
        inflater_ = std::make_unique<wxZlibInputStream>(new wxMemoryInputStream(plane.data.data(), plane.data.size()),
                                                        wxZLIB_ZLIB);
}

Rows::~Rows() = default;

std::span<const uint8_t> Rows::row(int y) {
    const size_t wanted = plane_.rows_before + static_cast<size_t>(y - plane_.rect.top);
    while (next_row_ <= wanted)
        advance(next_row_ == wanted);
    return depth_ > 1 ? samples_ : bytes_;
}

void Rows::advance(bool wanted) {
    const ByteView data{plane_.data};
    if (inflater_) {
        if (const wxLogNull quiet; !inflater_->ReadAll(bytes_.data(), bytes_.size()))
            throw damaged_plane();
    } else {
        const size_t size =
            plane_.compression == raw ? bytes_.size() : data.number(next_row_ * count_size_, count_size_);
        const std::string_view packed = data.slice(offset_, size);
        offset_ += size;
        if (wanted && plane_.compression == raw)
            std::memcpy(bytes_.data(), packed.data(), size);
        else if (wanted)
            unpack_runs(packed);
    }
    ++next_row_;
    if (wanted && plane_.compression == predicted)
        undo_prediction();
    if (wanted && depth_ > 1)
        narrow();
}

/// PackBits: a signed count n, then n + 1 bytes to copy, or if it is negative one byte to repeat 1 - n times.
void Rows::unpack_runs(std::string_view packed) {
    size_t from = 0;
    for (size_t to = 0; to < bytes_.size();) {
        if (from >= packed.size())
            throw damaged_plane();
        const size_t code = static_cast<uint8_t>(packed[from++]);
        if (code == 128)
            continue;
        const size_t count = code < 128 ? code + 1 : 257 - code;
        const size_t taken = code < 128 ? count : 1;
        if (taken > packed.size() - from || count > bytes_.size() - to)
            throw damaged_plane();
        if (code < 128)
            std::memcpy(&bytes_[to], &packed[from], count);
        else
            std::memset(&bytes_[to], packed[from], count);
        from += taken;
        to += count;
    }
}

/// Each is a difference from the one before: 16-bit samples as words, and the others byte by byte.
void Rows::undo_prediction() {
    if (depth_ != 2) {
        for (size_t i = 1; i < bytes_.size(); ++i)
            bytes_[i] = static_cast<uint8_t>(bytes_[i] + bytes_[i - 1]);
        return;
    }
    unsigned sum = 0;
    for (size_t i = 0; i < bytes_.size(); i += 2) {
        sum += static_cast<unsigned>(bytes_[i] << 8U) | bytes_[i + 1];
        bytes_[i] = static_cast<uint8_t>(sum >> 8U);
        bytes_[i + 1] = static_cast<uint8_t>(sum);
    }
}

void Rows::narrow() {
    // Predicted floats come with all their first bytes together, then all their second, and so on.
    const bool by_planes = depth_ == 4 && plane_.compression == predicted;
    for (size_t i = 0; i < samples_.size(); ++i) {
        uint32_t value = 0;
        for (size_t k = 0; k < depth_; ++k)
            value = value << 8U | bytes_[by_planes ? k * samples_.size() + i : i * depth_ + k];
        samples_[i] = depth_ == 2 ? static_cast<uint8_t>((value + 128) / 257) : from_float(value, of_colour_);
    }
}

} // namespace mw::psd
