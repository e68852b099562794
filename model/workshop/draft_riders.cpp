// The blanks of what slides, what works with its edge against a wheel, and what is hooked on.
#include "model/geometry/geneva_shape.h"
#include "model/geometry/polygons.h"
#include "model/scene/queries.h"
#include "model/workshop/outlines.h"
#include "model/workshop/strands.h"

namespace mw {
namespace {

constexpr Frame to_millimetres{{}, 0, millimetres_a_metre};

size_t add_block(Draft& draft, const Object& object, const Frame& place, double half_length,
                 const std::string& name = {}) {
    const Vec2 half{std::max(half_length, 1.5 * draft.hardware.block_half()), draft.hardware.block_half()};
    const size_t block = draft.add(object, Region::of({-half, half}).placed(place), name);
    draft.blanks[block].growth = Blank::Growth::along_rail;
    draft.blanks[block].rail = place;
    return block;
}

/// A block that shares its rail is short, so that it leaves room for the others.
void add_slider(Draft& draft, const Object& object, const Slider& slider) {
    const bool is_alone = std::ranges::count_if(draft.scene.objects(), [&](const Object& other) {
                              return other.is<Slider>() && other.as<Slider>()->guide == slider.guide;
                          }) == 1;
    const double drawn = slider_extent(draft.scene, slider).x * millimetres_a_metre;
    const size_t block = add_block(draft, object, kit_frame(draft.scene, {object.id}),
                                   is_alone && draft.scene.object(slider.guide).is<Guide>() ? drawn : 0);
    draft.seat(slider.joint, block);
    draft.pin_at(slider.joint).retains = true;
}

/// Its joint is on its pitch line, among the teeth. So it gets a back, and a block behind that which runs in the guide.
void add_rack(Draft& draft, const Object& object, const Rack& rack, const ToothFrames& teeth) {
    const Hardware& hardware = draft.hardware;
    const Frame scaled = to_millimetres * rack_teeth(draft.scene, rack, teeth.of(rack.gear));
    const Frame own{scaled.origin, scaled.angle};
    const double half = rack.teeth * pi / 2 * scaled.scale;
    const double roots = -1.25 * scaled.scale - 0.05;
    const double middle = roots - hardware.ring_radius(true);
    const double span = std::max(std::min(half / 2, 15.0), hardware.ring_radius(true) + hardware.clearance + 0.3);
    const double back = std::max(half, span + hardware.boss_radius());
    const size_t bar =
        draft.add(object, Region(kit_outline(draft, object, teeth).contours) +
                              Region::of({{-back, middle - hardware.ring_radius(true)}, {back, roots}}).placed(own));
    draft.blanks[bar].growth = Blank::Growth::none;
    draft.blanks[bar].tooth_gap = tooth_gap_of(draft.scene[rack.gear]);
    draft.touch(bar, draft.main_of(rack.gear));
    const size_t block =
        add_block(draft, object, own * Frame{{0, middle}}, span + hardware.block_half(), tr("{0}, block", object.name));
    draft.blanks[block].kind = "slider";
    for (const double x : {-span, span})
        draft.add_pin(draft.key_name(object.name), own.to_world({x, middle}), {bar, block});
    if (!draft.is_used(rack.joint))
        return;
    const Boundary corners{draft.place(rack.joint), own.to_world({-span, middle}), own.to_world({span, middle})};
    const size_t arm = draft.add(object, Region::around(corners, hardware.boss_radius()), tr("{0}, arm", object.name));
    draft.blanks[arm].kind = "arm";
    for (PinDraft& key : std::span(draft.pins).last(2))
        key.holed.push_back(arm);
    draft.seat(rack.joint, arm);
}

/// Lets a blank touch all of a wheel that lies in the wheel's own layer.
void touch_wheel(Draft& draft, size_t blank, Id wheel) {
    const size_t main = draft.main_of(wheel);
    for (const auto& [one, other] : std::set(draft.contacts))
        if (one == main && draft.blanks[other].part == wheel)
            draft.touch(blank, other);
    draft.touch(blank, main);
}

void add_tappet(Draft& draft, const Object& object, const Tappet& tappet, const ToothFrames& teeth) {
    const Vec2 at = draft.place(tappet.joint);
    if (!draft.scene[tappet.cam].grooved && std::ranges::none_of(draft.scene.objects(), has_trait<Trait::elastic>))
        draft.notes.push_back(tr("{0} needs its weight or a rubber band to stay on {1}.", object.name,
                                 draft.scene.object(tappet.cam).name));
    if (tappet.tip == TappetTip::roller) {
        const size_t roller = draft.add(object, Region::disc(at, tappet.radius * millimetres_a_metre));
        draft.blanks[roller].growth = Blank::Growth::none;
        seat_in_room(draft, tappet.joint, roller);
        touch_wheel(draft, roller, tappet.cam);
        return;
    }
    const size_t tip = draft.add(object, Region(kit_outline(draft, object, teeth).contours));
    Blank& blank = draft.blanks[tip];
    blank.mover = {tappet.carrier};
    blank.body = draft.body_of(tappet.carrier);
    if (blank.has_room(at, draft.hardware.running_hole(), Hardware::thinnest_wall))
        draft.seat(tappet.joint, tip);
    touch_wheel(draft, tip, tappet.cam);
    draft.loose_ends.emplace_back(tip, draft.main_of(tappet.carrier));
}

/// The locking disc and the stud that enters the slots are in the wheel's layer, and fixed to the crank.
void add_geneva_drive(Draft& draft, const Object& object, const Geneva& geneva, const ToothFrames& teeth) {
    const Hardware& hardware = draft.hardware;
    const GenevaShape shape{geneva.slots};
    const Frame frame = to_millimetres * geneva_frames(draft.scene, geneva).crank;
    const Vec2 at = frame.to_world({shape.crank_radius(), 0});
    const JointRef axle = joints_of(draft.scene.object(geneva.crank))[0];
    const auto add_on_crank = [&](Region area, const std::string& name, const char* kind, Blank::Growth growth) {
        Blank& blank = draft.blanks[draft.add(object, std::move(area), name)];
        blank.kind = kind;
        blank.mover = {geneva.crank};
        blank.body = draft.body_of(geneva.crank);
        blank.colour = colour_of(draft.scene.object(geneva.crank));
        blank.growth = growth;
        return draft.blanks.size() - 1;
    };
    const size_t crank = draft.main_of(geneva.crank);
    size_t arm = crank;
    const Region reach = Region::along({frame.origin, at}, hardware.boss_radius() + 1);
    if (draft.blanks[crank].growth == Blank::Growth::free && draft.blanks[crank].cuts.empty()) {
        draft.blanks[crank].grow(reach, hardware.boss_radius());
    } else {
        arm = add_on_crank(reach, tr("{0}, arm", object.name), "arm", Blank::Growth::free);
        draft.seat(axle, arm);
        draft.loose_ends.emplace_back(arm, crank);
    }
    const size_t disc = add_on_crank(Region(kit_outline(draft, object, teeth).extras[0].contours),
                                     tr("{0}, disc", object.name), "disc", Blank::Growth::none);
    if (draft.blanks[disc].has_room(frame.origin, hardware.running_hole(), Hardware::thinnest_wall))
        draft.seat(axle, disc);
    draft.loose_ends.emplace_back(disc, arm);
    const size_t stud = add_on_crank(Region::disc(at, shape.pin_radius() * frame.scale - 0.01),
                                     tr("{0}, stud", object.name), "stud", Blank::Growth::none);
    if (!draft.blanks[stud].has_room(at, hardware.pin, Hardware::thinnest_wall))
        refuse_pin(draft, draft.blanks[stud].name);
    draft.add_pin(draft.key_name(draft.blanks[stud].name), at, {stud, arm});
    for (const size_t blank : {disc, stud})
        draft.touch(blank, draft.main_of(object.id));
}

/// Its claw gives way wherever it would dig into the teeth that it rides on.
void add_pawl(Draft& draft, const Object& object, const Pawl& pawl, const ToothFrames& teeth) {
    constexpr size_t looks = 360;
    const size_t wheel = draft.main_of(pawl.ratchet);
    Region claw(kit_outline(draft, object, teeth).contours);
    const auto own = draft.motion.track({object.id});
    const auto other = draft.motion.track({pawl.ratchet});
    const Region edge = draft.blanks[wheel].area.grown(0.1);
    for (size_t i = 0; i < std::max(own->size(), other->size()); i += draft.motion.count() / looks) {
        std::vector<Boundary> seen = edge.loops();
        for (Boundary& loop : seen)
            for (Vec2& point : loop)
                point = (*own)[std::min(i, own->size() - 1)].undo((*other)[std::min(i, other->size() - 1)](point));
        claw = claw - Region(seen);
    }
    const size_t blank = draft.add(object, Region({claw.largest_loop()}));
    draft.blanks[blank].growth = Blank::Growth::none;
    seat_in_room(draft, pawl.hinge, blank);
    draft.touch(blank, wheel);
    draft.notes.push_back(
        tr("{0} needs its weight or a rubber band to stay on {1}.", object.name, draft.blanks[wheel].name));
}

void add_cylinder(Draft& draft, const Object& object, const Cylinder& cylinder) {
    const Frame frame = kit_frame(draft.scene, {object.id});
    const auto at = [&](double length) { return frame.to_world({length * millimetres_a_metre, 0}); };
    const size_t bar =
        draft.add(object, Region::along({at(0), at(cylinder.open())}, draft.hardware.boss_radius() + 0.5));
    draft.blanks[bar].cut(
        Region::along({at(cylinder.closed), at(cylinder.open())}, draft.hardware.running_hole() / 2 + 0.01));
    seat_in_room(draft, cylinder.a, bar);
    draft.pin_at(cylinder.b).loose.push_back(bar);
}

bool is_squeezed(const MotionRecord& motion, const Spring& spring) {
    for (size_t i = 0; i < motion.count(); ++i)
        if (distance(motion.place(spring.a, i), motion.place(spring.b, i)) <
            0.98 * spring.rest_length * millimetres_a_metre)
            return true;
    return false;
}

void add_strand(Draft& draft, const Object& object) {
    const size_t strand = draft.add(object, {});
    draft.blanks[strand].is_strand = true;
    draft.blanks[strand].mover = {};
    const auto* belt = object.as<Belt>();
    const std::vector<JointRef> joints = strand_joints(draft.scene, object.id);
    if (const auto* spring = object.as<Spring>(); spring != nullptr && is_squeezed(draft.motion, *spring))
        draft.notes.push_back(
            tr("{0} has to push, and may buckle. Put a wire through it, or use a rubber band that pulls the same way.",
               object.name));
    for (size_t i = 0; i < joints.size(); ++i) {
        if (belt != nullptr && draft.scene.object(belt->wraps[i].part).is<Pulley>())
            draft.touch(strand, draft.main_of(belt->wraps[i].part));
        else
            draft.pin_at(joints[i]).loose.push_back(strand);
    }
}

} // namespace

void draft_riders(Draft& draft) {
    const ToothFrames teeth(draft.scene);
    for (const Object& object : draft.scene.objects()) {
        if (const auto* slider = object.as<Slider>())
            add_slider(draft, object, *slider);
        else if (const auto* rack = object.as<Rack>())
            add_rack(draft, object, *rack, teeth);
        if (object.has(Trait::wheel | Trait::slides))
            add_face(draft, object);
    }
    for (const Object& object : draft.scene.objects()) {
        if (const auto* tappet = object.as<Tappet>())
            add_tappet(draft, object, *tappet, teeth);
        else if (const auto* geneva = object.as<Geneva>())
            add_geneva_drive(draft, object, *geneva, teeth);
        else if (const auto* pawl = object.as<Pawl>())
            add_pawl(draft, object, *pawl, teeth);
        else if (const auto* cylinder = object.as<Cylinder>())
            add_cylinder(draft, object, *cylinder);
        else if (object.is<Belt, Spring>())
            add_strand(draft, object);
    }
}

} // namespace mw
