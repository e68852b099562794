// Four-bars whose output angle follows a table of the input angle.
#pragma once

#include "model/synthesis/textbook/design.h"
#include "model/synthesis/textbook/function_table.h"

namespace mw::textbook {

struct FunctionProblem {
    AngleTable table;
    /// The angles are worth trying just as they are, from the line of the pivots, and not only by their changes.
    bool has_true_angles = true;
    /// The input's pivot is at the origin, and the output's this far along the x axis.
    double ground = 0.1;
};

/// It starts at the table's first row, and has a snapshot for each.
struct FunctionDesign : Design {
    /// What the links' angles from the x axis exceed the table's by. Both are 0 if it keeps the angles as given.
    double input_offset = 0;
    double output_offset = 0;
    /// As simulated: the output angle reached less that wanted, for each row, and the greatest of their sizes.
    std::vector<double> errors;
    double error = 0;

    bool is_exact() const { return error < 1e-6; }
    bool keeps_angles() const { return input_offset == 0 && output_offset == 0; }
};

/// All different, the best first. They are exact for up to five rows where that can be, or up to three with the angles
/// as given, and otherwise make the greatest error least. Throws Error if none is found, and Cancelled.
std::vector<FunctionDesign> generate_function(const FunctionProblem& problem, const Progress& progress = {});

} // namespace mw::textbook
