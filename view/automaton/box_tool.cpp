#include "view/automaton/box_tool.h"

#include "view/draw/palette.h"

namespace mw {
namespace {

std::array<Vec2, 4> corners_round(const Box& box) {
    return {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
}

class BoxTool final : public Tool {
public:
    explicit BoxTool(Mechanizing& mechanizing) : mechanizing_(mechanizing) {}

    Outcome press(const ToolContext& context, Pointer pointer) override {
        const std::array corners = corners_round(box());
        opposite_.reset();
        for (size_t i = 0; i < 4; ++i)
            if (distance(corners.at(i), pointer.at) < 12 * context.pixel)
                opposite_ = corners.at((i + 2) % 4);
        if (opposite_ || box().contains(pointer.at))
            from_ = pointer.at;
        return {};
    }

    Outcome move(const ToolContext& context, Pointer pointer) override {
        if (!from_ || (!dragged_ && distance(*from_, pointer.at) < 3 * context.pixel))
            return {};
        const Box own = mechanizing_.wishes.box.value_or(Box());
        Box box;
        box.add(opposite_.value_or(own.low + pointer.at - *from_));
        box.add(opposite_ ? pointer.at : own.high + pointer.at - *from_);
        dragged_ = box;
        return {};
    }

    Outcome release(const ToolContext& /*context*/, Pointer /*pointer*/) override {
        from_.reset();
        if (dragged_) {
            mechanizing_.wishes.box = std::exchange(dragged_, std::nullopt);
            mechanizing_.search();
        }
        return {};
    }

    bool busy() const override { return from_.has_value(); }

    std::string hint() const override {
        return tr("Drag the box to move the machinery, or a corner to size it. The pale ghost is the clip. Esc ends.");
    }

    void draw(DrawList& list, const Scene& /*shown*/, std::span<const Id> /*selection*/) const override {
        const std::array corners = corners_round(box());
        for (size_t i = 0; i < 4; ++i)
            list.dashes(corners.at(i), corners.at((i + 1) % 4), 1.4, palette::accent);
        for (const Vec2 corner : corners)
            list.disc(corner, 5 * list.pixel, {palette::white, palette::accent, 1.6 * list.pixel});
    }

private:
    Box box() const { return dragged_.value_or(mechanizing_.wishes.box.value_or(Box())); }

    Mechanizing& mechanizing_;
    std::optional<Vec2> from_;
    /// The corner that stays, if another is dragged.
    std::optional<Vec2> opposite_;
    std::optional<Box> dragged_;
};

} // namespace

const ToolInfo& box_tool() {
    static const ToolInfo info{.name = "machinery",
                               .label = translatable("Make it mechanical"),
                               .key = "",
                               .icon = "cam",
                               .tip = "",
                               .make = nullptr,
                               .stands_still = true};
    return info;
}

std::unique_ptr<Tool> make_box_tool(Mechanizing& mechanizing) {
    return std::make_unique<BoxTool>(mechanizing);
}

} // namespace mw
