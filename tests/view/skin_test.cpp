// Pictures that bend: their meshes, weights, shapes and pixels.
#include "tests/support/checks.h"
#include "tests/support/desk.h"
#include "tests/support/files.h"
#include "tests/support/images.h"
#include "tests/support/layered.h"

#include "doc/image/skin_making.h"
#include "model/edit/artwork.h"
#include "model/edit/bones.h"
#include "model/edit/skins.h"
#include "model/edit/structure.h"
#include "model/edit/validate.h"
#include "model/scene/queries.h"
#include "view/draw/scene_drawing.h"
#include "view/render/cairo_renderer.h"

using namespace mw;
using namespace mw::test;

namespace {

/// A picture of 400 pixels each way, a millimetre each, about the origin.
struct Easel {
    Scene scene;
    Ref<Picture> picture;
    Ref<Bone> upper;
    Ref<Bone> lower;

    static Vec2 place(Vec2 pixel) { return Vec2{pixel.x - 200, 200 - pixel.y} * 0.001; }
    static Colour ink_if(bool is_painted) { return is_painted ? rgb(0x3060c0) : Colour(); }
    static bool is_in_arm(Vec2 at) { return std::abs(at.y - 200) < 30 && std::abs(at.x - 200) < 180; }

    void paint(const std::function<Colour(Vec2)>& colour) {
        picture = scene.add(Picture{.image = painted_image(400, 400, colour), .width = 0.4});
    }

    void add_arm() {
        upper = add_bone(scene, scene.add(Joint{place({30, 200}), true}), {});
        lower = add_bone(scene, scene[upper].b, place({370, 200}));
    }

    void paint_arm() {
        paint([](Vec2 at) { return ink_if(is_in_arm(at)); });
        add_arm();
    }

    std::vector<std::string> bend() { return make_bend(scene, std::array{Id(picture)}); }
    const Skin& skin() const { return scene[first_of<Skin>(scene)]; }

    Pixels pixels() const {
        validate(scene);
        DrawList list{0.001};
        draw_scene(list, Simulation(Setup{scene}).shown(), {.display = Display::images});
        return render_pixels(list, {{}, 0.001, {400, 400}});
    }
};

} // namespace

BOOST_AUTO_TEST_SUITE(skins)

BOOST_FIXTURE_TEST_CASE(at_rest_the_picture_is_unchanged, Easel) {
    paint([](Vec2 at) {
        const bool is_dark = (static_cast<int>(at.x / 7) + static_cast<int>(at.y / 5)) % 2 == 0;
        return rgb(is_dark ? 0x203080 : 0xf0d040)
            .faded(std::clamp(40 - std::abs(at.y - 200) - 0.1 * std::abs(at.x - 200), 0.0, 1.0));
    });
    add_arm();
    const Pixels rigid = pixels();
    bend();
    const Pixels soft = pixels();
    int worst = 0;
    for (int y = 0; y < 400; ++y)
        for (int x = 0; x < 400; ++x)
            for (const unsigned shift : {0U, 8U, 16U, 24U})
                worst = std::max(worst, std::abs(static_cast<int>(rigid.at(x, y) >> shift & 255U) -
                                                 static_cast<int>(soft.at(x, y) >> shift & 255U)));
    BOOST_TEST(worst <= 1);
    BOOST_TEST(rigid.at(200, 200) != 0U);
}

BOOST_FIXTURE_TEST_CASE(a_bent_picture_that_is_half_clear_has_no_seams, Easel) {
    paint([](Vec2 at) { return is_in_arm(at) ? rgb(0x3060c0).faded(0.5) : Colour(); });
    add_arm();
    bend();
    pose_bone(scene, lower, radians(40));
    const Pixels bent = pixels();
    std::set<uint32_t> colours;
    for (int across = -20; across <= 20; ++across) {
        for (int along = 0; along < 140; ++along) {
            const Vec2 at = Vec2{200, 200} + rotated({1.0 * along, 1.0 * across}, radians(-40));
            colours.insert(
                {bent.at(200 - along, 200 + across), bent.at(static_cast<int>(at.x), static_cast<int>(at.y))});
        }
    }
    BOOST_TEST(colours == std::set{premultiplied(rgb(0x3060c0).faded(0.5))});
}

BOOST_FIXTURE_TEST_CASE(an_elbow_keeps_its_thickness_at_120_degrees, Easel) {
    paint_arm();
    bend();
    for (const double side : {-1.0, 1.0}) {
        pose_bone(scene, lower, side * radians(120));
        const Pixels bent = pixels();
        // Across the elbow, plain blending would leave cos 60° of the 60 pixels, and rigid bars reach 30 + 30 / cos
        // 60°.
        double thickness = 0;
        for (int step = -160; step < 240; ++step) {
            const Vec2 at = Vec2{200, 200} + polar(step / 4.0, side * radians(30));
            thickness += (bent.at(static_cast<int>(at.x), static_cast<int>(at.y)) >> 24U) / 255.0 / 4;
        }
        BOOST_TEST((thickness > 60 && thickness < 90));
        double area = 0;
        for (const uint32_t value : bent.values)
            area += (value >> 24U) / 255.0;
        CHECK_NEAR(area / (360 * 60), 1, 0.02);
    }
}

BOOST_FIXTURE_TEST_CASE(one_leg_does_not_pull_the_other, Easel) {
    paint([](Vec2 at) { return ink_if(std::abs(at.x - 200) < 70 && (at.y < 120 || std::abs(at.x - 200) > 5)); });
    const Ref<Bone> body = add_bone(scene, scene.add(Joint{place({200, 100}), true}), place({200, 10}));
    // This one lies nearer to the other leg's inner edge than that leg's own bone does.
    const Ref<Bone> left = add_bone(scene, add_pin(scene, body, place({185, 130})), place({185, 390}));
    const Ref<Bone> right = add_bone(scene, add_pin(scene, body, place({260, 130})), place({260, 390}));
    bend();
    int counted = 0;
    for (const SkinVertex& vertex : skin().vertices) {
        if (vertex.place.y > 60) {
            BOOST_TEST(weight_of(vertex, vertex.place.x < 0 ? left : right) > 0.995);
            ++counted;
        }
    }
    BOOST_TEST(counted > 30);
}

BOOST_FIXTURE_TEST_CASE(pieces_are_meshed_and_holes_are_left_open, Easel) {
    paint([](Vec2 at) {
        return ink_if(std::abs(distance(at, {200, 200}) - 120) < 40 || distance(at, {375, 25}) < 15);
    });
    add_arm();
    bend();
    const auto away = [&](Vec2 at) { return locate(skin().places(), skin().triangles, at - Vec2{200, 200}).away; };
    BOOST_TEST(away({375, 25}) == 0);
    BOOST_TEST(away({200, 80}) == 0);
    CHECK_NEAR(away({200, 200}), 80, 4);
    for (const SkinVertex& vertex : skin().vertices) {
        CHECK_NEAR(weight_of(vertex, upper) + weight_of(vertex, lower), 1, 1e-9);
        if (distance(vertex.place, {175, -175}) < 25)
            BOOST_TEST(weight_of(vertex, lower) > 0.99);
    }
}

BOOST_FIXTURE_TEST_CASE(an_empty_picture_and_bones_beside_a_picture_are_told_of, Easel) {
    paint([](Vec2) { return Colour(); });
    add_arm();
    CHECK_CONTAINS(error_of([&] { bend(); }), "Nothing is painted in");
    scene[picture].image = patch_image(400, 400, rgb(0), {{0, 0}, {400, 60}});
    CHECK_CONTAINS(error_of([&] { bend(); }), "No bone lies on");
    scene[picture].image = patch_image(400, 400, rgb(0), {{0, 170}, {400, 230}});
    scene.object(add_bone(scene, add_pin(scene, upper, place({100, 20})), place({300, 20}))).name = "Halo";
    const std::vector<std::string> news = bend();
    BOOST_REQUIRE(news.size() == 2U);
    CHECK_CONTAINS(news[1], "Halo");
}

BOOST_FIXTURE_TEST_CASE(a_small_picture_on_a_bone_does_not_keep_that_from_bending_the_large_one, Easel) {
    paint_arm();
    scene.add(Picture{.target = Id(lower), .image = patch_image(20, 20, rgb(0)), .offset = {0.1, 0}, .width = 0.02});
    for (int round = 0; round < 2; ++round) {
        bend();
        BOOST_TEST(
            std::ranges::any_of(skin().vertices, [&](const SkinVertex& it) { return weight_of(it, lower) == 1; }));
    }
}

BOOST_FIXTURE_TEST_CASE(a_detail_that_is_added_stays_upright_with_the_pixels_of_the_drawing, Easel) {
    paint_arm();
    bend();
    for (const Id part : {Id(), Id(lower)}) {
        const Id eye = add_pictures(scene, std::array{NamedImage{"eye", patch_image(10, 30, rgb(0))}}, part,
                                    {{}, {1, 1}}, Mode::l2d)
                           .at(0);
        CHECK_NEAR(pixel_map(scene, *scene.get<Picture>(eye)).x, (Vec2{0.001, 0}), 1e-12);
    }
}

BOOST_FIXTURE_TEST_CASE(a_clipped_picture_shows_only_on_the_other, Easel) {
    paint([](Vec2 at) { return distance(at, {200, 200}) < 100 ? rgb(0xffffff) : Colour(); });
    scene.add(Picture{
        .image = patch_image(100, 100, rgb(0x0000ff)), .offset = {0.1, 0}, .width = 0.1, .clipped_to = picture});
    const Pixels eye = pixels();
    BOOST_TEST(eye.at(200, 200) == 0xffffffffU);
    BOOST_TEST(eye.at(295, 200) == 0xff0000ffU);
    BOOST_TEST(eye.at(305, 200) == 0U);
    BOOST_TEST(eye.at(295, 240) == 0U);
}

BOOST_FIXTURE_TEST_CASE(a_deleted_bone_leaves_its_weights_to_the_others_until_that_is_undone, Easel) {
    paint_arm();
    Desk desk(scene, Mode::l2d);
    desk.run(Action::make_bend);
    const Scene bending = desk.scene();
    const Ref<Skin> made = first_of<Skin>(bending);
    BOOST_TEST(
        std::ranges::any_of(bending[made].vertices, [&](const SkinVertex& it) { return weight_of(it, lower) == 1; }));
    desk.editor().selection.set({lower});
    desk.run(Action::remove);
    for (const SkinVertex& vertex : desk.scene()[made].vertices)
        CHECK_NEAR(weight_of(vertex, upper), 1, 1e-9);
    desk.undo();
    BOOST_TEST((desk.scene() == bending));
}

BOOST_FIXTURE_TEST_CASE(weights_are_painted_and_vertices_added_moved_and_keyed_with_the_tools, Easel) {
    paint_arm();
    Desk desk(scene, Mode::l2d);
    desk.run(Action::make_bend);
    const Ref<Skin> made = first_of<Skin>(desk.scene());
    const auto nearest = [&](Vec2 at) {
        return *std::ranges::min_element(desk.scene()[made].vertices, {},
                                         [&](const SkinVertex& it) { return distance(it.place, at); });
    };
    desk.run(Action::paint_weights);
    desk.click(place({300, 200}));
    for (int stroke = 0; stroke < 3; ++stroke)
        desk.drag(place({80, 180}), place({80, 220}));
    BOOST_TEST(weight_of(nearest({-120, 0}), lower) > 0.5);
    BOOST_TEST(weight_of(nearest({-170, 0}), lower) == 0);

    desk.run(Action::move_vertices);
    const size_t count = desk.scene()[made].vertices.size();
    const Barycentric cell = locate(desk.scene()[made].places(), desk.scene()[made].triangles, {100, 0});
    const Vec2 middle = Barycentric{0, cell.corners, {1 / 3.0, 1 / 3.0, 1 / 3.0}}.of(desk.scene()[made].places());
    const Vec2 added = place(middle + Vec2{200, 200});
    desk.click(added);
    BOOST_REQUIRE(desk.scene()[made].vertices.size() == count + 1);
    desk.drag(added, added + Vec2{0.002, 0});
    CHECK_NEAR(desk.scene()[made].vertices.back().place, (middle + Vec2{2, 0}), 1e-2);

    const Scene with_vertex = desk.scene();
    desk.run(Action::remove);
    BOOST_TEST((desk.scene() == with_vertex));
    desk.click(added + Vec2{0.002, 0}, true);
    BOOST_TEST(desk.scene()[made].vertices.size() == count);
    BOOST_TEST(desk.scene()[made].triangles.size() == with_vertex[made].triangles.size() - 2);
    desk.undo();

    desk.show_timeline(true);
    desk.editor().selection.set({picture});
    desk.editor().seek(0.5);
    desk.run(Action::move_vertices);
    desk.drag(added + Vec2{0.002, 0}, added + Vec2{0.002, 0.01});
    Simulation run({desk.scene(), nullptr, first_of<Clip>(desk.scene())});
    CHECK_NEAR(state_at(run, 0.5).shown()[picture].warp.points.back(), (added + Vec2{0.002, 0.01}), 1e-5);
    CHECK_NEAR(Simulation(Setup{desk.scene()}).shown()[picture].warp.points.back(), (added + Vec2{0.002, 0}), 1e-5);
}

BOOST_AUTO_TEST_CASE(a_changed_drawing_keeps_painted_weights_and_keyed_shapes) {
    const auto drawing = [](int height) {
        return read_project(psd_bytes(400, 400, {block("Arm", 20, 170, 360, height, rgb(0x804020))}), Mode::l2d)
            .artwork.value();
    };
    Scene scene;
    const Ref<Picture> picture = place_artwork(scene, drawing(40)).added.at(0);
    const Affine map = source_map(scene, scene[picture]);
    const Ref<Bone> upper = add_bone(scene, scene.add(Joint{map({30, 190}), true}), map({200, 190}));
    const Ref<Bone> lower = add_bone(scene, scene[upper].b, map({370, 190}));
    make_bend(scene, std::array{Id(picture)});
    const Ref<Skin> skin = first_of<Skin>(scene);
    std::vector<VertexMove> moves;
    for (SkinVertex& vertex : scene[skin].vertices) {
        moves.push_back({static_cast<int>(moves.size()), {0, 5}});
        if (vertex.place.x < 100)
            paint_weight(vertex, lower, 1, {});
    }
    const Ref<Clip> clip = scene.add(Clip{1});
    key_vertex_moves(scene, skin, clip, 0, moves);

    cover_again(scene, place_artwork(scene, drawing(90)).updated);
    validate(scene);
    BOOST_TEST(locate(scene[skin].places(), scene[skin].triangles, {200, 255}).away == 0);
    const Warp warp = Simulation({scene, nullptr, clip}).shown()[picture].warp;
    for (size_t i = 0; i < warp.points.size(); ++i) {
        const SkinVertex& vertex = scene[skin].vertices[i];
        CHECK_NEAR(warp.points[i], map(vertex.place + Vec2{0, 5}), 1e-9);
        if (vertex.place.x < 70)
            CHECK_NEAR(weight_of(vertex, lower), 1, 1e-9);
    }
}

BOOST_AUTO_TEST_CASE(a_picture_with_odd_sides_keeps_its_edges_in_place_when_it_is_drawn_small) {
    Sprite sprite{patch_image(401, 401, rgb(0), {{0, 0}, {320, 320}}), {Vec2{0, 0}, {401, 0}, {401, -401}, {0, -401}}};
    for (const bool bends : {false, true}) {
        if (bends)
            sprite.warp = {
                std::make_shared<const Lattice>(Lattice{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}, {{0, 1, 2}, {0, 2, 3}}}),
                {sprite.corners.begin(), sprite.corners.end()}};
        const Pixels quarter = render_pixels({.items = {sprite}}, {{200, -200}, 4, {100, 100}});
        BOOST_TEST((quarter.at(79, 79) >> 24U > 250 && quarter.at(80, 79) >> 24U < 5 && quarter.at(79, 80) >> 24U < 5));
    }
}

BOOST_AUTO_TEST_SUITE_END()
