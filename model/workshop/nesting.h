// Lays shapes on sheets, close together by their true outlines, the small ones in the openings of the large.
#pragma once

#include "model/core/progress.h"
#include "model/geometry/region.h"

namespace mw {

struct NestedShape {
    /// Among those that were given.
    size_t shape = 0;
    /// On to the sheet, whose lower left corner is the origin.
    Frame place;
};

struct Nest {
    std::vector<std::vector<NestedShape>> sheets;
    /// Those that fit on no sheet.
    std::vector<size_t> too_large;
};

struct NestOrder {
    Region area;
    int quantity = 1;
};

/// The largest goes first, each as low on the first sheet as it can at any quarter turn.
Nest nest(const std::vector<NestOrder>& orders, Vec2 sheet, double margin, double spacing,
          const Progress& progress = {});
/// The turn that gives it the smallest box, lying on its longer side.
double squaring_turn(const Region& area);

} // namespace mw
