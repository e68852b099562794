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

    bool auto_key = true;
    /// And not seconds.
    bool counts_frames = true;
    std::vector<Track> copied;

    /// Within the open clip, on a whole frame of the clip's or of the clock's.
    double time() const;
    /// A time of the open clip as it is counted, without its unit.
    std::string time_text(double time) const;

    enum class KeyState { none, elsewhere, here, changed };
    /// Of channels that one field shows.
    KeyState state_of(std::span<const Channel> channels) const;
    /// Takes their keys at this time away, or else keys them as they are shown. It is one undo step.
    void toggle_key(std::span<const Channel> channels);
    /// Keys these values, as one undo step.
    void key_values(const ChannelValues& values, const std::string& name);
    /// The length that the open clip's keys were set for, while all that has changed since is its length.
    std::optional<double> former_duration() const;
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
    void tell_what_is_not_keyed(const Scene& scene) const;
    void note_duration(const Scene& scene);

    const EditorHost& host_;
    Playback& playback_;
    ChannelValues unkeyed_;
    PoseHistory history_;
    /// The clip as it was before its length was changed.
    std::optional<Clip> unstretched_;
};

} // namespace mw
