// The pose that waits to be keyed in the open clip.
//
// While a clip is open, the scene's own pose is left alone: what an edit does to its channels is held here, over the
// clip's values, until it is keyed or dropped.
#pragma once

#include "model/edit/clips.h"
#include "view/editor/playback.h"
#include "view/editor/pose_history.h"

namespace mw {

class Keying {
public:
    Keying(const EditorHost& host, Playback& playback) : host_(host), playback_(playback) {}

    bool auto_key = false;
    std::vector<Track> copied;

    /// Within the open clip, on a whole frame.
    double time() const;
    const ChannelValues& unkeyed() const { return unkeyed_; }
    bool has_unkeyed() const { return !unkeyed_.empty(); }
    /// Passes over the channels that the scene lacks.
    void hold(ChannelValues values);
    /// Holds values that were left unkeyed in a saved document, as one undo step.
    void resume(ChannelValues values);
    /// With its undo steps.
    void drop_unkeyed();
    const PoseHistory& history() const { return history_; }
    /// These return false where the step is the document's to take.
    bool undo();
    bool redo();
    /// What is unkeyed now that the document has changed, which Undo and Redo may have done.
    ChannelValues follow_document() { return history_.follow(host_.scene(), unkeyed_); }
    /// Keys the pose on screen, as one undo step.
    void key();

    /// The document's scene after an edit to the pose on screen, and all that would be unkeyed on top of `earlier`.
    /// `meant` has the angles of bones with their whole turns, where those are known.
    SplitEdit split(const Scene& before, Scene after, bool only_poses, const ChannelValues& earlier,
                    const ChannelValues& meant = {}) const;
    /// The angles that are meant by dragging bones this far from where they are shown.
    ChannelValues after_drag(ChannelValues travels) const;
    /// Hands a scene to the host, with what is unkeyed keyed if that is automatic.
    void commit(Scene scene, const std::string& name);

private:
    const EditorHost& host_;
    Playback& playback_;
    ChannelValues unkeyed_;
    PoseHistory history_;
};

} // namespace mw
