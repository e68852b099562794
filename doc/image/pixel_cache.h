// Keeps decoded pictures, at the sizes that were asked for and within `limits::decoded_bytes`: those that were used
// longest ago make room. For any threads at once.
#pragma once

#include "doc/image/decoding.h"

#include <optional>

namespace mw {

/// A picture that cannot be decoded gives a small placeholder.
std::shared_ptr<const Pixels> pixels_of(const Image& image, int halvings = 0);
/// The largest size that is kept already, or else a modest one. For finding where a picture is painted.
std::shared_ptr<const Pixels> pixels_at_hand(const Image& image);

/// Gives `pixels_of` pixels that are decoded already.
void remember(const Image& image, Pixels pixels, int halvings = 0);
/// While it is aside, as beyond `limits::picture_pixels`, it is a placeholder and is not decoded.
void set_aside(const Image& image, bool is_aside);

/// Why it is a placeholder, as a clause. Decodes it if that has not been tried.
std::optional<std::string> fault_of(const Image& image);
/// The same, but it never decodes.
bool is_known_broken(const Image& image);

} // namespace mw
