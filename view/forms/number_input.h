// How typed text and a slider's travel become the value of a numeric property.
#pragma once

#include "model/core/arithmetic.h"
#include "model/core/error.h"
#include "model/edit/numbers.h"

namespace mw {

/// Maps a property's values to a slider's travel.
class SliderScale {
public:
    SliderScale(const PropertyInfo& info, const Settings& settings, double value)
        : reach_(info.reach), logarithmic_(info.logarithmic), whole_(info.type == ValueType::integer),
          unit_(display_unit(info.quantity, settings.length_unit).si) {
        if (info.quantity == Quantity::length)
            reach_ = {reach_.low * settings.part_size, reach_.high * settings.part_size};
        // A value beyond the usual reach stretches it.
        if (value > reach_.high)
            reach_.high = std::min(1.5 * value, info.limits.high);
        if (value < reach_.low && (!logarithmic_ || value > 0))
            reach_.low = std::max(value > 0 ? value / 1.5 : 1.5 * value, info.limits.low);
    }

    double share(double value) const {
        return logarithmic_ ? std::log(value / reach_.low) / std::log(reach_.high / reach_.low)
                            : (value - reach_.low) / (reach_.high - reach_.low);
    }
    double origin() const { return reach_.low < 0 && reach_.high > 0 ? share(0) : 0; }

    /// A round number of the display unit, so that a slider can be put back exactly.
    Value value(double share) const {
        const double exact = logarithmic_ ? reach_.low * std::pow(reach_.high / reach_.low, share)
                                          : reach_.low + share * (reach_.high - reach_.low);
        if (whole_)
            return static_cast<int>(std::lround(exact));
        const double least = (logarithmic_ ? exact / 45 : (reach_.high - reach_.low) / 200) / unit_;
        const double step = round_step(least);
        const double rounded = *parse_number(rounded_text(std::round(exact / unit_ / step) * step, 12)) * unit_;
        return std::clamp(rounded, reach_.low, reach_.high);
    }

private:
    Range reach_;
    bool logarithmic_;
    bool whole_;
    double unit_;
};

/// Throws Error with the reason, in the units that the user sees.
inline Value typed_number(const std::string& text, const PropertyInfo& info, LengthUnit lengths,
                          const Glossary& glossary = {}) {
    const double value = work_out(text, info.quantity, lengths, glossary).value;
    check_number(info, value, lengths);
    return number_as_value(info, value);
}

} // namespace mw
