// Reading pictures. The files in data/images show red and green above blue and white, 32 by 16 pixels.
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/images.h"

#include "doc/format/archive.h"
#include "doc/image/image_file.h"

using namespace mw;
using namespace mw::test;

namespace {

int colour_gap(Colour a, Colour b) {
    return std::max(
        {std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue), std::abs(a.alpha - b.alpha)});
}

} // namespace

BOOST_AUTO_TEST_SUITE(images)

BOOST_AUTO_TEST_CASE(every_format_and_orientation_reads_upright_whatever_its_name) {
    const ScratchFolder folder;
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator(data_path("images"))) {
        BOOST_TEST_INFO_SCOPE(path_text(entry.path().filename()));
        write_file(folder / "图片.TXT", read_file(entry.path()));
        const Image image = load_image(folder / "图片.TXT");
        const auto pixels = pixels_of(image);
        BOOST_TEST_REQUIRE((image->width == 32 && image->height == 16 && pixels->width == 32 && pixels->height == 16));
        const int tolerance = image->extension == "jpg" ? 3 : 0;
        BOOST_TEST(colour_gap(pixels->colour(3, 3), rgb(0xff0000)) <= tolerance);
        BOOST_TEST(colour_gap(pixels->colour(28, 3), rgb(0x00ff00)) <= tolerance);
        BOOST_TEST(colour_gap(pixels->colour(3, 12), rgb(0x0000ff)) <= tolerance);
        BOOST_TEST(colour_gap(pixels->colour(28, 12), image->extension == "gif" ? Colour{} : rgb(0xffffff)) <=
                   tolerance);
        ++count;
    }
    BOOST_TEST(count == 12);
}

BOOST_AUTO_TEST_CASE(broken_and_huge_pictures_are_refused) {
    const ScratchFolder folder;
    const auto fault = [&](const std::string& bytes) {
        write_file(folder / "x.png", bytes);
        return error_of([&] { load_image(folder / "x.png"); });
    };
    for (const char* name : {"deep.png", "turned-1.jpg", "plain.bmp", "plain.gif"}) {
        const std::string bytes = read_file(data_path("images") / name);
        CHECK_CONTAINS(fault(bytes.substr(0, bytes.size() - (bytes.size() > 200 ? 30 : 20))), "“x.png” cannot be read");
    }
    CHECK_CONTAINS(fault("hello"), "not a PNG");
    CHECK_CONTAINS(fault(read_file(data_path("images/deep.png")).replace(18, 2, "\x40\x01")), "16385 by 16 pixels");
}

BOOST_AUTO_TEST_CASE(halving_leaves_no_dark_fringe) {
    const Pixels half = halved(decode(patch_image(2, 2, rgb(0xffffff), {{0, 0}, {1, 2}})));
    BOOST_TEST(colour_gap(half.colour(0, 0), {255, 255, 255, 128}) == 0);
}

BOOST_AUTO_TEST_CASE(an_image_is_stored_once_in_its_original_bytes) {
    const std::string bytes = read_file(data_path("images/turned-6.jpg"));
    Project project;
    project.mechanism.add(Picture{.image = make_image(bytes)});
    project.l2d.add(Picture{.image = make_image(bytes)});
    const std::string file = project_bytes(project, Format::mechdoc);
    BOOST_TEST(file.substr(30, 29) == "mimetypeapplication/x-mechdoc");
    const Archive archive = read_archive(file);
    BOOST_TEST(archive.size() == 3U);
    BOOST_TEST((archive.at("images/1.jpg") == bytes));
}

BOOST_AUTO_TEST_SUITE_END()
