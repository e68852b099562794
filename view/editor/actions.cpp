#include "view/editor/actions.h"

#include "model/core/text.h"

#include <algorithm>
#include <utility>

namespace mw {

std::span<const ActionInfo> actions() {
    using enum Action;
    constexpr bool is_switch = true;
    static constexpr ActionInfo all[] = {
        {new_document, translatable("New"), "Ctrl+N", "new", translatable("Start an empty document")},
        {open, translatable("Open…"), "Ctrl+O", "open", translatable("Open a document")},
        {save, translatable("Save"), "Ctrl+S", "save", translatable("Save the document")},
        {save_as, translatable("Save As…"), "Ctrl+Shift+S", "", ""},
        {close, translatable("Close"), "Ctrl+W", "", ""},
        {quit, translatable("Quit"), "Ctrl+Q", "", ""},
        {import_file, translatable("Import…"), "Ctrl+I", "import",
         translatable("Add another file's scene, a layered drawing or a picture to this one")},
        {import_path, translatable("Import Path…"), "", "path",
         translatable("Take a path from a CSV, SVG or DXF file")},
        {build_kit, translatable("Build…"), "Ctrl+Shift+B", "build",
         translatable("Make a kit of the mechanism, to cut or print and put together")},
        {print, translatable("Print…"), "Ctrl+P", "print",
         translatable("Print the drawing to scale, or save it as PDF")},
        {export_menu, translatable("Export"), "", "export", ""},
        {export_picture, translatable("Picture…"), "", "", ""},
        {export_animation, translatable("Animation…"), "", "", ""},
        {export_sheet, translatable("Sprite sheet…"), "", "", ""},
        {export_parts, translatable("Parts to cut…"), "", "", ""},
        {export_xml, translatable("Document as XML…"), "", "", ""},
        {export_json, translatable("Document as JSON…"), "", "", ""},
        {export_plot_table, translatable("Plot as CSV…"), "", "", ""},
        {export_plot_steps, translatable("Plot as CSV at a step…"), "", "", ""},
        {export_plot_png, translatable("Plot as PNG…"), "", "", ""},
        {export_plot_svg, translatable("Plot as SVG…"), "", "", ""},
        {export_polygons_png, translatable("Polygons as PNG…"), "", "", ""},
        {export_polygons_svg, translatable("Polygons as SVG…"), "", "", ""},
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
        {move_by, translatable("Move by…"), "Ctrl+M", "move", translatable("Move or copy by a typed distance")},
        {rotate, translatable("Rotate…"), "Ctrl+Shift+R", "rotate", translatable("Turn about a joint or a point")},
        {mirror, translatable("Mirror…"), "Ctrl+Shift+M", "mirror", translatable("Mirror in place, or as a copy")},
        {copy_with_phase, translatable("Copy with a phase…"), "Ctrl+Shift+D", "phase",
         translatable("Add copies on the same shaft, each some degrees ahead of the last")},
        {apply_transform, translatable("Apply"), "Enter", "check", ""},
        {flip, translatable("Flip assembly"), "Ctrl+Shift+F", "flip",
         translatable("Put the same links together the other way: open or crossed")},
        {rename, translatable("Rename…"), "F2", "", ""},
        {visible, translatable("Visible"), "H", "", "", is_switch},
        {locked, translatable("Locked"), "Ctrl+L", "", "", is_switch},
        {bring_forward, translatable("Bring forward"), "Ctrl+]", "", ""},
        {send_backward, translatable("Send backward"), "Ctrl+[", "", ""},
        {bring_to_front, translatable("Bring to the front"), "", "", ""},
        {send_to_back, translatable("Send to the back"), "", "", ""},
        {search, translatable("Find a part"), "Ctrl+F", "", ""},
        {mode_mechanism, translatable("Mechanism"), "Ctrl+1", "gear",
         translatable("Build with links, gears and sliders"), is_switch},
        {mode_l2d, translatable("L2D character"), "Ctrl+2", "figure",
         translatable("L2D is for 2D characters: bind cut-out pictures to bones, then pose and animate them"),
         is_switch},
        {play, translatable("Play"), "Space", "play",
         translatable("Play on from this moment, or pause. Drivers and blocks both run"), is_switch},
        {reset, translatable("Reset"), "Home", "reset", translatable("Go back to the start")},
        {step_back, translatable("Previous frame"), ",", "step-back", ""},
        {step_forward, translatable("Next frame"), ".", "step-forward", ""},
        {slower, translatable("Play slower"), "[", "", ""},
        {faster, translatable("Play faster"), "]", "", ""},
        {clear_traces, translatable("Clear traces"), "", "eraser", ""},
        {show_all, translatable("All"), "", "show-all", translatable("Show parts and images"), is_switch},
        {show_parts, translatable("Parts only"), "", "show-parts", translatable("Show parts only"), is_switch},
        {show_images, translatable("Images only"), "", "show-images", translatable("Show images only"), is_switch},
        {grid, translatable("Grid"), "", "grid", translatable("Show the grid"), is_switch},
        {snap, translatable("Snap to the grid"), "", "snap", "", is_switch},
        {names, translatable("Show names"), "N", "names", "", is_switch},
        {dimensions, translatable("Show dimensions"), "M", "dimensions", "", is_switch},
        {velocity_arrows, translatable("Velocity arrows"), "", "velocity",
         translatable("Show how fast each joint moves"), is_switch},
        {acceleration_arrows, translatable("Acceleration arrows"), "", "acceleration",
         translatable("Show the acceleration of each joint"), is_switch},
        {force_arrows, translatable("Force arrows"), "", "force",
         translatable("Show the ground's reactions, and the forces on the selected part"), is_switch},
        {instant_centres, translatable("Instant centres"), "", "centre",
         translatable("Show the instant centres, or those of the selected link"), is_switch},
        {fit, translatable("Fit to the window"), "F", "fit", ""},
        {zoom_in, translatable("Zoom in"), "Ctrl+=", "", ""},
        {zoom_out, translatable("Zoom out"), "Ctrl+-", "", ""},
        {log, translatable("Message log"), "", "log", ""},
        {cancel_job, translatable("Cancel"), "", "", translatable("Stop this work")},
        {left_sidebar, translatable("Left sidebar"), "F9", "sidebar-left", "", is_switch},
        {right_sidebar, translatable("Right sidebar"), "Ctrl+F9", "sidebar-right", "", is_switch},
        {blocks, translatable("Blocks"), "Ctrl+B", "blocks", translatable("Script this scene with blocks"), is_switch},
        {analysis, translatable("Analysis"), "Ctrl+E", "plot", translatable("Plot motion, forces and energy"),
         is_switch},
        {set_up, translatable("Set up"), "", "bone",
         translatable("Change the figure itself: its bones, its pictures and its own pose"), is_switch},
        {timeline, translatable("Animate"), "Ctrl+T", "clip",
         translatable("Open the timeline, where each change makes a key"), is_switch},
        {find_machines, translatable("Find machines"), "Ctrl+G", "gallery",
         translatable("Search for machines that draw the path")},
        {fit_to_path, translatable("Fit to path…"), "Ctrl+Shift+G", "tune",
         translatable("Adjust a mechanism until its pen follows the path")},
        {design_for_poses, translatable("Carry a body through poses"), "", "poses",
         translatable("Find four-bars that take a body through 2 to 5 poses"), is_switch},
        {design_for_function, translatable("Follow a function"), "", "function",
         translatable("Find four-bars whose output angle follows a formula or table of the input angle"), is_switch},
        {design_for_swing, translatable("Crank-rocker from its swing"), "", "swing",
         translatable("Find crank-rockers with a given swing and time ratio"), is_switch},
        {motion_program, translatable("Motion program"), "", "program",
         translatable("Give a cam or a driver its rises, dwells and falls"), is_switch},
        {run_script, translatable("Run from start"), "Ctrl+R", "flag",
         translatable("Reset, then play, so that the blocks begin again")},
        {stop_script, translatable("Stop"), "", "stop", translatable("Stop the script")},
        {example_script, translatable("Example"), "", "", translatable("Add an example script")},
        {tour, translatable("Guided tour"), "", "help", ""},
        {manual, translatable("Manual"), "F1", "", ""},
        {shortcuts, translatable("Shortcuts"), "", "", ""},
        {about, translatable("About Mechwright"), "", "", ""},
        {language_system, translatable("Follow the system"), "", "", "", is_switch},
        {language_english, "English", "", "", "", is_switch},
        {language_chinese, "简体中文", "", "", "", is_switch},
        {spin, translatable("Make it spin"), "", "driver", translatable("Drive this part and play")},
        {use_as_driver, translatable("Use as driver…"), "", "settings",
         translatable("Choose the speed profile and what happens at a limit")},
        {apply_force, translatable("Apply force"), "", "force", translatable("Push on this part")},
        {apply_torque, translatable("Apply torque"), "", "torque", translatable("Twist this part")},
        {trace, translatable("Record trace"), "T", "trace", translatable("Draw the path of this joint"), is_switch},
        {path_from_trace, translatable("Path from trace"), "", "path",
         translatable("Make a path of this joint's curve, to change it or find other machines for it")},
        {emphasize, translatable("Mark what matters"), "", "marker",
         translatable("Paint a stretch that the pen should follow more closely")},
        {fix, translatable("Fixed to the ground"), "", "pivot", "", is_switch},
        {hold, translatable("Hold still"), "", "", "", is_switch},
        {split, translatable("Split joint"), "", "split", translatable("Give each part here a joint of its own")},
        {add_image, translatable("Add image…"), "", "image",
         translatable("Choose a picture for the selected part, or one to trace over")},
        {replace_image, translatable("Replace image…"), "", "image",
         translatable("Choose another picture and keep the placement")},
        {edit_note, translatable("Edit text…"), "", "note", translatable("Change what the note says")},
        {pin, translatable("Pinned"), "", "pin", "", is_switch},
        {set_root, translatable("Set root"), "", "root",
         translatable("Make this joint the centre of the whole figure")},
        {mirror_limb, translatable("Mirror limb"), "", "mirror",
         translatable("Copy this bone and all below it to the other side")},
        {reset_pose, translatable("Reset pose"), "", "reset", translatable("Put every bone back at its rest angle")},
        {reset_motion, translatable("Reset motion"), "", "reset", translatable("Put these sliders back")},
        {bind_nearest, translatable("Bind to nearest bones"), "", "bone",
         translatable("Bind the selected pictures, or all unbound ones, without moving them")},
        {follow, translatable("Follow mechanism…"), "", "follower",
         translatable("Let a part of the mechanism scene move this joint or bone")},
        {key, translatable("Set key"), "K", "key", translatable("Keep this pose at this time")},
        {auto_key, translatable("Auto-key"), "", "record", translatable("Key each change as it is made"), is_switch},
        {onion_skin, translatable("Onion skin"), "", "onion",
         translatable("Show the poses of the keys before and after"), is_switch},
        {loop_clip, translatable("Loop"), "", "loop", translatable("Play the clip round and round"), is_switch},
        {new_clip, translatable("New clip"), "", "plus", ""},
        {duplicate_clip, translatable("Duplicate clip"), "", "duplicate", ""},
        {delete_clip, translatable("Delete clip"), "", "delete", ""},
        {copy_keys, translatable("Copy keys"), "", "duplicate", ""},
        {paste_keys, translatable("Paste keys"), "", "paste", translatable("Paste the copied keys at this time")},
        {paste_mirrored, translatable("Paste mirrored"), "", "mirror",
         translatable("Paste the copied keys as a mirror shows them, for a figure seen from the front")},
        {paste_swapped, translatable("Paste with sides swapped"), "Ctrl+Shift+V", "swap",
         translatable("Paste the keys of each limb on its twin, for the second step of a walk")},
        {stretch_keys, translatable("Stretch the keys"), "", "stretch",
         translatable("Spread the keys over the new length of the clip")},
        {count_frames, translatable("Count in frames"), "", "", "", is_switch},
        {spin_on, translatable("Spin on in the loop"), "", "", "", is_switch},
        {plant, translatable("Plant here"), "", "target",
         translatable("Key the target where its joint is now, and blend it in")},
        {keep_planted, translatable("Keep planted until here"), "", "pin",
         translatable("Key the target where it was at its last key, so that it does not move in between")},
        {delete_keys, translatable("Delete keys"), "", "delete", ""},
    };
    return all;
}

const ActionInfo& info_of(Action action) {
    return *std::ranges::find(actions(), action, &ActionInfo::action);
}

const Behaviour* Workbench::find(Action action) {
    for (const Behaviours* table : {&std::as_const(behaviours), &view_behaviours()})
        if (const auto found = table->find(action); found != table->end())
            return &found->second;
    return nullptr;
}

bool Workbench::enabled(Action action) {
    const Behaviour* behaviour = find(action);
    return behaviour != nullptr && (!behaviour->enabled || behaviour->enabled());
}

bool Workbench::checked(Action action) {
    const Behaviour* behaviour = find(action);
    return behaviour != nullptr && behaviour->checked && behaviour->checked();
}

void Workbench::run(Action action) {
    if (enabled(action))
        find(action)->run();
}

} // namespace mw
