#include "model/workshop/cutting_plan.h"

#include "model/geometry/polygons.h"
#include "model/workshop/nesting.h"

namespace mw {
namespace {

constexpr double sheet_margin = 3;
constexpr double least_web = 1.5;

void check_kerf(const Kit& kit) {
    const double kerf = kit.settings.kerf;
    for (const Piece& piece : kit.pieces)
        if (piece.tooth_gap && kerf >= *piece.tooth_gap)
            throw Error(tr("A kerf of {0} mm is too wide for the teeth of {1}, which have gaps of {2} mm.",
                           rounded_text(kerf, 2), piece.name, rounded_text(*piece.tooth_gap, 2)));
    for (const Piece& piece : kit.pieces)
        for (const Hole& hole : piece.holes)
            if (kerf >= 0.6 * hole.diameter)
                throw Error(tr("A kerf of {0} mm is too wide for the holes of {1}, which are {2} mm across.",
                               rounded_text(kerf, 2), piece.name, rounded_text(hole.diameter, 2)));
}

CutPiece cut_piece(const Piece& piece, const Region& path, const Frame& place, double kerf) {
    CutPiece cut{piece.name};
    for (const Hole& hole : piece.holes)
        cut.holes.push_back(
            {place.to_world(hole.centre), (hole.diameter - kerf) / 2,
             hole.flat ? std::optional(rotated({0, *hole.flat - kerf / 2}, place.angle)) : std::nullopt});
    if (piece.round)
        cut.round_edge = {cut.holes[0].centre, (*piece.round + kerf) / 2};
    else
        cut.loops = path.placed(place).loops();
    std::ranges::stable_sort(cut.loops, {}, signed_area);
    for (const Piece::Mark& mark : piece.marks)
        cut.marks.push_back(placed_mark(mark, place));
    return cut;
}

} // namespace

std::array<Vec2, 2> CutPiece::Circle::ends_of_flat() const {
    const Vec2 to_flat = flat.value_or(Vec2{});
    const Vec2 half = perp(unit(to_flat)) * std::sqrt(radius * radius - dot(to_flat, to_flat));
    return {centre + to_flat + half, centre + to_flat - half};
}

Vec2 size_of(const Piece& piece) {
    return piece.area.placed({{}, squaring_turn(piece.area)}).bounds().size();
}

Piece::Mark placed_mark(Piece::Mark mark, const Frame& frame) {
    mark.centre = frame.to_world(mark.centre);
    mark.angle = std::remainder(mark.angle + frame.angle - 1e-3, pi) + 1e-3;
    return mark;
}

std::vector<CutSheet> plan_cutting(const Kit& kit, const Progress& progress) {
    check_kerf(kit);
    const double kerf = kit.settings.kerf;
    std::vector<NestOrder> orders;
    orders.reserve(kit.pieces.size());
    for (const Piece& piece : kit.pieces)
        orders.push_back({piece.area.grown(kerf / 2), piece.quantity});
    const Nest nested = nest(orders, kit.settings.sheet, sheet_margin, least_web + kerf, progress);
    if (!nested.too_large.empty()) {
        std::vector<std::string> names;
        names.reserve(nested.too_large.size());
        for (const size_t index : nested.too_large)
            names.push_back(kit.pieces[index].name);
        const Vec2 size = size_of(kit.pieces[nested.too_large[0]]);
        throw Error(tr("Too large for a sheet of {0} × {1} mm with a margin of {2} mm: {3}. {4} is {5} × {6} mm.",
                       rounded_text(kit.settings.sheet.x, 1), rounded_text(kit.settings.sheet.y, 1), sheet_margin,
                       listed(names), names[0], rounded_text(size.x, 1), rounded_text(size.y, 1)));
    }
    std::vector<CutSheet> sheets;
    for (const std::vector<NestedShape>& shapes : nested.sheets) {
        CutSheet& sheet = sheets.emplace_back();
        for (const NestedShape& placed : shapes)
            sheet.push_back(cut_piece(kit.pieces[placed.shape], orders[placed.shape].area, placed.place, kerf));
        std::ranges::reverse(sheet); // the smallest first, since it may lie in another's opening
    }
    return sheets;
}

} // namespace mw
