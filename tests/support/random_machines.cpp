#include "tests/support/random_machines.h"

namespace mw::test {
namespace {

/// Random numbers are drawn one to a statement or in braces, where their order is the same with every compiler.
class Grower {
public:
    explicit Grower(Random& random) : random_(random) {
        make_.scene.settings.part_size = 0.1;
        hub_ = make_.pivot({});
        pin_ = moving(around({}, 0.5, 1));
        crank_ = make_.link(hub_, pin_);
        drive(crank_);
    }

    const Scene& scene() const { return make_.scene; }

    void add(Group group) {
        const JointRef from = moving_[random_.below(moving_.size())];
        switch (group) {
        case Group::pin_dyad:
            return add_pin_dyad(from, false);
        case Group::plate_dyad:
            return add_pin_dyad(from, true);
        case Group::slider_dyad:
            return add_slider_dyad(from);
        case Group::slot_dyad:
            return add_slot_dyad(from);
        case Group::triangle:
            return add_triangle();
        case Group::parallelogram:
            return add_parallelogram();
        case Group::gear_pair:
            return add_gear_pair();
        case Group::planet:
            return add_planet();
        case Group::rack:
            return add_rack();
        case Group::second_crank:
            return add_second_crank(from);
        case Group::driven_slider:
            return add_driven_slider();
        case Group::triad:
            return add_triad(from);
        }
    }

    /// On the newest joint.
    void add(Dangler dangler) {
        make_.scene.settings.gravity = {0, -9.81};
        make_.scene.settings.damping = by_chance(2) ? 0 : 0.5;
        const JointRef from = moving_.back();
        const JointRef end = make_.joint(around(at(from), 1, 2));
        if (dangler == Dangler::stopped_slider) {
            const Id rail = make_.add(Guide{hub_, pin_});
            make_.scene[end].position = at(pin_);
            const double radius = norm(at(pin_));
            make_.add(Slider{.joint = end, .guide = rail, .has_stops = true, .low_stop = 0.1, .high_stop = 2 * radius});
            return;
        }
        make_.rod(from, end, 2);
        if (dangler == Dangler::damped_spring)
            make_.add(Spring{end, pin_, 1, 30, 2});
        if (dangler == Dangler::whip)
            make_.rod(end, make_.joint(around(at(end), 1, 2)), 1);
    }

private:
    bool by_chance(size_t one_in) { return random_.below(one_in) == 0; }
    Vec2 at(JointRef joint) const { return make_.scene.position(joint); }
    Vec2 around(Vec2 centre, double nearest, double farthest) {
        const double radius = random_.between(nearest, farthest);
        return centre + polar(radius, random_.between(-pi, pi));
    }
    /// A direction that is 40 to 140 degrees to either side of `way`.
    Vec2 askew(Vec2 way) {
        const double angle = random_.between(radians(40), radians(140));
        return rotated(unit(way), by_chance(2) ? angle : -angle);
    }
    JointRef moving(Vec2 place) { return moving_.emplace_back(make_.joint(place)); }
    RailRef guide(Vec2 through, Vec2 way) {
        const JointRef first = make_.pivot(through - way);
        return Id(make_.add(Guide{first, make_.pivot(through + way)}));
    }

    void drive(Id part, BodyRef relative_to = {}) {
        constexpr std::array profiles{Profile::constant, Profile::constant, Profile::sine, Profile::ramp,
                                      Profile::square};
        make_.add(Driver{.target = part,
                         .relative_to = relative_to,
                         .profile = profiles.at(random_.below(profiles.size())),
                         .speed = random_.between(2, 9) * (by_chance(8) ? -6 : 1),
                         .amplitude = random_.between(0, 12),
                         .frequency = random_.between(0.5, 3),
                         .acceleration = random_.between(-12, 12),
                         .at_limit = by_chance(4) ? AtLimit::stop : AtLimit::reverse});
    }

    void add_pin_dyad(JointRef from, bool with_plate) {
        const JointRef pin = moving(around(at(from), 1.5, 4));
        const Vec2 way = askew(at(pin) - at(from));
        make_.link(make_.pivot(at(pin) + way * random_.between(1.5, 4)), pin);
        if (with_plate) // its base is not the side that the dyad uses
            make_.add(Plate{{moving(around(at(pin), 0.5, 1)), from, pin}});
        else
            make_.link(from, pin);
    }

    /// On a fixed guide, or on the crank.
    void add_slider_dyad(JointRef from) {
        const bool is_on_crank = from != pin_ && by_chance(3);
        const JointRef block = moving(is_on_crank ? at(pin_) * random_.between(3, 5) : around(at(from), 2, 4));
        make_.link(from, block);
        const RailRef rail = is_on_crank ? RailRef(Id(crank_)) : guide(at(block), perp(askew(at(block) - at(from))));
        make_.add(Slider{.joint = block,
                         .guide = rail,
                         .has_stops = !is_on_crank && by_chance(3),
                         .low_stop = random_.between(0, 0.9),
                         .high_stop = random_.between(1.1, 2)});
    }

    /// A slotted lever, a swinging block, or a slot that passes beside its pivot.
    void add_slot_dyad(JointRef from) {
        const JointRef pivot = make_.pivot(around(at(from), 1.5, 4));
        const size_t sort = random_.below(3);
        if (sort == 2) {
            const Vec2 way = perp(askew(at(from) - at(pivot)));
            const JointRef a = moving(at(from) - way);
            const JointRef b = moving(at(from) + way * 2);
            make_.add(Plate{{a, pivot, b}});
            make_.add(Slider{from, Id(make_.add(Guide{a, b}))});
            return;
        }
        const auto [hinge, block] = sort == 0 ? std::pair(pivot, from) : std::pair(from, pivot);
        make_.add(Slider{block, Id(make_.link(hinge, moving(lerp(at(hinge), at(block), 1.5))))});
    }

    void add_triangle() {
        const JointRef corner = moving(at(pin_) + askew(at(pin_)) * 0.5);
        make_.link(corner, hub_);
        make_.link(pin_, corner);
    }

    /// It goes flat twice a turn. A third crank is redundant.
    void add_parallelogram() {
        const Vec2 side = askew(at(pin_)) * 2;
        const JointRef corner = moving(at(pin_) + side);
        make_.link(make_.pivot(side), corner);
        if (by_chance(2)) {
            make_.link(pin_, corner);
            return;
        }
        const Vec2 other_side = askew(side);
        const JointRef third = moving(at(pin_) + other_side);
        make_.link(make_.pivot(other_side), third);
        make_.add(Plate{{pin_, corner, third}});
    }

    Ref<Gear> gear_on_crank() {
        const Ref<Gear> gear = make_.gear(hub_, 20, 0.1);
        make_.scene[gear].fastened_to = Id(crank_);
        return gear;
    }
    Ref<Gear> gear_with_pin(JointRef centre, int teeth) {
        const JointRef pin = moving(around(at(centre), 0.2, 0.5));
        const Ref<Gear> gear = make_.gear(centre, teeth, 0.1);
        make_.scene[gear].pins = {pin};
        return gear;
    }

    void add_gear_pair() {
        const int teeth = 10 + static_cast<int>(random_.below(30));
        const Ref<Gear> first = gear_on_crank();
        const double apart = 1 + teeth * 0.05;
        make_.add(GearMesh{first, gear_with_pin(make_.pivot(around({}, apart, apart)), teeth)});
    }

    /// The crank carries it round a held sun.
    void add_planet() {
        const int teeth = 10 + static_cast<int>(random_.below(30));
        const Ref<Gear> sun = make_.gear(hub_, 20, 0.1);
        make_.scene[sun].held = true;
        const double apart = 1 + teeth * 0.05;
        const JointRef axle = moving(around({}, apart, apart));
        make_.scene[crank_].pins.push_back(axle);
        make_.add(GearMesh{sun, gear_with_pin(axle, teeth)});
    }

    void add_rack() {
        const Ref<Gear> pinion = gear_on_crank();
        const Vec2 touch = around({}, 1, 1);
        const RailRef rail = guide(touch, perp(touch));
        make_.add(Rack{moving(touch), rail, pinion, 10 + static_cast<int>(random_.below(30))});
    }

    /// On a moving joint, at an angle that counts from the ground or from the first crank.
    void add_second_crank(JointRef from) {
        const Ref<Link> arm = make_.link(moving(around(at(from), 0.3, 0.8)), from);
        drive(arm, by_chance(2) ? BodyRef(Id(crank_)) : BodyRef());
    }

    void add_driven_slider() {
        const JointRef block = moving(at(pin_) * random_.between(1.2, 2));
        const Id slider = make_.add(Slider{block, Id(crank_)});
        make_.add(Driver{.target = slider, .profile = Profile::sine, .speed = 0, .amplitude = random_.between(0.2, 1)});
    }

    void add_triad(JointRef from) {
        const JointRef first = moving(around(at(from), 2.5, 4));
        const Vec2 way = unit(at(first) - at(from));
        const JointRef second = moving(at(first) + turned({2, 2}, way));
        const JointRef third = moving(at(first) + turned({2, -2}, way));
        make_.add(Plate{{first, second, third}});
        make_.link(from, first);
        make_.link(make_.pivot(at(second) + turned({random_.between(-1, 0), 4}, way)), second);
        make_.link(make_.pivot(at(third) + turned({random_.between(2, 3), -3}, way)), third);
    }

    Random& random_;
    Builder make_;
    std::vector<JointRef> moving_;
    JointRef hub_;
    JointRef pin_;
    Ref<Link> crank_;
};

} // namespace

Scene random_machine(Random& random, std::span<const Group> groups, std::optional<Dangler> dangler) {
    Grower grower(random);
    for (const Group group : groups)
        grower.add(group);
    if (dangler)
        grower.add(*dangler);
    return grower.scene();
}

} // namespace mw::test
