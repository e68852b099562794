// The templates of the view in front, each a button with a picture that a job draws.
#pragma once

#include "view/views/scene_view.h"
#include "view/widgets/button.h"
#include "view/widgets/scroller.h"

#include <wx/sizer.h>

#include <set>

namespace mw {

class TemplateGallery : public Scroller {
public:
    TemplateGallery(wxWindow* parent, ViewHost& host);

    void refresh();

private:
    void add_card(const Template& entry);
    void arrange();
    /// Starts on the first card that has no picture yet.
    void draw_next();

    ViewHost& host_;
    std::optional<Mode> mode_;
    /// Those of the other view too, hidden.
    std::vector<std::pair<const Template*, Button*>> cards_;
    std::set<const Template*> drawn_;
    wxGridSizer* grid_;
    Job drawing_;
};

} // namespace mw
