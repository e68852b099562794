// The line that a belt is drawn along, and the marks on it that show it moving.
#pragma once

#include "model/parts/belts/route.h"
#include "model/scene/scene.h"

namespace mw {

class BeltTrack {
public:
    BeltTrack(const Scene& scene, const Belt& belt);

    const BeltPath& path() const { return path_; }
    /// With the sag of its spans, and one turn on each drum.
    const std::vector<Vec2>& points() const { return points_; }
    double distance_to(Vec2 place) const;

    /// About how far apart the marks are.
    double pitch() const { return pitch_; }
    bool has_teeth() const { return has_teeth_; }
    /// Each points along the belt. On a sprocket they lie between its teeth.
    std::vector<Frame> marks() const;

private:
    /// How many marks have passed, at a distance along the taut belt.
    struct Count {
        double along = 0;
        double marks = 0;
    };

    void add_point(Vec2 point, double along);
    void add_arc(size_t sheave, double from, double wrap);
    void add_span(size_t span, double stretch, Vec2 down);
    /// Of the count, only the fraction matters. The whole number is the one that suits the pitch.
    void add_count(Count count);
    double length() const { return alongs_.empty() ? 0 : alongs_.back(); }
    Frame frame_at(double along) const;

    BeltPath path_;
    std::vector<Vec2> points_;
    std::vector<double> alongs_;
    double pitch_;
    bool has_teeth_ = false;
    std::vector<Count> counts_;
};

} // namespace mw
