// From a clip to a machine with one crank.
#include "tests/support/checks.h"
#include "tests/support/desk.h"

#include "doc/image/figure_panels.h"
#include "model/automaton/mechanize.h"
#include "model/edit/bones.h"
#include "model/edit/clips.h"
#include "model/edit/limb_targets.h"
#include "model/edit/structure.h"
#include "model/geometry/cam_profile.h"
#include "model/parts/cam.h"
#include "model/scene/queries.h"
#include "model/workshop/build.h"
#include "view/export/export_frame.h"

using namespace mw;
using namespace mw::test;

namespace {

/// A post of 120 mm with a bent arm at its top.
struct Signalman {
    Scene scene;
    Ref<Bone> post = add_bone(scene, scene.add(Joint{{}, true}), {0, 0.12});
    Ref<Bone> upper = add_bone(scene, scene[post].b, {0.035, 0.095});
    Ref<Bone> lower = add_bone(scene, scene[upper].b, {0.065, 0.125});
    Ref<Clip> clip = scene.add(Clip{2});

    void key_each(double (*value)(double turn), Channel channel) {
        for (int key = 0; key < 40; ++key)
            set_keys(scene[clip], scene[clip].duration * key / 40, {{channel, value(2 * pi * key / 40)}}, {});
        for (Track& track : scene[clip].tracks)
            for (Key& key : track.keys)
                key.interpolation = Interpolation::linear;
    }
};

/// The sine of the angle at each end of a rod, between that and the line to the first joint of the part that it works.
double least_transmission_in(const Scene& scene) {
    double least = 1;
    for (const Object& rod : scene.objects()) {
        if (!rod.name.ends_with(" rod") && !rod.name.ends_with(" tie"))
            continue;
        const Link& own = *rod.as<Link>();
        for (const Object& other : scene.objects())
            for (const JointRef end : {own.a, own.b})
                if (other.is<Link>() && other.id != rod.id && std::ranges::count(joints_of(other), end) > 0)
                    least = std::min(least,
                                     std::abs(cross(unit(scene.position(own.a) - scene.position(own.b)),
                                                    unit(scene.position(end) - scene.position(other.as<Link>()->a)))));
    }
    return least;
}

/// Runs both, at times that are not the beats that the machine was made from.
void check_performance(const RigidFigure& figure, const Automaton& automaton, double tolerance = 0.02) {
    Simulation clip(figure.setup());
    Simulation machine(automaton.scene);
    BOOST_TEST(machine.degrees_of_freedom() == 1);
    BOOST_TEST(automaton.can_be_stacked);
    Box start;
    double worst = 0;
    double transmission = 1;
    for (int step = 0; step < 110; ++step) {
        const double time = figure.scene[figure.clip].duration * step / 97;
        const Scene wanted = state_at(clip, time).shown();
        const Scene made = state_at(machine, time).shown();
        for (const Object& object : wanted.objects()) {
            if (const auto* joint = object.as<Joint>()) {
                start.add(step == 0 ? joint->position : start.centre());
                worst = std::max(worst, distance(joint->position, made.position(named(made, object.name))));
            }
        }
        transmission = std::min(transmission, least_transmission_in(made));
    }
    BOOST_TEST(worst < tolerance * start.size().y);
    BOOST_TEST(transmission > std::sin(radians(30)));
    for (const Object& object : automaton.scene.objects()) {
        if (const auto* cam = object.as<Cam>()) {
            const CamProfile profile(cam_design(automaton.scene, *cam));
            BOOST_TEST(profile.fault() == "");
            for (int degrees = 0; degrees < 360; degrees += 2)
                BOOST_TEST(profile.touch_at(radians(degrees)).pressure_angle < radians(35));
        }
    }
}

} // namespace

BOOST_AUTO_TEST_SUITE(automata)

BOOST_AUTO_TEST_CASE(the_clips_of_the_puppets_become_machines_that_can_be_built) {
    for (const auto& [name, clip] : {std::pair("puppet", "Idle"), {"puppet", "Wave"}, {"soft-puppet", "walk"}}) {
        BOOST_TEST_INFO_SCOPE(clip);
        const Scene scene = load_template(name, false).l2d;
        const RigidFigure figure = rigid_figure({scene, nullptr, named(scene, clip)});
        const Automaton automaton = mechanize(figure, panels_of(figure), {});
        check_performance(figure, automaton);
        BOOST_TEST(std::ranges::count_if(automaton.scene.objects(), &Object::is<Picture>) >= 15);
        if (clip != std::string_view("Wave"))
            continue;
        const Kit kit = make_kit(automaton.scene);
        const auto layer_of = [&](const char* piece) {
            return std::ranges::find(kit.pieces, piece, &Piece::name)->layer.value_or(0);
        };
        // The scarf on the body is drawn over the head.
        BOOST_TEST((layer_of("Body") > layer_of("Head") && layer_of("Head") > layer_of("Head rod") &&
                    layer_of("Body") > layer_of("Tail 1")));
    }
}

BOOST_AUTO_TEST_CASE(random_smooth_clips_of_small_skeletons_become_machines) {
    Random random(21);
    for (int round = 0; round < 6; ++round) {
        BOOST_TEST_INFO_SCOPE(round);
        Scene scene;
        std::vector<Ref<Bone>> bones{add_bone(scene, scene.add(Joint{{}, true}), {0, 0.09})};
        Clip clip{random.between(1, 3)};
        for (size_t count = 1 + random.below(4); count > 0; --count) {
            const JointRef start = scene[bones[random.below(bones.size())]].b;
            bones.push_back(
                add_bone(scene, start,
                         scene.position(start) + polar(random.between(0.03, 0.05), random.between(-0.5, pi + 0.5))));
        }
        for (const Ref<Bone> bone : bones)
            for (const double share : {0.0, random.between(0.25, 0.4), random.between(0.6, 0.75)})
                set_keys(clip, share * clip.duration, {{{bone}, random.between(-0.4, 0.4)}}, {});
        for (const double share : {0.0, 0.5})
            set_keys(clip, share * clip.duration, {{{{}, Attribute::y}, round % 2 * share * 0.03}}, {});
        const Ref<Clip> id = scene.add(clip);
        const RigidFigure figure = rigid_figure({scene, nullptr, id});
        const Automaton automaton = mechanize(figure, {}, {});
        check_performance(figure, automaton);
        BOOST_TEST(make_kit(automaton.scene).clashes.empty());
    }
}

BOOST_FIXTURE_TEST_CASE(each_motion_gets_the_simplest_drive_unless_another_is_chosen, Signalman) {
    const auto kinds = [&](const AutomatonWishes& wishes) {
        const RigidFigure figure = rigid_figure({scene, nullptr, clip});
        const Automaton automaton = mechanize(figure, {}, wishes);
        check_performance(figure, automaton, wishes.tolerance);
        return std::pair(automaton.limbs.at(1).kind, automaton.limbs.at(2).kind);
    };
    using enum DriveKind;
    key_each([](double turn) { return 0.4 * std::sin(turn); }, {upper});
    BOOST_TEST((kinds({}) == std::pair(crank, none)));
    BOOST_TEST((kinds({.chosen = {{upper, cam}}}) == std::pair(cam, none)));
    BOOST_TEST((kinds({.tolerance = 0.4}) == std::pair(none, none)));
    key_each([](double turn) { return std::clamp(std::sin(turn), 0.0, 0.7); }, {upper});
    BOOST_TEST((kinds({}) == std::pair(cam, none)));
}

BOOST_FIXTURE_TEST_CASE(a_foot_that_goes_round_either_way_gets_a_linkage, Signalman) {
    const Ref<Bone> thigh = add_bone(scene, scene[post].b, {0.05, 0.07});
    const Id foot = add_limb_target(scene, scene[add_bone(scene, scene[thigh].b, {0.02, 0.02})].b);
    scene.get<LimbTarget>(foot)->stretches = false;
    key_each([](double) { return 1.0; }, {foot, Attribute::blend});
    key_each([](double turn) { return 0.016 * std::cos(turn); }, {foot, Attribute::x});
    for (double (*rise)(double) :
         {+[](double turn) { return 0.01 * std::sin(turn); }, +[](double turn) { return -0.01 * std::sin(turn); }}) {
        key_each(rise, {foot, Attribute::y});
        const RigidFigure figure = rigid_figure({scene, nullptr, clip});
        const Automaton automaton = mechanize(figure, {}, {});
        check_performance(figure, automaton);
        BOOST_TEST(std::ranges::count(automaton.limbs, DriveKind::linkage, &Automaton::Limb::kind) == 1);
        BOOST_TEST(!first_of<Cam>(automaton.scene));
    }
}

BOOST_FIXTURE_TEST_CASE(hinges_that_are_too_close_for_two_pins_still_stack, Signalman) {
    key_each([](double turn) { return 0.4 * std::sin(turn); }, {upper});
    const Scene one_arm = scene;
    for (const double apart : {0.002, 0.005}) {
        scene = one_arm;
        key_each([](double turn) { return 0.4 * std::cos(turn); },
                 {add_bone(scene, add_pin(scene, post, {-apart, 0.12}), {-0.03, 0.08})});
        const RigidFigure figure = rigid_figure({scene, nullptr, clip});
        check_performance(figure, mechanize(figure, {}, {}));
    }
}

BOOST_FIXTURE_TEST_CASE(a_piece_has_holes_only_for_its_hinge_and_its_rod, Signalman) {
    key_each([](double turn) { return 0.4 * std::sin(turn); }, {upper});
    const Kit kit = make_kit(mechanize(rigid_figure({scene, nullptr, clip}), {}, {}).scene);
    const auto arm = std::ranges::find(kit.pieces, scene.object(upper).name, &Piece::name);
    BOOST_REQUIRE(arm != kit.pieces.end());
    BOOST_TEST(arm->holes.size() == 2U);
}

BOOST_FIXTURE_TEST_CASE(what_no_machine_can_do_is_listed_or_refused, Signalman) {
    key_each([](double turn) { return 1 + 0.1 * turn; }, {upper, Attribute::scale_x});
    key_each([](double turn) { return 0.1 * turn; }, {upper});
    scene[clip].loops = false;
    scene[lower].hinge.springy = true;
    const RigidFigure figure = rigid_figure({scene, nullptr, clip});
    BOOST_REQUIRE(figure.omissions.size() == 3U);
    CHECK_CONTAINS(figure.omissions[0], "does not loop");
    CHECK_CONTAINS(figure.omissions[2], scene.object(lower).name);
    check_performance(figure, mechanize(figure, {}, {}));
    CHECK_CONTAINS(error_of([&] { mechanize(figure, {}, {.box = Box{{}, {0.05, 0.05}}}); }), "at least 80 mm high");
    CHECK_CONTAINS(error_of([&] { mechanize(figure, {}, {}, [](double) { return false; }); }), "cancelled");

    scene[clip] = {1};
    key_each([](double turn) { return turn; }, {upper});
    scene[clip].tracks[0].spins = true;
    CHECK_CONTAINS(error_of([&] { mechanize(rigid_figure({scene, nullptr, clip}), {}, {}); }), "turns right round");
}

BOOST_FIXTURE_TEST_CASE(in_the_window_the_box_is_moved_and_the_machine_is_one_undo_step, Signalman) {
    key_each([](double turn) { return 0.4 * std::sin(turn); }, {upper});
    Desk desk(scene, Mode::l2d);
    desk.run(Action::mechanize);
    desk.drag({0, -0.06}, {0.03, -0.08});
    desk.run(Action::use_automaton);
    const Project& project = desk.document.project();
    const Box usual = box_under(figure_bounds(scene));
    CHECK_NEAR(project.mechanism.position(named(project.mechanism, "Shaft")),
               (Vec2{usual.centre().x + 0.03, usual.low.y + 0.042 - 0.02}), 1e-9);
    BOOST_TEST((project.l2d == scene && desk.steps() == 1U));
    desk.undo();
    BOOST_TEST(desk.document.project().mechanism.objects().empty());
}

BOOST_AUTO_TEST_SUITE_END()
