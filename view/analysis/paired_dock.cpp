#include "view/analysis/paired_dock.h"

#include "view/widgets/splitter.h"

namespace mw {
namespace {

class PairedDock final : public Panel {
public:
    PairedDock(wxWindow* parent, Workbench& bench, const DockMaker& left, const DockMaker& right)
        : Panel(parent, bench, "paired dock"), left_width_(ToDIP(wxGetTopLevelParent(parent)->GetSize().x) * 11 / 25) {
        auto* splitter = new Splitter(this, {wxLEFT, left_width_, text_dip(*this, 300), 0.7});
        docks_ = {left(splitter), right(splitter)};
        splitter->hold(docks_[1], docks_[0]);
        splitter->show_side(true);
        SetSizer(new wxBoxSizer(wxVERTICAL));
        GetSizer()->Add(splitter, wxSizerFlags(1).Expand());
    }

    void refresh() override { std::ranges::for_each(docks_, &Panel::refresh); }
    void tick() override { std::ranges::for_each(docks_, &Panel::tick); }
    void next_frame() override { std::ranges::for_each(docks_, &Panel::next_frame); }

private:
    int left_width_;
    std::array<Panel*, 2> docks_{};
};

} // namespace

Panel* make_paired_dock(wxWindow* parent, Workbench& workbench, const DockMaker& left, const DockMaker& right) {
    return new PairedDock(parent, workbench, left, right);
}

} // namespace mw
