#include "view/editor/dimension_entry.h"

#include "model/edit/bindings.h"
#include "model/edit/dimensioning.h"
#include "model/edit/morphing.h"
#include "model/edit/values.h"

namespace mw {
namespace {

struct TabStop {
    NumberRef number;
    /// To select, so that it shows.
    Id part;
    bool is_main = false;
};

std::vector<TabStop> tab_stops(const Scene& scene) {
    const Dimensioning dimensioning(scene);
    std::vector<TabStop> stops;
    for (const Object& object : scene.objects())
        for (const OfferedDimension& offer : dimensioning.own(object.id))
            if (object.visible && !scene.object(offer.number.owner).locked)
                stops.push_back({offer.number, object.id, offer.is_main});
    return stops;
}

/// A corner that was typed past flat is offered the other way round.
bool is_same_stop(const NumberRef& a, const NumberRef& b) {
    return a.owner == b.owner && a.key == b.key && std::ranges::is_permutation(a.joints, b.joints) &&
           (a.joints.size() < 3 || a.key != dimension_key::corner || a.joints[1] == b.joints[1]);
}

/// Has the dimension of what was just drawn that came from this text follow it. Returns false if there is none.
bool bind_drawn(Outcome& drawn, const std::string& text, Quantity quantity) {
    const double value = preview_typed(drawn.scene, text, quantity).value;
    for (const OfferedDimension& offer : Dimensioning(drawn.scene).about(drawn.made)) {
        const double miss = get_number(drawn.scene, offer.number) - value;
        const bool is_it =
            quantity == Quantity::angle ? std::abs(std::remainder(miss, 2 * pi)) < 1e-9 : std::abs(miss) < 1e-9 * value;
        if (is_it && describe(drawn.scene, offer.number).value().info.quantity == quantity) {
            type_into(drawn.scene, offer.number, text);
            return true;
        }
    }
    return false;
}

} // namespace

bool DimensionEntry::is_offered() const {
    const Toolbox& toolbox = editor_.toolbox;
    // Select and Reshape, which come first.
    return editor_.mode() == Mode::mechanism &&
           (&toolbox.current() == toolbox.tools().data() || &toolbox.current() == &toolbox.tools()[1]);
}

void DimensionEntry::prepare(Appearance& appearance) {
    tags_.begin_frame(appearance.time);
    appearance.tags = &tags_;
    appearance.offers_dimensions = is_offered();
}

/// A joint under a tag can still be taken hold of.
std::optional<NumberRef> DimensionEntry::dimension_at(Vec2 screen) {
    if (!is_offered() || editor_.toolbox.is_busy() || editor_.toolbox.is_asking())
        return std::nullopt;
    for (const TagMemory::Button& button : tags_.buttons)
        if (button.box.contains(editor_.camera.to_world(screen)) && describe(editor_.scene(), button.number) &&
            !editor_.toolbox.object_at(screen, is_a<Joint>))
            return button.number;
    return std::nullopt;
}

void DimensionEntry::move(Pointer pointer) {
    pointer_ = pointer.at;
    tags_.lit = dimension_at(pointer.at);
    if (is_drawing())
        preview();
    else
        editor_.toolbox.move(pointer);
}

bool DimensionEntry::open_at(Vec2 screen) {
    const std::optional<NumberRef> number = dimension_at(screen);
    if (!number)
        return false;
    place_ = screen;
    open(*number);
    return true;
}

bool DimensionEntry::open_selected() {
    if (!is_offered() || editor_.toolbox.is_busy() || editor_.selection.ids().size() > 2)
        return false;
    for (const OfferedDimension& offer : Dimensioning(editor_.scene()).about(editor_.selection.ids())) {
        if (!editor_.scene().object(offer.number.owner).locked) {
            place_ = pointer_;
            open(offer.number);
            return true;
        }
    }
    return false;
}

void DimensionEntry::open(const NumberRef& number) {
    editor_.set_playing(false);
    const Scene& scene = editor_.playback.posed();
    if (!number_) {
        first_numbers_.clear();
        if (editor_.selection.ids().size() <= 2)
            for (const OfferedDimension& offer : Dimensioning(scene).about(editor_.selection.ids()))
                first_numbers_.push_back(offer.number);
    }
    const Quantity quantity = describe(scene, number).value().info.quantity;
    const LengthUnit lengths = scene.settings.length_unit;
    opened_text_ = formula_of(scene, number);
    if (opened_text_.empty())
        opened_text_ = display_number(get_number(scene, number), quantity, lengths);
    const auto waiting = std::ranges::find(waiting_, number, &TypedDimension::number);
    slots_ = {{title_of(scene, number), waiting != waiting_.end() ? waiting->text : opened_text_,
               display_unit(quantity, lengths).symbol}};
    number_ = number;
    base_.reset();
    is_refused_ = false;
    std::vector<std::string> titles;
    titles.reserve(waiting_.size());
    for (const TypedDimension& typed : waiting_)
        titles.push_back(title_of(scene, typed.number) + " = " + shortened(typed.text));
    remark_ = titles.empty() ? "" : tr("Waiting until the others fit: {0}", listed(titles));
    editor_.changed();
}

bool DimensionEntry::open_drawing() {
    const std::optional<TypingBase> base = editor_.toolbox.typing_base();
    if (!base)
        return false;
    close();
    base_ = base;
    place_ = pointer_;
    slots_ = {{tr("Length"), "", display_unit(Quantity::length, editor_.scene().settings.length_unit).symbol},
              {base->side ? tr("Angle to the last side") : tr("Angle"), "", "°"}};
    return true;
}

bool DimensionEntry::could_begin_name(char letter) const {
    return editor_.toolbox.is_busy() && std::ranges::any_of(editor_.scene().objects(), [&](const Object& object) {
               return object.is<NamedValue>() && lowered(object.name).starts_with(letter);
           });
}

bool DimensionEntry::is_open() const {
    return base_ ? editor_.toolbox.typing_base().has_value()
                 : number_ && is_offered() && describe(editor_.scene(), *number_);
}

Vec2 DimensionEntry::place() {
    for (const TagMemory::Button& button : tags_.buttons)
        if (button.number == number_)
            place_ = editor_.camera.to_screen(button.box.centre());
    return place_;
}

void DimensionEntry::set_text(size_t slot, const std::string& text) {
    slots_.at(slot).text = text;
    if (std::exchange(is_refused_, false))
        remark_.clear();
    if (is_drawing())
        preview();
}

void DimensionEntry::refuse(const std::string& reason) {
    remark_ = reason;
    is_refused_ = true;
    editor_.say(reason, true);
}

/// What is left empty follows the pointer.
Vec2 DimensionEntry::typed_place() const {
    const Scene& scene = editor_.scene();
    const auto typed = [&](size_t slot, Quantity quantity) {
        const std::string& text = slots_[slot].text;
        return trimmed(text).empty() ? std::nullopt : std::optional(preview_typed(scene, text, quantity).value);
    };
    const Vec2 reach = editor_.camera.to_world(pointer_) - base_->origin;
    const double snap = 8 * editor_.camera.pixel;
    const double length = typed(0, Quantity::length).value_or(norm(reach));
    check_number({.quantity = Quantity::length, .limits = range::positive_length}, length, scene.settings.length_unit);
    double angle = norm(reach) > snap ? angle_of(reach) : 0;
    if (const std::optional<double> given = typed(1, Quantity::angle))
        angle = base_->side ? *base_->side + (std::sin(angle - *base_->side) < 0 ? -*given : *given) : *given;
    else if (const double off = std::remainder(angle, pi / 2); std::abs(off) * norm(reach) < snap)
        angle -= off; // nearly level or upright becomes exactly so
    Vec2 way = polar(1, angle);
    for (double* part : {&way.x, &way.y})
        *part = std::abs(*part) < 1e-15 ? 0 : *part;
    return base_->origin + way * length;
}

void DimensionEntry::preview() {
    try {
        editor_.toolbox.move_exactly(typed_place());
    } catch (const Error&) { // it is half typed
    }
}

void DimensionEntry::commit(const std::function<void(Scene&)>& change) {
    Scene before = editor_.playback.posed();
    const NumberInfo described = describe(before, *number_).value();
    std::map<Id, double> wanted;
    for (const Object& object : before.objects()) {
        if (!object.is<Driver>() || described.moves)
            continue;
        const double position = driver_position(before, *object.as<Driver>());
        const auto old = displaced_.find(object.id);
        wanted[object.id] =
            old != displaced_.end() && std::abs(old->second.left_at - position) < 1e-9 ? old->second.wanted : position;
    }
    const auto is_away = [](const Scene& scene, Ref<Driver> driver, double position) {
        return std::abs(driver_position(scene, scene[driver]) - position) > 1e-9;
    };
    try {
        editor_.edits.attempt([&](Scene& scene) {
            change(scene);
            for (const auto& [driver, position] : wanted) {
                try {
                    if (scene[Ref<Driver>(driver)].enabled && is_away(scene, driver, position))
                        set_driver_position(scene, driver, position);
                } catch (const Error&) { // perhaps after the next dimension
                }
            }
        });
    } catch (const Error&) {
        editor_.edits.cancel();
        throw;
    }
    editor_.edits.finish(tr("Change {0}", tr(described.info.label)));
    const Scene& after = editor_.playback.posed();
    displaced_.clear();
    for (const auto& [driver, position] : wanted)
        if (is_away(after, driver, position))
            displaced_[driver] = {position, driver_position(after, after[Ref<Driver>(driver)])};
    if (const std::string news = displaced_.empty() ? "" : driver_giving_way(before, after); !news.empty())
        editor_.say(news);
}

void DimensionEntry::try_waiting() {
    try {
        if (!waiting_.empty())
            commit([&](Scene& scene) { type_together(scene, waiting_); });
        waiting_.clear();
    } catch (const Error&) { // they go on waiting
    }
}

bool DimensionEntry::take_dimension(bool may_wait) {
    const std::string text = slots_[0].text;
    std::erase_if(waiting_, [&](const TypedDimension& typed) {
        return typed.number == number_ || !describe(editor_.scene(), typed.number);
    });
    if (text == opened_text_)
        return true;
    try {
        commit([&](Scene& scene) { type_into(scene, *number_, text); });
        try_waiting();
    } catch (const Unmet& unmet) {
        waiting_.push_back({*number_, text, unmet.wanted});
        if (waiting_.size() > 1)
            try_waiting();
        if (may_wait || waiting_.empty())
            return true;
        waiting_.pop_back();
        refuse(unmet.what());
        remark_ += "\n" + tr("Press Tab to keep it waiting while you type the others.");
        return false;
    } catch (const Error& error) {
        refuse(error.what());
        return false;
    }
    return true;
}

bool DimensionEntry::accept() {
    if (!is_drawing()) {
        if (!take_dimension(false))
            return false;
        close();
        return true;
    }
    std::vector<std::pair<std::string, Quantity>> formulas;
    try {
        for (size_t slot = 0; const Quantity quantity : {Quantity::length, Quantity::angle})
            if (const std::string& text = slots_[slot++].text;
                !trimmed(text).empty() && !preview_typed(editor_.scene(), text, quantity).formula.empty())
                formulas.emplace_back(text, quantity);
        editor_.toolbox.click_exactly(typed_place(), [&](Outcome& drawn) {
            std::erase_if(formulas, [&](const auto& typed) { return bind_drawn(drawn, typed.first, typed.second); });
        });
    } catch (const Error& error) {
        refuse(error.what());
        return false;
    }
    if (editor_.toolbox.hint_is_refusal()) {
        remark_ = editor_.toolbox.hint();
        is_refused_ = true;
        return false;
    }
    if (!formulas.empty())
        editor_.say(tr("“{0}” was worked out once. To have it followed, type it into the finished part's dimension.",
                       shortened(formulas[0].first)));
    base_.reset();
    close();
    return true;
}

bool DimensionEntry::go_on(bool backwards) {
    if (!take_dimension(true))
        return false;
    std::vector<TabStop> stops = tab_stops(editor_.scene());
    if (backwards)
        std::ranges::reverse(stops);
    const auto here = std::ranges::find_if(stops, [&](const TabStop& it) { return is_same_stop(it.number, *number_); });
    if (here != stops.end())
        std::rotate(stops.begin(), here + 1, stops.end());
    const auto next = std::ranges::find_if(stops, [&](const TabStop& it) {
        return it.is_main ||
               std::ranges::any_of(first_numbers_, [&](const NumberRef& own) { return is_same_stop(own, it.number); });
    });
    if (next == stops.end()) {
        close();
        return true;
    }
    const std::vector<OfferedDimension> shown = Dimensioning(editor_.scene()).about(editor_.selection.ids());
    if (editor_.selection.ids().size() > 2 || std::ranges::count(shown, next->number, &OfferedDimension::number) == 0)
        editor_.selection.set({next->part});
    open(next->number);
    return true;
}

void DimensionEntry::close() {
    // What is still waiting has changed nothing, and the user must know why.
    for (const TypedDimension& typed : std::exchange(waiting_, {})) {
        try {
            if (describe(editor_.scene(), typed.number)) {
                number_ = typed.number;
                commit([&](Scene& scene) { type_into(scene, typed.number, typed.text); });
            }
        } catch (const Error& error) {
            editor_.say(error.what(), true);
        }
    }
    if (std::exchange(base_, std::nullopt))
        editor_.toolbox.move({pointer_});
    number_.reset();
    slots_.clear();
    remark_.clear();
    is_refused_ = false;
    editor_.changed();
}

} // namespace mw
