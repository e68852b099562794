// The outline that a drawing or a picture gives to a part.
#include "tests/support/checks.h"

#include "doc/image/image_header.h"
#include "doc/image/pixels.h"
#include "doc/image/silhouette.h"
#include "doc/import/paths/path_files.h"
#include "model/geometry/region.h"

using namespace mw;
using namespace mw::test;

namespace {

/// In square millimetres.
std::vector<double> areas_within(const Edges& edges) {
    std::vector<double> areas(edges.size());
    std::ranges::transform(edges, areas.begin(),
                           [](const Boundary& edge) { return 1e6 * std::abs(signed_area(edge)); });
    return areas;
}

std::vector<double> areas_in_svg(const std::string& shapes) {
    const std::string head =
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="100mm" height="40mm" viewBox="0 0 100 40">)";
    return areas_within(
        read_path(head + R"(<rect width="100" height="40"/>)" + shapes + "</svg>", LengthUnit::millimetre).edges);
}

} // namespace

BOOST_AUTO_TEST_CASE(a_rectangle_round_small_shapes_is_a_plate_with_holes) {
    const std::vector<double> areas = areas_in_svg(R"(<circle cx="20" cy="20" r="5"/><circle cx="80" cy="20" r="5"/>)");
    BOOST_REQUIRE(areas.size() == 3);
    CHECK_NEAR(areas[0], 4000, 1e-6);
    CHECK_NEAR(areas[2], pi * 25, 0.3);
}

BOOST_AUTO_TEST_CASE(a_rectangle_round_a_figure_is_its_page) {
    const std::vector<double> areas = areas_in_svg(
        R"(<circle cx="50" cy="20" r="5"/><ellipse cx="50" cy="20" rx="40" ry="15"/><circle cx="4" cy="4" r="2"/>)");
    BOOST_REQUIRE(areas.size() == 2);
    CHECK_NEAR(areas[0], pi * 40 * 15, 2);
    CHECK_NEAR(areas[1], pi * 25, 0.3);
}

BOOST_AUTO_TEST_CASE(the_silhouette_of_a_ring_has_its_hole) {
    Pixels pixels(400, 400);
    for (int y = 0; y < 400; ++y)
        for (int x = 0; x < 400; ++x)
            pixels.at(x, y) = std::abs(std::hypot(x - 199.5, y - 199.5) - 140) < 40 ? 0xFF000000 : 0;
    const std::vector<double> areas =
        areas_within(silhouette_of(Scene(), {.image = make_image(png_bytes(pixels)), .width = 0.1}));
    BOOST_REQUIRE(areas.size() == 2);
    // A pixel is 0.25 mm, and each edge is right to half of one.
    CHECK_NEAR(areas[0], pi * 45 * 45, 2 * pi * 45 * 0.125);
    CHECK_NEAR(areas[1], pi * 25 * 25, 2 * pi * 25 * 0.125);
}
