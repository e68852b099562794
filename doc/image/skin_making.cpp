#include "doc/image/skin_making.h"

#include "doc/image/picture_checks.h"
#include "doc/image/pixel_cache.h"
#include "model/core/error.h"
#include "model/core/text.h"
#include "model/edit/body_names.h"
#include "model/edit/locks.h"
#include "model/edit/pictures.h"
#include "model/edit/rest_pose.h"
#include "model/edit/skins.h"
#include "model/geometry/thinning.h"
#include "model/rig/rig.h"
#include "model/scene/layers.h"
#include "model/scene/names.h"

namespace mw {
namespace {

/// What some pictures paint, on a grid of cells whose size is the unit of `area`.
struct Coverage {
    /// Takes cells to the space that the pictures were mapped to.
    Frame frame;
    Region area;
};

using MappedPicture = std::pair<Image, Affine>;

/// Calls `use` with the middle of each painted pixel, at a modest size. The map takes pixels from the top left.
void for_each_painted(const MappedPicture& picture, const std::function<void(Vec2 at, double radius)>& use) {
    const auto pixels =
        pixels_of(picture.first,
                  std::max(0, halvings_for(picture.first,
                                           400 * std::min(1.0, 1.0 * picture.first->width / picture.first->height))));
    const Affine map = picture.second * Affine::scaling({1.0 * picture.first->width / pixels->width,
                                                         1.0 * picture.first->height / pixels->height});
    const double radius = norm(map.x + map.y) / 2;
    for (int y = 0; y < pixels->height; ++y)
        for (int x = 0; x < pixels->width; ++x)
            if (pixels->at(x, y) >> 24U > 1)
                use(map({x + 0.5, y + 0.5}), radius);
}

/// It has a margin of a cell or two, in which the picture's edge is filtered.
Coverage coverage_of(std::span<const MappedPicture> pictures, int cells) {
    Box box;
    for (const MappedPicture& picture : pictures)
        for_each_painted(picture, [&](Vec2 at, double radius) { box.add(at, radius); });
    if (box.empty())
        return {};
    Coverage coverage{{box.low, 0, std::max(box.size().x, box.size().y) / cells}};
    Pixels grid(cells + 2, cells + 1);
    for (const MappedPicture& picture : pictures) {
        for_each_painted(picture, [&](Vec2 at, double radius) {
            const Vec2 low = (at - box.low - Vec2{radius, radius}) / coverage.frame.scale;
            const Vec2 high = (at - box.low + Vec2{radius, radius}) / coverage.frame.scale;
            for (int y = std::max(0, static_cast<int>(low.y)); y <= std::min(cells, static_cast<int>(high.y)); ++y)
                for (int x = std::max(0, static_cast<int>(low.x)); x <= std::min(cells, static_cast<int>(high.x)); ++x)
                    grid.at(x, y) = 1;
        });
    }
    std::vector<Boundary> runs;
    for (int y = 0; y < grid.height; ++y) {
        for (int x = 0; x < grid.width; ++x) {
            const double start = x;
            while (grid.at(x, y) != 0)
                ++x;
            if (x > start)
                runs.push_back({{start, 1.0 * y}, {1.0 * x, 1.0 * y}, {1.0 * x, y + 1.0}, {start, y + 1.0}});
        }
    }
    std::vector<Boundary> loops = Region::covering(runs).grown(0.9).loops();
    for (Boundary& loop : loops)
        loop = thinned(loop, 0.6);
    std::erase_if(loops, [](const Boundary& loop) {
        return loop.size() < 3 || (signed_area(loop) < 0 && signed_area(loop) > -9);
    });
    coverage.area = Region(loops).tidied();
    return coverage;
}

/// `longest_side` is that of a triangle, in the pictures' space. Specks and touching edges go with a coarser grid.
std::pair<Coverage, EvenMesh> mesh_over(std::span<const MappedPicture> pictures, double longest_side) {
    constexpr size_t most_corners = 1500;
    for (int cells = 256;; cells = cells * 2 / 3) {
        Coverage coverage = coverage_of(pictures, cells);
        if (coverage.area.empty())
            return {};
        if (coverage.area.corners().size() > most_corners)
            continue;
        const double area = coverage.area.area();
        try {
            EvenMesh mesh = even_mesh(coverage.area, std::clamp(longest_side / coverage.frame.scale,
                                                                std::sqrt(area / 2500), std::sqrt(area / 200)));
            std::ranges::transform(mesh.points, mesh.points.begin(), Affine::of(coverage.frame));
            return {std::move(coverage), std::move(mesh)};
        } catch (const Error&) {
            if (cells < 30)
                throw;
        }
    }
}

Affine from_top_left(const Picture& picture) {
    return Affine::shift(picture.source_centre - Vec2{picture.image->width / 2.0, picture.image->height / 2.0});
}

double share_on(const Scene& scene, Id bone, const Coverage& coverage) {
    double share = 0;
    for (int i = 0; i < 10; ++i)
        share += coverage.area.contains(coverage.frame.to_local(
                     frame_of(scene, bone).to_world({scene.get<Bone>(bone)->length * (i + 0.5) / 10, 0})))
                     ? 0.1
                     : 0;
    return share;
}

/// In a side view the body and the other arm lie on an arm's picture too, so lying on it is not enough.
std::vector<Id> likely_bones(const Scene& scene, std::span<const Id> pictures, const Coverage& coverage) {
    const Rig rig(scene);
    const Object& first = scene.object(pictures[0]);
    const std::optional<size_t> own = rig.bone_with(target_of(first));
    const BodyName name = body_name_of(scene, first).with_end_as_side();
    std::set<Id> taken;
    size_t others = 0;
    for (const Object& object : scene.objects()) {
        // An eye or a button is too small to stand for its bone.
        if (const auto* bone = scene.get<Bone>(target_of(object));
            bone != nullptr && object.is<Picture>() && std::ranges::count(pictures, object.id) == 0 &&
            norm(bounds_of(scene, object).size()) > 0.8 * bone->length) {
            taken.insert(target_of(object));
            ++others;
        }
    }
    const auto suits = [&](size_t index) {
        const Id bone = rig.bones()[index].id;
        const BodyName other = body_name_of(scene, scene.object(bone)).with_end_as_side();
        const bool is_named = others > 0 && name.piece != BodyName::Piece::none && other.piece != BodyName::Piece::none;
        const bool differs = is_named && (other.family() != name.family() ||
                                          (name.side != BodyName::Side::none && other.side != name.side));
        return index == own || (!differs && (!taken.contains(bone) || (is_named && name.piece == name.family())) &&
                                share_on(scene, bone, coverage) > 0.25);
    };
    std::vector<size_t> found;
    for (size_t i = 0; i < rig.bones().size(); ++i)
        if (own && others > 0 ? i == own : suits(i))
            found.push_back(i);
    for (size_t next = 0; next < found.size(); ++next)
        for (size_t i = 0; i < rig.bones().size(); ++i)
            if ((rig.bones()[i].parent == found[next] || rig.bones()[found[next]].parent == i) &&
                std::ranges::count(found, i) == 0 && suits(i))
                found.push_back(i);
    if (const Ref<Skin> old = attached_to<Skin>(scene, pictures[0]))
        for (const SkinVertex& vertex : scene[old].vertices)
            if (const auto index = rig.bone_with(vertex.influences[0].bone);
                index && std::ranges::count(found, *index) == 0)
                found.push_back(*index);
    std::ranges::sort(found);
    std::vector<Id> bones(found.size());
    std::ranges::transform(found, bones.begin(), [&](size_t i) { return rig.bones()[i].id; });
    return bones;
}

std::vector<std::string> bend_at_rest(Scene& scene, std::span<const Id> pictures, std::vector<Id> bones) {
    std::vector<MappedPicture> mapped;
    for (const Id id : pictures) {
        const Picture& picture = *scene.get<Picture>(id);
        require_unlocked(scene.object(id));
        if (const auto fault = picture_fault(scene.object(id).name, picture.image))
            throw Error(*fault);
        mapped.emplace_back(picture.image, source_map(scene, picture) * from_top_left(picture));
    }
    const Coverage rough = coverage_of(mapped, 128);
    if (rough.area.empty())
        throw Error(tr("Nothing is painted in {0}, so there is nothing to bend.", names_of(scene, pictures)));
    const bool is_chosen = !bones.empty();
    if (!is_chosen)
        bones = likely_bones(scene, pictures, rough);
    if (bones.empty())
        throw Error(
            tr("No bone lies on {0}. Draw bones on it, or select it together with the bones that should bend it.",
               names_of(scene, pictures)));

    std::vector<double> lengths(bones.size());
    std::ranges::transform(bones, lengths.begin(), [&](Id bone) { return scene.get<Bone>(bone)->length; });
    std::ranges::sort(lengths);
    const auto [coverage, mesh] = mesh_over(mapped, lengths[lengths.size() / 2] / 10);
    put_skins(scene, pictures, mesh, bones);
    for (const Id id : pictures)
        if (scene.get<Bone>(scene.get<Picture>(id)->target) == nullptr)
            rebind(scene, id, bones[0]);

    std::set<Id> pulling;
    for (const SkinVertex& vertex : scene[attached_to<Skin>(scene, pictures[0])].vertices)
        for (const Influence& influence : vertex.influences)
            pulling.insert(influence.bone);
    std::vector<Id> idle;
    std::ranges::partition_copy(std::exchange(bones, {}), std::back_inserter(bones), std::back_inserter(idle),
                                [&](Id bone) { return pulling.contains(bone); });
    for (const Object& object : scene.objects())
        if (is_bone(object) && !is_chosen &&
            std::ranges::count_if(scene.objects(), &Object::is<Picture>) == std::ssize(pictures) &&
            !pulling.contains(object.id) && std::ranges::count(idle, object.id) == 0)
            idle.push_back(object.id);
    std::vector<std::string> news{
        bones.size() > 1
            ? tr("It bends with: {0}.", names_of(scene, bones))
            : tr("Only {0} holds it. For more, select it together with its bones.", names_of(scene, bones))};
    if (!idle.empty())
        news.push_back(tr("These lie outside it, and do not pull on it: {0}.", names_of(scene, idle)));
    return news;
}

} // namespace

std::vector<std::string> make_bend(Scene& scene, std::span<const Id> pictures, std::span<const Id> bones) {
    std::vector<std::string> news;
    change_at_rest(scene, [&](Scene& resting) {
        news = bend_at_rest(resting, pictures, {bones.begin(), bones.end()});
    });
    return news;
}

void cover_again(Scene& scene, std::span<const Id> pictures) {
    for (const Id id : pictures) {
        const Ref<Skin> skin = attached_to<Skin>(scene, id);
        if (!skin)
            continue;
        const Picture& picture = *scene.get<Picture>(id);
        const std::array mapped{MappedPicture{picture.image, from_top_left(picture)}};
        const std::vector<Vec2> places = scene[skin].places();
        std::vector<Boundary> triangles;
        for (const Triangle& triangle : scene[skin].triangles) {
            const auto [a, b, c] = triangle.corners();
            triangles.push_back({places[a], places[b], places[c]});
        }
        const Region covered = Region::covering(triangles);
        const Coverage painted = coverage_of(mapped, 256);
        if ((painted.area.grown(-2).placed(painted.frame) - covered).area() < 1)
            continue;
        const EvenMesh mesh =
            mesh_over(mapped, std::sqrt(2.3 * covered.area() / static_cast<double>(triangles.size()))).second;
        remesh(scene, skin, mesh);
    }
}

} // namespace mw
