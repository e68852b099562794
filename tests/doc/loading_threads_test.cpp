// Loading, decoding and translating on several threads at once.
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/images.h"
#include "tests/support/layered.h"
#include "tests/support/threads.h"

#include "doc/format/templates.h"
#include "doc/system/language.h"

using namespace mw;
using namespace mw::test;

BOOST_AUTO_TEST_SUITE(threads)

BOOST_AUTO_TEST_CASE(every_format_loads_and_saves_alike_on_any_thread) {
    const std::vector layers{block("\xCD\xB7", 1, 2, 30, 20, rgb(0xff0000))};
    const std::string xml = read_file(data_path("format-1.xml"));
    const std::vector<std::string> files{
        xml,
        replaced(replaced(replaced(xml, "UTF-8", "GBK"), "挥手", "\xBB\xD3\xCA\xD6"), "小齿轮", "\xD0\xA1"),
        read_file(data_path("format-1.json")),
        read_file(data_path("format-1.mechdoc")),
        read_file(data_path("cases/arm-with-image.json")),
        read_file(data_path("drawings/layers.ora")),
        psd_bytes(40, 30, layers, {.old_names = true})};
    const auto load_all = [&](int) {
        std::vector<std::string> saved{project_bytes(load_template("puppet"), Format::mechdoc)};
        for (const std::string& bytes : files)
            saved.push_back(project_bytes(read_project(bytes, Mode::l2d).project, Format::mechdoc));
        return saved;
    };
    const auto results = on_threads(load_all);
    BOOST_CHECK(results == std::vector(thread_count, load_all(0)));
}

BOOST_AUTO_TEST_CASE(all_threads_get_the_same_pixels_of_an_image_while_others_come_and_go) {
    const Image shared = patch_image(64, 64, rgb(0x0000ff));
    const auto results = on_threads([&](int) {
        const auto first = pixels_of(shared);
        bool right = true;
        for (uint32_t shade = 0; shade < 100; ++shade)
            right = right && pixels_of(patch_image(2, 2, rgb(shade)))->colour(1, 1) == rgb(shade) &&
                    pixels_of(shared) == first;
        return right ? first : nullptr;
    });
    BOOST_CHECK(results == std::vector(thread_count, pixels_of(shared)));
    BOOST_CHECK(pixels_of(shared)->colour(9, 9) == rgb(0x0000ff));
}

BOOST_AUTO_TEST_CASE(text_is_in_one_language_or_the_other_while_the_language_changes) {
    const std::string english = "the file is empty";
    use_language(Language::chinese);
    const std::string chinese = translate(english.c_str());
    BOOST_TEST(chinese != english);
    const auto strays = on_threads([&](int thread) {
        int count = 0;
        for (int i = 0; i < (thread == 0 ? 20 : 5000); ++i) {
            if (thread == 0)
                use_language(current_language() == Language::english ? Language::chinese : Language::english);
            const std::string text = translate(english.c_str());
            count += static_cast<int>(text != english && text != chinese);
        }
        return count;
    });
    use_language(Language::english);
    BOOST_TEST(strays == std::vector<int>(thread_count, 0));
}

BOOST_AUTO_TEST_SUITE_END()
