#include "view/kit/instructions.h"

#include "model/geometry/thinning.h"
#include "view/draw/palette.h"
#include "view/kit/kit_picture.h"
#include "view/kit/paper_pieces.h"
#include "view/kit/parts_list.h"
#include "view/print/text_flow.h"

#include <set>

namespace mw {
namespace {

constexpr double heading_font = 22 * paper_pixel;
constexpr double step_font = 12.5 * paper_pixel;
constexpr double plan_font = 10 * paper_pixel;

class Booklet {
public:
    explicit Booklet(const KitModel& model) : kit_(model.kit()), solids_(model.posed(kit_.start)) {}

    Pages make(const Progress& progress) {
        add_cover();
        std::set<int> layers;
        for (const PosedSolid& solid : solids_)
            layers.insert(solid.layer);
        size_t step = 0;
        for (const int layer : layers) {
            reached(progress, static_cast<double>(step) / static_cast<double>(layers.size()));
            add_step(++step, layer);
        }
        for (size_t i = 0; i < pages_.size(); ++i)
            pages_[i].add(Label{tr("Page {0} of {1}", i + 1, pages_.size()),
                                {body_.high.x, paper_margin},
                                plan_font,
                                palette::muted,
                                1});
        return {paper_, pages_.size(), [pages = pages_](size_t index) { return pages[index]; }};
    }

private:
    /// Those of later layers are left out, and those of earlier ones are pale.
    void add_view(DrawList& page, const Box& place, std::optional<int> layer) const {
        std::vector<PosedSolid> shown;
        for (PosedSolid solid : solids_) {
            solid.colour = layer && solid.layer < *layer ? mixed(solid.colour, palette::white, 0.75) : solid.colour;
            if (solid.layer <= layer.value_or(solid.layer))
                shown.push_back(std::move(solid));
        }
        const Pixels pixels = picture_of(kit_, shown, {}, place.size() * (1.7 / paper_pixel), palette::white).pixels;
        page.add(Sprite{Image({png_bytes(pixels, Packing::quick), "png", pixels.width, pixels.height}),
                        {Vec2{place.low.x, place.high.y}, place.high, {place.high.x, place.low.y}, place.low}});
    }

    /// Seen from the front, with the names of the layer's pieces and of the pins that it needs.
    void add_plan(DrawList& page, const Box& place, int layer) const {
        Box reach;
        for (const PosedSolid& solid : solids_)
            if (solid.layer <= layer)
                reach.add(solid.slabs->front().area.bounds());
        const double scale = std::min({0.94 * place.size().x / reach.size().x, 0.94 * place.size().y / reach.size().y,
                                       2.5 / millimetres_a_metre});
        const Frame frame{place.centre() - reach.centre() * scale, 0, scale};
        std::vector<const PosedSolid*> flat;
        for (const PosedSolid& solid : solids_)
            if (solid.pin.empty() && solid.layer <= layer)
                flat.push_back(&solid);
        std::ranges::stable_sort(flat, {}, &Solid::layer);
        for (const PosedSolid* solid : flat) {
            std::vector<Boundary> loops = solid->slabs->front().area.loops();
            for (Boundary& loop : loops)
                loop = thinned(loop, 0.1 * paper_pixel / scale);
            const bool is_new = solid->layer == layer;
            page.add(Area{make_shape(std::move(loops)),
                          frame,
                          {is_new ? mixed(solid->colour, palette::white, 0.25) : palette::well,
                           is_new ? palette::ink : palette::faint, 0.7 * paper_pixel}});
        }
        std::vector<Box> taken;
        for (const Purchase* pin : pins_in(layer)) {
            page.disc(frame.to_world(pin->place), 2 * paper_pixel, {palette::ink});
            taken.emplace_back().add(frame.to_world(pin->place), 3 * paper_pixel);
        }
        for (const Piece& piece : kit_.pieces)
            if (piece.layer == layer && piece.quantity == 1)
                add_name(page, piece.name,
                         frame.to_world(piece.marks.empty() ? piece.area.corners()[0] : piece.marks[0].centre), 0,
                         taken);
        for (const Purchase* pin : pins_in(layer))
            add_name(page, pin->name, frame.to_world(pin->place), 2, taken);
    }

    /// In the nearest free place, from the ring numbered `first` outwards.
    void add_name(DrawList& page, const std::string& name, Vec2 at, int first, std::vector<Box>& taken) const {
        constexpr int ways = 8;
        const std::string text = shortened(name);
        const Vec2 half = Vec2{text_width(text) / 2 + 0.3, 0.7} * plan_font;
        for (int i = first * ways; i < 8 * ways; ++i) {
            const int ring = i / ways;
            const Vec2 way = polar(1, pi / 2 + 2 * pi * i / ways);
            const Vec2 centre = at + way * (ring * 1.2 * plan_font) + Vec2{way.x * half.x, 0} * std::min(ring, 1);
            const Box box{centre - half, centre + half};
            if (!body_.contains(box.low) || !body_.contains(box.high) ||
                std::ranges::any_of(taken, [&](const Box& other) {
                    return box.low.x < other.high.x && other.low.x < box.high.x && box.low.y < other.high.y &&
                           other.low.y < box.high.y;
                }))
                continue;
            page.line(at, centre, 0.6, palette::ink);
            page.add(Capsule{centre - Vec2{half.x - half.y, 0},
                             centre + Vec2{half.x - half.y, 0},
                             half.y,
                             half.y,
                             {first == 0 ? palette::white : palette::accent_wash}});
            page.add(Label{text, centre, plan_font, palette::ink});
            taken.push_back(box);
            return;
        }
    }

    std::vector<const Purchase*> pins_in(int layer) const {
        std::vector<const Purchase*> pins;
        for (const Purchase& purchase : kit_.purchases)
            if (purchase.layer && std::ranges::any_of(solids_, [&](const Solid& it) {
                    return it.pin == purchase.name && it.layer == layer;
                }))
                pins.push_back(&purchase);
        return pins;
    }

    /// Things that get the same words share a sentence. Belts and springs go on before any pin is closed.
    void add_purchase_tasks(std::vector<std::string>& tasks, int layer, bool opens) const {
        std::vector<std::pair<std::string, std::vector<std::string>>> groups;
        for (const Purchase& it : kit_.purchases) {
            const std::string& words = opens ? it.opening : it.closing;
            if (words.empty() || (opens ? it.layer : it.last_layer) != layer)
                continue;
            auto group = std::ranges::find(groups, words, &decltype(groups)::value_type::first);
            if (group == groups.end())
                group = groups.insert(it.opening.empty() ? groups.begin() : group, {words, {}});
            const bool has_wide_caps = it.is_wide && (it.kind == "dowel" || it.kind == "shaft");
            const std::string name = has_wide_caps ? tr("{0}, with wide caps", it.name) : it.name;
            group->second.push_back(opens || it.opening.empty() ? name + " (" + it.size + ")" : name);
        }
        for (const auto& [words, names] : groups)
            tasks.push_back(fill(words, std::array{all_listed(names)}));
    }

    std::vector<std::string> tasks_of(int layer, bool is_first) const {
        std::vector<std::string> pieces;
        std::vector<std::string> tasks;
        for (const Piece& piece : kit_.pieces) {
            if (piece.layer != layer)
                continue;
            pieces.push_back(piece.quantity > 1 ? piece.name + " × " + std::to_string(piece.quantity) : piece.name);
            if (!piece.task.empty())
                tasks.push_back(piece.task);
        }
        if (!pieces.empty())
            tasks.insert(tasks.begin(), tr("Take these pieces: {0}.", all_listed(pieces)));
        std::vector<std::string> threaded;
        std::vector<std::string> spacers;
        for (const PosedSolid& solid : solids_) {
            if (solid.layer != layer || solid.role != Solid::Role::spacer)
                continue;
            const Purchase& pin = *std::ranges::find(kit_.purchases, solid.pin, &Purchase::name);
            const int64_t count =
                std::llround((solid.slabs->back().high - solid.slabs->front().low) / kit_.settings.thickness);
            (pin.layer == layer ? threaded : spacers)
                .push_back(pin.is_wide ? tr("{0} wide for {1}", count, pin.name) : tr("{0} for {1}", count, pin.name));
        }
        if (!threaded.empty())
            tasks.push_back(tr("Thread spacers first: {0}.", all_listed(threaded)));
        add_purchase_tasks(tasks, layer, true);
        if (!spacers.empty())
            tasks.push_back(tr("Put on spacers: {0}.", all_listed(spacers)));
        if (!is_first && !pieces.empty())
            tasks.push_back(tr("Lay the pieces on their pins, just as they lie in the picture."));
        add_purchase_tasks(tasks, layer, false);
        return tasks;
    }

    std::vector<std::string> advice() const {
        const KitSettings& sizes = kit_.settings;
        const auto has = [](const auto& things, const char* kind) {
            return std::ranges::any_of(things, [&](const auto& thing) { return thing.kind == kind; });
        };
        std::vector<std::string> all{
            tr("The kit is for material {0} mm thick, a kerf of {1} mm, pins of {2} mm and a clearance of {3} mm.",
               rounded_text(sizes.thickness, 2), rounded_text(sizes.kerf, 3), rounded_text(sizes.pin, 2),
               rounded_text(sizes.clearance, 2))};
        const bool is_printed = sizes.fastener == Fastener::snap;
        if (is_printed) {
            all.push_back(tr("Print the test piece first. Its holes grow by 0.1 mm towards the notch. A pin should be "
                             "tight in the second; if not, correct the holes in your slicer. The first in which it "
                             "turns freely gives the clearance."));
            all.push_back(
                tr("Printed pieces have no names: find them in paper.pdf. The face that was on top in the printer goes "
                   "to the front. Print the pins on their sides, with any slit upright, or they may break."));
        } else if (has(kit_.pieces, "test piece")) {
            all.push_back(tr("Make the test piece first. If it is shorter than it says, add what it lacks to the kerf. "
                             "Its notch should grip the material. A pin should be tight in the hole of its own size; "
                             "the first hole in which it turns freely gives the clearance."));
        }
        if (!is_printed)
            all.push_back(tr("Pieces bear their names, with their layers in brackets, on their fronts."));
        all.push_back(tr("The base is layer 0. Build from the back to the front."));
        if (has(kit_.purchases, "shaft") && !is_printed)
            all.push_back(tr("A shaft is a rod of steel, brass or hard wood, with a flat filed all along it."));
        if (has(kit_.purchases, "shaft"))
            all.push_back(tr("Glue the spacers next to the base to it, and not to their pins: they steady the pins."));
        all.insert(all.end(), kit_.notes.begin(), kit_.notes.end());
        return all;
    }

    TextFlow start_page(const std::string& heading, double text_from) const {
        TextFlow flow(body_, text_from);
        flow.pages[0].add(
            Label{heading, {body_.low.x, body_.high.y - heading_font / 2}, heading_font, palette::ink, 0});
        return flow;
    }

    void add_cover() {
        const double top = body_.high.y - 1.5 * heading_font;
        const Box view{{body_.low.x, top - 0.105}, {body_.high.x, top}};
        const std::vector<std::string> title =
            broken_into_lines(kit_.start.settings.print_title, body_.size().x / heading_font);
        TextFlow flow = start_page(title.empty() ? tr("How to put it together") : title[0], view.low.y);
        add_view(flow.pages[0], view, std::nullopt);
        for (const std::string& words : advice())
            flow.add_paragraph("• " + words, step_font);
        flow.add_table(shopping_table(kit_));
        flow.add_table(pieces_table(kit_));
        std::ranges::move(flow.pages, std::back_inserter(pages_));
    }

    void add_step(size_t step, int layer) {
        const double top = body_.high.y - 1.5 * heading_font;
        const Box plan{{body_.low.x, top - 0.125}, {body_.high.x, top}};
        const Box view{{body_.low.x + 0.035, plan.low.y - 0.065}, {body_.high.x - 0.035, plan.low.y}};
        TextFlow flow = start_page(layer < 0 ? tr("Step {0}: layer {1}, behind the base", step, layer)
                                             : tr("Step {0}: layer {1}", step, layer),
                                   view.low.y - step_font);
        add_view(flow.pages[0], view, layer);
        add_plan(flow.pages[0], plan, layer);
        for (int number = 1; const std::string& task : tasks_of(layer, step == 1))
            flow.add_paragraph(std::to_string(number++) + ". " + task, step_font);
        std::ranges::move(flow.pages, std::back_inserter(pages_));
    }

    const Kit& kit_;
    const std::vector<PosedSolid> solids_;
    const PrintOptions paper_ = kit_paper(kit_.settings);
    const Box body_{{paper_margin, 1.5 * paper_margin}, paper_.page_size() - Vec2{paper_margin, paper_margin}};
    std::vector<DrawList> pages_;
};

} // namespace

Pages kit_instructions(const KitModel& model, const Progress& progress) {
    return Booklet(model).make(progress);
}

} // namespace mw
