// The guided tour: the steps of a view, each a spotlight on a real control with a card beside it.
//
// It takes the place of the window's content and paints a dimmed capture of it, so it needs no compositor.
#pragma once

#include "view/views/scene_view.h"
#include "view/widgets/button.h"
#include "view/widgets/painted.h"

#include <wx/timer.h>

#include <array>

namespace mw {

class Text;

class Tour : public PaintedWindow {
public:
    /// `content` is a sibling in the parent's sizer. `on_end` runs when the tour is over or skipped.
    Tour(wxWindow* parent, wxWindow& content, const JobRunner& jobs, std::function<void()> on_end);

    void start(std::span<const TourStep> steps);
    void end();
    bool is_running() const { return running_; }
    /// Shows the content for a moment, to capture it at its new size.
    void recapture();
    const wxRect& spotlight() const { return spots_[step_]; }
    bool AcceptsFocus() const override { return true; }

private:
    void capture();
    void show_step(size_t step);
    void paint(wxDC& dc) override;

    wxWindow& content_;
    const JobRunner& jobs_;
    /// How often the capture may still be put off.
    int patience_ = 0;
    std::function<void()> on_end_;
    bool running_ = false;
    std::span<const TourStep> steps_;
    size_t step_ = 0;
    std::vector<wxRect> spots_;
    wxBitmap capture_;
    wxTimer timer_;
    wxPanel* card_;
    Text* count_;
    Text* title_;
    Text* words_;
    Button* back_;
    Button* next_;
};

} // namespace mw
