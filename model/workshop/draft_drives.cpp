// What ties a kit to its base and turns it: pivots, bridges, hand cranks and motors.
#include "model/edit/shaft_copies.h"
#include "model/workshop/draft.h"

namespace mw {
namespace {

size_t add_fitting(Draft& draft, const std::string& name, const char* kind, Region area) {
    draft.blanks.push_back(
        {.name = draft.names.claim(name), .kind = kind, .colour = rgb(0xc9a66b), .area = std::move(area)});
    return draft.blanks.size() - 1;
}

/// `room` is the radius in which it may swing.
void add_hand_crank(Draft& draft, JointRef axle, Id part, double room) {
    const Hardware& hardware = draft.hardware;
    const double radius = hardware.boss_radius() + 1.5;
    const double arm = std::min(std::max(25.0, 4 * hardware.pin), room - radius);
    if (arm < 2 * hardware.ring_radius(true) + 1) {
        draft.notes.push_back(tr("There is no room for a hand crank at {0}.", draft.scene.object(axle).name));
        return;
    }
    const Vec2 knob = draft.place(axle) + Vec2{0, arm};
    const size_t crank =
        add_fitting(draft, tr("Hand crank"), "hand crank", Region::along({draft.place(axle), knob}, radius));
    draft.blanks[crank].mover = {part};
    draft.blanks[crank].body = draft.body_of(part);
    draft.blanks[crank].layer = -1;
    draft.seat(axle, crank);
    draft.pin_at(axle).keyed_to = draft.blanks[crank].body;
    draft.add_pin(tr("Handle"), knob, {crank}).tail = PinDraft::Tail::knob;
}

/// An N20 has a boss 4 mm across, between two M1.6 threads that are 9 mm apart. A coupling 20 mm long joins its shaft.
void add_motor_mount(Draft& draft, JointRef axle, Id part) {
    const Hardware& hardware = draft.hardware;
    const Vec2 at = draft.place(axle);
    const size_t mount =
        add_fitting(draft, tr("Motor mount"), "motor mount", Region::along({at - Vec2{14, 0}, at + Vec2{14, 0}}, 8));
    Blank& blank = draft.blanks[mount];
    blank.layer = -static_cast<int>(std::ceil((21 + hardware.thickness + hardware.gap()) / hardware.pitch()));
    blank.holes = {{at, 4.2}, {at - Vec2{4.5, 0}, 1.8}, {at + Vec2{4.5, 0}, 1.8}};
    PinDraft& shaft = draft.pin_at(axle);
    shaft.keyed_to = draft.body_of(part);
    shaft.tail = PinDraft::Tail::motor;
    shaft.motor_layer = *blank.layer;
    draft.loose_ends.emplace_back(mount, Draft::base);
}

} // namespace

void draft_pivots(Draft& draft) {
    for (PinDraft& pin : draft.pins) {
        if (!pin.joint || !draft.scene[pin.joint].fixed)
            continue;
        if (!draft.remedies.bridged.contains(pin.joint)) {
            pin.holed.push_back(Draft::base);
            continue;
        }
        const std::string& name = draft.scene.object(pin.joint).name;
        const size_t bridge = add_fitting(draft, tr("Bridge for {0}", name), "bridge",
                                          Region::disc(pin.at, draft.hardware.boss_radius() + 2));
        pin.holed.push_back(bridge);
        draft.loose_ends.emplace_back(bridge, Draft::base);
    }
}

void draft_drives(Draft& draft) {
    if (draft.hardware.drive == KitDrive::none)
        return;
    std::map<JointRef, Id> shafts;
    for (const Object& object : draft.scene.objects()) {
        const auto* driver = object.as<Driver>();
        if (driver == nullptr || !driver->enabled)
            continue;
        const Object& part = draft.scene.object(driver->target);
        const JointRef axle = part.has(Trait::body) && !driver->relative_to ? axle_of(draft.scene, part) : JointRef();
        if (!axle || !draft.body_of(part.id) || draft.remedies.bridged.contains(axle) ||
            !shafts.try_emplace(axle, part.id).second)
            draft.notes.push_back(tr("{0} has no shaft through the base. Move it by hand.", part.name));
    }
    for (const auto& [axle, part] : shafts) {
        double room = infinity;
        for (const auto& other : shafts)
            if (other.first != axle)
                room = std::min(room, distance(draft.place(axle), draft.place(other.first)) / 2 - 1);
        if (draft.hardware.drive == KitDrive::motor && room > 22)
            add_motor_mount(draft, axle, part);
        else
            add_hand_crank(draft, axle, part, draft.hardware.drive == KitDrive::motor ? 0 : room);
    }
}

} // namespace mw
