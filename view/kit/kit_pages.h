// The forms of File > Build: what the kit is made of, and what is wanted of one part. They know nothing of wx.
#pragma once

#include "model/workshop/kit.h"
#include "view/forms/page.h"

namespace mw {

/// Each change in these is one undo step of the editor in front.
Page kit_settings_page(Workbench& workbench);

struct PieceChoices {
    /// Null while there is none.
    const Kit* kit = nullptr;
    /// Nothing if none is picked.
    Id part;
    std::function<void(Id)> pick;
    std::function<void(const Cure&)> apply;
    /// The outline in a file that the user chooses, in metres. Empty if they cancel. Throws Error.
    std::function<Edges()> ask_for_outline;
};

/// With the clashes and their cures on top, if there are any.
Page kit_piece_page(Workbench& workbench, const PieceChoices& choices);

} // namespace mw
