#include "model/scene/part_kinds.h"

#include "model/core/text.h"
#include "model/scene/field.h"

namespace mw {
namespace {

constexpr Range any{};
constexpr Range not_negative{0, 1e9};
constexpr Range coordinate{-1e6, 1e6};
constexpr Range positive_length{1e-9, 1e6};
constexpr Range optional_length{0, 1e6};
constexpr Range half_turn{-pi, pi};

template <auto... Path>
Property<Object> own(const char* key, const char* label = "") {
    return field<Object, Path...>(key, label);
}

template <auto... Path>
Property<Settings> motion(const char* key, const char* label) {
    return field<Settings, &Settings::motion, Path...>(key, label).only_in(Mode::l2d);
}

template <auto Member>
Property<Object> needs(const char* key) {
    return own<Member>(key).depends(Dependence::required).shapes();
}

template <Profile... Which>
bool has_profile(const Object& object) {
    return ((object.as<Driver>()->profile == Which) || ...);
}

/// Adds those of the kind's `bulk`.
template <class Kind>
Properties<Object> with_bulk(Properties<Object> properties) {
    const auto is_uneven = [](const Object& object) { return !object.as<Kind>()->bulk.uniform; };
    const auto add = [&](Property<Object> property) {
        properties.push_back(std::move(property).only_in(Mode::mechanism));
    };
    add(own<&Kind::bulk, &Bulk::mass>("mass", translatable("Mass"))
            .measures(Quantity::mass, not_negative, {1e-3, 10})
            .by_factors());
    add(own<&Kind::bulk, &Bulk::uniform>("uniform", translatable("Mass spread evenly")));
    if constexpr (!std::is_same_v<Kind, Gear>) {
        add(own<&Kind::bulk, &Bulk::centre, &Vec2::x>("centre-x", translatable("Centre of mass, along"))
                .measures(Quantity::length, coordinate, {-10, 40})
                .when(is_uneven));
        add(own<&Kind::bulk, &Bulk::centre, &Vec2::y>("centre-y", translatable("Centre of mass, across"))
                .measures(Quantity::length, coordinate, {-25, 25})
                .when(is_uneven));
    }
    add(own<&Kind::bulk, &Bulk::inertia>("inertia", translatable("Inertia"))
            .measures(Quantity::inertia, {0, 1e15}, {1e-8, 1})
            .by_factors()
            .when(is_uneven));
    return properties;
}

Properties<Object> joint_properties() {
    const auto is_free_joint = [](const Object& object) { return !object.as<Joint>()->fixed; };
    return {
        own<&Joint::position, &Vec2::x>("x", translatable("Position x"))
            .measures(Quantity::length, coordinate, {-40, 40})
            .shapes(),
        own<&Joint::position, &Vec2::y>("y", translatable("Position y"))
            .measures(Quantity::length, coordinate, {-40, 40})
            .shapes(),
        own<&Joint::fixed>("fixed", translatable("Fixed to the ground")).shapes().only_in(Mode::mechanism),
        own<&Joint::pinned>("pinned", translatable("Pinned")).only_in(Mode::l2d),
        own<&Joint::root>("root"),
        own<&Joint::traced>("traced", translatable("Record trace")),
        own<&Joint::mass>("mass", translatable("Point mass"))
            .only_in(Mode::mechanism)
            .measures(Quantity::mass, not_negative, {0, 0.2}),
        own<&Joint::velocity, &Vec2::x>("vx", translatable("Start velocity x"))
            .only_in(Mode::mechanism)
            .measures(Quantity::linear_speed, coordinate, {-1, 1})
            .when(is_free_joint),
        own<&Joint::velocity, &Vec2::y>("vy", translatable("Start velocity y"))
            .only_in(Mode::mechanism)
            .measures(Quantity::linear_speed, coordinate, {-1, 1})
            .when(is_free_joint),
    };
}

template <bool Link::*... Flags>
bool link_has(const Object& object) {
    return ((object.as<Link>()->*Flags) && ...);
}

Properties<Object> link_properties() {
    return {
        needs<&Link::a>("a"),
        needs<&Link::b>("b"),
        own<&Link::pins>("pins").shapes(),
        own<&Link::length>("length", translatable("Length"))
            .measures(Quantity::length, positive_length, {0.5, 40})
            .shapes(),
        own<&Link::width>("width").measures(Quantity::length, optional_length, {0, 4}),
        own<&Link::bone>("bone").shapes(),
        own<&Link::rest_angle>("rest-angle").measures(Quantity::angle, any, half_turn),
        own<&Link::has_limits>("limits", translatable("Limit the angle")).when(link_has<&Link::bone>),
        own<&Link::low_limit>("low-limit", translatable("Furthest clockwise"))
            .measures(Quantity::angle, {-2 * pi, 0}, {-pi, 0})
            .when(link_has<&Link::bone, &Link::has_limits>),
        own<&Link::high_limit>("high-limit", translatable("Furthest the other way"))
            .measures(Quantity::angle, {0, 2 * pi}, {0, pi})
            .when(link_has<&Link::bone, &Link::has_limits>),
        own<&Link::springy>("springy", translatable("Springy")).when(link_has<&Link::bone>),
        own<&Link::stiffness>("stiffness", translatable("Stiffness"))
            .measures(Quantity::frequency, {0.05, 10}, {0.3, 5})
            .when(link_has<&Link::bone, &Link::springy>),
    };
}

Properties<Object> slider_properties() {
    const auto has_stops = [](const Object& object) { return object.as<Slider>()->has_stops; };
    return {
        needs<&Slider::joint>("joint"),
        needs<&Slider::guide>("guide"),
        own<&Slider::sleeve>("sleeve", translatable("Sleeve")),
        own<&Slider::has_stops>("stops", translatable("Stops")).shapes(),
        own<&Slider::low_stop>("low-stop", translatable("First stop"))
            .measures(Quantity::length, coordinate, {-10, 40})
            .shapes()
            .when(has_stops),
        own<&Slider::high_stop>("high-stop", translatable("Second stop"))
            .measures(Quantity::length, coordinate, {-10, 40})
            .shapes()
            .when(has_stops),
        own<&Slider::length>("length").measures(Quantity::length, optional_length, {0, 10}),
        own<&Slider::width>("width").measures(Quantity::length, optional_length, {0, 10}),
    };
}

Property<Object> gear_module() {
    auto property =
        own<&Gear::radius>("module", translatable("Module")).measures(Quantity::length, {1e-7, 10}, {0.05, 1}).shapes();
    property.stored = false;
    property.get = [](const Object& object) { return Value(object.as<Gear>()->module()); };
    property.set = [](Object& object, const Value& value) {
        object.as<Gear>()->radius = std::get<double>(value) * object.as<Gear>()->teeth / 2;
    };
    return property;
}

Properties<Object> gear_properties() {
    return {
        needs<&Gear::centre>("centre"),
        own<&Gear::pins>("pins").shapes(),
        own<&Gear::radius>("radius").measures(Quantity::length, positive_length, {1, 30}).shapes(),
        own<&Gear::teeth>("teeth", translatable("Teeth")).measures(Quantity::plain, {3, 2000}, {6, 120}).shapes(),
        gear_module(),
        own<&Gear::angle>("angle").measures(Quantity::angle, {-1e15, 1e15}, half_turn).shapes(),
        own<&Gear::internal>("internal").shapes(),
        own<&Gear::held>("held", translatable("Hold still")).shapes(),
        own<&Gear::fastened_to>("fastened-to", translatable("Fasten to…")).shapes(),

    };
}

Properties<Object> rack_properties() {
    return {
        needs<&Rack::joint>("joint"),
        needs<&Rack::guide>("guide"),
        needs<&Rack::gear>("gear"),
        own<&Rack::teeth>("teeth", translatable("Teeth")).measures(Quantity::plain, {2, 2000}, {4, 80}).shapes(),
        own<&Rack::has_ends>("ends", translatable("Stop at the ends")).shapes(),
    };
}

Properties<Object> driver_properties() {
    using enum Profile;
    constexpr Range speeds{-1e6, 1e6};
    return {
        own<&Driver::target>("target").depends(Dependence::required),
        own<&Driver::enabled>("enabled", translatable("Switched on")),
        own<&Driver::profile>("profile", translatable("Speed profile"))
            .one_of({{"constant", translatable("Constant")},
                     {"sine", translatable("Sine")},
                     {"ramp", translatable("Ramp")},
                     {"square", translatable("Square")},
                     {"formula", translatable("Formula of t")}}),
        own<&Driver::speed>("speed", translatable("Speed"))
            .measures(Quantity::angular_speed, speeds, {-4 * pi, 4 * pi})
            .when(has_profile<constant, sine, ramp, square>),
        own<&Driver::amplitude>("amplitude", translatable("Amplitude"))
            .measures(Quantity::angular_speed, speeds, {0, 4 * pi})
            .when(has_profile<sine, square>),
        own<&Driver::frequency>("frequency", translatable("Frequency"))
            .measures(Quantity::frequency, {-1e4, 1e4}, {0, 3})
            .when(has_profile<sine, square>),
        own<&Driver::phase>("phase", translatable("Phase"))
            .measures(Quantity::angle, any, half_turn)
            .when(has_profile<sine>),
        own<&Driver::acceleration>("acceleration", translatable("Acceleration"))
            .measures(Quantity::angular_acceleration, speeds, {-pi, pi})
            .when(has_profile<ramp>),
        own<&Driver::formula>("formula", translatable("Speed (rad/s or m/s)")).as_formula().when(has_profile<formula>),
        own<&Driver::at_limit>("at-limit", translatable("At a limit"))
            .one_of({{"reverse", translatable("Reverse")}, {"stop", translatable("Stop")}}),
        own<&Driver::relative_to>("relative-to", translatable("Relative to")),
    };
}

Properties<Object> force_properties() {
    return {
        own<&Force::target>("target").depends(Dependence::required),
        own<&Force::enabled>("enabled", translatable("Switched on")),
        own<&Force::magnitude>("magnitude", translatable("Magnitude"))
            .measures(Quantity::force, {0, 1e12}, {1e-4, 100})
            .by_factors(),
        own<&Force::direction>("direction", translatable("Direction")).measures(Quantity::angle, any, half_turn),
        own<&Force::formula_x>("formula-x", translatable("Formula for x (N)")).as_formula(),
        own<&Force::formula_y>("formula-y", translatable("Formula for y (N)")).as_formula(),
    };
}

Properties<Object> torque_properties() {
    return {
        own<&Torque::target>("target").depends(Dependence::required),
        own<&Torque::enabled>("enabled", translatable("Switched on")),
        own<&Torque::magnitude>("magnitude", translatable("Torque"))
            .measures(Quantity::torque, {-1e12, 1e12}, {-0.02, 0.02}),
        own<&Torque::formula>("formula", translatable("Formula (N·m)")).as_formula(),
    };
}

Properties<Object> spring_properties() {
    return {
        needs<&Spring::a>("a"),
        needs<&Spring::b>("b"),
        own<&Spring::rest_length>("rest-length", translatable("Rest length"))
            .measures(Quantity::length, optional_length, {0, 40}),
        own<&Spring::stiffness>("stiffness", translatable("Stiffness"))
            .measures(Quantity::stiffness, {0, 1e12}, {0.1, 1000})
            .by_factors(),
        own<&Spring::damping>("damping", translatable("Damper")).measures(Quantity::damping, {0, 1e12}, {0, 0.5}),
    };
}

Properties<Object> clip_properties() {
    return {
        own<&Clip::duration>("duration", translatable("Duration")).measures(Quantity::time, {0.05, 3600}, {0.2, 10}),
        own<&Clip::loops>("loop", translatable("Loop")),
        stored_list<Object, &Clip::tracks, track_properties, &Track::channel>("tracks", "track"),
    };
}

Properties<Object> follower_properties() {
    return {
        own<&Follower::target>("target").depends(Dependence::required),
        own<&Follower::source>("source").measures(Quantity::plain, {0, 2e9}, {}),
        own<&Follower::enabled>("enabled", translatable("Switched on")),
        own<&Follower::scale>("scale", translatable("Scale")).measures(Quantity::share, {-1e4, 1e4}, {-2, 2}),
        own<&Follower::offset, &Vec2::x>("x", translatable("Offset x"))
            .measures(Quantity::length, coordinate, {-40, 40}),
        own<&Follower::offset, &Vec2::y>("y", translatable("Offset y"))
            .measures(Quantity::length, coordinate, {-40, 40}),
        own<&Follower::level>("level", translatable("Keep the foot or hand level")),
        own<&Follower::ratio>("ratio", translatable("Ratio")).measures(Quantity::plain, {-1e4, 1e4}, {-2, 2}),
        own<&Follower::angle>("angle", translatable("Offset")).measures(Quantity::angle, any, half_turn),
    };
}

Properties<Object> picture_properties() {
    return {
        own<&Picture::target>("target", translatable("Bound to")).depends(Dependence::attached),
        own<&Picture::image>("image"),
        own<&Picture::width>("width", translatable("Size"))
            .measures(Quantity::length, positive_length, {0.5, 100})
            .by_factors(),
        own<&Picture::offset, &Vec2::x>("x", translatable("Position x"))
            .measures(Quantity::length, coordinate, {-25, 25}),
        own<&Picture::offset, &Vec2::y>("y", translatable("Position y"))
            .measures(Quantity::length, coordinate, {-25, 25}),
        own<&Picture::angle>("angle", translatable("Rotation")).measures(Quantity::angle, any, half_turn),
        own<&Picture::opacity>("opacity", translatable("Opacity")).measures(Quantity::share, {0, 1}, {0, 1}),
        own<&Picture::flipped>("flipped", translatable("Flipped")),
        own<&Picture::turns>("turns", translatable("Turns with its part")),
        own<&Picture::source_file>("source-file"),
        own<&Picture::source>("source"),
        own<&Picture::source_centre, &Vec2::x>("source-x").measures(Quantity::plain, coordinate, {}),
        own<&Picture::source_centre, &Vec2::y>("source-y").measures(Quantity::plain, coordinate, {}),
    };
}

} // namespace

const std::vector<PartKind>& part_kinds() {
    static const std::vector<PartKind> kinds{
        {"joint", translatable("Joint"), rgb(0x334155), 70, Joint{}, joint_properties()},
        {"link", translatable("Link"), rgb(0x4f9de8), 40, Link{}, with_bulk<Link>(link_properties())},
        {"plate", translatable("Plate"), rgb(0x6cc5a1), 30, Plate{},
         with_bulk<Plate>({own<&Plate::joints>("joints").at_least(3).shapes()})},
        {"guide", translatable("Guide"), rgb(0x94a3b8), 10, Guide{}, {needs<&Guide::a>("a"), needs<&Guide::b>("b")}},
        {"slider", translatable("Slider"), rgb(0xa78bfa), 45, Slider{}, slider_properties()},
        {"gear", translatable("Gear"), rgb(0xf5b547), 20, Gear{}, with_bulk<Gear>(gear_properties())},
        {"mesh",
         translatable("Mesh"),
         rgb(0x64748b),
         25,
         GearMesh{},
         {needs<&GearMesh::a>("a"), needs<&GearMesh::b>("b"), own<&GearMesh::inside>("inside").shapes()}},
        {"rack", translatable("Rack"), rgb(0xf08f6a), 20, Rack{}, rack_properties()},
        {"driver", translatable("Driver"), rgb(0x0e9f9f), 80, Driver{}, driver_properties()},
        {"force", translatable("Force"), rgb(0xe5484d), 80, Force{}, force_properties()},
        {"picture", translatable("Image"), rgb(0xec7fb4), 60, Picture{}, picture_properties()},
        {"spring", translatable("Spring"), rgb(0x2fa66a), 50, Spring{}, spring_properties()},
        {"torque", translatable("Torque"), rgb(0xe5484d), 80, Torque{}, torque_properties()},
        {"clip", translatable("Clip"), rgb(0x0e9f9f), 0, Clip{}, clip_properties()},
        {"follower", translatable("Follower"), rgb(0xe07b0c), 80, Follower{}, follower_properties()},
    };
    return kinds;
}

const PartKind& kind_of(const Part& part) {
    return part_kinds()[part.index()];
}

const PartKind* find_kind(std::string_view key) {
    for (const PartKind& kind : part_kinds())
        if (key == kind.key)
            return &kind;
    return nullptr;
}

const Properties<Object>& common_properties() {
    static const Properties<Object> properties{
        own<&Object::name>("name", translatable("Name")),
        own<&Object::colour>("colour", translatable("Colour")),
        own<&Object::layer>("layer", translatable("Layer")).measures(Quantity::plain, any, {0, 100}),
        own<&Object::visible>("visible"),
        own<&Object::locked>("locked"),
    };
    return properties;
}

const Properties<Settings>& settings_properties() {
    static const Properties<Settings> properties{
        field<Settings, &Settings::gravity, &Vec2::y>("gravity-y", translatable("Gravity y"))
            .only_in(Mode::mechanism)
            .measures(Quantity::acceleration, coordinate, {-20, 20}),
        field<Settings, &Settings::gravity, &Vec2::x>("gravity-x", translatable("Gravity x"))
            .only_in(Mode::mechanism)
            .measures(Quantity::acceleration, coordinate, {-20, 20}),
        field<Settings, &Settings::damping>("damping", translatable("Damping"))
            .only_in(Mode::mechanism)
            .measures(Quantity::rate, {0, 1e4}, {0, 5}),
        field<Settings, &Settings::substeps>("substeps", translatable("Accuracy (steps a frame)"))
            .only_in(Mode::mechanism)
            .measures(Quantity::plain, {4, 1000}, {4, 64}),
        field<Settings, &Settings::length_unit>("length-unit", translatable("Length unit"))
            .one_of({{"mm", "mm"}, {"cm", "cm"}, {"m", "m"}, {"in", "in"}}),
        field<Settings, &Settings::module>("module", translatable("Module of new gears"))
            .only_in(Mode::mechanism)
            .measures(Quantity::length, {1e-9, 1e4}, {0.05, 1}),
        field<Settings, &Settings::part_size>("part-size", translatable("Width of bars"))
            .measures(Quantity::length, positive_length, {0.2, 3}),
        motion<&Motion::angle>("figure-angle", translatable("Rotation")).measures(Quantity::angle, any, half_turn),
        motion<&Motion::scale>("figure-scale", translatable("Scale"))
            .measures(Quantity::share, {0.01, 100}, {0.25, 4})
            .by_factors(),
        motion<&Motion::shift, &Vec2::x>("figure-x", translatable("Left and right"))
            .measures(Quantity::length, coordinate, {-25, 25}),
        motion<&Motion::shift, &Vec2::y>("figure-y", translatable("Up and down"))
            .measures(Quantity::length, coordinate, {-25, 25}),
        motion<&Motion::sway_amplitude>("sway-amplitude", translatable("Sway amplitude"))
            .measures(Quantity::angle, {0, pi}, {0, pi / 4}),
        motion<&Motion::sway_frequency>("sway-speed", translatable("Sway speed"))
            .measures(Quantity::frequency, {0, 20}, {0, 2}),
        field<Settings, &Settings::machine_opacity>("machine-opacity", translatable("Machine in pictures"))
            .only_in(Mode::l2d)
            .measures(Quantity::share, {0, 1}, {0, 1}),
    };
    return properties;
}

const Properties<Track>& track_properties() {
    static const Properties<Track> properties{
        field<Track, &Track::channel, &Channel::target>("target").depends(Dependence::attached),
        field<Track, &Track::channel, &Channel::attribute>("channel").one_of(
            {{"bend", ""}, {"visible", ""}, {"opacity", ""}, {"angle", ""}, {"scale", ""}, {"x", ""}, {"y", ""}}),
        stored_list<Track, &Track::keys, key_properties, &Key::time>("keys", "key"),
    };
    return properties;
}

const Properties<Key>& key_properties() {
    static const Properties<Key> properties{
        field<Key, &Key::time>("time").measures(Quantity::time, {0, 3600}, {}),
        field<Key, &Key::value>("value").measures(Quantity::plain, any, {}),
        field<Key, &Key::interpolation>("interpolation")
            .one_of({{"step", translatable("Step")},
                     {"linear", translatable("Linear")},
                     {"smooth", translatable("Eased")},
                     {"in", translatable("Ease in")},
                     {"out", translatable("Ease out")}}),
    };
    return properties;
}

const Property<Object>* find_property(const Object& object, std::string_view key) {
    const auto* common = find_property(common_properties(), key);
    return common != nullptr ? common : find_property(kind_of(object.part).properties, key);
}

const char* label_of(const Part& part) {
    if (const auto* link = std::get_if<Link>(&part); link != nullptr && link->bone)
        return translatable("Bone");
    if (const auto* gear = std::get_if<Gear>(&part); gear != nullptr && gear->internal)
        return translatable("Ring gear");
    return kind_of(part).label;
}

Colour colour_of(const Object& object) {
    const auto* link = object.as<Link>();
    if (object.is<Gear>() && object.as<Gear>()->internal)
        return object.colour.value_or(rgb(0xa9b6c8));
    return object.colour.value_or(link == nullptr || !link->bone ? kind_of(object.part).colour
                                  : link->springy                ? rgb(0xc49cf7)
                                                                 : rgb(0x8fb8f2));
}

} // namespace mw
