// What holds for the looks and tools of all kinds of part.
#include "tests/support/checks.h"
#include "tests/support/threads.h"

#include "doc/system/files.h"
#include "model/scene/part_kinds.h"
#include "view/tools/tool.h"

#include <set>

using namespace mw;
using namespace mw::test;

namespace {

bool icon_exists(const std::string& name) {
    return std::filesystem::exists(resource_path("icons") / (name + ".svg"));
}

/// A gear of this many teeth at the origin, pushed upwards by as many newtons.
Scene pushed_gear(int teeth) {
    Builder make;
    const Id gear = make.gear(make.pivot({}), teeth, 0.002);
    make.add(Force{.target = gear, .formula_x = "0", .formula_y = std::to_string(teeth)});
    return make.scene;
}

/// The points around the gear, and how far up the arrow reaches.
std::pair<size_t, double> drawn_sizes(int teeth) {
    const Scene scene = pushed_gear(teeth);
    DrawList list{0.0005};
    draw_scene(list, scene, {});
    size_t points = 0;
    for (const Primitive& item : list.items)
        if (const auto* area = std::get_if<Area>(&item))
            points = std::max(points, area->shape->contours[0].size());
    return {points, shown_bounds(scene, Display::all, 0, Trait::wheel).high.y};
}

} // namespace

BOOST_AUTO_TEST_SUITE(part_views)

BOOST_AUTO_TEST_CASE(every_kind_and_tool_has_an_icon_and_no_two_tools_share_a_name_or_key) {
    for (const PartKind& kind : part_kinds())
        BOOST_TEST(icon_exists(kind.identity.icon), kind.identity.icon);
    for (const std::span<const ToolInfo> tools : {mechanism_tools(), figure_tools()}) {
        BOOST_TEST((tools.size() > 2 && tools[0].role == ToolInfo::Role::moves));
        std::set<std::string> names;
        std::set<std::string> keys;
        for (const ToolInfo& tool : tools) {
            BOOST_TEST(icon_exists(tool.icon), tool.icon);
            BOOST_TEST(names.insert(tool.name).second, tool.name);
            BOOST_TEST((*tool.key == '\0' || keys.insert(tool.key).second), tool.key);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_triangles_of_a_convex_shape_cover_it_once) {
    const std::vector<Vec2> corners = make_convex_shape(circle_points({3, 4}, 2, 12))->triangles;
    double area = 0;
    for (size_t i = 0; i < corners.size(); i += 3)
        area += std::abs(cross(corners[i + 1] - corners[i], corners[i + 2] - corners[i])) / 2;
    CHECK_NEAR(area, 3 * 2.0 * 2.0, 1e-12); // a regular dodecagon has 3 r²
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(threads)

BOOST_AUTO_TEST_CASE(threads_that_draw_at_once_get_their_own_teeth_and_forces) {
    constexpr int fewest = 20;
    constexpr int most = 100; // more forces than are kept parsed
    const auto draw_all = [](int /*thread*/) {
        std::vector<std::pair<size_t, double>> sizes;
        for (int teeth = fewest; teeth < most; ++teeth)
            sizes.push_back(drawn_sizes(teeth));
        return sizes;
    };
    for (const auto& sizes : on_threads(draw_all)) {
        for (int teeth = fewest; teeth < most; ++teeth) {
            const auto [points, top] = sizes[static_cast<size_t>(teeth - fewest)];
            BOOST_TEST(points == 12U * teeth); // six on each flank
            CHECK_NEAR(top,
                       0.28 * std::max(0.12, 0.002 * teeth) * std::sqrt(teeth / (teeth < 32 ? 10.0 : 100.0)) + 0.006,
                       1e-12);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
