// The layout of printed pages.
#include "tests/support/checks.h"
#include "tests/support/desk.h"

#include "view/draw/palette.h"
#include "view/print/printout.h"

#include <set>

using namespace mw;
using namespace mw::test;

namespace {

/// A red line of this length, and then another upright.
Printout printed_cross(const PrintOptions& options, Vec2 size, const std::vector<ValueTable>& tables = {}) {
    const auto draw = [&](DrawList& list) {
        list.line({1, 1}, {1 + size.x, 1}, 1, palette::danger);
        list.line({1, 1}, {1, 1 + size.y}, 1, palette::accent);
    };
    return {options, draw, tables, LengthUnit::millimetre};
}

Capsule red_line_on(const DrawList& page) {
    for (const Primitive& item : page.items)
        if (const auto* line = std::get_if<Capsule>(&item); line != nullptr && line->paint.fill == palette::danger)
            return *line;
    throw std::logic_error("the page has no drawing");
}

/// It checks that they are within the margins of upright A4.
std::vector<std::string> printed_words(const Printout& printout, size_t page) {
    std::vector<std::string> words;
    for (const Primitive& item : printout.page(page).items) {
        if (const auto* label = std::get_if<Label>(&item)) {
            const double width = text_width(label->text) * label->size;
            const double left = label->at.x - label->anchor * width;
            BOOST_TEST((left > 0.0119 && left + width < 0.1981 && label->at.y > 0.012 && label->at.y < 0.285),
                       label->text);
            words.push_back(label->text);
        }
    }
    return words;
}

} // namespace

BOOST_AUTO_TEST_SUITE(printing)

BOOST_AUTO_TEST_CASE(scales_are_read_as_people_write_them) {
    for (const char* half : {"1:2", " 1 ： 2", "2.5:5", "0.5", "50%", "1/2", "1:(1+1)"})
        CHECK_NEAR(parse_scale(half), 0.5, 1e-15);
    for (const char* bad : {"", "1:", "1:0", "-1:2", "0"})
        CHECK_CONTAINS(error_of([&] { parse_scale(bad); }), "above zero");
    CHECK_CONTAINS(error_of([&] { parse_scale("1:1e9"); }), "must be from");
    for (const auto& [most, text] : {std::pair(1.0, "1:1"),
                                     {1.99, "1:1"},
                                     {0.99, "1:1.5"},
                                     {0.5, "1:2"},
                                     {0.15, "1:10"},
                                     {0.1, "1:10"},
                                     {0.021, "1:50"},
                                     {39, "25:1"}})
        BOOST_TEST(scale_text(standard_scale(most)) == text);
}

BOOST_AUTO_TEST_CASE(a_drawing_gets_the_largest_standard_scale_that_fits) {
    // A4 has 186 mm between its margins, or 273 mm on its side.
    const Printout upright = printed_cross({.title = "Problem 3", .note = "Open assembly"}, {0.5, 0.1});
    BOOST_TEST(upright.page_count() == 1);
    const Capsule line = red_line_on(upright.page(0));
    CHECK_NEAR(line.b - line.a, (Vec2{0.5 / 3, 0}), 1e-12);
    CHECK_NEAR((line.a.x + line.b.x) / 2, 0.105, 1e-12);
    for (const char* text : {"Problem 3", "Open assembly", "Scale 1:3", "Check the print: this ruler is 100 mm long."})
        BOOST_TEST(std::ranges::count(printed_words(upright, 0), text) == 1, text);
    BOOST_TEST(printed_cross({.landscape = true}, {0.5, 0.1}).scale() == 0.5);
    // The width of the line, which is the same at any scale, takes this one over the edge.
    BOOST_TEST(printed_cross({}, {0.1859, 0.1}).scale() == 1 / 1.5);
}

BOOST_AUTO_TEST_CASE(tiles_overlap_by_ten_millimetres_and_hold_all_of_the_drawing) {
    const Printout tiled = printed_cross({.scale = 1}, {0.5, 0.3});
    BOOST_TEST((tiled.columns() == 3 && tiled.rows() == 2 && tiled.page_count() == 6));
    CHECK_NEAR(red_line_on(tiled.page(3)).a - red_line_on(tiled.page(4)).a, (Vec2{0.176, 0}), 1e-12);
    BOOST_TEST(red_line_on(tiled.page(3)).a.x > 0.012);
    BOOST_TEST(red_line_on(tiled.page(3)).a.y > 0.026);
    BOOST_TEST(red_line_on(tiled.page(5)).b.x < 0.198);
    BOOST_TEST(std::ranges::count(printed_words(tiled, 5), "Row 2, column 3") == 1);
    CHECK_CONTAINS(error_of([] { printed_cross({.scale = 100}, {0.5, 0.3}); }), "more than 100 pages");
}

BOOST_AUTO_TEST_CASE(a_long_note_and_a_wide_table_flow_on_with_nothing_lost) {
    ValueTable section{{"Name"}};
    for (int column = 1; column <= 20; ++column)
        section.headings.push_back("Column c" + std::to_string(column));
    for (int row = 0; row < 70; ++row) {
        section.rows.push_back({"Row " + std::to_string(row)});
        for (int column = 1; column <= 20; ++column)
            section.rows.back().push_back(std::to_string(100 * row + column));
    }
    std::string note;
    for (int i = 0; i < 300; ++i)
        note += "曲柄摇杆机构，";
    const Printout printout = printed_cross({.note = note}, {0.1, 0.1}, {section});
    std::multiset<std::string> all;
    std::string note_again;
    for (size_t page = 0; page < printout.page_count(); ++page) {
        const std::vector<std::string> words = printed_words(printout, page);
        all.insert(words.begin(), words.end());
        BOOST_TEST((page < 2 || std::ranges::count(words, "Name") > 0));
        for (const std::string& word : words)
            note_again += static_cast<unsigned char>(word[0]) >= 0xE3 ? word : "";
    }
    BOOST_TEST(note_again == note);
    for (const std::vector<std::string>& row : section.rows)
        BOOST_TEST(
            std::all_of(row.begin() + 1, row.end(), [&](const std::string& cell) { return all.count(cell) == 1; }));
}

BOOST_AUTO_TEST_CASE(headings_are_broken_to_keep_a_table_in_one_piece) {
    ValueTable section{{"Name"}, {{"A"}}};
    section.headings.resize(10, "Speed of B (mm/s)");
    section.rows[0].resize(10, "1000");
    const std::vector<std::string> words = printed_words(printed_cross({}, {0.1, 0.1}, {section}), 0);
    BOOST_TEST(std::ranges::count(words, "Name") == 1);
    BOOST_TEST(std::ranges::count(words, "1000") == 9);
}

BOOST_AUTO_TEST_CASE(the_pose_on_screen_is_what_is_printed) {
    Scene scene = FourBar{0.12, 0.03, 0.13, 0.08}.scene(0, 1);
    scene[JointRef(named(scene, "A"))].traced = true;
    Desk desk(scene);
    desk.editor().seek(1);
    const auto trace_ends = [&](bool traces) {
        DrawList list{0.0005};
        desk.front().draw_for_paper(list, {.traces = traces});
        return std::ranges::count_if(list.items, [](const Primitive& item) {
            const auto* stroke = std::get_if<Stroke>(&item);
            return stroke != nullptr && distance(stroke->points.back(), polar(0.03, 1)) < 1e-9;
        });
    };
    BOOST_TEST((trace_ends(true) == 1 && trace_ends(false) == 0));
    bool has_angle = false;
    for (const ValueTable& section : desk.front().value_tables(false))
        for (const std::vector<std::string>& row : section.rows)
            has_angle = has_angle || (row[0] == "crank" && row.at(1).starts_with("57.296"));
    BOOST_TEST(has_angle);
}

BOOST_AUTO_TEST_SUITE_END()
