#include "view/tuning/fitting_page.h"

#include "view/forms/scene_fields.h"
#include "view/tuning/fit_wording.h"

namespace mw {
namespace {

/// In font sizes. The label of a check box does not wrap.
constexpr double caption_room = 18;

/// Among the objects that pass `test`. Until one is chosen, the first entry stands for none.
FormField object_choice(const Scene& scene, PropertyInfo info, const Filter& test, Id chosen,
                        const std::function<void(Id)>& choose) {
    FormField field{std::move(info)};
    std::vector<Id> ids;
    if (!chosen) {
        ids.emplace_back();
        field.choices.push_back(tr("Choose…"));
    }
    for (const Object& object : scene.objects()) {
        if (!test(object) && object.id != chosen)
            continue;
        ids.push_back(object.id);
        field.choices.push_back(shortened(object.name));
    }
    field.get = [index = static_cast<int>(std::ranges::find(ids, chosen) - ids.begin())] { return Value(index); };
    field.attempt = [ids, choose](const Value& value) { choose(ids.at(std::get<int>(value))); };
    return field;
}

FormField check_box(const char* key, const char* label, const std::function<bool()>& get,
                    const std::function<void(bool)>& set) {
    return {.info = {.key = key, .label = label, .type = ValueType::flag},
            .get = [get] { return Value(get()); },
            .attempt = [set](const Value& value) { set(std::get<bool>(value)); }};
}

void add_choices(Page& page, Fitting& fitting) {
    const Scene& scene = fitting.scene();
    const Fitting::Subject& subject = fitting.subject();
    if (std::ranges::count_if(scene.objects(), is_a<PenPath>) > (subject.path ? 1 : 0))
        page.items.emplace_back(object_choice(scene, {.key = "path", .label = translatable("Path")}, is_a<PenPath>,
                                              subject.path, [&fitting](Id path) {
                                                  if (path)
                                                      fitting.choose_path(path);
                                              }));
    page.items.emplace_back(object_choice(scene, {.key = "pen", .label = translatable("Pen")}, can_draw, subject.pen,
                                          [&fitting](Id pen) { fitting.choose_pen(pen); }));
}

void add_locks(Page& page, Fitting& fitting) {
    const Fitting::Subject& subject = fitting.subject();
    page.heading(tr("Locks"));
    page.note(tr("Tick what must stay as it is, or click its padlock on the canvas."));
    for (const Dimension& dimension : subject.dimensions) {
        FormField box = check_box(
            "lock", fitting.kept_label(caption_of(fitting, dimension, caption_room)),
            [&fitting, dimension] { return fitting.is_locked(dimension); },
            [&fitting, dimension](bool locked) { fitting.set_locked(dimension, locked); });
        box.is_editable = !subject.held.contains(dimension);
        page.items.emplace_back(std::move(box));
    }
    if (subject.has_straight_pins)
        page.items.emplace_back(check_box(
            "straight", translatable("Keep links straight"), [&fitting] { return fitting.keeps_links_straight(); },
            [&fitting](bool keeps) { fitting.keep_links_straight(keeps); }));
    const auto add_command = [&](const char* icon, const char* label, bool locks) {
        page.items.emplace_back(Page::Command{icon, label, [&fitting, locks, dimensions = subject.dimensions] {
                                                  for (const Dimension& dimension : dimensions)
                                                      fitting.set_locked(dimension, locks);
                                              }});
    };
    if (!std::ranges::all_of(subject.dimensions, [&](const Dimension& it) { return fitting.is_locked(it); }))
        add_command("lock", translatable("Lock all"), true);
    if (fitting.has_own_locks())
        add_command("unlock", translatable("Unlock all"), false);
    if (!subject.bound.empty())
        page.note(tr("What follows a formula starts locked. If you unlock it, a fit frees it from its formula."));
    if (!subject.held.empty())
        page.note(tr("The grey ones are held by a locked part, or by one that must not change."));
}

void add_wishes(Page& page, Workbench& workbench, const Fitting& fitting) {
    page.heading(tr("Wishes"));
    for (const Field& field : fields_of(fitting.editor().scene(), fitting.subject().path, Mode::mechanism))
        if (field.info.key == std::string_view("least-transmission"))
            page.items.emplace_back(form_field(workbench, {field}));
    page.note(tr("The other wishes are among the path's properties."));
}

} // namespace

Page fitting_page(Workbench& workbench, Fitting& fitting) {
    Page page{.subject = "fitting " + std::to_string(reinterpret_cast<uintptr_t>(&fitting)),
              .settings = fitting.scene().settings};
    const Fitting::Subject& subject = fitting.subject();
    add_choices(page, fitting);
    if (fitting.is_running())
        page.items.emplace_back(Page::Command{"stop", translatable("Cancel"), [&fitting] { fitting.cancel(); }});
    else if (subject.obstacle.empty())
        page.items.emplace_back(
            Page::Command{"tune", translatable("Start fitting"), [&fitting] { fitting.start(); }, true});
    else
        page.note(subject.obstacle);
    page.items.emplace_back(Page::Command{"check", translatable("Done"), [&fitting] { fitting.close(); }});
    if (const Fitting::Result* result = fitting.result()) {
        page.heading(tr("Result"));
        page.note(verdict_on(*result));
        for (const std::string& remark : remarks_on(fitting, *result))
            page.note(remark);
    }
    if (!subject.dimensions.empty()) {
        add_locks(page, fitting);
        add_wishes(page, workbench, fitting);
    }
    return page;
}

} // namespace mw
