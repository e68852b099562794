// The search for the machines that draw a path, and what it offers. It knows nothing of wx.
#pragma once

#include "model/synthesis/synthesis.h"
#include "view/synthesis/preview.h"

namespace mw {

class Gallery {
public:
    using Search = std::function<Findings(const Goal&, const SearchOptions&, const Progress&, const FindingsSoFar&)>;

    /// `figure` gives the document's other scene, which may follow a machine in this one.
    Gallery(Editor& editor, Preview& preview, std::function<const Scene&()> figure);

    /// It is called on another thread.
    Search search = synthesize;
    /// Of the first search for a path, in every document.
    static inline double first_effort = usual_effort;

    /// Whether a path that has no machine has been added to the document since the last call. It becomes the subject.
    bool takes_new_path();
    /// Turns to the selected path, if there is one, and searches anew if what is asked has changed.
    void follow();
    /// The path that it is about, or nothing.
    Ref<PenPath> subject() const { return subject_; }
    /// Nothing means all.
    std::optional<Family> family() const { return family_; }
    void set_family(std::optional<Family> family);

    bool is_searching() const { return job_.running(); }
    double share() const { return job_.share(); }
    uint64_t linkages_tried() const { return tried_before_ + tried_; }
    /// What has been found stays on offer.
    void cancel();
    /// Stops a search that nobody is watching. The next `follow` begins it again.
    void suspend();
    bool can_search_longer() const;
    /// What has been found stays on offer until it is bettered.
    void search_longer();

    Offer offer();
    /// How things stand, and what to do next.
    Message advice() const;

private:
    /// All that the findings depend on.
    struct Question {
        Ref<PenPath> subject;
        PenPath wishes;
        std::optional<Family> family;

        bool operator==(const Question&) const = default;
    };
    enum class State { searching, finished, cancelled, suspended, refused };

    const Scene& scene() const { return editor_.host().scene(); }
    const PenPath* path() const { return scene().get<PenPath>(subject_); }
    Ref<PenPath> next_subject() const;
    void ask(std::optional<Question> question);
    void start();
    void take(Findings findings);
    std::vector<Candidate> on_offer() const;
    /// The one that was inserted for the path, if it answered this question.
    const Candidate* chosen() const;
    SharedCard make_card(const Candidate& candidate);
    void choose(const Candidate& candidate);

    Editor& editor_;
    Preview& preview_;
    std::function<const Scene&()> figure_;
    Id newest_seen_;
    Ref<PenPath> subject_;
    std::optional<Family> family_;

    std::optional<Question> question_;
    uint64_t questions_asked_ = 0;
    Goal goal_;
    SearchOptions options_;
    State state_ = State::finished;
    std::string refusal_;
    /// By the earlier searches for this question, and by the latest.
    std::vector<Candidate> found_before_, found_;
    uint64_t tried_before_ = 0, tried_ = 0;
    /// By the pen that each was given, so that Undo and Redo find them again.
    std::map<Id, Candidate> inserted_;
    /// By key. A card's machine moves on for as long as it is the same card.
    std::map<uint64_t, SharedCard> cards_;
    Job job_;
};

} // namespace mw
