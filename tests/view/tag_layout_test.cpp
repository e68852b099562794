// Names and dimensions keep clear of each other, and keep calm.
#include "tests/support/checks.h"

#include "doc/format/templates.h"
#include "view/draw/scene_drawing.h"
#include "view/draw/tag_layout.h"

#include <map>

using namespace mw;
using namespace mw::test;

namespace {

std::vector<Label> labels_of(const Scene& scene, const Appearance& appearance, double pixel) {
    DrawList list{pixel};
    draw_scene(list, scene, appearance);
    std::vector<Label> labels;
    for (const Primitive& item : list.items)
        if (const auto* label = std::get_if<Label>(&item))
            labels.push_back(*label);
    return labels;
}

int overlaps_among(std::span<const Label> labels) {
    int count = 0;
    for (size_t i = 0; i < labels.size(); ++i) {
        for (const Label& other : labels.first(i)) {
            const Vec2 apart = (labels[i].at - other.at) / other.size;
            const bool in_line = std::abs(apart.y) < 1.5;
            count += in_line && 2 * std::abs(apart.x) < text_width(labels[i].text) + text_width(other.text) ? 1 : 0;
        }
    }
    return count;
}

} // namespace

BOOST_AUTO_TEST_SUITE(tag_layout)

BOOST_AUTO_TEST_CASE(no_template_has_labels_that_overlap_or_a_joint_without_its_name) {
    for (const char* name : {"fourbar", "jansen", "quick-return", "planetary", "peaucellier", "geared-five-bar"}) {
        const Scene scene = load_template(name).mechanism;
        const std::vector<Label> labels = labels_of(scene, {.names = true, .dimensions = true}, 0.0003);
        BOOST_TEST(overlaps_among(labels) == 0, name);
        for (const Object& object : scene.objects())
            if (object.is<Joint>())
                BOOST_TEST(std::ranges::count(labels, object.name, &Label::text) == 1, name << ": " << object.name);
    }
}

BOOST_AUTO_TEST_CASE(a_crowd_shows_as_many_as_there_is_room_for) {
    const std::vector<Label> labels = labels_of(jansen_legs(100, 1), {.names = true, .dimensions = true}, 0.0004);
    BOOST_TEST(labels.size() > 100U);
    BOOST_TEST(overlaps_among(labels) == 0);
}

BOOST_AUTO_TEST_CASE(names_slide_as_it_plays_and_seldom_jump) {
    const auto count_jumps = [](bool remembers) {
        Simulation simulation(Setup{load_template("jansen").mechanism});
        TagMemory memory;
        std::map<std::string, Vec2> last;
        int jumps = 0;
        for (int frame = 0; frame < 200; ++frame) {
            const Scene posed = state_at(simulation, frame / 60.0).shown();
            memory.begin_frame(frame);
            const std::vector<Label> labels =
                labels_of(posed, {.names = true, .tags = remembers ? &memory : nullptr}, 0.0005);
            BOOST_TEST(overlaps_among(labels) == 0);
            for (const Label& label : labels) {
                jumps += last.contains(label.text) && distance(last[label.text], label.at) > 16 * 0.0005 ? 1 : 0;
                last[label.text] = label.at;
            }
        }
        return jumps;
    };
    BOOST_TEST(2 * count_jumps(true) < count_jumps(false));
}

BOOST_AUTO_TEST_SUITE_END()
