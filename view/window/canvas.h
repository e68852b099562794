// The drawing area. It shows the editor in front and passes it the pointer.
#pragma once

#include "view/draw/camera.h"
#include "view/views/scene_view.h"

#include <wx/panel.h>
#include <wx/timer.h>

#include <memory>
#include <optional>

class wxGLContext;

namespace mw {

class CanvasEntry;
class GlRenderer;

/// Draws with OpenGL, or with Cairo where that is not usable. MECHWRIGHT_RENDERER may ask for "cairo" or "opengl".
class Canvas : public wxPanel {
public:
    Canvas(wxWindow* parent, ViewHost& host);
    ~Canvas() override;

    /// Called for a right click that ends no gesture, with a place on the editor's screen.
    std::function<void(Vec2)> on_context_menu;
    /// Called before each frame is drawn, once the camera has the canvas's size.
    std::function<void()> before_paint;
    /// Adds to each frame what belongs to the window, and to no picture of the scene.
    std::function<void(DrawList&)> draw_over;

    /// Called when the pointer moves, with its place on the editor's screen if it has one, and when the camera has.
    std::function<void(std::optional<Vec2>)> on_place;

    /// Opens the box for a dimension, if the key is one that does so just now.
    bool start_typing(const wxKeyEvent& event);
    void redraw() { surface_->Refresh(false); }
    /// Gives the editor's camera this canvas's size.
    void size_camera();
    Vec2 to_editor(wxPoint point) const;
    wxPoint from_editor(Vec2 point) const;
    bool uses_opengl() const { return context_ != nullptr; }
    uint64_t frames_drawn() const { return frames_drawn_; }

private:
    void create_surface(bool with_opengl);
    void paint();
    DrawList picture();
    void on_mouse(wxMouseEvent& event);
    void on_wheel(const wxMouseEvent& event);

    ViewHost& host_;
    wxWindow* surface_ = nullptr;
    CanvasEntry* entry_box_ = nullptr;
    std::unique_ptr<wxGLContext> context_;
    std::unique_ptr<GlRenderer> renderer_;
    wxTimer next_pictures_{this};
    std::optional<Vec2> pointer_;
    std::optional<Vec2> panning_from_;
    std::optional<Vec2> right_pressed_at_;
    bool pressed_ = false;
    uint64_t frames_drawn_ = 0;
};

} // namespace mw
