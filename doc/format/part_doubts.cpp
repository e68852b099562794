#include "doc/format/part_doubts.h"

#include "model/machine/machine.h"
#include "model/scene/part_kinds.h"
#include "model/scene/queries.h"

namespace mw {
namespace {

/// A pose that is sketched or rounded is a few percent off, and is settled with no word.
bool is_far_from(double actual, double wanted) {
    return std::abs(actual - wanted) > 0.05 * wanted;
}

std::string metres(double length) {
    return display_text(length, Quantity::length, LengthUnit::metre);
}

/// Saving writes every value, also those that are not in use. Nobody types all of these.
bool was_saved(const Node& node) {
    return node.find("layer") != nullptr && node.find("visible") != nullptr && node.find("locked") != nullptr;
}

/// A flag or choice of a part, and those of its values that bring another property into use.
struct Enabler {
    const char* key = nullptr;
    std::vector<std::string> values;
};

Enabler enabler_of(const Property<Object>& idle, const Object& object) {
    for (const Property<Object>& property : kind_of(object.part).properties) {
        Enabler enabler{property.key};
        const auto attempt = [&](const Value& value, const char* word) {
            Object changed = object;
            property.set(changed, value);
            if (idle.applies(changed))
                enabler.values.emplace_back(word);
        };
        if (property.type == ValueType::flag) {
            attempt(true, "true");
            attempt(false, "false");
        }
        for (size_t i = 0; i < property.choices.size(); ++i)
            attempt(static_cast<int>(i), property.choices[i].key);
        if (!enabler.values.empty())
            return enabler;
    }
    return {};
}

class Reviewer {
public:
    Reviewer(Scene& scene, const std::map<Id, const Node*>& nodes, Warnings& warnings)
        : scene_(scene), nodes_(nodes), warnings_(warnings),
          has_figure_(std::ranges::any_of(scene.objects(), is_bone)) {}

    void review() {
        for (Object& object : scene_.objects()) {
            if (object.has(Trait::bar) && !gives(object.id, "length"))
                supply_length(object);
            if (auto* mesh = object.as<GearMesh>(); mesh != nullptr && !gives(object.id, "inside"))
                mesh->inside = has_one_ring(scene_, *mesh);
        }
        for (const Object& object : scene_.objects()) {
            review_idle_values(object);
            if (object.has(Trait::bar))
                review_length(object);
            if (was_saved(node_of(object.id)))
                continue;
            for (const char* key : unused_keys(object))
                if (is_set(object, *find_property(object, key)))
                    warn(object, key, tr("“{0}” has no effect here.", key));
            review_missing_values(object);
            if (const auto* mesh = object.as<GearMesh>())
                review_mesh(object, *mesh);
        }
    }

private:
    const Node& node_of(Id id) const { return *nodes_.at(id); }
    bool gives(Id id, std::string_view key) const { return node_of(id).find(key) != nullptr; }

    /// To something other than its default.
    bool is_set(const Object& object, const Property<Object>& property) const {
        return gives(object.id, property.key) &&
               property.get(object) != property.get({.part = kind_of(object.part).prototype});
    }

    void warn(const Object& object, std::string_view key, const std::string& text) {
        const Node* value = node_of(object.id).find(key);
        warnings_.add(value != nullptr ? value->line : node_of(object.id).line, object.name, text);
    }

    double span_of(const Object& object) const {
        const auto [a, b] = axis_of(object);
        return distance(scene_.position(a), scene_.position(b));
    }

    void supply_length(Object& bar) {
        const Property<Object>& length = *find_property(bar, "length");
        const double apart = span_of(bar);
        if (std::abs(apart / std::get<double>(length.get(bar)) - 1) < 1e-4 || apart < length.limits.low ||
            apart > length.limits.high)
            return;
        length.set(bar, apart);
        warn(bar, {}, tr("it has no “length”, so it takes the distance between its joints, {0}.", metres(apart)));
    }

    void review_length(const Object& bar) {
        const double length = std::get<double>(find_property(bar, "length")->get(bar));
        if (!is_far_from(span_of(bar), length))
            return;
        // A design that cannot be assembled is saved as it lies, and says so itself when it is run.
        if (was_saved(node_of(bar.id)) && !can_be_assembled())
            return;
        warn(bar, "length",
             tr("its “length” is {0}, but its joints are {1} apart.", metres(length), metres(span_of(bar))));
    }

    bool can_be_assembled() {
        if (!assembled_)
            assembled_ = Machine(scene_).assembled();
        return *assembled_;
    }

    void review_idle_values(const Object& object) {
        for (const Property<Object>& property : kind_of(object.part).properties) {
            if (!property.applies || property.applies(object) || !is_set(object, property))
                continue;
            const Enabler enabler = enabler_of(property, object);
            if (was_saved(node_of(object.id)) && (enabler.key == nullptr || gives(object.id, enabler.key)))
                continue;
            warn(object, property.key,
                 enabler.key == nullptr ? tr("“{0}” has no effect here.", property.key)
                                        : tr("“{0}” has no effect unless “{1}” is {2}.", property.key, enabler.key,
                                             listed(enabler.values)));
        }
    }

    /// Those that do not suit what the part works on.
    std::vector<const char*> unused_keys(const Object& object) const {
        if (const auto* driver = object.as<Driver>(); driver != nullptr && is_linear(scene_, *driver))
            return {"relative-to"};
        if (const auto* follower = object.as<Follower>())
            return scene_.get<Joint>(follower->target) != nullptr ? std::vector{"ratio", "angle"}
                                                                  : std::vector{"scale", "x", "y", "level"};
        if (object.is<Joint>() && !has_figure_)
            return {"pinned"};
        return {};
    }

    void review_missing_values(const Object& object) {
        const auto tell_default = [&](const char* key, const std::string& value) {
            if (!gives(object.id, key))
                warn(object, {}, tr("it has no “{0}”, which is therefore {1}.", key, value));
        };
        if (const auto* gear = object.as<Gear>(); gear != nullptr && gear->teeth != Gear().teeth)
            tell_default("radius", metres(gear->radius));
        if (const auto* spring = object.as<Spring>();
            spring != nullptr && is_far_from(span_of(object), spring->rest_length))
            tell_default("rest-length", metres(spring->rest_length));
        if (const auto* driver = object.as<Driver>()) {
            if (driver->profile == Profile::formula)
                tell_default("formula", "0");
            if (driver->profile == Profile::sine || driver->profile == Profile::square)
                tell_default("amplitude", "0");
            if (driver->profile == Profile::ramp)
                tell_default("acceleration", "0");
        }
    }

    void review_mesh(const Object& object, const GearMesh& mesh) {
        const Gear& a = scene_[mesh.a];
        const Gear& b = scene_[mesh.b];
        const double apart = distance(scene_.position(a.centre), scene_.position(b.centre));
        const double wanted = centre_distance(scene_, mesh);
        if (has_one_ring(scene_, mesh) && !mesh.inside)
            warn(object, "inside",
                 tr("one of its gears is a ring, but “inside” is false, so they turn opposite ways."));
        else if (a.centre != b.centre && is_far_from(apart, wanted))
            warn(object, {},
                 tr("its gears' radii need centres that are {0} apart, but they are {1} apart.", metres(wanted),
                    metres(apart)));
        if (gives(mesh.a, "teeth") && gives(mesh.b, "teeth") && is_far_from(a.module(), b.module()))
            warn(object, {},
                 tr("its gears' teeth are not in the ratio of their radii, and “radius” alone sets the ratio."));
    }

    Scene& scene_;
    const std::map<Id, const Node*>& nodes_;
    Warnings& warnings_;
    bool has_figure_;
    std::optional<bool> assembled_;
};

} // namespace

void review_parts(Scene& scene, const std::map<Id, const Node*>& nodes, Warnings& warnings) {
    Reviewer(scene, nodes, warnings).review();
}

bool has_one_ring(const Scene& scene, const GearMesh& mesh) {
    const auto* a = scene.get<Gear>(mesh.a);
    const auto* b = scene.get<Gear>(mesh.b);
    return a != nullptr && b != nullptr && a->internal != b->internal;
}

} // namespace mw
