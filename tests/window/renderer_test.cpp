// The OpenGL and the Cairo renderer draw the same picture of every template.
#include "tests/support/checks.h"

#include "doc/format/templates.h"
#include "doc/image/skin_making.h"
#include "model/edit/bones.h"
#include "tests/support/images.h"
#include "view/draw/scene_drawing.h"
#include "view/render/cairo_renderer.h"
#include "view/render/gl_renderer.h"

#include <wx/app.h>
#include <wx/frame.h>
#include <wx/glcanvas.h>
#include <wx/utils.h>

namespace mw::test {
namespace {

/// A window of its own with a current OpenGL context.
class GlBench {
public:
    static constexpr int width = 800;
    static constexpr int height = 600;

    GlBench() : frame_(new wxFrame(nullptr, wxID_ANY, "OpenGL")) {
        wxGLAttributes attributes;
        attributes.PlatformDefaults().RGBA().DoubleBuffer().EndList();
        auto* surface = new wxGLCanvas(frame_.get(), attributes, wxID_ANY, wxDefaultPosition, {width, height});
        bool painted = false;
        const auto note_paint = [&](wxPaintEvent& event) {
            painted = true;
            event.Skip();
        };
        surface->Bind(wxEVT_PAINT, note_paint);
        frame_->SetClientSize(width, height);
        frame_->Show();
        for (int i = 0; i < 1000 && !painted; ++i) {
            wxTheApp->Yield();
            wxMilliSleep(10);
        }
        surface->Unbind(wxEVT_PAINT, note_paint);
        context_ = std::make_unique<wxGLContext>(surface);
        BOOST_REQUIRE(painted && surface->SetCurrent(*context_));
        renderer_ = GlRenderer::create();
        BOOST_REQUIRE(renderer_ != nullptr);
    }

    Pixels gl_pixels(const DrawList& list, const Camera& camera) {
        renderer_->render(list, camera);
        return renderer_->read_pixels();
    }

private:
    std::unique_ptr<wxFrame> frame_;
    std::unique_ptr<wxGLContext> context_;
    std::unique_ptr<GlRenderer> renderer_;
};

/// Whether antialiasing can explain the pixel of `own` at (x, y), given `other`.
///
/// Both renderers put an edge within a pixel of its place and blend the colours on its two sides, so each channel lies
/// in the range that the other picture has in the 3 × 3 pixels around. A line or gap thinner than a pixel never shows
/// its full colour, and they estimate its coverage differently, which is allowed half the contrast there. Where the
/// colour is flat, that leaves only the rounding of a few blends to 8 bits.
bool is_explained(const Pixels& own, const Pixels& other, int x, int y) {
    constexpr int rounding = 8;
    int contrast = 0;
    int beyond_range = 0;
    for (const unsigned shift : {0U, 8U, 16U}) {
        const auto channel = [&](uint32_t value) { return static_cast<int>(value >> shift & 0xFFU); };
        std::array<int, 9> around{};
        for (int i = 0; i < 9; ++i)
            around[static_cast<size_t>(i)] = channel(other.at(x - 1 + i % 3, y - 1 + i / 3));
        const auto [low, high] = std::ranges::minmax(around);
        contrast = std::max(contrast, high - low);
        beyond_range = std::max({beyond_range, low - channel(own.at(x, y)), channel(own.at(x, y)) - high});
    }
    return beyond_range <= rounding + contrast / 2;
}

int unexplained_pixels(const Pixels& a, const Pixels& b) {
    BOOST_REQUIRE(a.width == b.width && a.height == b.height);
    int count = 0;
    for (int y = 1; y + 1 < a.height; ++y)
        for (int x = 1; x + 1 < a.width; ++x)
            count +=
                static_cast<int>(a.at(x, y) != b.at(x, y) && !(is_explained(a, b, x, y) && is_explained(b, a, x, y)));
    return count;
}

Camera camera_on(const Scene& scene) {
    Camera camera{.size = {GlBench::width, GlBench::height}};
    camera.fit(shown_bounds(scene, Display::all, 0), 0.1);
    return camera;
}

DrawList picture_of(const Scene& scene, const Camera& camera) {
    DrawList list{camera.pixel, rgb(0xffffff)};
    draw_grid(list, camera, scene.settings.length_unit);
    draw_scene(list, scene, {.names = true});
    return list;
}

} // namespace

BOOST_AUTO_TEST_SUITE(renderers)

BOOST_FIXTURE_TEST_CASE(opengl_and_cairo_agree_on_every_template, GlBench) {
    BOOST_TEST(templates().size() >= 10U);
    for (const Template& entry : templates()) {
        BOOST_TEST_INFO_SCOPE(entry.name);
        Scene scene = load_template(entry.name).scene(entry.mode);
        if (std::ranges::any_of(scene.objects(), &Object::is<Skin>)) // only a run puts pictures on their skins
            scene = Simulation(scene).shown();
        const Camera camera = camera_on(scene);
        const DrawList list = picture_of(scene, camera);
        BOOST_TEST(unexplained_pixels(gl_pixels(list, camera), render_pixels(list, camera)) == 0);
    }
}

BOOST_FIXTURE_TEST_CASE(they_agree_on_a_bent_picture_that_is_half_clear, GlBench) {
    Scene scene;
    const Id picture = scene.add(
        Picture{.image = patch_image(400, 100, rgb(0x3060c0).faded(0.5), {{10, 20}, {390, 80}}), .width = 0.4});
    const Ref<Bone> upper = add_bone(scene, scene.add(Joint{{-0.18, 0}, true}), {});
    const Ref<Bone> lower = add_bone(scene, scene[upper].b, {0.18, 0});
    make_bend(scene, std::array{picture});
    pose_bone(scene, lower, 0.7);
    const Camera camera{{}, 0.001, {width, height}};
    DrawList list{camera.pixel, rgb(0xffffff)};
    draw_scene(list, Simulation(scene).shown(), {.display = Display::images});
    BOOST_TEST(unexplained_pixels(gl_pixels(list, camera), render_pixels(list, camera)) == 0);
}

BOOST_FIXTURE_TEST_CASE(the_comparison_sees_any_part_that_is_missing_or_two_pixels_off, GlBench) {
    const Scene scene = load_template("fourbar").mechanism;
    const Camera camera = camera_on(scene);
    const Pixels right = render_pixels(picture_of(scene, camera), camera);
    int parts = 0;
    for (const Object& object : scene.objects()) {
        BOOST_TEST_INFO_SCOPE(object.name);
        Scene wrong = scene;
        if (auto* joint = wrong.get<Joint>(object.id))
            joint->position.y += 2 * camera.pixel;
        else
            wrong.object(object.id).visible = false;
        BOOST_TEST(unexplained_pixels(gl_pixels(picture_of(wrong, camera), camera), right) > 20);
        ++parts;
    }
    BOOST_TEST(parts >= 8);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace mw::test
