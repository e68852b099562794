// Remembers what was made from a shared value for as long as that value lives.
#pragma once

#include <map>
#include <memory>
#include <mutex>

namespace mw {

/// For any threads at once.
template <class Source, class Result>
class WeakCache {
public:
    /// `make` runs with no lock held, so that one thread's slow work holds up no other. Two may both make a result,
    /// and then both get the first.
    template <class Make>
    std::shared_ptr<const Result> find_or_make(const std::shared_ptr<const Source>& source, const Make& make) {
        {
            const std::lock_guard lock(mutex_);
            if (const auto found = results_.find(source); found != results_.end())
                return found->second;
        }
        auto made = std::make_shared<const Result>(make());
        const std::lock_guard lock(mutex_);
        std::erase_if(results_, [](const auto& entry) { return entry.first.expired(); });
        return results_.try_emplace(source, std::move(made)).first->second;
    }

private:
    std::mutex mutex_;
    std::map<std::weak_ptr<const Source>, std::shared_ptr<const Result>, std::owner_less<>> results_;
};

} // namespace mw
