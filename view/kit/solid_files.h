// A kit for a 3D printer: STL for a piece, and 3MF for the whole.
#pragma once

#include "model/workshop/kit_model.h"

namespace mw {

/// Binary. It is moved so that the lowest corner of its box is the origin.
std::string stl_bytes(const SolidMesh& mesh);
/// One named object for each, in its pose.
std::string assembly_bytes(const std::vector<PosedSolid>& solids, const Progress& progress = {});

} // namespace mw
