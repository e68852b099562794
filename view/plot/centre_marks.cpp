#include "view/plot/centre_marks.h"

#include "model/analysis/instant_centres.h"
#include "model/core/text.h"
#include "model/scene/queries.h"
#include "view/draw/palette.h"
#include "view/plot/free_place.h"

namespace mw {
namespace {

constexpr Colour centre_colour = rgb(0x86198f);

class CentreMarks {
public:
    CentreMarks(DrawList& list, const Scene& shown, std::span<const RigidLink> links, const Box& view)
        : list_(list), shown_(shown), links_(links), view_(view) {
        const Vec2 margin{std::min(14 * list.pixel, view.size().x / 4), std::min(14 * list.pixel, view.size().y / 4)};
        inner_ = {view.low + margin, view.high - margin};
    }

    /// The lines of Kennedy's theorem that lead to a centre from those that are plain to see.
    void construct(const InstantCentre& centre, std::span<const InstantCentre> all) const {
        const auto primary = [&](size_t a, size_t b) {
            const auto found =
                std::ranges::find(all, std::array{std::min(a, b), std::max(a, b)}, &InstantCentre::links);
            return found != all.end() && found->is_primary ? &*found : nullptr;
        };
        for (size_t third = 0; third < links_.size() && !centre.is_primary && is_in_view(centre); ++third)
            if (const std::array ends{primary(centre.links[0], third), primary(centre.links[1], third)};
                ends[0] != nullptr && ends[1] != nullptr) {
                const auto away = [&](const InstantCentre* end) {
                    return end->at_infinity ? -1 : distance(end->place, centre.place);
                };
                if (const InstantCentre* from = std::ranges::max(ends, {}, away); !from->at_infinity)
                    list_.dashes(from->place, centre.place, 1, centre_colour.faded(0.5));
            }
    }

    void number(size_t link) const {
        if (links_[link].joints.empty())
            return;
        const Vec2 at = middle_of(link);
        list_.disc(at, 8 * list_.pixel, {palette::white, centre_colour, list_.pixel});
        list_.add(Label{std::to_string(link + 1), at, 11 * list_.pixel, centre_colour});
    }

    void mark(const InstantCentre& centre) const {
        if (is_in_view(centre)) {
            list_.disc(centre.place, 4.5 * list_.pixel, {palette::white, centre_colour, 1.6 * list_.pixel});
            list_.disc(centre.place, 1.6 * list_.pixel, {centre_colour});
            name(centre.name(), centre.place, {-1, 1});
            return;
        }
        const Vec2 own = shown_.position(links_[centre.links[1]].joints[0]);
        const Vec2 from = inner_.contains(own) ? own : inner_.centre();
        Vec2 way = centre.at_infinity ? centre.place : unit(centre.place - from);
        if (centre.at_infinity && reach(from, way) < reach(from, -way))
            way = -way;
        const Vec2 tip = from + way * std::min(reach(from, way), centre.at_infinity ? 90 * list_.pixel : infinity);
        list_.dashes(from, tip, 1, centre_colour.faded(0.5));
        list_.arrow(tip - way * (22 * list_.pixel), tip, 1.6, centre_colour);
        const Unit unit = display_unit(Quantity::length, shown_.settings.length_unit);
        const auto coordinate = [&](double value) { return rounded_text(value / unit.si, unit.si > 0.005 ? 2 : 0); };
        name(centre.name() + (centre.at_infinity
                                  ? " → ∞"
                                  : " (" + coordinate(centre.place.x) + ", " + coordinate(centre.place.y) + ")"),
             tip - way * (12 * list_.pixel), perp(way));
    }

private:
    bool is_in_view(const InstantCentre& centre) const { return !centre.at_infinity && view_.contains(centre.place); }

    /// How far it is to the edge.
    double reach(Vec2 from, Vec2 way) const {
        const Vec2 room =
            Vec2{way.x > 0 ? inner_.high.x : inner_.low.x, way.y > 0 ? inner_.high.y : inner_.low.y} - from;
        return std::min(way.x != 0 ? room.x / way.x : infinity, way.y != 0 ? room.y / way.y : infinity);
    }

    /// Clear of the joints, which have centres on them.
    Vec2 middle_of(size_t link) const {
        const std::vector<JointRef>& joints = links_[link].joints;
        const double size = shown_.settings.part_size;
        if (link == 0 || joints.size() == 1)
            return shown_.position(joints[0]) + Vec2{link == 0 ? -1.0 : 1.0, -1} * (1.5 * size + 8 * list_.pixel);
        Vec2 sum;
        for (const JointRef joint : joints)
            sum += shown_.position(joint);
        return lerp(sum / static_cast<double>(joints.size()), shown_.position(joints[0]), 0.15);
    }

    void name(const std::string& text, Vec2 at, Vec2 way) const {
        list_.tag(text, free_place(list_, at, way, {12 * text_width(text) + 10, 18}, view_), centre_colour,
                  palette::white.faded(0.88));
    }

    DrawList& list_;
    const Scene& shown_;
    std::span<const RigidLink> links_;
    Box view_;
    Box inner_;
};

} // namespace

void draw_centres(DrawList& list, const Scene& shown, const Measurement& now, std::span<const Id> selection,
                  const Box& view) {
    constexpr size_t most_links_for_all_pairs = 6;
    constexpr size_t most_centres = 24;
    const std::vector<RigidLink> links = rigid_links(shown);
    std::optional<size_t> only;
    for (size_t i = 1; i < links.size() && selection.size() == 1; ++i)
        only = links[i].has(selection[0]) ? i : only;
    std::vector<InstantCentre> centres =
        instant_centres(shown, now, links, only || links.size() <= most_links_for_all_pairs ? only : 0);
    if (centres.size() > most_centres) {
        // The links that are numbered next to it are those nearest to it along the drive.
        std::ranges::stable_sort(centres, {}, [](const InstantCentre& it) {
            return it.is_primary || it.links[0] == 0 ? 0 : it.links[1] - it.links[0];
        });
        centres.resize(most_centres);
    }
    const CentreMarks marks(list, shown, links, view);
    for (const InstantCentre& centre : centres)
        marks.construct(centre, centres);
    for (size_t i = 0; i < links.size(); ++i)
        if (std::ranges::any_of(centres, [&](const InstantCentre& it) { return it.links[0] == i || it.links[1] == i; }))
            marks.number(i);
    for (const InstantCentre& centre : centres)
        marks.mark(centre);
}

} // namespace mw
