// The gesture of tools that put something on a rail: first pick the rail, then the place.
#pragma once

#include "view/tools/picking.h"

namespace mw {

class RailTool : public Tool {
public:
    Outcome press(const ToolContext& context, Pointer pointer) override {
        if (!rail_) {
            rail_ = rail_at(context, pointer.at);
            return move(context, pointer);
        }
        Outcome outcome = make(context, rail_, pointer.at);
        finish(context);
        return outcome;
    }

    Outcome move(const ToolContext& context, Pointer pointer) override {
        lit = {rail_ ? Id(rail_) : rail_at(context, pointer.at)};
        return rail_ ? Outcome::preview(make(context, rail_, pointer.at).scene) : Outcome::revert();
    }

    Outcome release(const ToolContext& /*context*/, Pointer /*pointer*/) override { return {}; }

    Outcome finish(const ToolContext& /*context*/) override {
        rail_ = {};
        lit.clear();
        return Outcome::revert();
    }

    bool busy() const override { return static_cast<bool>(rail_); }

protected:
    virtual Outcome make(const ToolContext& context, RailRef rail, Vec2 at) = 0;

private:
    /// At the end of a rod that lies on a guide, it is the guide that is meant.
    static Id rail_at(const ToolContext& context, Vec2 at) {
        const Id guide = pick(context, at, is_a<Joint>) ? pick(context, at, is_a<Guide>) : Id();
        return guide ? guide : pick(context, at, has_trait<Trait::rail>);
    }

    RailRef rail_;
};

} // namespace mw
