// The colours of the window and the canvas. Those of the kinds of part are in their own files.
#pragma once

#include "model/core/colour.h"

namespace mw::palette {

inline constexpr Colour white = rgb(0xffffff);
inline constexpr Colour paper = rgb(0xf8fafc);
inline constexpr Colour well = rgb(0xf1f5f9);
inline constexpr Colour line = rgb(0xe2e8f0);
inline constexpr Colour faint = rgb(0xb6c2d1);
inline constexpr Colour muted = rgb(0x64748b);
inline constexpr Colour ink = rgb(0x1e293b);
inline constexpr Colour grid_axis = rgb(0xcdd7e2);
inline constexpr Colour grid_major = rgb(0xe3e9f0);
inline constexpr Colour grid_minor = rgb(0xeff3f7);
inline constexpr Colour accent = rgb(0x0e9f9f);
inline constexpr Colour accent_dark = rgb(0x0a7c7c);
inline constexpr Colour accent_wash = rgb(0xe0f5f4);
inline constexpr Colour danger = rgb(0xdc2f3a);
inline constexpr Colour danger_wash = rgb(0xfdeaea);

} // namespace mw::palette
