#include "model/edit/fields.h"

#include "model/edit/values.h"
#include "model/parts/base/field_list.h"
#include "model/scene/part_kinds.h"

#include <map>

namespace mw {
namespace {

void add_if_shown(FieldList& list, const Object& owner, const Property<Object>& property) {
    if (*property.label != '\0' && property.mode.value_or(list.mode) == list.mode &&
        (!property.applies || property.applies(owner)))
        list.items.push_back({property, owner.id});
}

Field bound(const FieldInfo& item) {
    const Id id = item.owner;
    const char* key = item.info.key;
    const auto is_there = [id](const Scene& now) { return now.find(id) != nullptr; };
    return {item.info,
            [=](const Scene& now) { return is_there(now) ? std::optional(get_property(now, id, key)) : std::nullopt; },
            [=](Scene& now, const Value& value) {
                if (is_there(now))
                    set_property(now, id, key, value);
            },
            id, item.moves};
}

Attachment summarised(const Scene& scene, const Object& object, Mode mode) {
    const Summary summary = kind_of(object.part).summary();
    const std::vector<Field> all = fields_of(scene, object.id, mode);
    Attachment attachment{object.id, {}, summary.remove_label};
    for (const std::string_view key : summary.keys)
        std::ranges::copy_if(all, std::back_inserter(attachment.fields),
                             [&](const Field& field) { return field.info.key == key; });
    std::ranges::copy_if(all, std::back_inserter(attachment.fields), [&](const Field& field) {
        return field.info.type == ValueType::formula && field.get(scene) != Value(std::string());
    });
    return attachment;
}

} // namespace

std::vector<Field> fields_of(const Scene& scene, Id object, Mode mode) {
    const Object& shown = scene.object(object);
    const PartKind& kind = kind_of(shown.part);
    FieldList list(object, mode);
    for (const char* key : {"name", "colour"})
        add_if_shown(list, shown, *find_property(shown, key));
    for (const Property<Object>& property : kind.properties)
        add_if_shown(list, shown, property);
    if (kind.adjust_fields != nullptr)
        kind.adjust_fields(shown, scene, list);
    for (const auto& [owner, key] : list.borrowed)
        add_if_shown(list, scene.object(owner), *find_property(scene.object(owner), key));

    std::vector<Field> fields;
    fields.reserve(list.items.size());
    for (const FieldInfo& item : list.items)
        fields.push_back(bound(item));
    return fields;
}

std::vector<Attachment> attachments_of(const Scene& scene, Id target, Mode mode) {
    std::map<size_t, const Object*> first_of_kind;
    for (const Object& object : scene.objects())
        if (target_of(object) == target && kind_of(object.part).summary != nullptr)
            first_of_kind.try_emplace(object.part.index(), &object);
    std::vector<Attachment> attachments;
    attachments.reserve(first_of_kind.size());
    for (const auto& [kind, object] : first_of_kind)
        attachments.push_back(summarised(scene, *object, mode));
    return attachments;
}

} // namespace mw
