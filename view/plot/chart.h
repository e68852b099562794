// Curves ready to be drawn or written out, in the units that the user sees.
#pragma once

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

    double magnitude() const { return low <= high ? std::max(std::abs(low), std::abs(high)) : 0; }
};

/// Works out the figures of its values.
void summarise(Curve& curve);

struct Chart {
    std::vector<double> times;
    bool against_driver = false;
    std::string x_title;
    Unit x_unit;
    /// In SI. A driver that goes round is shown from 0, so its angle may jump back once.
    std::vector<double> xs;
    double x_low = 0;
    double x_high = 1;
    bool wraps = false;
    std::vector<Curve> curves;
    /// Why there are none, where that is not plain.
    std::string excuse;

    double x_at(double time) const;
    /// The time of the sample nearest to `x`. Among several as near, the one closest to `now`.
    double time_at(double x, double now) const;
};

Chart make_chart(const Study& study, const PlotChoice& choice, std::span<const Id> selection);

/// The display unit, with a prefix for forces, torques, energies and powers of this magnitude.
Unit plot_unit(Quantity quantity, LengthUnit lengths, double magnitude);
/// To four digits of the value or of `magnitude`, whichever is larger, with and without the symbol.
std::string plot_number(double value, const Unit& unit, double magnitude);
std::string plot_text(double value, const Unit& unit, double magnitude);

} // namespace mw
