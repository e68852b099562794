// Pages of one size, ready for a printer or a PDF. On a page, lengths are metres from its lower left corner.
#pragma once

#include "doc/system/strings.h"
#include "view/draw/camera.h"
#include "view/draw/draw_list.h"
#include "view/print/print_options.h"

namespace mw {

inline constexpr double paper_margin = 0.012;

/// Shows a whole page, with 96 pixels to the inch.
Camera page_camera(const PrintOptions& options);

struct Pages {
    /// For the paper and its orientation.
    PrintOptions options;
    size_t count = 0;
    std::function<DrawList(size_t)> page;

    Camera camera() const { return page_camera(options); }
};

std::string pdf_bytes(const Pages& pages);
/// Throws Error.
void save_pdf(const Pages& pages, const Path& path);

} // namespace mw
