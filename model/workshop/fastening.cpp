// Fixes one blank to another with keys, or to the base with posts, in places that least is in the way of.
#include "model/geometry/polygons.h"
#include "model/workshop/draft.h"
#include "model/workshop/passing.h"

namespace mw {
namespace {

/// What each thing that passes over a place counts for, as a length of lug.
constexpr double cost_of_passer = 30;
constexpr double longest_usual_lug = 16;

bool is_in(const PinDraft& pin, size_t blank) {
    return std::ranges::count(pin.holed, blank) > 0;
}

class Fastening {
public:
    Fastening(Draft& draft, size_t piece, size_t anchor)
        : draft_(draft), hardware_(draft.hardware), piece_(piece), anchor_(anchor),
          is_on_block_(draft.blanks[anchor].growth == Blank::Growth::along_rail) {}

    void make() {
        require_one_motion();
        const auto is_shared = [&](const PinDraft& pin) { return is_in(pin, piece_) && is_in(pin, anchor_); };
        for (const PinDraft& pin : draft_.pins) {
            if (is_shared(pin) && pin.keyed_to && pin.keyed_to == own().body)
                return;
            if (is_shared(pin))
                shared_.push_back(pin.at);
        }
        // A ring would spring open on two.
        const size_t wanted = shared_.empty() && own().tooth_gap && !own().cuts.empty() ? 3 : 2;
        if (shared_.size() < wanted)
            gather_passers();
        while (shared_.size() < wanted) {
            if (const std::optional<Vec2> site = best_site()) {
                put_pin(*site);
                continue;
            }
            const auto shaft =
                std::ranges::find_if(draft_.pins, [&](const PinDraft& pin) { return is_shared(pin) && !pin.keyed_to; });
            if (shaft == draft_.pins.end() || !own().body)
                throw Error(
                    tr("There is no room for a pin of {0} mm to fix {1} to {2}. Use thinner pins, or make them larger.",
                       rounded_text(hardware_.pin, 2), own().name, draft_.blanks[anchor_].name));
            shaft->keyed_to = own().body;
            return;
        }
    }

private:
    const Blank& own() const { return draft_.blanks[piece_]; }
    double ring() const { return hardware_.ring_radius(is_on_block_); }
    bool goes_far() const { return own().kind == "bridge" || (draft_.remedies.far_posts && anchor_ == Draft::base); }

    void require_one_motion() const {
        const auto one = draft_.motion.track(own().mover);
        const auto other = draft_.motion.track(draft_.blanks[anchor_].mover);
        const Vec2 point = own().area.bounds().high;
        for (size_t i = 0; i < std::max(one->size(), other->size()); ++i)
            if (distance((*one)[std::min(i, one->size() - 1)](point), (*other)[std::min(i, other->size() - 1)](point)) >
                0.05)
                throw Error(tr("{0} is fastened to {1}, but they do not move as one. Give them a joint in common.",
                               own().name, draft_.blanks[anchor_].name));
    }

    void gather_passers() {
        const auto touches = [&](size_t a, size_t b) { return draft_.contacts.contains(std::minmax(a, b)); };
        for (size_t i = 1; i < draft_.blanks.size(); ++i) {
            const Blank& blank = draft_.blanks[i];
            if (i == piece_ || i == anchor_ || blank.layer.value_or(1) < 0)
                continue;
            std::vector<Traveller>& into = touches(i, piece_) || touches(i, anchor_) ? partners_ : passers_;
            if (blank.is_strand)
                std::ranges::move(travelling_strand(draft_.motion, blank.part), std::back_inserter(into));
            else if (blank.body != own().body || !blank.body)
                into.push_back(travelling(draft_.motion, blank.mover, blank.area));
        }
        for (const PinDraft& pin : draft_.pins) {
            const double radius = hardware_.ring_radius(pin.retains || pin.tail == PinDraft::Tail::motor);
            const std::vector<size_t> members = pin.members();
            if (std::ranges::any_of(pin.holed, [&](size_t blank) { return draft_.blanks[blank].body == own().body; }))
                neighbours_.emplace_back(pin.at, radius);
            else if (std::ranges::any_of(members, [&](size_t blank) {
                         return blank == piece_ || blank == anchor_ || touches(blank, piece_) ||
                                touches(blank, anchor_);
                     }))
                fellow_pins_.push_back(travelling_disc(draft_.motion, pin.mover, pin.at, radius));
            else
                passers_.push_back(travelling_disc(draft_.motion, pin.mover, pin.at, radius));
        }
        for (const Hole& hole : own().holes)
            neighbours_.emplace_back(hole.centre, hole.diameter / 2 + 3);
    }

    /// The length of the lug that a blank needs for a hole there.
    double lug_for(size_t index, Vec2 site) const {
        const Blank& blank = draft_.blanks[index];
        if (index == Draft::base)
            return 0;
        const double depth = blank.area.depth_at(site);
        if (blank.growth == Blank::Growth::none)
            return depth >= hardware_.pin / 2 + 1.3 * Hardware::thinnest_wall ? 0 : infinity;
        if (!blank.cuts.empty() && -blank.cuts.depth_at(site) < hardware_.boss_radius())
            return infinity;
        return std::max(0.0, hardware_.boss_radius() - depth);
    }

    std::vector<Vec2> candidates() const {
        Box box = own().area.bounds();
        std::vector<Vec2> all;
        if (is_on_block_) {
            const Frame& rail = draft_.blanks[anchor_].rail;
            const double reach = distance(rail.origin, box.centre()) + norm(box.size()) + 4 * ring();
            for (int i = -100; i <= 100; ++i)
                all.push_back(rail.to_world({reach * i / 100, 0}));
            return all;
        }
        if (own().growth == Blank::Growth::free) {
            for (size_t i = 0; goes_far() && i < passers_.size(); ++i)
                box.add(passers_[i].swept());
            box.add(Box(box).low, longest_usual_lug + ring());
            box.add(Box(box).high, longest_usual_lug + ring());
        }
        constexpr int steps = 48;
        for (int row = 0; row <= steps; ++row)
            for (int column = 0; column <= steps; ++column)
                all.push_back(box.low + Vec2{box.size().x * column / steps, box.size().y * row / steps});
        return all;
    }

    /// Before what passes is counted. Pins far apart hold best.
    double cost_at(Vec2 site, const Box& box) const {
        for (const auto& [at, radius] : neighbours_)
            if (distance(site, at) < radius + ring() + hardware_.clearance + 0.3)
                return infinity;
        double spread = shared_.empty() ? distance(site, box.centre()) : infinity;
        for (const Vec2 other : shared_)
            spread = std::min(spread, distance(site, other));
        const double enough = is_on_block_ ? 0 : std::max(0.8 * norm(box.size()), 25.0);
        const double own_lug = lug_for(piece_, site);
        return own_lug == infinity ? infinity : own_lug + lug_for(anchor_, site) - 0.6 * std::min(spread, enough);
    }

    std::optional<Vec2> best_site() const {
        const Box box = own().area.bounds();
        std::vector<std::pair<double, Vec2>> sites;
        for (const Vec2 site : candidates())
            if (const double cost = cost_at(site, box); cost < infinity)
                sites.emplace_back(cost, site);
        std::ranges::stable_sort(sites, {}, &std::pair<double, Vec2>::first);
        std::optional<Vec2> best;
        double least = infinity;
        for (auto [cost, site] : sites) {
            if (cost >= least)
                break;
            const Traveller pin =
                travelling_disc(draft_.motion, own().mover, site, std::max(ring(), hardware_.boss_radius()));
            const auto meets = [&](const Traveller& other) {
                return first_meeting(pin, other, hardware_.clearance).has_value();
            };
            for (size_t i = 0; i < passers_.size() && cost < least; ++i)
                cost += meets(passers_[i]) ? cost_of_passer * (goes_far() ? 100 : 1) : 0;
            const bool has_lug = lug_for(piece_, site) + lug_for(anchor_, site) > 0;
            if (cost < least && std::ranges::none_of(fellow_pins_, meets) &&
                !(has_lug && std::ranges::any_of(partners_, meets))) {
                least = cost;
                best = site;
            }
        }
        return best;
    }

    void put_pin(Vec2 site) {
        for (const size_t index : {piece_, anchor_}) {
            Blank& blank = draft_.blanks[index];
            const double boss = hardware_.boss_radius();
            if (blank.growth == Blank::Growth::along_rail) {
                const Vec2 half{hardware_.block_half(), hardware_.block_half()};
                const Region end = Region::of({-half, half}).placed({site, blank.rail.angle});
                blank.area = Region({convex_hull((blank.area + end).corners())});
            } else if (lug_for(index, site) > 0) {
                const Vec2 root = blank.area.contains(site) ? site : blank.area.nearest_on_edge(site);
                blank.grow(Region::along({site, root}, boss), boss);
            }
        }
        draft_.add_pin(draft_.key_name(own().name, anchor_ == Draft::base), site, {piece_, anchor_});
        shared_.push_back(site);
        neighbours_.emplace_back(site, ring());
    }

    Draft& draft_;
    const Hardware& hardware_;
    size_t piece_;
    size_t anchor_;
    bool is_on_block_;
    /// The places of the pins through both.
    std::vector<Vec2> shared_;
    /// The pins of the same body, with their radii.
    std::vector<std::pair<Vec2, double>> neighbours_;
    std::vector<Traveller> passers_;
    /// What is in the layer of one of the two, and so can be neither above nor below.
    std::vector<Traveller> partners_;
    std::vector<Traveller> fellow_pins_;
};

} // namespace

void fasten_loose_ends(Draft& draft, bool on_blocks_only) {
    for (const auto& [piece, anchor] : std::exchange(draft.loose_ends, {})) {
        if (!on_blocks_only || draft.blanks[anchor].growth == Blank::Growth::along_rail)
            Fastening(draft, piece, anchor).make();
        else
            draft.loose_ends.emplace_back(piece, anchor);
    }
}

} // namespace mw
