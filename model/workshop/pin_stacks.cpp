// Each pin with its holes, its spacers and what holds its ends.
#include "model/geometry/circles.h"
#include "model/workshop/assembly.h"

namespace mw {
namespace {

constexpr Colour steel = rgb(0x8b97a8);
constexpr Colour brass = rgb(0xd4a93c);
constexpr Colour spacer_colour = rgb(0xf1e6cf);
constexpr double handle_length = 15;
constexpr double coupling_length = 20;

std::string size_text(double size) {
    return rounded_text(size, 1);
}

/// It has six sides, so that it is not taken for a spacer.
Region cap_area(Vec2 centre, double radius) {
    return Region({circle_points(centre, radius, 6)});
}

/// What is counted over all the pins.
struct SmallParts {
    /// By whether they are wide.
    std::array<int, 2> spacers{};
    std::array<int, 2> caps{};
    int nuts = 0;
    int washers = 0;
};

class PinStack {
public:
    PinStack(Assembly& assembly, const PinDraft& pin, SmallParts& small)
        : assembly_(assembly), draft_(assembly.draft), hardware_(draft_.hardware), pin_(pin), small_(small),
          span_(assembly.span_of(pin)), low_(assembly.bottom_of(span_.first)), high_(assembly.top_of(span_.second)) {
        if (pin.tail == PinDraft::Tail::knob)
            low_ -= std::ceil(handle_length / hardware_.thickness) * hardware_.thickness + 0.01;
    }

    void add() {
        add_holes();
        add_spacers();
        if (pin_.keyed_to || hardware_.fastener == Fastener::dowel)
            add_rod();
        else if (hardware_.fastener == Fastener::screw)
            add_screw();
        else if (hardware_.fastener == Fastener::paper)
            add_paper_fastener();
        else
            add_snap_pin();
    }

private:
    Region disc(double diameter) const { return Region::disc(pin_.at, diameter / 2); }
    Region holed(const Region& area, double diameter) const {
        return area - Region({Hole{pin_.at, diameter}.outline()});
    }
    double ring() const { return 2 * hardware_.ring_radius(pin_.retains); }
    Region shank() const { return disc(hardware_.pin - 0.004); }

    void add_solid(const std::string& name, std::vector<Slab> slabs, Colour colour, int layer,
                   Solid::Role role = Solid::Role::fastener) {
        Mover mover = pin_.mover;
        for (const size_t blank : pin_.holed)
            if (pin_.keyed_to && draft_.blanks[blank].body == pin_.keyed_to)
                mover = draft_.blanks[blank].mover;
        assembly_.add_solid({name == pin_.name ? name : draft_.names.claim(name),
                             {},
                             mover,
                             colour,
                             layer,
                             {},
                             role,
                             pin_.name,
                             name == pin_.name && is_printed()},
                            std::move(slabs));
    }

    void buy(const char* kind, std::string size, std::string opening, std::string closing) {
        assembly_.kit.purchases.push_back({pin_.name, kind, span_.first, span_.second, 1, std::move(size), pin_.at,
                                           std::move(opening), std::move(closing), is_printed(), pin_.retains});
    }

    bool is_printed() const { return hardware_.fastener == Fastener::snap; }
    /// Nothing turns on a key or a post.
    bool is_clamp() const { return !pin_.joint && !pin_.retains && pin_.tail == PinDraft::Tail::none; }
    static std::string from_behind() { return translate(translatable("Push these through them from behind: {0}.")); }

    /// A pin is tight in one body, so that it cannot wander: the one that it is keyed to, the ground, or the hindmost.
    void add_holes() {
        if (pin_.holed.empty())
            return;
        const auto rank = [&](size_t blank) {
            return std::pair(static_cast<bool>(draft_.blanks[blank].body), assembly_.layers[blank]);
        };
        const Id holder = pin_.keyed_to ? pin_.keyed_to : draft_.blanks[std::ranges::min(pin_.holed, {}, rank)].body;
        for (const size_t blank : pin_.holed) {
            const bool is_tight = draft_.blanks[blank].body == holder;
            assembly_.holes[blank].push_back(
                {pin_.at, is_tight ? hardware_.pin : hardware_.running_hole(),
                 is_tight && pin_.keyed_to ? std::optional(hardware_.flat()) : std::nullopt});
        }
    }

    void add_spacers() {
        std::set<int> filled;
        for (const size_t blank : pin_.members())
            if (!draft_.blanks[blank].is_strand)
                filled.insert(assembly_.layers[blank]);
        const auto fill = [&](double from, double to, int layer) {
            const int count = static_cast<int>((to - from) / hardware_.thickness + 1e-6);
            if (count <= 0)
                return;
            small_.spacers.at(pin_.retains ? 1 : 0) += count;
            add_solid(tr("{0}, spacers", pin_.name),
                      {{holed(disc(ring()), hardware_.running_hole()), from, from + count * hardware_.thickness}},
                      spacer_colour, layer, Solid::Role::spacer);
        };
        double from = low_;
        for (const int layer : filled) {
            fill(from, assembly_.bottom_of(layer), layer);
            from = assembly_.top_of(layer);
        }
        fill(from, high_, span_.second);
    }

    /// A dowel, or a shaft with a flat. A cap is glued on each end.
    void add_rod() {
        const bool has_motor = pin_.tail == PinDraft::Tail::motor;
        const double cap = hardware_.thickness;
        const double start = has_motor ? assembly_.top_of(pin_.motor_layer) + 0.5 + coupling_length / 2 : low_ - cap;
        const double across = hardware_.pin;
        const Region section = pin_.keyed_to ? shank() & Region::of({pin_.at - Vec2{across, across},
                                                                     pin_.at + Vec2{across, hardware_.flat() - 0.002}})
                                             : shank();
        add_solid(pin_.name, {{section, start, high_ + cap}}, pin_.keyed_to ? steel : rgb(0xb98a52), span_.first);
        for (const auto& [from, layer] : {std::pair(low_ - cap, span_.first), {high_, span_.second}})
            add_solid(tr("{0}, cap", pin_.name), {{holed(cap_area(pin_.at, ring() / 2), across), from, from + cap}},
                      spacer_colour, layer, Solid::Role::cap);
        small_.caps.at(pin_.retains ? 1 : 0) += 2;
        const std::string size = "Ø" + size_text(across) + " × " + size_text(high_ + cap - start);
        const std::string opening =
            has_motor ? tr("Glue a six-sided cap on {0}, leaving {1} mm free. Push the other end through from behind, "
                           "and clamp the free end in the coupling.",
                           "{0}", size_text(low_ - cap - start))
                      : translate(translatable(
                            "Glue a six-sided cap on one end of these, and push them through from behind: {0}."));
        const std::string closing = translate(translatable("Glue a six-sided cap on these: {0}."));
        if (pin_.keyed_to)
            buy(translatable("shaft"),
                tr("{0}, with a flat that leaves {1}", size, size_text(across / 2 + hardware_.flat())), opening,
                closing);
        else
            buy(translatable("dowel"), size, opening, closing);
        if (has_motor)
            add_motor();
    }

    void add_motor() {
        const double face = assembly_.bottom_of(pin_.motor_layer);
        const double near = assembly_.top_of(pin_.motor_layer) + 0.5;
        const std::string motor = draft_.names.claim(tr("Gear motor"));
        const std::string coupling = draft_.names.claim(tr("Coupling"));
        assembly_.add_solid({motor, {}, {}, steel, pin_.motor_layer, {}, Solid::Role::fastener},
                            {{Region::of({pin_.at - Vec2{6, 5}, pin_.at + Vec2{6, 5}}), face - 25, face},
                             {disc(2.99), face, std::min(face + 10, near + coupling_length / 2)}});
        assembly_.add_solid({coupling, {}, {}, brass, pin_.motor_layer, {}, Solid::Role::fastener},
                            {{holed(disc(std::max(9.0, 2 * hardware_.pin)), std::max(3.0, hardware_.pin)), near,
                              near + coupling_length}});
        std::vector<Purchase>& list = assembly_.kit.purchases;
        list.push_back({motor, translatable("motor"), pin_.motor_layer, pin_.motor_layer, 1,
                        tr("N20, with two screws M1.6 × {0}", size_text(hardware_.thickness + 2)), pin_.at,
                        translate(translatable("Screw {0} to the back of the mount."))});
        list.push_back({coupling, translatable("coupling"), pin_.motor_layer, pin_.motor_layer, 1,
                        tr("from 3 mm to {0} mm, {1} mm long", size_text(hardware_.pin), coupling_length), pin_.at,
                        translate(translatable("Clamp {0} on the shaft of the motor."))});
    }

    /// It goes in from behind. One whose tip would be in the way must be shortened.
    void add_screw() {
        const double washer = pin_.retains ? Hardware::washer_height : 0;
        const double head = low_ - washer;
        const double nut = high_ + washer;
        const double needed = nut + hardware_.nut_height() - head;
        const double step = needed <= 20 ? 2 : needed <= 60 ? 5 : 10;
        const double stock = std::ceil(needed / step - 1e-9) * step;
        const bool fits = head + stock <= assembly_.room_in_front(pin_);
        const double length = fits ? stock : needed;
        add_solid(pin_.name,
                  {{disc(1.9 * hardware_.pin), head - hardware_.head_height(), head}, {shank(), head, head + length}},
                  steel, span_.first);
        const Region hexagon({circle_points(pin_.at, (1.5 * hardware_.pin + 1) / std::sqrt(3.0), 6)});
        add_solid(tr("{0}, nut", pin_.name), {{holed(hexagon, hardware_.pin), nut, nut + hardware_.nut_height()}},
                  steel, span_.second);
        ++small_.nuts;
        for (const auto& [from, layer] : {std::pair(head, span_.first), {high_, span_.second}}) {
            if (pin_.retains) {
                add_solid(tr("{0}, washer", pin_.name),
                          {{holed(disc(ring()), hardware_.running_hole()), from, from + washer}}, steel, layer);
                ++small_.washers;
            }
        }
        const std::string size = "M" + size_text(hardware_.pin) + " × " + size_text(stock);
        buy(translatable("screw"), fits ? size : tr("{0}, cut to {1}", size, size_text(length)),
            pin_.retains ? translate(translatable("Put a washer on these, and push them through from behind: {0}."))
                         : from_behind(),
            translate(pin_.retains
                          ? translatable(
                                "Close these with a washer, a nut and thread lock, so that all can still slide: {0}.")
                      : is_clamp()
                          ? translatable("Tighten a nut on these: {0}.")
                          : translatable("Close these with a nut and thread lock, so that all can still turn: {0}.")));
    }

    /// Its legs are folded flat over the last layer.
    void add_paper_fastener() {
        const double end = hardware_.head_height();
        add_solid(pin_.name,
                  {{disc(ring()), low_ - end, low_}, {shank(), low_, high_}, {disc(ring()), high_, high_ + end}}, brass,
                  span_.first);
        buy(translatable("paper fastener"),
            tr("legs {0} wide and {1} long, head up to Ø{2}", size_text(hardware_.pin),
               size_text(std::ceil(high_ - low_ + ring() / 2)), size_text(ring())),
            from_behind(), translate(translatable("Fold the legs of these flat: {0}.")));
    }

    /// Its end is split. Each barb is half a shank that is shifted outwards, so pressed together they pass a tight
    /// hole.
    void add_snap_pin() {
        constexpr int steps = 5;
        const double across = hardware_.pin;
        const double slit = 0.3 * across;
        const auto prongs = [&](double diameter, double shift, double gap) {
            const Region discs = Region::disc(pin_.at + Vec2{shift, 0}, diameter / 2) +
                                 Region::disc(pin_.at - Vec2{shift, 0}, diameter / 2);
            return (discs - Region::of({pin_.at - Vec2{gap / 2, across}, pin_.at + Vec2{gap / 2, across}})).tidied();
        };
        const double fork = high_ - std::min(1.5 * across, 0.8 * (high_ - low_));
        const double shoulder = high_ + hardware_.clearance / 2;
        std::vector<Slab> slabs{{disc(ring()), low_ - hardware_.head_height(), low_},
                                {shank(), low_, fork},
                                {prongs(across - 0.1, 0, slit + 0.1), fork, shoulder}};
        for (int i = 0; i < steps; ++i) {
            const double share = 1.0 * i / (steps - 1);
            slabs.push_back(
                {prongs(std::lerp(across - 0.02, 0.85 * across, share), (1 - share) * slit / 2, slit + 0.04 * i),
                 slabs.back().high, slabs.back().high + (hardware_.barb_height() - hardware_.clearance / 2) / steps});
        }
        add_solid(pin_.name, std::move(slabs), rgb(0x0e9f9f), span_.first);
        buy(translatable("snap pin"), "Ø" + size_text(across) + " × " + size_text(high_ - low_), from_behind(),
            translate(translatable("Press until these snap: {0}.")));
    }

    Assembly& assembly_;
    Draft& draft_;
    const Hardware& hardware_;
    const PinDraft& pin_;
    SmallParts& small_;
    std::pair<int, int> span_;
    /// Of all that it holds together.
    double low_;
    double high_;
};

} // namespace

void add_pins(Assembly& assembly) {
    Draft& draft = assembly.draft;
    const Hardware& hardware = draft.hardware;
    SmallParts small;
    for (const PinDraft& pin : draft.pins)
        PinStack(assembly, pin, small).add();
    const auto add_rings = [&](const std::string& name, const char* kind, int count, bool is_wide, double hole) {
        const double radius = hardware.ring_radius(is_wide);
        const bool is_cap = kind == std::string_view("cap");
        if (count > 0)
            assembly.kit.pieces.push_back({.name = draft.names.claim(name),
                                           .kind = kind,
                                           .quantity = count,
                                           .area = is_cap ? cap_area({}, radius) : Region::disc({}, radius),
                                           .holes = {{{}, hole}},
                                           .round = is_cap ? std::nullopt : std::optional(2 * radius),
                                           .colour = spacer_colour});
    };
    add_rings(tr("Spacer"), "spacer", small.spacers[0], false, hardware.running_hole());
    add_rings(tr("Wide spacer"), "spacer", small.spacers[1], true, hardware.running_hole());
    add_rings(tr("Cap"), "cap", small.caps[0], false, hardware.pin);
    add_rings(tr("Wide cap"), "cap", small.caps[1], true, hardware.pin);
    constexpr std::array threads{1.0, 1.2, 1.6, 2.0, 2.5, 3.0, 3.5, 4.0, 5.0, 6.0, 8.0, 10.0, 12.0, 16.0, 20.0};
    if (small.nuts > 0 && std::ranges::count(threads, hardware.pin) == 0)
        assembly.kit.notes.push_back(
            tr("No common screw is {0} mm thick. M3 and M4 are the easiest to get.", rounded_text(hardware.pin, 2)));
    if (small.nuts > 0)
        assembly.kit.purchases.push_back({.name = draft.names.claim(tr("Nut")),
                                          .kind = translatable("nut"),
                                          .quantity = small.nuts,
                                          .size = tr("M{0}, thin", size_text(hardware.pin))});
    if (small.washers > 0)
        assembly.kit.purchases.push_back(
            {.name = draft.names.claim(tr("Washer")),
             .kind = translatable("washer"),
             .quantity = small.washers,
             .size = "M" + size_text(hardware.pin) + ", Ø" + rounded_text(2 * hardware.ring_radius(true), 0)});
}

} // namespace mw
