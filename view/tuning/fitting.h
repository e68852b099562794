// Fit to path as the user works with it: the path, the pen, the locks, and the fit under way. It knows nothing of wx.
#pragma once

#include "model/synthesis/tuning/tuning.h"
#include "view/editor/editor.h"

namespace mw {

class Fitting {
public:
    /// What there is to fit in the document as it is now.
    struct Subject {
        Ref<PenPath> path;
        /// Nothing until it is chosen.
        JointRef pen;
        /// Why no fit can start, if none can.
        std::string obstacle;
        std::vector<Dimension> dimensions;
        /// Those that the user cannot unlock here.
        std::set<Dimension> held;
        /// Those that follow formulas, which are locked until the user says otherwise.
        std::set<Dimension> bound;
        bool has_straight_pins = false;
    };
    struct Result {
        Scene before;
        Goal goal;
        Fit fit;
    };

    explicit Fitting(Editor& editor) : editor_(editor), job_(editor.host().jobs) {}

    /// Takes the path and the pen from the selection, and the tool that sets locks. Says so if there is no path.
    void open();
    /// It lasts for as long as its tool is in hand.
    bool is_open() const;
    void close() { editor_.toolbox.put_down(); }
    /// Drops a fit under way if it has been closed, or if the document has changed.
    void follow();

    const Subject& subject() const;
    void choose_path(Ref<PenPath> path);
    void choose_pen(JointRef pen);

    bool is_locked(const Dimension& dimension) const;
    /// Whether anything of the subject is locked that the user can unlock here.
    bool has_own_locks() const;
    void set_locked(const Dimension& dimension, bool locked);
    bool keeps_links_straight() const { return keeps_links_straight_; }
    void keep_links_straight(bool keeps);

    /// A fit that is better than the mechanism becomes one undo step when it ends.
    void start();
    void cancel();
    bool is_running() const { return job_.running(); }
    /// The best so far while it runs, or null.
    const Fit* best_so_far() const { return is_running() && so_far_ ? &*so_far_ : nullptr; }
    /// Of the last fit, for as long as the document is as that left it. Otherwise null.
    const Result* result() const;

    Editor& editor() const { return editor_; }
    const Scene& scene() const { return editor_.host().scene(); }
    /// For the controls of a page, whose labels must outlive it.
    const char* kept_label(std::string label) { return labels_.insert(std::move(label)).first->c_str(); }

private:
    Subject surveyed() const;
    bool is_locked_by_choice(const Dimension& dimension) const;
    Locks chosen_locks() const;
    /// After a change to what is asked.
    void changed();
    void finish(Result result);

    Editor& editor_;
    Ref<PenPath> path_;
    JointRef pen_;
    /// What the user has locked or unlocked.
    std::map<Dimension, bool> choices_;
    bool keeps_links_straight_ = Locks().keeps_links_straight;
    /// With the scene that it is of.
    mutable std::optional<std::pair<Scene, Subject>> subject_;
    /// The document as the fit under way began, or as the last one left it.
    Scene fitted_;
    std::optional<Fit> so_far_;
    std::optional<Result> result_;
    std::string refusal_;
    std::set<std::string> labels_;
    Job job_;
};

/// Whether it is a joint that could be a pen.
bool can_draw(const Object& object);

} // namespace mw
