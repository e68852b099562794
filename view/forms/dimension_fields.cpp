#include "view/forms/dimension_fields.h"

#include "model/edit/dimensioning.h"
#include "view/editor/editor.h"
#include "view/forms/scene_fields.h"

namespace mw {

void add_dimension_fields(Page& page, Workbench& workbench) {
    const Editor& editor = workbench.editor();
    const Scene& scene = editor.scene();
    const std::vector<Id>& selection = editor.selection.ids();
    const bool are_two_joints =
        selection.size() == 2 && scene.get<Joint>(selection[0]) != nullptr && scene.get<Joint>(selection[1]) != nullptr;
    if (editor.mode() != Mode::mechanism || (selection.size() != 1 && !are_two_joints))
        return;
    for (const OfferedDimension& offer : Dimensioning(scene).about(selection)) {
        const NumberRef& number = offer.number;
        const std::optional<NumberInfo> described = describe_dimension(scene, number);
        if (!described)
            continue;
        const auto get = [number](const Scene& now) {
            return describe(now, number) ? std::optional<Value>(get_number(now, number)) : std::nullopt;
        };
        const auto set = [number](Scene& now, const Value& value) {
            if (describe(now, number))
                set_number(now, number, std::get<double>(value));
        };
        FormField field =
            form_field(workbench, {Field{described->info, get, set, number.owner, described->moves, number.joints}});
        field.label = dimension_label(scene, number);
        page.items.emplace_back(std::move(field));
    }
}

} // namespace mw
