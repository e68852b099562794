// A force F(t) at a place x that is a fixed mix of points. With complex numbers, and s* for the conjugate of s:
//
//     x = Σ sᵢ* pᵢ, where the shares sᵢ add up to 1
//     the force on pᵢ is (∂x/∂pᵢ)ᵀ F = sᵢ F
#pragma once

#include "model/solver/load.h"

namespace mw {

/// F(t), by its components.
struct ForceLaw {
    Magnitude x;
    Magnitude y;

    Vec2 at(double t, Id owner, Notices& notices) const { return {x.at(t, owner, notices), y.at(t, owner, notices)}; }
};

class ForceLoad final : public Load {
public:
    struct Share {
        Point point;
        Vec2 factor;
    };

    ForceLoad(Id owner, Id bearer, std::vector<Share> shares, ForceLaw law)
        : Load(owner, Effect::force), bearer_(bearer), shares_(std::move(shares)), law_(std::move(law)) {}

    void for_each_force(const Vector& /*q*/, double t, Notices& notices, const ForceVisitor& visit) const override {
        const Vec2 force = law_.at(t, owner(), notices);
        for (const auto& [point, factor] : shares_) {
            const Vec2 borne = turned(force, factor);
            visit(bearer_, point.x, borne.x);
            visit(bearer_, point.x + 1, borne.y);
        }
    }
    bool has_formula() const override { return law_.x.is_formula() || law_.y.is_formula(); }
    /// A component that has a formula keeps it.
    std::shared_ptr<const Load> commanded(Vec2 value) const override {
        auto changed = std::make_shared<ForceLoad>(*this);
        changed->law_.x.set_constant(value.x);
        changed->law_.y.set_constant(value.y);
        return changed;
    }

private:
    Id bearer_;
    std::vector<Share> shares_;
    ForceLaw law_;
};

} // namespace mw
