// Lays out and paints blocks.
#pragma once

#include "model/script/block_types.h"
#include "view/widgets/painted.h"

namespace mw {

struct BlockBox {
    struct Piece {
        wxString text;
        wxRect rect;
        /// Nothing for plain words.
        std::optional<size_t> input;
    };

    BlockPath path;
    BlockKind kind;
    bool lacks_target = false;
    /// Its line of words, and all of it with its body.
    wxRect head;
    wxRect whole;
    std::vector<Piece> pieces;
};

/// A place where blocks can be inserted.
struct BlockGap {
    BlockPath path;
    wxPoint at;
};

class BlockLayout {
public:
    BlockLayout(const PaintedWindow& window, const Scene& scene) : window_(window), scene_(scene) {}

    /// Lays blocks out downwards. `path` leads to their list. Returns the y below them.
    int add(const std::vector<Block>& blocks, const BlockPath& path, wxPoint at);

    const BlockBox* box_at(wxPoint point) const;
    const BlockBox* find(const BlockPath& path) const;
    /// `outline` marks a block that is selected or running, and `input` the input that the keyboard is on.
    void paint(wxDC& dc, const BlockBox& box, Colour outline = {}, std::optional<size_t> input = {}) const;

    /// Top to bottom, stack by stack.
    std::vector<BlockBox> boxes;
    std::vector<BlockGap> gaps;

private:
    int dip(int size) const { return window_.dip(size); }

    const PaintedWindow& window_;
    const Scene& scene_;
};

/// What an input shows.
std::string input_text(const Scene& scene, const Block& block, size_t input);

} // namespace mw
