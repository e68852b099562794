#include "view/forms/inspector.h"

#include "model/edit/bones.h"
#include "model/edit/structure.h"
#include "model/edit/values.h"
#include "model/scene/part_kinds.h"
#include "model/scene/queries.h"
#include "view/editor/editor.h"

namespace mw {
namespace {

/// Collects what a page should have, so that the form is only rebuilt when that changes.
class Page {
public:
    Page(Form& form, Workbench& workbench)
        : form_(form), workbench_(workbench), editor(workbench.editor()), scene(editor.scene()) {
        layout_ = std::to_string(reinterpret_cast<uintptr_t>(&editor));
    }

    void title(const std::string& text) {
        step(text, [=, this] { form_.add_title(text); });
    }
    void heading(const std::string& text) {
        step(text, [=, this] { form_.add_heading(text); });
    }
    void note(const std::string& text) {
        step(text, [=, this] { form_.add_note(text); });
    }
    void bind(const Binding& binding) {
        step(binding.info.key + std::to_string(binding.owner.value), [=, this] { form_.add(binding); });
    }
    void button(const char* icon, const char* label, const std::function<void()>& on_click) {
        step(label, [=, this] { form_.add_button(icon, label, on_click); });
    }

    void primary(Action action) {
        if (workbench_.enabled(action))
            step(info_of(action).label, [=, this] { form_.add_action(action, Button::Style::primary); });
    }
    /// Those that are enabled, side by side.
    void actions(std::vector<Action> list) {
        std::erase_if(list, [&](Action action) { return !workbench_.enabled(action); });
        for (const Action action : list)
            layout_ += info_of(action).label;
        if (!list.empty())
            step("row", [=, this] { form_.add_actions(list); });
    }

    void property(const Object& object, const Property<Object>& property) {
        if (*property.label == '\0' || property.mode.value_or(editor.mode()) != editor.mode() ||
            (property.applies != nullptr && !property.applies(object)))
            return;
        const Id id = object.id;
        const size_t kind = object.part.index();
        Binding binding{property,
                        [id, kind, get = property.get](const Scene& now) {
                            const Object* found = now.find(id);
                            return found != nullptr && found->part.index() == kind ? std::optional(get(*found))
                                                                                   : std::nullopt;
                        },
                        [id, key = property.key](Scene& now, const Value& value) {
                            if (now.find(id) != nullptr)
                                set_property(now, id, key, value);
                        },
                        id,
                        object.is<Joint>() && property.quantity == Quantity::length && !object.as<Joint>()->fixed &&
                            editor.mode() == Mode::mechanism};
        if (const auto* driver = object.as<Driver>()) {
            binding.none_label = translatable("The ground");
            if (rail_of(scene.object(driver->target)) && !make_linear(binding.info))
                return;
        }
        layout_ += binding.moves ? "~" : "";
        bind(binding);
    }
    void property(const Object& object, std::string_view key) { property(object, *find_property(object, key)); }
    void own_properties(const Object& object) {
        for (const auto& each : kind_of(object.part).properties)
            property(object, each);
    }

    void setting(const Property<Settings>& property) {
        bind({property, [get = property.get](const Scene& now) { return std::optional(get(now.settings)); },
              [set = property.set](Scene& now, const Value& value) { set(now.settings, value); }});
    }

    void remove_button(const char* label, Id id) {
        layout_ += std::to_string(id.value);
        button("delete", label, [&bench = workbench_, id] {
            bench.editor().edit(tr("Delete"), [id](Scene& now) { remove_objects(now, std::array{id}); });
        });
    }

    void show() {
        form_.build(layout_, [this] {
            for (const auto& add : steps_)
                add();
        });
        form_.refresh();
    }

private:
    void step(const std::string& key, std::function<void()> add) {
        layout_ += "|" + key;
        steps_.push_back(std::move(add));
    }

    /// A driver's properties are described for one that turns. Returns false for one that a linear driver lacks.
    bool make_linear(PropertyInfo& info) const {
        if (info.quantity == Quantity::angular_speed || info.quantity == Quantity::angular_acceleration) {
            info.quantity =
                info.quantity == Quantity::angular_speed ? Quantity::linear_speed : Quantity::linear_acceleration;
            info.reach = {info.reach.low * 2 * scene.settings.part_size,
                          info.reach.high * 2 * scene.settings.part_size};
        }
        return info.type != ValueType::reference;
    }

    Form& form_;
    Workbench& workbench_;
    std::string layout_;
    std::vector<std::function<void()>> steps_;

public:
    Editor& editor;
    const Scene& scene;
};

void add_driver_position(Page& page, Ref<Driver> driver) {
    const bool linear = static_cast<bool>(rail_of(page.scene.object(page.scene[driver].target)));
    const PropertyInfo info{.key = "position",
                            .label = linear ? translatable("Position") : translatable("Angle"),
                            .quantity = linear ? Quantity::length : Quantity::angle,
                            .reach = linear ? Range{-10, 40} : Range{-pi, pi}};
    page.bind(
        {info,
         [driver](const Scene& scene) {
             return scene.get<Driver>(driver) != nullptr ? std::optional<Value>(driver_position(scene, scene[driver]))
                                                         : std::nullopt;
         },
         [driver](Scene& scene, const Value& value) { set_driver_position(scene, driver, std::get<double>(value)); },
         driver, true});
}

void add_picture(Page& page, const Object& picture) {
    page.property(picture, "name");
    page.own_properties(picture);
    page.property(picture, "layer");
    if (!picture.as<Picture>()->target)
        page.actions({Action::bind_nearest});
    page.actions({Action::replace_image});
    page.remove_button(translatable("Remove image"), picture.id);
}

void add_follower(Page& page, const Object& object) {
    const Follower& follower = *object.as<Follower>();
    const Object* source = page.editor.host().leader ? page.editor.host().leader().find(follower.source_id()) : nullptr;
    page.heading(source != nullptr ? tr("Follows {0}", shortened(source->name)) : tr("What it followed is gone"));
    const bool of_joint = page.scene.get<Joint>(follower.target) != nullptr;
    for (const char* key :
         of_joint ? std::vector{"enabled", "scale", "x", "y", "level"} : std::vector{"enabled", "ratio", "angle"})
        page.property(object, key);
    page.actions({Action::follow});
    page.remove_button(translatable("Stop following"), object.id);
}

void add_clip(Page& page, const Object& clip) {
    page.title(tr("Clip"));
    page.property(clip, "name");
    page.own_properties(clip);
    page.actions({Action::duplicate_clip, Action::delete_clip});
    page.heading(tr("Export"));
    page.actions({Action::export_animation, Action::export_sheet});
}

void add_scene(Page& page) {
    page.title(tr("Scene"));
    const auto is_loose = [](const Object& object) {
        return object.is<Picture>() && !object.as<Picture>()->target && !object.locked;
    };
    if (page.editor.mode() == Mode::l2d && std::ranges::any_of(page.scene.objects(), is_loose))
        page.note(tr("Some pictures are not bound. Draw bones over them, then bind them all at once."));
    else
        page.note(tr("Select a part to adjust it."));
    page.primary(Action::bind_nearest);
    for (const auto& property : settings_properties())
        if (property.mode.value_or(page.editor.mode()) == page.editor.mode() && property.mode != Mode::l2d)
            page.setting(property);
    page.actions({page.editor.mode() == Mode::l2d ? Action::reset_pose : Action::scale_scene});
}

void add_object(Page& page, const Object& object) {
    page.title(tr(label_of(object)));
    if (object.is<Picture>()) {
        add_picture(page, object);
        return;
    }
    if (object.is<Follower>()) {
        page.property(object, "name");
        add_follower(page, object);
        return;
    }
    page.primary(Action::spin);
    page.property(object, "name");
    if (!object.is<Driver, GearMesh>())
        page.property(object, "colour");
    if (object.is<Driver>())
        add_driver_position(page, object.id);

    if (is_bone(object)) {
        const Id bone = object.id;
        page.bind({{.key = "bend", .label = translatable("Angle"), .quantity = Quantity::angle, .reach = {-pi, pi}},
                   [bone](const Scene& scene) {
                       return scene.get<Bone>(bone) != nullptr ? std::optional<Value>(bend_of(scene, bone))
                                                               : std::nullopt;
                   },
                   [bone](Scene& scene, const Value& value) { pose_bone(scene, bone, std::get<double>(value)); },
                   bone});
    }
    page.own_properties(object);
    if (object.is<Slider, Rack>())
        page.property(page.scene.object(joints_of(object)[0]), "mass");

    if (const Ref<Driver> driver = attached_to<Driver>(page.scene, object.id)) {
        page.heading(tr("Driver"));
        page.property(page.scene.object(driver), "speed");
        add_driver_position(page, driver);
        page.remove_button(translatable("Remove driver"), driver);
    }
    if (const Ref<Force> force = attached_to<Force>(page.scene, object.id)) {
        page.heading(tr("Force"));
        page.property(page.scene.object(force), "magnitude");
        page.property(page.scene.object(force), "direction");
        page.remove_button(translatable("Remove force"), force);
    }
    if (const Ref<Torque> torque = attached_to<Torque>(page.scene, object.id)) {
        page.heading(tr("Torque"));
        page.property(page.scene.object(torque), "magnitude");
        page.remove_button(translatable("Remove torque"), torque);
    }
    page.actions({Action::use_as_driver});
    page.actions({Action::apply_force, Action::apply_torque});
    if (const Ref<Follower> follower = attached_to<Follower>(page.scene, object.id))
        add_follower(page, page.scene.object(follower));
    else
        page.actions({Action::follow});
    if (is_bone(object))
        page.actions({Action::add_image});
    page.actions({Action::split, Action::set_root, Action::mirror_limb, Action::remove});
}

} // namespace

Id picture_in_focus(const Editor& editor) {
    const Object* object = editor.selection.sole();
    if (object == nullptr || object->is<Picture>())
        return object != nullptr ? object->id : Id{};
    Id topmost;
    for (const Object* other : in_layer_order(editor.scene()))
        if (other->is<Picture>() && other->as<Picture>()->target == object->id)
            topmost = other->id;
    return topmost;
}

void show_properties(Form& form, Workbench& workbench) {
    Page page(form, workbench);
    if (const Object* object = page.editor.selection.sole()) {
        add_object(page, *object);
    } else if (page.editor.selection.empty() && page.editor.playback.clip()) {
        add_clip(page, page.scene.object(page.editor.playback.clip()));
    } else if (page.editor.selection.empty()) {
        add_scene(page);
    } else {
        page.title(tr("{0} objects", page.editor.selection.ids().size()));
        page.actions({Action::bind_nearest});
        page.actions({Action::duplicate, Action::remove});
    }
    page.show();
}

void show_image_page(Form& form, Workbench& workbench) {
    Page page(form, workbench);
    const Object* part = page.editor.selection.sole();
    if (const Id picture = picture_in_focus(page.editor)) {
        page.title(tr("Image"));
        add_picture(page, page.scene.object(picture));
    } else if (part != nullptr && !joints_of(*part).empty()) {
        page.title(part->name);
        page.note(tr("Choose a picture, or drop one on this part. It is scaled to the part and follows it."));
        page.primary(Action::add_image);
    } else {
        page.title(tr("Image"));
        page.note(tr("Select a part to give it a picture. With nothing selected, the picture lies behind the scene, to "
                     "be traced over."));
        page.primary(Action::add_image);
    }
    page.show();
}

void show_motion_page(Form& form, Workbench& workbench) {
    Page page(form, workbench);
    for (const auto& property : settings_properties())
        if (property.mode == Mode::l2d &&
            (property.key != std::string_view("machine-opacity") || page.editor.playback.setup().mechanism))
            page.setting(property);
    page.actions({Action::reset_motion, Action::reset_pose});
    page.show();
}

} // namespace mw
