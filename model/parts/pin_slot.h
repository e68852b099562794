// A slot: it keeps a joint, its pin, on a line, an arc or a free curve that is cut in a part or in the ground.
#pragma once

#include "model/parts/base/surroundings.h"

namespace mw {

class Contour;

enum class SlotShape { straight, arc, curve };

struct PinSlot {
    static constexpr Trait traits =
        Trait::of_mechanism | Trait::placed | Trait::attached | Trait::reacts | Trait::accessory;
    static Definition<PinSlot> definition();

    JointRef pin;
    /// A body or a part that slides. A slot in the ground has a pivot here.
    PlacedRef target;
    SlotShape shape = SlotShape::straight;
    /// In the target's frame: the two ends of a line, three points of an arc, or all that a curve goes through.
    std::vector<Vec2> points{{0, 0}, {0.05, 0}};
    /// A curve comes back to its first point.
    bool closed = false;
    /// Without them it goes straight on.
    bool has_ends = true;
    double friction = 0;
    /// As drawn; 0 follows the scene's part size.
    double width = 0;

    bool operator==(const PinSlot&) const = default;
    bool is_loop() const { return closed && shape == SlotShape::curve; }
};

/// Its middle line, in the target's frame.
Contour slot_line(const PinSlot& slot);
/// Half the width that it is drawn with.
double slot_radius(const Surroundings& scene, const PinSlot& slot);
/// The width of the rim around it.
double slot_rim(const Surroundings& scene);
/// Gives it another shape between the same ends, and as near to its line as that shape goes.
void change_slot_shape(PinSlot& slot, SlotShape shape);

} // namespace mw
