#include "view/synthesis/wording.h"

namespace mw {
namespace {

std::string likeliest_help(const Goal& goal, std::optional<Family> family, const Candidate& best) {
    if (goal.wishes.longest_link && best.longest_link > 0.98 * *goal.wishes.longest_link &&
        best.longest_link < goal.diagonal())
        return tr("Try allowing longer links.");
    if (family && family != Family::six_bar)
        return tr("Try all families.");
    if (goal.timing != Timing::free)
        return tr("Try leaving the timing free.");
    if (goal.wishes.pivots_within)
        return tr("Try a larger region for the pivots.");
    if (goal.wishes.longest_link)
        return tr("Try allowing longer links.");
    if (goal.wishes.least_transmission > Wishes{}.least_transmission)
        return tr("Try a smaller transmission angle.");
    return tr("Search longer, or make the path simpler.");
}

} // namespace

std::string brief_number(double value, int digits) {
    return rounded_text(value, static_cast<int>(std::clamp(digits - 1 - std::floor(std::log10(value)), 0.0, 4.0)));
}

Card worded_card(const Goal& goal, const Candidate& candidate, LengthUnit lengths) {
    const Unit unit = display_unit(Quantity::length, lengths);
    const auto number = [&](double length) { return brief_number(length / unit.si); };
    const auto length = [&](double value) { return number(value) + " " + unit.symbol; };
    const std::string error = length(candidate.misfit.rms);
    const double percent = 100 * candidate.misfit.rms / goal.diagonal();
    const std::string share = rounded_text(percent, percent < 1 ? 2 : 1) + "%";
    const std::string angle = rounded_text(candidate.least_transmission / radians(1), 0) + "°";
    const Vec2 size = candidate.reach.size();
    return {.key = candidate.key,
            .title = candidate.title,
            .figures = {tr("Error {0}", error) + " · " + share, tr("Transmission {0}", angle),
                        length(std::max(size.x, size.y)) + " · " + tr("{0} parts", candidate.parts)},
            .is_poor = !fits_well(goal, candidate.misfit),
            .description =
                tr("Largest error {0}; needs {1} × {2} of room; longest link {3}", length(candidate.misfit.largest),
                   number(size.x), length(size.y), length(candidate.longest_link))};
}

std::string poor_fit_advice(const Goal& goal, std::optional<Family> family, const Candidate& best) {
    return tr("Nothing fits well; these are the best. {0}", likeliest_help(goal, family, best));
}

} // namespace mw
