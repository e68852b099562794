// The forms of File > Build, the picture of a kit, and the writing of its folder.
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/images.h"
#include "tests/support/pages.h"

#include "doc/system/folder.h"
#include "model/edit/cutouts.h"
#include "model/workshop/build.h"
#include "view/kit/kit_folder.h"
#include "view/kit/kit_pages.h"
#include "view/kit/kit_picture.h"
#include "view/kit/paper_pieces.h"
#include "view/render/cairo_renderer.h"

using namespace mw;
using namespace mw::test;

namespace {

/// The middle of the picture is an opaque red patch of 120 by 30 mm, which lies along the coupler.
Scene dressed_four_bar() {
    Builder build{FourBar{0.1, 0.025, 0.09, 0.07}.scene(1, 2 * pi)};
    build.add(Picture{.target = named(build.scene, "coupler"),
                      .image = patch_image(1200, 600, rgb(0xff0000), {{240, 210}, {960, 390}}),
                      .offset = {0.045, 0},
                      .width = 0.2},
              "coat");
    return build.scene;
}

void pick_in(const Page& page, std::string_view key, const std::string& choice) {
    const FormField field = field_on(page, key);
    field.attempt(static_cast<int>(std::ranges::find(field.choices, choice) - field.choices.begin()));
}

} // namespace

BOOST_AUTO_TEST_SUITE(kit_forms)

BOOST_AUTO_TEST_CASE(a_preset_and_a_pinned_layer_are_undo_steps_of_the_document) {
    Desk desk(dressed_four_bar());
    const Scene before = desk.scene();
    pick_in(kit_settings_page(desk), "kit-preset", "Card, 1 mm");
    BOOST_TEST((desk.scene().settings.kit.fastener == Fastener::paper && desk.scene().settings.kit.thickness == 1));
    const FormField layer = field_on(kit_piece_page(desk, {.part = named(before, "rocker")}), "kit-layer");
    layer.attempt(4);
    layer.finish();
    BOOST_TEST(cutout_of(desk.scene(), named(before, "rocker")).layer == 4);
    desk.undo();
    desk.undo();
    BOOST_TEST((desk.scene() == before));
}

BOOST_AUTO_TEST_CASE(a_part_takes_the_outline_of_its_picture_and_bears_it_on_paper) {
    Desk desk(dressed_four_bar());
    const auto red_square_millimetres = [&] {
        const Pages pages = paper_pieces(make_kit(desk.scene()), {});
        double count = 0;
        for (size_t i = 0; i < pages.count; ++i) {
            for (const uint32_t value : render_pixels(pages.page(i), pages.camera()).values) {
                const int redness = rgb(value).red - rgb(value).green;
                count += redness > 40 ? redness / 255.0 : 0; // the other pieces have only a tint
            }
        }
        return count * std::pow(25.4 / 96, 2);
    };
    // The cutting line and the name cover a little of it.
    const double holes = pi * (3.2 * 3.2) / 2;
    CHECK_NEAR(red_square_millimetres(), 90 * 7 + pi * 3.5 * 3.5 - holes, 30);
    pick_in(kit_piece_page(desk, {.part = named(desk.scene(), "coupler")}), "kit-outline", "Round the picture coat");
    CHECK_NEAR(red_square_millimetres(), 120 * 30 - holes, 50);
    desk.editor().edit("Resize", [](Scene& scene) { scene.get<Picture>(named(scene, "coat"))->width = 0.25; });
    CHECK_NEAR(red_square_millimetres(), 150 * 37.5 - holes, 60);
}

BOOST_AUTO_TEST_CASE(the_picture_shows_the_nearest_solid_from_either_side) {
    const KitModel model(make_kit(dressed_four_bar()));
    const Kit& kit = model.kit();
    const std::vector<PosedSolid> solids = model.posed(kit.start);
    const auto seen_at = [&](Vec2 place, double turn) {
        const KitPicture picture = picture_of(kit, solids, {turn, 0}, {400, 400}, rgb(0xffffff));
        const Vec2 at = (place - kit.reach.centre()) * (368 / std::max(kit.reach.size().x, kit.reach.size().y));
        const auto index = static_cast<size_t>(400 * std::floor(200 - at.y) + std::floor(200 + at.x * std::cos(turn)));
        return solids.at(static_cast<size_t>(picture.solids.at(index))).name;
    };
    const Vec2 on_crank = polar(14, 1);
    const Vec2 on_rocker = lerp({100, 0}, kit.start.position(named(kit.start, "B")) * 1000, 0.08);
    BOOST_TEST(seen_at(on_crank, 0) == "crank");
    BOOST_TEST(seen_at(on_rocker, 0) == "rocker");
    BOOST_TEST(seen_at(on_rocker, pi) == "Base");
}

BOOST_AUTO_TEST_CASE(a_kit_that_is_cancelled_at_any_point_leaves_no_trace) {
    const KitModel model(make_kit(dressed_four_bar()));
    const std::vector<CutSheet> sheets = plan_cutting(model.kit());
    const ScratchFolder scratch;
    write_folder(scratch / "old", {{"parts.csv", "old"}});
    for (const double moment : {0.2, 0.92, 0.98}) {
        for (const Path& folder : {scratch / "new" / "kit", scratch / "old"})
            BOOST_CHECK_THROW(save_kit(model, sheets, model.kit().start, folder, ListReader::program,
                                       [&](double share) { return share < moment; }),
                              Cancelled);
        BOOST_TEST(!std::filesystem::exists(scratch / "new"));
        BOOST_TEST(std::distance(std::filesystem::directory_iterator(scratch / "old"), {}) == 1);
        BOOST_TEST(read_file(scratch / "old" / "parts.csv") == "old");
    }
}

BOOST_AUTO_TEST_SUITE_END()
