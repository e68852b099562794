// A scene is a plain value: what is saved, and what undo restores.
#pragma once

#include "model/core/colour.h"
#include "model/core/mode.h"
#include "model/scene/registry.h"
#include "model/scene/script.h"
#include "model/scene/settings.h"

#include <array>
#include <memory>
#include <optional>
#include <span>

namespace mw {

namespace detail {
template <class... Kinds>
constexpr std::array<Trait, sizeof...(Kinds)> traits_by_kind(const std::variant<Kinds...>* /*part*/) {
    return {Kinds::traits...};
}
inline constexpr auto kind_traits = traits_by_kind(static_cast<const Part*>(nullptr));
} // namespace detail

struct Object {
    Id id;
    /// Higher layers are drawn over lower ones.
    int layer = 0;
    std::string name;
    bool visible = true;
    bool locked = false;
    /// Nothing means the colour of its kind.
    std::optional<Colour> colour;
    Part part;

    bool operator==(const Object&) const = default;
    template <class Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&part);
    }
    template <class Kind>
    Kind* as() {
        return std::get_if<Kind>(&part);
    }
    /// Whether its kind has any of these.
    bool has(Trait traits) const { return overlap(detail::kind_traits[part.index()], traits); }
    template <class... Kinds>
    bool is() const {
        return (std::holds_alternative<Kinds>(part) || ...);
    }
};

class Scene final : public Surroundings {
public:
    Settings settings;
    Script script;

    // Out of line, since each holds code for every kind of part, which nearly every file would else compile again.
    Scene();
    Scene(const Scene& other);
    Scene(Scene&& other) noexcept;
    Scene& operator=(const Scene& other);
    Scene& operator=(Scene&& other) noexcept;
    ~Scene();

    /// The last id does not count, since undo leaves that as it is.
    bool operator==(const Scene& other) const;

    /// In order of id.
    std::span<const Object> objects() const { return objects_; }
    std::span<Object> objects() { return objects_; }

    const Object* find(Id id) const;
    Object* find(Id id);
    const Object* find_named(std::string_view name) const;
    /// These throw std::out_of_range for an id that is not there.
    size_t index_of(Id id) const;
    const Object& object(Id id) const { return objects_[index_of(id)]; }
    Object& object(Id id) { return objects_[index_of(id)]; }

    template <class Kind>
    const Kind& operator[](Ref<Kind> ref) const {
        return std::get<Kind>(object(ref).part);
    }
    template <class Kind>
    Kind& operator[](Ref<Kind> ref) {
        return std::get<Kind>(object(ref).part);
    }
    /// Null unless `id` is there and of that kind.
    template <class Kind>
    const Kind* get(Id id) const {
        const Object* found = find(id);
        return found != nullptr ? found->as<Kind>() : nullptr;
    }
    template <class Kind>
    Kind* get(Id id) {
        Object* found = find(id);
        return found != nullptr ? found->as<Kind>() : nullptr;
    }
    Vec2 position(JointRef joint) const override { return (*this)[joint].position; }
    Glossary glossary() const override;

    /// Adds a part on its kind's layer. `name` must be unused; without one it gets the next free name of its kind.
    template <class Kind>
    Ref<Kind> add(Kind part, std::string name = {}) {
        return add_part(std::move(part), std::move(name));
    }
    Id add_part(Part part, std::string name);
    /// Adds or replaces the object with this id.
    void put(Object object);
    /// Removes exactly the objects for which `doomed` holds; references to them are the caller's business.
    void erase_if(const std::function<bool(const Object&)>& doomed);

    /// The highest id ever given out.
    Id last_id() const { return last_id_; }
    void set_last_id(Id id);

private:
    // For the parts, which know no Scene. Other code has the functions of queries.h.
    double part_size() const override { return settings.part_size; }
    LengthUnit length_unit() const override { return settings.length_unit; }
    const std::string& name_of(Id part) const override { return object(part).name; }
    bool has(Id part, Trait traits) const override { return object(part).has(traits); }
    std::vector<JointRef> joints_of(Id part) const override;
    Frame frame_of(Id part) const override;
    bool move_as_one(std::span<const JointRef> joints) const override;
    size_t count_users(Id part) const override;
    RailRef rail_of(Id part) const override;
    std::optional<Wheel> wheel_of(Id part) const override;
    std::optional<double> length_of(Id bar) const override;
    std::optional<Bulk> spread_of(Id body) const override;
    const void* data_of(Id id, const std::type_info& kind) const override;

    std::vector<Object> objects_;
    Id last_id_;
};

struct Workspace;

/// Everything that a document saves.
struct Project {
    Scene mechanism;
    Scene l2d;
    /// The mode that was open when it was saved.
    Mode mode = Mode::mechanism;
    /// How it was left in the window, if it has been in one. It plays no part in equality.
    std::shared_ptr<const Workspace> workspace;

    bool operator==(const Project& other) const {
        return mechanism == other.mechanism && l2d == other.l2d && mode == other.mode;
    }
    const Scene& scene(Mode which) const { return which == Mode::mechanism ? mechanism : l2d; }
    Scene& scene(Mode which) { return which == Mode::mechanism ? mechanism : l2d; }
};

} // namespace mw
