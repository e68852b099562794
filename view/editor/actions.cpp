#include "view/editor/actions.h"

#include "model/core/text.h"

#include <algorithm>

namespace mw {

std::span<const ActionInfo> actions() {
    using enum Action;
    static constexpr ActionInfo all[] = {
        {new_document, translatable("New"), "Ctrl+N", "new", translatable("Start an empty document")},
        {open, translatable("Open…"), "Ctrl+O", "open", translatable("Open a document")},
        {save, translatable("Save"), "Ctrl+S", "save", translatable("Save the document")},
        {save_as, translatable("Save As…"), "Ctrl+Shift+S", "", ""},
        {close, translatable("Close"), "Ctrl+W", "", ""},
        {quit, translatable("Quit"), "Ctrl+Q", "", ""},
        {undo, translatable("Undo"), "Ctrl+Z", "undo", ""},
        {redo, translatable("Redo"), "Ctrl+Shift+Z", "redo", ""},
        {cut, translatable("Cut"), "Ctrl+X", "", ""},
        {copy, translatable("Copy"), "Ctrl+C", "", ""},
        {paste, translatable("Paste"), "Ctrl+V", "", ""},
        {duplicate, translatable("Duplicate"), "Ctrl+D", "duplicate", ""},
        {remove, translatable("Delete"), "Delete", "delete",
         translatable("Delete the selection and what depends on it")},
        {select_all, translatable("Select all"), "Ctrl+A", "", ""},
        {scale_scene, translatable("Scale mechanism…"), "", "scale", translatable("Make everything larger or smaller")},
        {mode_mechanism, translatable("Mechanism"), "Ctrl+1", "gear",
         translatable("Build with links, gears and sliders")},
        {mode_l2d, translatable("L2D"), "Ctrl+2", "figure", translatable("Pose and animate a cut-out character")},
        {play, translatable("Play"), "Space", "play", translatable("Play or pause")},
        {reset, translatable("Reset"), "Home", "reset", translatable("Go back to the start")},
        {step_back, translatable("Previous frame"), ",", "step-back", ""},
        {step_forward, translatable("Next frame"), ".", "step-forward", ""},
        {clear_traces, translatable("Clear traces"), "", "eraser", ""},
        {show_all, translatable("All"), "", "show-all", translatable("Show parts and images")},
        {show_parts, translatable("Parts only"), "", "show-parts", translatable("Show parts only")},
        {show_images, translatable("Images only"), "", "show-images", translatable("Show images only")},
        {grid, translatable("Grid"), "", "grid", translatable("Show the grid")},
        {snap, translatable("Snap to the grid"), "", "snap", ""},
        {names, translatable("Show names"), "N", "names", ""},
        {dimensions, translatable("Show dimensions"), "M", "dimensions", ""},
        {fit, translatable("Fit to the window"), "F", "fit", ""},
        {zoom_in, translatable("Zoom in"), "Ctrl+=", "", ""},
        {zoom_out, translatable("Zoom out"), "Ctrl+-", "", ""},
        {log, translatable("Message log"), "", "log", ""},
        {blocks, translatable("Blocks"), "Ctrl+B", "blocks", translatable("Script this scene with blocks")},
        {run_script, translatable("Run"), "Ctrl+R", "flag", translatable("Run the script from the start")},
        {stop_script, translatable("Stop"), "", "stop", translatable("Stop the script")},
        {example_script, translatable("Example"), "", "", translatable("Add an example script")},
        {tour, translatable("Guided tour"), "", "help", ""},
        {language_system, translatable("Follow the system"), "", "", ""},
        {language_english, "English", "", "", ""},
        {language_chinese, "简体中文", "", "", ""},
        {spin, translatable("Make it spin"), "", "driver", translatable("Drive this part and play")},
        {use_as_driver, translatable("Use as driver…"), "", "settings",
         translatable("Choose the speed profile and what happens at a limit")},
        {apply_force, translatable("Apply force"), "", "force", translatable("Push on this part")},
        {trace, translatable("Record trace"), "T", "trace", translatable("Draw the path of this joint")},
        {fix, translatable("Fixed to the ground"), "", "pivot", ""},
        {hold, translatable("Hold still"), "", "", ""},
        {split, translatable("Split joint"), "", "split", translatable("Give each part here a joint of its own")},
        {add_image, translatable("Add image…"), "", "image",
         translatable("Choose a picture for the selected part, or one to trace over")},
        {replace_image, translatable("Replace image…"), "", "image",
         translatable("Choose another picture and keep the placement")},
        {pin, translatable("Pinned"), "", "pin", ""},
        {set_root, translatable("Set root"), "", "root",
         translatable("Make this joint the centre of the whole figure")},
        {mirror_limb, translatable("Mirror limb"), "", "mirror",
         translatable("Copy this bone and all below it to the other side")},
        {reset_pose, translatable("Reset pose"), "", "reset", translatable("Put every bone back at its rest angle")},
        {reset_motion, translatable("Reset motion"), "", "reset", translatable("Put these sliders back")},
        {tool_select, translatable("Select"), "V", "select",
         translatable("Select parts, and drag to move the mechanism")},
        {tool_reshape, translatable("Reshape"), "E", "reshape", translatable("Drag joints to change lengths")},
        {tool_pivot, translatable("Pivot"), "O", "pivot", translatable("A joint fixed to the ground")},
        {tool_joint, translatable("Joint"), "J", "joint", translatable("A free joint, or a pin on a part")},
        {tool_link, translatable("Link"), "L", "link", translatable("A bar between two joints")},
        {tool_plate, translatable("Plate"), "P", "plate", translatable("A rigid part with three or more joints")},
        {tool_gear, translatable("Gear"), "G", "gear", translatable("A gear with its teeth outside")},
        {tool_ring, translatable("Ring gear"), "R", "ring", translatable("A gear with its teeth inside")},
        {tool_guide, translatable("Guide"), "U", "guide", translatable("A straight line for sliders and racks")},
        {tool_slider, translatable("Slider"), "S", "slider",
         translatable("A slider on a guide, or a sleeve on a link")},
        {tool_rack, translatable("Rack"), "K", "rack", translatable("A toothed bar that rolls on a gear")},
        {tool_driver, translatable("Driver"), "D", "driver", translatable("Make a part turn or slide by itself")},
        {tool_force, translatable("Force"), "A", "force", translatable("Push on a joint or part")},
        {tool_bone, translatable("Draw bone"), "B", "bone", translatable("Click after click draws a chain of bones")},
        {tool_bind, translatable("Bind image"), "I", "image", translatable("Give a bone a picture")},
        {tool_lasso, translatable("Lasso"), "L", "lasso", translatable("Cut a slice out of a drawing")},
        {tool_pin, translatable("Pin"), "P", "pin", translatable("Keep a joint in place while the body moves")},
        {tool_root, translatable("Set root"), "R", "root", translatable("Pick the centre of the whole figure")},
    };
    return all;
}

const ActionInfo& info_of(Action action) {
    return *std::ranges::find(actions(), action, &ActionInfo::action);
}

} // namespace mw
