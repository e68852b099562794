// Cycles, cancelling, and the geometry of parts to cut. tests/programs checks the files with outside readers.
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/images.h"

#include "doc/format/templates.h"
#include "model/geometry/polygons.h"
#include "model/geometry/teeth.h"
#include "model/sim/cycle.h"
#include "view/export/export.h"
#include "view/render/picture_detail.h"

#include <tuple>

using namespace mw;
using namespace mw::test;

namespace {

/// Only points near the other part's teeth are tried, which keeps it quick.
bool reaches_into(const FlatPart& part, const FlatPart& other, Vec2 contact, double reach) {
    return std::ranges::any_of(part.contours[0], [&](Vec2 point) {
        return distance(point, contact) < reach &&
               std::ranges::count_if(other.contours,
                                     [&](const auto& contour) { return polygon_contains(contour, point); }) %
                       2 ==
                   1;
    });
}

/// How many of 40 moments through `seconds` have two meshing outlines overlapping.
int overlaps(const Scene& scene, double seconds, double backlash) {
    Simulation simulation(scene);
    int count = 0;
    for (int i = 0; i < 40; ++i) {
        simulation.sample(seconds * (i + 0.37 * i * i / 40) / 54, [&](const Simulation& now) {
            const std::vector<FlatPart> parts = flat_parts(now.shown(), {3, backlash});
            const auto part = [&](Id id) -> const FlatPart& { return *std::ranges::find(parts, id, &FlatPart::id); };
            for (const Object& object : scene.objects()) {
                if (!object.is<GearMesh, Rack>())
                    continue;
                Ref<Gear> small = object.is<Rack>() ? object.as<Rack>()->gear : object.as<GearMesh>()->a;
                Id other = object.is<Rack>() ? object.id : object.as<GearMesh>()->b;
                const Vec2 centre = now.shown().position(scene[small].centre) * 1000;
                const double reach = 1000 * (scene[small].radius + 1.01 * scene[small].module());
                count += reaches_into(part(small), part(other), centre, reach) ||
                                 reaches_into(part(other), part(small), centre, reach)
                             ? 1
                             : 0;
            }
        });
    }
    return count;
}

Scene gear_pair(int pinion, int wheel, bool inside, double wheel_module = 0.002) {
    Builder make;
    const auto a = make.gear(make.pivot({0, 0}), pinion, 0.002, "pinion");
    const auto b = make.gear(make.pivot(polar(wheel * wheel_module / 2 + (inside ? -pinion : pinion) * 0.001, 1)),
                             wheel, wheel_module, "wheel");
    make.scene[b].internal = inside;
    make.add(GearMesh{a, b, inside});
    make.drive(a, 2 * pi);
    return make.scene;
}

} // namespace

BOOST_AUTO_TEST_SUITE(exports)

BOOST_AUTO_TEST_CASE(a_cycle_is_found_for_cranks_rockers_gears_and_sway) {
    const auto period = [](const Scene& scene) { return find_cycle(scene).value_or(Cycle{}).period; };
    CHECK_NEAR(period(FourBar().scene(1, 1.7)), 2 * pi / 1.7, 1e-6);
    CHECK_NEAR(period(FourBar().scene(1, 314)), 2 * pi / 314, 1e-8);
    CHECK_NEAR(period(FourBar{4, 2, 2.2, 2}.scene(0.5, 1)), 4 * std::acos((20 - 4.2 * 4.2) / 16), 1e-5);
    CHECK_NEAR(period(load_template("geared-five-bar").mechanism), 6.0, 1e-6); // three turns at 30 rpm
    CHECK_NEAR(period(load_template("puppet").l2d), 2.0, 1e-6);
    BOOST_TEST(!find_cycle(load_template("humanoid").l2d));
}

BOOST_AUTO_TEST_CASE(cancelling_leaves_no_file) {
    const ScratchFolder folder;
    for (const char* name : {"a.gif", "a.png"})
        BOOST_TEST(export_scene(FourBar().scene(1, 2), folder / name,
                                {.kind = ExportOptions::Kind::animation, .width = 64, .height = 64},
                                [](double share) { return share < 0.2; })
                       .cancelled);
    BOOST_TEST(folder.entries() == 0);
}

BOOST_AUTO_TEST_CASE(a_broken_picture_fails_every_export_that_shows_it) {
    using Kind = ExportOptions::Kind;
    const ScratchFolder folder;
    for (const auto& [kind, name] : {std::pair(Kind::picture, "a.png"),
                                     {Kind::picture, "a.svg"},
                                     {Kind::picture, "a.pdf"},
                                     {Kind::animation, "a.gif"},
                                     {Kind::animation, "a.png"},
                                     {Kind::sheet, "a.png"}}) {
        const Scene scene = load_project(data_path("faults/cut-png.xml"), Mode::mechanism).project.mechanism;
        const ExportOptions options{.kind = kind, .width = 32, .height = 32, .duration = 0.1};
        const Path path = folder / name;
        CHECK_CONTAINS(error_of([&] { export_scene(scene, path, options); }), "“picture1” cannot be shown");
        BOOST_TEST(folder.entries() == 0);
    }
    const Scene scene = load_project(data_path("faults/cut-png.xml"), Mode::mechanism).project.mechanism;
    export_scene(scene, folder / "a.png", {.display = Display::parts});
    BOOST_TEST(folder.entries() == 1);
}

BOOST_AUTO_TEST_CASE(pictures_are_needed_only_as_large_as_they_are_shown) {
    const auto list_of = [](int count, Vec2 at, double side) {
        DrawList list;
        for (int i = 0; i < count; ++i)
            list.add(Sprite{Image({"", "png", 4096, 4096}),
                            {at, at + Vec2{side, 0}, at + Vec2{side, -side}, at - Vec2{0, side}}});
        return list;
    };
    const Camera camera{.pixel = 1};
    BOOST_TEST(needed_detail(list_of(1, {}, 64), camera, 1).begin()->second.halvings == 6);
    BOOST_TEST(needed_detail(list_of(1, {500, 0}, 64), camera, 1).empty());
    // Twenty at 64 MiB are too many, and at 16 MiB they are not.
    const DrawList crowd = list_of(20, {}, 4096);
    BOOST_TEST(needed_detail(crowd, camera, 1).begin()->second.halvings == 0);
    BOOST_TEST(affordable_detail(crowd, camera, 1).begin()->second.halvings == 1);
}

BOOST_AUTO_TEST_CASE(whole_traces_are_there_from_the_first_frame) {
    const ScratchFolder folder;
    const Scene scene = load_template("fourbar").mechanism;
    const auto has_curve = [&](bool whole) {
        export_scene(scene, folder / "a.svg", {.whole_traces = whole});
        return read_file(folder / "a.svg").find(R"(stroke="#e0498f")") != std::string::npos;
    };
    BOOST_TEST((has_curve(true) && !has_curve(false)));
}

BOOST_AUTO_TEST_CASE(the_run_up_to_a_late_picture_can_be_cancelled) {
    const ScratchFolder folder;
    double reached_share = 0;
    const auto stop_early = [&](double share) { return (reached_share = share) < 0.01; };
    BOOST_TEST(export_scene(FourBar().scene(1, 2), folder / "a.svg", {.time = 100}, stop_early).cancelled);
    CHECK_NEAR(reached_share, 0.01, 1 / frames_a_second / 100 * 1.01);
    BOOST_TEST(folder.entries() == 0);
}

BOOST_AUTO_TEST_CASE(meshing_outlines_never_overlap_through_a_turn) {
    for (const char* name : {"gear-pair", "internal-gear", "rack-pinion", "planetary", "geared-five-bar"}) {
        const Scene scene = load_template(name).mechanism;
        BOOST_TEST(overlaps(scene, 4, 0.02) == 0, name);
        BOOST_TEST(lay_flat(scene, {}).warnings.empty(), name);
    }
    for (const auto& [pinion, wheel, inside] :
         {std::tuple(6, 60, false), {9, 11, false}, {20, 29, true}, {31, 40, true}}) {
        BOOST_TEST(overlaps(gear_pair(pinion, wheel, inside), 1, 0.02) == 0, pinion << " and " << wheel);
        BOOST_TEST(lay_flat(gear_pair(pinion, wheel, inside), {}).warnings.empty(), pinion << " and " << wheel);
    }
    BOOST_TEST(overlaps(gear_pair(20, 40, false), 1, -0.05) == 40); // so the teeth do touch
}

BOOST_AUTO_TEST_CASE(flanks_are_involutes_of_the_base_circle) {
    // The span over k teeth is m cos α (π (k - 1/2) + z inv α), whichever way it is measured.
    const double alpha = radians(20);
    double span = 0;
    for (const Vec2 point : gear_outline({24, false, 0, 400}))
        if (std::abs(angle_of(point)) < 1.5 * 2 * pi / 24)
            span = larger(span, 2 * point.y);
    CHECK_NEAR(span, std::cos(alpha) * (2.5 * pi + 24 * (std::tan(alpha) - alpha)), 1e-5);
}

BOOST_AUTO_TEST_CASE(meshes_that_cannot_be_cut_are_named) {
    CHECK_CONTAINS(lay_flat(gear_pair(20, 23, true), {}).warnings.at(0),
                   "pinion and wheel will not mesh as cut: their teeth interfere");
    CHECK_CONTAINS(lay_flat(gear_pair(20, 30, false, 0.003), {}).warnings.at(0), "modules differ");
    Scene scene = load_template("planetary").mechanism;
    Vec2& planet = scene[JointRef(named(scene, "B"))].position;
    planet = rotated(planet, radians(2));
    CHECK_CONTAINS(lay_flat(scene, {}).warnings.at(0),
                   "Sun and Planet 2 will not mesh as cut: the teeth do not line up");
}

BOOST_AUTO_TEST_SUITE_END()
