#include "model/workshop/kit.h"

#include "model/geometry/circles.h"
#include "model/scene/queries.h"

namespace mw {

Boundary Hole::outline() const {
    const int count = corners_for_circle(diameter / 2);
    Boundary circle = circle_points(centre, diameter / 2 / std::cos(pi / count) + 0.001, count);
    if (!flat)
        return circle;
    return (Region({circle}) & Region::of({centre - Vec2{diameter, diameter}, centre + Vec2{diameter, *flat + 0.001}}))
        .largest_loop();
}

Region Piece::with_holes() const {
    std::vector<Boundary> loops;
    std::ranges::transform(holes, std::back_inserter(loops), &Hole::outline);
    return area - Region::covering(loops);
}

bool Kit::is_in_clash(const Solid& solid) const {
    const std::string& name = solid.pin.empty() ? solid.name : solid.pin;
    return std::ranges::any_of(clashes, [&](const Clash& clash) { return clash.one == name || clash.other == name; });
}

int Kit::piece_count() const {
    int count = 0;
    for (const Piece& piece : pieces)
        count += piece.quantity;
    return count;
}

std::string Kit::complaint(bool with_cures) const {
    constexpr size_t most_told = 6;
    if (clashes.empty())
        return {};
    std::string text = clashes.size() == 1 ? tr("No order of layers keeps these apart:")
                                           : tr("No order of layers keeps all of these apart:");
    for (const Clash& clash : std::span(clashes).first(std::min(clashes.size(), most_told)))
        text += "\n" + tr("{0} and {1} meet at {2} s.", clash.one, clash.other, rounded_text(clash.time, 2));
    if (clashes.size() > most_told)
        text += "\n" + tr("{0} more pairs meet.", clashes.size() - most_told);
    for (const Cure& cure : std::span(cures).first(with_cures ? cures.size() : 0))
        text += "\n" + tr("This cures it: {0}.", cure.text);
    if (cures.empty())
        text += "\n" + tr("Bridges, bends and a larger scale were tried, and none cures it. Where parts sweep over "
                          "each other's pivots, move a pivot out of the way or shorten a part. Where they only graze, "
                          "try thinner pins or another outline.");
    return text;
}

Frame kit_frame(const Scene& scene, const Mover& mover) {
    Frame frame =
        mover.towards ? frame_between(scene, JointRef(mover.part), mover.towards) : frame_of(scene, mover.part);
    if (const auto* pawl = scene.get<Pawl>(mover.part))
        frame.angle = angle_of(pawl_tip(scene, *pawl) - frame.origin);
    return {frame.origin * millimetres_a_metre, frame.angle};
}

} // namespace mw
