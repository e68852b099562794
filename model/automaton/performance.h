// One loop of a figure's motion, as the angles of members that are hinged to each other.
// All in this folder is in millimetres, but for scenes.
#pragma once

#include "model/automaton/rigid_figure.h"
#include "model/geometry/region.h"

#include <map>
#include <variant>

namespace mw {

/// The samples of a loop. They are also the points of a cam, of which there may be 200.
inline constexpr size_t beats = 120;

template <class Value>
using EachBeat = std::array<Value, beats>;

/// How a body moves: it turns about a point that may move too.
struct Swing {
    EachBeat<Vec2> hinge;
    /// Unwrapped.
    EachBeat<double> angle{};

    Frame at(size_t beat) const { return {hinge[beat], angle[beat]}; }
    EachBeat<Vec2> path_of(Vec2 local) const;
};

/// A picture that moves with one bone.
struct FigurePanel {
    /// Nothing if it stands still.
    Id bone;
    std::string name;
    /// Placed in the bone's frame, in metres.
    Picture picture;
    /// The place among the panels of the one that clips it.
    std::optional<size_t> mask;
    /// In the bone's frame.
    Region outline;

    bool is_on_bone() const { return static_cast<bool>(bone); }
};

struct Performance {
    struct Point {
        std::string name;
        EachBeat<Vec2> path;
    };

    /// A bone, or one of the arms that carry a figure which moves as a whole.
    struct Member {
        Id bone;
        std::string name;
        /// Places among the points, the carried ones with where they are in its frame.
        size_t start = 0;
        std::vector<std::pair<size_t, Vec2>> carried;
        EachBeat<double> angle{};
    };

    double duration = 0;
    /// Round the joints and the panels at the start.
    Box bounds;
    /// Of the joints alone, which is what errors are measured against.
    double height = 0;
    /// The figure's joints come first.
    std::vector<Point> points;
    size_t joint_count = 0;
    /// Each starts at a point of an earlier one, or at one that stands still.
    std::vector<Member> members;
};

/// Throws Error if a bone turns right round.
Performance performance_of(const RigidFigure& figure, std::span<const FigurePanel> panels);

/// Stands each point that no member carries still if it strays no farther than `slack`, or else puts it on arms.
Performance with_carriers(Performance performance, double slack);

Range range_of(const EachBeat<double>& values);

/// A periodic Gaussian blur of that many beats.
EachBeat<double> smoothed(const EachBeat<double>& values, double spread);

/// The direction from each of the first to each of the second, unwrapped.
EachBeat<double> directions(const EachBeat<Vec2>& from, const EachBeat<Vec2>& to);

} // namespace mw
