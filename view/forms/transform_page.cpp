#include "view/forms/transform_page.h"

#include "model/edit/shaft_copies.h"
#include "model/scene/names.h"

namespace mw {
namespace {

/// Each control gets and sets one of the choices.
class TransformForm {
public:
    using Choices = Transforming::Choices;

    TransformForm(Page& page, Transforming& transforming) : page_(page), transforming_(transforming) {}

    /// `place` gives the choice's member, and `Shown` is its type as a Value.
    template <class Shown, class Place>
    FormField& add(PropertyInfo info, Place place) {
        Transforming* own = &transforming_;
        return put({.info = std::move(info),
                    .get =
                        [own, place] {
                            Choices now = own->choices();
                            return Value(static_cast<Shown>(std::invoke(place, now)));
                        },
                    .attempt =
                        [own, place](const Value& value) {
                            own->choose([&](Choices& choices) {
                                auto& member = std::invoke(place, choices);
                                member = static_cast<std::remove_reference_t<decltype(member)>>(std::get<Shown>(value));
                            });
                        }});
    }

    void add_flag(const char* key, const char* label, bool Choices::*member) {
        add<bool>({.key = key, .label = label, .type = ValueType::flag}, member);
    }

    void add_angle(const char* label, Range reach) {
        add<double>(
            {.key = "angle", .label = label, .quantity = Quantity::angle, .limits = {-2 * pi, 2 * pi}, .reach = reach},
            &Choices::angle);
    }

    void add_copies() {
        add<int>({.key = "copies",
                  .label = translatable("Copies"),
                  .type = ValueType::integer,
                  .limits = {1, 99},
                  .reach = {1, 12}},
                 &Choices::copies);
    }

    void add_pair(Vec2 Choices::*member, const char* x_label, const char* y_label) {
        for (const auto axis : {&Vec2::x, &Vec2::y})
            add<double>({.key = axis == &Vec2::x ? "x" : "y",
                         .label = axis == &Vec2::x ? x_label : y_label,
                         .quantity = Quantity::length,
                         .limits = range::coordinate,
                         .reach = {-40, 40}},
                        [=](Choices& choices) -> double& { return choices.*member.*axis; });
    }

    /// Among the objects that pass `test`. The first entry stands for none, if that has a name or none is chosen.
    template <class Member>
    void add_object(PropertyInfo info, Member member, const Filter& test, const char* none = nullptr) {
        const Id chosen = transforming_.choices().*member;
        FormField field{std::move(info)};
        std::vector<Id> ids;
        if (none != nullptr || !chosen) {
            ids.emplace_back();
            field.choices.push_back(none != nullptr ? tr(none) : tr("Choose…"));
        }
        for (const Object& object : transforming_.editor().scene().objects()) {
            if (!test(object) && object.id != chosen)
                continue;
            ids.push_back(object.id);
            field.choices.push_back(shortened(object.name));
        }
        field.get = [index = static_cast<int>(std::ranges::find(ids, chosen) - ids.begin())] { return Value(index); };
        field.attempt = [own = &transforming_, ids, member](const Value& value) {
            own->choose([&](Choices& choices) { choices.*member = ids.at(std::get<int>(value)); });
        };
        put(std::move(field));
    }

    void add_centre(const char* label) {
        add_object({.key = "centre", .label = label}, &Choices::joint, is_a<Joint>, translatable("A point"));
        if (!transforming_.choices().joint)
            add_pair(&Choices::point, translatable("Position x"), translatable("Position y"));
    }

    void add_line() {
        add<int>({.key = "line", .label = translatable("Mirror line")}, &Choices::line).choices = {
            tr("Vertical"), tr("Horizontal"), tr("Link or guide")};
        if (transforming_.choices().line == Transforming::Line::along_rail)
            add_object({.key = "rail", .label = translatable("Along")}, &Choices::rail, has_trait<Trait::rail>);
        else
            add_centre(translatable("Through"));
    }

    void add_shaft() {
        const Scene& scene = transforming_.editor().scene();
        add_object({.key = "shaft", .label = translatable("Shaft")}, &Choices::shaft,
                   [&](const Object& object) { return static_cast<bool>(axle_of(scene, object)); });
    }

private:
    FormField& put(FormField field) {
        field.finish = [] {};
        return std::get<FormField>(page_.items.emplace_back(std::move(field)));
    }

    Page& page_;
    Transforming& transforming_;
};

void add_copying(Page& page, TransformForm& form, const Transforming& transforming) {
    using Choices = Transforming::Choices;
    const Choices now = transforming.choices();
    form.add_flag("keep", translatable("Keep the original"), &Choices::keeps_original);
    if (!now.keeps_original)
        return;
    if (now.action != Action::mirror)
        form.add_copies();
    if (!transforming.can_share_shaft())
        return;
    form.add_flag("share", translatable("On the same shaft"), &Choices::shares_shaft);
    if (now.shares_shaft)
        page.note(tr("{0} works the copy too, by the same pin.",
                     shortened(transforming.editor().scene().object(now.shaft).name)));
}

} // namespace

Page transform_page(Transforming& transforming) {
    using Choices = Transforming::Choices;
    const Editor& editor = transforming.editor();
    const Choices now = transforming.choices();
    Page page{.subject = "transforming " + std::to_string(reinterpret_cast<uintptr_t>(&transforming)) + " " +
                         info_of(now.action).label,
              .settings = editor.scene().settings};
    TransformForm form(page, transforming);
    page.title(transforming.title());
    if (!editor.selection.empty())
        form.add<int>({.key = "subject", .label = translatable("Applies to")}, &Choices::takes_all).choices = {
            tr("The selection"), tr("Whole mechanism")};
    if (now.action == Action::move_by) {
        form.add_pair(&Choices::shift, translatable("To the right"), translatable("Upwards"));
    } else if (now.action == Action::rotate) {
        form.add_angle(translatable("Angle"), range::half_turn);
        form.add_centre(translatable("About"));
    } else if (now.action == Action::mirror) {
        form.add_line();
    } else {
        form.add_angle(translatable("Phase"), {0, 2 * pi});
        form.add_copies();
        form.add_shaft();
        page.note(tr(
            "Each copy gets a pin on the shaft, this far counter-clockwise from the last. One driver turns them all."));
    }
    if (now.action != Action::copy_with_phase)
        add_copying(page, form, transforming);
    // The buttons stay where they are, since a click on one may be what ends the typing that changes the rest.
    page.items.emplace_back(Page::Actions{{Action::apply_transform}, true});
    page.items.emplace_back(Page::Command{"close", translatable("Cancel"), [&transforming] { transforming.close(); }});
    const Transforming::Result& result = transforming.result();
    if (!result.refusal.empty())
        page.note(result.refusal);
    if (!result.reshaped.empty())
        page.note(tr("These join it to the rest, and change shape: {0}.", names_of(result.scene, result.reshaped)));
    return page;
}

} // namespace mw
