// Turns the fields of a scene's objects and settings into fields of a form, which edit through the editor in front.
#pragma once

#include "model/edit/fields.h"
#include "view/forms/page.h"

namespace mw {

/// The channels that key a field, if any do.
std::vector<Channel> channels_of(const Scene& scene, const Field& field);

/// In Animate only what can be keyed is shown of the figure, and in Set up all but what only keys can change.
bool suits_state(const Editor& editor, const Field& field);

/// Which member of a group of alternatives shows.
FormField alternative_field(Workbench& workbench, Ref<LayerGroup> group);

/// The overlap and the filling of the cut that made a slice.
std::vector<Field> cut_fields(const Scene& scene, Ref<Cut> cut);

/// One control for the same property of all these. Each change to it is one undo step.
FormField form_field(Workbench& workbench, const std::vector<Field>& same);
/// Of a path or poses. Switching on a wish for their pivots brings those into view.
FormField aim_field(Workbench& workbench, const Field& field);
FormField form_field(Workbench& workbench, const Property<Settings>& setting);

/// For each property that all of the objects have, apart from the name: their fields for it.
std::vector<std::vector<Field>> shared_fields(const Scene& scene, std::span<const Id> objects, Mode mode);

} // namespace mw
