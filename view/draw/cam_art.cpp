#include "view/draw/cam_art.h"

#include "model/geometry/thinning.h"

#include <map>
#include <mutex>

namespace mw {
namespace {

/// A drag makes a new cam at every move.
constexpr size_t most_cams_kept = 1024;

std::vector<double> cam_key(const CamDesign& design, double groove) {
    const TappetLayout& follower = design.follower;
    // These are measured in the pose, whose rounding error differs from frame to frame.
    const auto rounded = [&](double length) { return std::round(length / design.base_radius * 1e6); };
    std::vector<double> key{static_cast<double>(design.outline),
                            design.base_radius,
                            design.lift,
                            design.start,
                            design.clockwise ? -1.0 : 1.0,
                            groove,
                            design.pressure_limit,
                            static_cast<double>(follower.tip),
                            follower.radius,
                            follower.side,
                            rounded(follower.offset),
                            rounded(follower.arm),
                            rounded(follower.pivot_distance)};
    if (design.outline == CamOutline::program)
        for (const MotionSegment& segment : design.segments)
            key.insert(key.end(), {segment.span, segment.dwells ? -1.0 : static_cast<double>(segment.law), segment.to});
    else
        for (const Vec2 point : design.points)
            key.insert(key.end(), {point.x, point.y});
    return key;
}

/// From the cam's centre, which takes half as many triangles, unless the edge doubles back as seen from there.
std::shared_ptr<const Shape> fan_shape(std::vector<Vec2> edge) {
    Shape fan;
    size_t leftwards = 0;
    for (size_t i = 0; i < edge.size(); ++i) {
        const Vec2 next = edge[(i + 1) % edge.size()];
        fan.triangles.insert(fan.triangles.end(), {{}, edge[i], next});
        leftwards += cross(edge[i], next) > 0 ? 1 : 0;
    }
    if (leftwards > 0 && leftwards < edge.size())
        return make_shape({std::move(edge)});
    fan.contours = {std::move(edge)};
    return std::make_shared<const Shape>(std::move(fan));
}

CamArt make_cam_art(const CamDesign& design, double groove) {
    constexpr int detail = 2;
    const CamProfile profile(design);
    CamArt art{.core = make_shape({profile.wall(0, detail)}), .base_radius = profile.base_radius()};
    for (const double share : {1.0 / 16, 1.0 / 32, 1.0 / 64, 1.0 / 256, 1.0 / 1024}) {
        const double tolerance = share * art.base_radius;
        art.sketches.emplace_back(tolerance, fan_shape(thinned(art.core->contours[0], tolerance)));
    }
    if (groove > 0)
        art.groove = make_shape({profile.wall(groove, detail)});
    if (design.follower.tip == TappetTip::roller)
        art.pitch_curve = profile.wall(design.follower.radius, detail);
    if (!art.pitch_curve.empty())
        art.pitch_curve.push_back(art.pitch_curve.front());
    if (profile.fault().empty())
        art.survey = survey_cam(profile);
    return art;
}

} // namespace

const std::shared_ptr<const Shape>& CamArt::core_for(double pixel) const {
    for (const auto& [tolerance, sketch] : sketches)
        if (tolerance < 0.4 * pixel)
            return sketch;
    return core;
}

std::shared_ptr<const CamArt> cam_art(const Scene& scene, const Cam& cam) {
    static std::mutex mutex;
    static std::map<std::vector<double>, std::shared_ptr<const CamArt>> kept;
    const CamDesign design = cam_design(scene, cam);
    const double groove = groove_width(scene, cam);
    std::vector<double> key = cam_key(design, groove);
    {
        const std::lock_guard lock(mutex);
        if (const auto known = kept.find(key); known != kept.end())
            return known->second;
    }
    auto art = std::make_shared<const CamArt>(make_cam_art(design, groove));
    const std::lock_guard lock(mutex);
    if (kept.size() >= most_cams_kept)
        kept.clear();
    return kept.try_emplace(std::move(key), std::move(art)).first->second;
}

} // namespace mw
