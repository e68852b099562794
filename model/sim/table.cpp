#include "model/sim/table.h"

#include "model/core/text.h"

#include <ostream>

namespace mw {

std::string csv_field(std::string_view text) {
    const std::string_view visible = trimmed(text);
    const bool looks_like_formula =
        !visible.empty() && std::string_view("=+-@").find(visible[0]) != std::string_view::npos;
    std::string field = (looks_like_formula ? "'" : "") + std::string(text);
    if (field.find_first_of(",;\"\r\n") == std::string::npos)
        return field;
    std::string quoted = "\"";
    for (const char c : field)
        quoted.append(c == '"' ? 2 : 1, c);
    return quoted + '"';
}

Notices write_table(std::ostream& out, const Scene& scene, const TableOptions& options) {
    out << "t (s)";
    for (const Object& object : scene.objects()) {
        if (object.is<Joint>())
            out << ',' << csv_field(object.name + ".x (m)") << ',' << csv_field(object.name + ".y (m)");
        if (object.is<Link, Plate, Gear>())
            out << ',' << csv_field(object.name + ".angle (rad)");
    }
    out << '\n';

    Simulation simulation(scene);
    const int64_t last_row = std::llround(options.duration * options.rows_a_second);
    for (int64_t row = 0; row <= last_row && out; ++row) {
        const double t = static_cast<double>(row) / options.rows_a_second;
        simulation.sample(t, [&](const Simulation& now) {
            out << exact_text(t);
            for (size_t i = 0; i < scene.objects().size(); ++i) {
                const Placement& place = now.pose()[i];
                if (scene.objects()[i].is<Joint>())
                    out << ',' << exact_text(place.position.x) << ',' << exact_text(place.position.y);
                if (scene.objects()[i].is<Link, Plate, Gear>())
                    out << ',' << exact_text(place.angle);
            }
            out << '\n';
        });
    }
    return simulation.take_notices();
}

} // namespace mw
