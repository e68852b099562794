#include "view/analysis/quantity_menu.h"

#include "model/analysis/transmission.h"
#include "view/widgets/button.h"
#include "view/widgets/inputs.h"

#include <wx/menu.h>

namespace mw {
namespace {

struct QuantityGroup {
    std::string title;
    std::vector<Column> columns;
};

/// The selected part comes first, and the joints last.
std::vector<QuantityGroup> quantity_groups(const Editor& editor) {
    const Scene& scene = editor.scene();
    std::vector<QuantityGroup> groups{{tr("Transmission angle")}, {tr("Energy"), columns_of(scene, {})}};
    for (const Transmission& loop : transmissions_of(scene))
        groups[0].columns.insert(groups[0].columns.end(), {loop.angle, loop.acute});
    for (const bool joints : {false, true})
        for (const Object& object : scene.objects())
            if (object.is<Joint>() == joints)
                groups.insert(&object == editor.selection.sole() ? groups.begin() : groups.end(),
                              {joints ? tr("Joint {0}", shortened(object.name)) : shortened(object.name),
                               columns_of(scene, object.id)});
    std::erase_if(groups, [](const QuantityGroup& group) { return group.columns.empty(); });
    return groups;
}

std::optional<Column> choose_from_all(wxWindow& anchor, const std::vector<QuantityGroup>& groups) {
    std::vector<std::string> titles(groups.size());
    std::ranges::transform(groups, titles.begin(), &QuantityGroup::title);
    const auto group = choose(anchor, titles, {});
    if (!group)
        return std::nullopt;
    const std::vector<Column>& columns = groups[*group].columns;
    std::vector<std::string> labels(columns.size());
    std::ranges::transform(columns, labels.begin(), &Column::label);
    const auto column = choose(anchor, labels, {});
    return column ? std::optional(columns[*column]) : std::nullopt;
}

} // namespace

std::optional<Column> choose_column(wxWindow& anchor, Editor& editor, Analysis& analysis,
                                    std::span<const PlotChoice::Pick> ticked) {
    constexpr int first_id = wxID_HIGHEST + 5000;
    constexpr size_t most_submenus = 24;
    const std::vector<QuantityGroup> groups = quantity_groups(editor);
    wxMenu menu;
    std::vector<const Column*> offered;
    for (const QuantityGroup& group : std::span(groups).first(std::min(groups.size(), most_submenus))) {
        auto submenu = std::make_unique<wxMenu>();
        for (const Column& column : group.columns) {
            submenu->AppendCheckItem(first_id + static_cast<int>(offered.size()), menu_text(column.label))
                ->Check(std::ranges::find(ticked, PlotChoice::Pick{column.object, column.key}) != ticked.end());
            offered.push_back(&column);
        }
        menu.AppendSubMenu(submenu.release(), menu_text(group.title));
    }
    const int units_id = first_id + static_cast<int>(offered.size());
    const int others_id = units_id + 1;
    if (groups.size() > most_submenus)
        menu.Append(others_id, wx_tr("All parts…"));
    menu.AppendSeparator();
    menu.AppendCheckItem(units_id, wx_tr("Angular velocity in rad/s"))->Check(analysis.plots.in_radians);
    // The menu goes by the parts' names, so the canvas shows them meanwhile.
    const bool showed_names = std::exchange(editor.options.names, true);
    editor.changed();
    const int id = anchor.GetPopupMenuSelectionFromUser(menu, {0, anchor.GetSize().y});
    editor.options.names = showed_names;
    analysis.plots.in_radians ^= id == units_id;
    editor.changed();
    if (id == others_id)
        return choose_from_all(anchor, groups);
    return id == wxID_NONE || id == units_id ? std::nullopt
                                             : std::optional(*offered.at(static_cast<size_t>(id - first_id)));
}

} // namespace mw
