// An animator's day, through the tools and actions: from a layered drawing to sheets for a game.
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/pages.h"
#include "tests/support/walking_girl.h"

#include "doc/image/image_header.h"
#include "doc/image/pixel_cache.h"
#include "model/edit/bones.h"
#include "model/scene/queries.h"
#include "view/export/export_frame.h"
#include "view/tools/layer_handles.h"

#include <nlohmann/json.hpp>

using namespace mw;
using namespace mw::test;

namespace {

struct RiggedGirl : Desk {
    /// A drawing is 240 mm along its longer side.
    static constexpr double pixel = 0.24 / girl_height;

    RiggedGirl() : Desk(read_project(psd_bytes(girl_width, girl_height, walking_girl()), Mode::l2d).project) {
        editor().camera.pixel = pixel / 2;
        run(Action::skeleton_side);
        use("select");
    }

    static Vec2 drawn(double x, double y) { return Vec2{x - girl_width / 2.0, girl_height / 2.0 - y} * pixel; }
    std::string bone_of(const char* layer) const {
        return scene().object(target_of(scene().object(named(scene(), layer)))).name;
    }
    Vec2 shown(const char* joint) { return editor().shown().position(named(scene(), joint)); }

    Vec2 shown_at(const char* joint, double t) {
        editor().seek(t);
        return shown(joint);
    }

    void pull(const char* joint, Vec2 pixels) { drag(shown(joint), shown(joint) + pixels * pixel); }

    /// One step is keyed, and pasted for the other foot.
    void key_walk() {
        show_timeline(true);
        type_in(*this, "duration", 1.0);
        type_in(*this, "stride", 160 * pixel);
        const auto put = [&](const char* ankle, Vec2 shift) {
            select(ankle);
            type_in(*this, "shift-x", shift.x * pixel);
            type_in(*this, "shift-y", shift.y * pixel);
        };
        editor().edit("Crouch", [](Scene& now) { now.settings.motion.shift.y = -12 * pixel; });
        put("Left ankle", {-46, 0});
        put("Right ankle", {46, 0});
        editor().seek(0.25);
        run(Action::keep_planted);
        pull("Left ankle", {50, 25});
        run(Action::key);
        editor().selection.keys = key_places(scene()[editor().playback.clip()]);
        run(Action::copy_keys);
        editor().seek(0.5);
        run(Action::paste_swapped);
        CHECK_CONTAINS(last_message, "slides"); // two steps of 92 are not the 160 that it travels
        run(Action::stop_sliding);
        BOOST_TEST(!enabled(Action::stop_sliding));
    }

    void key_jump() {
        run(Action::new_clip);
        type_in(*this, "duration", 1.0);
        type_in(*this, "loop", false);
        editor().seek(0.2);
        use("reshape");
        pull("Neck", {0, -25});
        const Vec2 scale = editor().inspected().get<Bone>(named(scene(), "Body"))->keyed.scale;
        BOOST_TEST(scale.x < 0.9);
        CHECK_NEAR(scale.x * scale.y, 1.0, 1e-12);
        use("select");
        editor().seek(0.6);
        select("Body");
        for (const char* key : {"scale-x", "scale-y"})
            type_in(*this, key, 1.0);
        editor().edit("Leap", [](Scene& now) { now.settings.motion.shift.y = 120 * pixel; });
        for (const char* ankle : {"Left ankle", "Right ankle"}) {
            select(ankle);
            type_in(*this, "blend", 0.0);
            CHECK_NEAR(shown(ankle).y, place(ankle).y + 120 * pixel, 1e-9);
        }
    }
};

} // namespace

BOOST_AUTO_TEST_SUITE(animator_job)

BOOST_FIXTURE_TEST_CASE(a_skeleton_finds_the_joints_and_no_piece_is_torn, RiggedGirl) {
    BOOST_TEST(bone_of("Dress") == "Body");
    BOOST_TEST(bone_of("hem") == "Body");
    BOOST_TEST(bone_of("Head") == "Head bone");
    BOOST_TEST(bone_of("open") == "Head bone");
    for (const auto& [source, bone] : {std::pair("Girl/Leg L/lower/line", "Left shin"),
                                       {"Girl/Leg R/upper/fill", "Right thigh"},
                                       {"Girl/Leg R/shoe/line", "Right foot"},
                                       {"Girl/Arm L/upper/fill", "Left upper arm"},
                                       {"Girl/Arm R/hand/line", "Right hand"}})
        BOOST_TEST(std::ranges::count_if(scene().objects(),
                                         [&, path = source, name = bone](const Object& it) {
                                             return it.is<Picture>() && it.as<Picture>()->source == path &&
                                                    target_of(it) == named(scene(), name);
                                         }) == 1,
                   source);
    CHECK_NEAR(place("Left knee"), drawn(164, 370), 5 * pixel);
    CHECK_NEAR(place("Right elbow"), drawn(138, 210), 5 * pixel);
    CHECK_NEAR(place("Hips"), drawn(150, 280), 8 * pixel);
    BOOST_TEST(count<LimbTarget>() == 2);
}

BOOST_FIXTURE_TEST_CASE(a_walk_keeps_its_feet_and_shares_a_sheet_with_a_jump, RiggedGirl) {
    key_walk();
    const Ref<Clip> walk = editor().playback.clip();
    const auto slide = [&](const char* ankle, double from, double to) {
        double most = 0;
        const Vec2 start = shown_at(ankle, from);
        for (int i = 0; i <= 50; ++i)
            most = std::max(most, distance(shown_at(ankle, std::lerp(from, to, i / 50.0)), start));
        return most;
    };
    BOOST_TEST(slide("Right ankle", 0, 0.5) < 1e-9);
    BOOST_TEST(slide("Left ankle", 0.5, 1) < 1e-9);
    CHECK_NEAR(shown_at("Right ankle", 1) - shown_at("Right ankle", 0), (Vec2{160 * pixel, 0}), 1e-9);
    BOOST_TEST(shown_at("Left ankle", 0.25).y > place("Left ankle").y + 15 * pixel);
    key_jump();
    run(Action::export_frame);

    const ScratchFolder folder;
    const ExportOptions options{.kind = ExportOptions::Kind::sheet,
                                .rate = 12,
                                .display = Display::images,
                                .background = {},
                                .takes_size_of_frame = true,
                                .clips = {walk, editor().playback.clip()},
                                .layout = {true, true, 2}};
    BOOST_TEST(export_scene(scene(), folder / "girl.png", options).warnings.empty());
    const auto index = nlohmann::json::parse(read_file(folder / "girl.json"));
    BOOST_TEST((index["animations"]["Clip 1"].size() == 12U && index["animations"]["Clip 2"].size() == 13U));
    // In both clips the soles stand on the pivot's line: 483 pixels down the drawing.
    const Viewfinder& frame = part<Viewfinder>("Export frame");
    const double floor = (frame.box().high.y - drawn(0, 483).y) / frame.size.y * frame.pixels;
    for (const char* name : {"Clip 1 3", "Clip 1 9", "Clip 2 0"}) {
        const auto& entry = index["frames"][name];
        CHECK_NEAR(entry["spriteSourceSize"]["y"].get<double>() + entry["spriteSourceSize"]["h"].get<double>(), floor,
                   2);
        CHECK_NEAR(entry["pivot"]["y"].get<double>() * frame.pixels, floor, 2);
    }
    CHECK_NEAR(index["meta"]["clips"][0]["speed"].get<double>(), 160 * pixel / frame.size.y * frame.pixels, 1e-6);
    BOOST_TEST(
        (read_project(project_bytes(document.project(), Format::mechdoc), Mode::l2d).project == document.project()));
}

BOOST_FIXTURE_TEST_CASE(in_animate_a_change_is_keyed_or_says_that_it_is_not, RiggedGirl) {
    show_timeline(true);
    const Object dress = scene().object(named(scene(), "Dress"));
    editor().seek(0.5);
    select("Dress");
    BOOST_TEST(std::ranges::count(keys_on(properties_of(*this)), "target") == 0);
    const std::vector<Channel> channels = field_on(properties_of(*this), "scale-x").channels;
    BOOST_TEST((editor().keying.state_of(channels) == Keying::KeyState::none));
    const Vec2 centre = placement_of(scene(), dress).origin;
    const Vec2 corner = layer_corners(scene(), dress)[1];
    drag(corner, lerp(centre, corner, 1.5));
    BOOST_TEST((scene().object(dress.id) == dress && editor().keying.state_of(channels) == Keying::KeyState::here));
    editor().seek(0.25);
    CHECK_NEAR(layer_corners(editor().shown(), editor().shown().object(dress.id))[1], lerp(centre, corner, 1.25), 1e-9);
    BOOST_TEST((editor().keying.state_of(channels) == Keying::KeyState::elsewhere));
    editor().edit("Sway", [](Scene& now) { now.settings.motion.sway_amplitude = 0.1; });
    CHECK_CONTAINS(last_message, "cannot be keyed");
    use("bone");
    BOOST_TEST((checked(Action::set_up) && !editor().playback.clip()));
}

BOOST_FIXTURE_TEST_CASE(mouths_take_turns_and_an_arm_goes_behind_the_body, RiggedGirl) {
    select("Mouth");
    type_in(*this, "alternatives", true);
    show_timeline(true);
    editor().seek(0.5);
    select("Mouth");
    type_in(*this, "showing", 1);
    select("Arm R");
    run(Action::send_to_back);
    const auto shows = [&](const char* name) { return editor().shown().object(named(scene(), name)).visible; };
    const auto hindmost = [&] {
        const std::vector<const Object*> order = in_layer_order(editor().shown());
        return (*std::ranges::find_if(order, &Object::is<Picture>))->id;
    };
    BOOST_TEST((shows("open") && !shows("shut") && is_within(scene(), hindmost(), named(scene(), "Arm R"))));
    editor().seek(0.4);
    BOOST_TEST((!shows("open") && shows("shut") && is_within(scene(), hindmost(), named(scene(), "Arm L"))));
}

BOOST_FIXTURE_TEST_CASE(a_longer_clip_offers_to_stretch_its_keys, RiggedGirl) {
    key_walk();
    editor().selection.set({});
    BOOST_TEST(!enabled(Action::stretch_keys));
    type_in(*this, "duration", 1.5);
    type_in(*this, "duration", 2.0);
    run(Action::stretch_keys);
    BOOST_TEST((key_times(scene()[editor().playback.clip()]) == std::set{0.0, 0.5, 1.0, 1.5}));
    BOOST_TEST(!enabled(Action::stretch_keys));
    type_in(*this, "rate", 24);
    editor().seek(0);
    run(Action::step_forward);
    CHECK_NEAR(editor().keying.time(), 1.0 / 24, 1e-12);
    CHECK_NEAR(editor().playback.player().time(), 1.0 / 24, 1e-12);
}

BOOST_FIXTURE_TEST_CASE(sizes_can_be_in_pixels, RiggedGirl) {
    editor().selection.set({});
    type_in(*this, "length-unit", 4);
    BOOST_TEST(display_text(12 * pixel, Quantity::length, scene().settings.length_unit) == "12 px");
    select("hem");
    field_on(properties_of(*this), "width").attempt_typed("2*56");
    CHECK_NEAR(editor().scene().get<Picture>(named(scene(), "hem"))->width, 112 * pixel, 1e-12);
}

BOOST_AUTO_TEST_CASE(a_polygon_slice_overlaps_at_its_joint_fills_its_hole_and_can_be_changed) {
    // A blue body of 100 by 200 millimetres, with a red arm of 20 by 100 lying on it.
    Pixels drawing(100, 200);
    for (int y = 0; y < 200; ++y)
        for (int x = 0; x < 100; ++x)
            drawing.at(x, y) = x >= 40 && x < 60 && y >= 50 && y < 150 ? 0xFFFF0000 : 0xFF0000FF;
    Scene start;
    const Id body = start.add(Picture{.image = make_image(png_bytes(drawing)), .width = 0.1});
    add_bone(start, start.add(Joint{{0, 0.05}, true}), {0, -0.05});
    Desk desk(start, Mode::l2d);
    desk.use("lasso");
    for (const Vec2 corner : {Vec2{-0.01, 0.05}, {0.01, 0.05}, {0.01, -0.05}, {-0.01, -0.05}, {-0.01, 0.05}})
        desk.click(corner);
    const Id slice = named(desk.scene(), "Bone 1 slice");
    const auto colour_at = [&](Id id, Vec2 place) {
        const Picture& picture = *desk.scene().get<Picture>(id);
        const Vec2 at = pixel_map(desk.scene(), picture).inverse()(place);
        const int x = static_cast<int>(std::floor(at.x + picture.image->width / 2.0));
        const int y = static_cast<int>(std::floor(picture.image->height / 2.0 - at.y));
        return x < 0 || y < 0 || x >= picture.image->width || y >= picture.image->height
                   ? 0
                   : pixels_of(picture.image)->at(x, y);
    };
    BOOST_TEST((colour_at(slice, {}) == 0xFFFF0000 && colour_at(body, {}) == 0xFF0000FF));
    BOOST_TEST((colour_at(slice, {0, 0.0585}) != 0 && colour_at(slice, {0.0085, 0.0585}) == 0)); // a disc of 10 mm
    type_in(desk, "fills", false);
    BOOST_TEST((colour_at(body, {}) == 0 && colour_at(body, {0, 0.0425}) == 0xFFFF0000));
    desk.run(Action::edit_outline);
    desk.drag({0.01, -0.05}, {0.04, -0.05});
    BOOST_TEST((colour_at(slice, {0.03, -0.045}) == 0xFF0000FF && colour_at(body, {0.03, -0.045}) == 0));
    desk.drag({0.04, -0.05}, {0.01, -0.05});
    BOOST_TEST(colour_at(body, {0.03, -0.045}) == 0xFF0000FF);
    BOOST_TEST((read_project(project_bytes(desk.document.project(), Format::json), Mode::l2d).project ==
                desk.document.project()));
}

BOOST_AUTO_TEST_SUITE_END()
