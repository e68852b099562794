#include "view/script/block_layout.h"

#include "view/forms/name_menu.h"

#include <array>

namespace mw {
namespace {

constexpr int row = 30;
constexpr int arm = 14;
constexpr int foot = 16;

/// The left side of a condition is picked, and the right one typed.
bool is_menu_input(const PropertyInfo& property, size_t input) {
    return property.type == ValueType::formula ? input == 0 : !takes_number(property);
}

} // namespace

std::string input_text(const Scene& scene, const Block& block, size_t input) {
    const Property<Block>& property = type_of(block).inputs[input];
    const Value value = property.get(block);
    if (input < block.formulas.size() && !block.formulas[input].empty())
        return formula_in_words(scene, block.formulas[input]);
    if (property.type == ValueType::reference)
        return !lacks_target(scene, block)          ? shortened(scene.object(block.target).name)
               : block.kind == BlockKind::play_clip ? tr("no clip")
               : block.kind == BlockKind::turn_bone ? tr("no bone")
                                                    : tr("no part");
    if (property.type == ValueType::choice)
        return tr(property.choices[static_cast<size_t>(std::get<int>(value))].label);
    if (property.type == ValueType::integer)
        return std::to_string(std::get<int>(value));
    return display_text(std::get<double>(value), quantity_of(scene, block, property), scene.settings.length_unit);
}

int BlockLayout::add(const std::vector<Block>& blocks, const BlockPath& path, wxPoint at) {
    BlockPath own = path;
    own.push_back(0);
    for (const Block& block : blocks) {
        const BlockType& type = type_of(block);
        if (type.silhouette != BlockType::Silhouette::hat)
            gaps.push_back({own, at});
        const bool is_stray =
            block.kind == BlockKind::otherwise && &block != blocks.data() && (&block - 1)->kind != BlockKind::if_then;
        BlockBox box{own, block.kind, lacks_target(scene_, block) || is_stray};
        int x = at.x + dip(9);
        const auto add_piece = [&](std::string_view text, std::optional<size_t> input) {
            if (text.empty())
                return;
            const bool has_menu = input && is_menu_input(type.inputs[*input], *input);
            const int width = window_.GetTextExtent(to_wx(text)).x + dip(has_menu ? 24 : input ? 14 : 2);
            box.pieces.push_back({to_wx(text), {x, at.y + dip(5), width, dip(row - 10)}, input});
            x += width + dip(4);
        };
        const std::string words = translate(type.words);
        size_t from = 0;
        for (size_t brace = words.find('{'); brace != std::string::npos; brace = words.find('{', from)) {
            const auto input = static_cast<size_t>(words[brace + 1] - '0');
            add_piece(trimmed(std::string_view(words).substr(from, brace - from)), {});
            add_piece(input_text(scene_, block, input), input);
            from = brace + 3;
        }
        add_piece(trimmed(std::string_view(words).substr(from)), {});
        box.whole = box.head = {at.x, at.y, std::max(x + dip(4) - at.x, dip(84)), dip(row)};
        const size_t place = boxes.size();
        boxes.push_back(std::move(box));
        if (type.silhouette == BlockType::Silhouette::loop) {
            const wxPoint inside(at.x + dip(arm), at.y + dip(row));
            boxes[place].whole.height = std::max(add(block.body, own, inside), inside.y + dip(16)) + dip(foot) - at.y;
        }
        at.y += boxes[place].whole.height;
        ++own.back();
    }
    gaps.push_back({own, at});
    return at.y;
}

const BlockBox* BlockLayout::box_at(wxPoint point) const {
    const BlockBox* found = nullptr;
    for (const BlockBox& box : boxes)
        if (box.head.Contains(point) || (box.whole.Contains(point) && (point.x < box.whole.x + dip(arm) ||
                                                                       point.y > box.whole.GetBottom() - dip(foot))))
            found = &box;
    return found;
}

const BlockBox* BlockLayout::find(const BlockPath& path) const {
    const auto found = std::ranges::find(boxes, path, &BlockBox::path);
    return found != boxes.end() ? &*found : nullptr;
}

void BlockLayout::paint(wxDC& dc, const BlockBox& box, Colour outline, std::optional<size_t> input) const {
    const BlockType& type = block_types()[static_cast<size_t>(box.kind)];
    const Colour colour = box.lacks_target ? mixed(palette::faint, palette::muted, 0.5)
                                           : categories()[static_cast<size_t>(type.category)].colour;
    const int left = box.whole.x;
    const int right = left + box.whole.width;
    const int top = box.whole.y;
    const int bottom = top + box.whole.height;
    const int cut = dip(2);
    std::vector<wxPoint> corners;
    const auto notch = [&](int x, int y, bool rightwards) {
        const std::array<wxPoint, 4> points{
            {{x + dip(10), y}, {x + dip(14), y + dip(4)}, {x + dip(24), y + dip(4)}, {x + dip(28), y}}};
        if (rightwards)
            corners.insert(corners.end(), points.begin(), points.end());
        else
            corners.insert(corners.end(), points.rbegin(), points.rend());
    };
    if (type.silhouette == BlockType::Silhouette::hat) {
        for (int i = 0; i <= 10; ++i)
            corners.emplace_back(left + dip(6) * i,
                                 top - static_cast<int>(std::lround(dip(9) * std::sin(pi * i / 10))));
    } else {
        corners = {{left, top + cut}, {left + cut, top}};
        notch(left, top, true);
    }
    corners.insert(corners.end(), {{right - cut, top}, {right, top + cut}});
    int end = right;
    if (type.silhouette == BlockType::Silhouette::loop) {
        const int mouth = top + dip(row);
        end = left + dip(84);
        corners.insert(corners.end(), {{right, mouth - cut}, {right - cut, mouth}});
        notch(left + dip(arm), mouth, false);
        corners.insert(corners.end(), {{left + dip(arm), mouth}, {left + dip(arm), bottom - dip(foot)}});
        notch(left + dip(arm), bottom - dip(foot), true);
        corners.insert(corners.end(), {{end - cut, bottom - dip(foot)}, {end, bottom - dip(foot) + cut}});
    }
    corners.insert(corners.end(), {{end, bottom - cut}, {end - cut, bottom}});
    notch(left, bottom, false);
    corners.insert(corners.end(), {{left + cut, bottom}, {left, bottom - cut}});
    dc.SetBrush(to_wx(colour));
    dc.SetPen(outline.alpha > 0 ? wxPen(to_wx(outline), dip(3)) : wxPen(to_wx(mixed(colour, palette::ink, 0.25))));
    dc.DrawPolygon(static_cast<int>(corners.size()), corners.data());

    for (const BlockBox::Piece& piece : box.pieces) {
        const ValueType kind = piece.input ? type.inputs[*piece.input].type : ValueType::text;
        const bool has_menu = piece.input && is_menu_input(type.inputs[*piece.input], *piece.input);
        const Colour ground = kind == ValueType::reference && box.lacks_target ? palette::danger
                              : has_menu                                       ? mixed(colour, palette::ink, 0.25)
                                                                               : palette::white;
        if (piece.input)
            fill_rounded(dc, piece.rect, dip(has_menu ? 5 : 10), ground,
                         piece.input == input ? palette::ink : Colour{});
        if (has_menu)
            draw_icon(dc, window_, "chevron", {piece.rect.GetRight() - dip(9), piece.rect.y + piece.rect.height / 2},
                      12, palette::white);
        draw_text(dc, piece.text,
                  {piece.rect.x + dip(piece.input ? 7 : 0), piece.rect.y, piece.rect.width, piece.rect.height},
                  piece.input && !has_menu ? palette::ink : palette::white);
    }
}

} // namespace mw
