// How a document was left in the window. It is saved with the scenes, but means nothing to them.
#pragma once

#include "doc/format/tree.h"
#include "model/sim/run_state.h"
#include "model/sim/saved_traces.h"

namespace mw {

/// Of one mode.
struct ViewState {
    enum class Dock { none, analysis, timeline, blocks, program };
    enum class Axis { automatic, time, driver };

    struct Plot {
        Id object;
        std::string quantity;

        bool operator==(const Plot&) const = default;
    };

    /// A value that has been typed into a design problem's form.
    struct Given {
        std::string key;
        std::string text;

        bool operator==(const Given&) const = default;
    };

    /// A part of the pose that waits to be keyed.
    struct Unkeyed {
        Channel channel;
        double value = 0;

        bool operator==(const Unkeyed&) const = default;
    };

    Vec2 centre;
    /// The length of a pixel in the world, or 0 if the view has never been framed.
    double pixel = 0;
    Display display = Display::all;
    bool grid = true;
    bool snap = false;
    bool names = false;
    bool dimensions = false;
    std::vector<Id> selection;
    Dock dock = Dock::none;
    /// Of the analysis.
    bool blocks_beside = false;

    bool playing = false;
    double speed = 1;
    /// It may lie between the frame of `runs` and the next.
    double time = 0;
    /// An edit or a hand has made the run differ from a fresh one.
    bool disturbed = false;
    bool shows_cycle = false;
    /// That of the scene, then that of the mechanism which it follows. None at the start.
    std::vector<RunState> runs;
    std::vector<SavedTrace> traces;

    /// While there are none, the plots follow the selection.
    std::vector<Plot> plots;
    Axis axis = Axis::automatic;
    /// A quantity that takes the place of `axis`, if it has a key.
    Plot against;
    bool radians = false;
    bool velocity_arrows = false;
    bool acceleration_arrows = false;
    bool force_arrows = false;
    bool instant_centres = false;
    /// Each in place of the plots.
    bool readouts = false;
    bool table = false;
    bool polygons = false;
    /// The coefficient of fluctuation that a flywheel is worked out for.
    double ripple = 0.05;
    /// Those that differ from the examples.
    std::vector<Given> givens;

    /// The one that the timeline shows, or showed last.
    Ref<Clip> clip;
    bool auto_key = true;
    bool counts_frames = true;
    bool onion_skin = false;
    std::vector<Unkeyed> unkeyed;

    bool operator==(const ViewState&) const = default;
};

struct Workspace {
    ViewState mechanism;
    ViewState l2d;

    bool operator==(const Workspace&) const = default;
    const ViewState& view(Mode which) const { return which == Mode::mechanism ? mechanism : l2d; }
    ViewState& view(Mode which) { return which == Mode::mechanism ? mechanism : l2d; }
};

inline constexpr const char* workspace_key = "workspace";

const Properties<ViewState>& view_state_properties();

void write_workspace(const Workspace& workspace, Node& root);
/// Null if the document has none. A value that cannot be read keeps its default, so this never fails.
std::shared_ptr<const Workspace> read_workspace(const Node& root);

/// For a document without one: paused at the start, with its clips or its script in the dock.
Workspace first_workspace(const Project& project);

} // namespace mw
