// The base's outline, and the two feet that hold it upright, clear of all that moves.
#include "model/geometry/polygons.h"
#include "model/geometry/thinning.h"
#include "model/workshop/assembly.h"
#include "model/workshop/passing.h"
#include "model/workshop/strands.h"

namespace mw {
namespace {

constexpr double foot_height = 16;
constexpr double foot_overhang = 15;
constexpr double base_margin = 8;

Box swept_by_all(const Draft& draft) {
    Box box;
    const auto add = [&](const Mover& mover, const std::vector<Vec2>& points, double margin) {
        if (draft.motion.drifts(mover.part))
            box.add(travelling(draft.motion, mover, Region::around(points, margin)).swept());
        for (const Placing& placing : *draft.motion.track(mover))
            for (const Vec2 point : points)
                box.add(placing(point), margin);
    };
    for (const Blank& blank : draft.blanks)
        if (!blank.area.empty())
            add(blank.mover, thinned(convex_hull(blank.area.corners()), 0.5), 0.5);
    for (const PinDraft& pin : draft.pins)
        add(pin.mover, {pin.at}, draft.hardware.ring_radius(true));
    for (const Blank& blank : draft.blanks)
        if (blank.is_strand)
            for (const JointRef joint : strand_joints(draft.scene, blank.part))
                add({joint}, {draft.place(joint)}, spring_half);
    return box;
}

} // namespace

void add_stand(Assembly& assembly) {
    Draft& draft = assembly.draft;
    const double thickness = draft.hardware.thickness;
    std::vector<Vec2> corners;
    Box posts;
    for (const Hole& hole : assembly.holes[Draft::base]) {
        corners.push_back(hole.centre);
        posts.add(hole.centre);
    }
    const Box swept = swept_by_all(draft);
    assembly.kit.reach = swept;
    if (corners.empty()) {
        assembly.kit.notes.push_back(tr("Nothing is fixed to the ground, so the kit has no base."));
        return;
    }
    const double margin = std::max(base_margin, 2 * draft.hardware.boss_radius());
    const double floor = std::min(swept.low.y - 6, posts.low.y - margin) - foot_height;
    const double half = std::max({0.3 * swept.size().x, 0.2 * (swept.high.y - floor), 25.0, 4 * thickness});
    const std::array feet{std::min(swept.centre().x - half, posts.low.x),
                          std::max(swept.centre().x + half, posts.high.x)};
    for (const double x : feet)
        corners.insert(corners.end(), {{x, floor}, {x, floor + foot_height}});
    Region plate = Region::around(corners, margin + thickness / 2);
    plate = plate & Region::of({{plate.bounds().low.x, floor}, plate.bounds().high});

    double back = 0;
    double front = 0;
    for (const Solid& solid : assembly.kit.solids) {
        back = std::min(back, solid.slabs->front().low);
        front = std::max(front, solid.slabs->back().high);
    }
    const double overhang = std::max(foot_overhang, 0.15 * (swept.high.y - floor));
    back -= overhang;
    front = std::max(front, assembly.top_of(assembly.kit.layers)) + overhang;
    const Blank& base = draft.blanks[Draft::base];
    const std::string name = draft.names.claim(tr("Stand"));
    assembly.kit.pieces.push_back({.name = name,
                                   .kind = "stand",
                                   .layer = 0,
                                   .quantity = 2,
                                   .area = Region::of({{back, 0}, {front, foot_height}}) -
                                           Region::of({{0, foot_height / 2}, {thickness, foot_height + 1}}),
                                   .colour = base.colour,
                                   .task = tr("Slot the stands into the base, so that they reach {0} mm to the front.",
                                              rounded_text(front - thickness, 0))});
    for (const double x : feet) {
        const Box whole{{x - thickness / 2, floor}, {x + thickness / 2, floor + foot_height}};
        const Box notch{whole.low - Vec2{0, 1}, {whole.high.x, floor + foot_height / 2}};
        const Vec2 inset{0.01, 0.01};
        plate = plate - Region::of(notch);
        assembly.add_solid({.name = x == feet[0] ? name : draft.names.claim(name), .colour = base.colour},
                           {{Region::of(whole), back, 0},
                            {Region::of({whole.low + inset, notch.high - inset}), 0, thickness},
                            {Region::of(whole), thickness, front}});
    }
    draft.blanks[Draft::base].area = plate;
    assembly.kit.reach.add(plate.bounds());
}

} // namespace mw
