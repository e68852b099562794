#include "model/parts/viewfinder.h"

#include "model/parts/base/define.h"

namespace mw {
namespace {

struct ViewfinderKind {
    static constexpr Identity identity =
        Identity{"export-frame", "export-frames", translatable("Export frame"), "frame", rgb(0x7c5cf0), 95}.since(2);
    static constexpr None variety{}, check{}, bounds{}, add_terms{}, add_quantities{}, plotted{}, follow_up{},
        rescale{};

    static Properties<Viewfinder> properties() {
        return {
            stored<&Viewfinder::pixels>("pixels", translatable("Height in pixels"))
                .measures(Quantity::plain, {16, 8192}, {0, 0}),
            stored<&Viewfinder::size, &Vec2::x>("width", translatable("Width"))
                .measures(Quantity::length, range::positive_length, {0, 0}),
            stored<&Viewfinder::size, &Vec2::y>("height", translatable("Height"))
                .measures(Quantity::length, range::positive_length, {0, 0}),
            stored<&Viewfinder::centre, &Vec2::x>("x", translatable("Position x"))
                .measures(Quantity::length, range::coordinate, {0, 0}),
            stored<&Viewfinder::centre, &Vec2::y>("y", translatable("Position y"))
                .measures(Quantity::length, range::coordinate, {0, 0}),
            stored<&Viewfinder::pivot, &Vec2::x>("pivot-x", translatable("Anchor x"))
                .measures(Quantity::length, range::coordinate, {0, 0}),
            stored<&Viewfinder::pivot, &Vec2::y>("pivot-y", translatable("Anchor y"))
                .measures(Quantity::length, range::coordinate, {0, 0}),
        };
    }

    static void adjust_fields(const Viewfinder& /*frame*/, const Surroundings& /*scene*/, FieldList& list) {
        list.drop({"colour"});
    }
};

} // namespace

Definition<Viewfinder> Viewfinder::definition() {
    return define<Viewfinder, ViewfinderKind>();
}

} // namespace mw
