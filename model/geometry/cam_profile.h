// The exact outline of a cam, and the motion that it gives the follower of its design.
#pragma once

#include "model/geometry/cam_synthesis.h"

#include <memory>
#include <string>

namespace mw {

class CamProfile {
public:
    /// A design that has a fault is replaced by one like it, so that there is always something to draw.
    explicit CamProfile(CamDesign design);

    const CamDesign& design() const { return design_; }
    /// A translated phrase that follows the cam's name, or empty.
    const std::string& fault() const { return fault_; }

    /// Counter-clockwise in the cam's frame. The outline is `inset` inside it.
    const std::shared_ptr<const Contour>& contour() const { return contour_; }
    double inset() const;
    /// The least distance of the outline from the centre.
    double base_radius() const { return design_.base_radius; }
    /// Null for an outline that is drawn.
    const CamSynthesis* synthesis() const { return synthesis_ ? &*synthesis_ : nullptr; }

    /// `angle` is as `program_angle` gives it. A drawn outline is searched, which takes some microseconds.
    CamMoment at(double angle) const;
    /// The same, but for a drawn outline without the acceleration and jerk, which take longest.
    CamMoment touch_at(double angle) const;
    /// The curve at `offset` outside the outline, as a cutter would leave it: without the loops of an undercut. Each
    /// stretch of the contour gives `detail` points.
    std::vector<Vec2> wall(double offset, int detail) const;

private:
    void fit_program();
    void fit_drawing();
    /// Only the first fault is kept.
    void note(std::string fault);
    void centre_follower(std::string fault);

    CamDesign design_;
    std::string fault_;
    std::optional<CamSynthesis> synthesis_;
    std::shared_ptr<const Contour> contour_;
};

} // namespace mw
