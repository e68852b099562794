#include "model/scene/settings.h"

#include "model/core/stored.h"

namespace mw {
namespace {

template <auto... Path>
Property<Settings> motion(const char* key, const char* label) {
    return stored<&Settings::motion, Path...>(key, label).only_in(Mode::l2d);
}

/// They have a page of their own, so the inspector gets no labels.
Properties<Settings> with_kit_properties(Properties<Settings> all) {
    for (const Property<KitSettings>& own : kit_properties()) {
        Property<Settings> property{own};
        property.label = "";
        property.unwritten = own.get({});
        property.get = [&own](const Settings& settings) { return own.get(settings.kit); };
        property.set = [&own](Settings& settings, const Value& value) { own.set(settings.kit, value); };
        all.push_back(std::move(property));
    }
    return all;
}

} // namespace

const Properties<Settings>& settings_properties() {
    static const Properties<Settings> properties = with_kit_properties({
        stored<&Settings::gravity, &Vec2::y>("gravity-y", translatable("Gravity y"))
            .only_in(Mode::mechanism)
            .measures(Quantity::acceleration, range::coordinate, {-20, 20}),
        stored<&Settings::gravity, &Vec2::x>("gravity-x", translatable("Gravity x"))
            .only_in(Mode::mechanism)
            .measures(Quantity::acceleration, range::coordinate, {-20, 20}),
        stored<&Settings::damping>("damping", translatable("Damping"))
            .only_in(Mode::mechanism)
            .measures(Quantity::rate, {0, 1e4}, {0, 5}),
        stored<&Settings::substeps>("substeps", translatable("Accuracy (steps a frame)"))
            .only_in(Mode::mechanism)
            .measures(Quantity::plain, {4, 1000}, {4, 64}),
        stored<&Settings::length_unit, &LengthUnit::kind>("length-unit", translatable("Length unit"))
            .one_of({{"mm", "mm"}, {"cm", "cm"}, {"m", "m"}, {"in", "in"}, {"px", "px", 2}}),
        stored<&Settings::length_unit, &LengthUnit::pixel>("pixel-size")
            .measures(Quantity::plain, range::positive_length, {})
            .new_unless(LengthUnit().pixel),
        stored<&Settings::module>("module", translatable("Module of new gears"))
            .only_in(Mode::mechanism)
            .measures(Quantity::length, {1e-9, 1e4}, {0.05, 1}),
        stored<&Settings::part_size>("part-size", translatable("Width of bars"))
            .measures(Quantity::length, range::positive_length, {0.2, 3}),
        motion<&Motion::angle>("figure-angle", translatable("Rotation"))
            .measures(Quantity::angle, range::any, range::half_turn),
        motion<&Motion::scale>("figure-scale", translatable("Scale"))
            .measures(Quantity::share, range::figure_scale, {0.25, 4})
            .by_factors(),
        motion<&Motion::shift, &Vec2::x>("figure-x", translatable("Left and right"))
            .measures(Quantity::length, range::coordinate, {-25, 25}),
        motion<&Motion::shift, &Vec2::y>("figure-y", translatable("Up and down"))
            .measures(Quantity::length, range::coordinate, {-25, 25}),
        motion<&Motion::sway_amplitude>("sway-amplitude", translatable("Sway amplitude"))
            .measures(Quantity::angle, {0, pi}, {0, pi / 4}),
        motion<&Motion::sway_frequency>("sway-speed", translatable("Sway speed"))
            .measures(Quantity::frequency, {0, 20}, {0, 2}),
        stored<&Settings::machine_opacity>("machine-opacity", translatable("Machine in pictures"))
            .only_in(Mode::l2d)
            .measures(Quantity::share, {0, 1}, {0, 1}),
        stored<&Settings::machine_shift, &Vec2::x>("machine-x", translatable("Machine, left and right"))
            .only_in(Mode::l2d)
            .measures(Quantity::length, range::coordinate, {-40, 40})
            .new_unless(0.0),
        stored<&Settings::machine_shift, &Vec2::y>("machine-y", translatable("Machine, up and down"))
            .only_in(Mode::l2d)
            .measures(Quantity::length, range::coordinate, {-40, 40})
            .new_unless(0.0),
        stored<&Settings::machine_scale>("machine-scale", translatable("Machine's scale"))
            .only_in(Mode::l2d)
            .measures(Quantity::share, {1e-4, 1e4}, {0.25, 4})
            .by_factors()
            .new_unless(1.0),
        stored<&Settings::print_title>("print-title").with_lines().new_unless(std::string()),
        stored<&Settings::print_note>("print-note").with_lines().new_unless(std::string()),
    });
    return properties;
}

} // namespace mw
