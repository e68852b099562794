// The table of tools.
#include "view/tools/tool.h"

#include "view/tools/factories.h"

namespace mw {

std::span<const ToolEntry> tools() {
    using enum Action;
    static constexpr ToolEntry all[] = {
        {tool_select, true, true, make_select_tool}, {tool_reshape, true, true, make_reshape_tool},
        {tool_pivot, true, false, make_pivot_tool},  {tool_joint, true, false, make_joint_tool},
        {tool_link, true, false, make_link_tool},    {tool_plate, true, false, make_plate_tool},
        {tool_gear, true, false, make_gear_tool},    {tool_ring, true, false, make_ring_tool},
        {tool_guide, true, false, make_guide_tool},  {tool_slider, true, false, make_slider_tool},
        {tool_rack, true, false, make_rack_tool},    {tool_driver, true, false, make_driver_tool},
        {tool_force, true, false, make_force_tool},  {tool_spring, true, false, make_spring_tool},
        {tool_bone, false, true, make_bone_tool},    {tool_bind, false, true, make_bind_tool},
        {tool_lasso, false, true, make_lasso_tool},  {tool_pin, false, true, make_pin_tool},
        {tool_root, false, true, make_root_tool},

    };
    return all;
}

std::unique_ptr<Tool> make_tool(Action action, Mode mode) {
    std::unique_ptr<Tool> tool = std::ranges::find(tools(), action, &ToolEntry::action)->make();
    tool->mode = mode;
    return tool;
}

} // namespace mw
