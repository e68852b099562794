// The bars and sidebars around the canvas. They show what the view in front offers.
#pragma once

#include "view/views/scene_view.h"
#include "view/widgets/panel.h"

namespace mw {

Panel* make_toolbar(wxWindow* parent, ViewHost& host);
/// The left sidebar: tools, the hint and templates.
Panel* make_tool_sidebar(wxWindow* parent, ViewHost& host);
/// The right sidebar: the view's pages of properties.
Panel* make_adjust_sidebar(wxWindow* parent, ViewHost& host);
/// Under the canvas: stepping, scrubbing and what the canvas shows.
Panel* make_time_bar(wxWindow* parent, Workbench& workbench);

} // namespace mw
