// A table of points, as spreadsheets and scripts write them.
#include "doc/import/paths/path_readers.h"

#include "doc/format/tree.h"
#include "model/core/text.h"
#include "model/synthesis/goal.h"

#include <array>

namespace mw {
namespace {

constexpr size_t absent = std::string_view::npos;
/// The separator and the header are looked for in this many rows and bytes.
constexpr size_t opening_rows = 100;
constexpr size_t opening_bytes = 100'000;
/// As in a spreadsheet, which may save its blank rows too.
constexpr std::ptrdiff_t most_rows = 1'048'576;
constexpr size_t most_columns = 16'384;

struct Row {
    int line = 0;
    std::vector<std::string> cells;
};

/// Gives the rows that are not blank. A blank as the separator stands for any run of them.
class RowReader {
public:
    RowReader(std::string_view text, char separator) : text_(text), separator_(separator) {}

    std::optional<Row> next() {
        while (!text_.empty()) {
            Row row{++line_};
            bool goes_on = true;
            while (goes_on) {
                if (row.cells.size() == most_columns)
                    throw LocatedError(row.line, tr("a table may have at most {0} columns", most_columns));
                goes_on = take_cell(row.cells.emplace_back());
            }
            while (!row.cells.empty() && row.cells.back().empty())
                row.cells.pop_back();
            if (!row.cells.empty())
                return row;
        }
        return std::nullopt;
    }

private:
    /// Returns whether the row has another.
    bool take_cell(std::string& cell) {
        text_.remove_prefix(std::min(text_.find_first_not_of(separator_ == '\t' ? " " : " \t"), text_.size()));
        while (text_.starts_with('"') && text_.find('"', 1) != absent) {
            const std::string_view quoted = text_.substr(1, text_.find('"', 1) - 1);
            line_ += static_cast<int>(std::ranges::count(quoted, '\n'));
            cell += quoted;
            text_.remove_prefix(quoted.size() + 2);
        }
        const std::array ends{'\n', separator_, separator_ == ' ' ? '\t' : separator_};
        const size_t end = std::min(text_.find_first_of(ends.data(), 0, ends.size()), text_.size());
        cell += text_.substr(0, end);
        for (const std::string_view blank : {"\u00A0", "\u202F"})
            for (size_t at = cell.find(blank); at != absent; at = cell.find(blank, at))
                cell.replace(at, blank.size(), blank.size(), ' ');
        cell = std::string(trimmed(cell));
        const bool goes_on = end < text_.size() && text_[end] != '\n';
        text_.remove_prefix(std::min(end + 1, text_.size()));
        return goes_on;
    }

    std::string_view text_;
    char separator_;
    int line_ = 0;
};

bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

/// Whether every `mark` in it could stand between thousands, as in "-1,234".
bool groups_thousands(std::string_view cell, char mark) {
    cell.remove_prefix(cell.starts_with('-') || cell.starts_with('+') ? 1 : 0);
    cell = cell.substr(0, cell.find(mark == ',' ? '.' : ','));
    const size_t first = cell.find(mark);
    if (first == 0 || first > 3 || cell[0] == '0' || (cell.size() - first) % 4 != 0)
        return false;
    for (size_t i = 0; i < cell.size(); ++i)
        if (i >= first && (i - first) % 4 == 0 ? cell[i] != mark : !is_digit(cell[i]))
            return false;
    return true;
}

/// `point` is the decimal mark. The other mark is taken for one too, unless it groups thousands.
std::optional<double> number_with(std::string cell, char point) {
    if (const char other = point == '.' ? ',' : '.'; groups_thousands(cell, other))
        std::erase(cell, other);
    if (const char blank = ' '; groups_thousands(cell.substr(0, cell.find_first_of(".,")), blank))
        std::erase(cell, blank);
    if (cell.starts_with(',') || cell.ends_with(','))
        return std::nullopt;
    std::ranges::replace(cell, ',', '.');
    return parse_number(cell);
}

bool looks_numeric(const std::string& cell) {
    return number_with(cell, '.') || number_with(cell, ',');
}

/// The size in SI of a unit that users may type.
std::optional<double> unit_named(std::string_view name, Quantity quantity) {
    if (name.starts_with("degree") || name.starts_with("radian"))
        name = name.substr(0, 3);
    if (name.starts_with("inch"))
        name = "in";
    if (name.empty() || std::ranges::any_of(name, is_digit) || name.find_first_of(".,") != absent)
        return std::nullopt;
    try {
        return parse_quantity("1" + std::string(name), quantity, {});
    } catch (const Error&) {
        return std::nullopt;
    }
}

struct Column {
    size_t index = 0;
    std::string name;
    Quantity quantity = Quantity::length;
    double unit = 1;
};

/// How well a heading such as "X (mm)" or "pen_x" names a column: 2 alone, 1 with other words, or 0.
int match_of(const std::string& heading, std::span<const std::string_view> names, Column& column) {
    std::string text = lowered(heading);
    std::ranges::replace_if(
        text, [](char c) { return std::string_view("#%()[]_./,:-\n").find(c) != absent; }, ' ');
    const std::optional<Row> row = RowReader(text, ' ').next();
    std::vector<std::string> words = row ? row->cells : std::vector<std::string>();
    if (const auto unit = words.size() > 1 ? unit_named(words.back(), column.quantity) : std::nullopt) {
        column.unit = *unit;
        words.pop_back();
    }
    if (std::ranges::find_first_of(words, names) == words.end() || words.size() > 3)
        return 0;
    return words.size() == 1 || (words.size() == 2 && words[0] == "crank") ? 2 : 1;
}

/// Those that are named best, if at least `least_match` well.
std::vector<Column> columns_named(const Row& row, std::span<const std::string_view> names, const Column& usual,
                                  int least_match) {
    std::vector<Column> found;
    for (size_t i = 0; i < row.cells.size(); ++i) {
        Column column{i, shortened(row.cells[i]), usual.quantity, usual.unit};
        const int match = row.cells[i].size() < 100 ? match_of(row.cells[i], names, column) : 0;
        if (match > least_match)
            found.clear();
        if (match >= least_match)
            found.push_back(column);
        least_match = std::max(least_match, match);
    }
    return found;
}

constexpr std::array<std::string_view, 3> x_names{"x", "x坐标", "横坐标"};
constexpr std::array<std::string_view, 3> y_names{"y", "y坐标", "纵坐标"};
constexpr std::array<std::string_view, 9> angle_names{"angle", "crankangle", "theta",    "θ",       "角度",
                                                      "转角",  "曲柄角",     "曲柄角度", "曲柄转角"};

bool is_remark(const Row& row) {
    return row.cells[0] == "#" || row.cells[0].starts_with("# ");
}

bool is_header(const Row& row) {
    const std::vector<Column> x = columns_named(row, x_names, {}, 1);
    const std::vector<Column> y = columns_named(row, y_names, {}, 1);
    return !x.empty() && !y.empty() && x[0].index != y[0].index;
}

/// How a table is laid out, as far as its opening rows tell.
struct TableLayout {
    char separator = ',';
    std::optional<Row> header;
    /// Rows with two numbers or more.
    size_t numeric_rows = 0;

    TableLayout(std::string_view text, char between) : separator(between) {
        RowReader reader(text.substr(0, opening_bytes), separator);
        std::optional<Row> row;
        for (size_t i = 0; i < opening_rows && (row = reader.next()); ++i) {
            if (!is_remark(*row) && std::ranges::count_if(row->cells, looks_numeric) >= 2) {
                ++numeric_rows;
            } else if ((!header || numeric_rows == 0) && is_header(*row)) {
                header = row;
                numeric_rows = 0;
            }
        }
        if (header && header->cells[0] == "#" && separator == ' ')
            header->cells.erase(header->cells.begin());
    }
};

TableLayout layout_of(std::string_view text) {
    std::optional<TableLayout> best;
    const auto merit = [](const TableLayout& layout) {
        return 2 * layout.numeric_rows + (layout.header ? layout.numeric_rows + 1 : 0);
    };
    // A comma comes last, since it may be a decimal mark in the others.
    for (const char separator : {'\t', ';', '|', ' ', ','})
        if (const TableLayout layout(text, separator); !best || merit(layout) > merit(*best))
            best = layout;
    return merit(*best) > 0 ? *best : TableLayout(text, ',');
}

std::vector<Column> columns_under(const Row& header, double unit) {
    std::vector<Column> columns;
    for (const std::vector<Column>& found :
         {columns_named(header, x_names, {.unit = unit}, 1), columns_named(header, y_names, {.unit = unit}, 1),
          columns_named(header, angle_names, {.quantity = Quantity::angle, .unit = pi / 180}, 2)}) {
        if (found.size() > 1)
            throw LocatedError(header.line, tr("either “{0}” or “{1}” could be meant; keep one of these columns",
                                               found[0].name, found[1].name));
        columns.insert(columns.end(), found.begin(), found.end());
    }
    return columns;
}

std::vector<Column> columns_without_header(const Row& first, double unit) {
    if (first.cells.size() < 2 || first.cells.size() > 3 || std::ranges::none_of(first.cells, looks_numeric))
        throw LocatedError(first.line, tr("the columns need the headings x and y, and angle if there is one"));
    std::vector<Column> columns{{0, "x", Quantity::length, unit}, {1, "y", Quantity::length, unit}};
    if (first.cells.size() == 3)
        columns.push_back({2, "angle", Quantity::angle, pi / 180});
    return columns;
}

/// The rows of points, each with one cell for each of the columns: x, y and perhaps the angle.
struct PointTable {
    std::vector<Column> columns;
    std::vector<Row> rows;
};

/// A row such as "mm, mm, deg" or "[in], [in], -" under the headings. Returns whether it is one.
bool take_units(const Row& row, std::vector<Column>& columns) {
    std::vector<Column> measured = columns;
    for (Column& column : measured) {
        std::string name = column.index < row.cells.size() ? lowered(row.cells[column.index]) : std::string();
        std::erase_if(name, [](char c) { return std::string_view("()[]-").find(c) != absent; });
        const std::optional<double> unit = unit_named(name, column.quantity);
        if (!unit && !name.empty())
            return false;
        column.unit = unit.value_or(column.unit);
    }
    columns = std::move(measured);
    return true;
}

PointTable table_in(std::string_view text, const TableLayout& layout, double unit) {
    PointTable table{layout.header ? columns_under(*layout.header, unit) : std::vector<Column>()};
    RowReader reader(text, layout.separator);
    while (const std::optional<Row> row = reader.next()) {
        const bool is_title = layout.header
                                  ? row->line <= layout.header->line
                                  : table.rows.empty() && row->cells.size() == 1 && !looks_numeric(row->cells[0]);
        if (is_title || is_remark(*row) || row->cells[0].starts_with("sep="))
            continue;
        if (layout.header && table.rows.empty() && take_units(*row, table.columns))
            continue;
        if (table.columns.empty())
            table.columns = columns_without_header(*row, unit);
        const size_t width = layout.header ? layout.header->cells.size() : table.columns.size();
        // Decimal commas between commas would otherwise be read as other numbers.
        if (row->cells.size() > width && looks_numeric(row->cells[width]))
            throw LocatedError(row->line, tr("it has {0} values for {1} columns", row->cells.size(), width));
        if (table.rows.size() == most_waypoints)
            throw LocatedError(row->line, tr("a path may have at most {0} points", most_waypoints));
        Row& kept = table.rows.emplace_back(Row{row->line});
        for (const Column& column : table.columns)
            kept.cells.push_back(column.index < row->cells.size() ? row->cells[column.index] : std::string());
    }
    if (table.columns.size() == 3 &&
        std::ranges::all_of(table.rows, [](const Row& row) { return row.cells[2].empty(); }))
        table.columns.pop_back();
    return table;
}

char decimal_mark_of(const PointTable& table, char separator) {
    std::optional<Row> doubtful;
    for (const Row& row : table.rows) {
        for (const std::string& cell : row.cells) {
            const size_t last = cell.find_last_of(".,");
            if (last == absent || !looks_numeric(cell))
                continue;
            if (cell.find(cell[last]) != last)
                return cell[last] == '.' ? ',' : '.';
            if (!groups_thousands(cell, cell[last]) || cell.find_first_of(".,") != last)
                return cell[last];
            if (cell[last] == ',' && !doubtful)
                doubtful = Row{row.line, {cell}};
        }
    }
    if (doubtful && separator != ';')
        throw LocatedError(doubtful->line, tr("the comma in “{0}” could mark decimals or thousands; write it with a "
                                              "decimal point or with none",
                                              doubtful->cells[0]));
    return doubtful ? ',' : '.';
}

/// A cell may name its own unit.
double value_in(const std::string& cell, char point, const Column& column, int line) {
    if (const auto number = number_with(cell, point))
        return *number * column.unit;
    const size_t end = cell.find_last_of("0123456789") + 1;
    const auto number = number_with(cell.substr(0, end), point);
    const auto unit = unit_named(lowered(trimmed(std::string_view(cell).substr(end))), column.quantity);
    if (!number || !unit)
        throw LocatedError(line, tr("“{0}”: {1}", column.name, not_a_number(cell)));
    return *number * *unit;
}

/// Angles such as 340°, 350°, 0°, 10° go on past the full turn.
void unwrap_angles(std::vector<Waypoint>& points) {
    if (std::ranges::is_sorted(points, std::less(), &Waypoint::angle) ||
        std::ranges::is_sorted(points, std::greater(), &Waypoint::angle))
        return;
    std::vector<Waypoint> best = points;
    double least_turn = 2 * pi + 1e-9;
    for (const double way : {1.0, -1.0}) {
        std::vector<Waypoint> turned = points;
        for (size_t i = 1; i < turned.size(); ++i)
            turned[i].angle = unwrap(turned[i].angle, turned[i - 1].angle + way * (pi - 1e-9));
        if (const double turn = std::abs(turned.back().angle - turned[0].angle); turn < least_turn) {
            least_turn = turn;
            best = std::move(turned);
        }
    }
    points = std::move(best);
}

} // namespace

ImportedPath read_csv_path(std::string_view text, double unit) {
    if (std::ranges::count(text, '\n') > most_rows)
        throw Error(tr("a table may have at most {0} rows, blank ones included", most_rows));
    const std::string plain = ascii_forms(text);
    const TableLayout layout = layout_of(plain);
    const PointTable table = table_in(plain, layout, unit);
    const char point = decimal_mark_of(table, layout.separator);
    ImportedPath imported{{.joining = Joining::none}};
    PenPath& path = imported.path;
    for (const Row& row : table.rows) {
        std::array<double, 3> values{};
        for (size_t i = 0; i < table.columns.size(); ++i)
            values.at(i) = value_in(row.cells[i], point, table.columns[i], row.line);
        if (!is_within_reach({values[0], values[1]}))
            throw LocatedError(row.line, too_far_out());
        if (std::abs(values[2]) > 1e6)
            throw LocatedError(row.line, tr("the angle is too large"));
        path.points.push_back({{values[0], values[1]}, values[2]});
    }
    // Without a heading, a third column that never changes is more likely z.
    if (table.columns.size() == 3 && (layout.header || has_angles(path))) {
        path.timing = Timing::angles;
        unwrap_angles(path.points);
        if (!layout.header)
            imported.warnings.push_back(tr("The columns have no headings, and were read as x, y and angle."));
    }
    std::vector<std::string> unused;
    for (size_t i = 0; layout.header && i < layout.header->cells.size(); ++i)
        if (const std::string& name = layout.header->cells[i];
            !name.empty() && std::ranges::count(table.columns, i, &Column::index) == 0)
            unused.push_back(shortened(name));
    if (!unused.empty())
        imported.warnings.push_back(tr("These columns were not used: {0}.", listed(unused)));
    return imported;
}

} // namespace mw
