#include "doc/format/spelling.h"

#include "model/core/text.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace mw {
namespace {

std::string bare_letters(std::string_view word) {
    std::string letters = lowered(trimmed(word.substr(0, 64)));
    std::erase_if(letters, [](char c) { return c == '-' || c == '_' || c == ' '; });
    return letters;
}

/// The fewest letters to add, drop, change or swap with a neighbour.
size_t slips_between(std::string_view a, std::string_view b) {
    std::vector<size_t> before_last(b.size() + 1);
    std::vector<size_t> last(b.size() + 1);
    std::vector<size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), size_t{0});
    for (size_t i = 1; i <= a.size(); ++i) {
        before_last.swap(last);
        last.swap(row);
        row[0] = i;
        for (size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], before_last[j - 2] + 1);
        }
    }
    return row.back();
}

std::string all_of_them(std::span<const std::string_view> known) {
    std::string names;
    for (const std::string_view name : known)
        names = names.empty() ? std::string(name) : tr("{0}, {1}", names, name);
    return names;
}

} // namespace

NearestName nearest_name(std::string_view word, std::span<const std::string_view> known) {
    const std::string letters = bare_letters(word);
    NearestName nearest;
    size_t fewest = SIZE_MAX;
    for (const std::string_view name : known) {
        const std::string own = bare_letters(name);
        const size_t slips = slips_between(letters, own);
        const size_t shorter = std::min(letters.size(), own.size());
        const bool is_part =
            shorter >= 3 && (own.find(letters) != std::string::npos || letters.find(own) != std::string::npos);
        if (slips > fewest || (2 * slips > std::max(letters.size(), own.size()) && !is_part))
            continue;
        const size_t forgivable = shorter >= 7 ? 2 : shorter >= 3 ? 1 : 0;
        nearest = slips == fewest ? NearestName{nearest.name} : NearestName{name, slips <= forgivable};
        fewest = slips;
    }
    return nearest;
}

std::string advice_on(std::string_view word, std::span<const std::string_view> known) {
    if (const std::string_view name = nearest_name(word, known).name; !name.empty())
        return tr("Did you mean “{0}”?", name);
    return known.empty() ? tr("Nothing belongs here.") : tr("These are known here: {0}.", all_of_them(known));
}

std::string hint_on(std::string_view word, std::span<const std::string_view> known) {
    const std::string_view name = nearest_name(word, known).name;
    return name.empty() ? tr("; these are known: {0}", all_of_them(known)) : tr("; the nearest is “{0}”", name);
}

} // namespace mw
