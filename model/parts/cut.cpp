#include "model/parts/cut.h"

#include "model/parts/base/define.h"

namespace mw {
namespace {

template <auto... Path>
auto in_pixels(const char* key) {
    return stored<Path...>(key).measures(Quantity::plain, range::any, {});
}

const Properties<Vec2>& pixel_properties() {
    static const Properties<Vec2> properties{in_pixels<&Vec2::x>("x"), in_pixels<&Vec2::y>("y")};
    return properties;
}

struct CutKind {
    static constexpr Identity identity =
        Identity{"cut", "cuts", translatable("Slice outline"), "lasso", rgb(0x0e9f9f), 0}.since(2);
    static constexpr None variety{}, bounds{}, add_terms{}, add_quantities{}, plotted{}, adjust_fields{}, follow_up{},
        rescale{};

    static Properties<Cut> properties() {
        return {
            stored<&Cut::source>("source"),
            stored<&Cut::slice>("slice"),
            stored<&Cut::original>("image"),
            in_pixels<&Cut::centre, &Vec2::x>("x"),
            in_pixels<&Cut::centre, &Vec2::y>("y"),
            in_pixels<&Cut::joint, &Vec2::x>("joint-x"),
            in_pixels<&Cut::joint, &Vec2::y>("joint-y"),
            stored<&Cut::overlap>("overlap").measures(Quantity::plain, {0, 1e6}, {}),
            stored<&Cut::fills>("fills"),
            stored_list<&Cut::points, pixel_properties>("corners", "corner").at_least(3),
        };
    }

    static void check(const Cut& cut, const Surroundings& /*scene*/) {
        if (cut.source && cut.source == cut.slice)
            throw Error(tr("a picture cannot be a slice of itself"));
    }
};

} // namespace

Definition<Cut> Cut::definition() {
    return define<Cut, CutKind>();
}

} // namespace mw
