#include "model/edit/body_shapes.h"

#include "model/edit/morphing.h"
#include "model/edit/structure.h"
#include "model/geometry/polygons.h"
#include "model/scene/queries.h"

#include <numeric>
#include <set>

namespace mw {
namespace {

double size_between(std::span<const Vec2> places) {
    if (places.size() == 2)
        return distance(places[0], places[1]);
    const Vec2 from = places[0] - places[1];
    const Vec2 to = places[2] - places[1];
    return std::atan2(cross(from, to), dot(from, to));
}

bool is_same_span(const JointSpan& a, const JointSpan& b) {
    return a == b || std::equal(a.begin(), a.end(), b.rbegin(), b.rend());
}

/// Solves for a body's joints by Newton's method, with the least motion.
class ShapeFinder {
public:
    ShapeFinder(const Scene& scene, const Object& body) : joints_(joints_of(body)) {
        places_ = positions_of(scene, joints_);
    }

    /// Has it keep a span at its present size. Returns false if those that it has already decide that.
    bool keep(const JointSpan& span) {
        Gradient row = gradient(span);
        const double whole = std::sqrt(product(row, row));
        for (const Gradient& other : basis_)
            add_to(row, other, -product(row, other));
        const double left = std::sqrt(product(row, row));
        if (!(left > 1e-4 * whole))
            return false;
        add_to(basis_.emplace_back(row.size()), row, 1 / left);
        kept_.emplace_back(span, size(span));
        return true;
    }

    /// Takes the first span that it keeps to this size. Returns the share of the way that it got.
    double go_to(double wanted) {
        const double from = kept_[0].second;
        double done = 0;
        double step = 0.125;
        for (int tries = 0; done < 1 && step > 1e-9 && tries < 1000; ++tries) {
            const std::vector<Vec2> before = places_;
            const double share = std::min(done + step, 1.0);
            kept_[0].second = std::lerp(from, wanted, share);
            if (converge()) {
                done = share;
                step = std::min(2 * step, 0.125);
            } else {
                places_ = before;
                step /= 4;
            }
        }
        return done;
    }

    JointMoves shape() const {
        JointMoves moves;
        for (size_t i = 0; i < joints_.size(); ++i)
            moves[joints_[i]] = places_[i];
        return moves;
    }

private:
    using Gradient = std::vector<Vec2>;

    static double product(const Gradient& a, const Gradient& b) {
        return std::inner_product(a.begin(), a.end(), b.begin(), 0.0, std::plus(), dot);
    }
    static void add_to(Gradient& sum, const Gradient& term, double factor) {
        for (size_t i = 0; i < sum.size(); ++i)
            sum[i] += term[i] * factor;
    }

    size_t index(JointRef joint) const {
        return static_cast<size_t>(std::ranges::find(joints_, joint) - joints_.begin());
    }
    double size(const JointSpan& span) const {
        std::vector<Vec2> places;
        for (const JointRef joint : span)
            places.push_back(places_[index(joint)]);
        return size_between(places);
    }

    Gradient gradient(const JointSpan& span) const {
        Gradient row(places_.size());
        const size_t vertex = index(span[1]);
        for (size_t end = 0; end < span.size(); end += 2) {
            const Vec2 arm = places_[index(span[end])] - places_[vertex];
            const Vec2 slope = span.size() == 2 ? unit(arm) : perp(arm) / (end == 0 ? -dot(arm, arm) : dot(arm, arm));
            row[index(span[end])] += slope;
            row[vertex] -= slope;
        }
        return row;
    }

    /// Gram-Schmidt turns the rows into an orthonormal set, in which the least step can be read off.
    bool converge() {
        double last = infinity;
        for (int i = 0; i < 12; ++i) {
            std::vector<std::pair<Gradient, double>> rows;
            double worst = 0;
            for (const auto& [span, wanted] : kept_) {
                Gradient row = gradient(span);
                double miss = span.size() == 2 ? wanted - size(span) : std::remainder(wanted - size(span), 2 * pi);
                worst = std::max(worst, std::abs(span.size() == 2 ? miss / wanted : miss));
                for (const auto& [other, other_miss] : rows) {
                    const double share = product(row, other);
                    add_to(row, other, -share);
                    miss -= share * other_miss;
                }
                const double length = std::sqrt(product(row, row));
                if (!(length > 0))
                    return false;
                add_to(row, Gradient(row), 1 / length - 1);
                rows.emplace_back(std::move(row), miss / length);
            }
            if (worst < 1e-14 || worst > last / 8 + (i < 3 ? last / 2 : 0))
                return worst < 1e-11;
            last = worst;
            for (const auto& [row, miss] : rows)
                add_to(places_, row, miss);
        }
        return false;
    }

    std::vector<JointRef> joints_;
    std::vector<Vec2> places_;
    std::vector<std::pair<JointSpan, double>> kept_;
    std::vector<Gradient> basis_;
};

enum SpanClaim { is_beside = 1, is_side = 2, is_working = 4, is_round = 8, is_firm = 16 };

struct ClaimedSpan {
    JointSpan span;
    int claim = 0;
};

/// The body's other spans, those first that have the best claim to be kept.
std::vector<ClaimedSpan> by_claim(const Scene& scene, const Object& body, const JointSpan& changed) {
    std::vector<ClaimedSpan> spans;
    for (const Object& object : scene.objects())
        if (const auto* binding = object.as<Binding>();
            binding != nullptr && binding->number.owner == body.id && binding->number.key != "direction")
            spans.push_back({binding->number.joints, is_firm});
    const std::vector<JointRef> joints = joints_of(body);
    std::erase_if(spans, [&](const ClaimedSpan& it) {
        return it.span.size() < 2 || it.span.size() > 3 ||
               std::ranges::any_of(it.span, [&](JointRef joint) { return std::ranges::count(joints, joint) == 0; });
    });
    std::set<Id> working;
    for (const JointRef joint : joints)
        if (scene[joint].fixed || parts_on(scene, joint).size() > 1)
            working.insert(joint);
    for (const JointSpan& span : spans_of(scene, body)) {
        const bool is_length = span.size() == 2;
        const double thousandths =
            1000 * size_of_span(scene, span) /
            display_unit(is_length ? Quantity::length : Quantity::angle, scene.settings.length_unit).si;
        int claim = std::abs(std::remainder(thousandths, 1)) < 1e-4 ? is_round : 0;
        if (is_length && working.contains(span[0]) && working.contains(span[1]))
            claim |= is_working;
        if (is_length && changed.size() == 3 && std::ranges::count(span, changed[1]) > 0)
            claim |= is_beside;
        if (body.has(Trait::bar) && span == JointSpan{joints[0], joints[1]})
            claim |= is_firm;
        spans.push_back({span, claim | (is_length ? is_side : 0)});
    }
    std::erase_if(spans, [&](const ClaimedSpan& it) { return is_same_span(it.span, changed); });
    std::ranges::stable_sort(spans, std::greater(), &ClaimedSpan::claim);
    return spans;
}

} // namespace

double size_of_span(const Scene& scene, const JointSpan& span) {
    return size_between(positions_of(scene, span));
}

std::vector<JointSpan> spans_of(const Scene& scene, const Object& body) {
    const std::vector<JointRef> joints = joints_of(body);
    if (joints.size() < 2)
        return {};
    std::vector<JointSpan> spans{{joints[0], joints[1]}};
    for (const size_t end : {0U, 1U}) {
        for (const JointRef joint : std::span(joints).subspan(2)) {
            spans.push_back({joints[end], joint});
            spans.push_back({joints[1 - end], joints[end], joint});
        }
    }
    if (!body.is<Plate>())
        return spans;
    const std::vector<Vec2> places = positions_of(scene, joints);
    std::vector<JointRef> rim;
    for (const Vec2 corner : convex_hull(places))
        rim.push_back(joints[static_cast<size_t>(std::ranges::find(places, corner) - places.begin())]);
    // In the order of drawing, which does not change as the plate turns.
    for (const JointRef joint : rim.size() > 2 ? joints : JointSpan()) {
        const auto i = static_cast<size_t>(std::ranges::find(rim, joint) - rim.begin());
        if (i == rim.size())
            continue;
        const JointRef next = rim[(i + 1) % rim.size()];
        for (const JointSpan& span : {JointSpan{joint, next}, {next, joint, rim[(i + rim.size() - 1) % rim.size()]}})
            if (std::ranges::none_of(spans, [&](const JointSpan& other) { return is_same_span(span, other); }))
                spans.push_back(span);
    }
    return spans;
}

JointMoves shape_with(const Scene& scene, const Object& body, const JointSpan& span, double size) {
    std::vector<ClaimedSpan> others = by_claim(scene, body, span);
    // The other joints are placed from the first side, so that may be any length, whatever theirs are.
    const int yielding = is_same_span(span, spans_of(scene, body)[0]) ? is_firm : is_round;
    for (size_t tries = others.size();; --tries) {
        ShapeFinder finder(scene, body);
        if (!finder.keep(span))
            throw Error(tr("Two of its joints are in one place, so it has no angle."));
        auto weakest = others.end();
        for (auto other = others.begin(); other != others.end(); ++other)
            if (finder.keep(other->span) && other->span.size() == 2 && other->claim < yielding)
                weakest = other;
        const double share = finder.go_to(size);
        if (share == 1)
            return finder.shape();
        if (weakest == others.end() || tries == 0)
            throw Unmet(tr("The other sides and angles of {0} leave no such shape.", body.name), share);
        weakest->claim = is_firm; // as the last resort, and once only
        std::rotate(weakest, weakest + 1, others.end());
    }
}

} // namespace mw
