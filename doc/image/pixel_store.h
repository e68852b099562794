// What is known of pictures' pixels, within a budget of bytes: those that were used longest ago make room. For any
// threads at once.
#pragma once

#include "doc/image/pixels.h"

#include <list>
#include <map>
#include <mutex>
#include <optional>

namespace mw {

using SharedPixels = std::shared_ptr<const Pixels>;

class PixelStore {
public:
    struct Found {
        bool was_tried = false;
        bool is_set_aside = false;
        std::optional<std::string> fault;
        /// The smallest that is at least as large as was asked for, if any is.
        SharedPixels pixels;
        int halvings = 0;
        SharedPixels largest;
    };

    explicit PixelStore(size_t budget) : budget_(budget) {}

    Found find(const Image& image, int halvings);
    /// Two threads may both have made them, and then both get the first.
    SharedPixels add(const Image& image, int halvings, Pixels pixels);
    void add_fault(const Image& image, std::string fault);
    void set_aside(const Image& image, bool is_aside);

private:
    struct Entry;
    struct Kept {
        SharedPixels pixels;
        Entry* entry;
        int halvings;
    };
    using Place = std::list<Kept>::iterator;
    struct Entry {
        /// By halvings.
        std::map<int, Place> sizes;
        std::optional<std::string> fault;
        bool was_tried = false;
        bool is_set_aside = false;
    };

    void drop(Place kept);
    void drop_sizes(Entry& entry);
    void sweep_when_due(size_t bytes_added);

    std::mutex mutex_;
    size_t budget_;
    size_t bytes_ = 0;
    size_t work_since_sweep_ = 0;
    /// The one that was used longest ago comes first.
    std::list<Kept> by_use_;
    std::map<std::weak_ptr<const ImageData>, Entry, std::owner_less<>> entries_;
};

} // namespace mw
