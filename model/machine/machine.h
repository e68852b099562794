// All of a scene's mechanisms, compiled and ready to move.
#pragma once

#include "model/machine/notice_text.h"
#include "model/machine/pose.h"
#include "model/solver/part_state.h"

#include <memory>
#include <optional>

namespace mw {

class Island;

/// A value: a copy runs on by itself, exactly as the original would.
class Machine {
public:
    /// `scene` must be valid. Its parts are settled onto their constraints; `take_notices` tells if some could not be.
    explicit Machine(Scene scene);
    Machine(const Machine& other);
    Machine(Machine&& other) noexcept;
    Machine& operator=(const Machine& other);
    Machine& operator=(Machine&& other) noexcept;
    ~Machine();

    const Scene& scene() const { return *scene_; }
    /// Copies of a machine share it.
    const std::shared_ptr<const Scene>& shared_scene() const { return scene_; }
    bool assembled() const;
    const std::vector<Island>& islands() const { return islands_; }
    /// From the rank of the constraints, with the drivers let go.
    int degrees_of_freedom() const;
    /// How many motions the drivers leave open in this very pose, or all but open. A dead centre has more than usual.
    int looseness() const;
    Pose pose() const;
    /// Updates a pose that `pose` gave earlier.
    void update(Pose& pose) const;
    /// What has happened since they were last taken.
    const Notices& notices() const { return notices_; }
    Notices take_notices();

    /// A measure of the effort that advancing has taken, which is the same on every run.
    size_t work() const;
    /// Whether a fault is among the notices that have not been taken.
    bool has_fault() const { return std::ranges::any_of(notices_, &Notice::is_fault); }

    /// A mechanism that runs away goes back to the scene's pose.
    void advance(double from, double duration);

    /// Takes hold of a joint or part at a place in the world. While it is held, advancing pulls it to the aim.
    void grab(Id part, Vec2 at);
    void aim(Vec2 target);
    /// Pulls what is held to `target` with no time passing. Drivers give way.
    void pull_to(Vec2 target);
    void let_go();

    /// Moves a driver by hand, as far as it can go. Returns the travel that was left over.
    double turn_driver(Id driver, double travel);

    /// Switches a driver on at a steady speed, in place of its profile.
    void set_speed(Id driver, double speed);
    void set_force(Id force, Vec2 value);

    /// Takes over the speeds, turn counts and driver directions of the objects that `other` has too.
    void continue_from(const Machine& other);
    /// Adds the speeds and driver directions to `parts`.
    void note(PartStates& parts) const;
    /// Takes those over, with the turn counts. It must be in the pose that they were noted in.
    void resume(const PartStates& parts);

private:
    /// Among the islands; nothing for an object that is in none.
    std::optional<size_t> place_of(Id object) const;
    Island* island_of(Id object);

    std::shared_ptr<const Scene> scene_;
    /// For each object, in the scene's order.
    std::shared_ptr<const std::vector<uint32_t>> island_places_;
    std::vector<Island> islands_;
    Notices notices_;
    Id held_;
    /// From the place that the solver holds to the place that was grabbed.
    Vec2 grab_offset_;
};

} // namespace mw
