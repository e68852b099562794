#include "view/export/markup.h"

#include "doc/system/strings.h"

#include <ostream>

namespace mw::markup {
namespace {

/// DXF text is in a code page and has control codes of its own, so all but plain ASCII is spelt as \U+XXXX.
std::string dxf_text(const std::string& text) {
    std::string result;
    const wxString characters = to_wx(shortened(text));
    for (const wxUniChar character : characters) {
        const auto code = static_cast<unsigned>(character.GetValue());
        const bool is_plain = code < 0x7F && code != '\\' && code != '%' && code != '^';
        result += is_plain ? std::string(1, static_cast<char>(code))
                           : to_utf8(wxString::Format("\\U+%04X", code > 0xFFFF ? 0xFFFDU : code));
    }
    return result;
}

} // namespace

std::string number(double value) {
    return rounded_text(value, 4);
}

std::string escaped(std::string_view text) {
    std::string result;
    for (const char c : text)
        result += c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '&' ? "&amp;" : c == '"' ? "&quot;" : std::string(1, c);
    return result;
}

std::string attribute(const std::string& name, const std::string& value) {
    return " " + name + "=\"" + value + "\"";
}

std::string path_data(const std::vector<Vec2>& points, const std::function<Vec2(Vec2)>& map) {
    std::string data;
    for (const Vec2 point : points)
        data += (data.empty() ? "M" : "L") + number(map(point).x) + " " + number(map(point).y);
    return data;
}

void open_svg(std::ostream& out, Vec2 size, const std::string& unit) {
    out << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" "
           "xmlns:xlink=\"http://www.w3.org/1999/xlink\""
        << attribute("width", number(size.x) + unit) << attribute("height", number(size.y) + unit)
        << attribute("viewBox", "0 0 " + number(size.x) + " " + number(size.y))
        << " fill-rule=\"evenodd\" stroke-linecap=\"round\" stroke-linejoin=\"round\" font-family=\"sans-serif\">\n";
}

DxfWriter::DxfWriter(std::ostream& out, const std::vector<Layer>& layers, const std::string& remark) : out_(out) {
    const auto groups = [&](std::initializer_list<std::pair<int, std::string>> all) {
        for (const auto& [code, value] : all)
            group(code, value);
    };
    if (!remark.empty())
        group(999, remark);
    // $INSUNITS 4 is millimetres.
    groups({{0, "SECTION"}, {2, "HEADER"}, {9, "$ACADVER"}, {1, "AC1009"}, {9, "$INSUNITS"}, {70, "4"}, {0, "ENDSEC"}});
    if (!layers.empty()) {
        groups({{0, "SECTION"}, {2, "TABLES"}, {0, "TABLE"}, {2, "LTYPE"}, {70, "1"}});
        groups({{0, "LTYPE"}, {2, "CONTINUOUS"}, {70, "0"}, {3, "Solid line"}, {72, "65"}, {73, "0"}, {40, "0"}});
        groups({{0, "ENDTAB"}, {0, "TABLE"}, {2, "LAYER"}, {70, std::to_string(layers.size())}});
        for (const Layer& layer : layers)
            groups({{0, "LAYER"}, {2, layer.name}, {70, "0"}, {62, std::to_string(layer.colour)}, {6, "CONTINUOUS"}});
        groups({{0, "ENDTAB"}, {0, "ENDSEC"}});
    }
    groups({{0, "SECTION"}, {2, "ENTITIES"}});
}

void DxfWriter::group(int code, const std::string& value) {
    out_ << std::to_string(code) << "\r\n" << value << "\r\n";
}

void DxfWriter::entity(const char* type, const char* layer, Vec2 at) {
    group(0, type);
    group(8, layer);
    group(10, number(at.x));
    group(20, number(at.y));
    group(30, "0");
}

void DxfWriter::loop(const char* layer, const std::vector<Corner>& corners) {
    entity("POLYLINE", layer, {});
    group(66, "1");
    group(70, "1");
    for (const Corner& corner : corners) {
        entity("VERTEX", layer, corner.at);
        if (corner.bulge != 0)
            group(42, rounded_text(corner.bulge, 8));
    }
    group(0, "SEQEND");
}

void DxfWriter::loop(const char* layer, const std::vector<Vec2>& points) {
    std::vector<Corner> corners(points.size());
    std::ranges::transform(points, corners.begin(), [](Vec2 point) { return Corner{point}; });
    loop(layer, corners);
}

void DxfWriter::circle(const char* layer, Vec2 centre, double radius) {
    entity("CIRCLE", layer, centre);
    group(40, number(radius));
}

void DxfWriter::text(const char* layer, Vec2 at, double height, const std::string& text) {
    entity("TEXT", layer, at);
    group(40, number(height));
    group(1, dxf_text(text));
}

void DxfWriter::centred_text(const char* layer, const Frame& place, double height, const std::string& text) {
    this->text(layer, place.origin, height, text);
    group(50, number(place.angle * 180 / pi));
    group(72, "4");
    group(11, number(place.origin.x));
    group(21, number(place.origin.y));
    group(31, "0");
}

void DxfWriter::finish() {
    group(0, "ENDSEC");
    group(0, "EOF");
}

} // namespace mw::markup
