#include "doc/import/layered/psd_file.h"

#include "doc/image/byte_view.h"
#include "doc/system/strings.h"

#include <wx/strconv.h>

namespace mw::psd {
namespace {

class Cursor {
public:
    explicit Cursor(std::string_view bytes) : rest(bytes) {}

    std::string_view rest;

    std::string_view take(uint64_t size) {
        const std::string_view taken = ByteView{rest}.slice(0, static_cast<size_t>(std::min<uint64_t>(size, SIZE_MAX)));
        rest.remove_prefix(taken.size());
        return taken;
    }
    uint32_t number(size_t size) { return ByteView{take(size)}.number(0, size); }
    uint64_t length(bool wide) {
        const uint64_t high = wide ? number(4) : 0;
        return high << 32U | number(4);
    }
    /// What follows a length.
    Cursor block(bool wide = false) { return Cursor(take(length(wide))); }

    PixelRect rect() {
        constexpr int farthest = 300'000; // the format's own limit
        PixelRect rect;
        for (int* side : {&rect.top, &rect.left, &rect.bottom, &rect.right}) {
            *side = static_cast<int32_t>(number(4));
            if (*side < -farthest || *side > 2 * farthest)
                throw Error(tr("the image is damaged"));
        }
        return rect.empty() ? PixelRect() : rect;
    }
};

std::map<std::string_view, std::string_view> read_extras(Cursor in, bool large) {
    constexpr std::string_view wide_keys = "LMsk Lr16 Lr32 Layr Mt16 Mt32 Mtrn Alph FMsk lnk2 FEid FXid PxSD";
    std::map<std::string_view, std::string_view> extras;
    while (true) {
        // Writers pad their blocks to one, two or four bytes.
        in.take(std::min({in.rest.find_first_not_of('\0'), in.rest.size(), size_t{3}}));
        if (in.rest.size() < 12 || !(in.rest.starts_with("8BIM") || in.rest.starts_with("8B64")))
            return extras;
        const std::string_view key = in.take(8).substr(4);
        extras[key] = in.block(large && wide_keys.find(key) != std::string_view::npos).rest;
    }
}

/// The old name is in the code page of the machine that saved it. Of those, only Chinese is tried.
std::string read_name(std::string_view old_name, const LayerRecord& record) {
    if (const auto found = record.extras.find("luni"); found != record.extras.end()) {
        Cursor in(found->second);
        const std::string_view units = in.take(2 * uint64_t{in.number(4)});
        if (const wxString name(units.data(), wxMBConvUTF16BE(), units.size()); !name.empty())
            return to_utf8(name.BeforeFirst('\0'));
    }
    // A short Chinese name such as 头 may pass for UTF-8, as phonetic signs that no name has.
    if (is_utf8(old_name) && old_name.find_first_of("\xC7\xC8\xC9\xCA\xCB\xCD") == std::string_view::npos)
        return std::string(old_name);
    const auto lock = lock_code_pages();
    const wxString chinese(old_name.data(), wxCSConv(wxFONTENCODING_CP936), old_name.size());
    return to_utf8(chinese.empty() ? wxString::From8BitData(old_name.data(), old_name.size()) : chinese);
}

struct ChannelEntry {
    int id;
    uint64_t length;
};

/// A record whose pixels are still to come.
struct Pending {
    LayerRecord record;
    std::vector<ChannelEntry> channels;
    std::map<int, Mask> masks;
};

void read_masks(Cursor in, Pending& pending) {
    constexpr uint32_t disabled = 2;
    constexpr uint32_t rendered = 8;
    constexpr uint32_t has_parameters = 16;
    const auto add = [&](int id, PixelRect rect, uint32_t outside, uint32_t flags) {
        if ((flags & disabled) == 0)
            pending.masks[id] = {{.rect = rect}, static_cast<uint8_t>(outside), 255, (flags & rendered) != 0};
    };
    if (in.rest.size() < 18)
        return;
    const PixelRect rect = in.rect();
    const uint32_t outside = in.number(1);
    uint32_t flags = in.number(1);
    add(-2, rect, outside, flags);
    // With a vector mask as well, the painted one comes second.
    if (std::ranges::count(pending.channels, -3, &ChannelEntry::id) > 0 && in.rest.size() >= 18) {
        const uint32_t second_flags = in.number(1);
        const uint32_t second_outside = in.number(1);
        add(-3, in.rect(), second_outside, second_flags);
        flags |= second_flags;
    }
    const uint32_t parameters = (flags & has_parameters) != 0 && !in.rest.empty() ? in.number(1) : 0;
    // Two bits for the painted mask and two for the vector mask, each pair for a density and a feather.
    uint8_t painted_density = 255;
    for (const auto& [bit, density] : {std::pair(1U, &painted_density), {4U, &pending.record.vector_density}}) {
        if ((parameters & bit) != 0 && !in.rest.empty())
            *density = static_cast<uint8_t>(in.number(1));
        if ((parameters & bit << 1U) != 0 && (in.rest.size() < 8 || in.length(true) != 0))
            pending.record.has_feather = true;
    }
    for (auto& [id, mask] : pending.masks)
        mask.density = mask.rendered ? pending.record.vector_density : painted_density;
}

void take_extras(LayerRecord& record) {
    const auto extra = [&](std::string_view key) {
        return Cursor(record.extras.contains(key) ? record.extras[key] : "");
    };
    if (Cursor fill = extra("iOpa"); !fill.rest.empty())
        record.opacity *= fill.number(1) / 255.0;
    Cursor section = extra(record.extras.contains("lsct") ? "lsct" : "lsdk");
    const uint32_t type = section.rest.empty() ? 0 : section.number(4);
    record.role = type == 1 || type == 2 ? LayerRecord::Role::group_top
                  : type == 3            ? LayerRecord::Role::group_bottom
                                         : LayerRecord::Role::layer;
    if (section.rest.size() >= 8)
        record.blend_mode = section.take(8).substr(4);
}

Pending read_record(Cursor& in, bool large) {
    Pending pending;
    LayerRecord& record = pending.record;
    record.rect = in.rect();
    for (uint32_t count = in.number(2); count > 0; --count) {
        const int id = static_cast<int16_t>(in.number(2));
        pending.channels.push_back({id, in.length(large)});
    }
    if (in.take(4) != "8BIM")
        throw Error(tr("the image is damaged"));
    record.blend_mode = in.take(4);
    record.opacity = in.number(1) / 255.0;
    record.clipped = in.number(1) != 0;
    record.visible = (in.number(1) & 2U) == 0;
    in.take(1);

    Cursor more = in.block();
    read_masks(more.block(), pending);
    for (Cursor ranges = more.block(); ranges.rest.size() >= 4;)
        if (const uint32_t range = ranges.number(4); range != 0xFFFF && range != 0)
            record.has_blend_ranges = true;
    const std::string_view old_name = more.take(more.number(1));
    record.extras = read_extras(more, large);
    record.name = read_name(old_name, record);
    take_extras(record);
    return pending;
}

std::vector<LayerRecord> read_layers(Cursor in, bool large) {
    std::vector<Pending> all;
    // A negative count says something about the flattened image alone.
    for (int count = in.rest.empty() ? 0 : std::abs(static_cast<int16_t>(in.number(2))); count > 0; --count)
        all.push_back(read_record(in, large));
    std::vector<LayerRecord> records;
    for (auto& [record, channels, masks] : all) {
        for (const auto& [id, length] : channels) {
            Cursor channel(in.take(length));
            const uint32_t compression = length >= 2 ? channel.number(2) : 0;
            if (masks.contains(id)) {
                record.masks.push_back(masks[id]);
                record.masks.back().plane = {compression, channel.rest, masks[id].plane.rect};
                masks.erase(id);
            } else if (id >= -1) {
                record.planes[id] = {compression, channel.rest, record.rect};
            }
        }
        records.push_back(std::move(record));
    }
    return records;
}

LayerRecord flattened_record(Cursor in, const Header& header) {
    LayerRecord record{.name = "Background", .rect = header.canvas};
    const uint32_t compression = in.number(2);
    const auto rows = static_cast<size_t>(header.canvas.height());
    for (int id = 0; id < std::min(header.channels, header.colour_channels()); ++id)
        record.planes[id] = {compression, in.rest, header.canvas, rows * static_cast<size_t>(id),
                             rows * static_cast<size_t>(header.channels)};
    return record;
}

Header read_header(Cursor& in) {
    in.take(4);
    const uint32_t version = in.number(2);
    if (version != 1 && version != 2)
        throw Error(tr("it is a Photoshop file of version {0}, and only 1 and 2 are known", version));
    in.take(6);
    Header header{version == 2, static_cast<int>(in.number(2))};
    const uint32_t height = in.number(4);
    const uint32_t width = in.number(4);
    check_canvas(width, height);
    header.canvas = {0, 0, static_cast<int>(width), static_cast<int>(height)};
    const uint32_t bits = in.number(2);
    header.depth = bits / 8;
    header.mode = static_cast<ColourMode>(in.number(2));
    using enum ColourMode;
    if ((bits != 8 && bits != 16 && bits != 32) ||
        std::ranges::count(std::array{grey, indexed, rgb, cmyk, duotone, lab}, header.mode) == 0)
        throw Error(tr("its colour mode cannot be read; save it as RGB or greyscale"));
    header.palette = in.block().rest;
    if (header.mode == indexed && header.palette.size() < 768)
        throw Error(tr("the image is damaged"));
    return header;
}

/// Of all the resources, such as guides and the thumbnail, only one bears on the pixels.
int clear_index_in(Cursor resources) {
    constexpr uint32_t transparency_index = 1047;
    while (resources.rest.size() >= 12 && resources.take(4) == "8BIM") {
        const uint32_t id = resources.number(2);
        const size_t name_size = resources.number(1) | 1U; // the name and the data are each padded to an even size
        if (resources.rest.size() < name_size + 4)
            break;
        resources.take(name_size);
        const size_t size = resources.number(4);
        Cursor data(resources.take(std::min(size + size % 2, resources.rest.size())));
        if (id == transparency_index && data.rest.size() >= 2)
            return static_cast<int>(data.number(2));
    }
    return -1;
}

} // namespace

File parse(std::string_view bytes) {
    Cursor in(bytes);
    File file{read_header(in)};
    const bool large = file.header.large;
    file.header.clear_index = clear_index_in(in.block());
    if (Cursor section = in.block(large); !section.rest.empty()) {
        file.records = read_layers(section.block(large), large);
        if (file.records.empty() && section.rest.size() >= 4) { // deeper layers come in a block of their own
            section.block();
            for (const auto& [key, block] : read_extras(section, large))
                if (key == "Lr16" || key == "Lr32" || key == "Layr")
                    file.records = read_layers(Cursor(block), large);
        }
    }
    if (file.records.empty())
        file.records.push_back(flattened_record(in, file.header));
    return file;
}

} // namespace mw::psd
