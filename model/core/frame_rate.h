// The one rate at which simulations step.
#pragma once

namespace mw {

/// Time advances in frames of this length, so the window, the command line and every export show the same motion.
inline constexpr double frames_a_second = 60;

} // namespace mw
