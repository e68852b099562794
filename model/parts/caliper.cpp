#include "model/parts/caliper.h"

#include "model/parts/base/define.h"

namespace mw {
namespace {

using CaliperPoints = std::array<MovingVector, 4>;

Reading within_span(Reading angle, Caliper::Span span) {
    // Rounding must not turn an angle of 0 into a whole turn.
    constexpr double slack = 1e-9;
    if (span == Caliper::Span::whole_turn) {
        angle.value = std::max(unwrap(angle.value, pi - slack), 0.0);
        return angle;
    }
    angle.value = unwrap(angle.value, slack);
    if (span == Caliper::Span::half_turn && angle.value < 0)
        return {.value = -angle.value, .rate = -angle.rate, .second_rate = -angle.second_rate};
    return angle;
}

Reading read_caliper(const Caliper& caliper, const CaliperPoints& points) {
    const MovingVector line = points[1] - points[0];
    Reading first = line.direction();
    switch (caliper.type) {
    case Caliper::Type::distance:
        return caliper.along == Caliper::Along::straight
                   ? line.length()
                   : line.along({.value = caliper.along == Caliper::Along::vertical ? pi / 2 : 0});
    case Caliper::Type::from_line:
        first.value += pi / 2;
        return (points[2] - points[0]).along(first);
    case Caliper::Type::slope:
        return within_span(first, caliper.span);
    case Caliper::Type::angle:
        break;
    }
    const Reading second = (points[3] - points[2]).direction();
    return within_span({.value = second.value - first.value,
                        .rate = second.rate - first.rate,
                        .second_rate = second.second_rate - first.second_rate},
                       caliper.span);
}

bool caliper_has_c(const Caliper& caliper) {
    return caliper.type == Caliper::Type::from_line || caliper.type == Caliper::Type::angle;
}

template <auto Member>
void add_caliper_spot(Properties<Caliper>& properties, std::array<const char*, 3> keys,
                      bool (*applies)(const Caliper&) = nullptr) {
    for (Property<Caliper> property :
         {stored<Member, &Spot::part>(keys[0]).depends(Dependence::attached),
          stored<Member, &Spot::offset, &Vec2::x>(keys[1]).measures(Quantity::length, range::coordinate, {}),
          stored<Member, &Spot::offset, &Vec2::y>(keys[2]).measures(Quantity::length, range::coordinate, {})})
        properties.push_back(std::move(property).when(applies));
}

struct CaliperKind {
    static constexpr Identity identity =
        Identity{"measure", "measures", translatable("Measure"), "measure", rgb(0x1e3a8a), 90}.since(2);
    static constexpr None check{}, add_terms{}, adjust_fields{}, rescale{};

    static Properties<Caliper> properties() {
        Properties<Caliper> properties{
            stored<&Caliper::type>("type").one_of({{"distance", ""}, {"from-line", ""}, {"slope", ""}, {"angle", ""}}),
            stored<&Caliper::along>("along", translatable("Measured"))
                .one_of({{"straight", translatable("Point to point")},
                         {"horizontal", translatable("Horizontally")},
                         {"vertical", translatable("Vertically")}})
                .when([](const Caliper& caliper) { return caliper.type == Caliper::Type::distance; }),
            stored<&Caliper::span>("span", translatable("Counted"))
                .one_of({{"half-turn", translatable("0° to 180°")},
                         {"whole-turn", translatable("0° to 360°")},
                         {"either-way", translatable("−180° to 180°")}})
                .when([](const Caliper& caliper) { return caliper.is_angle(); }),
            stored<&Caliper::offset>("offset").measures(Quantity::length, range::coordinate, {}),
            stored<&Caliper::label>("label").measures(Quantity::plain, {-100, 100}, {}),
        };
        add_caliper_spot<&Caliper::a>(properties, {"a", "ax", "ay"});
        add_caliper_spot<&Caliper::b>(properties, {"b", "bx", "by"});
        add_caliper_spot<&Caliper::c>(properties, {"c", "cx", "cy"}, caliper_has_c);
        add_caliper_spot<&Caliper::d>(properties, {"d", "dx", "dy"},
                                      [](const Caliper& caliper) { return caliper.type == Caliper::Type::angle; });
        return properties;
    }

    static std::optional<Variety> variety(const Caliper& caliper) {
        return Variety{caliper.is_angle() ? translatable("Angle") : translatable("Distance"), identity.colour};
    }

    static Box bounds(const Caliper& caliper, const Surroundings& scene) {
        Box box;
        box.add(place_of(scene, caliper.a));
        box.add(place_of(scene, caliper.b));
        if (caliper_has_c(caliper))
            box.add(place_of(scene, caliper.c));
        if (caliper.type == Caliper::Type::angle)
            box.add(place_of(scene, caliper.d));
        return box;
    }

    static void add_quantities(const Caliper& caliper, const Surroundings& scene, QuantityList& list) {
        const std::array trackers{
            SpotTracker(scene, caliper.a, list.sources), SpotTracker(scene, caliper.b, list.sources),
            SpotTracker(scene, caliper.c, list.sources), SpotTracker(scene, caliper.d, list.sources)};
        list.derive = [caliper, trackers](SourceReadings readings) {
            CaliperPoints points;
            for (size_t i = 0; i < points.size(); ++i)
                points[i] = trackers[i](readings);
            return read_caliper(caliper, points);
        };
        if (caliper.is_angle()) {
            list.add_turning(true);
            return;
        }
        list.add({"distance", tr("Distance"), Quantity::length, Topic::position, &Reading::value});
        list.add({"v", tr("Velocity"), Quantity::linear_speed, Topic::velocity, &Reading::rate});
        list.add({"a", tr("Acceleration"), Quantity::linear_acceleration, Topic::acceleration, &Reading::second_rate});
    }

    static Plotted plotted(const Caliper& caliper) {
        return {caliper.is_angle() ? plotted_turning().keys : std::vector{"distance", "v", "a"}};
    }

    /// A horizontal or vertical distance starts out positive.
    static void follow_up(Caliper& caliper, const Surroundings& scene, const Caliper& /*before*/,
                          std::string_view key) {
        if (key == "along" && value_of(scene, caliper) < 0)
            std::swap(caliper.a, caliper.b);
    }
};

} // namespace

Definition<Caliper> Caliper::definition() {
    return define<Caliper, CaliperKind>();
}

double value_of(const Surroundings& scene, const Caliper& caliper) {
    return read_caliper(caliper, {{{place_of(scene, caliper.a)},
                                   {place_of(scene, caliper.b)},
                                   {place_of(scene, caliper.c)},
                                   {place_of(scene, caliper.d)}}})
        .value;
}

} // namespace mw
