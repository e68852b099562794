// The difference between two scenes, which is all that an undo step has to keep.
#pragma once

#include "model/scene/scene.h"

namespace mw {

class Patch {
public:
    Patch(const Scene& from, const Scene& to);

    /// Turns a scene equal to `from` into one equal to `to`. Ids that were given out stay used, since a clipboard, a
    /// plot or a follower may still name them.
    void apply(Scene& scene) const;

private:
    /// A drag moves every joint, so changed numbers are kept by themselves and not as whole objects.
    struct Number {
        Id object;
        uint32_t property;
        double value;
    };

    bool add_numbers(Object from, const Object& to);

    /// The settings and last id of `to`.
    Scene shell_;
    std::optional<Script> script_;
    std::vector<Number> numbers_;
    std::vector<Object> replaced_;
    std::vector<Id> removed_;
};

} // namespace mw
