#include "doc/format/templates.h"

#include "doc/format/project_tree.h"
#include "doc/system/files.h"
#include "model/core/error.h"
#include "model/scene/names.h"

#include <sstream>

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
    constexpr const char* linkages = translatable("Linkages");
    constexpr const char* gears = translatable("Gears");
    constexpr const char* cams = translatable("Cams");
    constexpr const char* steps = translatable("Intermittent motion");
    constexpr const char* belts = translatable("Belts and ropes");
    constexpr const char* machines = translatable("Whole machines");
    constexpr const char* characters = translatable("Characters");
    constexpr const char* skeletons = translatable("Skeletons");
    static constexpr Template all[] = {
        {"fourbar", mechanism, linkages, translatable("Four-bar"),
         translatable("A crank and a rocker, tracing their coupler curve")},
        {"from-path", mechanism, linkages, translatable("From a path"),
         translatable("Reshape the heart or sketch your own, and choose a machine that draws it")},
        {"slider-crank", mechanism, linkages, translatable("Slider-crank"),
         translatable("Turning into sliding, as in an engine; try friction and a flywheel on it")},
        {"quick-return", mechanism, linkages, translatable("Quick return"),
         translatable("A shaper's ram goes out slowly and comes back fast")},
        {"scotch-yoke", mechanism, linkages, translatable("Scotch yoke"),
         translatable("A pin in a slot turns a crank's motion into a pure sine")},
        {"hoecken", mechanism, linkages, translatable("Hoecken"),
         translatable("Four bars draw a nearly straight line")},
        {"peaucellier", mechanism, linkages, translatable("Peaucellier"),
         translatable("Eight bars draw an exactly straight line")},
        {"jansen", mechanism, linkages, translatable("Jansen leg"), translatable("The walking leg of a Strandbeest")},
        {"gear-pair", mechanism, gears, translatable("Gear pair"),
         translatable("A pinion drives a wheel at half its speed")},
        {"internal-gear", mechanism, gears, translatable("Internal gear"),
         translatable("A pinion inside a ring; both turn the same way")},
        {"rack-pinion", mechanism, gears, translatable("Rack and pinion"),
         translatable("A gear rolls a rack to and fro")},
        {"planetary", mechanism, gears, translatable("Planetary"),
         translatable("Sun, three planets, carrier and a ring held still")},
        {"geared-five-bar", mechanism, gears, translatable("Geared five-bar"),
         translatable("Two geared cranks draw a looping curve")},
        {"cam", mechanism, cams, translatable("Disc cam"),
         translatable("A cam lifts a roller follower: rise, dwell, fall and dwell")},
        {"swinging-cam", mechanism, cams, translatable("Swinging cam"),
         translatable("A cam rocks a follower on an arm")},
        {"geneva", mechanism, steps, translatable("Geneva wheel"),
         translatable("A crank's pin turns a Maltese cross a quarter turn at a time")},
        {"ratchet", mechanism, steps, translatable("Ratchet"),
         translatable("A rocking pawl moves a toothed wheel one way only")},
        {"belt-drive", mechanism, belts, translatable("Belt drive"),
         translatable("Pulleys joined by a belt, as sprockets are by a chain")},
        {"block-and-tackle", mechanism, belts, translatable("Block and tackle"),
         translatable("A winch lifts a load with a rope round pulleys")},
        {"engine", mechanism, machines, translatable("Engine"),
         translatable("Crank, piston, timing belt, cam and valve")},
        {"excavator", mechanism, machines, translatable("Excavator"),
         translatable("Three hydraulic cylinders run a digging cycle")},
        {"hover", mechanism, machines, translatable("Hover"), translatable("A running machine that floats and drifts")},
        {"puppet", Mode::l2d, characters, translatable("Puppet"), translatable("A finished character; press Play")},
        {"soft-puppet", Mode::l2d, characters, translatable("Soft puppet"),
         translatable("A rabbit that bends, blinks, and looks at the pointer")},
        {"walker", Mode::l2d, characters, translatable("Walker"),
         translatable("A bird whose feet follow two Jansen legs")},
        {"automaton", Mode::l2d, characters, translatable("Automaton"),
         translatable("A fox that dances, worked by a crank and gears")},
        {"humanoid", Mode::l2d, skeletons, translatable("Humanoid"),
         translatable("A skeleton for a person, ready for your pictures")},
        {"chain", Mode::l2d, skeletons, translatable("Chain"),
         translatable("A row of springy bones, for a tail or a plant")},
        {"blank", Mode::l2d, skeletons, translatable("Blank"), translatable("Just a root to draw bones from")},
    };
    return all;
}

bool is_found_by(const Template& entry, std::string_view typed) {
    std::string text = entry.name;
    for (const char* phrase : {entry.group, entry.title, entry.summary})
        text += std::string(" ") + phrase + " " + translate(phrase);
    text = lowered(ascii_forms(text));
    std::istringstream words(lowered(ascii_forms(typed)));
    for (std::string word; words >> word;)
        if (text.find(word) == std::string::npos)
            return false;
    return true;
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
