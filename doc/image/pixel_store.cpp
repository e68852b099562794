#include "doc/image/pixel_store.h"

namespace mw {

PixelStore::Found PixelStore::find(const Image& image, int halvings) {
    const std::lock_guard lock(mutex_);
    const auto entry = entries_.find(image.shared());
    if (entry == entries_.end())
        return {};
    const auto& sizes = entry->second.sizes;
    Found found{.was_tried = entry->second.was_tried,
                .is_set_aside = entry->second.is_set_aside,
                .fault = entry->second.fault,
                .largest = sizes.empty() ? nullptr : sizes.begin()->second->pixels};
    if (auto size = sizes.upper_bound(halvings); size != sizes.begin()) {
        by_use_.splice(by_use_.end(), by_use_, (--size)->second);
        found.pixels = size->second->pixels;
        found.halvings = size->first;
    }
    return found;
}

SharedPixels PixelStore::add(const Image& image, int halvings, Pixels pixels) {
    const size_t bytes = 4 * pixels.values.size();
    const std::lock_guard lock(mutex_);
    sweep_when_due(bytes);
    Entry& entry = entries_[image.shared()];
    entry.was_tried = true;
    if (const auto known = entry.sizes.find(halvings); known != entry.sizes.end())
        return known->second->pixels;
    while (!by_use_.empty() && bytes_ + bytes > budget_)
        drop(by_use_.begin());
    entry.sizes[halvings] =
        by_use_.insert(by_use_.end(), Kept{std::make_shared<const Pixels>(std::move(pixels)), &entry, halvings});
    bytes_ += bytes;
    return by_use_.back().pixels;
}

void PixelStore::add_fault(const Image& image, std::string fault) {
    const std::lock_guard lock(mutex_);
    sweep_when_due(0);
    Entry& entry = entries_[image.shared()];
    entry.was_tried = true;
    drop_sizes(entry);
    entry.fault = std::move(fault);
}

void PixelStore::set_aside(const Image& image, bool is_aside) {
    const std::lock_guard lock(mutex_);
    if (is_aside || entries_.contains(image.shared()))
        entries_[image.shared()].is_set_aside = is_aside;
}

void PixelStore::drop(Place kept) {
    bytes_ -= 4 * kept->pixels->values.size();
    kept->entry->sizes.erase(kept->halvings);
    by_use_.erase(kept);
}

void PixelStore::drop_sizes(Entry& entry) {
    while (!entry.sizes.empty())
        drop(entry.sizes.begin()->second);
}

/// Forgets the pictures that are gone. That visits every entry, so it waits until as much work has gone into decoding.
void PixelStore::sweep_when_due(size_t bytes_added) {
    work_since_sweep_ += 2 + bytes_added / 256;
    if (work_since_sweep_ < entries_.size())
        return;
    work_since_sweep_ = 0;
    for (auto entry = entries_.begin(); entry != entries_.end();) {
        if (entry->first.expired()) {
            drop_sizes(entry->second);
            entry = entries_.erase(entry);
        } else {
            ++entry;
        }
    }
}

} // namespace mw
