// Tools that put something on a guide: first pick the guide, then the place.
#include "view/tools/factories.h"

#include "model/core/text.h"
#include "model/edit/gearing.h"
#include "model/edit/reshaping.h"
#include "model/edit/structure.h"
#include "model/scene/queries.h"
#include "view/tools/picking.h"

namespace mw {
namespace {

class TrackTool : public Tool {
public:
    Outcome press(const ToolContext& context, Pointer pointer) override {
        if (!track_) {
            track_ = pick(context, pointer.at, has_trait<Trait::rail>);
            return move(context, pointer);
        }
        Outcome outcome = make(context, track_, pointer.at);
        finish(context);
        return outcome;
    }

    Outcome move(const ToolContext& context, Pointer pointer) override {
        lit = {track_ ? Id(track_) : pick(context, pointer.at, has_trait<Trait::rail>)};
        return track_ ? Outcome::preview(make(context, track_, pointer.at).scene) : Outcome::revert();
    }

    Outcome release(const ToolContext& /*context*/, Pointer /*pointer*/) override { return {}; }

    Outcome finish(const ToolContext& /*context*/) override {
        track_ = {};
        lit.clear();
        return Outcome::revert();
    }

    bool busy() const override { return static_cast<bool>(track_); }

protected:
    virtual Outcome make(const ToolContext& context, RailRef track, Vec2 at) = 0;

private:
    RailRef track_;
};

class SliderTool final : public TrackTool {
public:
    std::string hint() const override {
        return busy() ? tr("Click a place on it, or a joint that should slide along it.")
                      : tr("Click a guide for a slider, or a link for a sleeve.");
    }

private:
    Outcome make(const ToolContext& context, RailRef track, Vec2 at) override {
        Scene scene = context.scene;
        const auto own = joints_of(scene.object(track));
        JointRef joint = pick(context, at, [&](const Object& object) {
            return object.is<Joint>() && std::ranges::count(own, JointRef(object.id)) == 0;
        });
        lit.push_back(joint);
        if (!joint)
            joint = scene.add(
                Joint{nearest_on_line(snapped_to_grid(context, at), scene.position(own[0]), scene.position(own[1]))});
        const bool sleeve = scene.object(track).has(Trait::body);
        const Ref<Slider> slider = scene.add(Slider{.joint = joint, .guide = track, .sleeve = sleeve});
        settle(scene);
        return Outcome::commit(std::move(scene), sleeve ? tr("Add Sleeve") : tr("Add Slider"), {slider});
    }
};

class RackTool final : public TrackTool {
public:
    std::string hint() const override {
        return busy() ? tr("Click where the rack's middle goes. It finds the nearest gear.")
                      : tr("Click the guide that the rack runs on.");
    }

private:
    Outcome make(const ToolContext& context, RailRef track, Vec2 at) override {
        Scene scene = context.scene;
        const Ref<Rack> rack = add_rack(scene, track, snapped_to_grid(context, at));
        lit.push_back(scene[rack].gear);
        return Outcome::commit(std::move(scene), tr("Add Rack"), {rack});
    }
};

} // namespace

std::unique_ptr<Tool> make_slider_tool() {
    return std::make_unique<SliderTool>();
}
std::unique_ptr<Tool> make_rack_tool() {
    return std::make_unique<RackTool>();
}

} // namespace mw
