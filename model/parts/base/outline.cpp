#include "model/parts/base/outline.h"

#include "model/geometry/polygons.h"

namespace mw {

bool is_solid_at(const Outline& outline, Vec2 point) {
    const auto encloses = [&](const std::vector<Vec2>& contour) { return polygon_contains(contour, point); };
    return std::ranges::count_if(outline.contours, encloses) % 2 == 1;
}

void drop_cramped_holes(Outline& outline, const OutlineStyle& style) {
    const auto is_cramped = [&](Vec2 hole) {
        for (const std::vector<Vec2>& contour : outline.contours)
            for (size_t i = 0; i < contour.size(); ++i)
                if (distance(hole, nearest_on_segment(hole, contour[i], contour[(i + 1) % contour.size()])) <=
                    style.hole_diameter / 2)
                    return true;
        return !is_solid_at(outline, hole);
    };
    if (std::erase_if(outline.holes, is_cramped) > 0)
        outline.lacks_room = true;
}

} // namespace mw
