#include "model/workshop/nesting.h"

#include "model/geometry/polygons.h"
#include "model/geometry/thinning.h"

namespace mw {
namespace {

Box turned_box(const Boundary& points, double turn) {
    Box box;
    const Vec2 axis = polar(1, turn);
    for (const Vec2 point : points)
        box.add(turned(point, axis));
    return box;
}

/// The cells that a shape takes at one turn, with the corner of its box at the origin.
struct Footprint {
    struct Run {
        int row;
        int from;
        int length;
    };

    double turn = 0;
    Box box;
    std::vector<Run> runs;
    /// For each sheet, a row under which there is no room for it.
    std::vector<int> full_below;
};

Footprint footprint_of(const Region& padded, double turn, const Box& box, double cell) {
    Footprint print{turn, box};
    const Region area = padded.placed(Frame{{}, 0, 1 / cell} * Frame{-box.low, turn});
    const Box bounds = area.bounds();
    for (int row = static_cast<int>(std::ceil(bounds.low.y)); row <= bounds.high.y; ++row) {
        std::vector<double> crossings;
        for (const Boundary& loop : area.loops())
            for (size_t i = 0, before = loop.size() - 1; i < loop.size(); before = i++)
                if ((loop[before].y <= row) != (loop[i].y <= row))
                    crossings.push_back(
                        std::lerp(loop[before].x, loop[i].x, (row - loop[before].y) / (loop[i].y - loop[before].y)));
        std::ranges::sort(crossings);
        for (size_t i = 0; i + 1 < crossings.size(); i += 2)
            if (const int from = static_cast<int>(std::ceil(crossings[i])); from <= crossings[i + 1])
                print.runs.push_back({row, from, static_cast<int>(std::floor(crossings[i + 1])) - from + 1});
    }
    std::ranges::stable_sort(print.runs, std::greater<>(), &Footprint::Run::length);
    return print;
}

/// Each cell has the number of free cells from it to the right, or less that of taken ones.
class SheetCells {
public:
    SheetCells(int columns, int rows, int border)
        : border_(border), width_(columns + 2 * border), cells_(static_cast<size_t>(width_ * (rows + 2 * border)), 1) {
        for (int row = -border; row < rows + border; ++row)
            count(row);
    }

    /// The first column, from 0 to `last`, at which it fits in this row.
    std::optional<int> first_room(const Footprint& print, int row, int last) const {
        for (int column = 0; column <= last;) {
            const auto blocked = std::ranges::find_if(print.runs, [&](const Footprint::Run& run) {
                return cells_[index(column + run.from, row + run.row)] < run.length;
            });
            if (blocked == print.runs.end())
                return column;
            column += std::abs(cells_[index(column + blocked->from, row + blocked->row)]);
        }
        return std::nullopt;
    }

    void take(const Footprint& print, int column, int row) {
        for (const Footprint::Run& run : print.runs) {
            std::fill_n(&cells_[index(column + run.from, row + run.row)], run.length, -1);
            count(row + run.row);
        }
    }

private:
    size_t index(int column, int row) const {
        return static_cast<size_t>((row + border_) * width_) + static_cast<size_t>(column + border_);
    }

    void count(int row) {
        int* cells = &cells_[index(-border_, row)];
        for (int i = width_ - 1, run = 0; i >= 0; --i) {
            run = cells[i] > 0 ? std::max(run, 0) + 1 : std::min(run, 0) - 1;
            cells[i] = run;
        }
    }

    int border_;
    int width_;
    std::vector<int> cells_;
};

class Nester {
public:
    Nester(Vec2 sheet, double margin, double spacing)
        : room_(sheet - Vec2{2 * margin, 2 * margin}), margin_(margin),
          cell_(std::max(0.5, std::max(sheet.x, sheet.y) / 800)), padding_(spacing / 2 + 0.71 * cell_ + roughness) {}

    void add(size_t shape, const NestOrder& order) {
        std::vector<Footprint> prints = footprints(order.area);
        if (prints.empty())
            result.too_large.push_back(shape);
        for (int copy = 0; copy < order.quantity && !prints.empty(); ++copy)
            for (size_t sheet = 0; !place(shape, prints, sheet);)
                ++sheet;
    }

    Nest result;

private:
    static constexpr double roughness = 0.1;

    /// At quarter turns; or at a slant, if only that fits.
    std::vector<Footprint> footprints(const Region& area) const {
        const Boundary hull = convex_hull(area.corners());
        const double square = squaring_turn(area);
        std::vector<std::pair<double, Box>> turns;
        for (int degrees = 0; degrees < 90 && turns.empty(); ++degrees)
            for (int quarter = 0; quarter < 4; ++quarter)
                if (const double turn = square + radians(degrees + 90 * quarter);
                    turned_box(hull, turn).size().x <= room_.x && turned_box(hull, turn).size().y <= room_.y)
                    turns.emplace_back(turn, turned_box(hull, turn));
        std::vector<Boundary> rough = area.loops();
        for (Boundary& loop : rough)
            loop = thinned(loop, roughness);
        const Region padded = turns.empty() ? Region() : Region(rough).grown(padding_);
        std::vector<Footprint> prints;
        prints.reserve(turns.size());
        for (const auto& [turn, box] : turns)
            prints.push_back(footprint_of(padded, turn, box, cell_));
        return prints;
    }

    bool place(size_t shape, std::vector<Footprint>& prints, size_t sheet) {
        const auto cells = [&](double length) { return static_cast<int>(length / cell_); };
        if (sheet == sheets_.size()) {
            sheets_.emplace_back(cells(room_.x) + 1, cells(room_.y) + 1, cells(padding_) + 3);
            result.sheets.emplace_back();
        }
        const Footprint* best = nullptr;
        Vec2 corner{0, infinity};
        double top = infinity;
        for (Footprint& print : prints) {
            print.full_below.resize(sheets_.size());
            const Vec2 spare = room_ - print.box.size();
            for (int& row = print.full_below[sheet];
                 row <= cells(spare.y) && row * cell_ + print.box.size().y < top - cell_; ++row) {
                if (const std::optional<int> column = sheets_[sheet].first_room(print, row, cells(spare.x))) {
                    best = &print;
                    corner = {1.0 * *column, 1.0 * row};
                    top = row * cell_ + print.box.size().y;
                    break;
                }
            }
        }
        if (best == nullptr)
            return false;
        sheets_[sheet].take(*best, static_cast<int>(corner.x), static_cast<int>(corner.y));
        result.sheets[sheet].push_back({shape, {corner * cell_ + Vec2{margin_, margin_} - best->box.low, best->turn}});
        return true;
    }

    Vec2 room_;
    double margin_;
    double cell_;
    /// Two shapes that were nearer than the spacing would both take the cell that is nearest to their middle.
    double padding_;
    std::vector<SheetCells> sheets_;
};

} // namespace

double squaring_turn(const Region& area) {
    const Boundary hull = thinned(convex_hull(area.corners()), 0.02);
    const auto covered = [&](double turn) { return turned_box(hull, turn).size().x * turned_box(hull, turn).size().y; };
    double best = 0;
    double least = 0.995 * covered(0);
    for (size_t i = 0; i < hull.size(); ++i) {
        if (const double turn = -angle_of(hull[(i + 1) % hull.size()] - hull[i]); covered(turn) < least) {
            least = covered(turn);
            best = turn;
        }
    }
    const Vec2 size = turned_box(hull, best).size();
    return size.y > 1.01 * size.x ? best + pi / 2 : best;
}

Nest nest(const std::vector<NestOrder>& orders, Vec2 sheet, double margin, double spacing, const Progress& progress) {
    std::vector<std::pair<double, size_t>> by_size;
    by_size.reserve(orders.size());
    for (size_t i = 0; i < orders.size(); ++i)
        by_size.emplace_back(-signed_area(convex_hull(orders[i].area.corners())), i);
    std::ranges::sort(by_size);
    Nester nester(sheet, margin, spacing);
    for (size_t i = 0; i < by_size.size(); ++i) {
        reached(progress, static_cast<double>(i) / static_cast<double>(by_size.size()));
        nester.add(by_size[i].second, orders[by_size[i].second]);
    }
    return std::move(nester.result);
}

} // namespace mw
