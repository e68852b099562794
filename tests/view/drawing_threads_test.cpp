// Drawing with Cairo on several threads at once.
#include "tests/support/checks.h"
#include "tests/support/threads.h"

#include "doc/format/templates.h"
#include "view/draw/scene_drawing.h"
#include "view/render/cairo_renderer.h"

using namespace mw;
using namespace mw::test;

BOOST_AUTO_TEST_SUITE(threads)

BOOST_AUTO_TEST_CASE(teeth_forces_pictures_and_names_come_out_alike_on_any_thread) {
    const std::vector<Scene> scenes{load_template("planetary").mechanism, load_template("hover").mechanism,
                                    load_template("puppet").l2d};
    const auto draw_all = [&](int) {
        std::vector<std::vector<uint32_t>> pictures;
        for (const Scene& scene : scenes) {
            for (const double width : {120.0, 400.0}) {
                Camera camera{.size = {width, width}};
                camera.fit(shown_bounds(scene, Display::all, 0), 0.1);
                DrawList list{camera.pixel};
                draw_scene(list, scene, {.names = true});
                draw_annotations(list, scene, {.names = true});
                pictures.push_back(render_pixels(list, camera).values);
            }
        }
        return pictures;
    };
    const auto results = on_threads(draw_all);
    const auto alone = draw_all(0);
    BOOST_CHECK(results == std::vector(thread_count, alone));
    for (const std::vector<uint32_t>& picture : alone)
        BOOST_TEST(std::ranges::count(picture, 0U) < std::ssize(picture) - 100);
}

BOOST_AUTO_TEST_SUITE_END()
