#include "view/forms/live_fields.h"

#include "model/analysis/drive_paths.h"
#include "model/analysis/inputs.h"
#include "model/scene/queries.h"

namespace mw {
namespace {

void add_reading(Page& page, PropertyInfo info, const std::function<double()>& read) {
    page.items.emplace_back(FormField{.info = std::move(info),
                                      .get = [read] { return std::optional<Value>(read()); },
                                      .moves = true,
                                      .has_slider = false,
                                      .is_editable = false});
}

void add_force_readings(Page& page, const std::function<Vec2()>& force) {
    add_reading(page, {.key = "magnitude-now", .label = translatable("Magnitude now"), .quantity = Quantity::force},
                [force] { return norm(force()); });
    add_reading(page, {.key = "direction-now", .label = translatable("Direction now"), .quantity = Quantity::angle},
                [force] { return angle_of(force()); });
}

double present_speed(const Editor& editor, Id part) {
    const Simulation& now = editor.playback.player().moment();
    return inputs_of(now).paces[attached_to<Driver>(now.machine().scene(), part)].speed;
}

void add_speed_reading(Page& page, const Editor& editor, Id part) {
    const Quantity quantity =
        has_travel(editor.scene().object(part)) ? Quantity::linear_speed : Quantity::angular_speed;
    add_reading(page, {.key = "speed-now", .label = translatable("Speed now"), .quantity = quantity},
                [&editor, part] { return present_speed(editor, part); });
}

bool is_moved_by_script(const Scene& scene, Id part) {
    return std::ranges::count(parts_moved_by(scene.script), part) > 0;
}

bool is_pushed_by_script(const Scene& scene, Id part) {
    bool found = false;
    for (const Stack& stack : scene.script)
        for_each_block(stack.blocks, [&](const Block& block, size_t) {
            found = found || (block.kind == BlockKind::apply_force && block.target == part);
        });
    return found;
}

} // namespace

void add_present_values(Page& page, const Editor& editor, const Object& object) {
    if (const auto* driver = object.as<Driver>()) {
        // A limit may turn any driver back, so its own page always has it.
        if (driver->profile != Profile::constant || is_moved_by_script(editor.scene(), driver->target) ||
            editor.selection.contains(object.id) ||
            (driver->enabled && present_speed(editor, driver->target) != driver->speed))
            add_speed_reading(page, editor, driver->target);
    }
    const auto present = [&editor, id = object.id] {
        const Inputs inputs = inputs_of(editor.playback.player().moment());
        const auto push = inputs.pushes.find(id);
        return push != inputs.pushes.end() && push->second.acts ? push->second.value : Vec2{};
    };
    if (const auto* caliper = object.as<Caliper>())
        add_reading(page, {.key = "value-now", .label = translatable("Value now"), .quantity = caliper->quantity()},
                    [&editor, own = *caliper] { return value_of(editor.shown(), own); });
    if (const auto* force = object.as<Force>(); force != nullptr && !(force->formula_x + force->formula_y).empty())
        add_force_readings(page, present);
    if (const auto* torque = object.as<Torque>(); torque != nullptr && !torque->formula.empty())
        add_reading(page, {.key = "torque-now", .label = translatable("Torque now"), .quantity = Quantity::torque},
                    [present] { return present().x; });
}

void add_scripted_values(Page& page, const Editor& editor, const Object& part) {
    const Scene& scene = editor.scene();
    const bool is_moved = is_moved_by_script(scene, part.id) && !attached_to<Driver>(scene, part.id);
    const bool is_pushed = is_pushed_by_script(scene, part.id);
    if (is_moved || is_pushed)
        page.heading(tr("Blocks"));
    if (is_moved)
        add_speed_reading(page, editor, part.id);
    if (is_pushed)
        add_force_readings(page, [&editor, id = part.id] {
            const std::map<Id, Vec2>& forces = editor.playback.player().moment().runner().forces();
            return forces.contains(id) ? forces.at(id) : Vec2{};
        });
}

} // namespace mw
