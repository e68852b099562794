// The lines that a laser follows: the pieces nested on sheets, with the kerf on the side of the scrap.
#pragma once

#include "model/core/progress.h"
#include "model/workshop/kit.h"

namespace mw {

/// On its sheet, whose lower left corner is the origin.
struct CutPiece {
    std::string name;

    struct Circle {
        Vec2 centre;
        double radius = 0;
        /// From the centre to the middle of a chord that takes the place of the arc beyond it.
        std::optional<Vec2> flat;

        /// The arc runs counter-clockwise from the first to the second.
        std::array<Vec2, 2> ends_of_flat() const;
    };
    /// In the order of cutting, in which a piece comes loose last.
    std::vector<Circle> holes;
    std::vector<Boundary> loops;
    std::optional<Circle> round_edge;
    /// None is upside down.
    std::vector<Piece::Mark> marks;
};

using CutSheet = std::vector<CutPiece>;

/// Throws Error, naming the piece, if the kerf would spoil one or one is larger than the sheet.
std::vector<CutSheet> plan_cutting(const Kit& kit, const Progress& progress = {});
/// Its length and width, as it lies squarely.
Vec2 size_of(const Piece& piece);
/// Where a piece is placed by `frame`, and turned so that it can be read.
Piece::Mark placed_mark(Piece::Mark mark, const Frame& frame);

} // namespace mw
