#include "model/geometry/cam_limits.h"

#include <utility>

namespace mw {
namespace {

constexpr int looks_at_a_segment = 48;
/// In radians. A cam that has its least base radius to five digits is not too steep.
constexpr double pressure_slack = 1e-4;

/// Gathers the unbroken runs of the points that are marked.
class StretchGatherer {
public:
    explicit StretchGatherer(std::vector<std::vector<Vec2>>& stretches) : stretches_(stretches) {}

    void add(Vec2 point, bool is_marked) {
        if (!std::exchange(is_within_, is_marked) && is_marked)
            stretches_.emplace_back();
        if (is_marked)
            stretches_.back().push_back(point);
    }

private:
    std::vector<std::vector<Vec2>>& stretches_;
    bool is_within_ = false;
};

/// Looks along every segment, and closes in on the best place of each by golden sections.
CamMoment moment_of_most(const CamSynthesis& cam, const std::function<double(const CamMoment&)>& worth) {
    CamMoment best = cam.moment(0, 0);
    for (size_t segment = 0; segment < cam.program().segments().size(); ++segment) {
        const auto worth_at = [&](double share) {
            const CamMoment moment = cam.moment(segment, share);
            if (worth(moment) > worth(best))
                best = moment;
            return worth(moment);
        };
        double peak = 0;
        double most = worth_at(0);
        if (cam.program().segments()[segment].dwells)
            continue;
        for (int i = 1; i <= looks_at_a_segment; ++i) {
            if (const double value = worth_at(1.0 * i / looks_at_a_segment); value > most) {
                most = value;
                peak = 1.0 * i / looks_at_a_segment;
            }
        }
        double low = std::max(peak - 1.0 / looks_at_a_segment, 0.0);
        double high = std::min(peak + 1.0 / looks_at_a_segment, 1.0);
        for (int i = 0; i < 24; ++i) {
            const double reach = (high - low) / std::numbers::phi;
            if (worth_at(high - reach) > worth_at(low + reach))
                high = low + reach;
            else
                low = high - reach;
        }
    }
    return best;
}

double steepest_of(const CamSynthesis& cam) {
    return moment_of_most(cam, &CamMoment::pressure_angle).pressure_angle;
}

/// Where it comes nearest to an undercut, or is deepest in one.
CamMoment sharpest_of(const CamSynthesis& cam, const CamDesign& design, bool counts_hollows) {
    return moment_of_most(cam, [&](const CamMoment& moment) {
        if (design.follower.tip == TappetTip::flat)
            return -moment.curvature_radius;
        const double pitch_curvature = 1 / (moment.curvature_radius + design.follower.radius);
        return counts_hollows ? std::abs(pitch_curvature) : pitch_curvature;
    });
}

void survey_program(const CamSynthesis& cam, const CamDesign& design, CamSurvey& survey) {
    StretchGatherer steep(survey.steep_stretches);
    StretchGatherer undercut(survey.undercut_stretches);
    std::vector<Vec2> corners;
    for (size_t segment = 0; segment < design.segments.size(); ++segment) {
        if (cam.cuts_corner(segment))
            corners.push_back(cam.moment(segment, 0).contact);
        for (int i = 0; i <= looks_at_a_segment; ++i) {
            const CamMoment moment = cam.moment(segment, 1.0 * i / looks_at_a_segment);
            steep.add(moment.contact, moment.pressure_angle > design.pressure_limit + pressure_slack);
            undercut.add(moment.contact, moment.is_undercut);
        }
    }
    // The worst places may lie between those that were looked at.
    const CamMoment steepest = moment_of_most(cam, &CamMoment::pressure_angle);
    survey.greatest_pressure_angle = steepest.pressure_angle;
    if (steepest.pressure_angle > design.pressure_limit + pressure_slack && survey.steep_stretches.empty())
        survey.steep_stretches.push_back({steepest.contact});
    survey.least_curvature_radius = sharpest_of(cam, design, false).curvature_radius;
    if (const CamMoment sharpest = sharpest_of(cam, design, design.grooved);
        sharpest.is_undercut && survey.undercut_stretches.empty())
        survey.undercut_stretches.push_back({sharpest.contact});
    survey.cuts_corner = !corners.empty();
    for (const Vec2 corner : corners)
        survey.undercut_stretches.push_back({corner});
}

void survey_drawing(const CamProfile& profile, CamSurvey& survey) {
    constexpr int looks = 240;
    const CamDesign& design = profile.design();
    StretchGatherer steep(survey.steep_stretches);
    for (int i = 0; i <= looks; ++i) {
        const CamMoment moment = profile.touch_at(2 * pi * (i + 0.5) / looks);
        survey.greatest_pressure_angle = std::max(survey.greatest_pressure_angle, moment.pressure_angle);
        steep.add(moment.contact, moment.pressure_angle > design.pressure_limit);
    }
    StretchGatherer bridged(survey.undercut_stretches);
    for (const Contour::Sample& sample : profile.contour()->samples()) {
        const ContourPoint& on = sample.point;
        if (on.turn > 0)
            survey.least_curvature_radius = std::min(survey.least_curvature_radius, on.speed / on.turn);
        bridged.add(on.position, design.follower.tip == TappetTip::flat ? on.turn < 0
                                                                        : -on.turn * design.follower.radius > on.speed);
    }
}

} // namespace

CamSurvey survey_cam(const CamProfile& profile) {
    CamSurvey survey;
    if (const CamSynthesis* cam = profile.synthesis())
        survey_program(*cam, profile.design(), survey);
    else
        survey_drawing(profile, survey);
    survey.is_too_steep = !survey.steep_stretches.empty();
    survey.is_undercut = !survey.undercut_stretches.empty();
    return survey;
}

std::optional<double> least_base_radius(CamDesign design) {
    if (design.outline != CamOutline::program)
        return std::nullopt;
    const MotionProgram program(design.segments);
    const double stroke = program.highest() - program.lowest();
    if (stroke == 0 || std::abs(program.period() - 2 * pi) > 1e-4)
        return std::nullopt;
    const auto will_do = [&](double radius) {
        design.base_radius = radius;
        if (!travel_on_circle(design.follower, radius))
            return false;
        const CamSynthesis cam(design);
        return cam.is_possible() && steepest_of(cam) <= design.pressure_limit &&
               !sharpest_of(cam, design, design.grooved).is_undercut;
    };
    // An arm suits only a band of sizes, which small steps are needed to find.
    const double growth = design.follower.swings() ? 1.03 : 2;
    double low = stroke / 100;
    double high = low;
    while (!will_do(high)) {
        low = std::exchange(high, high * growth);
        if (high > 1e4 * stroke)
            return std::nullopt;
    }
    while (high - low > 1e-7 * high)
        (will_do((low + high) / 2) ? high : low) = (low + high) / 2;
    return high;
}

} // namespace mw
