// The tables of tools.
#include "view/tools/tool.h"

#include "model/core/text.h"
#include "view/tools/factories.h"

namespace mw {

std::span<const ToolInfo> mechanism_tools() {
    static constexpr ToolInfo all[] = {
        {"select", translatable("Select"), "V", "select", translatable("Select parts, and drag to move the mechanism"),
         [] { return make_select_tool(false); }, ToolInfo::Role::moves},
        {"reshape", translatable("Reshape"), "E", "reshape", translatable("Drag joints to change lengths"),
         [] { return make_reshape_tool(false); }, ToolInfo::Role::reshapes},
        {"pivot", translatable("Pivot"), "O", "pivot", translatable("A joint fixed to the ground"), make_pivot_tool},
        {"joint", translatable("Joint"), "J", "joint", translatable("A free joint, or a pin on a part"),
         make_joint_tool},
        {"link", translatable("Link"), "L", "link", translatable("A bar between two joints"), make_link_tool},
        {"plate", translatable("Plate"), "P", "plate", translatable("A rigid part with three or more joints"),
         make_plate_tool},
        {"gear", translatable("Gear"), "G", "gear", translatable("A gear with its teeth outside"), make_gear_tool},
        {"ring", translatable("Ring gear"), "R", "ring", translatable("A gear with its teeth inside"), make_ring_tool},
        {"guide", translatable("Guide"), "U", "guide", translatable("A straight line for sliders and racks"),
         make_guide_tool},
        {"slider", translatable("Slider"), "S", "slider", translatable("A slider on a guide, or a sleeve on a link"),
         make_slider_tool},
        {"rack", translatable("Rack"), "K", "rack", translatable("A toothed bar that rolls on a gear"), make_rack_tool},
        {"driver", translatable("Driver"), "D", "driver", translatable("Make a part turn or slide by itself"),
         make_driver_tool},
        {"force", translatable("Force"), "A", "force", translatable("Push on a joint or part"), make_force_tool},
        {"spring", translatable("Spring"), "W", "spring", translatable("A spring, with a damper if you like"),
         make_spring_tool},
    };
    return all;
}

std::span<const ToolInfo> figure_tools() {
    static constexpr ToolInfo all[] = {
        {"select", translatable("Pose"), "V", "select", translatable("Select parts, and drag to move the mechanism"),
         [] { return make_select_tool(true); }, ToolInfo::Role::moves},
        {"reshape", translatable("Reshape"), "E", "reshape", translatable("Drag joints to change lengths"),
         [] { return make_reshape_tool(true); }, ToolInfo::Role::reshapes},
        {"bone", translatable("Draw bone"), "B", "bone", translatable("Click after click draws a chain of bones"),
         make_bone_tool},
        {"bind", translatable("Bind image"), "I", "image", translatable("Give a bone a picture"), make_bind_tool},
        {"lasso", translatable("Lasso"), "L", "lasso", translatable("Cut a slice out of a drawing"), make_lasso_tool},
        {"pin", translatable("Pin"), "P", "pin", translatable("Keep a joint in place while the body moves"),
         make_pin_tool},
        {"root", translatable("Set root"), "R", "root", translatable("Pick the centre of the whole figure"),
         make_root_tool},
    };
    return all;
}

} // namespace mw
