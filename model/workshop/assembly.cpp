#include "model/workshop/assembly.h"

#include "model/workshop/marking.h"
#include "model/workshop/passing.h"
#include "model/workshop/strands.h"

namespace mw {
namespace {

void add_piece(Assembly& assembly, size_t index) {
    const Blank& blank = assembly.draft.blanks[index];
    const int layer = assembly.layers[index];
    Solid solid{.name = blank.name,
                .mover = blank.mover,
                .colour = blank.colour,
                .layer = layer,
                .part = blank.part,
                .is_dressed = blank.is_main};
    if (blank.is_strand) {
        solid.role = Solid::Role::strand;
        assembly.kit.solids.push_back(std::move(solid));
        Purchase& purchase = assembly.kit.purchases.emplace_back(strand_purchase(assembly.draft.scene, blank.part));
        purchase.layer = purchase.last_layer = layer;
        purchase.closing = translate(translatable("Put these on, as in the picture: {0}."));
        return;
    }
    if (blank.area.empty())
        return;
    Piece piece{.name = blank.name,
                .kind = blank.kind,
                .part = blank.is_main ? blank.part : Id(),
                .layer = layer,
                .area = blank.area.tidied(),
                .holes = assembly.holes[index],
                .tooth_gap = blank.tooth_gap,
                .colour = blank.colour};
    piece.holes.insert(piece.holes.end(), blank.holes.begin(), blank.holes.end());
    const Region metal = piece.with_holes();
    if (metal.loops().size() != piece.area.loops().size() + piece.holes.size())
        throw Error(
            tr("The holes of {0} run into each other. Use thinner pins, or move its joints apart.", piece.name));
    solid.slabs =
        std::make_shared<const std::vector<Slab>>(1, Slab{metal, assembly.bottom_of(layer), assembly.top_of(layer)});
    assembly.kit.solids.push_back(std::move(solid));
    assembly.kit.pieces.push_back(std::move(piece));
}

void add_torsion_springs(Assembly& assembly) {
    for (const Object& object : assembly.draft.scene.objects()) {
        if (const auto* spring = object.as<TorsionSpring>()) {
            assembly.kit.purchases.push_back(
                {.name = object.name,
                 .kind = translatable("torsion spring"),
                 .size = tr("{0} N·mm a radian", rounded_text(spring->stiffness * millimetres_a_metre, 3))});
            assembly.kit.notes.push_back(
                tr("{0} has no place in the layers. Wind it round the spacers of its pin.", object.name));
        }
    }
}

} // namespace

std::pair<int, int> Assembly::span_of(const PinDraft& pin) const {
    const auto [first, last] = std::ranges::minmax(pin.members(), {}, [&](size_t blank) { return layers[blank]; });
    return {layers[first], layers[last]};
}

double Assembly::room_in_front(const PinDraft& pin) const {
    const int next = span_of(pin).second + 1;
    if (next > kit.layers)
        return infinity;
    const double clearance = draft.hardware.clearance;
    const Traveller tip = travelling_disc(draft.motion, pin.mover, pin.at, draft.hardware.pin / 2);
    for (size_t i = 0; i < layers.size(); ++i) {
        const Blank& blank = draft.blanks[i];
        if (layers[i] == next && (next <= 0 || blank.is_strand ||
                                  first_meeting(tip, travelling(draft.motion, blank.mover, blank.area), clearance)))
            return bottom_of(next) - clearance;
    }
    // Any pin that it passes starts a layer further on.
    return top_of(next) - clearance;
}

void Assembly::add_solid(Solid solid, std::vector<Slab> slabs) {
    solid.slabs = std::make_shared<const std::vector<Slab>>(std::move(slabs));
    kit.solids.push_back(std::move(solid));
}

void add_flanges(Assembly& assembly) {
    const Draft& draft = assembly.draft;
    const Hardware& hardware = draft.hardware;
    std::vector<std::pair<Traveller, std::pair<int, int>>> in_gaps;
    in_gaps.reserve(draft.pins.size());
    for (const PinDraft& pin : draft.pins)
        in_gaps.emplace_back(travelling_disc(draft.motion, pin.mover, pin.at, hardware.ring_radius(pin.retains)),
                             assembly.span_of(pin));
    for (size_t i = 0; i < draft.blanks.size(); ++i) {
        const Blank& blank = draft.blanks[i];
        const auto* pulley = blank.kind == "pulley" ? draft.scene.get<Pulley>(blank.part) : nullptr;
        const bool has_belt = pulley != nullptr && std::ranges::any_of(draft.contacts, [&](const auto& pair) {
                                  const auto* belt = draft.scene.get<Belt>(draft.blanks[pair.second].part);
                                  return pair.first == i && belt != nullptr && belt->form != Belt::Form::chain;
                              });
        if (!has_belt)
            continue;
        const Vec2 centre = draft.place(pulley->centre);
        const double inner =
            std::max(blank.area.depth_at(centre) - 3, hardware.ring_radius(true) + hardware.clearance + 0.2);
        const double outer = blank.area.bounds().size().x / 2 + 2 * belt_half + 1;
        const Region ring = Region::disc(centre, outer) - Region::disc(centre, inner);
        const Traveller flange = travelling(draft.motion, {pulley->centre}, ring);
        const int layer = assembly.layers[i];
        if (inner > blank.area.depth_at(centre) - 1 || std::ranges::any_of(in_gaps, [&](const auto& other) {
                return other.second.first <= layer + 1 && other.second.second >= layer - 1 &&
                       first_meeting(flange, other.first, hardware.clearance);
            })) {
            assembly.kit.notes.push_back(tr("{0} has no room for flanges. File a groove for its belt.", blank.name));
            continue;
        }
        in_gaps.emplace_back(flange, std::pair(layer, layer));
        const Piece& piece =
            assembly.kit.pieces.emplace_back(Piece{.name = assembly.draft.names.claim(tr("{0}, flange", blank.name)),
                                                   .kind = "flange",
                                                   .layer = layer,
                                                   .quantity = 2,
                                                   .area = Region::disc(centre, outer),
                                                   .holes = {{centre, 2 * inner}},
                                                   .round = 2 * outer,
                                                   .colour = blank.colour,
                                                   .task = tr("Glue a flange on each face of {0}.", blank.name)});
        for (const double low : {assembly.bottom_of(layer) - hardware.thickness, assembly.top_of(layer)})
            assembly.add_solid({low < assembly.bottom_of(layer) ? piece.name : assembly.draft.names.claim(piece.name),
                                {},
                                {pulley->centre},
                                blank.colour,
                                layer,
                                blank.part},
                               {{piece.with_holes(), low, low + hardware.thickness}});
    }
}

Kit assemble(Draft& draft, std::vector<int> layers) {
    Assembly assembly{draft, std::move(layers), {}, std::vector<std::vector<Hole>>(draft.blanks.size())};
    Kit& kit = assembly.kit;
    kit.settings = static_cast<const KitSettings&>(draft.hardware);
    kit.moving = draft.motion.moving();
    kit.start = draft.scene;
    kit.seconds = draft.motion.seconds();
    kit.layers = std::ranges::max(assembly.layers);
    kit.pitch = draft.hardware.pitch();
    kit.notes = draft.notes;
    kit.warning = draft.warning;
    if (!kit.warning.empty())
        kit.notes.insert(kit.notes.begin(), kit.warning);
    if (!draft.motion.is_cycle())
        kit.notes.push_back(
            tr("The motion does not repeat, so only its first {0} s were checked.", rounded_text(kit.seconds, 1)));
    if (const double depth = assembly.top_of(kit.layers); depth > 15 * draft.hardware.pin)
        kit.notes.push_back(tr("It stands {0} mm out from its base, with no bearing in front, and may sag. Use thicker "
                               "pins, or lay it on its back.",
                               rounded_text(depth, 0)));
    add_pins(assembly);
    add_stand(assembly);
    for (size_t i = 0; i < draft.blanks.size(); ++i)
        add_piece(assembly, i);
    add_flanges(assembly);
    add_torsion_springs(assembly);
    const auto order = [](const auto& item) { return item.layer.value_or(std::numeric_limits<int>::max()); };
    std::ranges::stable_sort(kit.pieces, {}, order);
    std::ranges::stable_sort(kit.purchases, {}, order);
    for (Piece& piece : kit.pieces)
        mark_piece(piece);
    if (draft.hardware.fastener != Fastener::paper || draft.hardware.kerf > 0)
        kit.pieces.push_back(test_piece(draft.hardware, draft.names.claim(tr("Test piece"))));
    return std::move(assembly.kit);
}

} // namespace mw
