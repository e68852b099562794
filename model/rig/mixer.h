// The clips that a figure is playing: one at the bottom, those that it is fading from, and any on top.
#pragma once

#include "model/rig/keying.h"

namespace mw {

struct Playing {
    Ref<Clip> clip;
    /// When it would have begun, had it always gone at its present speed.
    double start = 0;
    /// It leaves alone all that it holds at the figure's own pose, and does not travel.
    bool on_top = false;
    /// It fades in for `fade_in` seconds from `began`, and out for `fade_out` from `stopped`.
    double began = 0;
    double fade_in = 0;
    std::optional<double> stopped;
    double fade_out = 0;
};

struct Mix {
    ChannelValues values;
    /// How far the ground has gone by under the figure in this round, which the keys of planted targets count from.
    double slip = 0;
};

struct Mixer {
    /// Each goes over those before it, and those on top are last.
    std::vector<Playing> playing;
    /// Of the clips that do not go at their own.
    std::map<Id, double> speeds;

    double speed_of(Id clip) const { return speeds.contains(clip) ? speeds.at(clip) : 1; }
    /// How much of a clip has been played, rounds and all.
    double elapsed(const Playing& own, double time) const { return (time - own.start) * speed_of(own.clip); }
    /// The latest that is not on top and has not been stopped, or null.
    const Playing* bottom() const;

    void start(const Scene& scene, Ref<Clip> clip, double time, double fade, bool on_top);
    void stop(Id clip, double time, double fade);
    /// A clip that is playing goes on from where it is.
    void set_speed(Id clip, double speed, double time);
    /// Forgets those that no longer show.
    void prune(const Scene& scene, double time);

    /// `own` has the values of the scene's own pose.
    Mix mix(const Scene& scene, const ChannelValues& own, double time) const;
    /// How far the bottom clip has taken the figure since it began.
    double travel(const Scene& scene, double time) const;
};

} // namespace mw
