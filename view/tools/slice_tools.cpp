#include "view/tools/slice_tools.h"

#include "doc/image/cutting_slices.h"
#include "model/core/error.h"
#include "model/core/text.h"
#include "model/edit/locks.h"
#include "model/edit/pictures.h"
#include "model/geometry/polygons.h"
#include "model/geometry/thinning.h"
#include "model/scene/names.h"
#include "view/draw/palette.h"
#include "view/tools/picking.h"

namespace mw {
namespace {

void draw_outline(DrawList& list, const std::vector<Vec2>& points) {
    list.add(Stroke{points, 4 * list.pixel, palette::white});
    list.add(Stroke{points, 2 * list.pixel, palette::accent});
}

void draw_corner(DrawList& list, Vec2 at, double radius = 3.5) {
    list.disc(at, radius * list.pixel, {palette::white, palette::accent, 1.6 * list.pixel});
}

/// A drag draws the whole loop by hand, and clicks set the corners of a polygon.
class LassoTool final : public Tool {
public:
    Outcome press(const ToolContext& context, Pointer pointer) override {
        if (outline_.size() > 2 && (pointer.doubled || distance(pointer.at, outline_[0]) < 9 * context.pixel))
            return finish(context);
        outline_.push_back(pointer.at);
        pointer_ = pointer.at;
        is_drawing_ = outline_.size() == 1;
        return {};
    }

    Outcome move(const ToolContext& context, Pointer pointer) override {
        pointer_ = pointer.at;
        if (!busy())
            lit = {pick(context, pointer.at, is_a<Picture>)};
        else if (is_drawing_ && distance(pointer.at, outline_.back()) > (outline_.size() > 1 ? 2 : 5) * context.pixel)
            outline_.push_back(pointer.at);
        return {};
    }

    Outcome release(const ToolContext& context, Pointer /*pointer*/) override {
        if (!std::exchange(is_drawing_, false) || outline_.size() < 3)
            return {};
        outline_ = thinned(outline_, 0.75 * context.pixel);
        return finish(context);
    }

    Outcome finish(const ToolContext& context) override {
        const std::vector<Vec2> outline = std::exchange(outline_, {});
        if (outline.size() < 3)
            return {};
        const Id source = mostly_inside(context, outline);
        if (!source)
            throw Error(tr("There is nothing of a picture inside the loop."));
        Scene scene = context.scene;
        const Id bone = bone_inside(scene, outline);
        const Ref<Picture> slice = cut_slice(scene, source, outline, bone);
        if (bone) {
            rebind(scene, slice, bone);
            scene.object(slice).name = Names(scene).claim(tr("{0} slice", scene.object(bone).name));
        }
        lit.clear();
        return Outcome::commit(std::move(scene), tr("Cut Slice"), {slice});
    }

    bool busy() const override { return !outline_.empty(); }

    std::string hint() const override {
        return busy() && !is_drawing_ ? tr("Click corner after corner. Click the first again, or press Enter, to cut.")
                                      : tr("Draw a loop around part of a drawing, or click its corners. It becomes a "
                                           "slice, bound to the bone inside.");
    }

    void draw(DrawList& list, const Scene& /*shown*/, std::span<const Id> /*selection*/) const override {
        if (!busy())
            return;
        std::vector<Vec2> points = outline_;
        points.push_back(pointer_);
        draw_outline(list, points);
        list.dashes(pointer_, outline_.front(), 1.5, palette::accent);
        for (size_t i = 0; i < outline_.size() && !is_drawing_; ++i)
            draw_corner(list, outline_[i], i == 0 ? 6 : 3.5);
    }

private:
    /// The picture that is on top in most of the loop.
    static Id mostly_inside(const ToolContext& context, const std::vector<Vec2>& outline) {
        constexpr int samples = 14;
        Box box;
        for (const Vec2 point : outline)
            box.add(point);
        std::map<Id, int> counts;
        for (int row = 0; row < samples; ++row) {
            for (int column = 0; column < samples; ++column) {
                const Vec2 at = box.low + Vec2{box.size().x * (column + 0.5), box.size().y * (row + 0.5)} / samples;
                if (const Id picture = polygon_contains(outline, at) ? pick(context, at, is_a<Picture>) : Id{})
                    ++counts[picture];
            }
        }
        return counts.empty() ? Id{} : std::ranges::max_element(counts, {}, &std::pair<const Id, int>::second)->first;
    }

    /// The bone with the most of its length inside.
    static Id bone_inside(const Scene& scene, const std::vector<Vec2>& outline) {
        Id best;
        double most = 0;
        for (const Object& object : scene.objects()) {
            if (!is_bone(object))
                continue;
            const double length = object.as<Bone>()->length;
            double inside = 0;
            for (int i = 0; i < 10; ++i)
                inside += polygon_contains(outline, frame_of(scene, object.id).to_world({length * (i + 0.5) / 10, 0}))
                              ? length
                              : 0;
            if (inside > most)
                std::tie(best, most) = std::pair(object.id, inside);
        }
        return best;
    }

    std::vector<Vec2> outline_;
    Vec2 pointer_;
    bool is_drawing_ = false;
};

/// Pixels are cut anew only when the button is let go.
class OutlineTool final : public Tool {
public:
    Outcome press(const ToolContext& context, Pointer pointer) override {
        points_ = outline_of(context.scene, context.selection);
        const auto away = [&](Vec2 point) { return distance(point, pointer.at); };
        const auto corner = std::ranges::min_element(points_, {}, away);
        if (corner != points_.end() && away(*corner) < 8 * context.pixel) {
            held_ = static_cast<size_t>(corner - points_.begin());
            if (!pointer.doubled || points_.size() == 3)
                return {};
            points_.erase(corner);
            return conclude(context);
        }
        for (size_t i = 0; i < points_.size(); ++i) {
            if (away(nearest_on_segment(pointer.at, points_[i], points_[(i + 1) % points_.size()])) <
                6 * context.pixel) {
                points_.insert(points_.begin() + static_cast<std::ptrdiff_t>(i + 1), pointer.at);
                held_ = i + 1;
                return {};
            }
        }
        const Id picture = pick(context, pointer.at, is_a<Picture>);
        context.selection = {picture};
        return {.ends_tool = !cut_of(context.scene, picture)};
    }

    Outcome move(const ToolContext& context, Pointer pointer) override {
        if (held_ && (has_moved_ || distance(points_[*held_], pointer.at) > 3 * context.pixel)) {
            points_[*held_] = pointer.at;
            has_moved_ = true;
        }
        return {};
    }

    Outcome release(const ToolContext& context, Pointer /*pointer*/) override {
        if (std::exchange(has_moved_, false))
            return conclude(context);
        held_.reset();
        return {};
    }

    bool busy() const override { return held_.has_value(); }

    std::string hint() const override {
        return tr("Drag a corner of the outline, or a side for a new one. Double-click a corner to remove it.");
    }

    void draw(DrawList& list, const Scene& shown, std::span<const Id> selection) const override {
        std::vector<Vec2> points = held_ ? points_ : outline_of(shown, selection);
        if (points.empty())
            return;
        points.push_back(points[0]);
        draw_outline(list, points);
        for (const Vec2 point : points)
            draw_corner(list, point);
    }

private:
    static std::vector<Vec2> outline_of(const Scene& scene, std::span<const Id> selection) {
        std::vector<Vec2> points;
        if (const Ref<Cut> cut = selection.size() == 1 ? cut_of(scene, selection[0]) : Ref<Cut>())
            std::ranges::transform(scene[cut].points, std::back_inserter(points),
                                   source_map(scene, scene[scene[cut].slice]));
        return points;
    }

    Outcome conclude(const ToolContext& context) {
        held_.reset();
        Scene scene = context.scene;
        const Ref<Picture> slice = context.selection[0];
        require_unlocked(scene.object(slice));
        const Ref<Cut> cut = cut_of(scene, slice);
        scene[cut].points.resize(points_.size());
        std::ranges::transform(points_, scene[cut].points.begin(), source_map(scene, scene[slice]).inverse());
        cut_again(scene, cut);
        return Outcome::commit(std::move(scene), tr("Edit outline"));
    }

    std::vector<Vec2> points_;
    std::optional<size_t> held_;
    bool has_moved_ = false;
};

} // namespace

std::unique_ptr<Tool> make_lasso_tool() {
    return std::make_unique<LassoTool>();
}

const ToolInfo& outline_tool() {
    static const ToolInfo info{"outline", translatable("Edit outline"), "", "lasso", "", make_tool<OutlineTool>};
    return info;
}

} // namespace mw
