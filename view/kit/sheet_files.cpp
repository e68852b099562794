#include "view/kit/sheet_files.h"

#include "view/export/markup.h"

#include <sstream>

namespace mw {

std::string sheet_svg(const CutSheet& sheet, Vec2 size) {
    using namespace markup;
    std::ostringstream out;
    const auto down = [&](Vec2 point) { return Vec2{point.x, size.y - point.y}; };
    const auto pair = [](Vec2 point) { return number(point.x) + " " + number(point.y); };
    const auto circle = [&](const CutPiece::Circle& it) {
        if (it.flat) {
            const auto [from, to] = it.ends_of_flat();
            out << "<path"
                << attribute("d", "M" + pair(down(from)) + "A" + pair({it.radius, it.radius}) + " 0 1 0 " +
                                      pair(down(to)) + "Z")
                << "/>\n";
        } else {
            out << "<circle" << attribute("cx", number(it.centre.x)) << attribute("cy", number(down(it.centre).y))
                << attribute("r", number(it.radius)) << "/>\n";
        }
    };
    open_svg(out, size, "mm");
    out << "<desc>" << kit_stamp << "</desc>\n"
        << R"(<g id="engrave" fill="#0000ff" text-anchor="middle">)" << '\n';
    for (const CutPiece& piece : sheet)
        for (const Piece::Mark& mark : piece.marks)
            out << "<text"
                << attribute("transform", "translate(" + pair(down(mark.centre)) + ") rotate(" +
                                              number(-mark.angle * 180 / pi) + ")")
                << attribute("y", number(0.3 * mark.size)) << attribute("font-size", number(mark.size)) << ">"
                << escaped(mark.text) << "</text>\n";
    out << "</g>\n"
        << R"(<g id="cut" fill="none" stroke="#ff0000" stroke-width="0.1">)" << '\n';
    for (const CutPiece& piece : sheet) {
        out << "<g><title>" << escaped(piece.name) << "</title>\n";
        std::ranges::for_each(piece.holes, circle);
        for (const Boundary& loop : piece.loops)
            out << "<path" << attribute("d", path_data(loop, down) + "Z") << "/>\n";
        if (piece.round_edge)
            circle(*piece.round_edge);
        out << "</g>\n";
    }
    out << "</g>\n</svg>\n";
    return out.str();
}

std::string sheet_dxf(const CutSheet& sheet) {
    constexpr int red = 1;
    constexpr int blue = 5;
    constexpr double capital_height = 0.7;
    std::ostringstream out;
    markup::DxfWriter dxf(out, {{"CUT", red}, {"ENGRAVE", blue}}, std::string(kit_stamp));
    const auto circle = [&](const CutPiece::Circle& it) {
        if (it.flat) {
            const auto [from, to] = it.ends_of_flat();
            const double sweep = 2 * pi - 2 * std::acos(norm(*it.flat) / it.radius);
            dxf.loop("CUT", std::vector<markup::DxfWriter::Corner>{{from, std::tan(sweep / 4)}, {to}});
        } else {
            dxf.circle("CUT", it.centre, it.radius);
        }
    };
    for (const CutPiece& piece : sheet)
        for (const Piece::Mark& mark : piece.marks)
            dxf.centred_text("ENGRAVE", {mark.centre, mark.angle}, capital_height * mark.size, mark.text);
    for (const CutPiece& piece : sheet) {
        std::ranges::for_each(piece.holes, circle);
        for (const Boundary& loop : piece.loops)
            dxf.loop("CUT", loop);
        if (piece.round_edge)
            circle(*piece.round_edge);
    }
    dxf.finish();
    return out.str();
}

} // namespace mw
