#include "view/tools/belt_tool.h"

#include "model/edit/belting.h"
#include "model/parts/belts/route.h"
#include "view/tools/span_tool.h"

#include <utility>

namespace mw {
namespace {

/// In kilograms: what hangs on a rope that ends in the air.
constexpr double hanging_mass = 0.1;

/// A pulley and where it was clicked, or else a place to tie to.
struct BeltClick {
    Ref<Pulley> pulley;
    Anchor anchor;
    bool other_side = false;
};

class BeltTool final : public Tool {
public:
    Outcome press(const ToolContext& context, Pointer pointer) override {
        const BeltClick click = click_at(context, pointer);
        if (closes(click))
            return finish(context);
        if (!is_new(context, click))
            return {};
        clicks_.push_back(click);
        return clicks_.size() > 1 && !click.pulley ? finish(context) : move(context, pointer);
    }

    Outcome move(const ToolContext& context, Pointer pointer) override {
        const BeltClick click = click_at(context, pointer);
        pointer_ = pointer.at;
        reading_.clear();
        lit = {click.pulley};
        if (!click.pulley)
            click.anchor.light(lit);
        std::vector<BeltClick> clicks = clicks_;
        if (!closes(click) && is_new(context, click))
            clicks.push_back(click);
        if (clicks.size() < 2)
            return Outcome::revert();
        Scene scene = context.scene;
        const Ref<Belt> belt = lay(scene, clicks);
        reading_ = display_text(route_of(scene, scene[belt]).length(), Quantity::length, scene.settings.length_unit);
        return Outcome::preview(std::move(scene));
    }

    Outcome release(const ToolContext& /*context*/, Pointer /*pointer*/) override { return {}; }

    Outcome finish(const ToolContext& context) override {
        const std::vector<BeltClick> clicks = std::exchange(clicks_, {});
        reading_.clear();
        if (clicks.size() < 2)
            return Outcome::revert();
        Scene scene = context.scene;
        const Ref<Belt> belt = lay(scene, clicks);
        const std::string name = scene[belt].endless ? tr("Add Belt") : tr("Add Rope");
        return Outcome::commit(std::move(scene), name, {belt});
    }

    bool busy() const override { return !clicks_.empty(); }

    std::string hint() const override {
        if (clicks_.empty())
            return tr("Click the first pulley of a belt, a winch's drum, or where a rope is tied.");
        if (!clicks_[0].pulley)
            return tr("Click each pulley in turn, and then where the rope is tied. Enter makes the last one a drum.");
        return tr("Click each pulley in turn, and the first again for a belt; Shift takes the other side. A click "
                  "on a joint ties a rope, and one on nothing hangs a weight.");
    }

    void draw(DrawList& list, const Scene& /*shown*/, std::span<const Id> /*selection*/) const override {
        draw_reading(list, reading_, pointer_);
    }

private:
    bool passes(Id pulley) const {
        return std::ranges::any_of(clicks_, [&](const BeltClick& click) { return click.pulley == pulley; });
    }
    bool closes(const BeltClick& click) const {
        return clicks_.size() > 1 && click.pulley && click.pulley == clicks_[0].pulley;
    }
    bool is_new(const ToolContext& context, const BeltClick& click) const {
        if (click.pulley)
            return !passes(click.pulley) && clicks_.size() + 1 < Belt::most_wraps;
        if (clicks_.empty())
            return true;
        const BeltClick& last = clicks_.back();
        const Pulley* pulley = context.scene.get<Pulley>(last.pulley);
        return pulley != nullptr ? distance(click.anchor.at, context.scene.position(pulley->centre)) > pulley->radius
                                 : distance(click.anchor.at, last.anchor.at) > 8 * context.pixel;
    }

    /// Of pulleys on one axle, the smallest under the pointer. The axle of one that is passed already can be tied to.
    BeltClick click_at(const ToolContext& context, Pointer pointer) const {
        const Scene& scene = context.scene;
        const Anchor anchor = find_anchor(context, pointer.at);
        Ref<Pulley> found;
        for (const Object& object : scene.objects()) {
            const auto* pulley = object.as<Pulley>();
            const auto is_it = [&](const Object& other) { return other.id == object.id; };
            if (pulley == nullptr || (found && scene[found].radius <= pulley->radius) ||
                !pick(context, pointer.at, is_it))
                continue;
            const bool may_run_over = !passes(object.id) || object.id == clicks_[0].pulley;
            if (!anchor.joint || (anchor.joint == pulley->centre && may_run_over))
                found = object.id;
        }
        return {found, found ? Anchor{pointer.at} : anchor, pointer.shift};
    }

    static Ref<Belt> lay(Scene& scene, const std::vector<BeltClick>& clicks) {
        Belt belt{.endless = clicks.front().pulley && clicks.back().pulley};
        for (const BeltClick& click : clicks) {
            const bool is_first = belt.wraps.empty();
            const Id part = click.pulley ? Id(click.pulley) : click.anchor.realise(scene, is_first);
            if (!is_first && !click.pulley && !click.anchor.target())
                scene[JointRef(part)].mass = hanging_mass;
            belt.wraps.push_back({part});
        }
        const BeltPath path = route_of(scene, belt);
        if (!belt.endless) { // a rope leaves a drum on the side that was clicked
            const size_t last = clicks.size() - 1;
            for (const auto& [end, span] : {std::pair<size_t, size_t>{0, 0}, {last, last - 1}})
                belt.wraps[end].clockwise =
                    clicks[end].pulley && cross(path.sheaves[span + 1].centre - path.sheaves[span].centre,
                                                clicks[end].anchor.at - path.sheaves[end].centre) > 0;
        }
        belt = with_best_sides(scene, std::move(belt));
        for (size_t i = 0; i < clicks.size(); ++i)
            if (clicks[i].pulley && clicks[i].other_side)
                belt.wraps[i].clockwise = !belt.wraps[i].clockwise;
        return add_belt(scene, std::move(belt));
    }

    std::vector<BeltClick> clicks_;
    Vec2 pointer_;
    std::string reading_;
};

} // namespace

std::unique_ptr<Tool> make_belt_tool() {
    return std::make_unique<BeltTool>();
}

} // namespace mw
