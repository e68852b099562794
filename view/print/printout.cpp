#include "view/print/printout.h"

#include "model/core/error.h"
#include "model/core/overloaded.h"
#include "model/core/text.h"
#include "view/draw/palette.h"

namespace mw {
namespace {

constexpr double footer_height = 0.014;
/// What neighbouring tiles have in common.
constexpr double tile_overlap = 0.01;
constexpr double paper_gap = 0.003;
constexpr double title_font = 22 * paper_pixel;
constexpr double note_font = 13 * paper_pixel;
constexpr double footer_font = 10 * paper_pixel;
constexpr double most_tiles = 100;

double height_of_lines(const std::vector<std::string>& lines, double font) {
    return static_cast<double>(lines.size()) * paper_line_pitch * font;
}

/// Around all that it draws.
Box inked_box(const DrawList& list) {
    Box box;
    for (const Primitive& item : list.items)
        std::visit(Overloaded{[&](const Capsule& it) {
                                  box.add(it.a, it.radius_a + it.paint.edge_width / 2);
                                  box.add(it.b, it.radius_b + it.paint.edge_width / 2);
                              },
                              [&](const Area& it) {
                                  for (const auto& contour : it.shape->contours)
                                      for (const Vec2 point : contour)
                                          box.add(it.frame.to_world(point), it.paint.edge_width / 2);
                              },
                              [&](const Stroke& it) {
                                  for (const Vec2 point : it.points)
                                      box.add(point, it.width / 2);
                              },
                              [&](const Sprite& it) {
                                  for (const Vec2 corner : it.corners)
                                      box.add(corner);
                              },
                              [&](const Label& it) {
                                  const double width = text_width(it.text) * it.size;
                                  for (const double along : {-it.anchor * width, (1 - it.anchor) * width})
                                      for (const double up : {-0.7 * it.size, 0.7 * it.size})
                                          box.add(it.at + rotated({along, up}, it.angle));
                              }},
                   item);
    return box;
}

std::vector<Vec2> corners_of_box(const Box& box) {
    return {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
}

double tiles_needed(double length, double window) {
    return std::max(1.0, std::ceil((length - tile_overlap) / (window - tile_overlap) - 1e-9));
}

} // namespace

Printout::Printout(PrintOptions options, const std::function<void(DrawList&)>& draw,
                   const std::vector<ValueTable>& tables, LengthUnit unit)
    : options_(std::move(options)), unit_(unit) {
    constexpr size_t most_title_lines = 3;
    const double width = body().size().x;
    title_ = broken_into_lines(options_.title, width / title_font);
    if (title_.size() > most_title_lines)
        throw Error(tr("The title takes more than {0} lines. Move some of it into the note.", most_title_lines));
    note_ = broken_into_lines(options_.note, width / note_font);
    const bool note_follows = height_of_lines(note_, note_font) > 0.25 * body().size().y;
    if (note_follows)
        note_.clear();
    window_ = body();
    window_.high.y -= height_of_lines(note_, note_font) + paper_gap;

    const bool has_text = note_follows || !tables.empty();
    const Vec2 room = window_.size();
    if (options_.scale)
        draw_at(*options_.scale, draw);
    else
        fit_into({room.x, has_text ? 0.6 * room.y : room.y}, draw);
    const Vec2 size = reach_.size() * scale_;
    const Vec2 tiles{tiles_needed(size.x, room.x), tiles_needed(size.y, room.y)};
    if (tiles.x * tiles.y > most_tiles)
        throw Error(tr("At {0} the drawing would take more than {1} pages. Choose a smaller scale.", scale_text(scale_),
                       most_tiles));
    columns_ = static_cast<size_t>(tiles.x);
    rows_ = static_cast<size_t>(tiles.y);
    if (has_text && columns_ * rows_ == 1)
        window_.low.y = std::max(window_.low.y, window_.high.y - size.y - 2 * paper_gap);

    TextFlow flow({body().low, body().high - Vec2{0, paper_gap}}, window_.low.y);
    if (note_follows)
        flow.add_paragraph(options_.note, note_font);
    for (const ValueTable& table : tables)
        flow.add_table(table);
    text_ = std::move(flow.pages);
}

Box Printout::body() const {
    const Vec2 page = options_.page_size();
    return {{paper_margin, paper_margin + footer_height},
            {page.x - paper_margin, page.y - paper_margin - height_of_lines(title_, title_font)}};
}

void Printout::draw_at(double scale, const std::function<void(DrawList&)>& draw) {
    scale_ = scale;
    drawing_ = {paper_pixel / scale};
    draw(drawing_);
    reach_ = inked_box(drawing_);
}

void Printout::fit_into(Vec2 room, const std::function<void(DrawList&)>& draw) {
    constexpr double largest = 1e6;
    const auto spare = [&] { return std::min(room.x / reach_.size().x, room.y / reach_.size().y) / scale_; };
    // At a huge scale, labels and arrows have next to no size, so this is the most that could fit.
    draw_at(largest, draw);
    if (reach_.empty()) {
        draw_at(1, draw);
        return;
    }
    draw_at(standard_scale(largest * std::min(spare(), 1.0)), draw);
    for (int tries = 0; spare() < 1 && tries < 12; ++tries)
        draw_at(standard_scale(0.99 * scale_), draw);
}

Pages Printout::pages() const {
    return {options_, page_count(),
            [own = std::make_shared<const Printout>(*this)](size_t index) { return own->page(index); }};
}

Frame Printout::placing(size_t tile) const {
    const auto from_middle = [](size_t index, size_t count) {
        return static_cast<double>(index) - static_cast<double>(count - 1) / 2;
    };
    const Vec2 shift{from_middle(tile % columns_, columns_) * (window_.size().x - tile_overlap),
                     -from_middle(tile / columns_, rows_) * (window_.size().y - tile_overlap)};
    return {window_.centre() - shift - reach_.centre() * scale_, 0, scale_};
}

DrawList Printout::page(size_t index) const {
    const size_t tiles = columns_ * rows_;
    DrawList page{paper_pixel};
    if (index < tiles)
        draw_tile(page, index);
    draw_heading(page, index < tiles);
    if (index + 1 >= tiles)
        page.append(text_.at(index + 1 - tiles), {});
    draw_footer(page, index);
    return page;
}

void Printout::draw_tile(DrawList& page, size_t tile) const {
    page.append(drawing_, placing(tile));
    if (columns_ * rows_ == 1)
        return;
    // A draw list cannot clip, so the margins are painted over.
    const Vec2 beyond{paper_margin, paper_margin};
    const std::vector<Vec2> outside = corners_of_box({-beyond, options_.page_size() + beyond});
    page.add(Area{make_shape({outside, corners_of_box(window_)}), {}, {palette::white}});
    page.polygon(corners_of_box(window_), {{}, palette::faint, 0.6 * paper_pixel});
    // Those of neighbouring pages lie on the same points of the drawing.
    const Vec2 inset{tile_overlap / 2, tile_overlap / 2};
    for (const Vec2 cross : corners_of_box({window_.low + inset, window_.high - inset}))
        for (const Vec2 arm : {Vec2{paper_gap, 0}, Vec2{0, paper_gap}})
            page.line(cross - arm, cross + arm, 0.6, palette::ink);
}

void Printout::draw_heading(DrawList& page, bool with_note) const {
    double y = options_.page_size().y - paper_margin;
    const auto write = [&](const std::vector<std::string>& lines, double font) {
        for (const std::string& line : lines) {
            if (!line.empty())
                page.add(Label{line, {paper_margin, y - paper_line_pitch * font / 2}, font, palette::ink, 0});
            y -= paper_line_pitch * font;
        }
    };
    write(title_, title_font);
    if (with_note)
        write(note_, note_font);
}

void Printout::draw_footer(DrawList& page, size_t index) const {
    const double right = options_.page_size().x - paper_margin;
    const double rule = paper_margin + footer_height - paper_gap;
    const double upper = rule - 0.0036;
    const double lower = paper_margin + 0.002;
    page.line({paper_margin, rule}, {right, rule}, 0.6, palette::muted);
    if (page_count() > 1)
        page.add(Label{tr("Page {0} of {1}", index + 1, page_count()), {right, upper}, footer_font, palette::ink, 1});
    if (index >= columns_ * rows_)
        return;
    if (columns_ * rows_ > 1)
        page.add(Label{tr("Row {0}, column {1}", index / columns_ + 1, index % columns_ + 1),
                       {right, lower},
                       footer_font,
                       palette::ink,
                       1});
    page.add(Label{tr("Scale {0}", scale_text(scale_)), {paper_margin, upper}, note_font, palette::ink, 0});

    const bool in_inches = unit_ == LengthUnit::inch;
    const int marks = (in_inches ? 32 : 100) / (right < 0.18 ? 2 : 1);
    const int per_long_mark = in_inches ? 8 : 10;
    const double length = marks * (in_inches ? 0.0254 / 8 : 0.001);
    const double middle = options_.page_size().x / 2;
    for (int i = 0; i <= marks; ++i) {
        const double x = middle + length * (1.0 * i / marks - 0.5);
        const double depth = i % per_long_mark == 0 ? 0.004 : i % (per_long_mark / 2) == 0 ? 0.0028 : 0.0016;
        page.line({x, rule}, {x, rule - depth}, 0.6, palette::ink);
    }
    page.add(Label{tr("Check the print: this ruler is {0} long.",
                      display_text(length, Quantity::length, in_inches ? unit_ : LengthUnit::millimetre)),
                   {middle, lower + 0.002},
                   footer_font,
                   palette::muted});
}

} // namespace mw
