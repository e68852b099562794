#include "model/automaton/performance.h"

#include "model/geometry/circles.h"
#include "model/sim/simulation.h"
#include "model/workshop/kit.h"

#include <set>

namespace mw {
namespace {

EachBeat<Vec2> standing_at_point(Vec2 place) {
    EachBeat<Vec2> path;
    path.fill(place);
    return path;
}

/// One arm from far off if its arc is near enough to the path, or else two with an elbow below.
std::vector<Performance::Member> carrier_for(Performance& performance, size_t top, const Box& box, double slack) {
    const EachBeat<Vec2> path = performance.points[top].path;
    const double length = std::max(0.3 * performance.height, 1.5 * norm(box.size()));
    const auto add_point = [&](const std::string& name, const EachBeat<Vec2>& own) {
        performance.points.push_back({name, own});
        return performance.points.size() - 1;
    };
    const auto arm = [&](const std::string& name, size_t from, size_t to) {
        return Performance::Member{{},
                                   name,
                                   from,
                                   {{to, {length, 0}}},
                                   directions(performance.points[from].path, performance.points[to].path)};
    };
    for (const double degrees : {180.0, 270.0, 210.0, 330.0, 240.0, 300.0}) {
        const Vec2 pivot = box.centre() + polar(length, radians(degrees));
        if (std::ranges::all_of(path, [&](Vec2 at) { return std::abs(distance(at, pivot) - length) <= slack; }))
            return {arm(tr("Lifting arm"), add_point(tr("Arm pivot"), standing_at_point(pivot)), top)};
    }
    const Vec2 pivot = box.centre() - Vec2{length, length};
    EachBeat<Vec2> elbow;
    std::ranges::transform(path, elbow.begin(),
                           [&](Vec2 at) { return circle_crossings(pivot, length, at, length).at(1); });
    const size_t middle = add_point(tr("Arm hinge"), elbow);
    return {arm(tr("Lifting arm"), add_point(tr("Arm pivot"), standing_at_point(pivot)), middle),
            arm(tr("Swaying arm"), middle, top)};
}

} // namespace

EachBeat<Vec2> Swing::path_of(Vec2 local) const {
    EachBeat<Vec2> path;
    for (size_t beat = 0; beat < beats; ++beat)
        path[beat] = at(beat).to_world(local);
    return path;
}

Range range_of(const EachBeat<double>& values) {
    const auto [low, high] = std::ranges::minmax(values);
    return {low, high};
}

EachBeat<double> smoothed(const EachBeat<double>& values, double spread) {
    EachBeat<double> result{};
    double sum = 0;
    for (size_t shift = 0; shift < beats; ++shift) {
        const double weight = std::exp(-std::pow(static_cast<double>(std::min(shift, beats - shift)) / spread, 2) / 2);
        sum += weight;
        for (size_t beat = 0; beat < beats; ++beat)
            result[beat] += weight * values[(beat + shift) % beats];
    }
    for (double& value : result)
        value /= sum;
    return result;
}

EachBeat<double> directions(const EachBeat<Vec2>& from, const EachBeat<Vec2>& to) {
    EachBeat<double> angles{};
    for (size_t beat = 0; beat < beats; ++beat)
        angles[beat] = unwrap(angle_of(to[beat] - from[beat]), beat > 0 ? angles[beat - 1] : 0);
    return angles;
}

Performance performance_of(const RigidFigure& figure, std::span<const FigurePanel> panels) {
    const Scene& scene = figure.scene;
    const Rig rig(scene);
    Performance made{scene[figure.clip].duration};
    std::map<size_t, size_t> points;
    const auto point_for = [&](size_t object) {
        if (points.try_emplace(object, points.size()).second)
            made.points.push_back({scene.objects()[object].name});
        return points[object];
    };
    for (const RiggedBone& bone : rig.bones()) {
        made.members.push_back({bone.id, scene.object(bone.id).name, point_for(bone.start)});
        for (const auto& [joint, local] : bone.carried)
            made.members.back().carried.emplace_back(point_for(joint), local);
    }
    made.joint_count = points.size();
    Simulation run(figure.setup());
    for (size_t beat = 0; beat < beats; ++beat) {
        run.sample(made.duration * static_cast<double>(beat) / beats, [&](const Simulation& then) {
            for (const auto& [object, point] : points)
                made.points[point].path[beat] = then.shown().position(scene.objects()[object].id) * millimetres_a_metre;
        });
    }
    for (const Performance::Point& point : made.points)
        made.bounds.add(point.path[0]);
    made.height = std::max(made.bounds.size().y, made.bounds.size().x / 4);
    for (Performance::Member& member : made.members) {
        const EachBeat<Vec2>& start = made.points[member.start].path;
        member.angle = directions(start, made.points[member.carried[0].first].path);
        if (std::abs(member.angle.back() - member.angle.front()) > pi)
            throw Error(tr("{0} turns right round, which no push rod can make it do.", member.name));
        const Frame frame{start[0], member.angle[0]};
        for (auto& [point, local] : member.carried)
            local = frame.to_local(made.points[point].path[0]);
        for (const FigurePanel& panel : panels)
            if (panel.bone == member.bone)
                made.bounds.add(panel.outline.placed(frame).bounds());
    }
    return made;
}

Performance with_carriers(Performance performance, double slack) {
    std::set<size_t> tops;
    for (const Performance::Member& member : performance.members)
        tops.insert(member.start);
    for (const Performance::Member& member : performance.members)
        for (const auto& [point, local] : member.carried)
            tops.erase(point);
    for (const size_t top : tops) {
        Box box;
        for (const Vec2 at : performance.points[top].path)
            box.add(at);
        if (norm(box.size()) / 2 > slack) {
            const std::vector<Performance::Member> arms = carrier_for(performance, top, box, slack);
            performance.members.insert(performance.members.begin(), arms.begin(), arms.end());
        }
    }
    return performance;
}

} // namespace mw
