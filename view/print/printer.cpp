#include "view/print/printer.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "view/draw/palette.h"
#include "view/render/cairo_renderer.h"

#include <wx/dc.h>
#include <wx/image.h>
#include <wx/print.h>

#if defined(__WXGTK__) && wxUSE_GTKPRINT
#include <gtk/gtk.h>
#include <wx/gtk/print.h>
#endif

namespace mw {
namespace {

wxPaperSize system_paper(size_t paper) {
    constexpr std::array ids{wxPAPER_A4,     wxPAPER_A3,    wxPAPER_A2,     wxPAPER_A5,
                             wxPAPER_LETTER, wxPAPER_LEGAL, wxPAPER_TABLOID};
    static_assert(ids.size() == std::size(papers));
    return ids.at(paper);
}

class PrinterPages final : public wxPrintout {
public:
    PrinterPages(const Pages& printout, const std::string& name, wxPrinter& printer)
        : wxPrintout(to_wx(name)), printout_(printout), printer_(printer) {}

    /// An exception could not pass through the toolkit.
    std::exception_ptr failure;

    bool HasPage(int page) override { return page >= 1 && page <= count(); }
    void GetPageInfo(int* least, int* most, int* from, int* to) override {
        *least = *from = 1;
        *most = *to = count();
    }
    bool OnPrintPage(int number) override {
        try {
            const DrawList page = printout_.page(static_cast<size_t>(number - 1));
            if (!draw_as_vectors(page)) {
                wxSize density;
                GetPPIPrinter(&density.x, &density.y);
                const wxRect paper = GetPaperRectPixels();
                draw_page_in_strips(*GetDC(), page, printout_.camera(), {1.0 * density.x, 1.0 * density.y},
                                    {1.0 * paper.x, 1.0 * paper.y});
            }
            return true;
        } catch (...) {
            failure = std::current_exception();
            return false;
        }
    }

private:
    int count() const { return static_cast<int>(printout_.count); }

#if defined(__WXGTK__) && wxUSE_GTKPRINT
    /// Where the origin is on the paper, in points. GTK puts it inside the margins, which turn with the paper, and
    /// wxWidgets takes it back by those of upright paper.
    static Vec2 origin_on_paper(GtkPageSetup* setup) {
        const double left = gtk_page_setup_get_left_margin(setup, GTK_UNIT_POINTS);
        const double top = gtk_page_setup_get_top_margin(setup, GTK_UNIT_POINTS);
        const double right = gtk_page_setup_get_right_margin(setup, GTK_UNIT_POINTS);
        const double bottom = gtk_page_setup_get_bottom_margin(setup, GTK_UNIT_POINTS);
        switch (gtk_page_setup_get_orientation(setup)) {
        case GTK_PAGE_ORIENTATION_LANDSCAPE:
            return {bottom - left, left - top};
        case GTK_PAGE_ORIENTATION_REVERSE_PORTRAIT:
            return {right - left, bottom - top};
        case GTK_PAGE_ORIENTATION_REVERSE_LANDSCAPE:
            return {top - left, right - top};
        default:
            return {};
        }
    }

    bool draw_as_vectors(const DrawList& page) {
        auto* native =
            dynamic_cast<wxGtkPrintNativeData*>(printer_.GetPrintDialogData().GetPrintData().GetNativeData());
        GtkPrintContext* job = native != nullptr ? native->GetPrintContext() : nullptr;
        if (job == nullptr)
            return false;
        GtkPageSetup* setup = gtk_print_context_get_page_setup(job);
        const Vec2 size{gtk_page_setup_get_page_width(setup, GTK_UNIT_POINTS),
                        gtk_page_setup_get_page_height(setup, GTK_UNIT_POINTS)};
        cairo_t* context = gtk_print_context_get_cairo_context(job);
        cairo_save(context);
        // wxWidgets has made the unit one of its own dots.
        const double dots = GetDC()->GetResolution() / 72.0;
        cairo_scale(context, dots * gtk_print_context_get_width(job) / size.x,
                    dots * gtk_print_context_get_height(job) / size.y);
        const Vec2 origin = origin_on_paper(setup);
        cairo_translate(context, -origin.x, -origin.y);
        render_on_paper(context, page, printout_.camera());
        cairo_restore(context);
        return true;
    }
#else
    static bool draw_as_vectors(const DrawList& /*page*/) {
        return false;
    }
#endif

    const Pages& printout_;
    [[maybe_unused]] wxPrinter& printer_;
};

wxImage opaque_image(const Pixels& pixels) {
    wxImage image(pixels.width, pixels.height, false);
    unsigned char* out = image.GetData();
    for (const uint32_t value : pixels.values)
        for (const unsigned shift : {16U, 8U, 0U})
            *out++ = static_cast<unsigned char>(value >> shift);
    return image;
}

} // namespace

void draw_page_in_strips(wxDC& dc, const DrawList& page, const Camera& camera, Vec2 density, Vec2 corner) {
    constexpr double finest = 600;
    constexpr double strip_height = 512;
    // A pixel is a whole number of the device's dots, so that strips meet with no seam.
    const double dots = std::ceil(density.y / finest);
    const Camera whole = camera.denser(density.y / dots / 96);
    const Vec2 stretch{dots * density.x / density.y, dots};
    DrawList opaque = page;
    opaque.background = palette::white;
    dc.SetDeviceOrigin(static_cast<int>(std::lround(corner.x)), static_cast<int>(std::lround(corner.y)));
    dc.SetUserScale(stretch.x, stretch.y);
    for (int top = 0; top < whole.size.y; top += static_cast<int>(strip_height)) {
        const Vec2 size{std::ceil(whole.size.x), std::min(strip_height, std::ceil(whole.size.y - top))};
        const Pixels pixels =
            render_pixels(opaque, {whole.to_world({size.x / 2, top + size.y / 2}), whole.pixel, size});
        if (std::ranges::any_of(pixels.values, [](uint32_t value) { return value != 0xFFFFFFFF; }))
            dc.DrawBitmap(wxBitmap(opaque_image(pixels)), 0, top);
    }
}

bool send_to_printer(wxWindow& parent, const Pages& printout, const std::string& job_name) {
    wxPrintData data;
    data.SetPaperId(system_paper(printout.options.paper));
    data.SetOrientation(printout.options.landscape ? wxLANDSCAPE : wxPORTRAIT);
    wxPrintDialogData choices(data);
    choices.SetMinPage(1);
    choices.SetMaxPage(static_cast<int>(printout.count));
    choices.SetAllPages(true);
    wxPrinter printer(&choices);
    PrinterPages pages(printout, job_name, printer);
    const bool printed = printer.Print(&parent, &pages);
    if (pages.failure)
        std::rethrow_exception(pages.failure);
    if (!printed && wxPrinter::GetLastError() == wxPRINTER_ERROR)
        throw Error(tr("The system could not print. Check the printer, or save the pages as PDF."));
    return printed;
}

} // namespace mw
