#include "model/edit/flipping.h"

#include "model/core/error.h"
#include "model/edit/reshaping.h"
#include "model/edit/structure.h"
#include "model/geometry/circles.h"
#include "model/machine/machine.h"
#include "model/scene/names.h"
#include "model/scene/queries.h"

#include <map>
#include <unordered_map>

namespace mw {
namespace {

/// Bodies that move as one while the drivers stand still.
struct RigidPiece {
    std::vector<Id> parts;
    std::vector<JointRef> joints;
    /// It keeps its direction.
    bool is_held = false;
    /// How far it has turned, once it is placed.
    std::optional<double> turn;

    bool has(JointRef joint) const { return std::ranges::find(joints, joint) != joints.end(); }
};

/// Builds a mechanism up again from the ground and the drivers, one dyad at a time.
class Reassembly {
public:
    Reassembly(const Scene& scene, std::span<const Id> flipped)
        : was_(scene), flipped_(flipped), slack_(1e-6 * scene.settings.part_size) {
        gather_pieces();
        int spare = Machine(scene).degrees_of_freedom() - drivers_;
        do
            while (place_pieces() || close_dyads()) {
            }
        while (spare-- > 0 && hold_a_crank());
    }

    std::vector<Dyad> dyads;

    Scene result() const {
        Scene scene = was_;
        drag_the_rest(scene);
        for (const auto& [joint, place] : known_)
            scene[JointRef(joint)].position = place;
        for (const auto& [id, piece] : pieces_)
            for (const Id part : piece.parts)
                if (piece.turn && scene.object(part).has(Trait::wheel))
                    *stored_angle(scene.object(part)) = *stored_angle(was_.object(part)) + *piece.turn;
        return scene;
    }

private:
    [[noreturn]] void refuse(std::span<const Id> parts) const {
        throw Error(tr("With the driver where it is, these cannot follow into the other assembly: {0}.",
                       names_of(was_, parts)));
    }
    Vec2 old(JointRef joint) const { return was_.position(joint); }
    bool is_known(JointRef joint) const { return known_.contains(joint); }
    bool has_stayed(JointRef joint) const { return is_known(joint) && known_.at(joint) == old(joint); }
    bool flips(Id elbow) const { return std::ranges::find(flipped_, elbow) != flipped_.end(); }
    RigidPiece& piece_of(Id body) { return pieces_.at(leaders_.at(body)); }

    /// The piece that has both joints. Null if none does.
    RigidPiece* piece_with(JointRef a, JointRef b) {
        for (const Id leader : on_joint_[a])
            if (pieces_.at(leader).has(b))
                return &pieces_.at(leader);
        return nullptr;
    }

    void weld(Id a, Id b) {
        const Id kept = leaders_.at(a);
        const Id gone = leaders_.at(b);
        if (kept == gone)
            return;
        for (const Id part : pieces_.at(gone).parts) {
            leaders_[part] = kept;
            pieces_.at(kept).parts.push_back(part);
        }
        for (const JointRef joint : pieces_.at(gone).joints)
            if (!pieces_.at(kept).has(joint))
                pieces_.at(kept).joints.push_back(joint);
        pieces_.at(kept).is_held |= pieces_.at(gone).is_held;
        pieces_.erase(gone);
    }

    void gather_pieces() {
        for (const Object& object : was_.objects()) {
            if (object.has(Trait::body)) {
                pieces_[object.id] = {{object.id}, joints_of(object), wheel_of(object).value_or(Wheel()).held};
                leaders_[object.id] = object.id;
            }
            if (object.is<Joint>() && object.as<Joint>()->fixed)
                known_[object.id] = old(object.id);
        }
        std::vector<Id> pushed;
        for (const Object& object : was_.objects()) {
            if (const auto* gear = object.as<Gear>(); gear != nullptr && gear->fastened_to)
                weld(object.id, gear->fastened_to);
            if (const auto* pulley = object.as<Pulley>(); pulley != nullptr && pulley->fastened_to)
                weld(object.id, pulley->fastened_to);
            if (const auto* cam = object.as<Cam>(); cam != nullptr && cam->fastened_to)
                weld(object.id, cam->fastened_to);
            const auto* driver = object.as<Driver>();
            if (driver == nullptr || !driver->enabled)
                continue;
            ++drivers_;
            if (was_.object(driver->target).has(Trait::extends)) { // as good as a link
                pieces_[driver->target] = {{driver->target}, joints_of(was_.object(driver->target))};
                leaders_[driver->target] = driver->target;
            } else if (is_linear(was_, *driver))
                pushed.push_back(driver->target);
            else if (driver->relative_to)
                weld(driver->target, driver->relative_to);
            else
                piece_of(driver->target).is_held = true;
        }
        for (const auto& [leader, piece] : pieces_)
            for (const JointRef joint : piece.joints)
                on_joint_[joint].push_back(leader);
        for (const Id part : pushed) { // a driven slider is as good as a pin on its rail
            const JointRef joint = joints_of(was_.object(part))[0];
            const auto [a, b] = axis_of(was_.object(rail_of(was_.object(part))));
            if (was_[a].fixed && was_[b].fixed) {
                known_[joint] = old(joint);
            } else if (RigidPiece* rail = piece_with(a, b)) {
                rail->joints.push_back(joint);
                on_joint_[joint].push_back(leaders_.at(rail->parts[0]));
            }
        }
    }

    /// Its one known joint. Nothing if it has none or several, or is placed.
    JointRef hinge_of(const RigidPiece& piece) const {
        const auto known = [&](JointRef joint) { return is_known(joint); };
        return !piece.turn && std::ranges::count_if(piece.joints, known) == 1
                   ? *std::ranges::find_if(piece.joints, known)
                   : JointRef();
    }

    void place(RigidPiece& piece, JointRef hinge, double turn) {
        piece.turn = turn;
        for (const JointRef joint : piece.joints) {
            const Vec2 place =
                turn == 0 && has_stayed(hinge) ? old(joint) : known_.at(hinge) + rotated(old(joint) - old(hinge), turn);
            if (distance(known_.try_emplace(joint, place).first->second, place) > slack_)
                refuse(piece.parts);
        }
    }

    double turn_of_line(JointRef a, JointRef b) const {
        return std::remainder(angle_of(known_.at(b) - known_.at(a)) - angle_of(old(b) - old(a)), 2 * pi);
    }

    bool place_pieces() {
        bool has_placed = false;
        for (auto& [leader, piece] : pieces_) {
            const auto first = std::ranges::find_if(piece.joints, [&](JointRef joint) { return is_known(joint); });
            if (piece.turn || first == piece.joints.end())
                continue;
            const auto second = std::ranges::find_if(piece.joints, [&](JointRef joint) {
                return is_known(joint) && distance(old(joint), old(*first)) > slack_;
            });
            if (second == piece.joints.end() && !piece.is_held)
                continue;
            place(piece, *first, piece.is_held ? 0 : turn_of_line(*first, *second));
            has_placed = true;
        }
        for (const Object& object : was_.objects()) {
            if (const auto* mesh = object.as<GearMesh>())
                has_placed = roll(*mesh, mesh->a, mesh->b) || roll(*mesh, mesh->b, mesh->a) || has_placed;
            if (const auto* rack = object.as<Rack>())
                has_placed = roll(*rack) || has_placed;
        }
        return has_placed;
    }

    /// ra θa + s rb θb = (ra + s rb) φ, as in the mesh's own terms.
    bool roll(const GearMesh& mesh, Ref<Gear> from, Ref<Gear> to) {
        const Gear& a = was_[from];
        const Gear& b = was_[to];
        if (!piece_of(from).turn || piece_of(to).turn || !is_known(b.centre))
            return false;
        const double signed_b = mesh.inside ? -b.radius : b.radius;
        const double centres = turn_of_line(a.centre, b.centre);
        place(piece_of(to), b.centre, ((a.radius + signed_b) * centres - a.radius * *piece_of(from).turn) / signed_b);
        return true;
    }

    bool roll(const Rack& rack) {
        const Gear& gear = was_[rack.gear];
        const auto [a, b] = axis_of(was_.object(rack.guide));
        RigidPiece& pinion = piece_of(rack.gear);
        if (!has_stayed(a) || !has_stayed(b) || !has_stayed(gear.centre) ||
            is_known(rack.joint) == pinion.turn.has_value())
            return false;
        const Vec2 along = unit(old(b) - old(a));
        const double radius = std::copysign(gear.radius, cross(along, old(gear.centre) - old(a)));
        if (pinion.turn)
            known_[rack.joint] = old(rack.joint) + along * (radius * *pinion.turn);
        else
            place(pinion, gear.centre, dot(known_.at(rack.joint) - old(rack.joint), along) / radius);
        return true;
    }

    /// The pieces on a joint that can only swing about one other.
    std::vector<const RigidPiece*> arms_on(JointRef joint) {
        std::vector<const RigidPiece*> arms;
        for (const Id leader : on_joint_[joint])
            if (hinge_of(pieces_.at(leader)) && !pieces_.at(leader).is_held)
                arms.push_back(&pieces_.at(leader));
        return arms;
    }

    void note_dyad(Id elbow, std::vector<Id> members, std::initializer_list<const RigidPiece*> arms) {
        for (const RigidPiece* arm : arms) {
            members.insert(members.end(), arm->parts.begin(), arm->parts.end());
            std::ranges::copy_if(arm->joints, std::back_inserter(members),
                                 [&](JointRef joint) { return !is_known(joint); });
        }
        dyads.push_back({elbow, std::move(members)});
    }

    bool close_on_joint(JointRef elbow) {
        const std::vector<const RigidPiece*> arms = arms_on(elbow);
        const auto other = std::ranges::find_if(arms, [&](const RigidPiece* arm) {
            return distance(old(hinge_of(*arm)), old(hinge_of(*arms[0]))) > slack_;
        });
        if (other == arms.end())
            return false;
        const JointRef p = hinge_of(*arms[0]);
        const JointRef q = hinge_of(**other);
        const std::array parts{arms[0]->parts[0], (*other)->parts[0]};
        // Two links on one body make a triangle with it, which is a plate in all but name.
        if (const RigidPiece* base = piece_with(p, q); base == nullptr)
            note_dyad(elbow, {}, {arms[0], *other});
        else
            join_dyad_of(*base, {elbow, parts[0], parts[1]});
        if (has_stayed(p) && has_stayed(q)) {
            known_[elbow] = flips(elbow) ? nearest_on_line(old(elbow), old(p), old(q)) * 2 - old(elbow) : old(elbow);
            return true;
        }
        const std::vector<Vec2> places =
            circle_crossings(known_.at(p), distance(old(p), old(elbow)), known_.at(q), distance(old(q), old(elbow)));
        if (places.empty())
            refuse(parts);
        const bool is_left = cross(old(q) - old(p), old(elbow) - old(p)) > 0;
        known_[elbow] = is_left != flips(elbow) ? places.front() : places.back();
        return true;
    }

    void join_dyad_of(const RigidPiece& base, std::initializer_list<Id> members) {
        for (Dyad& dyad : dyads)
            if (std::ranges::find(dyad.members, base.parts[0]) != dyad.members.end())
                dyad.members.insert(dyad.members.end(), members);
    }

    /// How far along a line a circle meets it, from the foot of its centre, on the side that `before` was or the other.
    double reach_along(double radius, double aside, double before, Id elbow, std::span<const Id> parts) const {
        if (std::abs(aside) > radius + slack_)
            refuse(parts);
        const double reach = std::sqrt(std::max(0.0, radius * radius - aside * aside));
        return (before < 0) != flips(elbow) ? -reach : reach;
    }

    bool close_on_rail(Id slider, JointRef elbow, JointRef a, JointRef b) {
        const std::vector<const RigidPiece*> arms = arms_on(elbow);
        if (arms.empty())
            return false;
        const JointRef p = hinge_of(*arms[0]);
        note_dyad(elbow, {slider}, {arms[0]});
        const Frame rail{known_.at(a), angle_of(known_.at(b) - known_.at(a))};
        const Vec2 hinge = rail.to_local(known_.at(p));
        const double reach = reach_along(distance(old(p), old(elbow)), hinge.y,
                                         dot(old(elbow) - old(p), old(b) - old(a)), elbow, arms[0]->parts);
        const bool stays = has_stayed(a) && has_stayed(b) && has_stayed(p) && !flips(elbow);
        known_[elbow] = stays ? old(elbow) : rail.to_world({hinge.x + reach, 0});
        return true;
    }

    bool close_on_sleeve(Id sleeve, JointRef joint, JointRef a, JointRef b) {
        RigidPiece* lever = piece_with(a, b);
        const JointRef p = lever != nullptr && !lever->is_held ? hinge_of(*lever) : JointRef();
        if (!p || distance(old(p), old(joint)) <= slack_)
            return false;
        note_dyad(sleeve, {sleeve}, {lever});
        const Frame rail{old(p), angle_of(old(b) - old(a))};
        const Vec2 before = rail.to_local(old(joint));
        const Vec2 to_joint = known_.at(joint) - known_.at(p);
        const Vec2 after{reach_along(norm(to_joint), before.y, before.x, sleeve, lever->parts), before.y};
        const bool stays = has_stayed(p) && has_stayed(joint) && !flips(sleeve);
        place(*lever, p, stays ? 0 : std::remainder(angle_of(to_joint) - angle_of(after) - rail.angle, 2 * pi));
        return true;
    }

    bool close_dyads() {
        bool has_closed = false;
        for (const Object& object : was_.objects()) {
            if (object.is<Joint>() && !is_known(object.id))
                has_closed = close_on_joint(object.id) || has_closed;
            if (!object.has(Trait::slides))
                continue;
            const JointRef joint = joints_of(object)[0];
            const auto [a, b] = axis_of(was_.object(rail_of(object)));
            if (!is_known(joint) && is_known(a) && is_known(b))
                has_closed = close_on_rail(object.id, joint, a, b) || has_closed;
            else if (is_known(joint) && !(is_known(a) && is_known(b)))
                has_closed = close_on_sleeve(object.id, joint, a, b) || has_closed;
        }
        return has_closed;
    }

    bool hold_a_crank() {
        RigidPiece* shortest = nullptr;
        double least = infinity;
        for (auto& [leader, piece] : pieces_) {
            const JointRef hinge = hinge_of(piece);
            if (!hinge || !was_[hinge].fixed)
                continue;
            double reach = 0;
            for (const JointRef joint : piece.joints)
                reach = std::max(reach, distance(old(joint), old(hinge)));
            if (reach < least) {
                least = reach;
                shortest = &piece;
            }
        }
        if (shortest != nullptr)
            shortest->is_held = true;
        return shortest != nullptr;
    }

    /// What is made of no dyads, such as a pendulum or a triad, is pulled along by the joints that it hangs on.
    void drag_the_rest(Scene& scene) const {
        std::vector<Id> placed;
        std::map<Id, const RigidPiece*> pulled;
        for (const auto& [leader, piece] : pieces_) {
            if (piece.turn)
                placed.insert(placed.end(), piece.parts.begin(), piece.parts.end());
            else
                for (const JointRef joint : piece.joints)
                    if (is_known(joint) && !has_stayed(joint))
                        pulled[joint] = &piece;
        }
        if (pulled.empty())
            return;
        Scene rest = was_;
        remove_objects(rest, placed);
        for (const auto& [joint, place] : known_)
            if (auto* held = rest.get<Joint>(joint))
                held->fixed = true;
        for (const auto& [joint, piece] : pulled) {
            if (rest.find(joint) != nullptr)
                carry_joint(rest, joint, known_.at(joint));
            if (rest.find(joint) == nullptr || distance(rest.position(joint), known_.at(joint)) > slack_)
                refuse(piece->parts);
        }
        take_pose(scene, rest);
    }

    const Scene& was_;
    std::span<const Id> flipped_;
    double slack_;
    /// Each goes by one of its bodies, which is the leader of them all.
    std::map<Id, RigidPiece> pieces_;
    std::unordered_map<Id, Id> leaders_;
    std::unordered_map<Id, std::vector<Id>> on_joint_;
    std::unordered_map<Id, Vec2> known_;
    int drivers_ = 0;
};

/// The joints that are further apart in the two scenes than rounding explains.
std::vector<Id> displaced_joints(const Scene& a, const Scene& b) {
    std::vector<Id> joints;
    for (const Object& object : a.objects())
        if (object.is<Joint>() && distance(a.position(object.id), b.position(object.id)) > 1e-5 * a.settings.part_size)
            joints.push_back(object.id);
    return joints;
}

void check_stops(const Scene& scene) {
    const double slack = 1e-6 * scene.settings.part_size;
    for (const Object& object : scene.objects())
        if (const auto* slider = object.as<Slider>(); slider != nullptr && slider->has_stops &&
                                                      (travel_of(scene, object.id) < slider->low_stop - slack ||
                                                       travel_of(scene, object.id) > slider->high_stop + slack))
            throw Error(tr("In the other assembly, {0} would be beyond its stops.", object.name));
}

} // namespace

std::vector<Dyad> dyads_of(const Scene& scene) {
    return Reassembly(scene, {}).dyads;
}

void flip_dyads(Scene& scene, std::span<const Id> elbows) {
    Scene flipped = Reassembly(scene, elbows).result();
    if (displaced_joints(scene, flipped).empty())
        throw Error(tr("In this pose the two assemblies are the same. Move the mechanism a little first."));
    check_stops(flipped);
    Scene settled = flipped;
    settle(settled);
    if (const std::vector<Id> joints = displaced_joints(flipped, settled); !joints.empty())
        throw Error(tr("With the driver where it is, these cannot follow into the other assembly: {0}.",
                       names_of(scene, joints)));
    scene = std::move(flipped);
}

} // namespace mw
