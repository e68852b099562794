// What is engraved on the pieces, and the piece for trying the kerf and the fits.
#pragma once

#include "model/workshop/kit.h"

namespace mw {

/// Puts its name and layer on its metal, as large as there is room for, and cuts the name short if there is none.
void mark_piece(Piece& piece);
/// A plate of 60 by 20 mm, with a notch as wide as the sheet is thick, and holes in steps about the pin's size.
Piece test_piece(const KitSettings& settings, std::string name);

} // namespace mw
