// A scene is a plain value: what is saved, and what undo restores.
#pragma once

#include "model/core/colour.h"
#include "model/core/units.h"
#include "model/scene/parts.h"
#include "model/scene/script.h"

#include <optional>
#include <span>

namespace mw {

struct Object {
    Id id;
    std::string name;
    /// Higher layers are drawn over lower ones.
    int layer = 0;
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
    template <class... Kinds>
    bool is() const {
        return (std::holds_alternative<Kinds>(part) || ...);
    }
};

/// How the whole figure is placed and rocked about its root, on top of its pose.
struct Motion {
    double angle = 0;
    double scale = 1;
    Vec2 shift;
    double sway_amplitude = 0;
    double sway_frequency = 0.5;

    bool operator==(const Motion&) const = default;
};

struct Settings {
    Vec2 gravity;
    /// Free motion decays as exp(-damping * t).
    double damping = 0;
    /// The fewest steps that free motion takes in a frame.
    int substeps = 4;
    LengthUnit length_unit = LengthUnit::millimetre;
    /// Of new gears: pitch diameter per tooth.
    double module = 0.002;
    /// The width of a bar, from which pins, pivots and sliders take their drawn size.
    double part_size = 0.006;
    Motion motion;
    /// How strongly the mechanism that a figure follows shows in its pictures.
    double machine_opacity = 0;

    bool operator==(const Settings&) const = default;
};

class Scene {
public:
    Settings settings;
    Script script;

    bool operator==(const Scene&) const = default;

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
    Vec2 position(JointRef joint) const { return (*this)[joint].position; }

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
    std::vector<Object> objects_;
    Id last_id_;
};

enum class Mode { mechanism, l2d };

/// Everything that a document saves.
struct Project {
    Scene mechanism;
    Scene l2d;
    /// The mode that was open when it was saved.
    Mode mode = Mode::mechanism;

    bool operator==(const Project&) const = default;
    const Scene& scene(Mode which) const { return which == Mode::mechanism ? mechanism : l2d; }
    Scene& scene(Mode which) { return which == Mode::mechanism ? mechanism : l2d; }
};

/// As files and the command line spell it.
const char* mode_key(Mode mode);
std::optional<Mode> parse_mode(std::string_view key);

} // namespace mw
