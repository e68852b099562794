#include "model/synthesis/textbook/function_table.h"

#include "model/core/cells.h"
#include "model/core/error.h"
#include "model/core/formula.h"
#include "model/core/plane.h"
#include "model/core/text.h"
#include "model/core/units.h"

#include <sstream>
#include <utility>

namespace mw::textbook {
namespace {

/// Of a formula's table.
constexpr int formula_steps = 90;
/// Angles that are nearer than this are the same.
constexpr double same_angle = 1e-9;

std::string degrees_text(double angle) {
    return display_text(angle, Quantity::angle, {});
}

/// Which of a row's cells have the two angles.
struct TableColumns {
    size_t count = 2;
    size_t input = 0;
    size_t output = 1;

    /// Headings that name them both say where they are.
    void follow(const std::vector<std::string>& headings) {
        const auto place_of = [&](std::string_view english, std::string_view chinese) {
            const auto found = std::ranges::find_if(headings, [&](const std::string& heading) {
                return lowered(heading).starts_with(english) || heading.starts_with(chinese);
            });
            return static_cast<size_t>(found - headings.begin());
        };
        const TableColumns named{headings.size(), place_of("input", "输入"), place_of("output", "输出")};
        if (named.input < named.count && named.output < named.count)
            *this = named;
    }

    AnglePair read(const std::vector<std::string>& cells) const {
        const auto angle = [&](size_t place) { return parse_quantity(cells[place], Quantity::angle, {}); };

        return {angle(input), angle(output)};
    }
};

AngleTable checked(AngleTable table) {
    const double span = std::abs(table.back().input - table.front().input);
    if (span < radians(0.1))
        throw Error(tr("The input must turn by at least 0.1°."));
    if (span > 2 * pi + same_angle)
        throw Error(tr("The input would turn by {0}, and it can make one turn at most.", degrees_text(span)));
    const auto [least, most] = std::ranges::minmax(table, {}, &AnglePair::output);
    if (most.output - least.output < same_angle)
        throw Error(tr("The output never changes, so there is nothing for a linkage to do."));
    if (most.output - least.output > 2 * pi + same_angle)
        throw Error(tr("The output would turn by {0}, and it can make one turn at most.",
                       degrees_text(most.output - least.output)));
    return table;
}

/// With x and y in the places of the angles.
AngleTable sampled(const Formula& formula, double first, double last) {
    AngleTable table;
    for (int i = 0; i <= formula_steps; ++i) {
        const double x = std::lerp(first, last, 1.0 * i / formula_steps);
        if (!std::isfinite(table.emplace_back(AnglePair{x, formula(x)}).output))
            throw Error(tr("The formula has no value at x = {0}.", rounded_text(x, 6)));
    }
    return table;
}

Formula formula_of_x(const std::string& text, AngleUnit angles) {
    try {
        // People write the left-hand side too.
        const std::string plain = ascii_forms(text);
        const size_t equals = plain.find('=');
        return Formula(equals == std::string::npos || plain.find_first_of("(<>!") < equals ? plain
                                                                                           : plain.substr(equals + 1),
                       "x", angles);
    } catch (const Error& error) {
        throw Error(tr("Write a formula of x: {0}.", error.what()));
    }
}

} // namespace

AngleTable table_from_text(const std::string& text) {
    if (text.size() > 200 * most_table_rows)
        throw Error(tr("A table may have at most {0} rows.", most_table_rows));
    AngleTable table;
    std::istringstream lines(ascii_forms(text.starts_with("\uFEFF") ? text.substr(3) : text));
    const char line_end = text.find('\n') != std::string::npos ? '\n' : '\r';
    int number = 0;
    TableColumns columns;
    for (std::string line; std::getline(lines, line, line_end);) {
        ++number;
        const std::vector<std::string> cells = cells_in(line);
        if (cells.empty() || (table.empty() && is_heading(cells))) {
            columns.follow(cells);
            continue;
        }
        if (table.empty() && cells.size() == 2) // a heading of several words may have been taken for several
            columns = columns.input < columns.output ? TableColumns{} : TableColumns{2, 1, 0};
        if (cells.size() != columns.count)
            throw Error(tr("Line {0} should have two angles: the input and the output.", number));
        try {
            table.push_back(columns.read(cells));
        } catch (const Error& error) {
            throw Error(tr("Line {0}: {1}", number, error.what()));
        }
    }
    if (table.size() > most_table_rows)
        throw Error(tr("A table may have at most {0} rows.", most_table_rows));

    std::ranges::stable_sort(table, {}, &AnglePair::input);
    AngleTable distinct;
    for (const AnglePair& row : table) {
        if (distinct.empty() || row.input - distinct.back().input > same_angle)
            distinct.push_back(row);
        else if (std::abs(row.output - distinct.back().output) > same_angle)
            throw Error(tr("The input {0} has two different outputs.", degrees_text(row.input)));
    }
    if (distinct.size() < 2)
        throw Error(tr("The table needs at least two rows, each with an input and an output angle."));
    return checked(std::move(distinct));
}

AngleTable table_from_formula(const std::string& formula, double first_input, double last_input) {
    AngleTable table =
        sampled(formula_of_x(formula, AngleUnit::degree), first_input / radians(1), last_input / radians(1));
    for (AnglePair& row : table)
        row = {radians(row.input), radians(row.output)};
    return checked(std::move(table));
}

AngleTable table_from_scaled(const ScaledFunction& function) {
    if (function.first_x == function.last_x)
        throw Error(tr("The first and the last x must differ."));
    AngleTable table = sampled(formula_of_x(function.formula, AngleUnit::radian), function.first_x, function.last_x);
    const auto [least, most] = std::ranges::minmax(table, {}, &AnglePair::output);
    const double height = most.output - least.output;
    const bool varies = height > 1e-12 * std::abs(most.output) && std::isfinite(height);
    const AnglePair first = table.front();
    for (AnglePair& row : table)
        row = {function.input_swing * (row.input - first.input) / (function.last_x - function.first_x),
               varies ? function.output_swing * ((row.output - first.output) / height) : 0};
    return checked(std::move(table));
}

} // namespace mw::textbook
