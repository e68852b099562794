// Plays a scene against the clock, and can go back in time.
#pragma once

#include "model/sim/traces.h"

namespace mw {

class Player {
public:
    explicit Player(const Setup& setup);

    bool playing = false;
    /// Simulated seconds to a real one.
    double speed = 1;

    const Simulation& simulation() const { return now_.simulation; }
    Simulation& simulation() { return now_.simulation; }
    /// The simulation as it is shown, which may be between two frames.
    const Simulation& moment() const { return between_ ? *between_ : now_.simulation; }
    const Scene& shown() const { return moment().shown(); }
    /// As of the last whole frame.
    Traces& traces() {
        traces_between_.reset();
        return now_.traces;
    }
    const Traces& traces() const { return now_.traces; }
    /// Up to the moment that is shown.
    const Traces& shown_traces() const { return between_ && traces_between_ ? *traces_between_ : now_.traces; }
    double time() const { return moment().time(); }
    /// The latest time reached since the last restart.
    double furthest() const { return furthest_; }

    /// Back to time 0, in the scene's pose.
    void restart(const Setup& setup);
    /// Goes on from now with a changed scene. If its geometry has changed, `posed` is the same scene in the present
    /// pose.
    void carry_on(const Setup& setup, const Scene* posed = nullptr);
    /// Of the last whole frame. There are none at the start.
    std::vector<RunState> states() const;
    /// Goes on from those, and shows the time `t` if that is within their frame. If they are stale or damaged, it
    /// changes nothing and returns false.
    bool resume(std::span<const RunState> states, double t, Traces traces);

    /// Shows these values over the clip's.
    void hold(const ChannelValues& values);

    void elapse(double real_seconds);
    /// Goes to the frame nearest to `t`. If it is cancelled, the player is left somewhere on the way.
    void seek(double t, const Progress& progress = {});
    void seek_exactly(double t, const Progress& progress = {});

private:
    struct Checkpoint {
        Simulation simulation;
        Traces traces;
    };

    void step();
    void look_ahead(double t);

    Scene scene_;
    std::shared_ptr<const Scene> mechanism_;
    Ref<Clip> clip_;
    Checkpoint now_;
    /// In order of time, and thinned as they grow. Copies of the player share them.
    std::vector<std::shared_ptr<const Checkpoint>> checkpoints_;
    int64_t checkpoint_gap_ = 30;
    /// Frames that the clock is ahead.
    double owed_ = 0;
    std::optional<Simulation> between_;
    std::optional<Traces> traces_between_;
    double furthest_ = 0;
};

} // namespace mw
