#include "model/automaton/drives.h"

#include "model/automaton/least_cost.h"

namespace mw {
namespace {

/// From a pin's centre to another's, or to the middle of a bar that passes it.
constexpr double pin_room = 8;

/// Any breach of a limit costs more than all else.
constexpr double breach_cost = 1e3;

double turn_at(size_t beat) {
    return 2 * pi * static_cast<double>(beat) / beats;
}

struct Verdict {
    double breach = 0;
    double blemish = 0;

    double cost() const { return blemish + (breach > 0 ? breach_cost * (1 + breach) : 0); }
    void need(double value, double least) { breach += std::max(0.0, 1 - value / least); }
};

/// The body's frames, with no sines left to work out.
struct Axes {
    explicit Axes(const Swing& swing) : body(swing) {
        std::ranges::transform(swing.angle, axes.begin(), [](double angle) { return polar(1, angle); });
    }

    EachBeat<Vec2> path_of(Vec2 local) const {
        EachBeat<Vec2> path;
        for (size_t beat = 0; beat < beats; ++beat)
            path[beat] = body.hinge[beat] + turned(local, axes[beat]);
        return path;
    }

    const Swing& body;
    EachBeat<Vec2> axes;
};

Vec2 middle_of(const EachBeat<Vec2>& path) {
    Box box;
    for (const Vec2 at : path)
        box.add(at);
    return box.centre();
}

/// Where an arm about `pivots` meets a rod from `ends`, on the side where `guess` is from the first pivot.
EachBeat<Vec2> elbows(const EachBeat<Vec2>& pivots, const EachBeat<Vec2>& ends, Vec2 guess, double rod,
                      Verdict& verdict) {
    const double arm = norm(guess);
    const double side = cross(ends[0] - pivots[0], guess) < 0 ? -1 : 1;
    EachBeat<Vec2> path;
    double short_by = 0;
    for (size_t beat = 0; beat < beats; ++beat) {
        const Vec2 line = ends[beat] - pivots[beat];
        const double span = std::max(norm(line), 1e-9);
        const double along = (arm * arm - rod * rod + span * span) / (2 * span);
        short_by = std::max(short_by, std::abs(along) / arm - 1);
        path[beat] =
            pivots[beat] + turned({along, side * std::sqrt(std::max(0.0, arm * arm - along * along))}, line / span);
    }
    verdict.breach += short_by;
    return path;
}

/// The angle between a rod and the arm that it works must keep clear of 0 and 180° on one side.
void judge_joint(const EachBeat<Vec2>& pivots, const EachBeat<Vec2>& joints, const EachBeat<Vec2>& ends,
                 Verdict& verdict) {
    Range sines{1, -1};
    for (size_t beat = 0; beat < beats; ++beat) {
        const double sine = cross(unit(joints[beat] - pivots[beat]), unit(ends[beat] - joints[beat]));
        sines = {std::min(sines.low, sine), std::max(sines.high, sine)};
    }
    const double least = std::max(sines.low, -sines.high);
    verdict.need(least, std::sin(least_transmission));
    verdict.blemish += 1 - least;
}

void judge_rod(const EachBeat<Vec2>& from, const EachBeat<Vec2>& to, Vec2 horn, const Site& site, Verdict& verdict) {
    for (const Vec2 hole : site.holes)
        verdict.need(distance(hole, horn), pin_room);
    verdict.need(distance(from[0], to[0]), 2 * pin_room);
    for (const auto& [path, cost] : site.pins) {
        double least = infinity;
        for (size_t beat = 0; beat < beats; beat += 6)
            least = std::min(least, distance(path[beat], nearest_on_segment(path[beat], from[beat], to[beat])));
        verdict.blemish += least < pin_room + 1 ? cost * (2 - least / (pin_room + 1)) : 0;
    }
    verdict.blemish +=
        norm(horn) / (15 * site.works.scale) + 2 * std::abs(unit(to[0] - from[0]).x); // upright rods look tidy
}

/// Fills in the outline from the lever's swing.
void cut_cam(CamDrive& drive, const Works& works, Verdict& verdict) {
    static const EachBeat<Vec2> backs = [] {
        EachBeat<Vec2> all;
        for (size_t beat = 0; beat < beats; ++beat)
            all[beat] = polar(1, -turn_at(beat));
        return all;
    }();
    EachBeat<Vec2> pitch;
    EachBeat<Vec2> arms;
    for (size_t beat = 0; beat < beats; ++beat) {
        const Vec2 arm = polar(1, drive.lever.angle[beat]);
        const Vec2 back{backs[beat].x, works.sense * backs[beat].y};
        pitch[beat] = turned(works.pivot + arm * works.arm - works.shaft, back);
        arms[beat] = turned(arm, back);
    }
    double pressure = 0;
    double curvature = 0;
    double reach = 0;
    for (size_t beat = 0; beat < beats; ++beat) {
        const auto ahead = [&](size_t by) { return pitch[(beat + by) % beats]; };
        const Vec2 speed = ((ahead(1) - ahead(beats - 1)) * 8 - (ahead(2) - ahead(beats - 2))) / 12;
        const Vec2 outwards = perp(unit(speed)) * works.sense;
        pressure = std::max(pressure, std::abs(dot(outwards, arms[beat])));
        curvature = std::max(curvature, -dot(ahead(1) + ahead(beats - 1) - ahead(0) * 2, outwards) / dot(speed, speed));
        reach = std::max(reach, norm(pitch[beat]));
        drive.outline.push_back(pitch[beat] - outwards * works.roller);
    }
    verdict.need(std::sin(greatest_pressure), pressure);
    verdict.need(1 / curvature, 1.5 * works.roller);
    verdict.need(works.shaft.y - works.box.low.y, reach - works.roller);
}

template <size_t Count, class Design>
auto best_design(const std::array<Range, Count>& ranges, Dice& dice, const Design& design) {
    const auto [made, verdict] =
        design(least_cost(ranges, dice, [&](const Numbers<Count>& numbers) { return design(numbers).second.cost(); }));
    return verdict.breach == 0 ? std::optional(made) : std::nullopt;
}

EachBeat<Vec2> turns_of(const CrankGear& gear) {
    EachBeat<Vec2> turns;
    for (size_t beat = 0; beat < beats; ++beat)
        turns[beat] = polar(1, gear.turns * turn_at(beat));
    return turns;
}

/// How far from its centre a pin has room.
Range throws_on(const CrankGear& gear, const Works& works) {
    return {pin_room, works.radius_of(gear.teeth()) - 1.25 * works.module - 3};
}

void judge_posts(const EachBeat<Vec2>& from, const EachBeat<Vec2>& to, const Works& works, Verdict& verdict) {
    for (size_t beat = 0; beat < beats; beat += 4)
        for (const Vec2 post : {works.pivot, works.shaft})
            verdict.need(distance(post, nearest_on_segment(post, from[beat], to[beat])), pin_room + 1);
}

constexpr Range any_way{-2 * pi, 2 * pi};

Range horn_lengths(const Works& works) {
    return {pin_room + 1, std::max(30 * works.scale, 3 * pin_room)};
}

} // namespace

Works::Works(const Box& room, int way)
    : box(room), sense(way), scale(room.size().y / 110), shaft{room.centre().x, room.low.y + 42 * scale},
      pivot(shaft + Vec2{-45, 38} * scale), arm(45 * scale), roller(std::max(4.0, 4 * scale)),
      module(std::floor(6 * scale + 1e-6) / 4) {}

std::optional<CamDrive> cam_drive(const Swing& body, const Site& site, Dice& dice) {
    const Works& works = site.works;
    const Axes axes(body);
    EachBeat<Vec2> pivots;
    pivots.fill(works.pivot);
    const std::array ranges{horn_lengths(works), any_way, Range{works.box.low.x, works.box.high.x},
                            Range{works.pivot.y - 15 * works.scale, works.box.high.y}};
    return best_design(ranges, dice, [&](const Numbers<4>& numbers) {
        CamDrive drive{polar(numbers[0], numbers[1])};
        Verdict verdict;
        const Vec2 end{numbers[2], numbers[3]};
        const EachBeat<Vec2> horns = axes.path_of(drive.horn);
        const EachBeat<Vec2> ends = elbows(pivots, horns, end - works.pivot, distance(end, middle_of(horns)), verdict);
        drive.lever = {pivots, directions(pivots, ends)};
        const Range swing = range_of(drive.lever.angle);
        drive.lever_end = polar(distance(end, works.pivot), (swing.low + swing.high) / 2);
        for (double& angle : drive.lever.angle)
            angle -= (swing.low + swing.high) / 2;
        verdict.need(std::min(norm(drive.lever_end), distance(drive.lever_end, {works.arm, 0})),
                     works.roller + pin_room);
        judge_posts(ends, horns, works, verdict);
        for (const Vec2 at : ends)
            verdict.breach += works.box.contains(at) && at.y > works.shaft.y + 2 * pin_room ? 0 : 0.003;
        judge_joint(body.hinge, horns, ends, verdict);
        judge_joint(pivots, ends, horns, verdict);
        judge_rod(ends, horns, drive.horn, site, verdict);
        cut_cam(drive, works, verdict);
        verdict.blemish += norm(drive.lever_end) / works.arm / 2; // a long lever enlarges the play of the cam
        return std::pair(std::move(drive), verdict);
    });
}

std::optional<Relay> relay_for(const Swing& body, const EachBeat<Vec2>& pivot, const Site& site, Dice& dice) {
    const Axes axes(body);
    const Range lengths = horn_lengths(site.works);
    return best_design(std::array{lengths, any_way, Range{lengths.low, 1.3 * lengths.high}, any_way}, dice,
                       [&](const Numbers<4>& numbers) {
                           Relay relay{polar(numbers[0], numbers[1]), numbers[2]};
                           Verdict verdict;
                           const EachBeat<Vec2> horns = axes.path_of(relay.horn);
                           const Vec2 first = polar(relay.arm, numbers[3]);
                           const EachBeat<Vec2> ends =
                               elbows(pivot, horns, first, distance(pivot[0] + first, horns[0]), verdict);
                           relay.lever = {pivot, directions(pivot, ends)};
                           judge_joint(body.hinge, horns, ends, verdict);
                           judge_joint(pivot, ends, horns, verdict);
                           judge_rod(ends, horns, relay.horn, site, verdict);
                           const Range swing = range_of(relay.lever.angle);
                           verdict.need(pi - 2.2 * least_transmission, swing.high - swing.low);
                           verdict.blemish += 2 * (swing.high - swing.low);
                           return std::pair(relay, verdict);
                       });
}

std::optional<CrankDrive> crank_drive(const Swing& body, const CrankGear& gear, const Site& site, Dice& dice) {
    const Works& works = site.works;
    const Axes axes(body);
    const EachBeat<Vec2> turns = turns_of(gear);
    const Range throws = throws_on(gear, works);
    if (throws.low > throws.high)
        return std::nullopt;
    return best_design(std::array{horn_lengths(works), any_way, throws, any_way}, dice, [&](const Numbers<4>& numbers) {
        CrankDrive drive{polar(numbers[0], numbers[1]), gear, polar(numbers[2], numbers[3])};
        Verdict verdict;
        const EachBeat<Vec2> wanted = axes.path_of(drive.horn);
        EachBeat<Vec2> pins;
        double rod = 0;
        for (size_t beat = 0; beat < beats; ++beat) {
            pins[beat] = gear.centre + turned(drive.pin, turns[beat]);
            rod += distance(pins[beat], wanted[beat]) / beats;
        }
        judge_posts(pins, wanted, works, verdict);
        const EachBeat<Vec2> horns = elbows(body.hinge, pins, wanted[0] - body.hinge[0], rod, verdict);
        double worst = 0;
        for (size_t beat = 0; beat < beats; ++beat) {
            drive.angle[beat] = unwrap(angle_of(horns[beat] - body.hinge[beat]) - numbers[1], body.angle[beat]);
            worst = std::max(worst, std::abs(drive.angle[beat] - body.angle[beat]));
        }
        judge_joint(body.hinge, horns, pins, verdict);
        judge_rod(pins, horns, drive.horn, site, verdict);
        verdict.blemish += 100 * worst;
        return std::pair(drive, verdict);
    });
}

std::optional<LinkageDrive> linkage_drive(const EachBeat<Vec2>& hip, const EachBeat<Vec2>& knee,
                                          const EachBeat<Vec2>& end, const CrankGear& gear, const Site& site,
                                          Dice& dice) {
    const Works& works = site.works;
    const EachBeat<Vec2> turns = turns_of(gear);
    const Range throws = throws_on(gear, works);
    Verdict of_limb;
    judge_joint(hip, knee, end, of_limb);
    if (throws.low > throws.high || of_limb.breach > 0)
        return std::nullopt;
    const Range across{works.box.low.x, works.box.high.x};
    const Range upright{works.box.low.y, works.box.high.y};
    return best_design(
        std::array{throws, any_way, across, upright, across, upright}, dice, [&](const Numbers<6>& numbers) {
            LinkageDrive drive{gear, polar(numbers[0], numbers[1]), {numbers[2], numbers[3]}, {numbers[4], numbers[5]}};
            Verdict verdict;
            EachBeat<Vec2> pins;
            std::ranges::transform(turns, pins.begin(),
                                   [&](Vec2 turn) { return gear.centre + turned(drive.pin, turn); });
            EachBeat<Vec2> pivots;
            pivots.fill(drive.pivot);
            const EachBeat<Vec2> wrists =
                elbows(pivots, pins, drive.wrist - drive.pivot, distance(drive.wrist, pins[0]), verdict);
            EachBeat<Vec2> axes;
            Vec2 pen; // on the coupler, where the path is on average
            for (size_t beat = 0; beat < beats; ++beat) {
                axes[beat] = unit(wrists[beat] - pins[beat]);
                pen += turned(end[beat] - pins[beat], {axes[beat].x, -axes[beat].y}) / beats;
            }
            double worst = 0;
            for (size_t beat = 0; beat < beats; ++beat) {
                drive.end[beat] = pins[beat] + turned(pen, axes[beat]);
                worst = std::max(worst, distance(drive.end[beat], end[beat]));
                verdict.breach += works.box.contains(wrists[beat]) ? 0 : 0.003;
            }
            drive.knee = elbows(hip, drive.end, knee[0] - hip[0], distance(knee[0], end[0]), verdict);
            judge_joint(pivots, wrists, pins, verdict);
            judge_joint(hip, drive.knee, drive.end, verdict);
            for (const auto& [from, to] : {std::pair<const EachBeat<Vec2>*, const EachBeat<Vec2>*>(&pins, &wrists),
                                           {&pins, &drive.end},
                                           {&pivots, &wrists}}) {
                judge_posts(*from, *to, works, verdict);
                verdict.need(distance(from->front(), to->front()), 2 * pin_room);
            }
            for (const auto& [centre, radius] :
                 {std::pair(works.shaft, works.arm), {gear.centre, works.radius_of(gear.teeth())}})
                verdict.need(distance(drive.pivot, centre), radius + pin_room);
            verdict.blemish += 5 * worst;
            return std::pair(drive, verdict);
        });
}

} // namespace mw
