// Reading pictures. The files in data/images show red and green above blue and white, 32 by 16 pixels.
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/images.h"

#include "doc/document/edit_command.h"
#include "doc/document/mech_document.h"
#include "doc/format/archive.h"
#include "doc/image/image_file.h"
#include "doc/image/picture_checks.h"
#include "doc/image/pixel_store.h"
#include "model/core/limits.h"
#include "model/edit/structure.h"

using namespace mw;
using namespace mw::test;

namespace {

int colour_gap(Colour a, Colour b) {
    return std::max(
        {std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue), std::abs(a.alpha - b.alpha)});
}

Pixels decoded_fault(const char* name, int halvings = 0) {
    return decode(make_image(read_file(data_path("faults") / name)), halvings);
}

/// Only a header, which says that it has this size.
Image claimed_image(int side) {
    return Image({"", "png", side, side});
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
    BOOST_TEST(count == 23);
}

BOOST_AUTO_TEST_CASE(broken_and_huge_pictures_are_refused) {
    const ScratchFolder folder;
    const auto fault = [&](const std::string& bytes) {
        write_file(folder / "x.png", bytes);
        return error_of([&] { load_image(folder / "x.png"); });
    };
    for (const char* name :
         {"deep.png", "turned-1.jpg", "plain.bmp", "plain.gif", "lossless.webp", "styled.svg", "masks-565.bmp"}) {
        const std::string bytes = read_file(data_path("images") / name);
        CHECK_CONTAINS(fault(bytes.substr(0, bytes.size() - (bytes.size() > 200 ? 30 : 20))), "“x.png” cannot be read");
    }
    CHECK_CONTAINS(fault("hello"), "not a PNG");
    CHECK_CONTAINS(fault(read_file(data_path("images/deep.png")).replace(18, 2, "\x40\x01")), "16385 by 16 pixels");
}

BOOST_AUTO_TEST_CASE(a_picture_that_is_cut_anywhere_is_kept_and_named) {
    for (const char* name : {"deep.png", "turned-6.jpg", "header-v5.bmp", "interlaced.gif", "lossless.webp"}) {
        const std::string bytes = read_file(data_path("images") / name);
        for (const size_t size : {size_t{14}, bytes.size() / 2, bytes.size() - 8}) {
            BOOST_TEST_INFO_SCOPE(name << " cut to " << size);
            Project project;
            const Id id = project.mechanism.add(Picture{.image = make_image(bytes.substr(0, size))});
            project.mechanism.object(id).name = "Arm";
            const Scene read = read_project(project_bytes(project, Format::xml), Mode::mechanism).project.mechanism;
            BOOST_TEST((read.get<Picture>(id)->image->bytes == bytes.substr(0, size)));
            CHECK_CONTAINS(prepare_pictures(read, 0).at(0), "“Arm” cannot be shown");
        }
    }
}

BOOST_AUTO_TEST_CASE(a_jpeg_whose_data_ends_early_is_broken_only_if_much_is_lost) {
    const auto fault_when_claiming = [](char rows) {
        std::string bytes = read_file(data_path("images/turned-1.jpg"));
        bytes[bytes.find("\xFF\xC0") + 6] = rows;
        return fault_of(make_image(bytes));
    };
    BOOST_TEST(!fault_when_claiming(20));
    BOOST_TEST(fault_when_claiming(100).value_or("") == "the image is damaged");
}

BOOST_AUTO_TEST_CASE(a_small_first_frame_lies_in_its_place) {
    const Pixels pixels = decoded_fault("small-frame.gif");
    BOOST_TEST((pixels.width == 100 && pixels.height == 40));
    const Box painted = opaque_box(pixels);
    BOOST_TEST((painted.low == Vec2{70, 10} && painted.high == Vec2{90, 30}));
    BOOST_CHECK(pixels.colour(80, 20) == rgb(0xff0000));
}

BOOST_AUTO_TEST_CASE(alpha_is_honoured_unless_a_bmp_has_none_at_all) {
    std::string bytes = read_file(data_path("faults/alpha-v5.bmp"));
    const Pixels pixels = decode(make_image(bytes));
    const size_t start = bytes.size() - 4 * pixels.values.size();
    size_t clear = 0;
    for (size_t i = 0; i < pixels.values.size(); ++i) {
        char& alpha = bytes[start + 4 * i + 3];
        clear += alpha == 0 ? 1 : 0;
        BOOST_TEST_REQUIRE(pixels.colour(static_cast<int>(i % 100), 39 - static_cast<int>(i / 100)).alpha ==
                           static_cast<uint8_t>(std::exchange(alpha, 0)));
    }
    BOOST_TEST(clear > 0U);
    BOOST_TEST(std::ranges::min(decode(make_image(bytes)).values) >= 0xFF000000U);

    for (const int halvings : {0, 2}) {
        const Pixels webp = decoded_fault("half-clear.webp", halvings);
        BOOST_TEST(colour_gap(webp.colour(1, 1), {200, 100, 50, 128}) <= 4);
        BOOST_TEST(webp.at(webp.width - 1, 1) == 0U);
    }
}

BOOST_AUTO_TEST_CASE(decoding_smaller_gives_what_halving_would) {
    Random random(3);
    Pixels pixels(37, 21);
    for (uint32_t& value : pixels.values)
        value = premultiplied(rgb(static_cast<uint32_t>(random.below(1U << 24U))));
    const Image image = make_image(png_bytes(pixels));
    for (int halvings = 0; halvings < 8; ++halvings, pixels = halved(pixels))
        BOOST_TEST((decode(image, halvings).values == pixels.values), halvings);
    BOOST_TEST(halvings_for(claimed_image(1024), 50) == 4);
    BOOST_TEST(halvings_for(claimed_image(1024), 5000) == 0);
}

BOOST_AUTO_TEST_CASE(pixels_that_were_used_longest_ago_make_room) {
    const Image old = patch_image(2, 2, rgb(0xff0000));
    const Image used = patch_image(2, 2, rgb(0x00ff00));
    const std::weak_ptr used_pixels = pixels_of(used);
    const std::weak_ptr old_pixels = pixels_of(old);
    pixels_of(used);
    const Image large = claimed_image(1);
    remember(large, Pixels(static_cast<int>(limits::decoded_bytes / 4) - 4, 1));
    BOOST_TEST((old_pixels.expired() && !used_pixels.expired()));
    BOOST_CHECK(pixels_of(old)->colour(1, 1) == rgb(0xff0000));
}

BOOST_AUTO_TEST_CASE(too_many_pixels_together_are_refused_without_decoding) {
    std::vector images(9, claimed_image(10'000)); // one image, so it counts once
    for (int i = 0; i < 9; ++i)
        images.push_back(claimed_image(10'000));
    BOOST_TEST(error_of([&] { check_pixel_total(images); }) == "no error");
    images.push_back(patch_image(1, 1, rgb(0)));
    CHECK_CONTAINS(error_of([&] { check_pixel_total(images); }),
                   "1001 million pixels together, and a scene's may have at most 1000");

    Scene scene;
    for (const Image& image : images)
        scene.add(Picture{.image = image});
    CHECK_CONTAINS(prepare_pictures(scene, 0).back(), "at most 1000 million");
}

BOOST_AUTO_TEST_CASE(a_picture_beyond_the_limit_shows_once_others_are_deleted) {
    Project project;
    Scene& scene = project.mechanism;
    const Image small = patch_image(1, 1, rgb(0xff0000));
    const Image damaged = claimed_image(1);
    const Id first = scene.add(Picture{.image = claimed_image(10'000)});
    for (int i = 0; i < 9; ++i)
        scene.add(Picture{.image = claimed_image(10'000)});
    scene.add(Picture{.image = small});
    scene.add(Picture{.image = damaged});
    prepare_pictures(scene, 0);
    BOOST_TEST(is_known_broken(small));

    MechDocument document;
    document.start_with(project);
    remove_objects(scene, std::vector{first});
    EditCommand deletion(document, Mode::mechanism, scene, "Delete");
    deletion.Do();
    BOOST_TEST(!fault_of(small));
    BOOST_TEST(pixels_of(small)->at(0, 0) == 0xFFFF0000U);
    BOOST_TEST(fault_of(damaged).has_value());
    deletion.Undo();
    CHECK_CONTAINS(fault_of(small).value_or(""), "at most 1000 million");
}

BOOST_AUTO_TEST_CASE(the_pixels_used_longest_ago_make_room_and_those_of_lost_pictures_go) {
    constexpr size_t room = 5000;
    PixelStore store(4 * room);
    std::vector<Image> images;
    for (size_t i = 0; i < 2 * room; ++i) {
        store.add(images.emplace_back(claimed_image(1)), 0, Pixels(1, 1));
        store.add(images.back(), 0, Pixels(1, 1)); // which takes no more room
        store.find(images[0], 0);
    }
    const auto is_kept = [&](const Image& image) { return store.find(image, 0).pixels != nullptr; };
    BOOST_TEST(std::ranges::count_if(images, is_kept) == std::ptrdiff_t{room});
    BOOST_TEST((is_kept(images[0]) && !is_kept(images[room]) && is_kept(images[room + 1])));

    const std::weak_ptr<const Pixels> lost = store.find(images.back(), 0).pixels;
    images.pop_back();
    for (size_t i = 0; i < room; ++i)
        store.add(images[0], 0, Pixels(1, 1));
    BOOST_TEST(lost.expired());
    store.add(images[1], 0, Pixels(1, 1));
    BOOST_TEST(std::ranges::count_if(images, is_kept) == std::ptrdiff_t{room});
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
