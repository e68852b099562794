#include "view/kit/paper_pieces.h"

#include "model/workshop/cutting_plan.h"
#include "model/workshop/nesting.h"
#include "view/draw/palette.h"
#include "view/draw/scene_drawing.h"
#include "view/print/printout.h"
#include "view/render/cairo_renderer.h"

namespace mw {
namespace {

constexpr double most_tiled_side = 1800;
constexpr Frame to_metres{{}, 0, 1 / millimetres_a_metre};

/// The pictures of its part, cut to its outline.
std::optional<Sprite> artwork_of(const Kit& kit, const Piece& piece) {
    constexpr double finest_pixel = 25.4 / 300;
    constexpr double most_pixels = 6e6;
    DrawList art;
    for (const Object* object : in_layer_order(kit.start))
        if (const auto* picture = object->as<Picture>();
            picture != nullptr && is_visible(kit.start, *object) && piece.part && Id(picture->target) == piece.part)
            art.add(sprite_of(kit.start, *picture));
    if (art.items.empty())
        return std::nullopt;
    const Frame squaring{{}, squaring_turn(piece.area)};
    const Box box = piece.area.placed(squaring).bounds();
    const double pixel = std::max(finest_pixel, std::sqrt(box.size().x * box.size().y / most_pixels));
    const Camera camera{box.centre(), pixel, {std::ceil(box.size().x / pixel), std::ceil(box.size().y / pixel)}};
    DrawList squared;
    squared.append(std::move(art), squaring * to_metres.inverse());
    Pixels pixels = render_pixels(squared, camera);
    const Pixels mask =
        render_pixels({.items = {Area{make_shape(piece.with_holes().loops()), squaring, {palette::ink}}}}, camera);
    for (size_t i = 0; i < pixels.values.size(); ++i)
        pixels.values[i] = mask.values[i] >> 24U >= 128 ? pixels.values[i] : 0;
    Sprite sprite{Image({png_bytes(pixels, Packing::quick), "png", pixels.width, pixels.height}),
                  {Vec2{}, {camera.size.x, 0}, camera.size, {0, camera.size.y}}};
    for (Vec2& corner : sprite.corners)
        corner = squaring.to_local(camera.to_world(corner));
    return sprite;
}

/// In millimetres, where the piece is at the start. Over a picture, its name is small and faint.
DrawList cutting_lines(const Kit& kit, const Piece& piece) {
    constexpr double line = 0.15;
    DrawList list;
    const std::optional<Sprite> artwork = artwork_of(kit, piece);
    if (artwork)
        list.add(*artwork);
    list.add(Area{make_shape(piece.with_holes().loops()),
                  {},
                  {artwork ? Colour{} : piece.colour.faded(0.15), palette::ink, line}});
    for (const Hole& hole : piece.holes)
        for (const Vec2 arm : {Vec2{0.7, 0}, Vec2{0, 0.7}})
            list.add(Stroke{{hole.centre - arm, hole.centre + arm}, line / 2, palette::ink});
    for (const Piece::Mark& mark : piece.marks)
        list.add(Label{mark.text, mark.centre, artwork ? 1.3 : mark.size, palette::ink.faded(artwork ? 0.5 : 1), 0.5,
                       mark.angle});
    return list;
}

/// On the paper, in metres.
void add_placed(DrawList& into, DrawList piece, const Frame& place) {
    for (Primitive& item : piece.items)
        if (auto* label = std::get_if<Label>(&item))
            label->angle = placed_mark({.angle = label->angle}, place).angle;
    into.append(std::move(piece), to_metres * place);
}

} // namespace

PrintOptions kit_paper(const KitSettings& settings) {
    const std::string_view name = settings.on_letter ? "Letter" : "A4";
    return {.paper = static_cast<size_t>(std::ranges::find(papers, name, &Paper::name) - std::begin(papers))};
}

Pages paper_pieces(const Kit& kit, const PrintOptions& options, const Progress& progress) {
    const auto printout = [&](const std::string& title, const DrawList& drawing) {
        return Printout(
            {options.paper, options.landscape, 1, title}, [&](DrawList& list) { list.append(drawing, {}); }, {},
            kit.start.settings.length_unit);
    };
    std::vector<NestOrder> orders;
    std::vector<DrawList> drawings;
    for (const Piece& piece : kit.pieces) {
        reached(progress, 0);
        orders.push_back({piece.area, piece.kind == "test piece" ? 0 : piece.quantity});
        drawings.push_back(cutting_lines(kit, piece));
    }
    const Nest nested =
        nest(orders, printout(tr("Pieces to cut out"), {}).room() * millimetres_a_metre, 1, 3, progress);
    std::vector<std::pair<Pages, size_t>> all;
    const auto add = [&](const Printout& made) {
        const Pages pages = made.pages();
        for (size_t i = 0; i < pages.count; ++i)
            all.emplace_back(pages, i);
    };
    for (const std::vector<NestedShape>& sheet : nested.sheets) {
        DrawList drawing;
        for (const NestedShape& placed : sheet)
            add_placed(drawing, drawings[placed.shape], placed.place);
        add(printout(tr("Pieces to cut out"), drawing));
    }
    for (const size_t index : nested.too_large) {
        const Piece& piece = kit.pieces[index];
        if (const Vec2 size = size_of(piece); size.x > most_tiled_side)
            throw Error(tr("{0} is {1} mm long, and pages are joined only up to {2} mm. Scale the scene down.",
                           piece.name, rounded_text(size.x, 0), most_tiled_side));
        std::vector<Printout> ways;
        for (const double turn : {0.0, pi / 2}) {
            DrawList drawing;
            add_placed(drawing, drawings[index], {{}, squaring_turn(piece.area) + turn});
            ways.push_back(printout(shortened(piece.name), drawing));
        }
        for (int i = 0; i < orders[index].quantity; ++i)
            add(*std::ranges::min_element(ways, {}, &Printout::page_count));
    }
    return {options, all.size(), [all](size_t index) { return all[index].first.page(all[index].second); }};
}

} // namespace mw
