// The groups of the templates, and the search for them.
#include "tests/support/checks.h"

#include "doc/format/templates.h"
#include "doc/system/language.h"
#include "model/core/text.h"

#include <set>

using namespace mw;

namespace {

std::string templates_found_by(std::string_view typed) {
    std::string names;
    for (const Template& entry : templates())
        if (is_found_by(entry, typed))
            names += (names.empty() ? "" : " ") + std::string(entry.name);
    return names;
}

} // namespace

BOOST_AUTO_TEST_SUITE(template_search)

BOOST_AUTO_TEST_CASE(each_group_is_in_one_piece_and_of_one_mode) {
    std::set<std::string_view> seen;
    const Template* last = nullptr;
    for (const Template& entry : templates()) {
        const bool goes_on =
            last != nullptr && std::string_view(last->group) == entry.group && last->mode == entry.mode;
        BOOST_TEST(seen.insert(entry.group).second != goes_on, entry.name);
        last = &entry;
    }
}

BOOST_AUTO_TEST_CASE(every_word_must_be_there_in_any_order_and_case) {
    BOOST_TEST(templates_found_by("MALTESE") == "geneva");
    BOOST_TEST(templates_found_by(" intermittent ") == "geneva ratchet");
    BOOST_TEST(templates_found_by("valve  cam") == "engine");
    BOOST_TEST(templates_found_by("valve pawl") == "");
    BOOST_TEST(std::ranges::all_of(templates(), [](const Template& entry) { return is_found_by(entry, ""); }));
}

BOOST_AUTO_TEST_CASE(in_chinese_both_languages_are_searched) {
    use_language(Language::chinese);
    const std::array found{templates_found_by("槽轮"), templates_found_by("ｇｅｎｅｖａ　间歇")};
    use_language(Language::english);
    BOOST_TEST((found[0] == "geneva" && found[1] == "geneva"));
}

BOOST_AUTO_TEST_SUITE_END()
