// The gesture of tools that need two places: press and drag, or click and click.
#pragma once

#include "view/tools/picking.h"

namespace mw {

class SpanTool : public Tool {
public:
    Outcome press(const ToolContext& context, Pointer pointer) override;
    Outcome move(const ToolContext& context, Pointer pointer) override;
    Outcome release(const ToolContext& context, Pointer pointer) override;
    Outcome finish(const ToolContext& context) override;
    bool busy() const override { return start_.has_value(); }
    void draw(DrawList& list, const Scene& shown, std::span<const Id> selection) const override;

protected:
    /// Where a gesture at `at` would start; nothing if it cannot start there.
    virtual std::optional<Anchor> begin(const ToolContext& context, Vec2 at) const { return find_anchor(context, at); }
    /// The commit for a gesture from `start` to `at`. It may add to `lit` and set `reading`.
    virtual Outcome make(const ToolContext& context, const Anchor& start, Vec2 at) = 0;

    /// For a tool whose second place may be typed.
    std::optional<TypingBase> from_start() const {
        return start_ ? std::optional(TypingBase{start_->at}) : std::nullopt;
    }

    /// Set by `make` where clicking should go on from the end of what it made.
    std::optional<Anchor> next_start;
    /// A measurement to show beside the pointer.
    std::string reading;

private:
    bool has_reached(const ToolContext& context, Vec2 at) const {
        return distance(at, pressed_at_) > (context.exact ? 0 : 8 * context.pixel);
    }
    Outcome complete(const ToolContext& context, Vec2 at, bool goes_on);

    std::optional<Anchor> start_;
    std::optional<Anchor> hover_;
    Vec2 pressed_at_;
    Vec2 pointer_;
    bool held_ = false;
};

/// A length and its direction, for beside the pointer.
std::string polar_reading(const Scene& scene, Vec2 offset);
/// A measurement beside the pointer, unless it is empty.
void draw_reading(DrawList& list, const std::string& reading, Vec2 pointer);

} // namespace mw
