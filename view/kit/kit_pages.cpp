#include "view/kit/kit_pages.h"

#include "doc/image/silhouette.h"
#include "model/edit/cutouts.h"
#include "model/scene/part_kinds.h"
#include "model/scene/queries.h"
#include "view/editor/editor.h"
#include "view/forms/scene_fields.h"
#include "view/kit/parts_list.h"

namespace mw {
namespace {

/// One undo step. Throws Error.
void change_kit(Workbench& workbench, const std::string& name, const std::function<void(Scene&)>& change) {
    Editor& editor = workbench.editor();
    editor.edits.attempt(change);
    editor.edits.finish(name);
    editor.changed();
}

FormField choice_of(const char* key, const char* label, std::vector<std::string> choices, size_t current,
                    const std::function<void(size_t)>& pick) {
    return {.info = {.key = key, .label = label},
            .get = [current] { return static_cast<int>(current); },
            .attempt = [pick](const Value& index) { pick(static_cast<size_t>(std::get<int>(index))); },
            .choices = std::move(choices)};
}

/// A preset keeps the paper, which goes by country and not by material.
KitSettings on_paper_of(KitSettings preset, const KitSettings& own) {
    preset.on_letter = own.on_letter;
    return preset;
}

void add_presets(Page& page, Workbench& workbench) {
    const KitSettings own = workbench.editor().scene().settings.kit;
    std::vector<std::string> names;
    for (const KitPreset& preset : kit_presets())
        names.push_back(tr(preset.label));
    const auto is_own = [&](const KitPreset& it) {
        return it.settings.thickness == own.thickness && it.settings.kerf == own.kerf &&
               it.settings.clearance == own.clearance;
    };
    const auto current = static_cast<size_t>(std::ranges::find_if(kit_presets(), is_own) - kit_presets().begin());
    names.push_back(tr("As typed"));
    page.items.emplace_back(
        choice_of("kit-preset", translatable("Material"), names, current, [&workbench, own](size_t index) {
            if (index < kit_presets().size())
                change_kit(workbench, tr("Change {0}", tr("Material")),
                           [&](Scene& scene) { scene.settings.kit = on_paper_of(kit_presets()[index].settings, own); });
        }));
}

void add_cures(Page& page, const Kit& kit, const std::function<void(const Cure&)>& apply) {
    page.heading(tr("Parts clash"));
    for (const std::string& line : lines_of(kit.complaint(false)))
        page.note(line);
    for (const Cure& cure : kit.cures) {
        page.note(tr("This cures it: {0}.", cure.text));
        page.items.emplace_back(Page::Command{"check", translatable("Do that"), [apply, cure] { apply(cure); }, true});
    }
}

void add_part_choice(Page& page, const Scene& scene, const PieceChoices& choices) {
    std::vector<Id> parts{Id()};
    std::vector<std::string> names{tr("Choose one…")};
    for (const Object& object : scene.objects()) {
        const auto is_its = [&](const Solid& solid) { return solid.part == object.id; };
        if (object.id == choices.part || object.has(Trait::body | Trait::slides) ||
            (choices.kit != nullptr && std::ranges::any_of(choices.kit->solids, is_its))) {
            parts.push_back(object.id);
            names.push_back(object.name);
        }
    }
    const auto current = static_cast<size_t>(std::ranges::find(parts, choices.part) - parts.begin());
    page.items.emplace_back(choice_of("kit-part", translatable("Part"), names, current,
                                      [parts, pick = choices.pick](size_t index) { pick(parts.at(index)); }));
}

/// It works whether or not the part has a cutout yet.
template <class Number>
FormField wish_field(Workbench& workbench, Id part, const char* key, Number Cutout::*member) {
    const Object sample{.part = Cutout()};
    FormField field = form_field(
        workbench, {Field{*find_property(sample, key),
                          [=](const Scene& scene) { return std::optional<Value>(cutout_of(scene, part).*member); },
                          [=](Scene& scene, const Value& value) {
                              check_value(*find_property(sample, key), value);
                              Cutout cutout = cutout_of(scene, part);
                              cutout.*member = std::get<Number>(value);
                              set_cutout(scene, cutout);
                          }}});
    field.attempt_typed = nullptr;
    field.formula = nullptr;
    field.has_slider = false;
    return field;
}

void add_layer_choice(Page& page, Workbench& workbench, const PieceChoices& choices) {
    FormField field = wish_field(workbench, choices.part, "kit-layer", &Cutout::layer);
    field.info.label = translatable("Layer");
    field.choices = {tr("Any that works")};
    const int in_use = std::max(choices.kit != nullptr ? choices.kit->layers : 0,
                                cutout_of(workbench.editor().scene(), choices.part).layer);
    for (int layer = 1; layer <= std::min(in_use + 4, Cutout::highest_layer); ++layer)
        field.choices.push_back(std::to_string(layer));
    page.items.emplace_back(std::move(field));
}

void add_outline_choice(Page& page, Workbench& workbench, const PieceChoices& choices) {
    const Scene& scene = workbench.editor().scene();
    const Id part = choices.part;
    const Cutout cutout = cutout_of(scene, part);
    const bool has_own = !cutout.points.empty() && !cutout.picture;
    size_t current = 0;
    std::vector<std::string> names{tr("As usual")};
    std::vector<std::function<void(Scene&)>> changes{[part](Scene& it) {
        set_cutout(it, {part, cutout_of(it, part).layer});
    }};
    for (const Object& object : scene.objects()) {
        if (const auto* picture = object.as<Picture>(); picture != nullptr && Id(picture->target) == part)
            changes.emplace_back([part, id = Ref<Picture>(object.id)](Scene& it) {
                give_picture_outline(it, part, id, silhouette_of(it, it[id]));
            });
        else if (const auto* path = object.as<PenPath>(); path != nullptr && path->points.size() > 2)
            changes.emplace_back([part, path = *path](Scene& it) { lay_outline_on(it, part, outline_along(path)); });
        else
            continue;
        current = object.id == cutout.picture ? names.size() : current;
        names.push_back(object.is<Picture>() ? tr("Round the picture {0}", object.name)
                                             : tr("Along the path {0}", object.name));
    }
    names.push_back(tr("From an SVG or DXF file…"));
    if (has_own)
        names.push_back(tr("Its own"));
    const auto pick = [&workbench, part, changes, ask = choices.ask_for_outline](size_t index) {
        const std::string step = tr("Change {0}", tr("Outline"));
        if (index < changes.size())
            change_kit(workbench, step, changes[index]);
        else if (const Edges line = index == changes.size() ? ask() : Edges(); !line.empty())
            change_kit(workbench, step, [&](Scene& it) { lay_outline_on(it, part, line); });
    };
    page.items.emplace_back(
        choice_of("kit-outline", translatable("Outline"), names, has_own ? names.size() - 1 : current, pick));
    if (changes.size() == 1)
        page.note(tr("A path that you draw, or a picture on this part, can be its outline too."));
    if (!has_own)
        return;
    for (const Field& field : fields_of(scene, attached_to<Cutout>(scene, part), Mode::mechanism)) {
        if (const std::string_view key = field.info.key; key == "x" || key == "y" || key == "angle" || key == "scale") {
            FormField control = form_field(workbench, {field});
            control.has_slider = false;
            page.items.emplace_back(std::move(control));
        }
    }
}

} // namespace

Page kit_settings_page(Workbench& workbench) {
    Page page{.settings = workbench.editor().scene().settings};
    add_presets(page, workbench);
    for (const Property<KitSettings>& own : kit_properties()) {
        Property<Settings> setting =
            *std::ranges::find(settings_properties(), std::string_view(own.key), &PropertyInfo::key);
        setting.label = own.label;
        FormField field = form_field(workbench, setting);
        field.has_slider = false;
        page.items.emplace_back(std::move(field));
    }
    return page;
}

Page kit_piece_page(Workbench& workbench, const PieceChoices& choices) {
    const Scene& scene = workbench.editor().scene();
    Page page{.subject = std::to_string(choices.part.value), .settings = scene.settings};
    if (choices.kit != nullptr && !choices.kit->clashes.empty())
        add_cures(page, *choices.kit, choices.apply);
    add_part_choice(page, scene, choices);
    if (choices.part) {
        const Object& part = scene.object(choices.part);
        add_layer_choice(page, workbench, choices);
        if (part.is<Link>() && cutout_of(scene, part.id).points.empty())
            page.items.emplace_back(wish_field(workbench, part.id, "bend", &Cutout::bend));
        if (part.has(Trait::body | Trait::slides))
            add_outline_choice(page, workbench, choices);
    } else {
        page.note(tr("Choose a part to pin it to a layer, bend it, or give it an outline of your own."));
    }
    if (choices.kit == nullptr)
        return page;
    if (!choices.kit->notes.empty())
        page.heading(tr("Good to know"));
    for (const std::string& note : choices.kit->notes)
        page.note(note);
    page.heading(tr("Layers, from the back"));
    std::map<int, std::vector<std::string>> layers;
    for (const Solid& solid : choices.kit->solids)
        if (solid.pin.empty())
            layers[solid.layer].push_back(solid.name);
    for (const auto& [layer, names] : layers)
        page.note(std::to_string(layer) + ": " + all_listed(names));
    return page;
}

} // namespace mw
