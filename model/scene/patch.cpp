#include "model/scene/patch.h"

#include "model/scene/part_kinds.h"

namespace mw {

Patch::Patch(const Scene& from, const Scene& to) {
    shell_.settings = to.settings;
    if (from.script != to.script)
        script_ = to.script;
    shell_.set_last_id(to.last_id());
    for (const Object& object : from.objects())
        if (to.find(object.id) == nullptr)
            removed_.push_back(object.id);
    for (const Object& object : to.objects()) {
        const Object* old = from.find(object.id);
        if (old == nullptr || (*old != object && !add_numbers(*old, object)))
            replaced_.push_back(object);
    }
    numbers_.shrink_to_fit();
}

bool Patch::add_numbers(Object from, const Object& to) {
    if (from.part.index() != to.part.index())
        return false;
    const size_t before = numbers_.size();
    const auto& properties = kind_of(to.part).properties;
    for (uint32_t i = 0; i < properties.size(); ++i) {
        const auto& property = properties[i];
        if (property.type != ValueType::number || !property.stored || property.get(from) == property.get(to))
            continue;
        property.set(from, property.get(to));
        numbers_.push_back({to.id, i, std::get<double>(property.get(to))});
    }
    if (from != to)
        numbers_.resize(before);
    return from == to;
}

void Patch::apply(Scene& scene) const {
    scene.erase_if([&](const Object& object) { return std::ranges::binary_search(removed_, object.id); });
    for (const Object& object : replaced_)
        scene.put(object);
    for (const Number& number : numbers_) {
        Object& object = scene.object(number.object);
        kind_of(object.part).properties[number.property].set(object, number.value);
    }
    scene.settings = shell_.settings;
    if (script_)
        scene.script = *script_;
    scene.set_last_id(std::max(scene.last_id(), shell_.last_id()));
}

} // namespace mw
