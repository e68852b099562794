#include "view/program/program_page.h"

#include "model/parts/base/laws.h"
#include "view/program/programming.h"

namespace mw {
namespace {

/// `get` is asked only while there is such a segment.
FormField segment_field(Programming& work, PropertyInfo info, const std::function<Value(const MotionSegments&)>& get,
                        std::function<void(const Value&)> attempt) {
    return {.info = std::move(info),
            .get = [&work, get]() -> std::optional<Value> {
                const MotionSegments* segments = work.segments();
                if (segments == nullptr || work.picked() >= segments->size())
                    return std::nullopt;
                return get(*segments);
            },
            .attempt = std::move(attempt),
            .finish = [&work] { work.finish(); },
            .has_slider = false,
            .is_editable = !work.subject()->locked};
}

FormField segment_picker(Programming& work) {
    FormField field = segment_field(
        work, {.key = "segment", .label = translatable("Segment"), .type = ValueType::choice},
        [&work](const MotionSegments&) { return static_cast<int>(work.picked()); },
        [&work](const Value& index) { work.pick(static_cast<size_t>(std::get<int>(index))); });
    field.is_editable = true;
    for (size_t i = 1; i <= work.segments()->size(); ++i)
        field.choices.push_back(std::to_string(i));
    return field;
}

/// A dwell comes first among the laws.
FormField law_field(Programming& work) {
    FormField field = segment_field(
        work, {.key = "law", .label = translatable("Law"), .type = ValueType::choice},
        [&work](const MotionSegments& all) {
            return all[work.picked()].dwells ? 0 : 1 + static_cast<int>(all[work.picked()].law);
        },
        [&work](const Value& value) {
            const int index = std::get<int>(value);
            work.attempt_law(index > 0 ? std::optional(static_cast<Law>(index - 1)) : std::nullopt);
        });
    field.choices = {tr("Dwell")};
    for (const Choice& law : law_choices())
        field.choices.push_back(tr(law.label));
    return field;
}

void add_segment_fields(Page& page, Programming& work) {
    const ProgramUnits& units = work.units();
    const bool is_timed = units.span == Quantity::time;
    page.items.emplace_back(segment_picker(work));
    page.items.emplace_back(law_field(work));
    page.items.emplace_back(segment_field(
        work,
        {.key = "span",
         .label = is_timed ? translatable("Duration") : translatable("Cam angle"),
         .quantity = units.span,
         .limits = is_timed ? Range{1e-3, 1e6} : Range{radians(1), 2 * pi}},
        [&work](const MotionSegments& all) { return all[work.picked()].span; },
        [&work](const Value& span) { work.attempt_span(std::get<double>(span)); }));
    page.items.emplace_back(segment_field(
        work, {.key = "level", .label = translatable("Ends at"), .quantity = units.level, .limits = range::coordinate},
        [&work](const MotionSegments& all) {
            return MotionProgram(all).level_before(work.picked() + 1) / work.units().lever;
        },
        [&work](const Value& level) { work.attempt_level(std::get<double>(level)); }));
}

void add_profile_offers(Page& page, Programming& work) {
    page.note(tr("This driver does not go by position."));
    page.items.emplace_back(Page::Command{"program", translatable("Follow a program"),
                                          [&work] { work.use_profile(Profile::program); }, true});
    page.items.emplace_back(
        Page::Command{"grid", translatable("Follow a table"), [&work] { work.use_profile(Profile::table); }});
}

} // namespace

Page program_page(Programming& programming) {
    Page page{.settings = programming.editor().scene().settings};
    const Object* subject = programming.subject();
    if (subject == nullptr) {
        page.note(tr("Add a cam or a driver, and give it its motion here."));
        return page;
    }
    page.subject = std::to_string(subject->id.value) + " " + std::to_string(programming.picked());
    if (programming.segments() != nullptr)
        add_segment_fields(page, programming);
    else if (subject->is<Cam>())
        page.note(tr("This cam's outline is drawn. These curves are the motion that it gives."));
    else if (programming.table() == nullptr)
        add_profile_offers(page, programming);
    for (const std::string& warning : programming.curves().warnings)
        page.note(warning);
    return page;
}

} // namespace mw
