// Nearest and farthest points of contours whose shape has a closed form.
#include "tests/support/checks.h"

#include "model/geometry/contour.h"
#include "model/geometry/spline.h"
#include "model/geometry/thinning.h"

using namespace mw;
using namespace mw::test;

namespace {

Contour square_contour() {
    return {{Contour::line({1, -1}, {1, 1}), Contour::line({1, 1}, {-1, 1}), Contour::line({-1, 1}, {-1, -1}),
             Contour::line({-1, -1}, {1, -1})},
            true};
}

} // namespace

BOOST_AUTO_TEST_SUITE(contours)

BOOST_AUTO_TEST_CASE(the_foot_on_a_circle_is_in_line_with_its_centre) {
    const Vec2 centre{0.3, -0.2};
    const Contour circle({Contour::arc(centre, 2, 0, 2 * pi)}, true);
    BOOST_TEST(!circle.has_corners());
    Random random(3);
    for (int i = 0; i < 200; ++i) {
        const double angle = i == 0 ? 0 : random.between(0, 2 * pi);
        const double radius = random.between(0.5, 5);
        const Contour::Foot foot = circle.foot_of(centre + polar(radius, angle));
        CHECK_NEAR(foot.point.position, centre + polar(2, angle), 1e-12);
        CHECK_NEAR(foot.offset, radius - 2, 1e-14);
        CHECK_NEAR(circle.length_to(foot.place), 2 * angle, 1e-12);
    }
}

BOOST_AUTO_TEST_CASE(a_flat_face_touches_an_ellipse_at_its_support) {
    const Contour ellipse({{[](double share) {
                                const Vec2 on = polar(1, 2 * pi * share);
                                return ContourPoint::of({3 * on.x, on.y}, Vec2{-3 * on.y, on.x} * (2 * pi),
                                                        Vec2{3 * on.x, on.y} * (-4 * pi * pi));
                            },
                            64}},
                          true);
    for (int i = 0; i < 72; ++i) {
        const Vec2 normal = polar(1, radians(5 * i));
        CHECK_NEAR(dot(ellipse.farthest(normal).point.position, normal), std::hypot(3 * normal.x, normal.y), 1e-14);
    }
}

BOOST_AUTO_TEST_CASE(a_corner_is_the_foot_of_all_that_lies_beyond_both_its_sides) {
    const Contour square = square_contour();
    const Contour::Foot foot = square.foot_of({4, 5});
    CHECK_NEAR(foot.offset, 5, 1e-15);
    CHECK_NEAR(foot.point.normal(), (Vec2{0.6, 0.8}), 1e-15);
    CHECK_NEAR(square.foot_of({0.75, 0.5}).offset, -0.25, 1e-15);
    CHECK_NEAR(square.farthest(unit({1, -2})).point.position, (Vec2{1, -1}), 1e-15);
    BOOST_TEST(square.run_at(0.1) == square.run_at(0.9));
    BOOST_TEST(square.run_at(0.9) != square.run_at(1.1));
    BOOST_TEST(square.run_at(3.9) != square.run_at(0.1));
}

BOOST_AUTO_TEST_CASE(an_open_contour_goes_straight_on_beyond_its_ends) {
    const Contour arc({Contour::arc({}, 1, 0, pi / 2)}, false);
    CHECK_NEAR(arc.length(), pi / 2, 1e-14);
    CHECK_NEAR(arc.foot_of({1.25, -0.5}).beyond, -0.5, 1e-15);
    CHECK_NEAR(arc.foot_of({1.25, -0.5}).offset, 0.25, 1e-15);
    CHECK_NEAR(arc.foot_of({-0.75, 1}).beyond, 0.75, 1e-15);
}

BOOST_AUTO_TEST_CASE(a_contour_of_a_spline_passes_through_the_points_of_that) {
    const Spline spline({{{0, 0}}, {{2, 1}}, {{3, -1}, true}, {{5, 0}}, {{6, 2}}}, false);
    const Contour contour(Contour::pieces_of(spline), false);
    for (int i = 1; i < 40; ++i) {
        const Contour::Foot foot = contour.foot_of(spline.at(i / 10.0));
        CHECK_NEAR(foot.place, i / 10.0, 1e-12);
        CHECK_NEAR(foot.offset, 0, 1e-14);
    }
}

BOOST_AUTO_TEST_CASE(a_thinned_arc_keeps_the_chords_that_its_tolerance_needs) {
    std::vector<Vec2> arc;
    for (int i = 0; i <= 256; ++i)
        arc.push_back(polar(1, pi * i / 256));
    const double sagitta = 1 - std::cos(pi / 16); // of an eighth of it
    BOOST_TEST(thinned(arc, 1.01 * sagitta).size() == 9U);
    BOOST_TEST(thinned(arc, 0.99 * sagitta).size() == 17U);
}

BOOST_AUTO_TEST_SUITE_END()
