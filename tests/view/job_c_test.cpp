// A scissor lift is drawn, and its driving force plotted against its platform's height.
#include "tests/support/checks.h"
#include "tests/support/exporting_desk.h"
#include "tests/support/pages.h"

#include "model/scene/queries.h"
#include "view/forms/values_page.h"

using namespace mw;
using namespace mw::test;

BOOST_AUTO_TEST_SUITE(job_c)

namespace {

constexpr double arm = 0.2;

/// By virtual work: the foot moves in by h / √(l² − h²) for each rise of the platform. It is pushed towards the pivot.
double driving_force(double load, double height) {
    return -load * std::sqrt(arm * arm - height * height) / height;
}

/// Two arms of 200 mm cross at their middles. The driven foot runs between 56 and 192 mm from the pivot, so the
/// platform is between 192 and 56 mm high.
struct ScissorLift : ExportingDesk {
    ScissorLift() {
        const Vec2 foot{0.16, 0};
        const Vec2 hinge{0, 0.12};
        const Vec2 roller = foot + hinge;
        use("guide");
        drag({0, 0}, {0.24, 0});
        use("slider");
        click({0.1, 0});
        click(foot);
        use("link");
        drag({0, 0}, roller);
        use("link");
        drag(foot, hinge);
        use("joint");
        click(roller / 2);
        use("link");
        drag(hinge, {0.24, 0.12});
        use("slider");
        click({0.08, 0.12});
        click(roller);

        use("force");
        drag(hinge, {0, 0.08});
        type_text("magnitude", "W = 1000");
        type_text("direction", "-90");
        select("Slider 1");
        type_in(*this, "stops", true);
        type_text("low-stop", "56");
        type_text("high-stop", "192");
        run(Action::use_as_driver);

        run(Action::analysis);
        for (const Object& object : scene().objects())
            if (object.is<Joint>() && gap(object.as<Joint>()->position, hinge) < 1e-9)
                analysis().plots.against = {object.id, "y"};
    }

    void type_text(const char* key, const std::string& text) {
        const FormField field = field_on(properties_of(*this), key);
        field.attempt_typed(text);
        field.finish();
    }

    double worst_error(double load) {
        const Chart& chart = analysis().chart();
        BOOST_TEST(chart.xs.size() > 300U);
        double worst = 0;
        for (size_t i = 0; i < chart.xs.size(); ++i)
            worst = larger(worst, std::abs(chart.curves.at(0).values[i] / driving_force(load, chart.xs[i]) - 1));
        return worst;
    }
};

/// The bars weigh 10 g each, and their inertia is all that the closed form leaves out.
constexpr double share_of_inertia = 1e-4;

} // namespace

BOOST_FIXTURE_TEST_CASE(the_force_is_plotted_against_the_height, ScissorLift) {
    BOOST_TEST(editor().playback.degrees_of_freedom() == 1);
    const Chart& chart = analysis().chart();
    BOOST_TEST(chart.curves.at(0).title == "Driver 1: Force");
    CHECK_CONTAINS(chart.x_title, "Position y");
    CHECK_NEAR(chart.x_low, 0.056, 1e-6);
    CHECK_NEAR(chart.x_high, 0.192, 1e-6);
    BOOST_CHECK_LE(worst_error(1000), share_of_inertia);
    CHECK_NEAR(chart.curves[0].low / driving_force(1000, 0.056), 1.0, share_of_inertia);
}

BOOST_FIXTURE_TEST_CASE(the_plot_follows_the_slider_of_the_load_before_it_is_let_go, ScissorLift) {
    const size_t before = steps();
    const FormField slider = field_on(values_page(*this), "value");
    for (const double load : {1200.0, 1500.0}) {
        slider.attempt(load);
        BOOST_CHECK_LE(worst_error(load), share_of_inertia);
    }
    BOOST_TEST(steps() == before);
}

BOOST_FIXTURE_TEST_CASE(a_typed_height_poses_the_lift_and_one_out_of_reach_is_refused, ScissorLift) {
    BOOST_TEST(analysis().go_to("100"));
    CHECK_NEAR(analysis().cursor().x, 0.1, 1e-9);
    CHECK_NEAR(analysis().cursor().values.at(0) / driving_force(1000, 0.1), 1.0, share_of_inertia);
    BOOST_TEST(!analysis().go_to("250"));
    CHECK_CONTAINS(last_message, "goes from 56 mm to 192 mm, and is never 250 mm");
    BOOST_TEST(analysis().place_text() == "100 mm");
}

BOOST_FIXTURE_TEST_CASE(the_table_has_a_row_for_each_step_of_height_on_the_way_up_and_down, ScissorLift) {
    answers = {"25 mm"};
    run(Action::export_plot_steps);
    std::multiset<double> heights;
    for (const std::vector<double>& row : exported_rows()) {
        heights.insert(std::round(row.at(1) * 1e6) / 1e6);
        CHECK_NEAR(row.at(2) / driving_force(1000, row.at(1) / 1000), 1.0, share_of_inertia);
    }
    BOOST_CHECK((heights == std::multiset<double>{75, 75, 100, 100, 125, 125, 150, 150, 175, 175}));
}

BOOST_AUTO_TEST_SUITE_END()
