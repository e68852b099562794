#include "view/tuning/fit_wording.h"

#include "view/synthesis/wording.h"

namespace mw {
namespace {

Unit length_unit_of(const Scene& scene) {
    return display_unit(Quantity::length, scene.settings.length_unit);
}

std::string length_in_digits(double length, const Scene& scene, int digits) {
    return brief_number(length / length_unit_of(scene).si, digits) + " " + length_unit_of(scene).symbol;
}

std::string degrees_of(double angle) {
    return rounded_text(angle / radians(1), 1) + "°";
}

std::string remark_on(Wish broken, const Standing& standing, const Scene& scene) {
    if (broken == Wish::region)
        return tr("Not all pivots could be brought into the region.");
    if (broken == Wish::longest_link)
        return tr("The longest link is still {0}, which is more than you wished.",
                  length_in_digits(standing.longest_link, scene, 4));
    return tr("The least transmission angle is {0}, which is less than you wished.",
              degrees_of(standing.least_transmission.value_or(0)));
}

std::string advice_on(const Fitting& fitting, const Standing& standing, const Wishes& wishes) {
    if (standing.longest_link > 0.98 * wishes.longest_link.value_or(infinity))
        return tr("It does not fit well. Try allowing longer links.");
    if (fitting.subject().has_straight_pins && fitting.keeps_links_straight())
        return tr("It does not fit well. Try without Keep links straight.");
    if (fitting.has_own_locks())
        return tr("It does not fit well. Try fewer locks.");
    if (std::abs(standing.least_transmission.value_or(pi) - wishes.least_transmission) < radians(1))
        return tr("It does not fit well. Try a smaller transmission angle.");
    return tr("It does not fit well. Find machines offers other kinds.");
}

/// What the error does not tell: joints that overlap, and pivots that are no longer where the user had them.
void add_warnings(std::vector<std::string>& remarks, const Fitting& fitting, const Fitting::Result& result) {
    const Scene& after = result.fit.scene;
    std::vector<std::string> crowded;
    double furthest = 0;
    for (const Dimension& it : fitting.subject().dimensions) {
        if (it.kind == Dimension::Kind::length && size_of(after, it) < after.settings.part_size)
            crowded.push_back(name_of(after, it));
        if (it.kind == Dimension::Kind::pivot)
            furthest = std::max(furthest, distance(result.before.position(it.part), after.position(it.part)));
    }
    if (!crowded.empty())
        remarks.push_back(tr("These are shorter than a bar is wide, so their pins overlap: {0}.", listed(crowded)));
    if (furthest > result.goal.diagonal() / 2 && result.fit.frame == Frame{})
        remarks.push_back(tr("The layout has changed a lot. To keep yours, undo, lock the pivots and fit again."));
}

} // namespace

std::string caption_of(const Fitting& fitting, const Dimension& dimension, double room) {
    const Scene& now = fitting.scene();
    const Fitting::Result* result = fitting.result();
    const Scene& before = result != nullptr ? result->before : now;
    const double unnoticed = 1e-4 * now.settings.part_size;
    std::string name = name_of(now, dimension);
    if (dimension.kind == Dimension::Kind::pivot) {
        const double moved = distance(before.position(dimension.part), now.position(dimension.part));
        return moved > unnoticed ? tr("{0}: moved {1}", name, length_in_digits(moved, now, 2)) : name;
    }
    std::string size = length_in_digits(size_of(now, dimension), now, 3);
    if (std::abs(size_of(before, dimension) - size_of(now, dimension)) > unnoticed)
        size = brief_number(size_of(before, dimension) / length_unit_of(now).si, 3) + " → " + size;
    if (dimension.kind == Dimension::Kind::length && text_width(tr("{0}: {1}", name, size)) > room)
        name = shortened(now.object(dimension.a).name) + "–" + shortened(now.object(dimension.b).name);
    return tr("{0}: {1}", name, size);
}

std::string error_text(const Misfit& misfit, const Scene& scene) {
    return length_in_digits(misfit.rms, scene, 2);
}

std::string verdict_on(const Fitting::Result& result) {
    const Fit& fit = result.fit;
    const std::string after = error_text(fit.after.misfit, fit.scene);
    return fit.is_improved ? tr("The error went from {0} to {1}.", error_text(fit.before.misfit, fit.scene), after)
                           : tr("No closer fit was found. The error stays at {0}.", after);
}

std::vector<std::string> remarks_on(const Fitting& fitting, const Fitting::Result& result) {
    const Fit& fit = result.fit;
    const Wishes& wishes = result.goal.wishes;
    std::vector<std::string> remarks{tr("That is the root mean square; the largest error is {0}.",
                                        length_in_digits(fit.after.misfit.largest, fit.scene, 2))};
    if (const auto angle = fit.after.standing.least_transmission)
        remarks.front() += " " + tr("The least transmission angle is {0}.", degrees_of(*angle));
    add_warnings(remarks, fitting, result);
    if (fit.after.misfit.rms > fit.before.misfit.rms)
        remarks.push_back(tr("The error grew so that your wishes could be met."));
    if (fit.frame != Frame{})
        remarks.push_back(tr("The mechanism was moved as a whole first."));
    if (fit.after.turns_fully && !fit.before.turns_fully)
        remarks.push_back(tr("The crank now turns fully."));
    if (fit.is_reversed)
        remarks.push_back(tr("The driver now turns the other way."));
    for (const Wish wish : broken_wishes(fit.after.standing, wishes))
        remarks.push_back(remark_on(wish, fit.after.standing, fit.scene));
    if (!fits_well(result.goal, fit.after.misfit))
        remarks.push_back(advice_on(fitting, fit.after.standing, wishes));
    return remarks;
}

} // namespace mw
