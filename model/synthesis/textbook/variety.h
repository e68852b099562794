// Picks a few good options that differ from each other.
#pragma once

#include <algorithm>
#include <vector>

namespace mw::textbook {

/// Goes through `options` from the least `cost` on, and adds up to `count` to `chosen` that are not `alike` any there.
template <class Option, class Alike>
void choose_varied(std::vector<Option>& chosen, std::vector<Option> options, size_t count, Alike alike) {
    const size_t wanted = chosen.size() + count;
    for (size_t weeded = 0; chosen.size() < wanted;) {
        for (; weeded < chosen.size(); ++weeded)
            std::erase_if(options, [&](const Option& option) { return alike(option, chosen[weeded]); });
        if (options.empty())
            return;
        chosen.push_back(*std::ranges::min_element(options, {}, &Option::cost));
    }
}

} // namespace mw::textbook
