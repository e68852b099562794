// Shows one page of a printout as a sheet of paper.
#pragma once

#include "view/print/pages.h"
#include "view/widgets/painted.h"

namespace mw {

class PagePreview final : public PaintedWindow {
public:
    explicit PagePreview(wxWindow* parent);

    /// Null shows no sheet.
    void show(const Pages* printout, size_t page);

private:
    void paint(wxDC& dc) override;

    std::optional<DrawList> page_;
    Camera camera_;
};

} // namespace mw
