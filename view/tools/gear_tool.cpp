// Places a gear or ring gear: press at its centre and drag out its size.
#include "view/tools/factories.h"

#include "model/core/text.h"
#include "model/edit/gearing.h"
#include "model/scene/queries.h"
#include "view/draw/palette.h"
#include "view/tools/picking.h"

namespace mw {
namespace {

class GearTool final : public Tool {
public:
    explicit GearTool(bool internal) : internal_(internal) {}

    Outcome press(const ToolContext& context, Pointer pointer) override {
        centre_ = centre_at(context, pointer.at);
        pressed_at_ = pointer.at;
        return move(context, pointer);
    }

    Outcome move(const ToolContext& context, Pointer pointer) override {
        Outcome outcome = make(context, pointer.at);
        outcome.kind = Outcome::Kind::preview;
        return outcome;
    }

    Outcome release(const ToolContext& context, Pointer pointer) override {
        if (!centre_)
            return {};
        Outcome outcome = make(context, pointer.at);
        finish(context);
        return outcome;
    }

    Outcome finish(const ToolContext& /*context*/) override {
        *this = GearTool(internal_);
        return Outcome::revert();
    }

    bool busy() const override { return centre_.has_value(); }

    std::string hint() const override {
        if (internal_)
            return tr(
                "Press at the centre and drag out the size. From a sun's centre, drag until it takes in the planet.");
        return tr("Press at the centre and drag out the size. Near another gear it snaps into mesh.");
    }

    void draw(DrawList& list, const Scene& /*shown*/, std::span<const Id> /*selection*/) const override {
        if (!reading_.empty())
            list.tag(reading_, pointer_ + Vec2{24 + 6 * text_width(reading_), 22} * list.pixel, palette::white,
                     palette::ink);
    }

private:
    static Anchor centre_at(const ToolContext& context, Vec2 at) { return find_anchor(context, at, can_bear_axle); }

    /// The size that a plain click gives: one that reaches a gear close by, or else a middling one.
    double default_radius(const Scene& scene, Vec2 centre) const {
        const double module = scene.settings.module;
        double best = infinity;
        for (const Object& object : scene.objects()) {
            const auto* other = object.as<Gear>();
            if (other == nullptr || (internal_ && other->internal))
                continue;
            const double apart = distance(centre, scene.position(other->centre));
            const double radius = internal_         ? apart + other->radius
                                  : other->internal ? other->radius - apart
                                                    : apart - other->radius;
            if (apart > module && radius > 4 * module && radius < (internal_ ? 60 : 16) * module)
                best = std::min(best, radius);
        }
        return best < infinity ? best : (internal_ ? 30 : 10) * module;
    }

    Outcome make(const ToolContext& context, Vec2 at) {
        const Anchor centre = centre_.value_or(centre_at(context, at));
        Scene scene = context.scene;
        const double module = scene.settings.module;
        const bool dragged = centre_ && distance(at, pressed_at_) > 8 * context.pixel;
        const double radius = dragged ? distance(at, centre.at) : default_radius(scene, centre.at);
        const int teeth = static_cast<int>(
            std::clamp(std::round(2 * radius / module), (internal_ ? 3.0 : 1.0) * fewest_teeth, 2000.0));
        const Ref<Gear> gear = add_gear(scene, centre.realise(scene, true), teeth, internal_);
        snap_into_mesh(scene, gear, std::max((internal_ ? 7 : 2.5) * module, 10 * context.pixel), true);

        lit = {centre.target()};
        for (const Id partner : partners_of(scene, gear))
            lit.push_back(partner);
        pointer_ = at;
        reading_ = tr("{0} teeth", scene[gear].teeth);
        return Outcome::commit(std::move(scene), internal_ ? tr("Add Ring Gear") : tr("Add Gear"), {gear});
    }

    bool internal_;
    std::optional<Anchor> centre_;
    Vec2 pressed_at_;
    Vec2 pointer_;
    std::string reading_;
};

} // namespace

std::unique_ptr<Tool> make_gear_tool() {
    return std::make_unique<GearTool>(false);
}
std::unique_ptr<Tool> make_ring_tool() {
    return std::make_unique<GearTool>(true);
}

} // namespace mw
