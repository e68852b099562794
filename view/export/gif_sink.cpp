// Animated GIFs, with a palette for each frame.
#include "view/export/frame_sinks.h"

#include "doc/system/files.h"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>
#include <utility>

namespace mw {
namespace {

constexpr GifByteType transparent_index = 255;

/// Median cut. Flat areas end up with their exact colours, so they do not flicker from frame to frame.
class Quantiser {
public:
    /// Fills the first 255 colours, and returns each pixel's index.
    std::vector<GifByteType> run(const Pixels& frame, GifColorType* colours) {
        std::vector<int> bin_of(frame.values.size(), -1);
        bins_.clear();
        for (size_t i = 0; i < bin_of.size(); ++i) {
            const uint32_t value = frame.values[i];
            if (value >> 24U < 128)
                continue;
            const Colour colour = value >> 24U == 255 ? rgb(value)
                                                      : frame.colour(static_cast<int>(i) % frame.width,
                                                                     static_cast<int>(i) / frame.width);
            const unsigned key = (colour.red / 4U * 64 + colour.green / 4U) * 64 + colour.blue / 4U;
            if (places_[key] < 0) {
                places_[key] = static_cast<int>(bins_.size());
                bins_.push_back({key, {colour.red, colour.green, colour.blue}});
            }
            bin_of[i] = places_[key];
            bins_[static_cast<size_t>(places_[key])].count({colour.red, colour.green, colour.blue});
        }
        for (const Bin& bin : bins_)
            places_[bin.key] = -1;
        choose_colours(colours);
        std::vector<GifByteType> indices(bin_of.size());
        std::ranges::transform(bin_of, indices.begin(), [&](int bin) {
            return bin < 0 ? transparent_index : bins_[static_cast<size_t>(bin)].index;
        });
        return indices;
    }

private:
    using Channels = std::array<uint8_t, 3>;

    struct Bin {
        unsigned key;
        /// The commonest colour in it, by majority vote.
        Channels colour;
        int lead = 0;
        int pixels = 0;
        GifByteType index = 0;

        void count(Channels other) {
            if (lead == 0)
                colour = other;
            lead += other == colour ? 1 : -1;
            ++pixels;
        }
    };

    struct Group {
        std::span<Bin*> bins;
        size_t channel = 0;
        int middle = 0;
        double urgency = 0;

        explicit Group(std::span<Bin*> members) : bins(members) {
            double pixels = 0;
            for (const Bin* bin : bins)
                pixels += bin->pixels;
            for (size_t i = 0; i < 3; ++i) {
                const auto [low, high] = std::ranges::minmax(bins, {}, [i](const Bin* bin) { return bin->colour[i]; });
                if (const double own = (high->colour[i] - low->colour[i]) * std::pow(pixels, 0.25); own > urgency)
                    std::tie(urgency, channel, middle) = std::tuple(own, i, (high->colour[i] + low->colour[i]) / 2);
            }
        }
    };

    void choose_colours(GifColorType* colours) {
        if (bins_.empty())
            return;
        std::vector<Bin*> order(bins_.size());
        std::ranges::transform(bins_, order.begin(), [](Bin& bin) { return &bin; });
        std::vector<Group> groups{Group(order)};
        while (groups.size() < transparent_index) {
            Group& widest = *std::ranges::max_element(groups, {}, &Group::urgency);
            if (widest.urgency == 0)
                break;
            const std::span<Bin*> all = widest.bins;
            const auto cut = static_cast<size_t>(
                std::partition(all.begin(), all.end(),
                               [&](const Bin* bin) { return bin->colour[widest.channel] <= widest.middle; }) -
                all.begin());
            widest = Group(all.first(cut));
            groups.emplace_back(all.subspan(cut));
        }
        for (size_t i = 0; i < groups.size(); ++i) {
            const Channels colour = std::ranges::max(groups[i].bins, {}, &Bin::pixels)->colour;
            colours[i] = {colour[0], colour[1], colour[2]};
            for (Bin* bin : groups[i].bins)
                bin->index = static_cast<GifByteType>(i);
        }
    }

    std::vector<Bin> bins_;
    std::vector<int> places_ = std::vector<int>(size_t{1} << 18U, -1);
};

class Gif final : public FrameSink {
public:
    Gif(const Path& path, const FrameFormat& format)
        : file_(path), format_(format), gif_(EGifOpen(&pending_, append, nullptr), close) {
        if (!gif_)
            throw std::bad_alloc();
        EGifSetGifVersion(gif_.get(), true);
        constexpr std::array<GifByteType, 3> loop_for_ever{1, 0, 0};
        check(EGifPutScreenDesc(gif_.get(), format.width, format.height, 8, 0, nullptr));
        if (!format.repeats)
            return;
        check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
        check(EGifPutExtensionBlock(gif_.get(), 11, "NETSCAPE2.0"));
        check(EGifPutExtensionBlock(gif_.get(), 3, loop_for_ever.data()));
        check(EGifPutExtensionTrailer(gif_.get()));
    }

    void add(const Pixels& frame) override {
        // Delays are whole hundredths of a second, so it is the running total that is rounded.
        const auto hundredths = [&](int frames) { return static_cast<int>(std::lround(100 * frames / format_.rate)); };
        const GraphicsControlBlock control{format_.transparent ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT, false,
                                           hundredths(count_ + 1) - hundredths(count_), transparent_index};
        std::array<GifByteType, 4> extension{};
        check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE,
                               static_cast<int>(EGifGCBToExtension(&control, extension.data())), extension.data()));

        std::array<GifColorType, 256> colours{};
        std::vector<GifByteType> indices = quantiser_.run(frame, colours.data());
        for (size_t i = 0; i < last_.values.size(); ++i) // on an opaque ground, what has not changed can show through
            if (frame.values[i] == last_.values[i])
                indices[i] = transparent_index;
        if (!format_.transparent)
            last_ = frame;
        const ColorMapObject map{256, 8, false, colours.data()};
        check(EGifPutImageDesc(gif_.get(), 0, 0, frame.width, frame.height, false, &map));
        check(EGifPutLine(gif_.get(), indices.data(), static_cast<int>(indices.size())));
        file_.write(std::exchange(pending_, {}));
        ++count_;
    }

    void finish() override {
        gif_.reset();
        file_.write(pending_);
        file_.commit();
    }

private:
    static int append(GifFileType* gif, const GifByteType* bytes, int count) {
        static_cast<std::string*>(gif->UserData)->append(bytes, bytes + count);
        return count;
    }
    static void close(GifFileType* gif) { EGifCloseFile(gif, nullptr); }
    void check(int result) const {
        if (result != GIF_OK)
            throw std::runtime_error(GifErrorString(gif_->Error));
    }

    AtomicFile file_;
    FrameFormat format_;
    /// giflib writes here, since an exception from the file could not pass through it.
    std::string pending_;
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif_;
    Quantiser quantiser_;
    Pixels last_;
    int count_ = 0;
};

} // namespace

std::unique_ptr<FrameSink> gif_sink(const Path& path, const FrameFormat& format) {
    return std::make_unique<Gif>(path, format);
}

} // namespace mw
