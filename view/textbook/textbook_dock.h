// The dock of a textbook problem: the question on the left, and the cards of its answers beside that.
#pragma once

#include "view/widgets/panel.h"

namespace mw {

class Preview;
class Textbook;

/// `problem` is one of `textbook_problems`.
Panel* make_textbook_dock(wxWindow* parent, Workbench& workbench, Action problem, Textbook& textbook, Preview& preview);

} // namespace mw
