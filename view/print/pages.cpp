#include "view/print/pages.h"

#include "doc/system/files.h"
#include "view/print/text_flow.h"
#include "view/render/cairo_renderer.h"

#include <sstream>

namespace mw {

Camera page_camera(const PrintOptions& options) {
    return {options.page_size() / 2, paper_pixel, options.page_size() / paper_pixel};
}

std::string pdf_bytes(const Pages& pages) {
    std::ostringstream out;
    render_pdf(out, pages.count, pages.page, pages.camera());
    return out.str();
}

void save_pdf(const Pages& pages, const Path& path) {
    AtomicFile file(path);
    file.write(pdf_bytes(pages));
    file.commit();
}

} // namespace mw
