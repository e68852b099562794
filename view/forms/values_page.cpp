#include "view/forms/values_page.h"

#include "model/core/arithmetic.h"
#include "model/core/error.h"
#include "model/edit/bindings.h"
#include "view/editor/editor.h"
#include "view/forms/scene_fields.h"

namespace mw {
namespace {

/// It stays empty: what is typed there becomes a value.
FormField definition_field(Workbench& workbench) {
    FormField field{.info = {.key = "new-value", .label = translatable("New value"), .type = ValueType::text}};
    field.get = [] { return Value(std::string()); };
    field.attempt = [&workbench](const Value& typed) {
        if (const auto& text = std::get<std::string>(typed); !text.empty())
            workbench.editor().edits.attempt([&](Scene& scene) { define_value(scene, text); });
    };
    field.finish = [&workbench] {
        workbench.editor().edits.finish(tr("Add Named Value"));
        workbench.editor().changed();
    };
    return field;
}

} // namespace

Page values_page(Workbench& workbench) {
    const Editor& editor = workbench.editor();
    const Scene& scene = editor.scene();
    Page page{.subject = "values " + std::to_string(reinterpret_cast<uintptr_t>(&editor)), .settings = scene.settings};
    page.title(tr("Named values"));
    for (const Object& object : scene.objects()) {
        if (!object.is<NamedValue>())
            continue;
        for (const Field& field : fields_of(scene, object.id, editor.mode())) {
            if (field.info.key != std::string_view("value"))
                continue;
            FormField shown = form_field(workbench, {field});
            shown.label = shortened(object.name);
            page.items.emplace_back(std::move(shown));
        }
    }
    const bool has_none = page.items.size() == 1;
    page.items.emplace_back(definition_field(workbench));
    page.note(has_none ? tr("Type “crank = 40 mm” here, or “crank = 40” in any number box. Other boxes then take "
                            "“2*crank”, and follow its slider.")
                       : tr("To rename a value, delete it or set its slider's reach, select it under Parts."));
    return page;
}

} // namespace mw
