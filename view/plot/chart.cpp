#include "view/plot/chart.h"

#include "model/core/text.h"
#include "model/scene/queries.h"

#include <map>

namespace mw {
namespace {

/// Below this in SI, a whole curve is rounding error.
constexpr double noise = 1e-13;

void lay_along_driver(Chart& chart, const Study& study) {
    const Scene& scene = study.scene();
    const Sweep& sweep = study.sweep();
    const bool linear = static_cast<bool>(rail_of(scene.object(scene[sweep.driver].target)));
    const std::string& name = scene.object(sweep.driver).name;
    chart.x_title = tr("{0}: {1}", name, linear ? tr("Position") : tr("Angle"));
    chart.x_unit = display_unit(linear ? Quantity::length : Quantity::angle, scene.settings.length_unit);
    for (size_t i = 0; i < chart.xs.size(); ++i)
        chart.xs[i] = sweep.samples[i].readings[scene.index_of(sweep.driver)].value;
    chart.x_low = std::ranges::min(chart.xs);
    chart.x_high = std::ranges::max(chart.xs);
    const double turns = std::round(std::abs(chart.xs.back() - chart.xs.front()) / (2 * pi));
    chart.wraps = !linear && sweep.is_cycle && turns > 0;
    if (!chart.wraps)
        return;
    chart.x_low = 0;
    chart.x_high = 2 * pi * turns;
    for (double& x : chart.xs)
        x = std::max(0.0, x - chart.x_high * std::floor(x / chart.x_high + 1e-9));
}

/// Where the driver's angle starts again from 0, an angle that goes round with it starts again too.
void wrap_with_driver(const Chart& chart, std::vector<double>& angles) {
    const double gain = angles.back() - angles.front();
    bool has_wrapped = false;
    for (size_t i = 1; i < angles.size(); ++i) {
        has_wrapped = has_wrapped || std::abs(chart.xs[i] - chart.xs[i - 1]) > chart.x_high / 2;
        angles[i] -= has_wrapped ? gain : 0;
    }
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

double Chart::x_at(double time) const {
    const double place = time / times.back() * static_cast<double>(times.size() - 1);
    const size_t before = std::min(static_cast<size_t>(std::max(place, 0.0)), times.size() - 2);
    const double share = place - static_cast<double>(before);
    const double change = xs[before + 1] - xs[before];
    return wraps && std::abs(change) > x_high / 2 ? xs[before + (share < 0.5 ? 0 : 1)] : xs[before] + share * change;
}

double Chart::time_at(double x, double now) const {
    const auto cost = [&](size_t i) {
        return std::abs(xs[i] - x) / std::max(x_high - x_low, noise) +
               (against_driver && !wraps ? 0.02 * std::abs(times[i] - now) / times.back() : 0);
    };
    size_t best = 0;
    for (size_t i = 1; i < xs.size(); ++i)
        best = cost(i) < cost(best) ? i : best;
    return times[best];
}

Chart make_chart(const Study& study, const PlotChoice& choice, std::span<const Id> selection) {
    if (!study.sweep().assembled)
        return {.excuse = tr("There is nothing to measure until the parts can be assembled.")};
    const bool against_driver = choice.uses_driver(study);
    constexpr std::array<Colour, PlotChoice::most> colours{rgb(0x0e9f9f), rgb(0xe0498f), rgb(0x7c5cf0),
                                                           rgb(0xe07b0c), rgb(0x2563eb), rgb(0x5f8f12)};
    const Sweep& sweep = study.sweep();
    Chart chart{.against_driver = against_driver, .x_title = tr("Time"), .x_unit = {"s"}, .x_high = sweep.duration};
    for (size_t i = 0; i < sweep.samples.size(); ++i)
        chart.times.push_back(sweep.time(i));
    chart.xs = chart.times;
    if (against_driver)
        lay_along_driver(chart, study);

    std::map<Quantity, double> magnitudes;
    for (Column& column : choice.columns(study.scene(), selection)) {
        Curve curve{std::move(column), {}, colours[chart.curves.size() % colours.size()]};
        curve.title = curve.column.title(study.scene());
        for (const Measurement& sample : sweep.samples)
            curve.values.push_back(curve.column.of(sample));
        if (chart.wraps && curve.column.quantity == Quantity::angle)
            wrap_with_driver(chart, curve.values);
        summarise(curve);
        magnitudes[curve.column.quantity] = std::max(magnitudes[curve.column.quantity], curve.usual);
        chart.curves.push_back(std::move(curve));
    }
    for (Curve& curve : chart.curves)
        curve.unit = choice.in_radians && curve.column.quantity == Quantity::angular_speed
                         ? Unit{"rad/s"}
                         : plot_unit(curve.column.quantity, study.scene().settings.length_unit,
                                     magnitudes[curve.column.quantity]);
    return chart;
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

std::string plot_number(double value, const Unit& unit, double magnitude) {
    const double digits = std::floor(std::log10(std::max(std::max(magnitude, std::abs(value)) / unit.si, noise))) + 1;
    return rounded_text(value / unit.si, static_cast<int>(std::clamp(4 - digits, 0.0, 7.0)));
}

std::string plot_text(double value, const Unit& unit, double magnitude) {
    return std::isnan(value) ? tr("undetermined")
                             : plot_number(value, unit, magnitude) + (unit.symbol == "°" ? "" : " ") + unit.symbol;
}

} // namespace mw
