// The dock that shows the machines which were found for a path.
#pragma once

#include "view/widgets/panel.h"

namespace mw {

class Gallery;
class Preview;

/// The gallery searches only while this is refreshed. `close` takes the dock away.
Panel* make_gallery_dock(wxWindow* parent, Workbench& workbench, Gallery& gallery, Preview& preview,
                         std::function<void()> close);

} // namespace mw
