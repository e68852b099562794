#include "model/machine/instrument.h"

#include "model/parts/base/terms.h"
#include "model/scene/part_kinds.h"
#include "model/scene/queries.h"
#include "model/scene/referents.h"

namespace mw {
namespace {

std::optional<size_t> island_with(std::span<const Layout* const> islands, Id member) {
    for (size_t i = 0; i < islands.size(); ++i)
        if (std::ranges::binary_search(islands[i]->members, member))
            return i;
    return std::nullopt;
}

double with_turns(double value, Id part, std::span<const Winding> windings) {
    const auto own = std::ranges::lower_bound(windings, part, {}, &Winding::part);
    return own != windings.end() && own->part == part ? unwrap(value, own->angle()) : value;
}

} // namespace

std::vector<Id> parts_behind(const Scene& scene, Id object) {
    std::vector<Id> parts{object};
    for (size_t i = 0; i < parts.size(); ++i)
        for_each_reference(scene.object(parts[i]), [&](const PropertyInfo&, Id id) {
            if (scene.find(id) != nullptr && std::ranges::count(parts, id) == 0)
                parts.push_back(id);
        });
    return parts;
}

Instrument::Instrument(const Scene& scene, std::span<const Layout* const> islands, Id object, const std::string& key) {
    const Object& own = scene.object(object);
    const std::vector<Measured> quantities = readable_quantities(scene, own);
    const auto measured = std::ranges::find(quantities, key, &Measured::key);
    if (measured == quantities.end())
        throw std::logic_error("no instrument reads " + key);
    of_ = measured->of;

    QuantityList list;
    kind_of(own.part).add_quantities(own, scene, list);
    derive_ = list.derive;
    const Layout layout = gather(scene, islands, object);
    for (const Id id : derive_ ? list.sources : std::vector{object})
        pickups_.push_back(pickup_on(scene, islands, layout, id));
}

Instrument::Pickup Instrument::pickup_on(const Scene& scene, std::span<const Layout* const> islands, const Layout& own,
                                         Id id) {
    Pickup pickup;
    if (const std::vector<JointRef> joints = joints_of(scene.object(id)); !joints.empty())
        pickup.point = own.joints.at(joints[0]);
    const auto add_dial = [&](Id part, double sign) {
        const Object& gauged = scene.object(part);
        if (const auto gauge_of = kind_of(gauged.part).gauge) {
            const Gauge gauge = gauge_of(gauged, scene, own, part);
            pickup.dials.push_back(
                {gauge.term, sign, part, gauge.is_angle ? island_with(islands, part) : std::nullopt});
        }
    };
    // A driver's own row counts turns only since it was compiled, while its parts keep theirs through edits and saving.
    const auto* driver = scene.get<Driver>(id);
    add_dial(driver != nullptr ? Id(driver->target) : id, 1);
    if (driver != nullptr && driver->relative_to && !is_linear(scene, *driver))
        add_dial(driver->relative_to, -1);
    return pickup;
}

Layout Instrument::gather(const Scene& scene, std::span<const Layout* const> islands, Id object) {
    Layout layout;
    std::vector<JointPoints::Entry> points;
    const auto add = [&](double start, std::optional<size_t> island, Slot from) {
        const auto slot = static_cast<Slot>(start_.size());
        start_.push_back(start);
        if (island)
            sources_.push_back({*island, from, slot});
        return slot;
    };
    for (const Id id : parts_behind(scene, object)) {
        const std::optional<size_t> island = island_with(islands, id);
        if (const auto* joint = scene.get<Joint>(id)) {
            const Slot x = island ? islands[*island]->joints.at(id).x : 0;
            points.emplace_back(id, Point{add(joint->position.x, island, x)});
            add(joint->position.y, island, x + 1);
        } else if (const auto wheel = wheel_of(scene.object(id))) {
            const Rotor rotor = island ? islands[*island]->rotors.at(id) : Rotor{0, wheel->radius};
            layout.rotors[id] = {add(wheel->angle * rotor.radius, island, rotor.arc), rotor.radius};
        }
    }
    layout.joints = JointPoints(std::move(points));
    return layout;
}

double Instrument::read(const std::function<Instant(size_t)>& instant_of) const {
    Vector q = start_;
    Vector v(q.size());
    for (const auto& [island, from, to] : sources_) {
        const Instant now = instant_of(island);
        q[to] = now.q[from];
        v[to] = now.v[from];
    }
    std::vector<Reading> readings(pickups_.size());
    std::vector<const Reading*> sources;
    for (const Pickup& pickup : pickups_) {
        Reading& reading = readings[sources.size()];
        sources.push_back(&reading);
        if (pickup.point) {
            reading.position = pickup.point->in(q);
            reading.velocity = pickup.point->in(v);
        }
        for (const Dial& dial : pickup.dials) {
            const auto windings = dial.island ? instant_of(*dial.island).windings : std::span<const Winding>();
            reading.value += dial.sign * with_turns(dial.term.value(q), dial.part, windings);
            reading.rate += dial.sign * dial.term.rate(q, v);
        }
    }
    return of_(derive_ ? derive_(sources) : readings[0]);
}

} // namespace mw
