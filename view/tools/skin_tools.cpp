#include "view/tools/skin_tools.h"

#include "model/core/text.h"
#include "model/edit/grouping.h"
#include "model/edit/locks.h"
#include "model/edit/rerigging.h"
#include "model/edit/skins.h"
#include "view/draw/palette.h"
#include "view/tools/drags.h"
#include "view/tools/picking.h"

namespace mw {
namespace {

/// In pixels of the screen, so zooming changes its reach on the picture.
constexpr double brush_radius = 36;

Warp warp_of(const Scene& shown, Id skin) {
    return shown_warp(shown, shown[shown.get<Skin>(skin)->target]);
}

/// From 1 in the middle of the brush to 0 at its edge.
double falloff(double away, double pixel) {
    return eased(Easing::smooth, std::max(0.0, 1 - away / (brush_radius * pixel)));
}

class SkinTool : public Tool {
protected:
    /// A click on another picture that bends goes on with that. Returns whether it did.
    static bool changes_picture(const ToolContext& context, Vec2 at) {
        for (const Id skin : skins_within(context.scene, context.selection))
            if (const Warp warp = warp_of(context.as_seen(), skin);
                warp.lattice && locate(warp.points, warp.lattice->triangles, at).away < 12 * context.pixel)
                return false;
        const Id picture = pick(context, at, [&](const Object& object) {
            return object.is<Picture>() && attached_to<Skin>(context.scene, object.id);
        });
        if (picture)
            context.selection = {piece_of(context.scene, picture)};
        return static_cast<bool>(picture);
    }

    /// The skins of a group have one mesh, so the first shows it.
    static void draw_mesh(DrawList& list, const Scene& shown, std::span<const Id> selection,
                          const std::function<Paint(const SkinVertex&)>& paint_of, double radius) {
        const std::vector<Id> skins = skins_within(shown, selection);
        const Warp warp = skins.empty() ? Warp() : warp_of(shown, skins[0]);
        if (!warp.lattice)
            return;
        std::set<std::pair<size_t, size_t>> edges;
        for (const Triangle& triangle : warp.lattice->triangles)
            for (size_t k = 0; k < 3; ++k)
                edges.insert(std::minmax({triangle.corners().at(k), triangle.corners().at((k + 1) % 3)}));
        double length = 0;
        for (const auto& [from, to] : edges) {
            list.line(warp.points[from], warp.points[to], 1, palette::ink.faded(0.22));
            length += distance(warp.points[from], warp.points[to]) / static_cast<double>(edges.size());
        }
        for (size_t i = 0; i < warp.points.size(); ++i)
            list.disc(warp.points[i], std::min(radius * list.pixel, 0.11 * radius * length),
                      paint_of(shown.get<Skin>(skins[0])->vertices[i]));
    }

    void draw_brush(DrawList& list) const {
        if (pointer)
            list.disc(*pointer, brush_radius * list.pixel, {{}, palette::accent, 1.4 * list.pixel});
    }

    std::optional<Vec2> pointer;
};

class WeightTool final : public SkinTool {
public:
    explicit WeightTool(std::shared_ptr<Id> bone) : bone_(std::move(bone)) {}

    Outcome press(const ToolContext& context, Pointer event) override {
        if (!changes_picture(context, event.at))
            from_ = event.at;
        return {};
    }

    Outcome move(const ToolContext& context, Pointer event) override {
        // A bone that is chosen in a tree takes the selection from the picture.
        if (context.selection.size() == 1 && is_bone(context.scene.object(context.selection[0]))) {
            *bone_ = context.selection[0];
            for (const Object& object : context.scene.objects())
                if (const auto* skin = object.as<Skin>();
                    skin != nullptr && std::ranges::any_of(skin->vertices, [&](const SkinVertex& it) {
                        return weight_of(it, *bone_) > 0;
                    }))
                    context.selection = {piece_of(context.scene, skin->target)};
        }
        const double travel = distance(std::exchange(pointer, event.at).value_or(event.at), event.at);
        if (context.scene.get<Bone>(*bone_) == nullptr) {
            const std::vector<Id> skins = skins_within(context.scene, context.selection);
            *bone_ = skins.empty() ? Id() : Id(context.scene[context.scene.get<Skin>(skins[0])->target].target);
        }
        lit = {*bone_};
        if (!from_ || !*bone_ || (!painted_ && distance(*from_, event.at) < 3 * context.pixel))
            return {};
        if (!painted_)
            painted_ = context.scene;
        const double strength = std::min(0.5, travel / (brush_radius * context.pixel)) * (event.shift ? -1 : 1);
        const Ref<Bone> heir = parent_bone(context.scene, *bone_);
        for (const Id skin : skins_within(context.scene, context.selection)) {
            require_unlocked(context.scene.object(context.scene.get<Skin>(skin)->target));
            const Warp warp = warp_of(context.as_seen(), skin);
            for (size_t i = 0; i < warp.points.size(); ++i)
                if (const double share = falloff(distance(warp.points[i], event.at), context.pixel); share > 0)
                    paint_weight(painted_->get<Skin>(skin)->vertices[i], *bone_, strength * share, heir);
        }
        return Outcome::preview(*painted_);
    }

    Outcome release(const ToolContext& context, Pointer event) override {
        const bool was_pressed = std::exchange(from_, std::nullopt).has_value();
        if (std::optional<Scene> painted = std::exchange(painted_, std::nullopt))
            return Outcome::commit(std::move(*painted), tr("Paint weights"));
        if (const Id bone = was_pressed ? pick(context, event.at, is_bone) : Id())
            lit = {* bone_ = bone};
        return {};
    }

    bool busy() const override { return from_.has_value(); }

    std::string hint() const override {
        return tr(
            "Click a bone: red dots go with it, and blue ones do not. Drag to paint more of it, and with Shift less.");
    }

    void draw(DrawList& list, const Scene& shown, std::span<const Id> selection) const override {
        draw_mesh(
            list, shown, selection,
            [&](const SkinVertex& vertex) {
                const double weight = weight_of(vertex, *bone_);
                return Paint{weight < 0.5 ? mixed(rgb(0x2f5fe1), rgb(0xf5d90a), 2 * weight)
                                          : mixed(rgb(0xf5d90a), rgb(0xe5282d), 2 * weight - 1)};
            },
            2.6);
        draw_brush(list);
        if (const Object* bone = shown.find(*bone_); bone != nullptr && pointer)
            list.tag(bone->name, *pointer + Vec2{0, (brush_radius + 12) * list.pixel}, palette::white, palette::accent);
    }

private:
    /// It outlives the tool, which is replaced whenever the pointer leaves the canvas.
    std::shared_ptr<Id> bone_;
    std::optional<Vec2> from_;
    std::optional<Scene> painted_;
};

class VertexTool final : public SkinTool {
public:
    Outcome press(const ToolContext& context, Pointer event) override {
        if (!changes_picture(context, event.at))
            pressed_ = event;
        return {};
    }

    Outcome move(const ToolContext& context, Pointer event) override {
        pointer = event.at;
        if (!pressed_ || (last_.kind == Outcome::Kind::nothing && distance(pressed_->at, event.at) < 3 * context.pixel))
            return {};
        Scene scene = context.scene;
        for (const Id skin : skins_within(scene, context.selection))
            drag_skin(context, scene, skin, event.at - pressed_->at);
        return last_ = named_preview(std::move(scene), context.animates ? tr("Key shape") : tr("Move vertex"), true);
    }

    Outcome release(const ToolContext& context, Pointer /*event*/) override {
        const std::optional<Pointer> pressed = std::exchange(pressed_, std::nullopt);
        Outcome outcome = std::exchange(last_, {});
        if (outcome.kind == Outcome::Kind::preview)
            outcome.kind = Outcome::Kind::commit;
        if (!pressed || context.animates || outcome.kind != Outcome::Kind::nothing)
            return outcome;
        Scene scene = context.scene;
        for (const Id skin : skins_within(scene, context.selection)) {
            const Warp warp = warp_of(context.as_seen(), skin);
            if (pressed->shift) {
                remove_vertex(scene, skin, nearest_to(warp, pressed->at));
                continue;
            }
            const Barycentric there = locate(warp.points, warp.lattice->triangles, pressed->at);
            if (there.away > 0 || distance(warp.points[nearest_to(warp, pressed->at)], pressed->at) < 3 * context.pixel)
                return {};
            add_vertex(scene, skin, there.of(scene.get<Skin>(skin)->places()));
        }
        return Outcome::commit(std::move(scene), pressed->shift ? tr("Remove vertex") : tr("Add vertex"));
    }

    bool busy() const override { return pressed_.has_value(); }

    std::string hint() const override {
        return animates ? tr("Drag to reshape the picture and key that. With Shift, only one vertex moves. Zoom in for "
                             "finer work.")
                        : tr("Drag a vertex to move it. Click to add one, or with Shift to remove one. The picture "
                             "stays as it is; reshape that in Animate.");
    }

    void draw(DrawList& list, const Scene& shown, std::span<const Id> selection) const override {
        draw_mesh(
            list, shown, selection, [&](const SkinVertex&) { return Paint{palette::accent}; }, 2.2);
        if (animates)
            draw_brush(list);
    }

private:
    static size_t nearest_to(const Warp& warp, Vec2 at) {
        return static_cast<size_t>(
            std::ranges::min_element(warp.points, {}, [&](Vec2 point) { return distance(point, at); }) -
            warp.points.begin());
    }

    /// For each vertex: takes a move on the screen to one in the skin's pixels. It is the best fit to the edges around
    /// it.
    static std::vector<Affine> unbendings(const Warp& warp, std::span<const Vec2> places) {
        std::vector<Affine> spreads(places.size(), {{}, {}});
        std::vector<Affine> products(spreads);
        for (const Triangle& triangle : warp.lattice->triangles) {
            for (const size_t from : triangle.corners()) {
                for (const size_t to : triangle.corners()) {
                    const Vec2 own = places[to] - places[from];
                    const Vec2 seen = warp.points[to] - warp.points[from];
                    spreads[from] = {spreads[from].x + own * own.x, spreads[from].y + own * own.y};
                    products[from] = {products[from].x + seen * own.x, products[from].y + seen * own.y};
                }
            }
        }
        std::ranges::transform(spreads, products, spreads.begin(), [](const Affine& spread, const Affine& product) {
            return cross(product.x, product.y) != 0 ? spread * product.inverse() : Affine{{}, {}};
        });
        return spreads;
    }

    void drag_skin(const ToolContext& context, Scene& scene, Ref<Skin> skin, Vec2 by) const {
        require_unlocked(scene.object(scene[skin].target));
        const Warp warp = warp_of(context.as_seen(), skin);
        const std::vector<Vec2> places = shaped_places(context.as_seen(), skin);
        const std::vector<Affine> maps = unbendings(warp, places);
        const size_t nearest = nearest_to(warp, pressed_->at);
        if (!context.animates) {
            move_vertex(scene[skin], nearest, scene[skin].vertices[nearest].place + maps[nearest](by));
            return;
        }
        std::vector<VertexMove> moves;
        for (size_t i = 0; i < places.size(); ++i)
            if (const double share = !pressed_->shift ? falloff(distance(warp.points[i], pressed_->at), context.pixel)
                                     : i == nearest   ? 1
                                                      : 0;
                share > 0)
                moves.push_back({static_cast<int>(i), maps[i](by * share)});
        key_vertex_moves(scene, skin, context.clip, context.clip_time, moves);
    }

    std::optional<Pointer> pressed_;
    Outcome last_;
};

} // namespace

std::vector<Id> skins_within(const Scene& scene, std::span<const Id> layers) {
    std::vector<Id> skins;
    for (const Object& object : scene.objects())
        if (object.is<Skin>() &&
            std::ranges::any_of(layers, [&](Id layer) { return is_within(scene, target_of(object), layer); }))
            skins.push_back(object.id);
    return skins;
}

const ToolInfo& weight_tool() {
    static const ToolInfo info{"weights", translatable("Paint weights"), "", "marker", "", nullptr};
    return info;
}

std::unique_ptr<Tool> make_weight_tool(std::shared_ptr<Id> bone) {
    return std::make_unique<WeightTool>(std::move(bone));
}

const ToolInfo& vertex_tool() {
    static const ToolInfo info{
        "vertices", translatable("Move vertices"), "", "reshape", "", make_tool<VertexTool>, ToolInfo::Role::reshapes};
    return info;
}

} // namespace mw
