// A run of a scene as a table of numbers, and its CSV form.
#pragma once

#include "model/analysis/columns.h"
#include "model/sim/simulation.h"

#include <iosfwd>
#include <set>

namespace mw {

struct TableOptions {
    double duration = 10;
    double rows_a_second = 60;
    /// Beside the positions.
    std::set<Topic> topics;
};

/// One CSV field. Text that a spreadsheet would take for a formula gets an apostrophe in front.
std::string csv_field(std::string_view text);
/// The same for text with tabs between its fields.
std::string tabbed_field(std::string text);

/// Writes a header and round(duration * rate) + 1 rows from t = 0, in SI units. A force that is not determined is
/// NaN. Returns what the run had to tell, and throws Error if the scene cannot be measured as asked.
Notices write_table(std::ostream& out, const Setup& setup, const TableOptions& options);

} // namespace mw
