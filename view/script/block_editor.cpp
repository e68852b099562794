// The block editor's picture and its pointer. block_editing.cpp has its keys and inputs.
#include "view/script/block_editor.h"

#include "model/script/script_edits.h"
#include "view/editor/editor.h"
#include "view/widgets/focus.h"
#include "view/widgets/inputs.h"
#include "view/widgets/native.h"

#include <tuple>
#include <utility>

namespace mw {

BlockEditor::BlockEditor(wxWindow* parent, Workbench& workbench)
    : PaintedWindow(parent, wxWANTS_CHARS | wxCLIP_CHILDREN), workbench_(workbench),
      entry_(new EntryBox(this, wx_tr("Value"), true, [this](const std::string& text) { return accept_typed(text); })) {
    wxWindow::SetName("blocks");
    wxWindow::SetFont(ui_font(0.92));
    wxWindow::SetBackgroundColour(to_wx(theme().paper));
    set_accessible_name(*this, wx_tr("Blocks"));
    entry_->Hide();
    entry_->SetName("block input");
    entry_->SetToolTip(wx_tr("A number or a formula. Right-click a number to pick a measured value for it."));
    entry_->on_leave = [this] {
        if (!entry_->IsShown())
            return;
        SetFocus();
        entry_->Hide();
    };
    Bind(wxEVT_LEFT_DOWN, [this](wxMouseEvent& event) { on_press(event); });
    Bind(wxEVT_LEFT_DCLICK, [this](wxMouseEvent& event) { on_press(event); });
    Bind(wxEVT_MOTION, [this](wxMouseEvent& event) { on_motion(event); });
    Bind(wxEVT_LEFT_UP, [this](wxMouseEvent&) { on_release(); });
    Bind(wxEVT_RIGHT_DOWN, [this](wxMouseEvent& event) { on_right_click(event.GetPosition()); });
    Bind(wxEVT_MOUSE_CAPTURE_LOST, [this](wxMouseCaptureLostEvent&) {
        drag_.reset();
        panning_from_.reset();
    });
    Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
        event.Skip(is_typing() || !on_key(event));
        Refresh();
    });
    Bind(wxEVT_MOUSEWHEEL, [this](wxMouseEvent& event) {
        const int change = -dip(40) * event.GetWheelRotation() / event.GetWheelDelta();
        if (event.GetX() < palette_width())
            palette_scroll_ =
                std::clamp(palette_scroll_ + change, 0,
                           std::max(0, palette().gaps.back().at.y + palette_scroll_ + dip(12) - GetClientSize().y));
        else
            scroll_by(event.GetWheelAxis() == wxMOUSE_WHEEL_HORIZONTAL ? wxPoint(-change, 0)
                      : event.ShiftDown()                              ? wxPoint(change, 0)
                                                                       : wxPoint(0, change));
        Refresh();
    });
}

const Scene& BlockEditor::scene() const {
    return workbench_.editor().scene();
}

void BlockEditor::show_category(Category category) {
    category_ = category;
    palette_scroll_ = 0;
    Refresh();
}

Block BlockEditor::palette_block(BlockKind kind) const {
    const Object* selected = workbench_.editor().selection.sole();
    return new_block(scene(), kind, selected != nullptr ? selected->id : Id{});
}

int BlockEditor::palette_width() const {
    return std::min(dip(300), 2 * GetClientSize().x / 5);
}

BlockLayout BlockEditor::palette() const {
    BlockLayout layout(*this, scene());
    int y = dip(6) - palette_scroll_;
    for (const bool is_loop : {false, true}) // loops are tall, and would push the others out of sight
        for (const BlockType& type : block_types())
            if (type.category == category_ && (type.silhouette == BlockType::Silhouette::loop) == is_loop)
                y = layout.add({palette_block(type.prototype.kind)}, {0},
                               {dip(8), y + dip(type.silhouette == BlockType::Silhouette::hat ? 10 : 0)}) +
                    dip(7);
    return layout;
}

BlockLayout BlockEditor::workspace() const {
    BlockLayout layout(*this, scene());
    const Script& script = drag_ && drag_->rest ? *drag_->rest : scene().script;
    for (size_t i = 0; i < script.size(); ++i)
        if (!script[i].blocks.empty())
            layout.add(script[i].blocks, {i}, wxPoint(palette_width() + dip(script[i].x), dip(script[i].y)) - scroll_);
    return layout;
}

void BlockEditor::scroll_by(wxPoint change) {
    wxPoint most;
    for (const BlockBox& box : workspace().boxes) {
        most.x = std::max(most.x, box.whole.GetRight() + scroll_.x - palette_width() - dip(60));
        most.y = std::max(most.y, box.whole.GetBottom() + scroll_.y - dip(60));
    }
    scroll_ = {std::clamp(scroll_.x + change.x, 0, most.x), std::clamp(scroll_.y + change.y, 0, most.y)};
    Refresh();
}

std::optional<BlockGap> BlockEditor::gap_for_drag() const {
    if (!drag_ || !drag_->rest || drag_->at.x + drag_->grip.x < palette_width())
        return std::nullopt;
    const bool is_hat = type_of(drag_->blocks[0]).silhouette == BlockType::Silhouette::hat;
    std::optional<BlockGap> best;
    double nearest = dip(34);
    for (const BlockGap& gap : workspace().gaps) {
        // Above a stack, it is the dragged block's bottom that meets the gap.
        const bool on_top = gap.path.size() == 2 && gap.path[1] == 0;
        const double away = std::hypot(0.5 * (gap.at.x - drag_->at.x), gap.at.y - drag_->at.y - (on_top ? dip(24) : 0));
        if (away < nearest && (on_top || !is_hat))
            std::tie(best, nearest) = std::pair(gap, away);
    }
    return best;
}

void BlockEditor::paint(wxDC& dc) {
    const wxSize size = GetClientSize();
    const BlockLayout stacks = workspace();
    const bool dragging = drag_ && drag_->rest;
    if (stacks.boxes.empty()) {
        const int line = 3 * GetCharHeight() / 2;
        wxRect row{palette_width(), size.y / 2 - line, size.x - palette_width(), line};
        draw_text(dc, wx_tr("Drag blocks here, starting with “when run”."), row, theme().muted, wxALIGN_CENTRE);
        row.Offset(0, line);
        draw_text(dc, wx_tr("They run whenever the scene plays."), row, theme().muted, wxALIGN_CENTRE);
    }
    for (const BlockBox& box : stacks.boxes)
        if (box.whole.Intersects(GetClientRect()))
            stacks.paint(dc, box);
    if (const BlockBox* box = stacks.find(selected_); box != nullptr && !dragging && HasFocus())
        stacks.paint(dc, *box, theme().ink, selected_input_);
    for (const BlockPath& path : workbench_.editor().playback.player().simulation().runner().running())
        if (const BlockBox* box = stacks.find(path); box != nullptr && !dragging)
            stacks.paint(dc, *box, rgb(0xffe14d));

    const bool deleting = dragging && !drag_->source.empty() && drag_->at.x + drag_->grip.x < palette_width();
    fill_rounded(dc, {0, 0, palette_width(), size.y}, 0, deleting ? theme().danger_wash : theme().panel);
    if (deleting) {
        draw_icon(dc, *this, "delete", {palette_width() / 2, size.y / 2}, 40, theme().danger);
    } else {
        // Pointing at the palette shows its long blocks whole.
        const BlockLayout offered = palette();
        if (!hovered() || dragging || ScreenToClient(wxGetMousePosition()).x >= palette_width())
            dc.SetClippingRegion(0, 0, palette_width() - dip(3), size.y);
        for (const BlockBox& box : offered.boxes)
            offered.paint(dc, box);
        dc.DestroyClippingRegion();
    }
    if (!dragging)
        return;
    if (const auto gap = gap_for_drag())
        fill_rounded(dc, {gap->at.x - dip(4), gap->at.y - dip(3), dip(130), dip(6)}, dip(3), theme().ink);
    BlockLayout carried(*this, scene());
    carried.add(drag_->blocks, {0}, drag_->at);
    for (const BlockBox& box : carried.boxes)
        carried.paint(dc, box);
}

void BlockEditor::on_press(const wxMouseEvent& event) {
    SetFocus();
    const wxPoint at = event.GetPosition();
    const bool in_palette = at.x < palette_width();
    const BlockLayout layout = in_palette ? palette() : workspace();
    if (const BlockBox* box = layout.box_at(at)) {
        drag_ = {at, at - box->head.GetPosition()};
        if (in_palette) {
            drag_->blocks = {palette_block(box->kind)};
        } else {
            selected_ = drag_->source = box->path;
            selected_input_.reset();
            drag_->and_below = event.ShiftDown() || (box->path.size() == 2 && box->path[1] == 0);
            for (const BlockBox::Piece& piece : box->pieces)
                if (piece.rect.Contains(at))
                    selected_input_ = piece.input;
        }
    } else if (!in_palette) {
        selected_.clear();
        panning_from_ = at;
    }
    if (!HasCapture())
        CaptureMouse();
    Refresh();
}

void BlockEditor::on_right_click(wxPoint at) {
    const BlockLayout layout = workspace();
    const BlockBox* box = at.x < palette_width() || drag_ ? nullptr : layout.box_at(at);
    if (box == nullptr)
        return;
    SetFocus();
    for (const BlockBox::Piece& piece : box->pieces) {
        if (!piece.input || !piece.rect.Contains(at))
            continue;
        const PropertyInfo& input = block_types()[static_cast<size_t>(box->kind)].inputs[*piece.input];
        if (takes_number(input) || input.type == ValueType::formula)
            choose_name(box->path, *piece.input);
    }
}

void BlockEditor::on_motion(const wxMouseEvent& event) {
    const wxPoint at = event.GetPosition();
    Refresh();
    if (panning_from_)
        scroll_by(*std::exchange(panning_from_, at) - at);
    if (!drag_ || (!drag_->rest && std::hypot(at.x - drag_->pressed_at.x, at.y - drag_->pressed_at.y) < dip(4)))
        return;
    if (!drag_->rest) {
        drag_->rest = scene().script;
        if (!drag_->source.empty())
            drag_->blocks = take_blocks(*drag_->rest, drag_->source, drag_->and_below);
    }
    drag_->at = at - drag_->grip;
    if (drag_->blocks.empty())
        drag_.reset();
}

void BlockEditor::on_release() {
    if (HasCapture())
        ReleaseMouse();
    panning_from_.reset();
    const std::optional<BlockGap> gap = gap_for_drag();
    const std::optional<Dragging> drag = std::exchange(drag_, std::nullopt);
    Refresh();
    if (!drag)
        return;
    if (!drag->rest) {
        if (drag->source.empty())
            append(drag->blocks[0]);
        else if (selected_input_)
            edit_input(selected_, *selected_input_);
        return;
    }
    const bool dropped = drag->at.x + drag->grip.x >= palette_width();
    const wxPoint place(undip(drag->at.x + scroll_.x - palette_width()), undip(drag->at.y + scroll_.y));
    selected_.clear();
    change(!dropped               ? tr("Delete Block")
           : drag->source.empty() ? tr("Add Block")
                                  : tr("Move Block"),
           [&](Script& script) {
               script = *drag->rest;
               if (gap)
                   put_blocks(script, gap->path, drag->blocks);
               else if (dropped)
                   script.push_back({std::max(4, place.x), std::max(12, place.y), drag->blocks});
           });
}

} // namespace mw
