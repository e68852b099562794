#include "model/edit/skins.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/edit/pictures.h"
#include "model/edit/structure.h"
#include "model/geometry/heat_weights.h"
#include "model/rig/rig.h"
#include "model/scene/names.h"

namespace mw {
namespace {

double rounded_to(double value, double parts) {
    return std::round(value * parts) / parts;
}

Vec2 tidy_place(Vec2 place) {
    return {rounded_to(place.x, 100), rounded_to(place.y, 100)};
}

std::map<Id, double> weights_of(const SkinVertex& vertex) {
    std::map<Id, double> weights;
    for (const Influence& influence : vertex.influences)
        if (influence.weight > 0)
            weights[influence.bone] += influence.weight;
    return weights;
}

SkinVertex vertex_at(const Skin& skin, const Barycentric& there, Vec2 place) {
    std::map<Id, double> weights;
    for (size_t k = 0; k < 3; ++k)
        for (const auto& [bone, weight] : weights_of(skin.vertices[there.corners.at(k)]))
            weights[bone] += weight * there.shares.at(k);
    return {tidy_place(place), heaviest_of(weights)};
}

std::vector<Id> shapes_of(const Scene& scene, Id skin) {
    std::vector<Id> shapes;
    for (const Object& object : scene.objects())
        if (object.is<SkinShape>() && target_of(object) == skin)
            shapes.push_back(object.id);
    return shapes;
}

void add_moves(std::vector<Vec2>& all, std::span<const VertexMove> moves, double share = 1) {
    for (const VertexMove& move : moves)
        all.at(static_cast<size_t>(move.vertex)) += move.by * share;
}

std::vector<VertexMove> sparse_moves(std::span<const Vec2> all) {
    std::vector<VertexMove> moves;
    for (size_t i = 0; i < all.size(); ++i)
        if (const Vec2 by = tidy_place(all[i]); by != Vec2{})
            moves.push_back({static_cast<int>(i), by});
    return moves;
}

/// For a skin of `count` vertices that is getting others, which lie at these places on it.
void resample_shapes(Scene& scene, Id skin, size_t count, std::span<const Barycentric> places) {
    for (const Id id : shapes_of(scene, skin)) {
        std::vector<Vec2> old(count);
        add_moves(old, scene.get<SkinShape>(id)->moves);
        std::vector<Vec2> now(places.size());
        std::ranges::transform(places, now.begin(), [&](const Barycentric& there) { return there.of(old); });
        scene.get<SkinShape>(id)->moves = sparse_moves(now);
    }
}

/// Where a figure bends over itself, a hand goes over its arm and an arm over the body.
void sort_triangles(const Rig& rig, Skin& skin) {
    std::ranges::stable_sort(skin.triangles, {}, [&](const Triangle& triangle) {
        double depth = 0;
        for (const size_t corner : triangle.corners())
            for (const Influence& influence : skin.vertices[corner].influences)
                depth += influence.weight * static_cast<double>(rig.bone_with(influence.bone).value_or(0));
        return depth;
    });
}

double doubled_area(const Skin& skin, const Triangle& triangle) {
    const auto [a, b, c] = triangle.corners();
    return cross(skin.vertices[b].place - skin.vertices[a].place, skin.vertices[c].place - skin.vertices[a].place);
}

const Track* blend_track(const Clip& clip, Id shape) {
    const auto found = std::ranges::find(clip.tracks, Channel{shape, Attribute::blend}, &Track::channel);
    return found != clip.tracks.end() ? &*found : nullptr;
}

void drop_unused_shapes(Scene& scene, Id skin) {
    std::vector<Id> unused = shapes_of(scene, skin);
    std::erase_if(unused, [&](Id shape) {
        return std::ranges::any_of(scene.objects(), [&](const Object& object) {
            const Track* track = object.is<Clip>() ? blend_track(*object.as<Clip>(), shape) : nullptr;
            return track != nullptr && std::ranges::max(track->keys, {}, &Key::value).value > 0;
        });
    });
    if (!unused.empty())
        remove_objects(scene, unused);
}

} // namespace

std::array<Influence, 4> heaviest_of(const std::map<Id, double>& weights) {
    std::vector<Influence> all;
    all.reserve(weights.size());
    for (const auto& [bone, weight] : weights)
        all.push_back({bone, std::max(0.0, weight)});
    std::ranges::stable_sort(all, std::greater(), &Influence::weight);
    all.resize(4);
    const double sum = all[0].weight + all[1].weight + all[2].weight + all[3].weight;
    std::array<Influence, 4> kept;
    for (size_t i = 0; i < kept.size() && sum > 0; ++i)
        if (const double share = rounded_to(all[i].weight / sum, 1000); share > 0)
            kept.at(i) = {all[i].bone, share};
    return kept;
}

double weight_of(const SkinVertex& vertex, Id bone) {
    return weights_of(vertex)[bone];
}

void remesh(Scene& scene, Ref<Skin> skin, const EvenMesh& mesh) {
    const Skin old = scene[skin];
    const std::vector<Vec2> old_places = old.places();
    std::vector<Barycentric> places;
    places.reserve(mesh.points.size());
    scene[skin] = {old.target, {}, mesh.triangles};
    for (const Vec2 point : mesh.points)
        scene[skin].vertices.push_back(
            vertex_at(old, places.emplace_back(locate(old_places, old.triangles, point)), point));
    resample_shapes(scene, skin, old_places.size(), places);
    sort_triangles(Rig(scene), scene[skin]);
}

void put_skins(Scene& scene, std::span<const Id> pictures, const EvenMesh& mesh, std::span<const Id> bones) {
    std::vector<std::array<Vec2, 2>> segments;
    segments.reserve(bones.size());
    for (const Id bone : bones)
        segments.push_back({scene.position(scene.get<Bone>(bone)->a), scene.position(scene.get<Bone>(bone)->b)});
    const std::vector<std::vector<double>> heat = heat_weights(mesh, segments);
    std::vector<std::array<Influence, 4>> influences(mesh.points.size());
    for (size_t i = 0; i < influences.size(); ++i) {
        // Heat reaches far, but faintly: a face would twitch with each step.
        constexpr double faintest = 0.02;
        std::map<Id, double> weights;
        for (size_t k = 0; k < bones.size(); ++k)
            weights[bones[k]] = heat[k][i] - faintest;
        influences[i] = heaviest_of(weights);
    }
    const Rig rig(scene);
    for (const Id picture : pictures) {
        EvenMesh own = mesh;
        std::ranges::transform(own.points, own.points.begin(),
                               source_map(scene, *scene.get<Picture>(picture)).inverse());
        Ref<Skin> skin = attached_to<Skin>(scene, picture);
        if (skin && !shapes_of(scene, skin).empty())
            remesh(scene, skin, own);
        else if (!skin)
            skin = scene.add(Skin{picture}, Names(scene).claim(tr("{0} skin", scene.object(picture).name)));
        scene[skin] = {picture, {}, mesh.triangles};
        for (size_t i = 0; i < influences.size(); ++i)
            scene[skin].vertices.push_back({tidy_place(own.points[i]), influences[i]});
        sort_triangles(rig, scene[skin]);
    }
}

void paint_weight(SkinVertex& vertex, Ref<Bone> bone, double amount, Ref<Bone> heir) {
    std::map<Id, double> weights = weights_of(vertex);
    const double was = weights[bone];
    const double now = amount > 0 ? std::lerp(was, 1.0, amount) : was * (1 + amount);
    const bool is_alone = weights.size() == 1;
    if (now == was || (is_alone && amount < 0 && !heir))
        return;
    for (auto& [other, weight] : weights)
        weight = other == bone ? now : weight * (1 - now) / std::max(1e-3, 1 - was);
    if (is_alone && amount < 0)
        weights[heir] = 1 - now;
    vertex.influences = heaviest_of(weights);
}

void share_out_weights(Scene& scene, const std::function<bool(Id)>& is_removed) {
    if (!first_of<Skin>(scene))
        return;
    const Rig rig(scene);
    std::unordered_map<Id, Id> heirs; // the nearest above, or else one below
    for (const RiggedBone& bone : rig.bones())
        heirs[bone.id] = !is_removed(bone.id) ? bone.id : bone.parent ? heirs[rig.bones()[*bone.parent].id] : Id();
    for (const RiggedBone& bone : rig.bones())
        for (auto above = bone.parent; above && !is_removed(bone.id) && !heirs[rig.bones()[*above].id];
             above = rig.bones()[*above].parent)
            heirs[rig.bones()[*above].id] = bone.id;
    std::vector<std::pair<Id, Id>> rebound;
    for (Object& object : scene.objects()) {
        auto* skin = is_removed(object.id) ? nullptr : object.as<Skin>();
        if (skin == nullptr)
            continue;
        for (SkinVertex& vertex : skin->vertices) {
            std::map<Id, double> weights = weights_of(vertex);
            if (std::erase_if(weights, [&](const auto& entry) { return entry.first && is_removed(entry.first); }) > 0)
                vertex.influences = heaviest_of(
                    weights.empty() ? std::map<Id, double>{{heirs[vertex.influences[0].bone], 1}} : weights);
        }
        if (const Id own = scene[skin->target].target; own && is_removed(own))
            rebound.emplace_back(skin->target, heirs[own]);
    }
    for (const auto& [picture, bone] : rebound)
        rebind(scene, picture, bone);
}

size_t add_vertex(Scene& scene, Ref<Skin> id, Vec2 place) {
    Skin& skin = scene[id];
    const size_t count = skin.vertices.size();
    const Barycentric there = locate(skin.places(), skin.triangles, place);
    skin.vertices.push_back(vertex_at(skin, there, there.of(skin.places())));
    const int added = static_cast<int>(count);
    const Triangle old = skin.triangles[there.triangle];
    skin.triangles[there.triangle] = {old.a, old.b, added};
    skin.triangles.insert(skin.triangles.begin() + static_cast<std::ptrdiff_t>(there.triangle),
                          {{old.b, old.c, added}, {old.c, old.a, added}});
    std::vector<Barycentric> places(count, {.shares = {1}});
    for (size_t i = 0; i < count; ++i)
        places[i].corners[0] = i;
    places.push_back(there);
    resample_shapes(scene, id, count, places);
    return count;
}

void remove_vertex(Scene& scene, Ref<Skin> id, size_t vertex) {
    Skin& skin = scene[id];
    const int gone = static_cast<int>(vertex);
    const auto has_it = [&](const Triangle& triangle) { return std::ranges::count(triangle.corners(), vertex) > 0; };
    std::set<size_t> ring;
    for (const Triangle& triangle : skin.triangles)
        for (const size_t corner : triangle.corners())
            if (has_it(triangle) && corner != vertex)
                ring.insert(corner);
    const bool is_inside = std::ssize(ring) == std::ranges::count_if(skin.triangles, has_it);
    for (const size_t heir : is_inside ? ring : std::set<size_t>()) {
        std::vector<Triangle> kept;
        bool folds = false;
        for (const Triangle& old : skin.triangles) {
            if (has_it(old) && std::ranges::count(old.corners(), heir) > 0)
                continue;
            const auto merged = [&](int corner) { return corner == gone ? static_cast<int>(heir) : corner; };
            const Triangle made{merged(old.a), merged(old.b), merged(old.c)};
            folds = folds || (has_it(old) && doubled_area(skin, made) * doubled_area(skin, old) <= 0);
            const auto counted = [&](int corner) { return corner > gone ? corner - 1 : corner; };
            kept.push_back({counted(made.a), counted(made.b), counted(made.c)});
        }
        if (folds)
            continue;
        skin.triangles = std::move(kept);
        skin.vertices.erase(skin.vertices.begin() + gone);
        std::vector<Barycentric> places(skin.vertices.size(), {.shares = {1}});
        for (size_t i = 0; i < places.size(); ++i)
            places[i].corners[0] = i < vertex ? i : i + 1;
        resample_shapes(scene, id, places.size() + 1, places);
        return;
    }
    throw Error(tr("The mesh needs that vertex to cover the picture."));
}

void move_vertex(Skin& skin, size_t vertex, Vec2 place) {
    const Skin before = skin;
    skin.vertices.at(vertex).place = tidy_place(place);
    for (const Triangle& triangle : skin.triangles)
        if (doubled_area(skin, triangle) * doubled_area(before, triangle) < 0)
            throw Error(tr("A vertex cannot pass its neighbours. To change the picture's shape, drag it in Animate."));
}

void key_vertex_moves(Scene& scene, Ref<Skin> skin, Ref<Clip> clip, double time, std::span<const VertexMove> moves) {
    std::vector<Vec2> all(scene[skin].vertices.size());
    add_moves(all, moves);
    ChannelValues values;
    std::set<double> times;
    for (const Id shape : shapes_of(scene, skin)) {
        if (const Track* track = blend_track(scene[clip], shape)) {
            add_moves(all, scene.get<SkinShape>(shape)->moves, value_at(scene[clip], *track, time));
            values[track->channel] = 0;
            std::ranges::transform(track->keys, std::inserter(times, times.end()), &Key::time);
        }
    }
    const Channel added{scene.add(SkinShape{skin, sparse_moves(all)}), Attribute::blend};
    // The shapes of one skin share their key times, so that their blends never add up to more than one.
    for (const double other : times.empty() ? key_times(scene[clip]) : times)
        set_keys(scene[clip], other, {{added, 0}}, {});
    values[added] = 1;
    set_keys(scene[clip], time, values, {});
    drop_unused_shapes(scene, skin);
}

} // namespace mw
