// The two wxViews of a document. Each owns the editor of one scene, and they take turns on the window's canvas.
#pragma once

#include "view/editor/editor.h"

#include <wx/docview.h>

namespace mw {

class MechDocument;
class SceneView;

/// What a view needs of the window.
class ViewHost {
public:
    virtual ~ViewHost() = default;
    virtual void bring_to_front(SceneView& view) = 0;
    virtual void view_changed(SceneView& view, Change change) = 0;
    virtual void view_closing(SceneView& view) = 0;
    virtual JobRunner& jobs() = 0;
    virtual void say(const Message& message) = 0;
    /// Runs an action once the event in hand is over.
    virtual void run_soon(Action action) = 0;
};

class SceneView : public wxView {
public:
    ~SceneView() override;

    /// Must be called once the document has its contents.
    void attach(ViewHost& host);
    Editor& editor() { return *editor_; }
    MechDocument& document() const;
    /// Whether it has been on the canvas, and so has a camera of its own.
    bool has_been_shown = false;

    /// The canvas draws the editor's draw list, with OpenGL.
    void OnDraw(wxDC* /*dc*/) override {}
    void OnUpdate(wxView* sender, wxObject* hint) override;
    void OnChangeFilename() override;

protected:
    explicit SceneView(Mode mode) : mode_(mode) {}

private:
    Mode mode_;
    ViewHost* host_ = nullptr;
    std::unique_ptr<Editor> editor_;
};

class MechanismView : public SceneView {
public:
    MechanismView() : SceneView(Mode::mechanism) {}
    wxDECLARE_DYNAMIC_CLASS(MechanismView);
};

class FigureView : public SceneView {
public:
    FigureView() : SceneView(Mode::l2d) {}
    wxDECLARE_DYNAMIC_CLASS(FigureView);
};

SceneView& view_of(wxDocument& document, Mode mode);

} // namespace mw
