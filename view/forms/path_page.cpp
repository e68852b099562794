#include "view/forms/path_page.h"

#include "model/core/error.h"
#include "model/scene/part_kinds.h"
#include "model/synthesis/path_goal.h"
#include "view/forms/scene_fields.h"

namespace mw {
namespace {

const Property<Object>& point_list() {
    return *find_property({.part = PenPath()}, "points");
}

/// Of the value at `column` in the table of a point's properties.
Field point_field(Id path, size_t index, size_t column) {
    const PropertyInfo& info = point_list().items->properties[column];
    const auto points_in = [path](const Scene& scene) {
        return scene.get<PenPath>(path) != nullptr ? std::get<Records>(point_list().get(scene.object(path)))
                                                   : Records();
    };
    return {info,
            [=](const Scene& scene) {
                const Records points = points_in(scene);
                return index < points.size() ? std::optional(points[index].values[column]) : std::nullopt;
            },
            [=, &info](Scene& scene, const Value& value) {
                check_value(info, value);
                if (Records points = points_in(scene); index < points.size()) {
                    points[index].values[column] = value;
                    point_list().set(scene.object(path), points);
                }
            },
            path};
}

/// Setting it scales the path about its middle.
Field size_field(Id id, const char* key, const char* label, double Vec2::*axis) {
    const auto size_in = [=](const Scene& scene) { return scene.get<PenPath>(id)->bounds().size().*axis; };
    return {{.key = key, .label = label, .quantity = Quantity::length, .limits = range::positive_length},
            [=](const Scene& scene) {
                return scene.get<PenPath>(id) != nullptr ? std::optional<Value>(size_in(scene)) : std::nullopt;
            },
            [=](Scene& scene, const Value& value) {
                PenPath& path = *scene.get<PenPath>(id);
                if (size_in(scene) == 0)
                    throw Error(tr("The path has no size that way."));
                const double factor = std::get<double>(value) / size_in(scene);
                const Vec2 middle = path.bounds().centre();
                for (Waypoint& point : path.points)
                    point.position = middle + (point.position - middle) * factor;
            },
            id};
}

void add_size_fields(Page& page, Workbench& workbench, Id path) {
    for (const Field& size : {size_field(path, "width", translatable("Width"), &Vec2::x),
                              size_field(path, "height", translatable("Height"), &Vec2::y)}) {
        FormField field = form_field(workbench, {size});
        field.has_slider = false;
        page.items.emplace_back(std::move(field));
    }
}

void add_point_fields(Page& page, Workbench& workbench, const Object& object, size_t index) {
    const PenPath& path = *object.as<PenPath>();
    page.subject += " point " + std::to_string(index);
    page.heading(tr("Point {0} of {1}", index + 1, path.points.size()));
    const std::vector<PropertyInfo>& columns = point_list().items->properties;
    for (size_t column = 0; column < columns.size(); ++column) {
        const std::string_view key = columns[column].key;
        if ((key == "angle" && path.timing != Timing::angles) || (key == "corner" && path.joining != Joining::smooth))
            continue;
        FormField field = form_field(workbench, {point_field(object.id, index, column)});
        field.has_slider = key == "weight";
        page.items.emplace_back(std::move(field));
    }
    page.items.emplace_back(
        Page::Command{"delete", translatable("Delete point"), [&workbench] { workbench.run(Action::remove); }});
}

} // namespace

void add_path_fields(Page& page, Workbench& workbench, const Object& path) {
    const Editor& editor = workbench.editor();
    const bool has_point = editor.selection.waypoint(editor.scene()) != nullptr;
    page.offer(workbench, {Action::find_machines}, true);
    page.offer(workbench, {Action::fit_to_path});
    if (has_point) {
        add_point_fields(page, workbench, path, editor.selection.point.value_or(0));
        page.heading(tr("Path"));
    }
    for (const Field& field : fields_of(editor.scene(), path.id, editor.mode())) {
        if (field.info.key == std::string_view("timing")) {
            add_size_fields(page, workbench, path.id);
            page.heading(tr("Wishes"));
        }
        page.items.emplace_back(aim_field(workbench, field));
    }
    try {
        check_goal(goal_of(*path.as<PenPath>()));
    } catch (const Error& error) {
        page.note(error.what());
    }
    page.offer(workbench, {Action::emphasize});
    page.note(path.as<PenPath>()->timing == Timing::angles
                  ? tr("Click a point to set the crank's angle there.")
                  : tr("Drag a point to move it. Double-click the line to add a point, or a point for a corner."));
    if (!has_point && !path.locked)
        page.offer(workbench, {Action::duplicate, Action::remove});
}

} // namespace mw
