// Sends a printout to the system's printers through wxWidgets.
#pragma once

#include "view/print/pages.h"

class wxDC;
class wxWindow;

namespace mw {

/// Opens the system's dialog. Returns false if the user cancels it. Throws Error.
bool send_to_printer(wxWindow& parent, const Pages& printout, const std::string& job_name);

/// For printers that Cairo cannot draw on: the page as strips of pixels. `density` is the device's dots to the inch,
/// and `corner` is where the paper's top left corner is among them.
void draw_page_in_strips(wxDC& dc, const DrawList& page, const Camera& camera, Vec2 density, Vec2 corner);

} // namespace mw
