#include "view/widgets/theme.h"

#include "doc/image/pixels.h"
#include "doc/system/files.h"

#include <wx/control.h>
#include <wx/dcbuffer.h>
#include <wx/dcgraph.h>
#include <wx/settings.h>

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>
#include <wx/graphics.h>

namespace mw {
namespace {

std::string icon_source(std::string_view name) {
    return read_file(resource_path("icons") / (std::string(name) + ".svg"));
}

/// Shapes are antialiased through a graphics context. On Windows text goes past it to GDI, since GDI+ draws no text at
/// all in some of the system's fonts, and measures differently from the windows that are sized to fit it.
struct SmoothDC : wxGCDC {
    explicit SmoothDC(wxAutoBufferedPaintDC& target) : wxGCDC(target), plain(target) {}
    wxDC& plain;
};

wxDC& dc_for_text(wxDC& dc) {
#ifdef __WXMSW__
    if (auto* smooth = dynamic_cast<SmoothDC*>(&dc)) {
        dc.GetGraphicsContext()->Flush();
        smooth->plain.SetFont(dc.GetFont());
        smooth->plain.DestroyClippingRegion();
        if (wxRect clip; dc.GetClippingBox(clip))
            smooth->plain.SetClippingRegion(clip);
        return smooth->plain;
    }
#endif
    return dc;
}

bool is_chinese(wxUniChar character) {
    return character.GetValue() >= 0x2E80;
}
bool may_start_line(wxUniChar character) {
    return to_wx("，。、；：？！）”…").Find(character) == wxNOT_FOUND;
}

} // namespace

wxFont ui_font(double size, bool bold) {
    wxFont font = wxSystemSettings::GetFont(wxSYS_DEFAULT_GUI_FONT);
#ifdef __WXOSX__
    font.SetFractionalPointSize(size);
#else
    font.SetFractionalPointSize(0.75 * size);
#endif
    return bold ? font.Bold() : font;
}

void draw_icon(wxDC& dc, const wxWindow& window, std::string_view name, const wxPoint& centre, int size,
               Colour colour) {
    static std::map<std::tuple<std::string, int, std::string>, wxImage> cache;
    const int device_size = window.ToPhys(window.FromDIP(size));
    wxImage& image = cache[{std::string(name), device_size, colour_text(colour)}];
    if (!image.IsOk()) {
        constexpr std::string_view stroke = "#334155";
        std::string svg = icon_source(name);
        for (size_t at = svg.find(stroke); at != std::string::npos; at = svg.find(stroke, at + 1))
            svg.replace(at, stroke.size(), colour_text(colour));
        image =
            wxBitmapBundle::FromSVG(svg.c_str(), {size, size}).GetBitmap({device_size, device_size}).ConvertToImage();
    }
    dc.DrawBitmap(wxBitmap(image, wxBITMAP_SCREEN_DEPTH, window.GetContentScaleFactor()),
                  centre - window.FromDIP(wxSize(size, size)) / 2, true);
}

wxBitmapBundle application_icon() {
    return wxBitmapBundle::FromSVG(icon_source("mechwright").c_str(), {64, 64});
}

wxBitmap to_bitmap(const Pixels& pixels, const wxWindow& window) {
    return {to_wx_image(pixels), wxBITMAP_SCREEN_DEPTH, window.GetContentScaleFactor()};
}

void fill_rounded(wxDC& dc, const wxRect& rect, double radius, Colour fill, Colour edge) {
    dc.SetBrush(fill.alpha > 0 ? wxBrush(to_wx(fill)) : *wxTRANSPARENT_BRUSH);
    dc.SetPen(edge.alpha > 0 ? wxPen(to_wx(edge)) : *wxTRANSPARENT_PEN);
    dc.DrawRoundedRectangle(rect, radius);
}

void draw_text(wxDC& target, const wxString& text, const wxRect& rect, Colour colour, wxAlignment alignment) {
    wxDC& dc = dc_for_text(target);
    const wxString shown =
        wxControl::Ellipsize(text, dc, wxELLIPSIZE_END, std::max(rect.width, 1), wxELLIPSIZE_FLAGS_NONE);
    const wxSize size = dc.GetTextExtent(shown);
    const int spare = rect.width - size.x;
    dc.SetTextForeground(to_wx(colour));
    dc.DrawText(shown,
                rect.x + (alignment == wxALIGN_LEFT    ? 0
                          : alignment == wxALIGN_RIGHT ? spare
                                                       : spare / 2),
                rect.y + (rect.height - size.y) / 2);
    if (&dc != &target)
        dc.DestroyClippingRegion();
}

std::vector<wxString> wrap_text(const wxString& text, int width, const std::function<int(const wxString&)>& measure) {
    std::vector<wxString> lines(1);
    wxString word;
    for (auto at = text.begin(); at != text.end(); ++at) {
        word += *at;
        const auto next = at + 1;
        if (next != text.end() && *at != ' ' && !((is_chinese(*at) || is_chinese(*next)) && may_start_line(*next)))
            continue;
        if (!lines.back().empty() && measure((lines.back() + word).Strip()) > width)
            lines.emplace_back();
        lines.back() += std::exchange(word, {});
    }
    return lines;
}

wxPanel* make_panel(wxWindow* parent, Colour colour) {
    auto* panel = new wxPanel(parent);
    panel->SetBackgroundColour(to_wx(colour));
    return panel;
}

wxWindow* make_rule(wxWindow* parent) {
    auto* rule = new wxWindow(parent, wxID_ANY, wxDefaultPosition, {1, 1});
    rule->SetBackgroundColour(to_wx(palette::line));
    rule->DisableFocusFromKeyboard();
    return rule;
}

PaintedWindow::PaintedWindow(wxWindow* parent, long style) {
    wxWindow::SetBackgroundStyle(wxBG_STYLE_PAINT);
    Create(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, style | wxFULL_REPAINT_ON_RESIZE | wxBORDER_NONE);
    wxWindow::SetBackgroundColour(parent->GetBackgroundColour());
    wxWindow::SetFont(ui_font());
    Bind(wxEVT_PAINT, [this](wxPaintEvent&) {
        wxAutoBufferedPaintDC target(this);
        SmoothDC dc(target);
        dc.SetBackground(GetBackgroundColour());
        dc.Clear();
        dc.SetFont(GetFont());
        paint(dc);
    });
    for (const auto& type : {wxEVT_ENTER_WINDOW, wxEVT_LEAVE_WINDOW})
        Bind(type, [this](wxMouseEvent& event) {
            hovered_ = event.Entering();
            Refresh();
            event.Skip();
        });
    for (const auto& type : {wxEVT_SET_FOCUS, wxEVT_KILL_FOCUS})
        Bind(type, [this](wxFocusEvent& event) {
            Refresh();
            event.Skip();
        });
    Bind(wxEVT_MOUSE_CAPTURE_LOST, [](wxMouseCaptureLostEvent&) {});
}

} // namespace mw
