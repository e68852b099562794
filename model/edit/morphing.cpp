#include "model/edit/morphing.h"

#include "model/edit/elbows.h"
#include "model/edit/values.h"
#include "model/machine/machine.h"

namespace mw {
namespace {

/// In radians. A step that turns a bar further may have found another assembly.
constexpr double most_turn = 0.3;

std::vector<Ref<Driver>> running_drivers(const Scene& scene) {
    std::vector<Ref<Driver>> drivers;
    for (const Object& object : scene.objects())
        if (const auto* driver = object.as<Driver>(); driver != nullptr && driver->enabled)
            drivers.emplace_back(object.id);
    return drivers;
}

/// With drivers that hold what could still turn, the parts drawn first before the others. A chain is left to give
/// where it likes.
Scene held_still(const Scene& original) {
    constexpr int most_held = 4;
    const Machine machine(original);
    Scene scene = machine.scene();
    int loose = machine.looseness();
    int tries = loose <= most_held ? 4 * most_held : 0;
    for (const Object& object : original.objects()) {
        if (loose == 0 || !object.has(Trait::turnable) || is_bone(object) || tries-- <= 0)
            continue;
        Scene trial = scene;
        trial.add(Driver{.target = object.id});
        if (const int left = Machine(trial).looseness(); left < loose) {
            scene = std::move(trial);
            loose = left;
        }
    }
    return scene;
}

bool is_at(const Scene& scene, Ref<Driver> driver, double position) {
    const double miss = driver_position(scene, scene[driver]) - position;
    return is_linear(scene, scene[driver]) ? std::abs(miss) < 1e-6 * scene.settings.part_size
                                           : std::abs(std::remainder(miss, 2 * pi)) < 1e-7;
}

class Morphing {
public:
    Morphing(const Scene& scene, const Morph& change) : start_(held_still(scene)), change_(change) {}

    Scene run() {
        // Each time that it comes to a dead centre, the drivers are moved away from that.
        bool has_made_room = false;
        for (int round = 0; round < 40; ++round) {
            const double before = done_;
            if (advance(Drivers::hold))
                break;
            has_made_room = (!has_made_room || has_gained_on(before)) && make_room();
            if (!has_made_room && !step_aside())
                break;
        }
        if (!advance(Drivers::give_way))
            throw Unmet(at_fault_.empty() ? tr("It would have to be assembled another way.")
                                          : text_of({Notice::Kind::unassembled, at_fault_}, scene_),
                        done_);
        for (const Ref<Driver> driver : running_drivers(scene_))
            turn_back(driver);
        return std::move(scene_);
    }

private:
    bool has_gained_on(double before) const { return done_ - before > 1e-5 * done_ + 1e-9; }
    double reach_of(Ref<Driver> driver) const {
        return is_linear(scene_, scene_[driver]) ? 0.15 * extent_of(scene_) : radians(40);
    }

    /// As far as it goes. Returns whether that is all the way.
    bool advance(Drivers drivers) {
        const double finest = drivers == Drivers::hold ? 2e-3 : 1e-5;
        double step = 1 - done_;
        for (int tries = 0; done_ < 1 && tries < 400; ++tries) {
            const double share = std::min(done_ + step, 1.0);
            Scene trial = scene_;
            const Refit result = refit(trial, change_(trial, share), drivers);
            if (result.is_assembled && result.turn < most_turn && elbows_.hold_in(trial)) {
                scene_ = std::move(trial);
                done_ = share;
                step *= 1.5;
                continue;
            }
            if (!result.at_fault.empty())
                at_fault_ = result.at_fault;
            if (step < finest * std::max(done_, 1e-3))
                break;
            step = (share - done_) / 3;
        }
        return done_ == 1;
    }

    /// Puts each driver in the middle of the play that it has nearby. Returns whether any has moved.
    bool make_room() {
        bool has_moved = false;
        for (const Ref<Driver> driver : running_drivers(scene_)) {
            const double reach = reach_of(driver);
            const Machine machine(scene_);
            const double travel =
                -(Machine(machine).turn_driver(driver, reach) + Machine(machine).turn_driver(driver, -reach)) / 2;
            has_moved |= std::abs(travel) > 1e-6 * reach && turn(driver, travel);
        }
        return has_moved;
    }

    /// For a dead centre that is about to open right where a driver is, which still has play on both sides.
    /// Returns whether turning one has let the change go on.
    bool step_aside() {
        const Scene here = scene_;
        const double before = done_;
        for (const Ref<Driver> driver : running_drivers(here)) {
            for (const double way : {0.5, -0.5}) {
                if (turn(driver, way * reach_of(driver)) && (advance(Drivers::hold) || has_gained_on(before)))
                    return true;
                scene_ = here;
                done_ = before;
            }
        }
        return false;
    }

    /// Returns false, and changes nothing, if that would assemble it another way.
    bool turn(Ref<Driver> driver, double travel) {
        Machine machine(scene_);
        machine.turn_driver(driver, travel);
        Scene trial = scene_;
        adopt(trial, machine.pose());
        if (!elbows_.hold_in(trial))
            return false;
        scene_ = std::move(trial);
        return true;
    }

    void turn_back(Ref<Driver> driver) {
        const double position = driver_position(start_, start_[driver]);
        if (is_at(scene_, driver, position))
            return;
        try {
            Scene trial = scene_;
            set_driver_position(trial, driver, position);
            if (elbows_.hold_in(trial))
                scene_ = std::move(trial);
        } catch (const Error&) { // then it stays where it has given way to
        }
    }

    const Scene start_;
    const Morph& change_;
    const Elbows elbows_{start_};
    Scene scene_ = start_;
    double done_ = 0;
    std::vector<Id> at_fault_;
};

} // namespace

void morph(Scene& scene, const Morph& change) {
    take_pose(scene, Morphing(scene, change).run());
    change(scene, 1);
}

std::string driver_giving_way(const Scene& before, const Scene& after) {
    for (const Ref<Driver> driver : running_drivers(before)) {
        const double position = driver_position(before, before[driver]);
        if (after.get<Driver>(driver) == nullptr || is_at(after, driver, position))
            continue;
        const Quantity quantity = is_linear(before, before[driver]) ? Quantity::length : Quantity::angle;
        const auto shown = [&](double value) { return display_text(value, quantity, after.settings.length_unit); };
        return tr("With these dimensions {0} cannot be at {1}, so it has moved to {2}.",
                  after.object(after[driver].target).name, shown(position),
                  shown(driver_position(after, after[driver])));
    }
    return {};
}

} // namespace mw
