#include "model/core/cells.h"

#include "model/core/text.h"

#include <algorithm>
#include <sstream>

namespace mw {
namespace {

std::vector<std::string> split_cells(const std::string& line, char separator) {
    std::vector<std::string> cells;
    std::istringstream stream(line);
    for (std::string cell; std::getline(stream, cell, separator);)
        if (!trimmed(cell).empty())
            cells.emplace_back(trimmed(cell));
    return cells;
}

} // namespace

std::vector<std::string> cells_in(std::string line) {
    std::erase(line, '"');
    for (const char separator : {'\t', ';'})
        if (std::vector<std::string> cells = split_cells(line, separator); cells.size() > 1)
            return cells;
    std::vector<std::string> words = split_cells(line, ' ');
    const auto is_cut = [](const std::string& word) { return word.starts_with(',') || word.ends_with(','); };
    return words.size() > 1 && std::ranges::none_of(words, is_cut) ? words : split_cells(line, ',');
}

bool is_heading(const std::vector<std::string>& cells) {
    return std::ranges::none_of(cells,
                                [](const std::string& cell) { return cell.find_first_of("0123456789+-.") == 0; });
}

} // namespace mw
