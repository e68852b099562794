#include "model/scene/scene.h"

#include "model/scene/names.h"
#include "model/scene/part_kinds.h"
#include "model/scene/queries.h"
#include "model/scene/referents.h"

#include <stdexcept>
#include <utility>

namespace mw {

Scene::Scene() = default;
Scene::Scene(const Scene& other) = default;
Scene::Scene(Scene&& other) noexcept = default;
Scene& Scene::operator=(const Scene& other) = default;
Scene& Scene::operator=(Scene&& other) noexcept = default;
Scene::~Scene() = default;

bool Scene::operator==(const Scene& other) const {
    return settings == other.settings && script == other.script && objects_ == other.objects_;
}

const Object* Scene::find(Id id) const {
    if (objects_.empty())
        return nullptr;
    // Ids run on with no gap until something is deleted, so an id tells its place from one end or from the other.
    for (const size_t guess :
         {size_t{id.value} - objects_.front().id.value, objects_.size() - 1 + id.value - objects_.back().id.value})
        if (guess < objects_.size() && objects_[guess].id == id)
            return &objects_[guess];
    const auto found = std::ranges::lower_bound(objects_, id, {}, &Object::id);
    return found != objects_.end() && found->id == id ? &*found : nullptr;
}

Object* Scene::find(Id id) {
    return const_cast<Object*>(std::as_const(*this).find(id));
}

const Object* Scene::find_named(std::string_view name) const {
    const auto found = std::ranges::find(objects_, name, &Object::name);
    return found != objects_.end() ? &*found : nullptr;
}

size_t Scene::index_of(Id id) const {
    const Object* found = find(id);
    if (found == nullptr)
        throw std::out_of_range("no object has id " + std::to_string(id.value));
    return static_cast<size_t>(found - objects_.data());
}

Glossary Scene::glossary() const {
    return [this](const std::string& name) {
        const std::optional<Referent> referent = find_referent(*this, name);
        return referent ? std::optional(referent->meaning) : std::nullopt;
    };
}

Id Scene::add_part(Part part, std::string name) {
    Object object;
    object.id = {last_id_.value + 1};
    object.name = name.empty() ? Names(*this).next_for(part) : std::move(name);
    object.layer = kind_of(part).identity.layer;
    object.part = std::move(part);
    put(std::move(object));
    return last_id_;
}

void Scene::put(Object object) {
    last_id_ = std::max(last_id_, object.id);
    const auto place = std::ranges::lower_bound(objects_, object.id, {}, &Object::id);
    if (place != objects_.end() && place->id == object.id)
        *place = std::move(object);
    else
        objects_.insert(place, std::move(object));
}

void Scene::erase_if(const std::function<bool(const Object&)>& doomed) {
    std::erase_if(objects_, doomed);
}

void Scene::set_last_id(Id id) {
    last_id_ = objects_.empty() ? id : std::max(id, objects_.back().id);
}

std::vector<JointRef> Scene::joints_of(Id part) const {
    return mw::joints_of(object(part));
}

Frame Scene::frame_of(Id part) const {
    return mw::frame_of(*this, part);
}

bool Scene::move_as_one(std::span<const JointRef> joints) const {
    const auto carries_all = [&](const Object& object) {
        const std::vector<JointRef> own = object.has(Trait::body) ? mw::joints_of(object) : std::vector<JointRef>();
        return std::ranges::all_of(joints, [&](Id joint) { return std::ranges::count(own, JointRef(joint)) > 0; });
    };
    return std::ranges::all_of(joints, [&](JointRef joint) { return (*this)[joint].fixed; }) ||
           std::ranges::any_of(objects_, carries_all);
}

size_t Scene::count_users(Id part) const {
    return static_cast<size_t>(std::ranges::count_if(objects_, [&](const Object& object) {
        bool uses = false;
        if (!object.has(Trait::remark))
            for_each_reference(object, [&](const PropertyInfo&, Id id) { uses = uses || id == part; });
        return uses;
    }));
}

RailRef Scene::rail_of(Id part) const {
    return mw::rail_of(object(part));
}

std::optional<Wheel> Scene::wheel_of(Id part) const {
    return mw::wheel_of(object(part));
}

std::optional<double> Scene::length_of(Id bar) const {
    const double* length = stored_length(object(bar));
    return length != nullptr ? std::optional(*length) : std::nullopt;
}

std::optional<Bulk> Scene::spread_of(Id body) const {
    return has(body, Trait::body) ? std::optional(resolved_bulk(*this, object(body))) : std::nullopt;
}

const void* Scene::data_of(Id id, const std::type_info& kind) const {
    const Object* found = find(id);
    if (found == nullptr || *kind_of(found->part).type != kind)
        return nullptr;
    return std::visit([](const auto& part) -> const void* { return &part; }, found->part);
}

} // namespace mw
