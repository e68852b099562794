// Sets paragraphs and tables down a page, and on to further pages. Lengths are metres of paper, with y up.
#pragma once

#include "model/analysis/value_table.h"
#include "view/draw/draw_list.h"

namespace mw {

/// One of 96 to the inch, in which lines and labels on paper have their sizes.
inline constexpr double paper_pixel = 0.0254 / 96;
/// From one line of text to the next, in font sizes.
inline constexpr double paper_line_pitch = 1.4;

/// Breaks at blanks and between Chinese characters, and within a word that is too long. `width` is in font sizes.
std::vector<std::string> broken_into_lines(std::string_view text, double width);

class TextFlow {
public:
    /// It begins at the height `start` in the `area` of its first page, and at the top on the others.
    TextFlow(const Box& area, double start) : area_(area), y_(start) {}

    void add_paragraph(const std::string& text, double size);
    /// Columns that the page has no width for follow underneath, with the first column again.
    void add_table(const ValueTable& table);

    /// The first is empty if nothing fitted under `start`.
    std::vector<DrawList> pages{DrawList{paper_pixel}};

private:
    struct PlacedColumn {
        size_t index = 0;
        double width = 0;
    };
    /// The lines of each cell.
    using SetRow = std::vector<std::vector<std::string>>;

    /// Returns whether it had to start a page.
    bool make_room(double height);
    void add_columns(const ValueTable& table, std::span<const PlacedColumn> columns);
    void add_row(const SetRow& row, std::span<const PlacedColumn> columns, bool is_heading);

    Box area_;
    double y_;
};

} // namespace mw
