// What the writers of SVG, DXF and other text formats share.
#pragma once

#include "model/core/plane.h"

#include <functional>
#include <iosfwd>
#include <string>

namespace mw::markup {

/// To four decimals.
std::string number(double value);
/// For the text or an attribute of XML.
std::string escaped(std::string_view text);
/// With a blank in front. The value must be escaped already.
std::string attribute(const std::string& name, const std::string& value);
std::string path_data(const std::vector<Vec2>& points, const std::function<Vec2(Vec2)>& map);
void open_svg(std::ostream& out, Vec2 size, const std::string& unit);

/// Release 12, which every cutter's software reads, in millimetres.
class DxfWriter {
public:
    struct Layer {
        const char* name;
        /// In AutoCAD's index.
        int colour;
    };
    struct Corner {
        Vec2 at;
        /// The tangent of a quarter of the arc from here to the next.
        double bulge = 0;
    };

    explicit DxfWriter(std::ostream& out, const std::vector<Layer>& layers = {}, const std::string& remark = {});

    void loop(const char* layer, const std::vector<Corner>& corners);
    void loop(const char* layer, const std::vector<Vec2>& points);
    void circle(const char* layer, Vec2 centre, double radius);
    /// From its lower left corner. `height` is that of a capital.
    void text(const char* layer, Vec2 at, double height, const std::string& text);
    void centred_text(const char* layer, const Frame& place, double height, const std::string& text);
    void finish();

private:
    void group(int code, const std::string& value);
    void entity(const char* type, const char* layer, Vec2 at);

    std::ostream& out_;
};

} // namespace mw::markup
