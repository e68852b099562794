#include "view/print/page_preview.h"

#include "view/render/cairo_renderer.h"

namespace mw {
namespace {

/// Each pixel is the mean of `factor` by `factor`.
Pixels averaged_down(const Pixels& fine, int factor) {
    Pixels coarse(fine.width / factor, fine.height / factor);
    const auto count = static_cast<uint32_t>(factor * factor);
    uint32_t* out = coarse.values.data();
    for (int y = 0; y < coarse.height; ++y) {
        for (int x = 0; x < coarse.width; ++x) {
            uint32_t red_and_blue = 0;
            uint32_t green = 0;
            for (int down = 0; down < factor; ++down) {
                const uint32_t* row = fine.values.data() + static_cast<std::ptrdiff_t>(y * factor + down) * fine.width;
                for (int across = x * factor; across < (x + 1) * factor; ++across) {
                    red_and_blue += row[across] & 0xFF00FFU;
                    green += (row[across] >> 8U) & 0xFFU;
                }
            }
            *out++ = 0xFF000000U | ((red_and_blue >> 16U) / count) << 16U | (green / count) << 8U |
                     (red_and_blue & 0xFFFFU) / count;
        }
    }
    return coarse;
}

} // namespace

PagePreview::PagePreview(wxWindow* parent) : PaintedWindow(parent, wxFULL_REPAINT_ON_RESIZE) {
    wxWindow::SetName("page preview");
    wxWindow::SetBackgroundColour(to_wx(theme().line));
}

void PagePreview::show(const Pages* printout, size_t page) {
    page_.reset();
    if (printout != nullptr) {
        page_ = printout->page(page);
        page_->background = palette::white;
        camera_ = printout->camera();
    }
    Refresh();
}

void PagePreview::paint(wxDC& dc) {
    const wxSize room = GetClientSize() - wxSize(dip(24), dip(24));
    if (!page_ || room.x < 8 || room.y < 8)
        return;
    const double zoom = std::min(room.x / camera_.size.x, room.y / camera_.size.y);
    const wxRect sheet = wxRect(0, 0, static_cast<int>(zoom * camera_.size.x), static_cast<int>(zoom * camera_.size.y))
                             .CentreIn(GetClientRect());
    // Text of a few pixels would be spaced wrongly, so it is drawn larger and shrunk.
    const double density = zoom * GetContentScaleFactor();
    const int factor = std::clamp(static_cast<int>(std::ceil(1.2 / density)), 1, 8);
    fill_rounded(dc, wxRect(sheet).Inflate(1), 0, theme().faint);
    dc.DrawBitmap(
        to_bitmap(averaged_down(render_pixels(*page_, camera_.denser(density * factor), Purpose::screen), factor),
                  *this),
        sheet.GetTopLeft());
}

} // namespace mw
