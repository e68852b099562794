// Curves ready to be drawn or written out, in the units that the user sees.
#pragma once

#include "model/analysis/statistics.h"
#include "view/plot/study.h"

namespace mw {

struct Curve {
    Column column;
    std::string title;
    Colour colour;
    Unit unit;
    /// In SI, one for each sample; NaN where it is undetermined.
    std::vector<double> values;
    /// Of the values that are determined. `low` is above `high` if there are none.
    double low = infinity;
    double high = -infinity;
    /// The size that nine in ten of them stay under, which a peak at a dead centre does not sway.
    double usual = 0;
    /// Over time.
    double mean = undetermined;
    double time_of_low = 0;
    double time_of_high = 0;
    /// What an angle that goes round loses where the driver's angle starts again.
    double gain = 0;

    double magnitude() const { return low <= high ? std::max(std::abs(low), std::abs(high)) : 0; }
    /// A peak at a dead centre runs off the plot beyond this size, so that the rest can be read.
    double bound() const { return magnitude() > 25 * usual ? 4 * usual : infinity; }
};

/// Works out the figures of its values.
void summarise(Curve& curve);

struct Chart {
    enum class Axis { time, driver, quantity };

    std::vector<double> times;
    Axis axis = Axis::time;
    /// For time it has only its quantity.
    Column x_column{.quantity = Quantity::time};
    std::string x_title;
    Unit x_unit;
    /// In SI. A driver that goes round is shown from 0, so its angle may jump back once. Any other quantity
    /// may double back, or be undetermined.
    std::vector<double> xs;
    double x_low = 0;
    double x_high = 1;
    bool wraps = false;
    std::vector<Curve> curves;
    /// Why there are none, where that is not plain.
    std::string excuse;

    /// Whether no line leads to this sample from the one before.
    bool breaks_before(size_t sample) const;
    /// How many times the axis has started again by this angle of the driver.
    double lap_of(double angle) const { return std::floor(angle / x_high + 1e-9); }
    double x_at(double time) const;
    /// The time of the sample nearest to `x`. Where the curves pass `x` more than once, it is the one that is least
    /// `away`, as a share of the plot's height, and then the one closest to `now`.
    double time_at(double x, double now, const std::function<double(size_t sample)>& away = {}) const;
};

Chart make_chart(const Study& study, const PlotChoice& choice, std::span<const Id> selection);

/// The mean and the peaks of each curve, with the places of the peaks.
std::vector<Readout> curve_readouts(const Chart& chart);

/// The display unit, with a prefix for forces, torques, energies and powers of this magnitude.
Unit plot_unit(Quantity quantity, LengthUnit lengths, double magnitude);
/// To four digits of the value or of `magnitude`, whichever is larger, with and without the symbol.
std::string plot_number(double value, const Unit& unit, double magnitude, int figures = 4);
std::string plot_text(double value, const Unit& unit, double magnitude);

} // namespace mw
