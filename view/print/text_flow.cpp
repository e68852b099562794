#include "view/print/text_flow.h"

#include "model/core/text.h"
#include "view/draw/palette.h"

namespace mw {
namespace {

constexpr double cell_font = 11 * paper_pixel;
constexpr double cell_padding = 0.5 * cell_font;

/// Of the UTF-8 character that starts there.
size_t character_end(std::string_view text, size_t start) {
    size_t end = start + 1;
    while (end < text.size() && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80)
        ++end;
    return end;
}

bool may_break_before(std::string_view line, size_t at) {
    const std::string_view next = line.substr(at, character_end(line, at) - at);
    const bool is_wide = static_cast<unsigned char>(next[0]) >= 0xE3;
    return line[at - 1] == ' ' ||
           (is_wide && std::string_view("，。、；：？！）》").find(next) == std::string_view::npos);
}

/// How much of `line` fits, which is at least one character.
size_t fitting_start(std::string_view line, double width) {
    size_t last_break = 0;
    for (size_t at = character_end(line, 0); at < line.size(); at = character_end(line, at)) {
        if (may_break_before(line, at))
            last_break = at;
        if (line[at] != ' ' && text_width(line.substr(0, character_end(line, at))) > width + 1e-9)
            return last_break > 0 ? last_break : at;
    }
    return line.size();
}

double widest_word(std::string_view text) {
    double widest = 0;
    for (size_t start = 0; start < text.size();) {
        const size_t end = std::min(text.find(' ', start), text.size());
        widest = std::max(widest, text_width(text.substr(start, end - start)));
        start = end + 1;
    }
    return widest;
}

/// A long heading is broken sooner than a value is.
double column_width(const ValueTable& table, size_t column, bool is_tight) {
    const std::string heading = column < table.headings.size() ? table.headings[column] : "";
    double widest = std::min(is_tight ? widest_word(heading) : text_width(heading), 7.5);
    for (const std::vector<std::string>& row : table.rows)
        widest = std::max(widest, column < row.size() ? text_width(row[column]) : 0);
    return widest * cell_font + 2 * cell_padding;
}

double row_height(const std::vector<std::vector<std::string>>& cells) {
    size_t lines = 1;
    for (const std::vector<std::string>& cell : cells)
        lines = std::max(lines, cell.size());
    return (static_cast<double>(lines) * paper_line_pitch + 0.35) * cell_font;
}

} // namespace

std::vector<std::string> broken_into_lines(std::string_view text, double width) {
    std::vector<std::string> lines;
    for (const std::string& paragraph : lines_of(text)) {
        std::string_view rest = paragraph;
        do {
            const size_t taken = fitting_start(rest, width);
            std::string& line = lines.emplace_back(rest.substr(0, taken));
            line.erase(line.find_last_not_of(' ') + 1);
            rest.remove_prefix(taken);
        } while (!rest.empty());
    }
    return lines;
}

bool TextFlow::make_room(double height) {
    if (y_ - height >= area_.low.y || y_ >= area_.high.y)
        return false;
    pages.push_back({paper_pixel});
    y_ = area_.high.y;
    return true;
}

void TextFlow::add_paragraph(const std::string& text, double size) {
    const double pitch = paper_line_pitch * size;
    for (const std::string& line : broken_into_lines(text, area_.size().x / size)) {
        make_room(pitch);
        if (!line.empty())
            pages.back().add(Label{line, {area_.low.x, y_ - pitch / 2}, size, palette::ink, 0});
        y_ -= pitch;
    }
}

void TextFlow::add_table(const ValueTable& table) {
    size_t count = table.headings.size();
    for (const std::vector<std::string>& row : table.rows)
        count = std::max(count, row.size());
    const double room = area_.size().x;
    // Headings are broken at every blank sooner than the table is split.
    double roomy = 0;
    for (size_t i = 0; i < count; ++i)
        roomy += column_width(table, i, false);
    const auto width_of = [&](size_t column) {
        return std::min(column_width(table, column, roomy > room), 0.45 * room);
    };
    std::vector<std::vector<PlacedColumn>> groups;
    double used = infinity;
    for (size_t i = count > 1 ? 1 : 0; i < count; ++i) {
        if (used + width_of(i) > room) {
            groups.push_back(i > 0 ? std::vector{PlacedColumn{0, width_of(0)}} : std::vector<PlacedColumn>());
            used = i > 0 ? width_of(0) : 0;
        }
        groups.back().push_back({i, width_of(i)});
        used += width_of(i);
    }
    for (std::vector<PlacedColumn>& group : groups) {
        double total = 0;
        for (const PlacedColumn& column : group)
            total += column.width;
        for (PlacedColumn& column : group)
            column.width *= std::min(room / total, 1.6);
        y_ -= y_ < area_.high.y ? cell_font : 0;
        add_columns(table, group);
    }
}

void TextFlow::add_columns(const ValueTable& table, std::span<const PlacedColumn> columns) {
    const auto set = [&](const std::vector<std::string>& cells) {
        SetRow row;
        for (const PlacedColumn& column : columns)
            row.push_back(broken_into_lines(column.index < cells.size() ? cells[column.index] : "",
                                            (column.width - 2 * cell_padding) / cell_font));
        return row;
    };
    const SetRow heading = set(table.headings);
    bool needs_heading = true;
    for (const std::vector<std::string>& cells : table.rows) {
        const SetRow row = set(cells);
        const bool has_turned = make_room(row_height(row) + (needs_heading ? row_height(heading) : 0));
        if ((needs_heading || has_turned) && !table.headings.empty())
            add_row(heading, columns, true);
        needs_heading = false;
        add_row(row, columns, false);
    }
}

void TextFlow::add_row(const SetRow& row, std::span<const PlacedColumn> columns, bool is_heading) {
    DrawList& page = pages.back();
    const double bottom = y_ - row_height(row);
    double right = area_.low.x;
    for (const PlacedColumn& column : columns)
        right += column.width;
    if (is_heading)
        page.polygon({{area_.low.x, y_}, {right, y_}, {right, bottom}, {area_.low.x, bottom}}, {palette::well});
    page.line({area_.low.x, bottom}, {right, bottom}, 0.6, is_heading ? palette::muted : palette::faint);
    double left = area_.low.x;
    for (size_t i = 0; i < columns.size(); left += columns[i++].width) {
        Vec2 at{i == 0 ? left + cell_padding : left + columns[i].width - cell_padding,
                y_ - (paper_line_pitch + 0.35) * cell_font / 2};
        for (const std::string& line : row[i]) {
            page.add(Label{line, at, cell_font, palette::ink, i == 0 ? 0.0 : 1.0});
            at.y -= paper_line_pitch * cell_font;
        }
    }
    y_ = bottom;
}

} // namespace mw
