// Tools that work on the skins of what is selected: one paints their weights, and one moves their vertices.
#pragma once

#include "view/tools/tool.h"

namespace mw {

/// Those of the pictures in these layers.
std::vector<Id> skins_within(const Scene& scene, std::span<const Id> layers);

const ToolInfo& weight_tool();
/// It keeps the bone that it paints in `bone`.
std::unique_ptr<Tool> make_weight_tool(std::shared_ptr<Id> bone);

/// In Set up it changes the mesh under the picture, and in a clip it keys the picture's shape.
const ToolInfo& vertex_tool();

} // namespace mw
