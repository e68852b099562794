#include "model/parts/belts/rows.h"

#include "model/parts/belts/route.h"
#include "model/solver/terms/belt_span.h"
#include "model/solver/terms/coil.h"

namespace mw {
namespace {

/// One for each span.
using SpanShares = std::vector<double>;

struct SpanTensions {
    double at_rest = 0;
    std::vector<std::pair<size_t, SpanShares>> rows;

    double of(size_t span, std::span<const double> multipliers) const {
        double sum = at_rest;
        for (const auto& [row, shares] : rows)
            sum += shares[span] != 0 ? shares[span] * multipliers[row] : 0;
        return sum;
    }
};

class BeltRows {
public:
    BeltRows(const Belt& belt, const Surroundings& scene, BlueprintBuilder& out)
        : belt_(belt), scene_(scene), out_(out), path_(route_of(scene, belt)), whole_(path_.spans.size(), 1.0) {
        for (const Wrap& wrap : belt.wraps)
            centres_.push_back(out.term_point(joint_at(scene, wrap), wrap.part));
        for (size_t i = 0; i < path_.spans.size(); ++i)
            spans_.push_back(belt_span_term(out.equations(), centres_[i], centres_[path_.after(i)],
                                            path_.sheaves[path_.after(i)].radius - path_.sheaves[i].radius));
    }

    void add() {
        if (belt_.endless)
            add_loop();
        else
            add_line();
        for (size_t span = 0; span < spans_.size(); ++span)
            keep_clear(span);
        add_slack_meter();
        add_grip_meter();
        for (size_t span = 0; span < spans_.size(); ++span)
            out_.add(Pickup{out_.owner(), [span, tensions = tensions_](const Vector&, std::span<const double> forces) {
                                return tensions->of(span, forces);
                            }});
        add_way_meters();
    }

private:
    bool is_fixed(size_t wrap) const { return out_.particle(joint_at(scene_, belt_.wraps[wrap])).fixed; }

    /// Whether the belt moves with the rim. One with ends slides over a pulley that is held.
    bool rolls_on(size_t wrap) const {
        const auto* pulley = scene_.get<Pulley>(belt_.wraps[wrap].part);
        return pulley != nullptr && !path_.is_end(wrap) && (belt_.endless || !pulley->held);
    }

    SumRow sum_of(const SpanShares& shares) const {
        SumRow sum;
        std::vector<double> arriving(belt_.wraps.size());
        for (size_t i = 0; i < spans_.size(); ++i) {
            if (shares[i] != 0)
                sum.terms.push_back(spans_[i].times(shares[i]));
            arriving[i] -= shares[i];
            arriving[path_.after(i)] += shares[i];
        }
        for (size_t i = 0; i < arriving.size(); ++i)
            if (const double weight = arriving[i] * path_.sheaves[i].radius; weight != 0)
                sum.terms.push_back(turning_of(out_, scene_, belt_.wraps[i].part).angle.times(weight));
        sum.target = sum.value(out_.equations().start);
        return sum;
    }

    void hold(const SpanShares& shares, BlueprintBuilder::Role role = BlueprintBuilder::Role::real) {
        const SumRow sum = sum_of(shares);
        tensions_->rows.emplace_back(out_.keep_at(sum.terms, sum.target, role), shares);
    }

    void add_loop() {
        bool can_change = false;
        for (size_t i = 0; i < spans_.size(); ++i) {
            can_change = can_change || !is_fixed(i);
            SpanShares shares(spans_.size(), -1.0 / static_cast<double>(spans_.size()));
            shares[i] += 1;
            if (i > 0)
                hold(shares);
        }
        if (can_change)
            hold(whole_, BlueprintBuilder::Role::auxiliary);
        const SumRow length = sum_of(whole_);
        tensions_->at_rest = belt_.tension;
        out_.add(std::make_shared<Coil>(out_.owner(), length.terms, 1.0,
                                        Coil::Constants{.rest = length.target, .preload = belt_.tension}));
    }

    /// Whether something other than the rope may turn or hold the pulley, so that its two sides can differ in slack.
    bool has_own_will(size_t wrap) const {
        const Id part = belt_.wraps[wrap].part;
        const Pulley& pulley = *scene_.get<Pulley>(part);
        return pulley.fastened_to || !pulley.pins.empty() || scene_.count_users(part) > 1;
    }

    SpanShares spans_between(size_t from, size_t to) const {
        SpanShares shares(spans_.size());
        for (size_t span = from; span < to; ++span)
            shares[span] = 1;
        return shares;
    }

    /// The rope's own slack is in the last stretch, or in the first if only the last ends at a fixed place.
    void add_line() {
        const size_t last = spans_.size();
        const bool is_first_slack = !is_fixed(0) && is_fixed(last);
        for (size_t from = 0, to = 1; to <= last; ++to) {
            if (to < last && !(rolls_on(to) && has_own_will(to)))
                continue;
            add_stretch(from, to, (is_first_slack ? from == 0 : to == last) ? belt_.slack : 0);
            from = to;
        }
    }

    /// Idle pulleys go with the side that has the fixed end, so that a load on a slack rope is wholly free.
    void add_stretch(size_t from, size_t to, double slack) {
        const SpanShares all = spans_between(from, to);
        const SumRow length = sum_of(all);
        tensions_->rows.emplace_back(
            out_.add_seat(length.terms, SumRow::Sense::at_most, length.target + slack, slack == 0), all);
        const bool follows_last = !is_fixed(from) && is_fixed(to);
        for (size_t wrap = from + 1; wrap < to; ++wrap)
            if (rolls_on(wrap))
                hold(follows_last ? spans_between(wrap, to) : spans_between(from, wrap));
    }

    /// What is hoisted stops just short of the next pulley, where the span would have no length and no direction.
    void keep_clear(size_t span) {
        const size_t next = path_.after(span);
        const Sheave& a = path_.sheaves[span];
        const Sheave& b = path_.sheaves[next];
        const double radii = std::abs(a.radius) + std::abs(b.radius);
        const double least = radii > 0 ? 1.02 * radii : spans_.size() > 1 ? scene_.part_size() / 2 : 0;
        if (least > 0 && !(is_fixed(span) && is_fixed(next)))
            out_.add_stop({length_term(centres_[span], centres_[next])}, SumRow::Sense::at_least,
                          std::min(least, distance(a.centre, b.centre)));
    }

    void add_slack_meter() {
        out_.add(Pickup{out_.owner(), [length = sum_of(whole_), start = belt_.slack, has_ends = !belt_.endless,
                                       unseen = 100 * out_.negligible()](const Vector& q, std::span<const double>) {
                            const double now = has_ends ? start - length.residual(q) : start;
                            return now > unseen ? now : 0;
                        }});
    }

    /// Gives the belt's way in any pose.
    auto way_finder() const {
        return [centres = centres_, start = path_.sheaves, endless = belt_.endless](const Vector& q) {
            std::vector<Sheave> sheaves = start;
            for (size_t i = 0; i < sheaves.size(); ++i)
                sheaves[i].centre = centres[i].point.in(q);
            return BeltPath(std::move(sheaves), endless);
        };
    }

    void add_way_meters() {
        const auto way = way_finder();
        out_.add(Pickup{out_.owner(), [way](const Vector& q, std::span<const double>) { return way(q).length(); }});
        for (size_t i = 0; i < belt_.wraps.size(); ++i)
            out_.add(
                Pickup{out_.owner(), [way, i](const Vector& q, std::span<const double>) { return way(q).wraps[i]; }});
    }

    /// The friction that the most loaded pulley needs, from Euler and Eytelwein's T₁ / T₂ = exp(μ · wrap).
    void add_grip_meter() {
        std::vector<size_t> gripped;
        for (size_t i = 0; i < belt_.wraps.size(); ++i)
            if (rolls_on(i))
                gripped.push_back(i);
        out_.add(Pickup{out_.owner(), [gripped, way = way_finder(),
                                       tensions = tensions_](const Vector& q, std::span<const double> forces) {
                            const BeltPath path = way(q);
                            double most = 0;
                            for (const size_t i : gripped) {
                                const double arriving = tensions->of(path.before(i), forces);
                                const double leaving = tensions->of(i, forces);
                                if (!(arriving > 0 && leaving > 0 && path.wraps[i] > 0))
                                    return std::numeric_limits<double>::quiet_NaN();
                                most = std::max(most, std::abs(std::log(arriving / leaving)) / path.wraps[i]);
                            }
                            return most;
                        }});
    }

    const Belt& belt_;
    const Surroundings& scene_;
    BlueprintBuilder& out_;
    BeltPath path_;
    SpanShares whole_;
    std::vector<TermPoint> centres_;
    std::vector<Term> spans_;
    std::shared_ptr<SpanTensions> tensions_ = std::make_shared<SpanTensions>();
};

} // namespace

void add_belt_rows(const Belt& belt, const Surroundings& scene, BlueprintBuilder& out) {
    const std::vector<RouteFault> faults = route_faults(scene, belt);
    if (faults.empty()) {
        BeltRows(belt, scene, out).add();
        return;
    }
    std::vector<Id> parts = faults[0].parts;
    parts.push_back(out.owner());
    out.refuse(faults[0].text(scene, scene.name_of(out.owner())), std::move(parts));
}

} // namespace mw
