#include "view/plot/chart_steps.h"

#include "model/analysis/replay.h"
#include "model/core/arithmetic.h"
#include "model/core/text.h"

namespace mw {
namespace {

/// A bare number is in the unit that the axis shows, which need not be that of the sidebar.
double typed_on_axis(const std::string& text, const Chart& chart, const Scene& scene) {
    const Quantity quantity = chart.x_column.quantity;
    const LengthUnit lengths = scene.settings.length_unit;
    if (const auto bare = parse_number(ascii_forms(text)))
        return *bare * chart.x_unit.si;
    return work_out(text, quantity, lengths, scene.glossary()).value;
}

std::vector<double> multiples_within(double step, double low, double high) {
    std::vector<double> multiples;
    for (auto i = std::llround(std::ceil(low / step - 1e-9)); static_cast<double>(i) <= high / step + 1e-9; ++i)
        multiples.push_back(static_cast<double>(i) * step);
    return multiples;
}

/// The moments at which the axis reads one of `places`, on whichever turn of a driver that goes round.
std::vector<Moment> moments_on_axis(const Chart& chart, const Study& study, const std::vector<double>& places) {
    std::vector<double> levels = places;
    if (chart.wraps) {
        levels.clear();
        const double first = std::floor(chart.x_column.of(study.sweep().samples[0]) / chart.x_high);
        for (const double lap : {first - 1, first, first + 1})
            for (const double place : places)
                levels.push_back(lap * chart.x_high + place);
    }
    return moments_where(study.scene(), study.sweep(), chart.x_column, levels);
}

Column driver_angle(const Study& study) {
    const std::vector<Column> columns = columns_of(study.scene(), study.sweep().driver);
    return *std::ranges::find(columns, "angle", &Column::key);
}

std::vector<Moment> moments_of(ChartStep step, const Chart& chart, const Study& study) {
    if (step.of == ChartStep::Of::time)
        return moments_at(study.scene(), multiples_within(step.size, 0, study.sweep().duration));
    if (step.of == ChartStep::Of::axis)
        return moments_on_axis(
            chart, study,
            multiples_within(step.size, chart.x_low, chart.x_high - (chart.wraps ? 1e-6 * step.size : 0)));
    const auto [low, high] = study.sweep().range_of(study.scene().index_of(study.sweep().driver));
    return moments_where(study.scene(), study.sweep(), driver_angle(study), multiples_within(step.size, low, high));
}

} // namespace

ChartStep typed_step(const std::string& text, const Chart& chart, const Study& study) {
    constexpr int most_rows = 20'000;
    const Scene& scene = study.scene();
    const Sweep& sweep = study.sweep();
    ChartStep step{.of = chart.axis == Chart::Axis::time ? ChartStep::Of::time : ChartStep::Of::axis};
    try {
        step.size = typed_on_axis(text, chart, scene);
    } catch (const Error&) {
        const auto seconds = plain_quantity(text, Quantity::time, {});
        const auto angle = plain_quantity(text, Quantity::angle, {});
        if (!seconds && !(angle && sweep.driver && !is_linear(scene, scene[sweep.driver])))
            throw;
        step = seconds ? ChartStep{*seconds, ChartStep::Of::time} : ChartStep{*angle, ChartStep::Of::driver_angle};
    }
    if (!(step.size > 0))
        throw Error(tr("The step must be more than zero."));
    double way = 0;
    for (size_t i = 1; i < chart.xs.size(); ++i)
        way += chart.breaks_before(i) ? 0 : std::abs(chart.xs[i] - chart.xs[i - 1]);
    way = step.of == ChartStep::Of::time ? chart.times.back() : std::max(way, chart.x_high - chart.x_low);
    if (step.of == ChartStep::Of::driver_angle) {
        const Column angle = driver_angle(study);
        way = 0;
        for (size_t i = 1; i < sweep.samples.size(); ++i)
            way += std::abs(angle.of(sweep.samples[i]) - angle.of(sweep.samples[i - 1]));
    }
    if (way / step.size > most_rows)
        throw Error(tr("That step would give more than {0} rows.", most_rows));
    return step;
}

std::string usual_step(const Chart& chart) {
    const double step = round_step((chart.x_high - chart.x_low) / chart.x_unit.si / 40);
    return rounded_text(step, 12) + (chart.x_unit.symbol == "°" ? "" : " ") + chart.x_unit.symbol;
}

Chart stepped_chart(const Chart& chart, const Study& study, ChartStep step) {
    const std::vector<Moment> moments = moments_of(step, chart, study);
    std::vector<std::pair<double, const Moment*>> rows;
    rows.reserve(moments.size());
    for (const Moment& moment : moments)
        rows.emplace_back(chart.axis == Chart::Axis::time ? moment.time : chart.x_column.of(moment.measured), &moment);
    const double start = chart.wraps ? chart.lap_of(chart.x_column.of(study.sweep().samples[0])) : 0;
    const auto on_axis = [&](double x) { return chart.wraps ? std::max(0.0, x - chart.x_high * chart.lap_of(x)) : x; };
    if (chart.wraps && step.of == ChartStep::Of::axis)
        std::ranges::stable_sort(rows, {}, [&](const auto& row) { return on_axis(row.first); });

    Chart stepped = chart;
    stepped.times.clear();
    stepped.xs.clear();
    for (Curve& curve : stepped.curves)
        curve.values.clear();
    for (const auto& [x, moment] : rows) {
        stepped.times.push_back(moment->time);
        stepped.xs.push_back(on_axis(x));
        for (Curve& curve : stepped.curves)
            curve.values.push_back(curve.column.of(moment->measured) -
                                   (chart.wraps && chart.lap_of(x) != start ? curve.gain : 0));
    }
    return stepped;
}

double typed_time(const std::string& text, const Chart& chart, const Study& study, double now) {
    double place = typed_on_axis(text, chart, study.scene());
    if (chart.wraps)
        place -= chart.x_high * chart.lap_of(place);
    if (chart.axis == Chart::Axis::time && place >= 0 && place <= chart.x_high)
        return place;
    const std::vector<Moment> moments =
        chart.axis == Chart::Axis::time ? std::vector<Moment>() : moments_on_axis(chart, study, {place});
    const auto shown = [&](double x) { return plot_text(x, chart.x_unit, chart.x_high - chart.x_low); };
    if (moments.empty())
        throw Error(tr("“{0}” goes from {1} to {2}, and is never {3}.", chart.x_title, shown(chart.x_low),
                       shown(chart.x_high), shown(place)));
    return std::ranges::min_element(moments, {}, [&](const Moment& it) { return std::abs(it.time - now); })->time;
}

} // namespace mw
