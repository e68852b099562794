// How a slice was cut out of a picture, so that it can be cut again along another outline. doc/image/cutting_slices.h
// does that.
#pragma once

#include "model/parts/picture.h"

namespace mw {

/// Its places are in the pixels that the `source_centre` of both pictures counts in.
struct Cut {
    static constexpr Trait traits = Trait::of_figure | Trait::unlisted;
    static Definition<Cut> definition();

    /// What is left, and the slice. Either may have been deleted.
    Ref<Picture> source;
    Ref<Picture> slice;
    /// The source before any of its cuts, which are made in the order of their ids, and its centre.
    Image original;
    Vec2 centre;
    std::vector<Vec2> points;
    /// Both pictures get what lies within `overlap` of the joint, so that no gap opens as it bends.
    Vec2 joint;
    double overlap = 0;
    /// Where the rest of the picture surrounds the hole, that is painted in.
    bool fills = true;

    bool operator==(const Cut&) const = default;
};

} // namespace mw
