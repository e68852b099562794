// Chooses, from the root outwards, the simplest thing that moves each member of a figure closely enough.
#pragma once

#include "model/automaton/drives.h"
#include "model/core/progress.h"

namespace mw {

/// In the order of a piece's drives.
enum class DriveKind { none, crank, cam, linkage, led };

/// Members that are one piece.
struct FigurePiece {
    /// Places among the members, each with its angle against the piece. The first gives the piece its frame.
    std::vector<std::pair<size_t, double>> members;
    Swing swing;
    /// It moves because the linkage of the next piece takes the end of that along.
    struct Led {};
    /// With none it stands still.
    std::variant<std::monostate, CrankDrive, CamDrive, LinkageDrive, Led> drive;
    /// If it has one, the cam works that. It turns on this point.
    std::optional<Relay> relay;
    size_t relay_point = 0;

    DriveKind kind() const { return static_cast<DriveKind>(drive.index()); }
};

struct AutomatonPlan {
    Works works;
    std::vector<FigurePiece> pieces;
    /// Of each point, as the machine will move it.
    std::vector<EachBeat<Vec2>> paths;
    /// The greatest distance of a joint from where it should be.
    double error = 0;
};

struct PlanWishes {
    /// A simpler drive is taken if it keeps the joints this near.
    double slack = 0;
    bool has_cranks = true;
    /// For bones that the user has chosen for.
    std::map<Id, DriveKind> chosen;
};

/// Which members are one piece. Those that move have an empty cam for a drive.
std::vector<FigurePiece> pieces_of(const Performance& performance, const PlanWishes& wishes);

/// The crank turns the way that needs fewer cams. Throws Error, naming the member, if nothing can move one.
AutomatonPlan plan_automaton(const Performance& performance, const Box& box, const PlanWishes& wishes, Dice dice,
                             const Progress& progress);

} // namespace mw
