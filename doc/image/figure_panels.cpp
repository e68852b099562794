#include "doc/image/figure_panels.h"

#include "doc/image/picture_checks.h"
#include "doc/image/pixel_cache.h"
#include "doc/image/silhouette.h"
#include "doc/image/slicing.h"
#include "model/edit/skins.h"
#include "model/scene/layers.h"
#include "model/sim/simulation.h"
#include "model/workshop/kit.h"

#include <set>

namespace mw {
namespace {

/// `map` takes the image's pixels, from its centre with y up, to the world.
FigurePanel panel_for(const Scene& shown, const Object& object, Id bone, const Image& image, const Affine& map) {
    const Affine local = bone ? Affine::of(frame_of(shown, bone).inverse()) * map : map;
    const bool is_flipped = cross(local.x, local.y) < 0;
    const Colouring colouring = colouring_of(shown, *object.as<Picture>());
    FigurePanel panel{bone,
                      object.name,
                      {.image = image,
                       .offset = local.origin,
                       .width = norm(local.x) * image->width,
                       .angle = angle_of(is_flipped ? -local.x : local.x),
                       .opacity = colouring.opacity,
                       .flipped = is_flipped}};
    if (colouring.tint != Colouring().tint)
        panel.picture.tint = colouring.tint;
    if (Edges edges = silhouette_of(shown, panel.picture); !edges.empty() && !object.as<Picture>()->clipped_to) {
        for (Vec2& corner : edges[0])
            corner = corner * millimetres_a_metre;
        panel.outline = Region({edges[0]});
    }
    return panel;
}

class SkinCutter {
public:
    SkinCutter(const Scene& scene, const Skinner& skinner, const Skinner::Bound& bound)
        : skin_(scene[bound.skin]), picture_(scene[skin_.target]),
          halvings_(std::max(0, halvings_for(picture_.image, 1000))), pixels_(pixels_of(picture_.image, halvings_)),
          owners_(pixels_->values.size()),
          to_source_(
              Affine::shift(picture_.source_centre - Vec2{picture_.image->width / 2.0, picture_.image->height / 2.0}) *
              Affine::scaling(
                  {1.0 * picture_.image->width / pixels_->width, 1.0 * picture_.image->height / pixels_->height})),
          to_rest_(skinner.rest_map(scene, bound) * to_source_), skinner_(skinner) {
        std::vector<Vec2> places = skin_.places();
        std::ranges::transform(places, places.begin(), to_source_.inverse());
        for (const Triangle& triangle : skin_.triangles)
            share_out(places, triangle);
    }

    /// Parents first.
    void add_panels(const Scene& shown, const Object& object, std::vector<FigurePanel>& panels) const {
        const std::vector<RiggedBone>& bones = skinner_.rig().bones();
        for (size_t i = 0; i < bones.size(); ++i) {
            if (!owning_.contains(bones[i].id))
                continue;
            const Pixels own = pixels_for(i);
            const Box box = opaque_box(own);
            if (!box.empty())
                panels.push_back(panel_for(shown, object, bones[i].id, cropped_image(own, box),
                                           skinner_.maps(shown)[i] * to_rest_ * Affine::shift(box.centre()) *
                                               Affine::scaling({1, -1})));
        }
    }

private:
    /// Gives each of its pixels to the bone that pulls it most.
    void share_out(std::span<const Vec2> places, const Triangle& triangle) {
        Box box;
        for (const size_t corner : triangle.corners())
            box.add(places[corner]);
        for (int y = std::max(0, static_cast<int>(box.low.y)); y < std::min<double>(pixels_->height, box.high.y); ++y) {
            for (int x = std::max(0, static_cast<int>(box.low.x)); x < std::min<double>(pixels_->width, box.high.x);
                 ++x) {
                const Barycentric there = locate(places, {&triangle, 1}, {x + 0.5, y + 0.5});
                if (there.away > 0.01)
                    continue;
                std::pair<double, Id> most;
                for (const size_t corner : there.corners) {
                    const Id bone = skin_.vertices[corner].influences[0].bone;
                    double weight = 0;
                    for (size_t k = 0; k < 3; ++k)
                        weight += there.shares.at(k) * weight_of(skin_.vertices[there.corners.at(k)], bone);
                    most = std::max(most, {weight, bone ? bone : Id(picture_.target)});
                }
                owning_.insert(owners_[index_of(x, y)] = most.second);
            }
        }
    }

    size_t index_of(int x, int y) const {
        return static_cast<size_t>(y) * static_cast<size_t>(pixels_->width) + static_cast<size_t>(x);
    }

    /// From the start of a bone to the nearest place that is not painted, in pixels.
    std::pair<Vec2, double> disc_at(size_t bone) const {
        const Vec2 centre = to_rest_.inverse()(skinner_.rest_of(bone).origin);
        double radius = std::min({centre.x, centre.y, pixels_->width - centre.x, pixels_->height - centre.y});
        for (int y = 0; y < pixels_->height; ++y)
            for (int x = 0; x < pixels_->width; ++x)
                if (pixels_->at(x, y) >> 24U < 128)
                    radius = std::min(radius, distance(centre, {x + 0.5, y + 0.5}));
        return {centre, radius + 1};
    }

    Pixels pixels_for(size_t bone) const {
        const std::vector<RiggedBone>& bones = skinner_.rig().bones();
        std::vector<std::pair<Vec2, double>> discs;
        for (size_t i = 0; i < bones.size(); ++i) {
            const auto is_joined = [&](const RiggedBone& other) {
                const bool is_parent = bones[i].parent && bones[bones[i].parent.value_or(0)].id == other.id;
                return owning_.contains(other.id) &&
                       (is_parent || (other.id != bones[i].id && other.start == bones[i].start));
            };
            if ((i == bone || bones[i].parent == bone) && owning_.contains(bones[i].id) &&
                std::ranges::any_of(bones, is_joined))
                discs.push_back(disc_at(i));
        }
        Pixels own = *pixels_;
        for (int y = 0; y < own.height; ++y)
            for (int x = 0; x < own.width; ++x)
                if (owners_[index_of(x, y)] != bones[bone].id && std::ranges::none_of(discs, [&](const auto& disc) {
                        return distance(disc.first, {x + 0.5, y + 0.5}) < disc.second;
                    }))
                    own.at(x, y) = 0;
        return own;
    }

    const Skin& skin_;
    const Picture& picture_;
    int halvings_;
    std::shared_ptr<const Pixels> pixels_;
    /// For each pixel.
    std::vector<Id> owners_;
    std::set<Id> owning_;
    /// From the pixels, counted from the top left.
    Affine to_source_;
    Affine to_rest_;
    const Skinner& skinner_;
};

} // namespace

std::vector<FigurePanel> panels_of(const RigidFigure& figure) {
    const Scene shown = Simulation(figure.setup()).shown();
    const Skinner skinner(figure.scene);
    std::vector<FigurePanel> panels;
    std::vector<Id> sources;
    for (const Object* object : in_layer_order(shown)) {
        const auto* picture = object->as<Picture>();
        if (picture == nullptr || !is_visible(shown, *object) || norm(pixel_map(shown, *picture).x) == 0)
            continue;
        if (const auto fault = picture_fault(object->name, picture->image))
            throw Error(*fault);
        const auto skin = std::ranges::find(skinner.skins(), object->id,
                                            [&](const Skinner::Bound& it) { return Id(shown[it.skin].target); });
        const std::optional<size_t> bone = !picture->target ? std::nullopt
                                           : shown.object(picture->target).is<Joint>()
                                               ? skinner.rig().carrier_of(shown.index_of(picture->target))
                                               : skinner.rig().bone_with(picture->target);
        if (skin != skinner.skins().end())
            SkinCutter(figure.scene, skinner, *skin).add_panels(shown, *object, panels);
        else
            panels.push_back(panel_for(shown, *object, bone ? skinner.rig().bones()[*bone].id : Id(), picture->image,
                                       pixel_map(shown, *picture)));
        sources.resize(panels.size(), object->id);
    }
    for (size_t i = 0; i < panels.size(); ++i)
        if (const auto mask = std::ranges::find(sources, Id(shown.get<Picture>(sources[i])->clipped_to));
            mask != sources.end())
            panels[i].mask = static_cast<size_t>(mask - sources.begin());
    return panels;
}

} // namespace mw
