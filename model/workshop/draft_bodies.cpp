// The blanks of links, plates and wheels.
#include "model/geometry/polygons.h"
#include "model/scene/queries.h"
#include "model/workshop/outlines.h"
#include "model/workshop/passing.h"
#include "model/workshop/strands.h"

namespace mw {
namespace {

constexpr double least_neck = 3;

std::vector<Vec2> kit_places(const Draft& draft, std::span<const JointRef> joints) {
    return positions_of(draft.scene, joints, millimetres_a_metre);
}

Region own_area(const Draft& draft, const Cutout& cutout) {
    Edges edges = own_outline(draft.scene, cutout);
    for (Boundary& edge : edges)
        edge = placed(std::move(edge), {{}, 0, millimetres_a_metre});
    return Region::covering({edges[0]}) - Region::covering({edges.begin() + 1, edges.end()});
}

/// Throws Error if the pin is wider than the bar is drawn. Else a bar is widened to have a wall round its holes.
double bar_radius(const Draft& draft, const Object& object) {
    const auto* link = object.as<Link>();
    const double drawn = link != nullptr ? link->radius(draft.scene) : 0.7 * draft.scene.settings.part_size;
    const double radius = std::max(drawn * millimetres_a_metre, draft.hardware.bar_width / 2);
    if (link != nullptr && draft.hardware.pin > 2 * radius * (1 + 1e-9))
        throw Error(tr("A pin of {0} mm is too wide for {1}, which is {2} mm wide. Use thinner pins, or wider bars.",
                       rounded_text(draft.hardware.pin, 2), object.name, rounded_text(2 * radius, 2)));
    return std::max(radius, draft.hardware.boss_radius());
}

/// The pins of a crank that turns all the way round, if it is to be a crankshaft.
std::vector<JointRef> throws_of(const Draft& draft, const Object& object) {
    std::vector<JointRef> throws;
    size_t pivots = 0;
    for (const JointRef joint : joints_of(object)) {
        if (draft.scene[joint].fixed)
            ++pivots;
        else if (draft.is_used(joint))
            throws.push_back(joint);
    }
    const Range turning = draft.motion.turning(object.id);
    const bool is_crank = pivots == 1 && turning.high - turning.low > 1.9 * pi;
    return draft.remedies.crankshafts && is_crank && throws.size() > 1 ? throws : std::vector<JointRef>();
}

void add_webs(Draft& draft, const Object& object, const std::vector<JointRef>& throws) {
    if (throws.empty())
        return;
    draft.crankshaft = {{draft.main_of(object.id), throws[0]}};
    for (size_t i = 1; i < throws.size(); ++i) {
        const size_t web = draft.add(
            object, Region::along(kit_places(draft, std::span(throws).subspan(i - 1, 2)), draft.hardware.boss_radius()),
            tr("{0}, web {1}", object.name, i));
        draft.blanks[web].kind = "web";
        draft.seat(throws[i - 1], web);
        draft.seat(throws[i], web);
        draft.pin_at(throws[i - 1]).keyed_to = draft.blanks[web].body;
        draft.crankshaft.emplace_back(web, throws[i]);
    }
    draft.notes.push_back(tr("{0} is a crankshaft: a web leads from each of its pins to the next.", object.name));
}

Region bent_area(const Draft& draft, const Link& link, double bend, double radius) {
    return Region::along(bent_line(draft.place(link.a), draft.place(link.b), bend), radius);
}

/// The least of those with which it meets the fewest pivots.
double clearing_bend(const Draft& draft, Id part, const Link& link, double radius) {
    std::vector<Traveller> pivots;
    for (const Object& object : draft.scene.objects())
        if (object.is<Joint>() && object.as<Joint>()->fixed && object.id != link.a && object.id != link.b)
            pivots.push_back(travelling_disc(draft.motion, {}, draft.place(object.id), draft.hardware.ring_radius()));
    double best = 0;
    size_t fewest = pivots.size() + 1;
    for (const double share : {0.0, 0.04, -0.04, 0.08, -0.08, 0.15, -0.15}) {
        const double bend = std::round(share * link.length * millimetres_a_metre);
        const Traveller bar = travelling(draft.motion, {part}, bent_area(draft, link, bend, radius));
        const auto met = static_cast<size_t>(std::ranges::count_if(pivots, [&](const Traveller& pivot) {
            return first_meeting(bar, pivot, draft.hardware.clearance).has_value();
        }));
        best = met < fewest ? bend : best;
        fewest = std::min(fewest, met);
        if (fewest == 0)
            break;
    }
    return best;
}

bool has_thin_neck(const Region& area, const std::vector<Vec2>& joints) {
    return std::ranges::none_of(area.grown(-least_neck / 2).islands(), [&](const Region& core) {
        return std::ranges::all_of(joints, [&](Vec2 joint) { return core.contains(joint); });
    });
}

void add_bar(Draft& draft, const Object& object, const std::vector<JointRef>& joints) {
    const double radius = bar_radius(draft, object);
    const Cutout* cutout = draft.cutout_on(object.id);
    const std::vector<Vec2> places = kit_places(draft, joints);
    const auto* link = object.as<Link>();
    Region area = Region::around(places, radius);
    double bend = cutout != nullptr ? cutout->bend * millimetres_a_metre : 0;
    if (cutout != nullptr && !cutout->points.empty()) {
        area = own_area(draft, *cutout);
    } else if (link != nullptr) {
        if (bend == 0 && draft.remedies.bends && link->pins.empty()) {
            bend = clearing_bend(draft, object.id, *link, radius);
            if (bend != 0)
                draft.bent.push_back(object.name);
        }
        area = bend != 0 ? bent_area(draft, *link, bend, radius) : area;
    }
    const size_t blank = draft.add(object, std::move(area));
    for (const JointRef joint : joints) {
        // A joint that holds nothing would only spoil a figure's picture.
        if (link != nullptr && cutout != nullptr && !cutout->points.empty() && joint != link->a &&
            !draft.is_used(joint) && !draft.scene[joint].fixed && !draft.scene[joint].traced)
            continue;
        if (!draft.blanks[blank].has_room(draft.place(joint), draft.hardware.running_hole(),
                                          draft.hardware.wall() - 0.05))
            draft.blanks[blank].grow(Region::disc(draft.place(joint), draft.hardware.boss_radius()), radius);
        draft.seat(joint, blank);
    }
    if (cutout != nullptr && !cutout->points.empty() && has_thin_neck(draft.blanks[blank].area, places))
        draft.notes.push_back(
            tr("{0} is under {1} mm wide between its joints, and may break there.", object.name, least_neck));
}

/// Its outer edge has no work to do, so it may have lugs.
size_t add_ring(Draft& draft, const Object& object, const Boundary& inner, const Boundary& outer,
                const std::string& name = {}) {
    const size_t ring = draft.add(object, Region({outer}), name);
    draft.blanks[ring].cut(Region({inner}));
    return ring;
}

/// The main blank is the core, in the follower's layer. A plate behind it holds the ring.
size_t add_grooved_cam(Draft& draft, const Object& object, const Outline& outline, double play) {
    const size_t core = draft.add(object, Region({outline.contours[0]}).grown(-play));
    const size_t ring = add_ring(draft, object, Region({outline.contours[1]}).grown(play).largest_loop(),
                                 outline.contours[2], tr("{0}, ring", object.name));
    const size_t plate = draft.add(object, Region({outline.contours[2]}), tr("{0}, plate", object.name));
    draft.seat(joints_of(object)[0], plate);
    draft.touch(core, ring);
    draft.loose_ends.insert(draft.loose_ends.end(), {{core, plate}, {ring, plate}});
    return core;
}

size_t add_wheel_blank(Draft& draft, const Object& object, const ToothFrames& teeth) {
    const Outline outline = kit_outline(draft, object, teeth);
    const double play = draft.hardware.clearance / 2 + 0.01;
    const auto* gear = object.as<Gear>();
    if (gear != nullptr && gear->internal)
        return add_ring(draft, object, outline.contours[0], outline.contours[1]);
    const auto* cam = object.as<Cam>();
    const auto* pulley = object.as<Pulley>();
    const double less = cam != nullptr ? play : pulley != nullptr && pulley->teeth == 0 ? belt_half + 0.02 : 0;
    const size_t blank = cam != nullptr && cam->grooved ? add_grooved_cam(draft, object, outline, play)
                                                        : draft.add(object, Region(outline.contours).grown(-less));
    draft.blanks[blank].growth = Blank::Growth::none;
    return blank;
}

/// Joints that lie off a wheel, as a ring's centre does, go on an arm beside it.
void add_wheel(Draft& draft, const Object& object, const std::vector<JointRef>& joints, const ToothFrames& teeth) {
    const size_t wheel = add_wheel_blank(draft, object, teeth);
    const auto* gear = object.as<Gear>();
    if (gear != nullptr)
        draft.blanks[wheel].tooth_gap = tooth_gap_of(*gear);
    const bool is_ring = gear != nullptr && gear->internal;
    const JointRef centre = joints_of(object)[0];
    if (!is_ring)
        seat_in_room(draft, centre, wheel);
    std::vector<JointRef> off;
    for (const JointRef joint : joints) {
        if (draft.blanks[wheel].has_room(draft.place(joint), draft.hardware.running_hole(), Hardware::thinnest_wall))
            draft.seat(joint, wheel);
        else if (draft.is_used(joint) && (draft.blanks[wheel].body || !draft.scene[joint].fixed))
            off.push_back(joint);
    }
    if (off.empty())
        return;
    off.push_back(centre);
    const size_t arm =
        draft.add(object, Region::around(kit_places(draft, off), draft.hardware.boss_radius() + (is_ring ? 2 : 0)),
                  tr("{0}, arm", object.name));
    draft.blanks[arm].kind = "arm";
    for (const JointRef joint : off)
        draft.seat(joint, arm);
    draft.loose_ends.emplace_back(wheel, arm);
}

void add_mesh(Draft& draft, const Object& object, const GearMesh& mesh, const ToothFrames& teeth) {
    const Scene& scene = draft.scene;
    if (const std::string trouble = mesh_trouble(scene, mesh, teeth); !trouble.empty())
        throw Error(tr("{0} and {1} will not mesh as cut: {2}.", scene.object(mesh.a).name, scene.object(mesh.b).name,
                       trouble));
    draft.touch(draft.main_of(mesh.a), draft.main_of(mesh.b));
    const std::array centres{scene[mesh.a].centre, scene[mesh.b].centre};
    if (static_cast<const Surroundings&>(scene).move_as_one(centres))
        return;
    const size_t bar = draft.add(object, Region::along(kit_places(draft, centres), draft.hardware.boss_radius()));
    draft.blanks[bar].kind = "link";
    draft.blanks[bar].mover = {centres[0], centres[1]};
    for (const JointRef centre : centres)
        draft.seat(centre, bar);
}

} // namespace

void draft_bodies(Draft& draft) {
    const ToothFrames teeth(draft.scene);
    for (const Object& object : draft.scene.objects()) {
        if (!object.has(Trait::body))
            continue;
        const std::vector<JointRef> throws = throws_of(draft, object);
        std::vector<JointRef> joints = joints_of(object);
        if (!throws.empty())
            std::erase_if(joints,
                          [&](JointRef joint) { return std::count(throws.begin() + 1, throws.end(), joint) > 0; });
        if (object.has(Trait::wheel))
            add_wheel(draft, object, joints, teeth);
        else
            add_bar(draft, object, joints);
        add_webs(draft, object, throws);
    }
    for (const Object& object : draft.scene.objects()) {
        if (const auto* mesh = object.as<GearMesh>())
            add_mesh(draft, object, *mesh, teeth);
        if (!object.has(Trait::body))
            continue;
        const Id body = draft.body_of(object.id);
        if (body != object.id)
            draft.loose_ends.emplace_back(draft.main_of(object.id), body ? draft.main_of(body) : Draft::base);
    }
}

void add_face(Draft& draft, const Object& object) {
    const Cutout* cutout = draft.cutout_on(object.id);
    if (cutout == nullptr || cutout->points.empty())
        return;
    const size_t own = draft.main_of(object.id);
    const size_t face = draft.add(object, own_area(draft, *cutout), tr("{0}, face", object.name));
    draft.blanks[face].kind = "face";
    std::swap(draft.blanks[face].is_main, draft.blanks[own].is_main);
    const JointRef centre = joints_of(object)[0];
    if (!object.is<Rack>() &&
        draft.blanks[face].has_room(draft.place(centre), draft.hardware.running_hole(), draft.hardware.wall()))
        draft.seat(centre, face);
    draft.loose_ends.emplace_back(face, own);
}

} // namespace mw
