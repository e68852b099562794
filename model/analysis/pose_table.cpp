#include "model/analysis/pose_table.h"

#include "model/analysis/rigid_links.h"
#include "model/analysis/table.h"
#include "model/analysis/transmission.h"
#include "model/core/text.h"
#include "model/scene/queries.h"

#include <map>

namespace mw {
namespace {

class PoseTabler {
public:
    using enum Quantity;

    PoseTabler(const Scene& scene, const Measurement& now, bool in_radians, bool with_forces)
        : scene_(scene), now_(now), in_radians_(in_radians), with_forces_(with_forces) {
        for (const Object& object : scene.objects())
            std::ranges::move(columns_of(scene, object.id), std::back_inserter(columns_));
        std::ranges::move(columns_of(scene, {}), std::back_inserter(columns_));
        std::erase_if(columns_, [&](const Column& column) {
            const Quantity kind = column.quantity;
            return !with_forces && (kind == force || kind == torque || kind == energy || kind == power);
        });
        for (const Column& column : columns_)
            tops_[column.quantity] = std::fmax(tops_[column.quantity], std::abs(column.of(now)));
        tops_[angle] = 1;
        tops_[angular_acceleration] += tops_[angular_speed] * tops_[angular_speed];
        tops_[torque] += tops_[force] * tops_[length];
        tops_[power] += tops_[force] * tops_[linear_speed];
    }

    std::vector<ValueTable> tables() {
        std::vector<ValueTable> all{links(), joints(), sliders(), transmissions(), drivers()};
        const ValueTable pins = with_forces_ ? forces() : ValueTable();
        const ValueTable fixed = pivots();
        all.insert(all.end(), {others(), pins, fixed});
        std::erase_if(all, [](const ValueTable& table) { return table.rows.empty(); });
        return all;
    }

private:
    using Row = std::vector<std::string>;

    Unit unit_of(Quantity quantity) const {
        return quantity == angular_acceleration           ? Unit{"rad/s²"}
               : quantity == angular_speed && in_radians_ ? Unit{"rad/s"}
                                                          : display_unit(quantity, scene_.settings.length_unit);
    }
    std::string heading(const std::string& title, Quantity quantity) const {
        const std::string symbol = unit_of(quantity).symbol;
        return symbol.empty() ? title : title + " (" + symbol + ")";
    }
    /// Or rounding error, beside the largest of its kind.
    bool is_zero(double value, Quantity quantity) { return std::abs(value) < 1e-11 + 1e-9 * tops_[quantity]; }

    /// To six digits.
    std::string number(double value, Quantity quantity) {
        if (!std::isfinite(value))
            return tr("undetermined");
        if (is_zero(value, quantity))
            return "0";
        const double shown = value / unit_of(quantity).si;
        return rounded_text(shown,
                            static_cast<int>(std::clamp(5 - std::floor(std::log10(std::abs(shown))), 0.0, 12.0)));
    }
    static std::string bearing(double turn) { return rounded_text(unwrap(turn, pi - 1e-5) / radians(1) + 1e-9, 3); }
    std::string sense(double value, Quantity quantity) {
        return is_zero(value, quantity) || std::isnan(value) ? "" : value > 0 ? tr("ccw") : tr("cw");
    }
    void add_size(Row& row, Vec2 value, Quantity quantity) {
        const bool has_direction = std::isfinite(norm(value)) && !is_zero(norm(value), quantity);
        row.insert(row.end(), {number(norm(value), quantity), has_direction ? bearing(angle_of(value)) : ""});
    }
    void add_vector(Row& row, Vec2 value, Quantity quantity) {
        add_size(row, value, quantity);
        row.insert(row.end(), {number(value.x, quantity), number(value.y, quantity)});
    }
    void add_vector_headings(Row& headings, const std::string& letter, Quantity quantity) const {
        headings.insert(headings.end(), {heading(letter, quantity), heading("∠" + letter, angle),
                                         heading(letter + "x", quantity), heading(letter + "y", quantity)});
    }
    const Reading& reading(const Object& object) const { return now_.readings[scene_.index_of(object.id)]; }
    /// "A→B": what an angle is that of, or a travel is measured along.
    std::string line_of(const Object& object) const {
        if (object.has(Trait::wheel))
            return "";
        const auto [from, to] = axis_of(object);
        return scene_.object(from).name + "→" + scene_.object(to).name;
    }
    /// Keeps these out of the table of all the others.
    void cover(const Object& object, std::initializer_list<std::string> keys) {
        for (const std::string& key : keys)
            covered_.emplace(object.id, key);
    }

    ValueTable links() {
        ValueTable table{{tr("Links"), heading(tr("Angle"), angle), heading("ω", angular_speed), tr("Sense"),
                          heading("α", angular_acceleration), tr("Sense"), tr("Line")}};
        for (const Object& object : scene_.objects()) {
            if (!object.has(Trait::body))
                continue;
            const Reading& it = reading(object);
            table.rows.push_back({object.name, bearing(it.value), number(it.rate, angular_speed),
                                  sense(it.rate, angular_speed), number(it.second_rate, angular_acceleration),
                                  sense(it.second_rate, angular_acceleration), line_of(object)});
            cover(object, {"angle", "omega", "alpha"});
        }
        return table;
    }

    ValueTable places(std::string title, bool fixed) {
        ValueTable table{{std::move(title), heading("x", length), heading("y", length)}};
        for (const Object& object : scene_.objects()) {
            if (!object.is<Joint>() || object.as<Joint>()->fixed != fixed)
                continue;
            const Reading& it = reading(object);
            Row& row =
                table.rows.emplace_back(Row{object.name, number(it.position.x, length), number(it.position.y, length)});
            if (!fixed) {
                add_vector(row, it.velocity, linear_speed);
                add_vector(row, it.acceleration, linear_acceleration);
            }
            cover(object, {"x", "y", "speed", "vx", "vy", "a", "ax", "ay", "fx", "fy", "load"});
        }
        return table;
    }
    ValueTable pivots() { return places(tr("Pivots"), true); }
    ValueTable joints() {
        ValueTable table = places(tr("Joints"), false);
        add_vector_headings(table.headings, "v", linear_speed);
        add_vector_headings(table.headings, "a", linear_acceleration);
        return table;
    }

    ValueTable sliders() {
        ValueTable table{{tr("Sliders, on their guides"), heading("s", length), heading(tr("Guide"), angle),
                          heading("v", linear_speed), heading("a", linear_acceleration),
                          heading(tr("aᶜ"), linear_acceleration), heading("∠" + tr("aᶜ"), angle), tr("Line")}};
        for (const Object& object : scene_.objects()) {
            if (!rail_of(object))
                continue;
            const Reading& it = reading(object);
            const Sliding slide = sliding_of(object, scene_, now_);
            add_size(table.rows.emplace_back(Row{object.name, number(it.value, length),
                                                 bearing(angle_of(slide.direction)), number(it.rate, linear_speed),
                                                 number(it.second_rate, linear_acceleration)}),
                     slide.coriolis(), linear_acceleration);
            table.rows.back().push_back(line_of(scene_.object(rail_of(object))));
            cover(object, {"travel", "v", "a"});
        }
        return table;
    }

    ValueTable transmissions() {
        ValueTable table{{tr("Transmission angle"), heading(tr("Angle"), angle), heading(tr("Acute"), angle)}};
        for (const Transmission& it : transmissions_of(scene_))
            table.rows.push_back({tr("{0} at {1}", scene_.object(it.angle.object).name, scene_.object(it.joint).name),
                                  bearing(it.angle.of(now_)), bearing(it.acute.of(now_))});
        return table;
    }

    Row row_of(const Column& column) {
        return {heading(column.title(scene_), column.quantity), number(column.of(now_), column.quantity)};
    }

    ValueTable drivers() {
        ValueTable table{{tr("Drivers"), tr("Value"), tr("Sense")}};
        for (const Column& column : columns_) {
            if (scene_.get<Driver>(column.object) == nullptr)
                continue;
            const Quantity kind = column.quantity;
            const bool turns = kind == angular_speed || kind == angular_acceleration || kind == torque;
            table.rows.emplace_back(row_of(column)).push_back(turns ? sense(column.of(now_), kind) : "");
            covered_.emplace(column.object, column.key);
        }
        return table;
    }

    ValueTable forces() {
        ValueTable table{{tr("Forces at the pins")}};
        add_vector_headings(table.headings, "F", force);
        for (const Object& object : scene_.objects()) {
            const Reading& it = reading(object);
            if (object.is<Joint>() && object.as<Joint>()->fixed)
                add_vector(table.rows.emplace_back(Row{tr("The ground on {0}", object.name)}), it.reaction, force);
            const std::vector<JointRef> pins = object.has(Trait::body) ? joints_of(object) : std::vector<JointRef>();
            for (size_t i = 0; i < std::min(pins.size(), it.pins.size()); ++i) {
                const std::string& pin = scene_.object(pins[i]).name;
                add_vector(table.rows.emplace_back(Row{tr("{0} on {1}", pin, object.name)}), it.pins[i], force);
                cover(object, {pin + ".px", pin + ".py"});
            }
        }
        return table;
    }

    ValueTable others() {
        ValueTable table{{tr("Quantity"), tr("Value")}};
        for (const Column& column : columns_)
            if (!covered_.contains({column.object, column.key}))
                table.rows.push_back(row_of(column));
        return table;
    }

    const Scene& scene_;
    const Measurement& now_;
    bool in_radians_;
    bool with_forces_;
    std::vector<Column> columns_;
    std::map<Quantity, double> tops_;
    std::set<std::pair<Id, std::string>> covered_;
};

} // namespace

std::vector<ValueTable> pose_tables(const Scene& scene, const Measurement& now, bool in_radians, bool with_forces) {
    return PoseTabler(scene, now, in_radians, with_forces).tables();
}

std::string tabbed_text(std::span<const ValueTable> tables) {
    std::string text;
    const auto add_line = [&](const std::vector<std::string>& cells) {
        text += tabbed_field(cells[0]);
        for (const std::string& cell : std::span(cells).subspan(1))
            text += '\t' + (parse_number(cell) ? cell : tabbed_field(cell));
        text += '\n';
    };
    for (const ValueTable& table : tables) {
        text += text.empty() ? "" : "\n";
        add_line(table.headings);
        std::ranges::for_each(table.rows, add_line);
    }
    return text;
}

} // namespace mw
