// The three textbook problems of a view: it solves the one in hand whenever that changes, and inserts the design that
// is chosen. It knows nothing of wx.
#pragma once

#include "view/synthesis/preview.h"
#include "view/textbook/answers.h"

namespace mw {

/// Each problem goes by the action that shows its dock.
inline constexpr std::array textbook_problems{Action::design_for_poses, Action::design_for_function,
                                              Action::design_for_swing};

inline bool is_textbook_problem(Action action) {
    return std::ranges::count(textbook_problems, action) > 0;
}

class Textbook {
public:
    /// `figure` is the scene that may follow the mechanism.
    Textbook(Editor& editor, Preview& preview, std::function<const Scene&()> figure);

    FunctionQuestion function;
    textbook::SwingProblem swing;

    /// Catches up with this problem's question. The last answer stays on offer until the next has come.
    void follow(Action problem);
    /// The poses that are being solved for, if there are any.
    Ref<Poses> poses() const { return poses_; }
    Offer offer();
    Message advice() const;
    /// Null while there is none.
    const std::shared_ptr<const Answer>& answer() const { return answer_; }
    /// Which of its designs the user is trying, or else has inserted, or else the first.
    size_t design_in_view() const;

private:
    /// Poses are without their machine, and come with their id.
    using Question = std::variant<std::pair<Id, Poses>, FunctionQuestion, textbook::SwingProblem>;

    const Scene& scene() const { return editor_.host().scene(); }
    std::optional<Question> question_of(Action problem) const;
    void take(std::shared_ptr<const Answer> answer, std::string refusal);
    /// The parts in the scene that were inserted for this problem.
    std::vector<Id> machine() const;
    std::optional<uint64_t> chosen() const;
    /// What takes designs that have no place of their own clear of the rest of the scene.
    Vec2 clearing_shift(std::span<const Card> cards) const;
    void choose(const Card& card);

    Editor& editor_;
    Preview& preview_;
    std::function<const Scene&()> figure_;
    Action problem_ = Action::design_for_poses;
    Ref<Poses> poses_;
    std::optional<Question> question_;
    Job job_;

    std::shared_ptr<const Answer> answer_;
    std::string refusal_;
    /// Its designs have the keys from this one on.
    uint64_t first_key_ = 0;
    std::vector<SharedCard> cards_;
    Vec2 shift_;

    struct Insertion {
        Action problem;
        uint64_t key = 0;
        std::vector<Id> parts;
    };
    /// All so far, since Undo may bring any of them back.
    std::vector<Insertion> insertions_;
};

} // namespace mw
