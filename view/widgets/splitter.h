// A wxSplitterWindow with a main pane and a side pane, which keeps its size and can be put away.
#pragma once

#include <wx/splitter.h>

#include <functional>

namespace mw {

class Splitter : public wxSplitterWindow {
public:
    struct Side {
        wxDirection place;
        /// In device-independent pixels. It is kept up to date, and must outlive the splitter.
        std::reference_wrapper<int> size;
        /// In pixels.
        int least;
        /// Of the whole. A small window gets no more than this, whatever `size` is.
        double largest_share;
    };

    Splitter(wxWindow* parent, const Side& side);

    /// Both are its children.
    void hold(wxWindow* main, wxWindow* side);
    /// Returns whether that is a change.
    bool show_side(bool shown);
    /// Takes this in the place of the side's size.
    void use_size(int& size);
    /// For a double click on the sash.
    std::function<void()> on_collapse;

private:
    void DrawSash(wxDC& dc) override;
    bool is_upright() const { return side_.place == wxLEFT || side_.place == wxRIGHT; }
    bool is_side_first() const { return side_.place == wxLEFT; }
    int extent() const { return is_upright() ? GetClientSize().x : GetClientSize().y; }
    /// Turns the side's size into the sash's position, and back.
    int mirrored(int size) const { return is_side_first() ? size : extent() - size - GetSashSize(); }
    int allowed(int size) const;
    void place_sash();

    Side side_;
    wxWindow* main_pane_ = nullptr;
    wxWindow* side_pane_ = nullptr;
};

} // namespace mw
