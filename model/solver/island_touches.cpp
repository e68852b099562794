// What an island does about corners, seats and friction, before and after each step.
#include "model/solver/island.h"

namespace mw {
namespace {

/// A seat may lift and be seated again, in case another was to blame.
constexpr int most_reviews = 64;

} // namespace

void Island::change_freedom(double t) {
    classify();
    linearise(t);
    if (is_free_)
        free_.measure_springs(state_);
}

bool Island::review_touches(double t, bool is_prompt, Notices& notices) {
    if (!touches_.concern(state_))
        return true;
    if (!state_.is_linearised)
        linearise(t);
    for (int i = 0; i < most_reviews; ++i) {
        const Touches::Verdict verdict = touches_.review(state_, is_free_, t, is_prompt || i > 0, notices);
        if (verdict == Touches::Verdict::self_locking) {
            jammed_ = true;
            state_.stand_still();
        }
        if (verdict != Touches::Verdict::reseated)
            return verdict != Touches::Verdict::too_late;
        change_freedom(t);
    }
    return true;
}

bool Island::finish_step(Notices& notices) {
    const bool passes_corner = state_.system.passes_corner(step_.q_before());
    if (!passes_corner && !touches_.concern(state_))
        return true;
    const double t = step_.from() + step_.duration();
    const bool is_prompt = is_brief(step_, state_.system);
    if (passes_corner && is_prompt && touches_.throw_off(state_, step_, notices))
        change_freedom(t);
    if ((passes_corner && !is_prompt) || !review_touches(t, is_prompt, notices)) {
        free_.note_jolt();
        return false;
    }
    touches_.count_step();
    return true;
}

bool Island::loosen(double t, Notices& notices) {
    if (!touches_.loosen(state_))
        return false;
    change_freedom(t);
    review_touches(t, true, notices);
    return true;
}

} // namespace mw
