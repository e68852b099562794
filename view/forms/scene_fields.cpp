#include "view/forms/scene_fields.h"

#include "model/edit/bindings.h"
#include "model/edit/morphing.h"
#include "model/scene/part_kinds.h"
#include "view/editor/editor.h"

#include "doc/image/cutting_slices.h"
#include "model/edit/body_names.h"
#include "model/edit/grouping.h"
#include "model/edit/pictures.h"
#include <unordered_set>

namespace mw {
namespace {

std::string step_name(const PropertyInfo& info) {
    std::string label = tr(info.label);
    if (label.ends_with("…"))
        label.resize(label.size() - std::string_view("…").size());
    return tr("Change {0}", label);
}

bool is_same_property(const PropertyInfo& a, const PropertyInfo& b) {
    return std::string_view(a.key) == b.key && std::string_view(a.label) == b.label && a.type == b.type &&
           a.quantity == b.quantity;
}

bool is_bend(const PropertyInfo& info) {
    return std::string_view(info.key) == "bend";
}

NumberRef number_of(const Field& field) {
    return {field.owner, field.info.key, field.joints};
}

/// A size or a pivot's place, which moves the drivers only if it has to.
bool keeps_drivers(const Editor& editor, const Field& field) {
    const auto* joint = editor.scene().get<Joint>(field.owner);
    return field.info.geometric && !field.moves && !editor.playback.playing() && (joint == nullptr || joint->fixed) &&
           (field.info.quantity == Quantity::length || !field.joints.empty());
}

/// What a clip keys cannot: there, a formula is worked out once.
bool can_follow_formula(const Editor& editor, const Field& field) {
    return (field.info.type == ValueType::number || field.info.type == ValueType::integer) && !is_bend(field.info) &&
           !editor.playback.clip() && editor.scene().get<Cut>(field.owner) == nullptr;
}

/// In a clip, a bone's angle has the whole turns that its keys give it.
std::optional<Value> shown_value(const Editor& editor, const Field& field, bool moves) {
    std::optional<Value> value = field.get(moves ? editor.shown() : editor.inspected());
    if (!value || !is_bend(field.info) || !editor.playback.clip())
        return value;
    return unwrap(std::get<double>(*value), editor.playback.player().moment().figure().bend_of(field.owner));
}

std::optional<Value> common_value(const Editor& editor, const std::vector<Field>& fields, bool moves) {
    std::optional<Value> value = shown_value(editor, fields[0], moves);
    const bool all_agree = std::all_of(fields.begin() + 1, fields.end(),
                                       [&](const Field& it) { return shown_value(editor, it, moves) == value; });
    return all_agree ? value : std::nullopt;
}

/// Makes a reference a choice among nothing and the objects that it may name.
void offer_targets(FormField& field, const Scene& scene, const std::vector<Field>& same) {
    std::unordered_set<Id> owners;
    for (const Field& own : same)
        owners.insert(own.owner);
    std::vector<Id> ids{Id{}};
    field.choices = {tr(field.info.none_label)};
    for (const Object& object : scene.objects()) {
        if (!may_refer_to(field.info, object) || owners.contains(object.id))
            continue;
        ids.push_back(object.id);
        field.choices.push_back(object.name);
    }
    field.get = [ids, get = field.get]() -> std::optional<Value> {
        const std::optional<Value> value = get();
        const auto found = value ? std::ranges::find(ids, std::get<Id>(*value)) : ids.end();
        return found != ids.end() ? std::optional<Value>(static_cast<int>(found - ids.begin())) : std::nullopt;
    };
    field.attempt = [ids, attempt = field.attempt](const Value& index) {
        attempt(ids.at(static_cast<size_t>(std::get<int>(index))));
    };
}

} // namespace

std::vector<Channel> channels_of(const Scene& scene, const Field& field) {
    using enum Attribute;
    static constexpr std::pair<std::string_view, Attribute> by_key[] = {
        {"bend", bend},          {"shift-x", x},          {"shift-y", y},  {"turn", angle},    {"scale-x", scale_x},
        {"scale-y", scale_y},    {"opacity", opacity},    {"tint", red},   {"tint", green},    {"tint", blue},
        {"order", order},        {"blend", blend},        {"side", side},  {"across", across}, {"up", up},
        {"figure-angle", angle}, {"figure-scale", scale}, {"figure-x", x}, {"figure-y", y}};
    std::vector<Channel> channels;
    for (const auto& [key, attribute] : by_key)
        if (key == field.info.key && std::ranges::count(attributes_of(scene, field.owner), attribute) > 0)
            channels.push_back({field.owner, attribute});
    return channels;
}

bool suits_state(const Editor& editor, const Field& field) {
    if (!editor.playback.clip())
        return !field.info.only_keyed;
    return !editor.scene().object(field.owner).is<Joint, Bone, Picture, LayerGroup, LimbTarget>() ||
           !channels_of(editor.scene(), field).empty();
}

FormField alternative_field(Workbench& workbench, Ref<LayerGroup> group) {
    const Scene& own = workbench.editor().scene();
    const std::vector<Id> members = members_of(own, group);
    const auto shown = [members](const Scene& scene) -> std::optional<Value> {
        const auto found =
            std::ranges::find_if(members, [&](Id id) { return scene.find(id) != nullptr && scene.object(id).visible; });
        return found != members.end() ? std::optional<Value>(static_cast<int>(found - members.begin())) : std::nullopt;
    };
    const auto show = [members, group](Scene& scene, const Value& index) {
        scene[group].alternatives = true;
        set_visible(scene, members.at(static_cast<size_t>(std::get<int>(index))), true);
    };
    FormField field = form_field(
        workbench,
        {{{.key = "showing", .label = translatable("Showing"), .type = ValueType::choice}, shown, show, group}});
    for (const Id member : members) {
        field.choices.push_back(own_name(own, own.object(member)));
        if (workbench.editor().playback.clip())
            field.channels.push_back({member, Attribute::visible});
    }
    return field;
}

std::vector<Field> cut_fields(const Scene& scene, Ref<Cut> cut) {
    const Picture& slice = scene[scene[cut].slice];
    const double pixel = slice.width / slice.image->width;
    const auto field = [&](PropertyInfo info, const std::function<Value(const Cut&)>& get,
                           const std::function<void(Cut&, const Value&)>& set) {
        return Field{
            std::move(info),
            [=](const Scene& now) { return now.find(cut) != nullptr ? std::optional(get(now[cut])) : std::nullopt; },
            [=](Scene& now, const Value& value) {
                set(now[cut], value);
                cut_again(now, cut);
            },
            cut};
    };
    return {
        field(
            {.key = "overlap",
             .label = translatable("Overlap at the joint"),
             .quantity = Quantity::length,
             .limits = {0, 1e4 * pixel},
             .reach = {0, 0}},
            [=](const Cut& own) { return own.overlap * pixel; },
            [=](Cut& own, const Value& value) { own.overlap = std::get<double>(value) / pixel; }),
        field(
            {.key = "fills", .label = translatable("Fill the hole behind it"), .type = ValueType::flag},
            [](const Cut& own) { return own.fills; },
            [](Cut& own, const Value& value) { own.fills = std::get<bool>(value); }),
    };
}

FormField form_field(Workbench& workbench, const std::vector<Field>& same) {
    const auto fields = std::make_shared<const std::vector<Field>>(same);
    const bool moves = std::ranges::any_of(same, &Field::moves);
    const auto is_locked = [&](const Field& own) {
        return own.owner && workbench.editor().scene().object(own.owner).locked;
    };
    FormField field{.info = same[0].info, .moves = moves, .is_editable = std::ranges::none_of(same, is_locked)};
    field.get = [&workbench, fields, moves] { return common_value(workbench.editor(), *fields, moves); };
    // `bend` is the angle that a bone is given, with its whole turns.
    const auto attempt = [&workbench, fields, moves](const std::function<void(Scene&, const Field&)>& change,
                                                     const std::function<double()>& bend) {
        Editor& editor = workbench.editor();
        if (moves && editor.playback.playing())
            editor.set_playing(false);
        // A follower's offset is reckoned from the pose that its target is saved in.
        const bool is_follower = editor.scene().get<Follower>(fields->front().owner) != nullptr;
        Edit edit(
            [&](Scene& scene) {
                for (const Field& own : *fields)
                    change(scene, own);
            },
            is_follower ? Basis::own_pose : Basis::shown_pose);
        for (const Field& own : *fields)
            if (is_bend(own.info))
                edit.bends[{own.owner}] = bend();
        const std::optional<Scene> before =
            keeps_drivers(editor, fields->front()) ? std::optional(editor.playback.posed()) : std::nullopt;
        editor.edits.attempt(edit);
        if (const std::string news = before ? driver_giving_way(*before, editor.scene()) : ""; !news.empty())
            editor.host().say({.text = news, .is_logged = false});
    };
    field.attempt = [attempt](const Value& value) {
        attempt([&](Scene& scene, const Field& own) { own.set(scene, value); },
                [&] { return std::get<double>(value); });
    };
    if (can_follow_formula(workbench.editor(), same[0])) {
        field.attempt_typed = [attempt](const std::string& text) {
            attempt([&](Scene& scene, const Field& own) { type_into(scene, number_of(own), text); }, {});
        };
        field.formula = [&workbench, fields] {
            const auto of = [&](const Field& own) { return formula_of(workbench.editor().scene(), number_of(own)); };
            const std::string first = of(fields->front());
            return std::ranges::all_of(*fields, [&](const Field& own) { return of(own) == first; }) ? first : "";
        };
    }
    field.finish = [&workbench, name = step_name(field.info)] {
        workbench.editor().edits.finish(name);
        workbench.editor().changed();
    };
    field.reads_parts = same[0].owner && workbench.editor().scene().object(same[0].owner).has(Trait::load);
    for (const Field& own : workbench.editor().playback.clip() ? same : std::vector<Field>())
        std::ranges::copy(channels_of(workbench.editor().scene(), own), std::back_inserter(field.channels));
    field.has_slider = field.info.reach.low < field.info.reach.high;
    for (const Choice& choice : field.info.choices)
        field.choices.push_back(tr(choice.label));
    if (field.info.type == ValueType::reference)
        offer_targets(field, workbench.editor().scene(), same);
    return field;
}

FormField aim_field(Workbench& workbench, const Field& field) {
    FormField control = form_field(workbench, {field});
    if (std::string_view(field.info.key).ends_with("-pivots"))
        control.finish = [&workbench, id = field.owner, finish = control.finish] {
            finish();
            workbench.editor().reveal(id);
        };
    return control;
}

FormField form_field(Workbench& workbench, const Property<Settings>& setting) {
    return form_field(workbench,
                      {{setting, [get = setting.get](const Scene& scene) { return std::optional(get(scene.settings)); },
                        [&setting](Scene& scene, const Value& value) {
                            if (setting.key == std::string_view("length-unit"))
                                set_length_unit(scene, static_cast<LengthUnit::Kind>(std::get<int>(value)));
                            else
                                setting.set(scene.settings, value);
                        }}});
}

std::vector<std::vector<Field>> shared_fields(const Scene& scene, std::span<const Id> objects, Mode mode) {
    std::vector<std::vector<Field>> shared;
    for (Field& field : fields_of(scene, objects[0], mode))
        if (std::string_view(field.info.key) != "name")
            shared.push_back({std::move(field)});
    for (size_t i = 1; i < objects.size() && !shared.empty(); ++i) {
        std::vector<Field> own = fields_of(scene, objects[i], mode);
        for (std::vector<Field>& same : shared)
            if (const auto found =
                    std::ranges::find_if(own, [&](const Field& it) { return is_same_property(it.info, same[0].info); });
                found != own.end())
                same.push_back(*found);
        std::erase_if(shared, [&](const std::vector<Field>& same) { return same.size() <= i; });
    }
    return shared;
}

} // namespace mw
