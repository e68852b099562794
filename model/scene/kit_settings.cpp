#include "model/scene/kit_settings.h"

#include "model/core/stored.h"

namespace mw {

const Properties<KitSettings>& kit_properties() {
    using Own = KitSettings;
    static const Properties<Own> properties{
        stored<&Own::thickness>("kit-thickness", translatable("Thickness, mm"))
            .measures(Quantity::plain, {0.2, 50}, {}),
        stored<&Own::kerf>("kit-kerf", translatable("Kerf, mm")).measures(Quantity::plain, {0, 50}, {}),
        stored<&Own::fastener>("kit-fastener", translatable("Kind of pin"))
            .one_of({{"screw", translatable("Screws")},
                     {"dowel", translatable("Dowels")},
                     {"paper", translatable("Paper fasteners")},
                     {"snap", translatable("Printed snap pins")}}),
        stored<&Own::pin>("kit-pin", translatable("Pin diameter, mm")).measures(Quantity::plain, {1, 100}, {}),
        stored<&Own::clearance>("kit-clearance", translatable("Clearance, mm")).measures(Quantity::plain, {0, 5}, {}),
        stored<&Own::bar_width>("kit-bar-width", translatable("Least bar width, mm"))
            .measures(Quantity::plain, {0, 1000}, {}),
        stored<&Own::drive>("kit-drive", translatable("Turned by"))
            .one_of({{"hand-crank", translatable("A hand crank")},
                     {"motor", translatable("An N20 motor")},
                     {"none", translatable("A finger")}}),
        stored<&Own::sheet, &Vec2::x>("kit-sheet-width", translatable("Sheet width, mm"))
            .measures(Quantity::plain, {20, 10'000}, {}),
        stored<&Own::sheet, &Vec2::y>("kit-sheet-height", translatable("Sheet height, mm"))
            .measures(Quantity::plain, {20, 10'000}, {}),
        stored<&Own::on_letter>("kit-letter", translatable("Letter paper in place of A4")),
    };
    return properties;
}

std::span<const KitPreset> kit_presets() {
    static constexpr KitPreset presets[] = {
        {"plywood", translatable("Plywood, 3 mm"), {}},
        {"acrylic", translatable("Acrylic, 3 mm"), {.kerf = 0.2, .clearance = 0.15, .bar_width = 8}},
        {"card",
         translatable("Card, 1 mm"),
         {.thickness = 1,
          .kerf = 0,
          .fastener = Fastener::paper,
          .clearance = 0.4,
          .bar_width = 9,
          .sheet = {420, 297},
          .drive = KitDrive::none}},
        {"pla",
         translatable("PLA, printed"),
         {.kerf = 0, .fastener = Fastener::snap, .pin = 4, .clearance = 0.3, .bar_width = 8, .sheet = {250, 250}}},
    };
    return presets;
}

} // namespace mw
