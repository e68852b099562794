#include "view/forms/load_notes.h"

#include "model/analysis/load_cycle.h"
#include "model/edit/formula_names.h"
#include "model/edit/values.h"
#include "model/scene/members.h"
#include "model/scene/queries.h"
#include "view/editor/editor.h"

namespace mw {
namespace {

/// Does nothing if the page has no field with any of these keys.
void put_after_field(Page& page, std::initializer_list<std::string_view> keys, std::vector<Page::Item> items) {
    const auto last = std::find_if(page.items.rbegin(), page.items.rend(), [&](const Page::Item& item) {
        const auto* field = std::get_if<FormField>(&item);
        return field != nullptr && std::ranges::count(keys, field->info.key) > 0;
    });
    if (last != page.items.rend())
        page.items.insert(last.base(), items.begin(), items.end());
}

void turn_load_round(Scene& scene, Id load) {
    if (const auto* force = scene.get<Force>(load))
        set_property(scene, load, "direction", force->direction + (force->direction > 0 ? -pi : pi));
    else
        set_property(scene, load, "magnitude", -scene.get<Torque>(load)->magnitude);
}

std::vector<Page::Item> stroke_notes(Workbench& workbench, const Object& load) {
    const Scene& scene = workbench.editor().scene();
    const bool drives = get_property(scene, load.id, "drives-stroke") == Value(true);
    std::vector<Page::Item> items{
        Page::Words{drives ? tr("It acts only while its part moves with it, as gas does on a piston.")
                           : tr("It acts only while its part moves against it, as a cut resists the tool.")}};
    if (!formulas_of(load).empty() || !*load_switch(load))
        return items;
    const std::optional<double> share = acting_share(scene, load.id);
    if (!share)
        return items;
    if (*share == 0) {
        items.emplace_back(Page::Words{tr("Its part never moves that way, so it never acts. Check its direction.")});
    } else if (*share > 0.52 && *share < 1) {
        items.emplace_back(Page::Words{tr("That is the slower stroke.")});
    } else if (*share < 0.48) {
        items.emplace_back(
            Page::Words{tr("That is the quicker stroke. A quick-return mechanism works on the slower one.")});
        if (!load.locked)
            items.emplace_back(Page::Command{"mirror", translatable("Turn the load round"), [&workbench, id = load.id] {
                                                 workbench.editor().edit(tr("Turn Load Round"), [id](Scene& edited) {
                                                     turn_load_round(edited, id);
                                                 });
                                             }});
    }
    return items;
}

} // namespace

void add_load_notes(Page& page, Workbench& workbench, const Object& object) {
    Editor& editor = workbench.editor();
    if (object.is<Driver>() && object.as<Driver>()->enabled && has_changing_loads(editor.scene()))
        put_after_field(
            page, {"position"},
            {Page::Words{tr("A load changes with the run, so typing or dragging a pose only moves the clock to it.")},
             Page::Command{"flag", translatable("Start from this pose"), [&editor] {
                               editor.set_playing(false);
                               editor.edits.start_from_shown_pose();
                           }}});
    if (const auto* slider = object.is<Driver>() ? editor.scene().get<Slider>(target_of(object)) : nullptr;
        slider != nullptr && !slider->has_stops && !object.as<Driver>()->goes_by_position())
        put_after_field(
            page, {"profile"},
            {Page::Words{tr("To run from one place to another, give the slider Stops, and this a Constant speed.")}});
    if (!object.has(Trait::load))
        return;
    if (get_property(editor.scene(), object.id, "working-stroke") == Value(true))
        put_after_field(page, {"working-stroke"}, stroke_notes(workbench, object));
    if (!formulas_of(object).empty())
        put_after_field(page, {"magnitude", "direction"},
                        {Page::Words{object.is<Force>() ? tr("A formula below replaces this force's x or y.")
                                                        : tr("The formula below replaces this torque.")}});
    if (editor.selection.contains(object.id))
        put_after_field(page, {"formula", "formula-y"},
                        {Page::Words{tr("Formulas are in m, s and radians, unless a number has a unit: {0}",
                                        object.is<Force>() ? "if(Ram.x > 20 mm, -5*Ram.vx, 0)" : "-0.1*Crank.omega")}});
}

} // namespace mw
