#include "model/edit/dimensions.h"

#include "model/edit/dimensioning.h"
#include "model/edit/gearing.h"
#include "model/edit/locks.h"
#include "model/edit/morphing.h"
#include "model/edit/resizing.h"
#include "model/edit/values.h"
#include "model/machine/pose.h"

namespace mw {
namespace {

bool are_all_fixed(const Scene& scene, std::span<const JointRef> joints) {
    return std::ranges::all_of(joints, [&](JointRef joint) { return scene[joint].fixed; });
}

bool are_all_on(const Object& part, std::span<const JointRef> joints) {
    const std::vector<JointRef> own = joints_of(part);
    return std::ranges::all_of(joints, [&](JointRef joint) { return std::ranges::count(own, joint) > 0; });
}

bool is_on_body(const Scene& /*scene*/, const Object& owner, const JointSpan& joints) {
    return owner.has(Trait::body) && are_all_on(owner, joints);
}

bool is_on_body_or_ground(const Scene& scene, const Object& owner, const JointSpan& joints) {
    return is_on_body(scene, owner, joints) || (owner.id == joints[1] && are_all_fixed(scene, joints));
}

/// Its last two joints are those of a fixed guide.
bool is_of_guide(const Scene& scene, const Object& owner, const JointSpan& joints) {
    return owner.is<Guide>() && are_all_fixed(scene, joints) && are_all_on(owner, std::span(joints).last(2));
}

double span_size(const Scene& scene, const NumberRef& number) {
    return size_of_span(scene, number.joints);
}

double line_direction(const Scene& scene, const NumberRef& number) {
    return frame_between(scene, number.joints[0], number.joints[1]).angle;
}

double guide_offset(const Scene& scene, const NumberRef& number) {
    return -frame_between(scene, number.joints[1], number.joints[2]).to_local(scene.position(number.joints[0])).y;
}

void set_distance(Scene& scene, const NumberRef& number, double from, double to) {
    if (scene.object(number.owner).has(Trait::body)) {
        resize_body(scene, number.owner, number.joints, to);
        return;
    }
    const Vec2 origin = scene.position(number.joints[0]);
    const Vec2 way = unit(scene.position(number.joints[1]) - origin);
    move_ground(scene, [&](double share) {
        return JointMoves{{number.owner, origin + way * std::lerp(from, to, share)}};
    });
}

/// As if it had a driver, to which the others give way.
void turn_body(Scene& scene, Id body, double turn) {
    Scene driven = scene;
    const Ref<Driver> driver = driven.add(Driver{.target = body});
    set_driver_position(driven, driver, driver_position(driven, driven[driver]) + turn);
    take_pose(scene, driven);
}

void set_direction(Scene& scene, const NumberRef& number, double from, double to) {
    if (!are_all_fixed(scene, number.joints)) {
        turn_body(scene, number.owner, to - from);
        return;
    }
    // A guide turns about the pivot that it is measured from, which keeps its offset.
    const JointRef datum =
        scene.get<Guide>(number.owner) != nullptr ? Dimensioning(scene).datum_of(number.owner) : Id();
    const Vec2 centre = scene.position(datum ? datum : number.joints[0]);
    JointMoves start;
    for (const JointRef joint : joints_of(scene.object(number.owner)))
        if (scene[joint].fixed)
            start[joint] = scene.position(joint);
    move_ground(scene, [&](double share) {
        JointMoves moves = start;
        for (auto& [joint, place] : moves)
            place = centre + rotated(place - centre, share * (to - from));
        return moves;
    });
}

void set_offset(Scene& scene, const NumberRef& number, double from, double to) {
    const Vec2 a = scene.position(number.joints[1]);
    const Vec2 b = scene.position(number.joints[2]);
    move_ground(scene, [&](double share) {
        const Vec2 shift = perp(unit(b - a)) * (share * (to - from));
        return JointMoves{{number.joints[1], a + shift}, {number.joints[2], b + shift}};
    });
}

void set_centre_distance(Scene& scene, const NumberRef& number, double /*from*/, double to) {
    const GearMesh mesh = *scene.get<GearMesh>(number.owner);
    const double module = scene[mesh.a].module() * to / centre_distance(scene, mesh);
    regear(scene, [&](Scene& changed) { set_module(changed, mesh.a, module); });
}

struct DimensionType {
    const char* key;
    size_t joint_count;
    Quantity quantity;
    Range limits;
    /// Untranslated: alone, and with the names of the joints.
    const char* label;
    const char* full_label;
    bool (*fits)(const Scene&, const Object& owner, const JointSpan&);
    double (*get)(const Scene&, const NumberRef&);
    /// An angle goes the shorter way round.
    void (*set)(Scene&, const NumberRef&, double from, double to);
};

constexpr DimensionType dimension_types[] = {
    {dimension_key::distance, 2, Quantity::length, range::positive_length, translatable("Distance"),
     translatable("Distance {0}–{1}"), is_on_body_or_ground, span_size, set_distance},
    {dimension_key::corner, 3, Quantity::angle, range::any, translatable("Angle"), translatable("Angle {0}–{1}–{2}"),
     is_on_body, span_size,
     [](Scene& scene, const NumberRef& number, double, double to) {
         resize_body(scene, number.owner, number.joints, to);
     }},
    {dimension_key::direction, 2, Quantity::angle, range::any, translatable("Direction"),
     translatable("Direction {0}→{1}"),
     [](const Scene& scene, const Object& owner, const JointSpan& joints) {
         return is_on_body_or_ground(scene, owner, joints) || is_of_guide(scene, owner, joints);
     },
     line_direction, set_direction},
    {dimension_key::offset, 3, Quantity::length, range::coordinate, translatable("Guide offset"),
     translatable("Offset from {0}"), is_of_guide, guide_offset, set_offset},
    {dimension_key::centres, 2, Quantity::length, range::positive_length, translatable("Centre distance"),
     translatable("Centre distance {0}–{1}"),
     [](const Scene& scene, const Object& owner, const JointSpan& joints) {
         const auto* mesh = owner.as<GearMesh>();
         return mesh != nullptr && joints == JointSpan{scene[mesh->a].centre, scene[mesh->b].centre};
     },
     span_size, set_centre_distance},
};

const DimensionType* type_of_dimension(const NumberRef& number) {
    for (const DimensionType& type : dimension_types)
        if (number.key == type.key && number.joints.size() == type.joint_count)
            return &type;
    return nullptr;
}

} // namespace

std::optional<NumberInfo> describe_dimension(const Scene& scene, const NumberRef& number) {
    const DimensionType* type = type_of_dimension(number);
    const Object* owner = scene.find(number.owner);
    const auto is_sound = [&](JointRef joint) {
        return scene.get<Joint>(joint) != nullptr && std::ranges::count(number.joints, joint) == 1;
    };
    if (type == nullptr || owner == nullptr || is_bone(*owner) || !std::ranges::all_of(number.joints, is_sound) ||
        !type->fits(scene, *owner, number.joints))
        return std::nullopt;
    return NumberInfo{{.key = type->key,
                       .label = type->label,
                       .quantity = type->quantity,
                       .limits = type->limits,
                       .reach = {0, 0},
                       .stored = false,
                       .geometric = true},
                      number.key == dimension_key::direction && !are_all_fixed(scene, number.joints)};
}

std::string dimension_label(const Scene& scene, const NumberRef& number) {
    const auto name = [&](JointRef joint) { return shortened(scene.object(joint).name); };
    return tr(type_of_dimension(number)->full_label, name(number.joints[0]), name(number.joints[1]),
              name(number.joints.back()));
}

double get_dimension(const Scene& scene, const NumberRef& number) {
    return type_of_dimension(number)->get(scene, number);
}

void set_dimension(Scene& scene, const NumberRef& number, double value) {
    const DimensionType& type = *type_of_dimension(number);
    require_unlocked(scene.object(number.owner));
    const double from = type.get(scene, number);
    const double to = type.quantity == Quantity::angle ? unwrap(value, from) : value;
    if (to != from)
        explain_limit(scene, number, from, to, [&] { type.set(scene, number, from, to); });
}

} // namespace mw
