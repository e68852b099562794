#include "model/synthesis/tuning/anatomy.h"

#include "model/core/error.h"
#include "model/edit/reshaping.h"
#include "model/machine/compiler.h"
#include "model/machine/machine.h"
#include "model/scene/queries.h"
#include "model/solver/system.h"

namespace mw {
namespace {

void add_references(const Object& object, std::set<Id>& ids) {
    for_each_reference(object, [&](const PropertyInfo&, Id id) { ids.insert(id); });
}

void find_members(const Scene& scene, Anatomy& anatomy) {
    const std::vector<std::vector<Id>> islands = find_islands(scene);
    const auto has_pen = [&](const std::vector<Id>& island) { return std::ranges::count(island, Id(anatomy.pen)) > 0; };
    std::set<Id>& members = anatomy.members;
    for (const Id id : *std::ranges::find_if(islands, has_pen)) {
        members.insert(id);
        add_references(scene.object(id), members);
    }
    const auto is_member = [&](Id id) { return members.contains(id); };
    for (const std::vector<Id>& island : islands) {
        if (has_pen(island))
            continue;
        std::set<Id> used;
        for (const Id id : island)
            add_references(scene.object(id), used);
        if (island.size() == 1 && std::ranges::all_of(used, is_member))
            members.insert(island[0]);
        else
            std::ranges::copy_if(used, std::inserter(anatomy.shared_pivots, anatomy.shared_pivots.end()), is_member);
    }
}

/// People draw mechanisms upright and at dead centres, where forces vanish by chance.
Scene in_general_pose(Scene scene) {
    Machine machine(scene);
    for (const Object& object : scene.objects()) {
        const auto* driver = object.as<Driver>();
        if (driver == nullptr || !driver->enabled)
            continue;
        const double travel = 0.37 * (is_linear(scene, *driver) ? 0.2 * extent_of(scene) : 1);
        if (std::abs(machine.turn_driver(object.id, travel)) > 1e-6 * travel)
            machine.turn_driver(object.id, 0.43 * (travel + machine.turn_driver(object.id, -travel)));
    }
    adopt(scene, machine.pose());
    return scene;
}

/// For each joint whose motion the drivers fix, the parts that bear a force on it.
using Bearers = std::map<Id, std::set<Id>>;

Bearers find_bearers(const Scene& scene, const std::set<Id>& parts) {
    Blueprint blueprint = compile(scene, std::vector(parts.begin(), parts.end()));
    const std::vector<Id> owners = blueprint.equations.row_owners();
    System system(std::move(blueprint.equations));
    system.evaluate();
    system.linearise(System::Metric::uniform);
    Bearers bearers;
    for (const auto& [joint, point] : blueprint.layout.joints) {
        std::set<Id> found;
        bool is_held = true;
        for (const Slot slot : {point.x, point.x + 1}) {
            if (system.equations().known[slot])
                continue;
            Vector load(system.q.size());
            load[slot] = 1;
            const Vector forces = system.row_rates(system.solve(load, Vector(system.row_count())));
            is_held = is_held && std::abs(system.slot_sums(forces)[slot] - 1) < 1e-4;
            for (size_t row = 0; row < forces.size(); ++row)
                if (std::abs(forces[row]) > 1e-6)
                    found.insert(owners[row]);
        }
        if (is_held)
            bearers.emplace(joint, std::move(found));
    }
    return bearers;
}

/// Drops the joints that hang loose, and all that needs them.
std::set<Id> without_loose(const Scene& scene, std::set<Id> parts, const Bearers& bearers) {
    for (size_t count = 0; std::exchange(count, parts.size()) != parts.size();) {
        const std::set<Id> left = parts;
        std::erase_if(parts, [&](Id id) {
            std::set<Id> needed;
            add_references(scene.object(id), needed);
            return scene.object(id).is<Joint>() ? !bearers.contains(id) : !std::ranges::includes(left, needed);
        });
    }
    return parts;
}

std::set<Id> working_with(const Scene& scene, JointRef pen, const std::set<Id>& bearers) {
    std::set<Id> working = bearers;
    working.insert(pen);
    for (const Id id : bearers) {
        const Object& part = scene.object(id);
        if (!part.has(Trait::body))
            add_references(part, working);
        if (const RailRef rail = rail_of(part))
            for (const JointRef end : axis_of(scene.object(rail)))
                working.insert(end);
    }
    std::set<Id> seen;
    for (const Id id : std::set(working)) {
        const Object& body = scene.object(id);
        if (!body.has(Trait::body))
            continue;
        if (const auto wheel = wheel_of(body))
            working.insert(wheel->centre);
        for (const JointRef joint : joints_of(body))
            if (scene[joint].fixed || !seen.insert(joint).second)
                working.insert(joint);
    }
    return working;
}

class DyadFinder {
public:
    DyadFinder(const Scene& scene, const Bearers& bearers) : scene_(scene), bearers_(bearers) {}

    std::vector<DyadLines> all() const {
        std::vector<DyadLines> dyads;
        for (const Object& object : scene_.objects()) {
            if (object.is<Joint>()) {
                const std::vector<JointRef> bases = arms_at(object.id);
                if (bases.size() == 2)
                    dyads.push_back({bases[0], object.id, bases[1], object.id});
            } else if (object.is<Slider>()) {
                add_sliding(object, dyads);
            }
        }
        return dyads;
    }

private:
    bool needs(Id joint, Id part) const { return bearers_.at(joint).contains(part); }

    /// The joint of a body that is where it is without the body.
    JointRef base_of(const Object& body) const {
        for (const JointRef joint : joints_of(body))
            if (!needs(joint, body.id))
                return joint;
        return {};
    }

    /// The bases of the bodies that hold a joint in its place.
    std::vector<JointRef> arms_at(JointRef joint) const {
        std::vector<JointRef> bases;
        for (const Id id : bearers_.at(joint))
            if (const Object* body = scene_.find(id); body != nullptr && body->has(Trait::body) &&
                                                      std::ranges::count(joints_of(*body), joint) > 0 && base_of(*body))
                bases.push_back(base_of(*body));
        return bases;
    }

    void add_sliding(const Object& slider, std::vector<DyadLines>& dyads) const {
        const JointRef block = joints_of(slider)[0];
        const Object& rail = scene_.object(rail_of(slider));
        const auto [c, d] = axis_of(rail);
        const bool turns_rail = needs(c, slider.id) || needs(d, slider.id);
        if (const std::vector<JointRef> bases = arms_at(block);
            !turns_rail && needs(block, slider.id) && bases.size() == 1)
            dyads.push_back({bases[0], block, c, d, true});
        else if (turns_rail && !needs(block, slider.id) && rail.has(Trait::body) && base_of(rail))
            dyads.push_back({base_of(rail), block, c, d, true});
    }

    const Scene& scene_;
    const Bearers& bearers_;
};

} // namespace

Anatomy anatomy_of(const Scene& scene, JointRef pen) {
    if (scene.get<Joint>(pen) == nullptr)
        throw Error(tr("Click the joint that should follow the path."));
    const std::string name = shortened(scene.object(pen).name);
    if (scene[pen].fixed)
        throw Error(tr("{0} is fixed to the ground, so it cannot draw. Choose a joint that moves as the pen.", name));
    Anatomy anatomy{pen};
    find_members(scene, anatomy);
    if (const size_t joints = all_of_kind<Joint>(scene, anatomy.members).size(); joints > most_fitted_joints)
        throw Error(tr("The mechanism of {0} has {1} joints, and at most {2} can be fitted.", name, joints,
                       most_fitted_joints));
    const std::vector<Ref<Driver>> drivers = all_of_kind<Driver>(scene, anatomy.members);
    if (drivers.empty())
        throw Error(tr("No driver moves {0}. Select the crank and make it spin.", name));
    if (std::ranges::none_of(drivers, [&](Ref<Driver> driver) { return scene[driver].enabled; }))
        throw Error(tr("{0} is switched off, so {1} does not move.", shortened(scene.object(drivers[0]).name), name));

    std::set<Id> parts = anatomy.members;
    std::erase_if(parts, [&](Id id) { return scene.object(id).has(Trait::load | Trait::elastic); });
    Scene posed = only(scene, parts);
    settle(posed);
    posed = in_general_pose(std::move(posed));
    const Bearers bearers = find_bearers(posed, parts);
    anatomy.driven = without_loose(posed, parts, bearers);
    if (!bearers.contains(pen) || !std::ranges::includes(anatomy.driven, bearers.at(pen)))
        throw Error(tr("The drivers do not fix the motion of {0}: it can swing freely. Add a link or a pivot.", name));
    anatomy.working = working_with(posed, pen, bearers.at(pen));
    anatomy.drivers = all_of_kind<Driver>(scene, anatomy.working);
    if (anatomy.drivers.empty())
        throw Error(tr("{0} stands still while the mechanism runs. Choose a joint that moves as the pen.", name));
    anatomy.dyads = DyadFinder(only(posed, anatomy.driven), bearers).all();
    return anatomy;
}

Scene only(const Scene& scene, const std::set<Id>& ids) {
    Scene part;
    part.settings = scene.settings;
    for (const Id id : ids)
        part.put(scene.object(id));
    return part;
}

} // namespace mw
