// A parameter: a slider or a pad, such as "Smile" or "Look", that blends poses into whatever else the figure does.
// Its poses are the keys of a clip for each of its axes, whose time stands for its value.
#pragma once

#include "model/parts/base/references.h"

namespace mw {

struct Parameter {
    enum class Form { one_way, both_ways, pad };

    static constexpr Trait traits = Trait::of_figure | Trait::posable;
    static Definition<Parameter> definition();

    Form form = Form::one_way;
    /// Up to 1, and down to `least`. Only a pad has a y.
    Vec2 value;
    /// While the figure plays.
    bool follows_pointer = false;

    bool operator==(const Parameter&) const = default;
    double least() const { return form == Form::one_way ? 0 : -1; }
    Vec2 clamped(Vec2 wanted) const {
        return {std::clamp(wanted.x, least(), 1.0), form == Form::pad ? std::clamp(wanted.y, -1.0, 1.0) : 0};
    }
    /// In its clips.
    double time_of(double share) const { return share - least(); }
};

} // namespace mw
