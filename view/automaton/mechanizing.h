// Make it mechanical as the user works with it: the wishes, the search under way, and its machine. It knows nothing of
// wx.
#pragma once

#include "model/automaton/mechanize.h"
#include "view/editor/editor.h"

namespace mw {

class Mechanizing {
public:
    struct Offer {
        Automaton automaton;
        /// At each beat: the machine, and the figure as its clip has it.
        std::vector<Scene> poses;
        std::vector<DrawList> ghosts;
        double duration = 0;
    };

    explicit Mechanizing(Editor& editor) : editor_(editor), job_(editor.host().jobs) {}

    /// Takes the tool that moves the box, and starts on that clip.
    void open(Ref<Clip> clip);
    /// It lasts for as long as its tool is in hand.
    bool is_open() const;
    void close() { editor_.toolbox.put_down(); }
    /// Drops the search if it has been closed, and starts again if the figure has changed.
    void follow();

    Ref<Clip> clip() const { return clip_; }
    void choose_clip(Ref<Clip> clip);
    /// They count from the next `search`.
    AutomatonWishes wishes;
    void search();
    bool is_running() const { return job_.running(); }

    const std::vector<std::string>& omissions() const { return omissions_; }
    /// The last that was found for this clip, or null.
    const Offer* offer() const { return offer_ ? &*offer_ : nullptr; }
    /// Why the last search gave nothing, if it did not.
    const std::string& trouble() const { return trouble_; }

    /// The machine over a ghost of the clip, at the editor's time.
    void draw(DrawList& list) const;
    const Scene& scene() const { return editor_.scene(); }

private:
    Editor& editor_;
    Ref<Clip> clip_;
    Scene searched_;
    std::vector<std::string> omissions_;
    std::optional<Offer> offer_;
    std::string trouble_;
    Job job_;
};

} // namespace mw
