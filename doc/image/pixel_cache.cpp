#include "doc/image/pixel_cache.h"

#include "model/core/error.h"
#include "model/core/limits.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <mutex>

namespace mw {
namespace {

using SharedPixels = std::shared_ptr<const Pixels>;

class PixelCache {
public:
    struct Found {
        bool was_tried = false;
        std::optional<std::string> fault;
        /// The smallest that is at least as large as was asked for, if any is.
        SharedPixels pixels;
        int halvings = 0;
        SharedPixels largest;
    };

    Found find(const Image& image, int halvings) {
        const std::lock_guard lock(mutex_);
        const auto entry = entries_.find(image.shared());
        if (entry == entries_.end())
            return {};
        auto& sizes = entry->second.sizes;
        Found found{.was_tried = true,
                    .fault = entry->second.fault,
                    .largest = sizes.empty() ? nullptr : sizes.begin()->second.pixels};
        if (auto size = sizes.upper_bound(halvings); size != sizes.begin()) {
            (--size)->second.last_use = ++clock_;
            found.pixels = size->second.pixels;
            found.halvings = size->first;
        }
        return found;
    }

    /// Two threads may both have made them, and then both get the first.
    SharedPixels add(const Image& image, int halvings, Pixels pixels) {
        auto shared = std::make_shared<const Pixels>(std::move(pixels));
        const std::lock_guard lock(mutex_);
        make_room(4 * shared->values.size());
        return entries_[image.shared()].sizes.try_emplace(halvings, Kept{shared, ++clock_}).first->second.pixels;
    }

    void add_fault(const Image& image, std::string fault) {
        const std::lock_guard lock(mutex_);
        entries_[image.shared()] = {.fault = std::move(fault)};
    }

private:
    struct Kept {
        SharedPixels pixels;
        uint64_t last_use;
    };
    struct Entry {
        /// By halvings.
        std::map<int, Kept> sizes;
        std::optional<std::string> fault;
    };

    void make_room(size_t bytes) {
        std::erase_if(entries_, [](const auto& entry) { return entry.first.expired(); });
        for (const auto& [image, entry] : entries_)
            for (const auto& [halvings, kept] : entry.sizes)
                bytes += 4 * kept.pixels->values.size();
        if (bytes <= limits::decoded_bytes)
            return;
        std::map<uint64_t, std::pair<Entry*, int>> by_age;
        for (auto& [image, entry] : entries_)
            for (const auto& [halvings, kept] : entry.sizes)
                by_age[kept.last_use] = {&entry, halvings};
        for (auto oldest = by_age.begin(); oldest != by_age.end() && bytes > limits::decoded_bytes; ++oldest) {
            const auto [entry, halvings] = oldest->second;
            bytes -= 4 * entry->sizes.extract(halvings).mapped().pixels->values.size();
        }
    }

    std::mutex mutex_;
    uint64_t clock_ = 0;
    std::map<std::weak_ptr<const ImageData>, Entry, std::owner_less<>> entries_;
};

PixelCache& pixel_cache() {
    static PixelCache cache;
    return cache;
}

/// Grey, and crossed out.
SharedPixels placeholder() {
    static const SharedPixels shared = [] {
        constexpr int side = 128;
        Pixels pixels(side, side);
        for (int y = 0; y < side; ++y)
            for (int x = 0; x < side; ++x)
                pixels.at(x, y) =
                    premultiplied(rgb(std::min(std::abs(x - y), std::abs(x + y + 1 - side)) < 2 ? 0x94a3b8 : 0xcbd5e1));
        return std::make_shared<const Pixels>(std::move(pixels));
    }();
    return shared;
}

} // namespace

SharedPixels pixels_of(const Image& image, int halvings) {
    const PixelCache::Found found = pixel_cache().find(image, halvings);
    if (found.fault)
        return placeholder();
    if (found.pixels && found.halvings == halvings)
        return found.pixels;
    // No lock is held meanwhile, so that one thread's slow work holds up no other.
    try {
        Pixels pixels = found.pixels ? halved(*found.pixels) : decode(image, halvings);
        for (int done = found.halvings + 1; found.pixels && done < halvings; ++done)
            pixels = halved(pixels);
        return pixel_cache().add(image, halvings, std::move(pixels));
    } catch (const Error& error) {
        set_aside(image, error.what());
        return placeholder();
    }
}

SharedPixels pixels_at_hand(const Image& image) {
    const int modest = halvings_to_fit(image, 256);
    const PixelCache::Found found = pixel_cache().find(image, modest);
    return found.pixels ? found.largest : pixels_of(image, modest);
}

void remember(const Image& image, Pixels pixels, int halvings) {
    pixel_cache().add(image, halvings, std::move(pixels));
}

void set_aside(const Image& image, std::string fault) {
    pixel_cache().add_fault(image, std::move(fault));
}

std::optional<std::string> fault_of(const Image& image) {
    if (!pixel_cache().find(image, 0).was_tried)
        pixels_of(image, halvings_to_fit(image, 16));
    return pixel_cache().find(image, 0).fault;
}

bool is_known_broken(const Image& image) {
    return pixel_cache().find(image, 0).fault.has_value();
}

} // namespace mw
