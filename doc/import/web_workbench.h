// Imports the JSON of Mechanism Studio, a browser workbench. Its y points down and its angles run clockwise.
#pragma once

#include "doc/format/tree.h"
#include "doc/format/warnings.h"
#include "model/scene/scene.h"

namespace mw {

bool is_web_workbench(const Node& root);

/// A valid scene, settled onto its lengths where that can be done. What it leaves out, or moves in
/// another way than the workbench does, is added to `warnings`.
Scene import_web_workbench(const Node& root, Warnings& warnings);

} // namespace mw
