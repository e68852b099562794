#include "model/machine/machine.h"

#include "model/machine/compiler.h"
#include "model/scene/queries.h"
#include "model/solver/island.h"

#include <set>

namespace mw {

namespace {

constexpr uint32_t no_island = std::numeric_limits<uint32_t>::max();

/// Bones hold their pose, so to a mechanism they are part of the ground.
Scene with_bones_fixed(Scene scene) {
    for (Object& object : scene.objects()) {
        auto* bone = object.as<Bone>();
        if (bone == nullptr)
            continue;
        for (const JointRef joint : joints_of(object))
            scene[joint].fixed = true;
        bone->length = distance(scene.position(bone->a), scene.position(bone->b));
    }
    return scene;
}

void write_pose(const Scene& scene, const Island& island, Pose& pose) {
    const System& system = island.system();
    for (const auto& [id, point] : island.layout().joints)
        pose[scene.index_of(id)].position = point.in(system.q);
    for (const Winding& winding : island.windings())
        pose[scene.index_of(winding.part)].angle = winding.angle();
    for (const auto& [id, rotor] : island.layout().rotors) {
        // Adding the change keeps the saved angle to the last bit while the gear has not moved.
        const double turn = (system.q[rotor.arc] - system.equations().start[rotor.arc]) / rotor.radius;
        pose[scene.index_of(id)].angle = *stored_angle(scene.object(id)) + turn;
    }
    note_slack(scene, island.layout(), system.q, pose);
}

/// The place on a part that is now at `at`. A joint is held at its centre.
Handle handle_on(const Island& island, Id part, std::span<const JointRef> joints, Vec2 at) {
    const Layout& layout = island.layout();
    const Vector& q = island.system().q;
    Handle handle{.a = layout.joints.at(joints[0]), .b = layout.joints.at(joints[0])};
    const Vec2 origin = handle.a.in(q);
    if (const auto rotor = layout.rotors.find(part); rotor != layout.rotors.end()) {
        handle.arc = rotor->second.arc;
        handle.radius = rotor->second.radius;
        handle.at = rotated(at - origin, -q[*handle.arc] / handle.radius);
    } else if (joints.size() > 1) {
        handle.b = layout.joints.at(joints[1]);
        const Vec2 axis = handle.b.in(q)-origin;
        if (norm(axis) > 0)
            handle.at = Frame{origin, angle_of(axis), norm(axis)}.to_local(at);
    }
    return handle;
}

} // namespace

Machine::Machine(Scene scene) : scene_(std::make_shared<const Scene>(with_bones_fixed(std::move(scene)))) {
    auto places = std::make_shared<std::vector<uint32_t>>(scene_->objects().size(), no_island);
    for (const std::vector<Id>& members : find_islands(*scene_)) {
        for (const Id id : members)
            (*places)[scene_->index_of(id)] = static_cast<uint32_t>(islands_.size());
        islands_.emplace_back(compile(*scene_, members), notices_);
    }
    island_places_ = std::move(places);
}

Machine::Machine(const Machine& other) = default;
Machine::Machine(Machine&& other) noexcept = default;
Machine& Machine::operator=(const Machine& other) = default;
Machine& Machine::operator=(Machine&& other) noexcept = default;
Machine::~Machine() = default;

std::optional<size_t> Machine::place_of(Id object) const {
    const uint32_t place = scene_->find(object) != nullptr ? (*island_places_)[scene_->index_of(object)] : no_island;
    return place != no_island ? std::optional<size_t>(place) : std::nullopt;
}

Island* Machine::island_of(Id object) {
    const std::optional<size_t> place = place_of(object);
    return place ? &islands_[*place] : nullptr;
}

bool Machine::assembled() const {
    return std::ranges::all_of(islands_, &Island::assembled);
}

int Machine::degrees_of_freedom() const {
    int total = 0;
    for (const Island& island : islands_)
        total += island.degrees_of_freedom();
    return total;
}

int Machine::looseness() const {
    int total = 0;
    for (const Island& island : islands_)
        total += System(island.system()).nullity(1e-5);
    return total;
}

size_t Machine::work() const {
    size_t total = 0;
    for (const Island& island : islands_)
        total += island.work();
    return total;
}

Pose Machine::pose() const {
    Pose pose = pose_of(*scene_);
    update(pose);
    return pose;
}

void Machine::update(Pose& pose) const {
    for (const Island& island : islands_)
        write_pose(*scene_, island, pose);
}

Notices Machine::take_notices() {
    return std::exchange(notices_, {});
}

void Machine::advance(double from, double duration) {
    for (Island& island : islands_) {
        if (island.advance(from, duration, notices_))
            continue;
        island = Island(compile(*scene_, island.layout().members), notices_);
        report(notices_, {Notice::Kind::runaway, {}});
    }
}

void Machine::grab(Id part, Vec2 at) {
    let_go();
    Island* island = island_of(part);
    if (island == nullptr)
        return;
    held_ = part;
    const std::vector<JointRef> joints = joints_of(scene_->object(part));
    const bool can_hold = !joints.empty() && island->assembled();
    grab_offset_ = can_hold ? at - island->grab(handle_on(*island, part, joints, at)) : Vec2{};
}

void Machine::aim(Vec2 target) {
    if (Island* island = island_of(held_))
        island->aim(target - grab_offset_);
}

void Machine::pull_to(Vec2 target) {
    aim(target);
    if (Island* island = island_of(held_))
        island->pull_now();
}

void Machine::let_go() {
    if (Island* island = island_of(std::exchange(held_, {})))
        island->let_go();
}

double Machine::turn_driver(Id driver, double travel) {
    Island* island = island_of(driver);
    return island != nullptr ? island->turn_driver(driver, travel) : travel;
}

void Machine::set_speed(Id driver, double speed) {
    if (Island* island = island_of(driver))
        island->set_speed(driver, speed);
}

void Machine::set_force(Id force, Vec2 value) {
    if (Island* island = island_of(force))
        island->set_force(force, value);
}

void Machine::note(PartStates& parts) const {
    for (const Island& island : islands_)
        island.note(parts);
}

void Machine::resume(const PartStates& parts) {
    for (Island& island : islands_)
        island.resume(parts);
}

void Machine::continue_from(const Machine& other) {
    for (Island& island : islands_) {
        std::set<size_t> sources;
        for (const Id id : island.layout().members)
            if (const std::optional<size_t> place = other.place_of(id))
                sources.insert(*place);
        for (const size_t source : sources)
            island.continue_from(other.islands_[source]);
    }
}

} // namespace mw
