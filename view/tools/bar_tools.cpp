// Tools that draw something straight between two joints: links, bones, guides and springs.
#include "view/tools/factories.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/edit/bones.h"
#include "model/edit/values.h"
#include "view/tools/span_tool.h"

namespace mw {
namespace {

std::string length_text(const Scene& scene, double length) {
    return display_text(length, Quantity::length, scene.settings.length_unit);
}

class LinkTool final : public SpanTool {
public:
    std::string hint() const override {
        return busy() ? tr("Click where it ends, and go on to draw a chain. Right-click or Esc stops.")
                      : tr("Click where the link starts: on a joint, on a part to add a pin, or anywhere.");
    }

private:
    Outcome make(const ToolContext& context, const Anchor& start, Vec2 at) override {
        Anchor end = find_anchor(context, at);
        if (!end.target() && context.grid == 0) { // a round length, to about a pixel
            const double step = grid_spacing(context.pixel / 12, context.scene.settings.length_unit);
            end.at = start.at + unit(at - start.at) * (step * std::round(distance(at, start.at) / step));
        }
        Scene scene = context.scene;
        const JointRef a = start.realise(scene);
        const JointRef b = end.realise(scene);
        const Ref<Link> link = add_link(scene, a, b);
        lit.push_back(end.target());
        reading = length_text(scene, scene[link].length);
        if (!end.target())
            next_start = Anchor{end.at, b};
        return Outcome::commit(std::move(scene), tr("Add Link"), {link});
    }
};

class BoneTool final : public SpanTool {
public:
    std::string hint() const override {
        return busy() ? tr("Click where it ends, and go on to draw a chain. Right-click or Esc stops.")
                      : tr("Click a joint to grow a bone from it, or anywhere to start a skeleton.");
    }

private:
    std::optional<Anchor> begin(const ToolContext& context, Vec2 at) const override {
        return find_anchor(context, at, is_bone);
    }

    Outcome make(const ToolContext& context, const Anchor& start, Vec2 at) override {
        Scene scene = context.scene;
        const Ref<Bone> bone = add_bone(scene, start.realise(scene, true), snapped_to_grid(context, at));
        next_start = Anchor{scene.position(scene[bone].b), scene[bone].b};
        return Outcome::commit(std::move(scene), tr("Add Bone"), {bone});
    }
};

class SpringTool final : public SpanTool {
public:
    std::string hint() const override {
        return busy() ? tr("Click where the spring ends: on a joint, on a part, or anywhere.")
                      : tr("Click where the spring starts: on a joint, on a part, or anywhere for a new pivot.");
    }

private:
    Outcome make(const ToolContext& context, const Anchor& start, Vec2 at) override {
        const Anchor end = find_anchor(context, at);
        Scene scene = context.scene;
        const JointRef a = start.realise(scene, true);
        const Ref<Spring> spring = add_spring(scene, a, end.realise(scene, !scene[a].fixed));
        lit.push_back(end.target());
        reading = length_text(scene, scene[spring].rest_length);
        return Outcome::commit(std::move(scene), tr("Add Spring"), {spring});
    }
};

class GuideTool final : public SpanTool {
public:
    std::string hint() const override {
        return busy() ? tr("Click where the guide ends.")
                      : tr("Drag to draw a guide. Between two moving joints, it moves with them.");
    }

private:
    Outcome make(const ToolContext& context, const Anchor& start, Vec2 at) override {
        Anchor end = find_anchor(context, at);
        if (!end.target()) { // nearly level or upright becomes exactly so
            if (std::abs(at.y - start.at.y) < 6 * context.pixel)
                end.at.y = start.at.y;
            if (std::abs(at.x - start.at.x) < 6 * context.pixel)
                end.at.x = start.at.x;
        }
        if (end.at == start.at)
            throw Error(tr("A guide needs two joints in different places."));
        Scene scene = context.scene;
        const Ref<Guide> guide = scene.add(Guide{start.realise(scene, true), end.realise(scene, true)});
        lit.push_back(end.target());
        reading = display_text(radians(std::round(angle_of(end.at - start.at) * 1800 / pi) / 10), Quantity::angle, {});
        return Outcome::commit(std::move(scene), tr("Add Guide"), {guide});
    }
};

} // namespace

std::unique_ptr<Tool> make_link_tool() {
    return std::make_unique<LinkTool>();
}
std::unique_ptr<Tool> make_guide_tool() {
    return std::make_unique<GuideTool>();
}

std::unique_ptr<Tool> make_bone_tool() {
    return std::make_unique<BoneTool>();
}

std::unique_ptr<Tool> make_spring_tool() {
    return std::make_unique<SpringTool>();
}

} // namespace mw
