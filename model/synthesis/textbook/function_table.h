// What an output angle should be at some input angles, from a user's table or formula.
#pragma once

#include <string>
#include <vector>

namespace mw::textbook {

struct AnglePair {
    double input = 0;
    double output = 0;
};

/// The inputs all rise or all fall, by at most a turn, and the outputs are not all the same.
using AngleTable = std::vector<AnglePair>;

inline constexpr size_t most_table_rows = 1000;

// These throw Error, naming the cause and its place.

/// Two angles in degrees on each line, as typed or as pasted from a spreadsheet, under headings or not.
/// The input comes first, unless the headings name the two.
AngleTable table_from_text(const std::string& text);

/// `formula` gives the output in degrees from the input x in degrees, and its sines and cosines work in degrees too.
AngleTable table_from_formula(const std::string& formula, double first_input, double last_input);

/// A plain function y of x, for a linkage to compute: the input turns in proportion to x, and the output to y.
struct ScaledFunction {
    std::string formula;
    double first_x = 0;
    double last_x = 0;
    /// Over the whole range of x, and from the least y to the greatest.
    double input_swing = 0;
    double output_swing = 0;

    bool operator==(const ScaledFunction&) const = default;
};

/// Both angles count from the first x.
AngleTable table_from_scaled(const ScaledFunction& function);

} // namespace mw::textbook
