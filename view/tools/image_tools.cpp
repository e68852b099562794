#include "view/tools/image_tools.h"

#include "doc/image/slicing.h"
#include "model/core/error.h"
#include "model/core/text.h"
#include "model/geometry/polygons.h"
#include "model/scene/names.h"
#include "model/scene/queries.h"
#include "view/draw/palette.h"
#include "view/tools/picking.h"

#include <tuple>
#include <utility>

namespace mw {
namespace {

class BindTool final : public Tool {
public:
    Outcome press(const ToolContext& /*context*/, Pointer /*pointer*/) override { return {}; }

    Outcome move(const ToolContext& context, Pointer pointer) override {
        const Id bone = pick(context, pointer.at, is_bone);
        lit = {bone ? bone : pick(context, pointer.at, is_a<Picture>), picture_};
        return {};
    }

    Outcome release(const ToolContext& context, Pointer pointer) override {
        const Id bone = pick(context, pointer.at, is_bone);
        const Id picture = std::exchange(picture_, bone ? Id{} : pick(context, pointer.at, is_a<Picture>));
        if (!bone)
            return move(context, pointer);
        if (!picture) {
            context.selection = {bone};
            return {.wants_picture = true};
        }
        Scene scene = context.scene;
        rebind(scene, picture, bone);
        return Outcome::commit(std::move(scene), tr("Bind image"), {picture});
    }

    bool busy() const override { return static_cast<bool>(picture_); }

    std::string hint() const override {
        return picture_
                   ? tr("Click the bone that this picture should follow.")
                   : tr("Click a bone to choose a picture for it. Or click a picture that is here, then its bone.");
    }

private:
    Id picture_;
};

class LassoTool final : public Tool {
public:
    Outcome press(const ToolContext& /*context*/, Pointer pointer) override {
        outline_ = {pointer.at};
        return {};
    }

    Outcome move(const ToolContext& context, Pointer pointer) override {
        if (!busy())
            lit = {pick(context, pointer.at, is_a<Picture>)};
        else if (distance(pointer.at, outline_.back()) > 2 * context.pixel)
            outline_.push_back(pointer.at);
        return {};
    }

    Outcome release(const ToolContext& context, Pointer /*pointer*/) override {
        const std::vector<Vec2> outline = std::exchange(outline_, {});
        if (outline.size() < 3)
            return {};
        const Id source = mostly_inside(context, outline);
        if (!source)
            throw Error(tr("There is nothing of a picture inside the loop."));
        Scene scene = context.scene;
        const Ref<Picture> slice = cut_slice(scene, source, outline);
        if (const Id bone = bone_inside(scene, outline)) {
            rebind(scene, slice, bone);
            scene.object(slice).name = Names(scene).claim(tr("{0} slice", scene.object(bone).name));
        }
        lit.clear();
        return Outcome::commit(std::move(scene), tr("Cut Slice"), {slice});
    }

    bool busy() const override { return !outline_.empty(); }
    std::string hint() const override {
        return tr("Draw a loop around part of a drawing. It becomes a slice, bound to the bone inside the loop.");
    }

    void draw(DrawList& list, const Scene& /*shown*/, std::span<const Id> /*selection*/) const override {
        if (outline_.size() < 2)
            return;
        list.add(Stroke{outline_, 4 * list.pixel, palette::white});
        list.add(Stroke{outline_, 2 * list.pixel, palette::accent});
        list.dashes(outline_.back(), outline_.front(), 1.5, palette::accent);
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
};

} // namespace

std::unique_ptr<Tool> make_bind_tool() {
    return std::make_unique<BindTool>();
}
std::unique_ptr<Tool> make_lasso_tool() {
    return std::make_unique<LassoTool>();
}

} // namespace mw
