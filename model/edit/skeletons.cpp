#include "model/edit/skeletons.h"

#include "model/core/text.h"
#include "model/edit/bones.h"
#include "model/edit/limb_targets.h"
#include "model/edit/pictures.h"
#include "model/edit/structure.h"
#include "model/scene/names.h"

namespace mw {
namespace {

/// Its places are for a figure of height 1 that stands on the origin and faces right.
struct BonePlan {
    /// Untranslated, as is the name of the joint at its end.
    const char* name;
    const char* tip_name;
    /// An earlier one; the first has none.
    int parent;
    /// Nothing if it starts at its parent's end.
    std::optional<Vec2> start;
    Vec2 tip;
};

std::span<const BonePlan> plans_for(SkeletonKind kind) {
    static constexpr BonePlan from_front[] = {
        {translatable("Body"), translatable("Neck"), -1, Vec2{0, 0.48}, {0, 0.78}},
        {translatable("Head"), translatable("Crown"), 0, std::nullopt, {0, 0.97}},
        {translatable("Left upper arm"), translatable("Left elbow"), 0, Vec2{0.1, 0.75}, {0.16, 0.61}},
        {translatable("Left forearm"), translatable("Left wrist"), 2, std::nullopt, {0.2, 0.48}},
        {translatable("Left hand"), translatable("Left fingers"), 3, std::nullopt, {0.215, 0.42}},
        {translatable("Left thigh"), translatable("Left knee"), 0, Vec2{0.055, 0.47}, {0.06, 0.27}},
        {translatable("Left shin"), translatable("Left ankle"), 5, std::nullopt, {0.06, 0.06}},
        {translatable("Left foot"), translatable("Left toes"), 6, std::nullopt, {0.11, 0.015}},
        {translatable("Right upper arm"), translatable("Right elbow"), 0, Vec2{-0.1, 0.75}, {-0.16, 0.61}},
        {translatable("Right forearm"), translatable("Right wrist"), 8, std::nullopt, {-0.2, 0.48}},
        {translatable("Right hand"), translatable("Right fingers"), 9, std::nullopt, {-0.215, 0.42}},
        {translatable("Right thigh"), translatable("Right knee"), 0, Vec2{-0.055, 0.47}, {-0.06, 0.27}},
        {translatable("Right shin"), translatable("Right ankle"), 11, std::nullopt, {-0.06, 0.06}},
        {translatable("Right foot"), translatable("Right toes"), 12, std::nullopt, {-0.11, 0.015}},
    };
    static constexpr BonePlan from_side[] = {
        {translatable("Body"), translatable("Neck"), -1, Vec2{0, 0.48}, {0, 0.78}},
        {translatable("Head"), translatable("Crown"), 0, std::nullopt, {0, 0.97}},
        {translatable("Left upper arm"), translatable("Left elbow"), 0, Vec2{0.012, 0.745}, {0.025, 0.6}},
        {translatable("Left forearm"), translatable("Left wrist"), 2, std::nullopt, {0.06, 0.47}},
        {translatable("Left hand"), translatable("Left fingers"), 3, std::nullopt, {0.07, 0.41}},
        {translatable("Left thigh"), translatable("Left knee"), 0, Vec2{0.012, 0.47}, {0.045, 0.27}},
        {translatable("Left shin"), translatable("Left ankle"), 5, std::nullopt, {0.045, 0.06}},
        {translatable("Left foot"), translatable("Left toes"), 6, std::nullopt, {0.135, 0.02}},
        {translatable("Right upper arm"), translatable("Right elbow"), 0, Vec2{-0.012, 0.745}, {-0.045, 0.6}},
        {translatable("Right forearm"), translatable("Right wrist"), 8, std::nullopt, {-0.04, 0.47}},
        {translatable("Right hand"), translatable("Right fingers"), 9, std::nullopt, {-0.04, 0.41}},
        {translatable("Right thigh"), translatable("Right knee"), 0, Vec2{-0.012, 0.47}, {-0.015, 0.27}},
        {translatable("Right shin"), translatable("Right ankle"), 11, std::nullopt, {-0.045, 0.06}},
        {translatable("Right foot"), translatable("Right toes"), 12, std::nullopt, {0.045, 0.02}},
    };
    static constexpr BonePlan four_legs[] = {
        {translatable("Body"), translatable("Withers"), -1, Vec2{-0.35, 0.58}, {0.25, 0.6}},
        {translatable("Neck"), translatable("Nape"), 0, std::nullopt, {0.42, 0.8}},
        {translatable("Head"), translatable("Nose"), 1, std::nullopt, {0.68, 0.76}},
        {translatable("Tail"), translatable("Tail tip"), 0, Vec2{-0.44, 0.62}, {-0.68, 0.74}},
        {translatable("Left front thigh"), translatable("Left front knee"), 0, Vec2{0.27, 0.5}, {0.24, 0.28}},
        {translatable("Left front shin"), translatable("Left front ankle"), 4, std::nullopt, {0.27, 0.07}},
        {translatable("Left front foot"), translatable("Left front toes"), 5, std::nullopt, {0.36, 0.02}},
        {translatable("Left hind thigh"), translatable("Left hind knee"), 0, Vec2{-0.29, 0.5}, {-0.25, 0.28}},
        {translatable("Left hind shin"), translatable("Left hind ankle"), 7, std::nullopt, {-0.29, 0.07}},
        {translatable("Left hind foot"), translatable("Left hind toes"), 8, std::nullopt, {-0.2, 0.02}},
        {translatable("Right front thigh"), translatable("Right front knee"), 0, Vec2{0.19, 0.5}, {0.16, 0.28}},
        {translatable("Right front shin"), translatable("Right front ankle"), 10, std::nullopt, {0.19, 0.07}},
        {translatable("Right front foot"), translatable("Right front toes"), 11, std::nullopt, {0.28, 0.02}},
        {translatable("Right hind thigh"), translatable("Right hind knee"), 0, Vec2{-0.37, 0.5}, {-0.33, 0.28}},
        {translatable("Right hind shin"), translatable("Right hind ankle"), 13, std::nullopt, {-0.37, 0.07}},
        {translatable("Right hind foot"), translatable("Right hind toes"), 14, std::nullopt, {-0.28, 0.02}},
    };
    static constexpr BonePlan bird[] = {
        {translatable("Body"), translatable("Withers"), -1, Vec2{-0.12, 0.48}, {0.18, 0.58}},
        {translatable("Neck"), translatable("Nape"), 0, std::nullopt, {0.27, 0.8}},
        {translatable("Head"), translatable("Beak"), 1, std::nullopt, {0.5, 0.84}},
        {translatable("Tail"), translatable("Tail tip"), 0, Vec2{-0.22, 0.48}, {-0.52, 0.56}},
        {translatable("Left wing"), translatable("Left wing tip"), 0, Vec2{0.14, 0.62}, {-0.22, 0.68}},
        {translatable("Left thigh"), translatable("Left knee"), 0, Vec2{0.02, 0.36}, {-0.04, 0.2}},
        {translatable("Left shin"), translatable("Left ankle"), 5, std::nullopt, {0.02, 0.04}},
        {translatable("Left foot"), translatable("Left toes"), 6, std::nullopt, {0.15, 0.02}},
        {translatable("Right wing"), translatable("Right wing tip"), 0, Vec2{0.07, 0.62}, {-0.29, 0.61}},
        {translatable("Right thigh"), translatable("Right knee"), 0, Vec2{-0.05, 0.36}, {-0.11, 0.2}},
        {translatable("Right shin"), translatable("Right ankle"), 9, std::nullopt, {-0.05, 0.04}},
        {translatable("Right foot"), translatable("Right toes"), 10, std::nullopt, {0.08, 0.02}},
    };
    return std::array<std::span<const BonePlan>, 4>{from_front, from_side, four_legs, bird}.at(
        static_cast<size_t>(kind));
}

BodyName name_of_plan(const BonePlan& plan) {
    return read_body_name(std::array{std::string(plan.name)});
}

Vec2 centre_of_dabs(std::span<const Dab> dabs) {
    Vec2 sum;
    double area = 0;
    for (const Dab& dab : dabs) {
        sum += dab.at * dab.area;
        area += dab.area;
    }
    return sum / area;
}

/// The centres of the round ends of a painted patch. It lies the way of `guess` unless it is clearly longer another
/// way.
std::array<Vec2, 2> ends_of_dabs(std::span<const Dab> dabs, Vec2 guess, bool keeps_direction) {
    const Vec2 centre = centre_of_dabs(dabs);
    Vec2 doubled; // the mean of the squares as complex numbers, whose angle is twice that of the long axis
    double spread = 0;
    double area = 0;
    for (const Dab& dab : dabs) {
        doubled += turned(dab.at - centre, dab.at - centre) * dab.area;
        spread += dot(dab.at - centre, dab.at - centre) * dab.area;
        area += dab.area;
    }
    Vec2 axis = keeps_direction || norm(doubled) < 0.25 * spread ? unit(guess) : polar(1, angle_of(doubled) / 2);
    axis = dot(axis, guess) < 0 ? -axis : axis;
    const auto [first, last] = std::ranges::minmax(dabs, {}, [&](const Dab& dab) { return dot(dab.at, axis); });
    const double length = dot(last.at - first.at, axis);
    const double inset =
        std::min(std::sqrt(1.5 * (spread - norm(doubled)) / area), 0.25 * length) * (keeps_direction ? 0.4 : 0.9);
    return {centre + axis * (dot(first.at - centre, axis) + inset),
            centre + axis * (dot(last.at - centre, axis) - inset)};
}

/// Works out where the joints go. Those of bone i are 2i, unless it starts at its parent's end, and 2i + 1.
class SkeletonFit {
public:
    SkeletonFit(SkeletonKind kind, std::span<const PaintedLayer> layers, double usual_height)
        : kind_(kind), plans_(plans_for(kind)), layers_(layers), votes_(2 * plans_.size()) {
        lay_over_all(usual_height);
        for (size_t i = 0; i < plans_.size(); ++i)
            fit_bone(i);
        settle();
    }

    std::vector<Vec2> places;

    size_t start_of(size_t bone) const {
        return plans_[bone].start ? 2 * bone : 2 * static_cast<size_t>(plans_[bone].parent) + 1;
    }

private:
    using Piece = BodyName::Piece;

    bool is_person() const { return kind_ <= SkeletonKind::person_from_side; }

    std::vector<Dab> dabs_where(const std::function<bool(const BodyName&)>& fits) const {
        std::vector<Dab> dabs;
        for (const PaintedLayer& layer : layers_)
            if (fits(kind_ == SkeletonKind::four_legs ? layer.name : layer.name.with_end_as_side()))
                dabs.insert(dabs.end(), layer.dabs.begin(), layer.dabs.end());
        return dabs;
    }

    /// The toes of a person tell, and the head of an animal.
    bool faces_left() const {
        const auto ahead =
            dabs_where([&](const BodyName& name) { return name.piece == (is_person() ? Piece::foot : Piece::head); });
        const auto behind = dabs_where([&](const BodyName& name) {
            return is_person() ? name.piece == Piece::shin || name.piece == Piece::leg : name.piece == Piece::body;
        });
        return kind_ != SkeletonKind::person_from_front && !ahead.empty() && !behind.empty() &&
               centre_of_dabs(ahead).x < centre_of_dabs(behind).x;
    }

    void lay_over_all(double usual_height) {
        const std::vector<Dab> all = dabs_where([](const BodyName&) { return true; });
        Box box;
        for (const Dab& dab : all)
            box.add(dab.at);
        double reach = 0;
        for (const BonePlan& plan : plans_)
            reach = std::max(reach, std::abs(plan.tip.x));
        const double height = box.size().y > 0 ? box.size().y : usual_height;
        const double across = box.size().x == 0 || kind_ == SkeletonKind::person_from_side
                                  ? height
                                  : std::min(0.47 * box.size().x / reach, is_person() ? 1.4 * height : infinity);
        const Vec2 foot =
            all.empty() ? Vec2{0, -height / 2} : Vec2{is_person() ? centre_of_dabs(all).x : box.centre().x, box.low.y};
        const double sense = faces_left() ? -1 : 1;
        for (const BonePlan& plan : plans_)
            for (const Vec2 point : {plan.start.value_or(Vec2{}), plan.tip})
                places.push_back(foot + Vec2{sense * across * point.x, height * point.y});
    }

    void vote(size_t joint, Vec2 at, double weight) { votes_[joint].push_back({at, weight}); }

    void fit_bone(size_t bone) {
        const BodyName own = name_of_plan(plans_[bone]);
        const bool is_upper = own.piece == Piece::upper_arm || own.piece == Piece::thigh;
        const auto dabs = dabs_where([&](const BodyName& name) { return name == own; });
        const auto whole_limb = dabs_where([&](const BodyName& name) {
            return is_upper && name == BodyName{own.family(), own.side, own.end};
        });
        const Vec2 guess = places[2 * bone + 1] - places[start_of(bone)];
        if (!dabs.empty()) {
            // The long bones of limbs show their joints best. A dress or long hair says little of where a bone starts.
            const bool is_long = is_upper || own.piece == Piece::forearm || own.piece == Piece::shin;
            const auto [start, tip] = ends_of_dabs(dabs, guess, own.piece <= Piece::hips);
            vote(start_of(bone), start, is_long ? 1 : own.piece == Piece::neck ? 0.2 : 0.02);
            vote(2 * bone + 1, tip, is_long ? 1 : 0.2);
        } else if (!whole_limb.empty()) {
            const auto [start, tip] = ends_of_dabs(whole_limb, guess, false);
            vote(start_of(bone), start, 1);
            vote(2 * bone + 1, lerp(start, tip, 0.5), 0.2);
            vote(2 * bone + 3, tip, 0.2);
        }
        if (is_person() && own.piece == Piece::thigh && !votes_[2 * bone].empty())
            vote(0, votes_[2 * bone][0].at, 1);
    }

    /// A joint that no layer tells of moves as the one above it does.
    void settle() {
        std::vector<Vec2> moves(places.size());
        for (size_t joint = 0; joint < places.size(); ++joint) {
            const int parent = plans_[joint / 2].parent;
            const Vec2 inherited = joint % 2 == 1 ? moves[start_of(joint / 2)]
                                   : parent >= 0  ? moves[start_of(static_cast<size_t>(parent))]
                                                  : Vec2{};
            moves[joint] = votes_[joint].empty() ? inherited : centre_of_dabs(votes_[joint]) - places[joint];
        }
        for (size_t joint = 0; joint < places.size(); ++joint)
            places[joint] += moves[joint];
    }

    SkeletonKind kind_;
    std::span<const BonePlan> plans_;
    std::span<const PaintedLayer> layers_;
    /// For each joint: where layers would have it, and how much each counts.
    std::vector<std::vector<Dab>> votes_;
};

} // namespace

std::vector<Id> lay_skeleton(Scene& scene, SkeletonKind kind, std::span<const PaintedLayer> layers) {
    const std::span<const BonePlan> plans = plans_for(kind);
    const SkeletonFit fit(kind, layers, 30 * scene.settings.part_size);
    // A layer often has the name already.
    const auto rename = [&](Id id, const char* name) {
        const std::string wanted = tr(name);
        const bool is_taken = scene.find_named(wanted) != nullptr;
        scene.object(id).name = Names(scene).claim(!is_taken                     ? wanted
                                                   : scene.object(id).is<Bone>() ? tr("{0} bone", wanted)
                                                                                 : tr("{0} joint", wanted));
    };
    std::vector<Id> bones;
    bones.reserve(plans.size());
    for (size_t i = 0; i < plans.size(); ++i) {
        const Id parent = plans[i].parent >= 0 ? bones[static_cast<size_t>(plans[i].parent)] : Id();
        const JointRef start = !parent          ? scene.add(Joint{.position = fit.places[0], .fixed = true})
                               : plans[i].start ? add_pin(scene, parent, fit.places[2 * i])
                                                : scene.get<Bone>(parent)->b;
        const Vec2 span = fit.places[2 * i + 1] - scene.position(start);
        bones.push_back(add_bone(
            scene, start, scene.position(start) + unit(span) * std::max(norm(span), scene.settings.part_size / 2)));
        keep_over_pictures(scene, start);
        rename(bones[i], plans[i].name);
        rename(scene.get<Bone>(bones[i])->b, plans[i].tip_name);
        if (!parent)
            rename(start, translatable("Hips"));
        else if (plans[i].start)
            scene.object(start).name = Names(scene).claim(tr("{0} start", tr(plans[i].name)));
    }
    for (size_t i = 0; i < plans.size(); ++i) {
        if (name_of_plan(plans[i]).piece != BodyName::Piece::shin)
            continue;
        LimbTarget& target = scene[add_limb_target(scene, scene.get<Bone>(bones[i])->b)];
        target.planted = target.level = true;
        const bool bends_back = kind == SkeletonKind::bird || name_of_plan(plans[i]).end == BodyName::End::front;
        const bool toes_point_right = fit.places[2 * i + 3].x > fit.places[2 * i + 1].x;
        if (kind != SkeletonKind::person_from_front)
            target.side =
                toes_point_right != bends_back ? LimbTarget::Side::clockwise : LimbTarget::Side::anticlockwise;
    }
    return bones;
}

} // namespace mw
