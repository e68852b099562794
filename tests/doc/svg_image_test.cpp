// SVG pictures. image_test.cpp reads one with styles, symbols and uses.
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/images.h"

#include "doc/image/cutting_slices.h"
#include "doc/image/picture_checks.h"
#include "doc/image/svg_image.h"

using namespace mw;
using namespace mw::test;

namespace {

Image svg_of(const std::string& content, const std::string& root = "width='20' height='10'") {
    return make_image("<svg xmlns='http://www.w3.org/2000/svg' " + root + ">" + content + "</svg>");
}

} // namespace

BOOST_AUTO_TEST_SUITE(svg_images)

BOOST_AUTO_TEST_CASE(the_size_is_in_css_pixels) {
    const auto size = [](const char* root) { return svg_size(svg_of("", root)->bytes); };
    BOOST_CHECK(size("width='25.4mm' height='2in'") == std::pair(96, 192));
    BOOST_CHECK(size("width='100%' viewBox='-5,-5,40,2e1'") == std::pair(40, 20));
    BOOST_CHECK(size("height='60' viewBox='0 0 40 20'") == std::pair(120, 60));
    BOOST_CHECK(size("") == std::pair(300, 150));
    BOOST_CHECK(size("width='100000' height='50000'") == std::pair(4096, 2048));
}

BOOST_AUTO_TEST_CASE(it_is_drawn_as_sharp_as_it_is_shown) {
    const Image image = svg_of("<rect width='10.25' height='10' fill='red'/>");
    const auto pixels = pixels_of(image, halvings_for(image, 150));
    BOOST_TEST_REQUIRE(pixels->width == 160);
    BOOST_TEST((pixels->at(81, 40) == 0xFFFF0000U && pixels->at(82, 40) == 0));
    BOOST_TEST(halved_side(20, halvings_for(image, 1e9)) <= largest_svg_side);
}

BOOST_AUTO_TEST_CASE(opacities_multiply_and_gradients_span_their_shape) {
    const Colour faint =
        decode(svg_of("<g opacity='.5'><rect width='20' height='10' opacity='.5' fill='rgba(255,255,255,.8)'/></g>"))
            .colour(5, 5);
    CHECK_NEAR(faint.alpha, 255 * 0.2, 1.01);
    BOOST_TEST(faint.red >= 250);
    const Pixels ramp = decode(
        svg_of("<linearGradient id='s'><stop stop-color='#000'/><stop offset='1' stop-color='#f00'/></linearGradient>"
               "<linearGradient id='g' href='#s' x2='1'/><rect width='200' height='10' fill='url(#g)'/>",
               "width='200' height='10'"));
    for (const int x : {20, 100, 180})
        CHECK_NEAR(ramp.colour(x, 5).red, 255 * (x + 0.5) / 200, 3);
}

BOOST_AUTO_TEST_CASE(what_is_left_out_is_named_and_no_other_file_is_read) {
    const ScratchFolder folder;
    write_file(folder / "red.png", patch_image(4, 4, rgb(0xff0000))->bytes);
    write_file(folder / "red.svg", svg_of("<rect id='r' width='20' height='10'/>")->bytes);
    const Image image = svg_of("<image width='20' height='10' href='" + path_text(folder / "red.png") +
                               "'/><use href='" + path_text(folder / "red.svg") +
                               "#r'/><text y='9'>Hi</text><g clip-path='url(#c)'/>"
                               "<clipPath id='c'><rect width='20' height='10'/></clipPath>");
    BOOST_TEST(opaque_box(decode(image)).empty());
    CHECK_CONTAINS(
        picture_lack("Logo", image).value_or(""),
        "“Logo” has what cannot be shown: pictures within it, parts of other files, text, clipping and masks");
    BOOST_TEST(!picture_lack("Blank", svg_of("<text><tspan> </tspan></text>")));
    BOOST_TEST(!picture_lack("Plain", make_image(read_file(data_path("images/styled.svg")))));
}

BOOST_AUTO_TEST_CASE(endless_work_is_refused) {
    CHECK_CONTAINS(fault_of(svg_of("<g id='a'><use href='#a'/></g>")).value_or(""), "nested 256 deep");
    const Image dashed = svg_of("<path d='M0 5H1e9' stroke='red' stroke-width='4' stroke-dasharray='.001'/>");
    CHECK_CONTAINS(picture_lack("Line", dashed).value_or(""), "style rules");
}

BOOST_AUTO_TEST_CASE(selectors_share_their_rule_and_the_later_rule_counts) {
    std::string selectors = ".a";
    std::string declarations = "fill:red";
    for (int i = 0; i < 5000; ++i) {
        selectors += ",.c" + std::to_string(i);
        declarations += ";p" + std::to_string(i) + ":1";
    }
    const Pixels pixels = decode(svg_of("<style>.z{fill:lime}" + selectors + "{" + declarations +
                                        "}.b{fill:blue}</style><rect class='c77 z' width='10' height='10'/>"
                                        "<rect class='b c1 a' x='10' width='10' height='10'/>"));
    BOOST_TEST(pixels.at(5, 5) == 0xFFFF0000U);
    BOOST_TEST(pixels.at(15, 5) == 0xFF0000FFU);

    std::string overruled = "<style>*{p:" + std::string(size_t{1} << 18U, 'x') + "}*{p:y}</style>";
    for (int i = 0; i < 300; ++i)
        overruled += "<g/>";
    CHECK_CONTAINS(fault_of(svg_of(overruled)).value_or(""), "64 MiB");
}

BOOST_AUTO_TEST_CASE(dashes_are_counted_and_drawn_in_user_units) {
    for (const std::string shape :
         {"width='100%' height='100%' stroke-dasharray='.01'", "width='1000in' height='1' stroke-dasharray='.01'",
          "width='1e5' height='1' stroke-dasharray='.001 .001 .001 .001 .001 .001 .001 .001 1e9'"}) {
        const Image image = svg_of("<rect stroke='red' " + shape + "/>", "width='9' height='9' viewBox='0 0 1e7 1e7'");
        CHECK_CONTAINS(picture_lack("Box", image).value_or(""), "style rules");
    }
    std::string to_and_fro = "<path stroke='red' stroke-dasharray='1' d='M1e6 0";
    for (int i = 0; i < 100; ++i)
        to_and_fro += "H0z";
    CHECK_CONTAINS(picture_lack("Line", svg_of(to_and_fro + "'/>")).value_or(""), "style rules");
    for (const std::string length : {"16", "10%", "1em", "2ex", "12pt"}) {
        std::string line = "<line x2='100%' y1='50%' y2='50%' stroke='red' stroke-width='";
        line.append(length).append("' stroke-dasharray='").append(length).append("'/>");
        const Pixels pixels = decode(svg_of(line, "width='80' height='80' viewBox='0 0 160 160'"));
        BOOST_TEST((pixels.at(7, 36) == 0xFFFF0000U && pixels.at(16, 43) == 0xFFFF0000U), length);
        BOOST_TEST((pixels.at(7, 35) == 0 && pixels.at(8, 40) == 0 && pixels.at(15, 40) == 0), length);
    }
}

BOOST_AUTO_TEST_CASE(a_switch_shows_its_first_child_that_is_drawn) {
    const Pixels pixels =
        decode(svg_of("<switch><title>T</title><desc/><metadata/><defs/><i:note xmlns:i='i'/>"
                      "<rect width='10' height='10' fill='red'/><rect width='20' height='10'/></switch>"));
    BOOST_TEST((pixels.at(5, 5) == 0xFFFF0000U && pixels.at(15, 5) == 0));
}

BOOST_AUTO_TEST_CASE(entities_stand_for_their_text) {
    const auto with = [](const std::string& declarations, const std::string& content) {
        return "<!DOCTYPE svg [" + declarations + "]><svg width='&w;' height='10'>" + content + "</svg>";
    };
    const Image image = make_image(with("<!-- <!ENTITY w '7'> --><!ENTITY w '20'><!ENTITY red '&#35;f00'>"
                                        "<!ENTITY st0 \"font-family:'A';fill:&red;;\"><!ENTITY unused SYSTEM 'a.txt'>",
                                        "<rect width='&w;' height='10' style='&st0;'/>"));
    BOOST_TEST_REQUIRE(image->width == 20);
    BOOST_TEST(decode(image).at(19, 5) == 0xFFFF0000U);
    BOOST_TEST(!picture_lack("Logo", image));
    CHECK_CONTAINS(picture_lack("Logo", make_image(with("<!ENTITY more SYSTEM 'a.txt'>", "&more;"))).value_or(""),
                   "XML entities");
    CHECK_CONTAINS(error_of([&] { svg_size(with("<!ENTITY w '&w;'>", "")); }), "nested 256 deep");
    std::string many;
    for (int i = 0; i < 300; ++i)
        many += "<g id='&w;'/>";
    CHECK_CONTAINS(error_of([&] { svg_size(with("<!ENTITY w '" + std::string(size_t{1} << 18U, 'x') + "'>", many)); }),
                   "64 MiB");
}

BOOST_AUTO_TEST_CASE(a_gradient_lies_in_the_view_box_and_a_focus_off_its_centre_is_named) {
    const auto radial = [](const std::string& attributes) {
        return svg_of("<radialGradient id='g' " + attributes +
                          "><stop stop-color='#000'/><stop offset='1' stop-color='#f00'/></radialGradient>"
                          "<rect width='10' height='10' fill='url(#g)'/>",
                      "width='200' height='200' viewBox='0 0 10 10'");
    };
    for (const char* off : {"fx='.2'", "fy='80%'", "fr='.1'", "cx='.3' fx='.5'"})
        CHECK_CONTAINS(picture_lack("Ball", radial(off)).value_or(""), "focal points");
    for (const char* centred : {"", "fx='50%' fy='.5'", "gradientUnits='userSpaceOnUse' cx='50%' fx='5'"}) {
        BOOST_TEST(!picture_lack("Ball", radial(centred)), centred);
        CHECK_NEAR(decode(radial(centred)).colour(150, 100).red, 255 * 0.5, 3);
    }
}

BOOST_AUTO_TEST_CASE(a_slice_lies_where_it_was_cut) {
    Scene scene;
    const Ref<Picture> whole = scene.add(Picture{.image = svg_of("<rect width='20' height='10'/>"), .width = 2});
    const Ref<Picture> slice = cut_slice(scene, whole, {{0, -1}, {2, -1}, {2, 1}, {0, 1}});
    CHECK_NEAR(corners_of(scene, scene[slice])[2], (Vec2{1, -0.5}), 1e-12);
    CHECK_NEAR(corners_of(scene, scene[whole])[2], (Vec2{0, -0.5}), 1e-12);
}

BOOST_AUTO_TEST_SUITE_END()
