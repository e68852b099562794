// The sidebar while a figure is made mechanical.
#pragma once

#include "view/automaton/mechanizing.h"
#include "view/forms/page.h"

namespace mw {

/// `use` takes the machine that is offered.
Page mechanizing_page(Mechanizing& mechanizing, std::function<void()> use);

} // namespace mw
