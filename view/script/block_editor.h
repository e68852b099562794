// The palette and the workspace of the script dock, in one window so that blocks can be dragged from one to the other.
#pragma once

#include "view/editor/actions.h"
#include "view/script/block_layout.h"

namespace mw {

class EntryBox;

class BlockEditor : public PaintedWindow {
public:
    BlockEditor(wxWindow* parent, Workbench& workbench);

    void show_category(Category category);
    Category category() const { return category_; }

    BlockLayout palette() const;
    BlockLayout workspace() const;

private:
    struct Dragging {
        wxPoint pressed_at;
        /// From the dragged blocks' corner to the pointer.
        wxPoint grip;
        /// Empty for a block from the palette.
        BlockPath source;
        bool and_below = false;
        std::vector<Block> blocks;
        /// Once it moves: the script without them, and where they are.
        std::optional<Script> rest;
        wxPoint at;
    };

    const Scene& scene() const;
    int palette_width() const;
    Block palette_block(BlockKind kind) const;
    std::optional<BlockGap> gap_for_drag() const;
    void paint(wxDC& dc) override;
    void scroll_by(wxPoint change);

    void on_press(const wxMouseEvent& event);
    void on_motion(const wxMouseEvent& event);
    void on_release();
    void on_right_click(wxPoint at);
    bool on_key(const wxKeyEvent& event);

    void change(const std::string& name, const std::function<void(Script&)>& edit);
    /// After the selected block, or inside it if it is an empty loop.
    void append(const Block& block);
    void offer_blocks();
    void shift_selected(bool up);
    void edit_input(const BlockPath& path, size_t input);
    void open_entry(const BlockPath& path, size_t input);
    /// Puts the time, a named value or a quantity of a part into a number or a side of a condition.
    void choose_name(const BlockPath& path, size_t input);
    void choose_target(const BlockPath& path);
    bool accept_typed(const std::string& text);

    Workbench& workbench_;
    Category category_ = Category::events;
    int palette_scroll_ = 0;
    wxPoint scroll_;
    std::optional<wxPoint> panning_from_;
    std::optional<Dragging> drag_;
    BlockPath selected_;
    std::optional<size_t> selected_input_;
    EntryBox* entry_;
};

} // namespace mw
