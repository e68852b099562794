#include "view/plot/chart.h"

#include "model/core/text.h"
#include "model/scene/queries.h"

#include <map>

namespace mw {
namespace {

/// Below this in SI, a whole curve is rounding error.
constexpr double noise = 1e-13;

Curve curve_of(Column column, const Study& study) {
    Curve curve{std::move(column)};
    curve.title = curve.column.title(study.scene());
    for (const Measurement& sample : study.sweep().samples)
        curve.values.push_back(curve.column.of(sample));
    const Statistics figures = statistics_of(curve.column, study.sweep());
    curve.low = figures.least.value;
    curve.high = figures.most.value;
    curve.time_of_low = figures.least.time;
    curve.time_of_high = figures.most.time;
    curve.mean = figures.mean;
    summarise(curve);
    return curve;
}

Unit chosen_unit(Quantity quantity, double magnitude, const Study& study, const PlotChoice& choice) {
    return choice.in_radians && quantity == Quantity::angular_speed
               ? Unit{"rad/s"}
               : plot_unit(quantity, study.scene().settings.length_unit, magnitude);
}

/// A steady value gets an axis around it, not its rounding error blown up.
void set_span(Chart& chart, double low, double high) {
    if (low > high)
        low = high = 0;
    const double size = std::max(std::abs(low), std::abs(high));
    const double margin = size < 1e-8 * chart.x_unit.si ? chart.x_unit.si : high - low < 1e-7 * size ? size / 2 : 0;
    chart.x_low = low - margin;
    chart.x_high = high + margin;
}

void lay_along_quantity(Chart& chart, const Study& study, const PlotChoice& choice, Column column) {
    const Curve along = curve_of(std::move(column), study);
    chart.axis = Chart::Axis::quantity;
    chart.x_column = along.column;
    chart.x_title = along.title;
    chart.x_unit = chosen_unit(along.column.quantity, along.usual, study, choice);
    chart.xs = along.values;
    set_span(chart, std::max(along.low, -along.bound()), std::min(along.high, along.bound()));
    if (along.low > along.high)
        chart.excuse = tr("“{0}” is undetermined, so nothing can be plotted against it.", along.title);
}

void lay_along_driver(Chart& chart, const Study& study) {
    const Scene& scene = study.scene();
    const Sweep& sweep = study.sweep();
    const bool linear = is_linear(scene, scene[sweep.driver]);
    const std::string& name = scene.object(sweep.driver).name;
    chart.x_title = tr("{0}: {1}", name, linear ? tr("Position") : tr("Angle"));
    chart.axis = Chart::Axis::driver;
    chart.x_column = {
        .quantity = linear ? Quantity::length : Quantity::angle,
        .of = [driver = scene.index_of(sweep.driver)](const Measurement& now) { return now.readings[driver].value; }};
    chart.x_unit = display_unit(chart.x_column.quantity, scene.settings.length_unit);
    std::ranges::transform(sweep.samples, chart.xs.begin(), chart.x_column.of);
    const Statistics reach = statistics_of(chart.x_column, sweep);
    set_span(chart, reach.least.value, reach.most.value);
    const double turns = std::round(std::abs(chart.xs.back() - chart.xs.front()) / (2 * pi));
    chart.wraps = !linear && sweep.is_cycle && turns > 0;
    if (!chart.wraps)
        return;
    chart.x_low = 0;
    chart.x_high = 2 * pi * turns;
    for (double& x : chart.xs)
        x = std::max(0.0, x - chart.x_high * chart.lap_of(x));
}

/// Where the driver's angle starts again from 0, an angle that goes round with it starts again too.
void wrap_with_driver(const Chart& chart, Curve& curve) {
    std::vector<double>& angles = curve.values;
    size_t first = 1;
    while (first < angles.size() && !chart.breaks_before(first))
        ++first;
    if (first == angles.size() || std::abs(angles.back() - angles.front()) < 1e-2)
        return;
    curve.gain = angles.back() - angles.front();
    for (size_t i = first; i < angles.size(); ++i)
        angles[i] -= curve.gain;
    const double beyond = std::min(chart.xs[first], chart.x_high - chart.xs[first]) / chart.x_high;
    curve.mean -= curve.gain * (1 - chart.times[first] / chart.times.back() + beyond);
    const auto [low, high] = std::ranges::minmax_element(angles);
    curve.low = *low;
    curve.high = *high;
    curve.time_of_low = chart.times[static_cast<size_t>(low - angles.begin())];
    curve.time_of_high = chart.times[static_cast<size_t>(high - angles.begin())];
}

} // namespace

void summarise(Curve& curve) {
    std::vector<double> sizes;
    for (const double value : curve.values) {
        curve.low = std::fmin(curve.low, value);
        curve.high = std::fmax(curve.high, value);
        if (!std::isnan(value))
            sizes.push_back(std::abs(value));
    }
    std::ranges::sort(sizes);
    curve.usual = sizes.empty() ? 0 : sizes[sizes.size() * 9 / 10];
    if (curve.usual < noise)
        curve.usual = curve.magnitude();
}

bool Chart::breaks_before(size_t sample) const {
    const double change = xs[sample] - xs[sample - 1];
    return std::isnan(change) || (wraps && std::abs(change) > x_high / 2);
}

double Chart::x_at(double time) const {
    const double place = time / times.back() * static_cast<double>(times.size() - 1);
    const size_t before = std::min(static_cast<size_t>(std::max(place, 0.0)), times.size() - 2);
    const double share = place - static_cast<double>(before);
    return breaks_before(before + 1) ? xs[before + (share < 0.5 ? 0 : 1)]
                                     : std::lerp(xs[before], xs[before + 1], share);
}

double Chart::time_at(double x, double now, const std::function<double(size_t)>& away) const {
    const auto off = [&](size_t i) { return std::isnan(xs[i]) ? infinity : std::abs(xs[i] - x); };
    size_t nearest = 0;
    std::vector<size_t> passes;
    for (size_t i = 1; i < xs.size(); ++i) {
        nearest = off(i) < off(nearest) ? i : nearest;
        if (!wraps && (xs[i - 1] - x) * (xs[i] - x) <= 0)
            passes.push_back(off(i) < off(i - 1) ? i : i - 1);
    }
    const auto cost = [&](size_t i) { return (away ? away(i) : 0) + 0.1 * std::abs(times[i] - now) / times.back(); };
    return times[passes.empty() ? nearest : std::ranges::min(passes, {}, cost)];
}

Chart make_chart(const Study& study, const PlotChoice& choice, std::span<const Id> selection) {
    if (!study.sweep().assembled)
        return {.excuse = tr("There is nothing to measure until the parts can be assembled.")};
    constexpr std::array<Colour, PlotChoice::most> colours{rgb(0x0e9f9f), rgb(0xe0498f), rgb(0x7c5cf0),
                                                           rgb(0xe07b0c), rgb(0x2563eb), rgb(0x5f8f12)};
    const Sweep& sweep = study.sweep();
    Chart chart{.x_title = tr("Time"), .x_unit = {"s"}, .x_high = sweep.duration};
    for (size_t i = 0; i < sweep.samples.size(); ++i)
        chart.times.push_back(sweep.time(i));
    chart.xs = chart.times;
    if (const auto column = choice.axis_column(study.scene()))
        lay_along_quantity(chart, study, choice, *column);
    else if (choice.uses_driver(study))
        lay_along_driver(chart, study);
    if (!chart.excuse.empty())
        return chart;

    std::map<Quantity, double> magnitudes;
    for (Column& column : choice.columns(study.scene(), selection)) {
        Curve curve = curve_of(std::move(column), study);
        curve.colour = colours[chart.curves.size() % colours.size()];
        if (chart.wraps && curve.column.quantity == Quantity::angle)
            wrap_with_driver(chart, curve);
        magnitudes[curve.column.quantity] = std::max(magnitudes[curve.column.quantity], curve.usual);
        chart.curves.push_back(std::move(curve));
    }
    for (Curve& curve : chart.curves)
        curve.unit = chosen_unit(curve.column.quantity, magnitudes[curve.column.quantity], study, choice);
    return chart;
}

std::vector<Readout> curve_readouts(const Chart& chart) {
    std::vector<Readout> all;
    for (const Curve& curve : chart.curves) {
        const auto text = [&](double value) { return plot_text(value, curve.unit, curve.usual); };
        const auto peak = [&](double value, double time) {
            return tr("{0}, at {1}", text(value),
                      plot_text(chart.x_at(time), chart.x_unit, chart.x_high - chart.x_low));
        };
        if (curve.low <= curve.high)
            all.push_back({curve.title,
                           {{tr("Mean over time"), text(curve.mean)},
                            {tr("Least"), peak(curve.low, curve.time_of_low)},
                            {tr("Greatest"), peak(curve.high, curve.time_of_high)}}});
    }
    return all;
}

Unit plot_unit(Quantity quantity, LengthUnit lengths, double magnitude) {
    using enum Quantity;
    if (quantity == angular_acceleration)
        return {"rad/s²"};
    Unit unit = display_unit(quantity, lengths);
    if ((quantity != force && quantity != torque && quantity != energy && quantity != power) || magnitude < 1e-9)
        return unit;
    return magnitude < 1e-4   ? Unit{"µ" + unit.symbol, 1e-6}
           : magnitude < 0.1  ? Unit{"m" + unit.symbol, 1e-3}
           : magnitude >= 1e4 ? Unit{"k" + unit.symbol, 1e3}
                              : unit;
}

std::string plot_number(double value, const Unit& unit, double magnitude, int figures) {
    const double digits = std::floor(std::log10(std::max(std::max(magnitude, std::abs(value)) / unit.si, noise))) + 1;
    return rounded_text(value / unit.si, static_cast<int>(std::clamp(figures - digits, 0.0, 7.0)));
}

std::string plot_text(double value, const Unit& unit, double magnitude) {
    return std::isnan(value) ? tr("undetermined")
                             : plot_number(value, unit, magnitude) + (unit.symbol == "°" ? "" : " ") + unit.symbol;
}

} // namespace mw
