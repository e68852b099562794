#include "tests/support/layered.h"

#include "doc/format/archive.h"
#include "doc/image/pixels.h"
#include "doc/system/strings.h"

#include <wx/mstream.h>
#include <wx/zstream.h>

#include <bit>
#include <deque>
#include <utility>

namespace mw::test {
namespace {

std::string big_endian(int64_t value, int size) {
    std::string bytes;
    for (int i = size - 1; i >= 0; --i)
        bytes += static_cast<char>(value >> (8 * i));
    return bytes;
}

std::string sized(const std::string& bytes, int size = 4) {
    return big_endian(std::ssize(bytes), size) + bytes;
}

std::string packed_runs(const std::string& row) {
    std::string packed;
    for (size_t at = 0, count = 0; at < row.size(); at += count) {
        const std::string_view piece = std::string_view(row).substr(at, 128);
        count = std::min(piece.find_first_not_of(piece[0]), piece.size());
        if (count > 2) {
            packed += {static_cast<char>(257 - count), piece[0]};
        } else {
            count = std::min<size_t>(piece.size(), 16);
            packed += static_cast<char>(count - 1) + std::string(piece.substr(0, count));
        }
    }
    return packed;
}

std::string deflated(const std::string& bytes) {
    wxMemoryOutputStream memory;
    wxZlibOutputStream(memory, 1, wxZLIB_ZLIB).Write(bytes.data(), bytes.size());
    std::string packed(static_cast<size_t>(memory.GetLength()), '\0');
    memory.CopyTo(packed.data(), packed.size());
    return packed;
}

class PsdWriter {
public:
    explicit PsdWriter(const PsdStyle& style) : style_(style), wide_(style.large ? 8 : 4) {}

    void add(const std::vector<Sketched>& layers) {
        for (const Sketched& layer : layers) {
            if (layer.children.empty()) {
                add_record(layer, 0);
                continue;
            }
            add_record({"</Layer group>"}, 3);
            add(layer.children);
            add_record(layer, 1);
        }
    }

    std::string finish(int width, int height) const {
        const std::string layers = sized(big_endian(count_, 2) + records_ + planes_, wide_);
        const std::string no_mask = sized("");
        return "8BPS" + big_endian(style_.large ? 2 : 1, 2) + std::string(6, '\0') +
               big_endian(style_.cmyk ? 4 : 3, 2) + big_endian(height, 4) + big_endian(width, 4) +
               big_endian(int64_t{8} * style_.bytes_a_sample, 2) + big_endian(style_.cmyk ? 4 : 3, 2) + sized("") +
               sized("") +
               sized(style_.bytes_a_sample == 1 ? layers + no_mask : sized("", wide_) + no_mask + "8BIMLr16" + layers,
                     wide_);
    }

private:
    std::string plane(const Sketched& layer, const std::function<int(int, int)>& sample) const {
        std::string counts;
        std::string rows;
        const auto depth = static_cast<size_t>(style_.bytes_a_sample);
        std::string row(static_cast<size_t>(layer.width) * depth, '\0');
        for (int y = 0; y < layer.height; ++y) {
            for (int x = 0, last = 0; x < layer.width; ++x) {
                const int value = sample(x, y) * (depth == 2 ? 257 : 1);
                const int stored = style_.compression == 3 ? value - std::exchange(last, value) : value;
                row[static_cast<size_t>(x) * depth] = static_cast<char>(depth == 2 ? stored >> 8 : stored);
                row[static_cast<size_t>(x) * depth + depth - 1] = static_cast<char>(stored);
            }
            const std::string packed = style_.compression == 1 ? packed_runs(row) : row;
            counts += style_.compression == 1 ? big_endian(std::ssize(packed), wide_ / 2) : "";
            rows += packed;
        }
        return big_endian(style_.compression, 2) + counts + (style_.compression > 1 ? deflated(rows) : rows);
    }

    void add_record(const Sketched& layer, int section) {
        const std::string rect = big_endian(layer.top, 4) + big_endian(layer.left, 4) +
                                 big_endian(layer.top + layer.height, 4) + big_endian(layer.left + layer.width, 4);
        std::vector<std::array<uint8_t, 5>> samples;
        for (int y = 0; layer.paint && y < layer.height; ++y) {
            for (int x = 0; x < layer.width; ++x) {
                const Colour colour = layer.paint(x, y);
                samples.push_back({colour.alpha, colour.red, colour.green, colour.blue, 255});
            }
        }
        std::string channels;
        const int first = layer.mask ? -2 : -1;
        const int end = !layer.paint ? -1 : style_.cmyk ? 4 : 3;
        for (int id = first; id < end; ++id) {
            const std::string data = plane(layer, [&](int x, int y) {
                return id == -2
                           ? layer.mask(x, y)
                           : samples[static_cast<size_t>(y) * static_cast<size_t>(layer.width) + static_cast<size_t>(x)]
                                    [static_cast<size_t>(id) + 1];
            });
            channels += big_endian(id, 2) + big_endian(std::ssize(data), wide_);
            planes_ += data;
        }
        std::string more = sized(layer.mask ? rect + '\0' + layer.mask_flags : "") + sized("");
        std::string old_name = sized(style_.old_names ? layer.name : "?", 1);
        more += old_name.append((4 - old_name.size() % 4) % 4, '\0');
        if (!style_.old_names) {
            const wxString name = to_wx(layer.name);
            const wxScopedCharBuffer units = name.mb_str(wxMBConvUTF16BE());
            more += "8BIMluni" + sized(big_endian(static_cast<int64_t>(units.length() / 2), 4) +
                                       std::string(units.data(), units.length()));
        }
        if (section != 0)
            more += "8BIMlsct" + sized(big_endian(section, 4));
        if (!layer.extra_key.empty())
            more += "8BIM" + layer.extra_key + sized(layer.extra_data);
        records_ += rect + big_endian(end - first, 2) + channels + "8BIM" + layer.blend_mode +
                    big_endian(layer.opacity, 1) + big_endian(layer.clipped ? 1 : 0, 1) +
                    big_endian(layer.visible ? 0 : 2, 1) + '\0' + sized(more);
        ++count_;
    }

    PsdStyle style_;
    int wide_;
    int count_ = 0;
    std::string records_;
    std::string planes_;
};

std::string ora_stack(const std::vector<Sketched>& layers, std::deque<std::string>& images) {
    std::string xml;
    for (const Sketched& layer : layers) {
        std::string element = " name='" + layer.name + "' opacity='" + exact_text(layer.opacity / 255.0) +
                              "' visibility='" + (layer.visible ? "visible'" : "hidden'");
        if (!layer.children.empty()) {
            xml.insert(0, "<stack" + element + ">" + ora_stack(layer.children, images) + "</stack>\n");
            continue;
        }
        Pixels pixels(layer.width, layer.height);
        for (int y = 0; y < layer.height; ++y)
            for (int x = 0; x < layer.width; ++x)
                pixels.at(x, y) = premultiplied(layer.paint(x, y));
        images.push_back(png_bytes(pixels, Packing::quick));
        xml.insert(0, "<layer" + element + " x='" + std::to_string(layer.left) + "' y='" + std::to_string(layer.top) +
                          "' src='data/" + std::to_string(images.size()) + ".png'/>\n");
    }
    return xml;
}

} // namespace

std::string artboard_data(int left, int top, int right, int bottom, int type, Colour colour) {
    const auto key = [](const std::string& name) { return name.size() == 4 ? sized("") + name : sized(name); };
    const auto object = [&](const std::string& kind, int items) {
        return sized("") + key(kind) + big_endian(items, 4);
    };
    const auto number = [&](const char* name, double value) {
        return key(name) + "doub" + big_endian(std::bit_cast<int64_t>(value), 8);
    };
    return big_endian(16, 4) + object("artboard", 3) + key("artboardRect") + "Objc" + object("classFloatRect", 4) +
           number("Top ", top) + number("Left", left) + number("Btom", bottom) + number("Rght", right) + key("Clr ") +
           "Objc" + object("RGBC", 3) + number("Rd  ", colour.red) + number("Grn ", colour.green) +
           number("Bl  ", colour.blue) + key("artboardBackgroundType") + "long" + big_endian(type, 4);
}

std::string psd_bytes(int width, int height, const std::vector<Sketched>& layers, const PsdStyle& style) {
    PsdWriter writer(style);
    writer.add(layers);
    return writer.finish(width, height);
}

std::string ora_bytes(int width, int height, const std::vector<Sketched>& layers) {
    std::deque<std::string> images;
    const std::string stack = "<image w='" + std::to_string(width) + "' h='" + std::to_string(height) +
                              "'>\n<stack>\n" + ora_stack(layers, images) + "</stack></image>";
    std::vector<ArchiveEntry> entries{{"mimetype", "image/openraster", false}, {"stack.xml", stack}};
    for (const std::string& image : images)
        entries.push_back({"data/" + std::to_string(entries.size() - 1) + ".png", image, false});
    return archive_bytes(entries);
}

} // namespace mw::test
