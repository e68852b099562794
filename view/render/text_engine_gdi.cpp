// The text engine on Windows: GDI, since GDI+ draws no text in some of the system's fonts.
#include "view/render/text_engine.h"

#ifdef _WIN32

#include "doc/system/strings.h"

#include <wx/msw/wrapwin.h>

#include <algorithm>

namespace mw {
namespace {

/// Owns a font or bitmap, and keeps it selected into a device context for as long as it lives.
class GdiSelection {
public:
    GdiSelection(HDC dc, HGDIOBJ object) : dc_(dc), object_(object) {
        if (object == nullptr)
            throw std::bad_alloc();
        previous_ = SelectObject(dc, object);
    }
    GdiSelection(const GdiSelection&) = delete;
    GdiSelection& operator=(const GdiSelection&) = delete;
    ~GdiSelection() {
        SelectObject(dc_, previous_);
        DeleteObject(object_);
    }

private:
    HDC dc_;
    HGDIOBJ object_;
    HGDIOBJ previous_ = nullptr;
};

/// A device context made from the screen's ends with the thread that made it, so each call has its own.
auto memory_context() {
    return std::unique_ptr<std::remove_pointer_t<HDC>, decltype(&DeleteDC)>(CreateCompatibleDC(nullptr), DeleteDC);
}

} // namespace

struct TextEngine::Platform {
    NONCLIENTMETRICSW metrics{sizeof(NONCLIENTMETRICSW)};

    HFONT font(double size) const {
        LOGFONTW wanted = metrics.lfMessageFont;
        wanted.lfHeight = -std::max(1L, std::lround(size));
        return CreateFontIndirectW(&wanted);
    }
};

TextEngine::TextEngine() : platform_(std::make_unique<Platform>()) {
    SystemParametersInfoW(SPI_GETNONCLIENTMETRICS, sizeof(NONCLIENTMETRICSW), &platform_->metrics, 0);
}

TextEngine::~TextEngine() = default;

Vec2 TextEngine::extent(const std::string& text, double size) {
    const std::wstring wide = to_wx(text).ToStdWstring();
    const auto dc = memory_context();
    const GdiSelection font(dc.get(), platform_->font(size));
    SIZE measured{};
    GetTextExtentPoint32W(dc.get(), wide.data(), static_cast<int>(wide.size()), &measured);
    return {1.0 * measured.cx, 1.0 * measured.cy};
}

void TextEngine::draw(const std::string& text, double size, Pixels& pixels) {
    const std::wstring wide = to_wx(text).ToStdWstring();
    const auto dc = memory_context();
    const BITMAPINFO top_row_first{{sizeof(BITMAPINFOHEADER), pixels.width, -pixels.height, 1, 32, BI_RGB}};
    void* bits = nullptr;
    const GdiSelection bitmap(dc.get(), CreateDIBSection(dc.get(), &top_row_first, DIB_RGB_COLORS, &bits, nullptr, 0));
    const GdiSelection font(dc.get(), platform_->font(size));
    PatBlt(dc.get(), 0, 0, pixels.width, pixels.height, BLACKNESS);
    SetBkMode(dc.get(), TRANSPARENT);
    SetTextColor(dc.get(), RGB(255, 255, 255));
    TextOutW(dc.get(), 1, 0, wide.data(), static_cast<int>(wide.size()));
    GdiFlush();
    std::copy_n(static_cast<const uint32_t*>(bits), pixels.values.size(), pixels.values.begin());
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static)
bool TextEngine::write(_cairo* /*context*/, const std::string& /*text*/, double /*size*/, double /*anchor*/) {
    return false;
}

} // namespace mw

#endif
