// Turns a Photoshop file's records into a stack of layers.
#include "doc/import/layered/layered_files.h"

#include "doc/import/layered/psd_artboard.h"
#include "doc/import/layered/psd_rows.h"
#include "model/core/limits.h"

#include <deque>

namespace mw {
namespace {

using psd::ColourMode;

/// Around the pixels that are not transparent.
PixelRect painted_rect(const psd::LayerRecord& record, const psd::Header& header, bool& is_cut) {
    const PixelRect& whole = record.rect;
    if (whole.empty() || !record.planes.contains(-1)) {
        is_cut = !whole.empty() && whole.within(header.canvas) != whole;
        return whole.within(header.canvas);
    }
    PixelRect painted;
    psd::Rows alphas(record.planes.at(-1), header, false);
    for (int y = whole.top; y < whole.bottom; ++y) {
        const std::span<const uint8_t> row = alphas.row(y);
        if (row[0] == 0 && std::equal(row.begin() + 1, row.end(), row.begin())) // the quick way past an empty row
            continue;
        const auto first = std::ranges::find_if(row, std::identity()) - row.begin();
        const auto from_end = std::find_if(row.rbegin(), row.rend(), std::identity()) - row.rbegin();
        const PixelRect run{whole.left + static_cast<int>(first), y, whole.right - static_cast<int>(from_end), y + 1};
        is_cut = is_cut || run.within(header.canvas) != run;
        painted.add(run.within(header.canvas));
    }
    return painted;
}

/// From one sample of each colour channel.
Colour colour_from(const psd::Header& header, const std::array<const uint8_t*, 4>& rows, size_t x, uint8_t alpha) {
    const uint8_t first = rows[0][x];
    if (header.mode == ColourMode::rgb)
        return {first, rows[1][x], rows[2][x], alpha};
    if (header.mode == ColourMode::cmyk) { // stored as the paper that the ink leaves free
        const auto inked = [&](size_t i) { return static_cast<uint8_t>(rows[i][x] * rows[3][x] / 255); };
        return {inked(0), inked(1), inked(2), alpha};
    }
    if (header.mode == ColourMode::indexed && first == header.clear_index)
        return {};
    const auto entry = [&](size_t i) { return static_cast<uint8_t>(header.palette[256 * i + first]); };
    return header.mode == ColourMode::indexed ? Colour{entry(0), entry(1), entry(2), alpha}
                                              : Colour{first, first, first, alpha};
}

LayerPixels decode_record(const psd::LayerRecord& record, const psd::Header& header, PixelBudget& budget) {
    LayerPixels layer;
    const PixelRect rect = painted_rect(record, header, layer.was_cut);
    if (rect.empty())
        return layer;
    std::deque<psd::Rows> colours;
    for (int id = 0; id < header.colour_channels(); ++id) {
        if (!record.planes.contains(id))
            throw Error(tr("the image is damaged"));
        colours.emplace_back(record.planes.at(id), header, true);
    }
    std::optional<psd::Rows> alphas;
    if (record.planes.contains(-1))
        alphas.emplace(record.planes.at(-1), header, false);
    budget.spend(4 * rect.area());
    layer.rect = rect;
    layer.pixels = Pixels(rect.width(), rect.height());
    const auto skipped = static_cast<size_t>(rect.left - record.rect.left);
    for (int y = rect.top; y < rect.bottom; ++y) {
        std::array<const uint8_t*, 4> rows{};
        for (size_t i = 0; i < colours.size(); ++i)
            rows[i] = colours[i].row(y).data() + skipped;
        const uint8_t* alpha = alphas ? alphas->row(y).data() + skipped : nullptr;
        uint32_t* out = &layer.pixels.at(0, y - rect.top);
        for (size_t x = 0; x < static_cast<size_t>(rect.width()); ++x)
            out[x] = premultiplied(colour_from(header, rows, x, alpha != nullptr ? alpha[x] : 255));
    }
    return layer;
}

void apply_mask(const psd::Mask& mask, const psd::Header& header, LayerPixels& layer) {
    const PixelRect& rect = mask.plane.rect;
    std::optional<psd::Rows> rows;
    if (!rect.empty())
        rows.emplace(mask.plane, header, false);
    std::span<const uint8_t> row;
    layer.mask([&](int x, int y) {
        if (x == layer.rect.left)
            row = rows && y >= rect.top && y < rect.bottom ? rows->row(y) : std::span<const uint8_t>();
        const uint32_t value =
            !row.empty() && x >= rect.left && x < rect.right ? row[static_cast<size_t>(x - rect.left)] : mask.outside;
        return 255 - (255 - value) * mask.density / 255;
    });
}

bool has_any(const psd::LayerRecord& record, std::string_view keys) {
    for (size_t at = 0; at < keys.size(); at += 5)
        if (record.extras.contains(keys.substr(at, 4)))
            return true;
    return false;
}

/// Its pixels have its outline in them already.
bool is_shape(const psd::LayerRecord& record) {
    return has_any(record, "SoCo GdFl PtFl vscg");
}

/// A rendered mask has the painted one in it, so only one of them may count.
const psd::Mask* mask_in_effect(const psd::LayerRecord& record) {
    const auto rendered = std::ranges::find_if(record.masks, &psd::Mask::rendered);
    if (rendered != record.masks.end() && !is_shape(record))
        return &*rendered;
    const auto painted = std::ranges::find(record.masks, false, &psd::Mask::rendered);
    return painted != record.masks.end() ? &*painted : nullptr;
}

/// A mask cannot be weakened once it is part of another, or of a shape's pixels.
bool loses_density(const psd::LayerRecord& record) {
    if (is_shape(record))
        return record.vector_density != 255;
    return record.masks.size() > 1 &&
           std::ranges::any_of(record.masks, [](const psd::Mask& mask) { return mask.density != 255; });
}

bool is_switched_on(const psd::LayerRecord& record, std::string_view key) {
    const auto found = record.extras.find(key);
    return found != record.extras.end() && found->second.find_first_not_of('\0') != std::string_view::npos;
}

std::vector<std::string> what_it_lacks(const psd::LayerRecord& record, const psd::Header& header) {
    std::vector<std::string> lacks;
    const auto note = [&](bool has, std::string what) {
        if (has)
            lacks.push_back(std::move(what));
    };
    const bool has_pixels = !record.rect.empty();
    note((record.blend_mode != "norm" && record.blend_mode != "pass") || record.has_blend_ranges, tr("a blend mode"));
    note(has_any(record, "lfx2 lmfx lrFX lfxs"), tr("effects"));
    note(has_any(record, "brit levl curv expA vibA hue  hue2 blnc blwh phfl mixr clrL nvrt post thrs grdm selc"),
         tr("an adjustment"));
    note(is_shape(record) && !has_pixels, tr("a fill"));
    note(has_any(record, "vmsk vsms") && !is_shape(record) && std::ranges::none_of(record.masks, &psd::Mask::rendered),
         tr("a vector mask"));
    note(record.has_feather, tr("a feathered mask"));
    note(loses_density(record), tr("a mask's density"));
    note(is_switched_on(record, "knko"), tr("knockout"));
    note(record.extras.contains("brst") && !record.extras.at("brst").empty(), tr("channels that are switched off"));
    note(header.mode == ColourMode::cmyk && has_pixels, tr("CMYK colours, which are converted roughly"));
    note((header.mode == ColourMode::lab || header.mode == ColourMode::duotone) && has_pixels,
         tr("Lab or duotone colours, which turn grey"));
    return lacks;
}

/// Gives the group a layer for its background, and cuts its layers off at its edges.
void make_artboard(StackNode& node, const psd::Artboard& artboard, const PixelRect& canvas) {
    if (!artboard.rect || !artboard.background)
        node.lacks.push_back(tr("an artboard's background"));
    if (!artboard.rect)
        return;
    const PixelRect rect = artboard.rect->within(canvas);
    node.apply_masks = [rect, others = node.apply_masks](LayerPixels& layer) {
        others(layer);
        layer.mask([&](int x, int y) { return PixelRect{x, y, x + 1, y + 1}.within(rect).empty() ? 0U : 255U; });
    };
    const Colour colour = artboard.background.value_or(Colour{});
    const auto fill = [rect, colour](PixelBudget& budget) {
        budget.spend(4 * rect.area());
        LayerPixels layer{rect, Pixels(rect.width(), rect.height())};
        std::ranges::fill(layer.pixels.values, premultiplied(colour));
        return layer;
    };
    if (colour.alpha > 0 && !rect.empty())
        node.children.insert(node.children.begin(), {.name = node.name + " background", .decode = fill});
}

void describe(StackNode& node, const psd::LayerRecord& record, const psd::Header& header) {
    node.name = record.name;
    node.opacity = record.opacity;
    node.visible = record.visible;
    node.clipped = record.clipped;
    node.lacks = what_it_lacks(record, header);
    node.apply_masks = [&](LayerPixels& layer) {
        if (const psd::Mask* mask = mask_in_effect(record))
            apply_mask(*mask, header, layer);
    };
    if (record.role == psd::LayerRecord::Role::layer)
        node.decode = [&](PixelBudget& budget) { return decode_record(record, header, budget); };
    else if (const auto artboard = psd::artboard_of(record))
        make_artboard(node, *artboard, header.canvas);
}

} // namespace

Artwork read_photoshop(std::string_view bytes, std::vector<std::string>& warnings, const Progress& progress) {
    using Role = psd::LayerRecord::Role;
    const psd::File file = psd::parse(bytes);
    // A group is a marker under its layers, and the group itself over them.
    std::vector<StackNode> open(1);
    const auto close_group = [&] {
        StackNode group = std::move(open.back());
        open.pop_back();
        open.back().children.push_back(std::move(group));
    };
    for (const psd::LayerRecord& record : file.records) {
        if (record.role == Role::group_bottom) {
            open.emplace_back();
            if (open.size() > limits::nesting)
                throw Error(tr("groups may be nested at most {0} deep", limits::nesting));
            continue;
        }
        if (record.role == Role::group_top && open.size() > 1)
            close_group();
        else
            open.back().children.emplace_back();
        describe(open.back().children.back(), record, file.header);
    }
    while (open.size() > 1)
        close_group();
    return flatten_stack(open[0], file.header.canvas, warnings, progress);
}

} // namespace mw
