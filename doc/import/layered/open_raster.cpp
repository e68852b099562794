// Turns an OpenRaster archive into a stack of layers.
#include "doc/import/layered/layered_files.h"

#include "doc/format/tree.h"
#include "doc/image/decoding.h"
#include "doc/image/image_header.h"
#include "doc/image/png_rows.h"
#include "doc/image/svg_image.h"
#include "doc/import/layered/layer_stack.h"
#include "model/core/limits.h"

namespace mw {
namespace {

/// Keeps only the painted stretch of each row until all are known.
class RowCollector {
public:
    RowCollector(const PixelRect& canvas, PixelBudget& budget) : canvas_(canvas), budget_(budget) {}

    /// `pixel(i)` is the premultiplied one at `left + i`.
    template <class Pixel>
    void add(int left, int y, int width, const Pixel& pixel) {
        int first = 0;
        while (first < width && pixel(first) == 0)
            ++first;
        while (width > first && pixel(width - 1) == 0)
            --width;
        const PixelRect painted{left + first, y, left + width, y + 1};
        const PixelRect kept = painted.within(canvas_);
        layer_.was_cut = layer_.was_cut || (!painted.empty() && kept != painted);
        if (kept.empty())
            return;
        const size_t before = layer_.rect.area();
        layer_.rect.add(kept);
        budget_.spend(4 * (layer_.rect.area() - before));
        std::vector<uint32_t>& values = runs_.emplace_back(kept, std::vector<uint32_t>(kept.area())).second;
        for (int x = kept.left; x < kept.right; ++x)
            values[static_cast<size_t>(x - kept.left)] = pixel(x - left);
    }

    LayerPixels finish() {
        layer_.pixels = Pixels(layer_.rect.width(), layer_.rect.height());
        for (const auto& [rect, values] : runs_)
            std::ranges::copy(values, &layer_.pixels.at(rect.left - layer_.rect.left, rect.top - layer_.rect.top));
        return std::move(layer_);
    }

private:
    PixelRect canvas_;
    PixelBudget& budget_;
    LayerPixels layer_;
    std::vector<std::pair<PixelRect, std::vector<uint32_t>>> runs_;
};

LayerPixels decode_layer(const std::string& bytes, int left, int top, const PixelRect& canvas, PixelBudget& budget) {
    const Image image = make_image(bytes);
    RowCollector rows(canvas, budget);
    const auto add_row = [&](int y, std::span<const uint8_t> row) {
        if (row[0] == 0 && std::equal(row.begin() + 1, row.end(), row.begin())) // the quick way past an empty row
            return;
        rows.add(left, top + y, image->width, [&](int x) {
            const uint8_t* at = &row[4 * static_cast<size_t>(x)];
            return at[3] == 0 ? 0 : premultiplied({at[0], at[1], at[2], at[3]});
        });
    };
    // The whole image is in memory only for a moment, but a huge one must count, or each thread could hold a gigabyte.
    if (const size_t whole = 4 * PixelRect{0, 0, image->width, image->height}.area();
        whole > limits::unpacked_bytes / 4)
        budget.spend(whole - limits::unpacked_bytes / 4);
    if (image->extension == "png") {
        for_each_png_row(image, add_row);
    } else {
        const Pixels pixels = decode(image);
        for (int y = 0; y < pixels.height; ++y)
            rows.add(left, top + y, pixels.width, [&](int x) { return pixels.at(x, y); });
    }
    return rows.finish();
}

class StackReader {
public:
    StackReader(const Archive& files, const PixelRect& canvas) : files_(files), canvas_(canvas) {}

    StackNode read(const Node& element) {
        StackNode node{element.text_or("name", "")};
        const auto title = [&] { return node.name.empty() ? element.text_or("src", element.key) : node.name; };
        try {
            node.opacity = std::clamp(number_in(element, "opacity", 1), 0.0, 1.0);
            node.visible = lowered(trimmed(element.text_or("visibility", ""))) != "hidden";
            if (const std::string blend = element.text_or("composite-op", "");
                !blend.empty() && blend != "svg:src-over")
                node.lacks.push_back(tr("a blend mode"));
            if (element.key != "stack")
                read_layer(element, node);
        } catch (const Error& error) {
            throw LocatedError(element.line, tr("layer “{0}”: {1}", shortened(title()), error.what()));
        }
        // The file has the top one first.
        for (auto child = element.children.rbegin(); child != element.children.rend(); ++child) {
            if (child->is_plain())
                continue;
            if (element.key == "stack")
                node.children.push_back(read(*child));
            else if (child->key == "filters" || child->key == "filter")
                node.lacks.push_back(tr("effects"));
        }
        return node;
    }

private:
    /// Some programs have written their numbers with the locale's decimal comma.
    static double number_in(const Node& element, const char* key, double fallback) {
        const Node* found = element.find(key);
        if (found == nullptr)
            return fallback;
        Node value = *found;
        std::ranges::replace(value.text, ',', '.');
        return std::clamp(value.as_number(), -1e6, 1e6);
    }

    void read_layer(const Node& element, StackNode& node) {
        // On the canvas: the x and y that older programs give a stack mean nothing.
        const Vec2 origin{number_in(element, "x", 0), number_in(element, "y", 0)};
        const std::string source = element.text_or("src", "");
        const auto entry = files_.find(std::string_view(source).substr(source.starts_with('/') ? 1 : 0));
        if (element.key == "layer" && entry == files_.end())
            throw Error(tr("the image “{0}” is not in the archive", shortened(source)));
        if (entry == files_.end() || is_svg(entry->second) || !(is_image(entry->second) || source.ends_with(".png"))) {
            node.lacks.push_back(element.key == "filter" ? tr("an adjustment") : tr("text or vector shapes"));
            node.decode = [](PixelBudget&) { return LayerPixels(); };
            return;
        }
        // Many layers may name one file, and each is work.
        work_.spend(entry->second.size());
        const auto whole = [](double place) { return static_cast<int>(std::lround(place)); };
        node.decode = [&bytes = entry->second, x = whole(origin.x), y = whole(origin.y),
                       canvas = canvas_](PixelBudget& budget) { return decode_layer(bytes, x, y, canvas, budget); };
    }

    const Archive& files_;
    PixelRect canvas_;
    PixelBudget work_;
};

} // namespace

Artwork read_open_raster(const Archive& files, std::vector<std::string>& warnings, const Progress& progress) {
    const Node image = parse_xml(decoded_text(files.find("stack.xml")->second));
    for (const char* key : {"w", "h", "stack"})
        if (image.find(key) == nullptr)
            throw LocatedError(image.line, tr("“{0}” is missing", key));
    const double width = image.number_or("w", 0);
    const double height = image.number_or("h", 0);
    check_canvas(width, height);
    const PixelRect canvas{0, 0, static_cast<int>(width), static_cast<int>(height)};
    return flatten_stack(StackReader(files, canvas).read(*image.find("stack")), canvas, warnings, progress);
}

} // namespace mw
