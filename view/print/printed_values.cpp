#include "view/print/printed_values.h"

#include "model/analysis/analyst.h"
#include "model/analysis/columns.h"
#include "model/scene/part_kinds.h"

#include <map>

namespace mw {

TextTable printed_values(const Editor& editor) {
    if (!is_measurable(editor.scene()))
        return {};
    const Simulation& now = editor.playback.player().moment();
    const Scene& scene = now.machine().scene();
    const Measurement measurement = Analyst().measure(now);
    std::map<size_t, TableSection> by_kind;
    for (const Object& object : editor.scene().objects()) {
        std::vector<Column> columns = columns_of(scene, object.id);
        std::erase_if(columns, [](const Column& column) { return column.topic == Topic::forces; });
        if (columns.empty())
            continue;
        const TableSection blank{{}, {tr(kind_of(object.part).identity.label)}};
        TableSection& section = by_kind.try_emplace(object.part.index(), blank).first->second;
        std::vector<std::string>& row = section.rows.emplace_back(1, object.name);
        for (const Column& column : columns) {
            const Unit unit = display_unit(column.quantity, scene.settings.length_unit);
            const std::string heading = column.label + " (" + unit.symbol + ")";
            const auto place =
                static_cast<size_t>(std::ranges::find(section.heading, heading) - section.heading.begin());
            if (place == section.heading.size())
                section.heading.push_back(heading);
            row.resize(std::max(row.size(), place + 1));
            row[place] = display_number(column.of(measurement), column.quantity, scene.settings.length_unit);
        }
    }
    TextTable table;
    for (auto& [kind, section] : by_kind)
        table.push_back(std::move(section));
    return table;
}

} // namespace mw
