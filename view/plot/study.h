// A scene with its sweep and readouts, and the user's choice of what to plot from it.
#pragma once

#include "doc/system/language.h"
#include "model/analysis/columns.h"
#include "model/analysis/flywheel.h"
#include "model/analysis/readouts.h"

namespace mw {

struct StudyRequest {
    Scene scene;
    /// The span for motion that has no cycle.
    double seconds = 10;
    /// Of its readouts and columns.
    Language language = current_language();

    bool operator==(const StudyRequest&) const = default;
};

class Study {
public:
    Study(const StudyRequest& request, const Progress& progress);

    const Scene& scene() const { return scene_; }
    const Sweep& sweep() const { return sweep_; }
    const std::vector<Readout>& readouts() const { return readouts_; }
    /// Nothing if no flywheel can be worked out.
    const std::optional<ShaftCycle>& shaft() const { return shaft_; }
    /// What the longest arrows stand for, leaving out the peaks at dead centres.
    double top_speed() const { return top_speed_; }
    double top_acceleration() const { return top_acceleration_; }
    double top_force() const { return top_force_; }
    double top_reaction() const { return top_reaction_ > 1e-6 * top_force_ ? top_reaction_ : top_force_; }

private:
    Scene scene_;
    Sweep sweep_;
    std::vector<Readout> readouts_;
    std::optional<ShaftCycle> shaft_;
    double top_speed_ = 0;
    double top_acceleration_ = 0;
    double top_force_ = 0;
    double top_reaction_ = 0;
};

struct PlotChoice {
    static constexpr size_t most = 6;

    struct Pick {
        Id object;
        std::string key;

        bool operator==(const Pick&) const = default;
    };

    /// While there are none, the plots follow the selection.
    std::vector<Pick> picks;
    /// Nothing means where the driver turns steadily.
    std::optional<bool> against_driver;
    /// Angular velocities, in place of rpm.
    bool in_radians = false;
    /// Any quantity for the axis. It goes before `against_driver` for as long as the scene has it.
    Pick against;

    bool operator==(const PlotChoice&) const = default;

    /// The picks that the scene still has, or else the usual ones for the selection or the scene.
    std::vector<Column> columns(const Scene& scene, std::span<const Id> selection) const;
    std::optional<Column> axis_column(const Scene& scene) const;
    bool uses_driver(const Study& study) const;
};

} // namespace mw
