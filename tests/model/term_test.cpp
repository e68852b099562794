// The derivatives of each kind of term against differences, and a kind that the solver has never heard of.
#include "tests/support/checks.h"

#include "model/geometry/spline.h"
#include "model/solver/builder.h"
#include "model/solver/island.h"
#include "model/solver/terms/belt_span.h"
#include "model/solver/terms/component.h"
#include "model/solver/terms/contour_face.h"
#include "model/solver/terms/coordinate.h"
#include "model/solver/terms/direction.h"

using namespace mw;
using namespace mw::test;

namespace {

/// The height of a point above the parabola y = x².
class AboveParabola final : public Measure {
public:
    explicit AboveParabola(TermPoint p) : Measure({p}), p_(p.point) {}

    double value(const Vector& q) const override { return p_.in(q).y - p_.in(q).x * p_.in(q).x; }
    void gradient(const Vector& q, double weight, std::span<double> out) const override {
        write(out, {Vec2{-2 * p_.in(q).x, 1} * weight});
    }
    double curvature(const Vector& /*q*/, const Vector& v) const override { return -2 * p_.in(v).x * p_.in(v).x; }
    LineTurn line_turn(const Vector& /*q*/, const Vector& motion) const override { return {p_.in(motion), {0.5, 0}}; }

private:
    Point p_;
};

} // namespace

BOOST_AUTO_TEST_SUITE(solver_terms)

BOOST_AUTO_TEST_CASE(gradients_and_curvatures_are_the_derivatives_of_values) {
    Equations equations;
    const auto point_at = [&](Vec2 place) { return TermPoint{equations.add_point(place, false)}; };
    const TermPoint a = point_at({0.1, 0.2});
    const TermPoint b = point_at({-1.3, 0.9});
    const TermPoint o = point_at({0.7, -0.4});
    const TermPoint p = point_at({1.1, 1.6});
    const Term tilt = direction_term(equations, a, b);
    const auto oval = std::make_shared<Contour>(
        Contour::pieces_of(Spline({{{1, 0}}, {{0.2, 0.6}}, {{-0.9, 0.1}}, {{0, -0.5}}}, true)), true);
    const CarriedContour carried{oval, o, tilt};
    const TermPoint on_oval =
        point_at(o.point.in(equations.start) + rotated(oval->at(1.4).position, tilt.value(equations.start)));
    const std::vector<Term> terms{
        belt_span_term(equations, a, b, 0.6),
        belt_span_term(equations, o, p, -1.1),
        contour_term(Component::across, carried, p),
        contour_term(Component::across, {oval, o}, p),
        contour_term(Component::along, carried, on_oval),
        {std::make_shared<ContourFaceMeasure>(carried, p, direction_term(equations, b, p), 0.7)},
        angle_term({equations.add_coordinate(0.3, false), 2}, {}),
        direction_term(equations, a, b),
        component_term(Component::along, a, b, o, p),
        component_term(Component::across, a, b, o, p),
        length_term(a, b),
        {std::make_shared<AboveParabola>(p)}};
    Random random(6);
    for (size_t i = 0; i < 10 * terms.size(); ++i) {
        BOOST_TEST_INFO_SCOPE("term " << i % terms.size());
        const Term term = terms[i % terms.size()].times(random.between(-2, 2));
        Vector v(equations.start.size());
        std::ranges::generate(v, [&] { return random.between(-1, 1); });
        const auto value_at = [&](double t) {
            Vector q = equations.start;
            for (size_t slot = 0; slot < q.size(); ++slot)
                q[slot] += t * v[slot];
            return term.value(q);
        };
        // Central differences are off by about h², and the second by rounding error over h² as well.
        constexpr double h = 1e-4;
        CHECK_NEAR(term.rate(equations.start, v), (value_at(h) - value_at(-h)) / (2 * h), 1e-6);
        CHECK_NEAR(term.curvature(equations.start, v), (value_at(h) - 2 * value_at(0) + value_at(-h)) / (h * h), 1e-5);
    }
}

BOOST_AUTO_TEST_CASE(a_bead_is_driven_along_a_wire_that_only_this_file_knows) {
    const Id bead{1};
    BlueprintBuilder builder({}, [](Id) { return Particle{.position = {-1, 1}}; });
    builder.begin(bead);
    const Point place = builder.point(bead);
    builder.keep_at({{std::make_shared<AboveParabola>(builder.term_point(bead, bead))}}, 0);
    builder.begin(Id{2});
    builder.add_drive({{std::make_shared<CoordinateMeasure>(place.x, bead)}}, {.profile = steady_speed(3)});
    Notices notices;
    Island island(std::move(builder).finish(), notices);
    BOOST_TEST(island.degrees_of_freedom() == 1);
    BOOST_TEST_REQUIRE(island.advance(0, 1, notices));
    CHECK_NEAR(place.in(island.system().q), (Vec2{2, 4}), 1e-9);
    BOOST_TEST(notices.empty());
}

BOOST_AUTO_TEST_SUITE_END()
