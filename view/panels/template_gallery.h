// The templates of the view in front, in groups under a search box. Each is a button with a picture that a job draws.
#pragma once

#include "view/views/scene_view.h"
#include "view/widgets/button.h"
#include "view/widgets/scroller.h"

#include <wx/sizer.h>

#include <set>

class wxSearchCtrl;

namespace mw {

class Text;

class TemplateGallery : public Scroller {
public:
    TemplateGallery(wxWindow* parent, ViewHost& host);

    void refresh();

private:
    struct Group {
        std::string_view name;
        Text* heading;
        wxGridSizer* grid;
    };

    void add_card(const Template& entry);
    bool is_wanted(const Template& entry) const;
    /// Shows the cards that are wanted, under their headings.
    void sift();
    void on_search_key(wxKeyEvent& event);
    void arrange();
    /// Starts on the first card on show that has no picture yet.
    void draw_next();

    ViewHost& host_;
    std::optional<Mode> mode_;
    /// Those of the other view too, hidden.
    std::vector<std::pair<const Template*, Button*>> cards_;
    std::set<const Template*> drawn_;
    std::vector<Group> groups_;
    wxSearchCtrl* search_;
    Text* no_match_;
    Job drawing_;
};

} // namespace mw
