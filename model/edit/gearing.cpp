#include "model/edit/gearing.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/edit/reshaping.h"
#include "model/edit/structure.h"
#include "model/geometry/circles.h"
#include "model/machine/machine.h"
#include "model/scene/names.h"
#include "model/scene/queries.h"

namespace mw {
namespace {

double mesh_distance(const Gear& a, const Gear& b) {
    return a.internal ? a.radius - b.radius : b.internal ? b.radius - a.radius : a.radius + b.radius;
}

/// How far the pitch circles are from touching; infinite for gears that cannot mesh.
double mesh_gap(const Scene& scene, GearRef a, GearRef b) {
    const double wanted = mesh_distance(scene[a], scene[b]);
    if (scene[a].centre == scene[b].centre || (scene[a].internal && scene[b].internal) || wanted <= 0)
        return infinity;
    return std::abs(distance(centre_of(scene, a), centre_of(scene, b)) - wanted);
}

bool has_rack(const Scene& scene, GearRef gear) {
    return std::ranges::any_of(
        scene.objects(), [&](const Object& object) { return object.is<Rack>() && object.as<Rack>()->gear == gear; });
}

/// Nothing on the joint is in mesh with anything.
bool is_free_to_move(const Scene& scene, JointRef joint) {
    return std::ranges::none_of(all_gears(scene), [&](GearRef gear) {
        return scene[gear].centre == joint && (!partners_of(scene, gear).empty() || has_rack(scene, gear));
    });
}

bool fit_as_planet(Scene& scene, GearRef gear, double reach, bool is_new) {
    if (scene[gear].internal || !is_free_to_move(scene, scene[gear].centre))
        return false;
    for (const PlanetarySet& set : planetary_sets(scene)) {
        const Gear sun = scene[set.sun];
        const Gear ring = scene[set.ring];
        const int teeth = (ring.teeth - sun.teeth) / 2;
        const double off_orbit =
            std::abs(distance(centre_of(scene, gear), scene.position(sun.centre)) - (sun.radius + ring.radius) / 2);
        if (!same_module(sun, ring) || sun.teeth + 2 * teeth != ring.teeth || teeth < fewest_teeth)
            continue;
        if (is_new ? off_orbit > (ring.radius - sun.radius) / 2
                   : off_orbit > reach || scene[gear].teeth != teeth || !same_module(sun, scene[gear]))
            continue;
        resize(scene[gear], teeth, sun.module());
        reshape(scene, {{scene[gear].centre, orbit_place(scene, set, gear)}});
        scene.add(GearMesh{set.sun, gear});
        scene.add(GearMesh{gear, set.ring, true});
        scene[scene[gear].centre].fixed = false;
        return true;
    }
    return false;
}

/// Moves a centre, or failing that changes a new gear's teeth, so that it touches the nearest gears.
void make_room(Scene& scene, GearRef gear, const Gears& near, bool is_new) {
    const GearRef first = near[0];
    if (is_new && !same_module(scene[gear], scene[first]))
        resize(scene[gear],
               std::max(fewest_teeth, static_cast<int>(std::lround(2 * scene[gear].radius / scene[first].module()))),
               scene[first].module());
    const Vec2 own = centre_of(scene, gear);
    const Vec2 other = centre_of(scene, first);
    if (is_new && parts_on(scene, scene[gear].centre).size() > 1) {
        const double apart = distance(own, other);
        const double radius =
            scene[gear].internal ? apart + scene[first].radius : std::abs(apart - scene[first].radius);
        resize(scene[gear], std::max(fewest_teeth, static_cast<int>(std::lround(2 * radius / scene[first].module()))),
               scene[first].module());
    }
    const double wanted = mesh_distance(scene[gear], scene[first]);
    if (wanted <= 0 || mesh_gap(scene, gear, first) <= 1e-9 * wanted)
        return;
    if (is_free_to_move(scene, scene[gear].centre)) {
        Vec2 place = other + unit(own - other) * wanted;
        if (near.size() > 1 && same_module(scene[gear], scene[near[1]]))
            for (const Vec2 both :
                 circle_crossings(other, wanted, centre_of(scene, near[1]), mesh_distance(scene[gear], scene[near[1]])))
                if (distance(both, own) < scene[gear].radius / 2)
                    place = both;
        reshape(scene, {{scene[gear].centre, place}});
    } else if (is_free_to_move(scene, scene[first].centre)) {
        reshape(scene, {{scene[first].centre, own + unit(other - own) * wanted}});
    }
}

/// The places of the centres at which every mesh and rack touches again. Only `held` centres stay for certain.
std::optional<JointMoves> arrangement(const Scene& scene, const std::function<bool(JointRef)>& held) {
    Scene bare = scene;
    bare.erase_if(
        [](const Object& object) { return !object.is<Joint, Gear, GearMesh, Rack>() && !object.has(Trait::rail); });
    for (Object& object : bare.objects()) {
        if (auto* joint = object.as<Joint>())
            joint->fixed = true;
        if (object.has(Trait::rail))
            object.part = Guide{axis_of(object)[0], axis_of(object)[1]};
        if (auto* gear = object.as<Gear>())
            *gear = {.centre = gear->centre, .radius = gear->radius, .teeth = gear->teeth};
        if (auto* rack = object.as<Rack>())
            rack->has_ends = false;
    }
    for (const GearRef gear : all_gears(bare))
        bare[bare[gear].centre].fixed = held(bare[gear].centre);
    const Machine machine(bare);
    adopt(bare, machine.pose());
    JointMoves moves;
    for (const Object& object : bare.objects()) {
        if (const auto* gear = object.as<Gear>();
            gear != nullptr && bare.position(gear->centre) != scene.position(gear->centre))
            moves[gear->centre] = bare.position(gear->centre);
        const auto* mesh = object.as<GearMesh>();
        if (mesh != nullptr && bare[mesh->a].centre != bare[mesh->b].centre &&
            std::abs(distance(centre_of(bare, mesh->a), centre_of(bare, mesh->b)) - centre_distance(bare, *mesh)) >
                1e-8 * bare[mesh->a].radius)
            return std::nullopt;
    }
    return machine.assembled() ? std::optional(moves) : std::nullopt;
}

void keep_meshed(Scene& scene, GearRef gear) {
    const JointRef own = scene[gear].centre;
    const Gears partners = partners_of(scene, gear);
    const std::string names = names_of(scene, std::vector<Id>(partners.begin(), partners.end()));
    for (const GearRef partner : partners)
        if (scene[partner].centre != own && mesh_distance(scene[gear], scene[partner]) <= 0)
            throw Error(tr("A ring must have more teeth than the gear inside it ({0}, {1}).", scene.object(gear).name,
                           scene.object(partner).name));
    // Free centres make room if they can, then the gear's own, and only then the others.
    auto moves =
        has_rack(scene, gear) ? std::nullopt : arrangement(scene, [&](JointRef joint) { return scene[joint].fixed; });
    if (!moves && partners.size() <= 1)
        moves = arrangement(scene, [&](JointRef joint) { return joint != own; });
    if (!moves)
        moves = arrangement(scene, [&](JointRef joint) { return joint == own && !has_rack(scene, gear); });
    if (!moves)
        throw Error(tr("At that size {0} could not stay in mesh with all of {1}.", scene.object(gear).name, names));
    reshape(scene, *moves);
    for (const PlanetarySet& set : planetary_sets(scene))
        if (set.sun == gear || set.ring == gear || std::ranges::count(set.planets, gear) > 0)
            space_planets(scene, set);
    settle(scene);
}

} // namespace

GearRef add_gear(Scene& scene, JointRef centre, int teeth, bool internal) {
    const double radius = teeth * scene.settings.module / 2;
    return scene.add(Gear{.centre = centre, .radius = radius, .teeth = teeth, .internal = internal});
}

void snap_into_mesh(Scene& scene, GearRef gear, double reach, bool is_new) {
    if (fit_as_planet(scene, gear, reach, is_new))
        return;
    Gears near = all_gears(scene);
    std::erase_if(near, [&](GearRef other) {
        return mesh_gap(scene, gear, other) > reach || (!is_new && !same_module(scene[gear], scene[other])) ||
               std::ranges::count(partners_of(scene, gear), other) > 0;
    });
    if (near.empty())
        return;
    std::ranges::stable_sort(near, {}, [&](GearRef other) { return mesh_gap(scene, gear, other); });
    make_room(scene, gear, near, is_new);
    for (const GearRef other : near)
        if (same_module(scene[gear], scene[other]) && mesh_gap(scene, gear, other) <= 1e-8 * scene[gear].radius)
            scene.add(GearMesh{other, gear, scene[gear].internal || scene[other].internal});

    for (const PlanetarySet& set : planetary_sets(scene)) {
        if (set.ring != gear && set.sun != gear)
            continue;
        space_planets(scene, set);
        for (const GearRef planet : set.planets)
            scene[scene[planet].centre].fixed = false;
    }
}

void move_axle(Scene& scene, JointRef joint, Vec2 target, double reach) {
    const Scene before = scene;
    const auto is_on_axle = [&](GearRef gear) { return before[gear].centre == joint; };
    // Planets have no place of their own, so they go along with their sun.
    JointMoves moves{{joint, {}}};
    for (const GearRef gear : all_gears(before))
        for (const GearRef partner : is_on_axle(gear) && before[joint].fixed ? partners_of(before, gear) : Gears())
            if (!before[before[partner].centre].fixed)
                moves[before[partner].centre] = {};
    std::vector<Id> meshes;
    for (const Object& object : before.objects()) {
        if (const auto* mesh = object.as<GearMesh>();
            mesh != nullptr && moves.contains(before[mesh->a].centre) != moves.contains(before[mesh->b].centre))
            meshes.push_back(object.id);
        if (const auto* rack = object.as<Rack>(); rack != nullptr && is_on_axle(rack->gear)) {
            const Vec2 along = polar(1, frame_of(before, rack->guide).angle);
            target = nearest_on_line(target, before.position(joint), before.position(joint) + along);
        }
    }
    remove_objects(scene, meshes);
    for (auto& [id, place] : moves)
        place = id == joint ? target : before.position(id) + target - before.position(joint);
    reshape(scene, moves);
    for (const GearRef gear : all_gears(before))
        if (is_on_axle(gear))
            snap_into_mesh(scene, gear, reach, false);
}

void set_teeth(Scene& scene, GearRef gear, int teeth) {
    const int more = teeth - scene[gear].teeth;
    const auto add_teeth = [&](GearRef which, int count) {
        if (scene[which].teeth + count < std::min(fewest_teeth, scene[which].teeth))
            throw Error(tr("{0} would be left with fewer than {1} teeth.", scene.object(which).name, fewest_teeth));
        resize(scene[which], scene[which].teeth + count, scene[which].module());
    };
    add_teeth(gear, more);
    // Zr = Zs + 2 Zp
    for (const PlanetarySet& set : planetary_sets(scene)) {
        if (set.planets.empty())
            continue;
        if (gear == set.sun || gear == set.ring) {
            add_teeth(gear == set.sun ? set.ring : set.sun, more);
        } else if (std::ranges::count(set.planets, gear) > 0) {
            add_teeth(set.ring, 2 * more);
            for (const GearRef planet : set.planets)
                if (planet != gear)
                    add_teeth(planet, more);
        }
    }
    keep_meshed(scene, gear);
}

void set_module(Scene& scene, GearRef gear, double module) {
    const double factor = module / scene[gear].module();
    const Vec2 origin = centre_of(scene, gear);
    JointMoves moves;
    Gears train{gear};
    for (size_t i = 0; i < train.size(); ++i) {
        Gear& member = scene[train[i]];
        resize(member, member.teeth, i == 0 ? module : member.module() * factor);
        moves[member.centre] = origin + (scene.position(member.centre) - origin) * factor;
        for (const GearRef partner : partners_of(scene, train[i]))
            if (std::ranges::count(train, partner) == 0)
                train.push_back(partner);
    }
    reshape(scene, moves);
    keep_meshed(scene, gear);
}

Ref<Rack> add_rack(Scene& scene, RailRef guide, Vec2 at) {
    const auto height = [&](GearRef gear) { return frame_of(scene, guide).to_local(centre_of(scene, gear)).y; };
    const auto [a, b] = axis_of(scene.object(guide));
    Gears gears = all_gears(scene);
    std::erase_if(gears, [&, a = a, b = b](GearRef gear) {
        return scene[gear].internal || scene[gear].centre == a || scene[gear].centre == b;
    });
    if (gears.empty())
        throw Error(tr("A rack needs a gear to roll on. Make a gear beside the guide first."));
    const GearRef gear = std::ranges::min(gears, {}, [&](GearRef candidate) {
        return std::abs(std::abs(height(candidate)) - scene[candidate].radius) +
               0.1 * distance(at, centre_of(scene, candidate));
    });

    const Vec2 lift =
        polar(std::copysign(scene[gear].radius, height(gear)) - height(gear), frame_of(scene, guide).angle + pi / 2);
    if (is_free_to_move(scene, scene[gear].centre))
        reshape(scene, {{scene[gear].centre, centre_of(scene, gear) + lift}});
    else
        reshape(scene, {{a, scene.position(a) - lift}, {b, scene.position(b) - lift}});

    const Vec2 place = nearest_on_line(at, scene.position(a), scene.position(b));
    const double to_gear =
        distance(place, nearest_on_line(centre_of(scene, gear), scene.position(a), scene.position(b)));
    const int teeth =
        static_cast<int>(std::clamp(std::ceil(2 * to_gear / (pi * scene[gear].module())) + 4, 16.0, 2000.0));
    const Ref<Rack> rack = scene.add(Rack{scene.add(Joint{place}), guide, gear, teeth});
    settle(scene);
    return rack;
}

} // namespace mw
