// Keeps shapes that are slow to make, such as those with teeth, for any thread that draws.
#pragma once

#include "model/geometry/shape.h"

#include <map>
#include <mutex>

namespace mw {

template <class Key>
class ShapeCache {
public:
    /// `contours()` is called only for a key that is new.
    template <class Contours>
    std::shared_ptr<const Shape> get(const Key& key, const Contours& contours) {
        {
            const std::lock_guard lock(mutex_);
            if (const auto known = shapes_.find(key); known != shapes_.end())
                return known->second;
        }
        // Unlocked, so that the window does not wait for a worker's large gear.
        std::shared_ptr<const Shape> shape = make_shape(contours());
        const std::lock_guard lock(mutex_);
        return shapes_.try_emplace(key, std::move(shape)).first->second;
    }

private:
    std::mutex mutex_;
    std::map<Key, std::shared_ptr<const Shape>> shapes_;
};

} // namespace mw
