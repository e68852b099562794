#include "doc/image/silhouette.h"

#include "doc/image/pixel_cache.h"
#include "model/geometry/region.h"
#include "model/geometry/thinning.h"

namespace mw {

Edges silhouette_of(const Surroundings& scene, const Picture& picture) {
    constexpr int most_pixels_across = 600;
    int halvings = 0;
    while (halved_side(std::max(picture.image->width, picture.image->height), halvings) > most_pixels_across)
        ++halvings;
    const std::shared_ptr<const Pixels> pixels = pixels_of(picture.image, halvings);
    const auto is_opaque = [&](int x, int y) { return x < pixels->width && pixels->at(x, y) >> 24U >= 128; };
    std::vector<Boundary> runs;
    for (int y = 0; y < pixels->height; ++y) {
        for (int x = 0; x < pixels->width; ++x) {
            const double start = x;
            const double top = y;
            while (is_opaque(x, y))
                ++x;
            if (x > start)
                runs.push_back({{start, top}, {1.0 * x, top}, {1.0 * x, top + 1}, {start, top + 1}});
        }
    }
    const std::vector<Region> patches = Region::covering(runs).grown(2).grown(-2).islands();
    Edges outline = patches.empty() ? Edges() : patches.back().loops();
    std::ranges::stable_sort(outline, std::greater<>(), signed_area);
    const std::array<Vec2, 4> corners = corners_of(scene, picture);
    for (Boundary& edge : outline) {
        edge = thinned(edge, 0.6);
        for (Vec2& point : edge)
            point = corners[0] + (corners[1] - corners[0]) * (point.x / pixels->width) +
                    (corners[3] - corners[0]) * (point.y / pixels->height);
    }
    return outline;
}

} // namespace mw
