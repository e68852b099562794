#include "model/workshop/marking.h"

#include "model/geometry/strip_tree.h"
#include "model/geometry/thinning.h"

namespace mw {
namespace {

bool starts_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

/// In font sizes. It is generous, since the cutter's software chooses the font.
double engraved_width(std::string_view text) {
    double width = 0;
    for (const char byte : text)
        width += !starts_character(byte) ? 0 : static_cast<unsigned char>(byte) < 0x80 ? 0.62 : 1.05;
    return width;
}

/// Between two holes first, then anywhere level, and then along an edge.
std::vector<Frame> mark_places(const Piece& piece, const Region& metal, double length, double size) {
    std::vector<Frame> places;
    for (size_t j = 0; j < std::min<size_t>(piece.holes.size(), 6); ++j)
        for (size_t i = 0; i < j; ++i)
            places.push_back({lerp(piece.holes[i].centre, piece.holes[j].centre, 0.5),
                              angle_of(piece.holes[j].centre - piece.holes[i].centre)});
    const Box box = metal.bounds();
    for (const double share : {0.5, 0.3, 0.7, 0.2, 0.8})
        places.push_back({{box.centre().x, std::lerp(box.low.y, box.high.y, share)}});
    for (const Boundary& loop : piece.area.loops()) {
        const Boundary rough = thinned(loop, 0.3);
        for (size_t i = 0; i < rough.size(); i += 1 + rough.size() / 60) {
            const Vec2 along = rough[(i + 1) % rough.size()] - rough[i];
            for (const double share : {0.5, length / 2 / norm(along) + 0.1})
                for (const double inset : {0.75, 1.3})
                    places.push_back({rough[i] + along * share + perp(unit(along)) * (inset * size), angle_of(along)});
        }
    }
    return places;
}

} // namespace

void mark_piece(Piece& piece) {
    if (!piece.layer)
        return;
    const Region metal = piece.with_holes();
    const StripTree edge(metal, 0.05);
    const auto fit = [&](const std::string& text, double size) {
        const double half = engraved_width(text) * size / 2;
        const StripTree line({-half, 0}, {half, 0}, 0.55 * size);
        for (const Frame& place : mark_places(piece, metal, 2 * half, size)) {
            if (gap_between(edge, {}, line, Placing::of(place), 0.1) > 0 && metal.contains(place.origin)) {
                piece.marks = {{text, place.origin, place.angle, size}};
                return true;
            }
        }
        return false;
    };
    const std::string layer = "[" + std::to_string(*piece.layer) + "]";
    for (const double size : {4.0, 3.2, 2.5, 2.0, 1.6, 1.3})
        if (fit(piece.name + " " + layer, size))
            return;
    for (size_t length = std::min<size_t>(piece.name.size() - 1, 30); length > 0; --length)
        if (starts_character(piece.name[length]) && fit(piece.name.substr(0, length) + layer, 1.3))
            return;
    fit(layer, 1.3);
}

Piece test_piece(const KitSettings& settings, std::string name) {
    const double grown = std::ceil(std::max(settings.pin / 6, settings.thickness / 8));
    const Vec2 size = Vec2{60, 20} * grown;
    Piece piece{.name = std::move(name),
                .kind = "test piece",
                .area = Region::of({{}, size}) - Region::of({{size.x - 6 * grown, (size.y - settings.thickness) / 2},
                                                             {size.x + 1, (size.y + settings.thickness) / 2}}),
                .colour = rgb(0xe3cfa8)};
    for (int i = 0; i < 5; ++i) {
        const Hole hole{Vec2{7.0 + 10 * i, 10} * grown, settings.pin + 0.1 * (i - 1)};
        piece.holes.push_back(hole);
        piece.marks.push_back({rounded_text(hole.diameter, 2), hole.centre - Vec2{0, 6.5 * grown}, 0, 2.5});
    }
    piece.marks.push_back({rounded_text(size.x, 0) + " x " + rounded_text(size.y, 0), Vec2{27, 16.5} * grown, 0, 2.5});
    return piece;
}

} // namespace mw
