// A force F at a place x that is a mix of points, and an arm r beyond that which turns with an angle θ(q). With complex
// numbers, and s* for the conjugate of s:
//
//     x = Σ sᵢ* pᵢ + r exp(iθ), where the shares sᵢ add up to 1
//     the force on pᵢ is (∂x/∂pᵢ)ᵀ F = sᵢ F, and that on q is (r exp(iθ) × F) ∂θ/∂q
#pragma once

#include "model/solver/load.h"
#include "model/solver/term.h"

namespace mw {

/// F, by its components.
struct ForceLaw {
    Magnitude x;
    Magnitude y;
    /// They are along and across θ, and not the world's.
    bool turns = false;
    Load::Duty duty = Load::Duty::always;
};

class ForceLoad final : public Load {
public:
    struct Share {
        Point point;
        Vec2 factor;
    };
    struct Place {
        std::vector<Share> shares;
        /// Needed for an arm, and for a force that turns.
        std::optional<Term> angle;
        Vec2 arm;
    };

    ForceLoad(Id owner, Id bearer, Place place, ForceLaw law)
        : Load(owner, Effect::force, law.duty), bearer_(bearer), place_(std::move(place)), law_(std::move(law)) {}

    Vec2 full_value(const Instant& now, Notices& notices) const override {
        const Vec2 force{law_.x.at(now, owner(), notices), law_.y.at(now, owner(), notices)};
        return law_.turns ? rotated(force, place_.angle->value(now.q)) : force;
    }
    void for_each_force(const Vector& q, Vec2 value, const ForceVisitor& visit) const override {
        for (const auto& [point, factor] : place_.shares) {
            const Vec2 borne = turned(value, factor);
            visit(bearer_, point.x, borne.x);
            visit(bearer_, point.x + 1, borne.y);
        }
        if (place_.arm != Vec2{})
            place_.angle->times(cross(rotated(place_.arm, place_.angle->value(q)), value)).for_each_slot(q, visit);
    }
    bool reads_time() const override { return law_.x.reads_time() || law_.y.reads_time(); }
    /// A component that has a formula keeps it.
    std::shared_ptr<const Load> commanded(Vec2 value) const override {
        auto changed = std::make_shared<ForceLoad>(*this);
        changed->law_.x.set_constant(value.x);
        changed->law_.y.set_constant(value.y);
        return changed;
    }

private:
    bool reads_speed() const override { return law_.x.reads_speed() || law_.y.reads_speed(); }

    Id bearer_;
    Place place_;
    ForceLaw law_;
};

} // namespace mw
