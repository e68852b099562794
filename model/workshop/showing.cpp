#include "model/workshop/showing.h"

namespace mw {
namespace {

/// A search in vain can take a second or more.
constexpr int most_failures = 5;

struct Showing {
    size_t back = 0;
    size_t front = 0;
    /// Of what would be hidden at the start.
    double area = 0;
};

/// The drawing layer of its topmost picture, if it has an outline of its own.
std::optional<int> picture_layer_of(const Draft& draft, const Blank& blank) {
    const Cutout* cutout = blank.is_main ? draft.cutout_on(blank.part) : nullptr;
    std::optional<int> layer;
    for (const Object& object : draft.scene.objects())
        if (cutout != nullptr && !cutout->points.empty() && object.is<Picture>() &&
            Id(object.as<Picture>()->target) == blank.part)
            layer = std::max(layer, std::optional(object.layer));
    return layer;
}

/// Those that matter most first.
std::vector<Showing> showings_in(const Draft& draft) {
    std::vector<std::optional<int>> layers(draft.blanks.size());
    std::ranges::transform(draft.blanks, layers.begin(),
                           [&](const Blank& blank) { return picture_layer_of(draft, blank); });
    std::vector<Showing> showings;
    for (size_t front = 0; front < layers.size(); ++front)
        for (size_t back = 0; back < layers.size(); ++back)
            if (layers[back] < layers[front] && !draft.blanks[back].layer && !draft.blanks[front].layer)
                if (const double area = (draft.blanks[back].area & draft.blanks[front].area).area(); area > 0)
                    showings.push_back({back, front, area});
    std::ranges::stable_sort(showings, std::greater(), &Showing::area);
    return showings;
}

} // namespace

void add_showing_rules(const Draft& draft, const Layering& layering, StackingProblem& problem, Stacking& known,
                       const Progress& progress) {
    int failures = 0;
    for (const Showing& showing : showings_in(draft)) {
        // With the base among them, a rule can go only one way.
        problem.rules.push_back(
            {{layering.group_of[Draft::base], layering.group_of[showing.back]}, {layering.group_of[showing.front]}});
        if (is_kept(problem.rules.back(), known.layers))
            continue;
        if (const std::optional<Stacking> found =
                failures < most_failures ? any_stacking(problem, progress) : std::nullopt) {
            known = *found;
        } else {
            problem.rules.pop_back();
            ++failures;
        }
    }
}

} // namespace mw
