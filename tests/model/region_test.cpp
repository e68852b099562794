// Areas, their triangles and solids, their distances and their nesting, against closed forms.
#include "tests/support/checks.h"

#include "model/geometry/strip_tree.h"
#include "model/workshop/nesting.h"
#include "model/workshop/solid_mesh.h"

#include <map>

using namespace mw;
using namespace mw::test;

namespace {

double volume_of(const SolidMesh& mesh) {
    double volume = 0;
    for (const auto& [a, b, c] : mesh.triangles) {
        const std::vector<SolidMesh::Corner>& all = mesh.corners;
        volume += cross(all[b].at - all[a].at, all[c].at - all[a].at) / 2 * (all[a].z + all[b].z + all[c].z) / 3;
    }
    return volume;
}

bool is_watertight(const SolidMesh& mesh) {
    std::map<std::pair<size_t, size_t>, int> passes;
    for (const std::array<size_t, 3>& triangle : mesh.triangles)
        for (size_t i = 0; i < 3; ++i)
            ++passes[{triangle[i], triangle[(i + 1) % 3]}];
    return std::ranges::all_of(passes, [&](const auto& edge) {
        return edge.second == 1 && passes.contains({edge.first.second, edge.first.first});
    });
}

Region random_blob(Random& random) {
    Region blob = Region::along({random.point(20), random.point(20), random.point(20)}, random.between(2, 6));
    for (int i = 0; i < 3; ++i)
        blob = blob - Region::disc(random.point(20), random.between(1, 4));
    return blob.tidied();
}

} // namespace

BOOST_AUTO_TEST_SUITE(regions)

BOOST_AUTO_TEST_CASE(an_offset_adds_the_perimeter_times_the_distance_and_a_disc) {
    const Region plate = Region::of({{}, {30, 20}});
    CHECK_NEAR(plate.grown(2).area(), 600 + 100 * 2 + pi * 4, 0.05);
    CHECK_NEAR(plate.grown(-2).area(), 26.0 * 16, 1e-9);
    CHECK_NEAR(plate.depth_at({3, 10}), 3, 1e-9);
    CHECK_NEAR(plate.depth_at({33, 24}), -5, 1e-9);
}

BOOST_AUTO_TEST_CASE(any_area_becomes_a_closed_solid_of_its_volume) {
    Random random(18);
    for (int i = 0; i < 15; ++i) {
        const Region blob = random_blob(random);
        const SolidMesh mesh = mesh_of(std::array{Slab{blob, 1, 4}});
        BOOST_TEST(is_watertight(mesh));
        CHECK_NEAR(volume_of(mesh), 3 * blob.area(), 0.05);
    }
}

BOOST_AUTO_TEST_CASE(a_head_on_a_shank_is_one_closed_solid) {
    const SolidMesh mesh =
        mesh_of(std::array{Slab{Region::of({{-3, -3}, {3, 3}}), 0, 2}, Slab{Region::of({{-1, -1}, {1, 1}}), 2, 12}});
    BOOST_TEST(is_watertight(mesh));
    CHECK_NEAR(volume_of(mesh), 36.0 * 2 + 4 * 10, 1e-9);
}

BOOST_AUTO_TEST_CASE(the_gap_between_two_discs_is_their_distance_less_their_radii) {
    const StripTree large(Region::disc({}, 30), 0.01);
    const StripTree small(Region::disc({5, 0}, 2), 0.01);
    for (const double angle : {0.0, 1.0, 2.5}) {
        const Frame place{{40, 0}, angle};
        const double found = gap_between(large, {}, small, Placing::of(place), 100);
        BOOST_TEST(found <= norm(place.to_world({5, 0})) - 32 + 0.008);
        BOOST_TEST(found >= norm(place.to_world({5, 0})) - 32 - 0.05);
    }
}

BOOST_AUTO_TEST_CASE(nested_shapes_keep_their_spacing_and_stay_on_their_sheets) {
    Random random(7);
    std::vector<NestOrder> orders{{Region::of({{}, {200, 10}})}};
    for (int i = 0; i < 6; ++i)
        orders.push_back({random_blob(random), 3});
    const Nest nested = nest(orders, {120, 90}, 3, 2);
    BOOST_TEST(nested.too_large == std::vector<size_t>{0});
    size_t count = 0;
    for (const std::vector<NestedShape>& sheet : nested.sheets) {
        Region taken;
        for (const NestedShape& shape : sheet) {
            const Region placed = orders[shape.shape].area.placed(shape.place);
            BOOST_TEST((placed - Region::of({{2.99, 2.99}, {117.01, 87.01}})).empty());
            BOOST_TEST((placed.grown(1.99) & taken).empty());
            taken = taken + placed;
            ++count;
        }
    }
    BOOST_TEST(count == 18U);
}

BOOST_AUTO_TEST_CASE(a_small_shape_is_nested_in_the_opening_of_a_large_one) {
    const Nest nested = nest({{Region::disc({}, 40) - Region::disc({}, 30)}, {Region::disc({}, 20)}}, {90, 90}, 3, 2);
    BOOST_TEST((nested.sheets.size() == 1 && nested.sheets[0].size() == 2));
}

BOOST_AUTO_TEST_SUITE_END()
