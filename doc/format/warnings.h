// What a reader has to say about a file that it does open. However bad the file, the list stays short enough to read.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace mw {

class Warnings {
public:
    static constexpr size_t most = 50;
    /// So that one fault, made a thousand times, hides no other.
    static constexpr size_t most_alike = 5;

    /// About the object called `title`, which may be empty, on a line of the file.
    void add(int line, std::string_view title, const std::string& text);
    /// About the file as a whole.
    void add(const std::string& sentence) { add(0, {}, sentence); }

    /// In order of line, and then the number of those that are left out.
    std::vector<std::string> sentences() const;

private:
    std::vector<std::pair<int, std::string>> kept_;
    std::unordered_map<std::string, size_t> counts_;
    size_t left_out_ = 0;
};

} // namespace mw
