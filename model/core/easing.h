// How a change speeds up and slows down, for blocks and for keys.
#pragma once

namespace mw {

enum class Easing { linear, smooth, in, out };

/// The share of the way at `progress` from 0 to 1.
double eased(Easing easing, double progress);

} // namespace mw
