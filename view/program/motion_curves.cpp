#include "view/program/motion_curves.h"

#include "model/edit/programs.h"
#include "model/geometry/cam_limits.h"

namespace mw {
namespace {

constexpr size_t steps_in_curve = 360;
constexpr size_t most_gripped_rows = 40;

std::string figure_text(double value) {
    const double size = std::abs(value);
    return rounded_text(value, size > 0 ? std::clamp(3 - static_cast<int>(std::floor(std::log10(size))), 0, 6) : 0);
}

/// Calls `visit(segment, share, place)` along each segment and at both its ends, so that jumps are drawn upright.
template <class Visit>
void walk_program(const MotionProgram& program, const Visit& visit) {
    const size_t steps = 8 * std::max<size_t>(steps_in_curve / 8 / program.segments().size(), 1);
    for (size_t i = 0; i < program.segments().size(); ++i)
        for (size_t step = 0; step <= steps; ++step) {
            const double share = static_cast<double>(step) / static_cast<double>(steps);
            visit(i, share, std::lerp(program.start_of(i), program.start_of(i + 1), share));
        }
}

class CurveMaker {
public:
    explicit CurveMaker(const ProgramUnits& units)
        : units_(units), span_(units.span_size()), level_(units.level_size()) {
        const std::string level = display_unit(units.level, units.lengths).symbol;
        const std::string rate = level + (units.span == Quantity::time ? "/s" : "/rad");
        curves_.span_unit = display_unit(units.span, units.lengths).symbol;
        curves_.lanes = {{tr("Displacement"), level},
                         {tr("Velocity"), rate},
                         {tr("Acceleration"), rate + "²"},
                         {tr("Jerk"), rate + "³"}};
    }

    void add_program(const MotionProgram& program) {
        walk_program(program, [&](size_t i, double share, double place) { add_lift(place, program.within(i, share)); });
        const size_t count = program.segments().size();
        for (size_t i = 0; i < count; ++i) {
            const double rise = program.level_before(i + 1) - program.level_before(i);
            curves_.grips.push_back({program.start_of(i + 1) / span_, program.level_before(i + 1) / level_});
            curves_.names.push_back(rise > 0 ? tr("Rise") : rise < 0 ? tr("Fall") : tr("Dwell"));
            mark_jump(program.within(i, 0.5 - 1e-12), program.within(i, 0.5)); // as the parabolic law has
            mark_jump(program.within(i, 1), program.within((i + 1) % count, 0));
        }
    }

    void add_table(const std::vector<TimedPosition>& rows, const std::function<Lift(double)>& schedule) {
        // It stops just short of the end, where the next round begins.
        for (size_t step = 0; step <= 2 * steps_in_curve; ++step) {
            const double time =
                rows.back().time * std::min(static_cast<double>(step) / (2 * steps_in_curve), 1 - 1e-12);
            add_lift(time, schedule(time));
        }
        const double instant = 1e-12 * rows.back().time;
        for (size_t i = 1; i < rows.size(); ++i)
            mark_jump(schedule(rows[i].time - instant), schedule(rows[i].time + instant));
        for (size_t i = 0; rows.size() <= most_gripped_rows && i < rows.size(); ++i)
            curves_.grips.push_back({rows[i].time / span_, rows[i].position / level_});
    }

    void add_cam(const CamDesign& design) {
        const CamProfile profile(design);
        const bool is_drawn = design.outline != CamOutline::program;
        if (!is_drawn && !design.segments.empty())
            add_program(MotionProgram(design.segments));
        if (!profile.fault().empty()) {
            curves_.warnings.push_back(tr("This cam cannot work: {0}.", profile.fault()));
            return;
        }
        const Unit length = display_unit(Quantity::length, units_.lengths);
        MotionLane pressure{.title = tr("Pressure angle"), .unit = "°"};
        MotionLane curvature{.title = tr("Curvature radius"), .unit = length.symbol};
        const auto add_moment = [&](double angle, const CamMoment& moment) {
            pressure.points.push_back({angle / span_, moment.pressure_angle / radians(1)});
            curvature.points.push_back({angle / span_, moment.curvature_radius / length.si});
        };
        if (const CamSynthesis* synthesis = profile.synthesis())
            walk_program(synthesis->program(),
                         [&](size_t i, double share, double place) { add_moment(place, synthesis->moment(i, share)); });
        for (size_t step = 0; is_drawn && step <= steps_in_curve; ++step) {
            const double angle = 2 * pi * static_cast<double>(step) / steps_in_curve;
            const CamMoment moment = profile.at(angle);
            add_lift(angle, moment.lift);
            add_moment(angle, moment);
        }
        const CamSurvey survey = survey_cam(profile);
        pressure.allowed.high = design.pressure_limit / radians(1);
        pressure.figure = "≤ " + figure_text(survey.greatest_pressure_angle / radians(1));
        // It is endless wherever the outline turns from round to hollow.
        const double reach = 3 * profile.base_radius() / length.si;
        curvature.shown = {-reach, reach};
        if (std::isfinite(survey.least_curvature_radius))
            curvature.figure = "≥ " + figure_text(survey.least_curvature_radius / length.si);
        curves_.lanes.push_back(std::move(pressure));
        curves_.lanes.push_back(std::move(curvature));
        if (survey.is_too_steep)
            curves_.warnings.push_back(tr("The pressure angle is over its limit."));
        if (survey.is_undercut)
            curves_.warnings.push_back(tr("The cam is undercut."));
    }

    MotionCurves finish() && {
        if (curves_.lanes[0].points.empty()) {
            curves_.lanes.clear();
            return std::move(curves_);
        }
        curves_.period = curves_.lanes[0].points.back().x;
        for (size_t i = 1; i <= 3; ++i)
            if (MotionLane& lane = curves_.lanes[i]; lane.figure.empty())
                lane.figure = "≤ " + figure_text(peaks_.at(i));
        return std::move(curves_);
    }

private:
    void add_lift(double place, const Lift& lift) {
        const std::array values{lift.level, lift.velocity, lift.acceleration, lift.jerk};
        for (size_t i = 0; i < values.size(); ++i) {
            curves_.lanes[i].points.push_back({place / span_, values.at(i) / level_});
            peaks_.at(i) = std::max(peaks_.at(i), std::abs(values.at(i)) / level_);
        }
    }

    /// A jump in one rate makes those after it endless, which their curves cannot show.
    void mark_jump(const Lift& before, const Lift& after) {
        const auto jumps = [&](double change, size_t lane) {
            return std::abs(change) / level_ > 1e-5 * peaks_.at(lane) + 1e-9;
        };
        if (jumps(after.velocity - before.velocity, 1))
            curves_.lanes[2].figure = curves_.lanes[3].figure = "∞";
        else if (jumps(after.acceleration - before.acceleration, 2))
            curves_.lanes[3].figure = "∞";
    }

    ProgramUnits units_;
    double span_;
    double level_;
    MotionCurves curves_;
    /// Of the displacement and its rates so far.
    std::array<double, 4> peaks_{};
};

} // namespace

ProgramUnits program_units(const Scene& scene, const Object& subject) {
    const LengthUnit lengths = scene.settings.length_unit;
    if (const auto* driver = subject.as<Driver>())
        return {Quantity::time, is_linear(scene, *driver) ? Quantity::length : Quantity::angle, 1, lengths};
    const TappetLayout follower = cam_design(scene, *subject.as<Cam>()).follower;
    return follower.swings() ? ProgramUnits{Quantity::angle, Quantity::angle, follower.arm, lengths}
                             : ProgramUnits{Quantity::angle, Quantity::length, 1, lengths};
}

MotionCurves motion_curves(const Scene& scene, const Object& subject) {
    CurveMaker maker(program_units(scene, subject));
    if (const auto* cam = subject.as<Cam>())
        maker.add_cam(cam_design(scene, *cam));
    else if (const MotionSegments* segments = segments_of(subject))
        maker.add_program(MotionProgram(*segments));
    else if (const Driver& driver = *subject.as<Driver>(); driver.profile == Profile::table)
        maker.add_table(driver.positions, schedule_of(scene, driver));
    return std::move(maker).finish();
}

} // namespace mw
