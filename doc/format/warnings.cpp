#include "doc/format/warnings.h"

#include "model/core/text.h"

#include <algorithm>

namespace mw {

void Warnings::add(int line, std::string_view title, const std::string& text) {
    if (kept_.size() == most || ++counts_[text] > most_alike) {
        ++left_out_;
        return;
    }
    const std::string named = title.empty() ? text : tr("“{0}”: {1}", shortened(title), text);
    kept_.emplace_back(line, line > 0 ? tr("line {0}: {1}", line, named) : named);
}

std::vector<std::string> Warnings::sentences() const {
    auto sorted = kept_;
    std::ranges::stable_sort(sorted, {}, &std::pair<int, std::string>::first);
    std::vector<std::string> result;
    result.reserve(sorted.size() + 1);
    for (auto& [line, sentence] : sorted)
        result.push_back(std::move(sentence));
    if (left_out_ > 0)
        result.push_back(tr("Further warnings that are not shown: {0}.", left_out_));
    return result;
}

} // namespace mw
