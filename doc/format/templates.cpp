#include "doc/format/templates.h"

#include "doc/format/project_tree.h"
#include "doc/system/files.h"
#include "model/core/error.h"
#include "model/scene/names.h"

namespace mw {
namespace {

/// "Planet 2" is translated as "Planet", and joints' letters stay.
std::string translated_name(const std::string& name) {
    const size_t blank = name.rfind(' ');
    if (blank != std::string::npos && parse_number(name.substr(blank)))
        return translated_name(name.substr(0, blank)) + name.substr(blank);
    return name.size() > 2 ? translate(name.c_str()) : name;
}

} // namespace

void translate_names(Scene& scene) {
    Names names;
    for (Object& object : scene.objects())
        object.name = names.claim(translated_name(object.name));
}

std::span<const Template> templates() {
    constexpr Mode mechanism = Mode::mechanism;
    static constexpr Template all[] = {
        {"fourbar", mechanism, translatable("Four-bar"),
         translatable("A crank and a rocker, tracing their coupler curve")},
        {"from-path", mechanism, translatable("From a path"),
         translatable("Reshape the heart or sketch your own, and choose a machine that draws it")},
        {"slider-crank", mechanism, translatable("Slider-crank"),
         translatable("Turning into sliding, as in an engine")},
        {"gear-pair", mechanism, translatable("Gear pair"), translatable("A pinion drives a wheel at half its speed")},
        {"internal-gear", mechanism, translatable("Internal gear"),
         translatable("A pinion inside a ring; both turn the same way")},
        {"rack-pinion", mechanism, translatable("Rack and pinion"), translatable("A gear rolls a rack to and fro")},
        {"planetary", mechanism, translatable("Planetary"),
         translatable("Sun, three planets, carrier and a ring held still")},
        {"hover", mechanism, translatable("Hover"), translatable("A running machine that floats and drifts")},
        {"quick-return", mechanism, translatable("Quick return"),
         translatable("A shaper's ram goes out slowly and comes back fast")},
        {"geared-five-bar", mechanism, translatable("Geared five-bar"),
         translatable("Two geared cranks draw a looping curve")},
        {"hoecken", mechanism, translatable("Hoecken"), translatable("Four bars draw a nearly straight line")},
        {"peaucellier", mechanism, translatable("Peaucellier"),
         translatable("Eight bars draw an exactly straight line")},
        {"jansen", mechanism, translatable("Jansen leg"), translatable("The walking leg of a Strandbeest")},
        {"puppet", Mode::l2d, translatable("Puppet"), translatable("A finished character; press Play")},
        {"walker", Mode::l2d, translatable("Walker"), translatable("A bird whose feet follow two Jansen legs")},
        {"automaton", Mode::l2d, translatable("Automaton"),
         translatable("A fox that dances, worked by a crank and gears")},
        {"humanoid", Mode::l2d, translatable("Humanoid"),
         translatable("A skeleton for a person, ready for your pictures")},
        {"chain", Mode::l2d, translatable("Chain"), translatable("A row of springy bones, for a tail or a plant")},
        {"blank", Mode::l2d, translatable("Blank"), translatable("Just a root to draw bones from")},
    };
    return all;
}

Project load_template(std::string_view name, bool translated) {
    std::string known;
    for (const Template& entry : templates()) {
        known += (known.empty() ? "" : ", ") + std::string(entry.name);
        if (name != entry.name)
            continue;
        Warnings none; // as the tests make sure
        Project project =
            read_project_tree(parse_xml(read_file(resource_path("templates") / (std::string(name) + ".xml"))), none);
        if (translated)
            for (const Mode mode : {Mode::mechanism, Mode::l2d})
                translate_names(project.scene(mode));
        return project;
    }
    throw Error(tr("There is no template “{0}”. The templates are: {1}.", shortened(name), known));
}

} // namespace mw
