// One scene as the user works on it. It knows nothing of wx.
//
// Its members each have one job, and use only those above them. Its functions are the commands that take several.
#pragma once

#include "view/editor/toolbox.h"

namespace mw {

class Editor {
    EditorHost host_;

public:
    Editor(std::span<const ToolInfo> tools, EditorHost host);
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;

    Camera camera;
    ViewOptions options;
    /// What a task shows besides the scene, for `fit` to take in.
    Box also_shown;
    Playback playback{host_};
    Selection selection{host_, playback};
    Keying keying{host_, playback};
    Edits edits{host_, playback, keying, selection};
    Toolbox toolbox;

    const EditorHost& host() const { return host_; }
    /// For what the tables of properties, blocks and templates offer in one mode only.
    Mode mode() const { return host_.mode; }
    void changed(Change change = Change::everything) const { host_.changed(change); }
    void say(const std::string& text, bool is_problem = false) const { host_.say({text, is_problem}); }

    const Scene& scene() const { return playback.scene(); }
    /// As it is on screen, a tool's preview included.
    const Scene& shown() const { return toolbox.preview() != nullptr ? *toolbox.preview() : playback.player().shown(); }
    /// The scene whose values the inspector shows: with a clip open, as that has it now.
    const Scene& inspected() const { return playback.clip() ? playback.posed() : scene(); }
    Display display() const { return options.display_in(playback.player()); }

    /// One undo step. If it is refused, the user is told and this returns false.
    bool edit(const std::string& name, const Edit& change);
    bool edit_clip(const std::string& name, const std::function<void(Clip&)>& change);
    /// Puts objects above `below`, or at the back: by keys if a clip is open and they are layers. With `joins`, layers
    /// also
    /// go into the group that `below` is in.
    void reorder(std::span<const Id> objects, Id below, bool joins = false);
    /// Puts another scene in this one's place, as one undo step.
    void replace_scene(const std::string& name, Scene scene);

    /// These end the gesture in hand and drop a pose that is not keyed.
    void set_playing(bool playing);
    void seek(double t);
    /// By the open clip's frames, or else the clock's.
    void step(int frames);
    void reset() { open_clip(playback.clip()); }
    /// At its start. Nothing gives the clock back to the script.
    void open_clip(Ref<Clip> clip);
    /// Cancels the gesture, or else the selection and the tool.
    void escape();
    /// Shows all that is there, and once a job has looked ahead, all that the motion covers.
    void fit();
    /// Frames an object, with the region of a path, unless it is all in view.
    void reveal(Id id);

private:
    void frame(Box box);

    Job framing_{host_.jobs};
};

} // namespace mw
