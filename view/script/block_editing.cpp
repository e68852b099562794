// The block editor's keys, and the editing of inputs in place.
#include "view/script/block_editor.h"

#include "model/core/error.h"
#include "model/edit/block_typing.h"
#include "model/script/script_edits.h"
#include "view/editor/editor.h"
#include "view/forms/name_menu.h"
#include "view/widgets/button.h"
#include "view/widgets/focus.h"
#include "view/widgets/inputs.h"

namespace mw {

void BlockEditor::change(const std::string& name, const std::function<void(Script&)>& edit) {
    Script script = scene().script;
    edit(script);
    tidy(script);
    workbench_.editor().edit(name, [&](Scene& scene) { scene.script = script; });
}

void BlockEditor::append(const Block& block) {
    int right = 0;
    for (const BlockBox& box : workspace().boxes)
        right = std::max(right, undip(box.whole.GetRight() + scroll_.x - palette_width()));
    change(tr("Add Block"), [&](Script& script) {
        const Block* after = block_at(script, selected_);
        if (script.empty() || type_of(block).silhouette == BlockType::Silhouette::hat) {
            script.push_back({right + 12, 14});
            selected_ = {script.size() - 1, 0};
        } else if (after == nullptr) {
            selected_ = {script.size() - 1, script.back().blocks.size()};
        } else if (type_of(*after).silhouette == BlockType::Silhouette::loop && after->body.empty()) {
            selected_.push_back(0);
        } else {
            ++selected_.back();
        }
        put_blocks(script, selected_, {block});
    });
    selected_input_.reset();
}

void BlockEditor::offer_blocks() {
    std::vector<Block> blocks;
    std::vector<std::string> labels;
    const Mode mode = workbench_.editor().mode();
    for (const BlockType& type : block_types()) {
        if (categories()[static_cast<size_t>(type.category)].mode.value_or(mode) != mode)
            continue;
        blocks.push_back(palette_block(type.prototype.kind));
        std::vector<std::string> inputs(type.slots);
        for (size_t i = 0; i < inputs.size(); ++i)
            inputs[i] = input_text(scene(), blocks.back(), i);
        labels.push_back(fill(translate(type.words), inputs));
    }
    if (const auto picked = choose(*this, labels, {}))
        append(blocks[*picked]);
}

void BlockEditor::shift_selected(bool up) {
    const Block* block = block_at(scene().script, selected_);
    if (block == nullptr || type_of(*block).silhouette == BlockType::Silhouette::hat)
        return;
    change(tr("Move Block"), [&](Script& script) {
        // Gaps come in reading order, so the next one may be inside a loop or just outside it.
        const std::vector<Block> taken = take_blocks(script, selected_, false);
        BlockLayout layout(*this, scene());
        layout.add(script[selected_[0]].blocks, {selected_[0]}, {});
        const auto here = std::ranges::find(layout.gaps, selected_, &BlockGap::path);
        if (up ? here != layout.gaps.begin() : here + 1 < layout.gaps.end())
            selected_ = here[up ? -1 : 1].path;
        put_blocks(script, selected_, taken);
    });
}

bool BlockEditor::on_key(const wxKeyEvent& event) {
    const int key = event.GetKeyCode();
    if (key == WXK_ESCAPE && drag_) {
        drag_.reset();
        return true;
    }
    const Editor& editor = workbench_.editor();
    const Block* block = block_at(scene().script, selected_);
    if (editor.playback.playing() && block == nullptr)
        return false; // the keys are the script's
    const size_t inputs = block != nullptr ? type_of(*block).slots : 0;
    if (key == WXK_INSERT || key == '+' || key == WXK_NUMPAD_ADD || (key == '=' && !event.CmdDown())) {
        offer_blocks();
    } else if ((key == WXK_UP || key == WXK_DOWN) && (event.AltDown() || event.CmdDown())) {
        shift_selected(key == WXK_UP);
    } else if (const BlockLayout layout = workspace(); (key == WXK_UP || key == WXK_DOWN) && !layout.boxes.empty()) {
        const BlockBox* box = layout.find(selected_);
        const auto place = box == nullptr
                               ? 0
                               : std::clamp<std::ptrdiff_t>(box - layout.boxes.data() + (key == WXK_UP ? -1 : 1), 0,
                                                            std::ssize(layout.boxes) - 1);
        const BlockBox& next = layout.boxes[static_cast<size_t>(place)];
        selected_ = next.path;
        selected_input_.reset();
        if (!GetClientRect().Contains(next.head) || next.head.x < palette_width())
            scroll_by(next.head.GetPosition() - wxPoint(palette_width() + dip(40), GetClientSize().y / 2));
    } else if ((key == WXK_LEFT || key == WXK_RIGHT) && inputs > 0) {
        selected_input_ = selected_input_ ? (*selected_input_ + (key == WXK_RIGHT ? 1 : inputs - 1)) % inputs : 0;
    } else if (key == WXK_RETURN && inputs > 0) {
        edit_input(selected_, selected_input_.value_or(0));
    } else if (key == WXK_DELETE || key == WXK_BACK) {
        change(tr("Delete Block"), [&](Script& script) { take_blocks(script, selected_, false); });
    } else if (key == WXK_TAB) {
        Navigate(event.ShiftDown() ? wxNavigationKeyEvent::IsBackward : wxNavigationKeyEvent::IsForward);
    } else {
        return false;
    }
    return true;
}

void BlockEditor::edit_input(const BlockPath& path, size_t input) {
    const Block block = *block_at(scene().script, path);
    const Property<Block>& property = type_of(block).inputs.at(input);
    selected_input_ = input;
    if (property.type == ValueType::reference) {
        choose_target(path);
    } else if (property.type == ValueType::choice) {
        std::vector<std::string> labels;
        labels.reserve(property.choices.size());
        for (const Choice& choice : property.choices)
            labels.push_back(tr(choice.label));
        if (const auto picked = choose(*this, labels, std::get<int>(property.get(block))))
            change(tr("Change Block"),
                   [&](Script& script) { property.set(*block_at(script, path), static_cast<int>(*picked)); });
    } else if (has_condition(block) && input == 0) {
        choose_name(path, input);
    } else {
        open_entry(path, input);
    }
}

void BlockEditor::open_entry(const BlockPath& path, size_t input) {
    const Block& block = *block_at(scene().script, path);
    const BlockLayout layout = workspace();
    const wxRect slot =
        std::ranges::find(layout.find(path)->pieces, std::optional(input), &BlockBox::Piece::input)->rect;
    entry_->SetSize(slot.x - dip(2), slot.y - dip(3), std::max(slot.width + dip(4), dip(84)), slot.height + dip(6));
    entry_->Show();
    entry_->open(block.formulas.at(input).empty() ? input_text(scene(), block, input) : block.formulas[input]);
}

void BlockEditor::choose_name(const BlockPath& path, size_t input) {
    selected_ = path;
    selected_input_ = input;
    const auto name =
        choose_formula_name(*this, scene(), workbench_.editor().mode() == Mode::mechanism, tr("Type a formula…"));
    if (name && name->empty())
        open_entry(path, input);
    else if (name)
        accept_typed(*name);
}

void BlockEditor::choose_target(const BlockPath& path) {
    const Block block = *block_at(scene().script, path);
    std::vector<Id> ids{Id{}};
    std::vector<std::string> names{tr("Pick on the canvas…")};
    for (const Object& object : scene().objects()) {
        if (!accepts(block, object))
            continue;
        ids.push_back(object.id);
        names.push_back(object.name);
    }
    const auto aim = [this, path](Id target) {
        change(tr("Change Block"), [&](Script& script) {
            if (Block* own = block_at(script, path); own != nullptr && accepts(*own, scene().object(target)))
                own->target = target;
        });
    };
    const auto picked = choose(*this, names, std::find(ids.begin() + 1, ids.end(), block.target) - ids.begin());
    if (picked == 0U)
        workbench_.editor().toolbox.ask({tr("Click a part on the canvas. Esc cancels."),
                                         [block](const Object& object) { return accepts(block, object); }, aim});
    else if (picked)
        aim(ids[*picked]);
}

bool BlockEditor::accept_typed(const std::string& text) {
    const Block* block = block_at(scene().script, selected_);
    if (block == nullptr || !selected_input_ || *selected_input_ >= type_of(*block).slots)
        return true;
    try {
        Block typed = *block;
        type_into_block(scene(), typed, *selected_input_, text);
        change(tr("Change Block"), [&](Script& script) { *block_at(script, selected_) = typed; });
        return true;
    } catch (const Error& error) {
        workbench_.editor().say(error.what(), true);
        return false;
    }
}

} // namespace mw
