// Makes each tool. The classes themselves stay in their own files.
#pragma once

#include "view/tools/tool.h"

namespace mw {

std::unique_ptr<Tool> make_select_tool(bool for_figure);
std::unique_ptr<Tool> make_reshape_tool(bool for_figure);
std::unique_ptr<Tool> make_pivot_tool();
std::unique_ptr<Tool> make_joint_tool();
std::unique_ptr<Tool> make_link_tool();
std::unique_ptr<Tool> make_plate_tool();
std::unique_ptr<Tool> make_gear_tool();
std::unique_ptr<Tool> make_ring_tool();
std::unique_ptr<Tool> make_guide_tool();
std::unique_ptr<Tool> make_slider_tool();
std::unique_ptr<Tool> make_rack_tool();
std::unique_ptr<Tool> make_driver_tool();
std::unique_ptr<Tool> make_force_tool();
std::unique_ptr<Tool> make_spring_tool();

std::unique_ptr<Tool> make_bone_tool();
std::unique_ptr<Tool> make_bind_tool();
std::unique_ptr<Tool> make_lasso_tool();
std::unique_ptr<Tool> make_pin_tool();
std::unique_ptr<Tool> make_root_tool();

} // namespace mw
