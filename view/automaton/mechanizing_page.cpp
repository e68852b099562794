#include "view/automaton/mechanizing_page.h"

#include "model/scene/queries.h"

namespace mw {
namespace {

FormField clip_choice(Mechanizing& mechanizing) {
    FormField field{{.key = "clip", .label = translatable("Clip")}};
    std::vector<Id> clips;
    for (const Object& object : mechanizing.scene().objects()) {
        if (is_playable(object)) {
            clips.push_back(object.id);
            field.choices.push_back(shortened(object.name));
        }
    }
    field.get = [clips, &mechanizing] {
        return Value(static_cast<int>(std::ranges::find(clips, Id(mechanizing.clip())) - clips.begin()));
    };
    field.attempt = [clips, &mechanizing](const Value& value) {
        mechanizing.choose_clip(clips.at(std::get<int>(value)));
    };
    return field;
}

FormField tolerance_slider(Mechanizing& mechanizing) {
    return {.info = {.key = "tolerance",
                     .label = translatable("Joints may stray by"),
                     .quantity = Quantity::share,
                     .limits = {0.001, 0.5},
                     .reach = {0.005, 0.1}},
            .get = [&mechanizing] { return Value(mechanizing.wishes.tolerance); },
            .attempt =
                [&mechanizing](const Value& value) {
                    mechanizing.wishes.tolerance = std::clamp(std::get<double>(value), 0.001, 0.5);
                },
            .finish = [&mechanizing] { mechanizing.search(); }};
}

FormField drive_choice(Mechanizing& mechanizing, const Automaton::Limb& limb) {
    FormField field{{.key = "drive"}};
    field.label = shortened(limb.name) + " (" + rounded_text(100 * limb.error, 1) + "%)";
    field.choices = {tr("Held rigid"), tr("Crank and rod"), tr("Cam and rod"), tr("Linkage")};
    field.is_editable = static_cast<bool>(limb.bone);
    field.get = [kind = std::min(limb.kind, DriveKind::linkage)] { return Value(static_cast<int>(kind)); };
    field.attempt = [&mechanizing, bone = limb.bone](const Value& value) {
        mechanizing.wishes.chosen[bone] = static_cast<DriveKind>(std::get<int>(value));
        mechanizing.search();
    };
    return field;
}

void add_limbs(Page& page, Mechanizing& mechanizing, const Automaton& automaton) {
    for (const bool is_driven : {true, false}) {
        if (std::ranges::any_of(automaton.limbs,
                                [&](const Automaton::Limb& it) { return (it.kind != DriveKind::none) == is_driven; }))
            page.heading(is_driven ? tr("Driven bones, with their errors") : tr("Other bones"));
        for (const Automaton::Limb& limb : automaton.limbs)
            if ((limb.kind != DriveKind::none) == is_driven)
                page.items.emplace_back(drive_choice(mechanizing, limb));
    }
}

} // namespace

Page mechanizing_page(Mechanizing& mechanizing, std::function<void()> use) {
    Page page{.subject = "mechanizing " + std::to_string(reinterpret_cast<uintptr_t>(&mechanizing)),
              .settings = mechanizing.scene().settings};
    const auto command = [&](const char* icon, const char* label, std::function<void()> run, bool is_primary = false) {
        page.items.emplace_back(Page::Command{icon, label, std::move(run), is_primary});
    };
    const Mechanizing::Offer* offer = mechanizing.offer();
    page.items.emplace_back(clip_choice(mechanizing));
    page.items.emplace_back(tolerance_slider(mechanizing));
    if (mechanizing.is_running()) {
        page.note(tr("Finding a machine…"));
    } else if (!mechanizing.trouble().empty()) {
        page.note("⚠ " + mechanizing.trouble());
    } else if (offer != nullptr) {
        page.note(tr("Parts: {0}. The worst joint strays by {1}% of the figure's height.",
                     std::ranges::count_if(offer->automaton.scene.objects(), has_trait<Trait::body>),
                     rounded_text(100 * offer->automaton.error, 1)));
        for (const std::string& shortfall : shortfalls_of(offer->automaton, mechanizing.wishes))
            page.note("⚠ " + shortfall);
    }
    if (!mechanizing.omissions().empty())
        page.heading(tr("What a flat machine leaves out"));
    for (const std::string& omission : mechanizing.omissions())
        page.note(omission);
    if (!mechanizing.is_running() && mechanizing.trouble().empty() && offer != nullptr)
        command("check",
                mechanizing.omissions().empty() ? translatable("Use this machine")
                                                : translatable("Accept, and use this machine"),
                std::move(use), true);
    if (!mechanizing.is_running())
        command("tune", translatable("Try another"), [&mechanizing] {
            ++mechanizing.wishes.seed;
            mechanizing.search();
        });
    if (!mechanizing.wishes.chosen.empty())
        command("reset", translatable("Forget my choices"), [&mechanizing] {
            mechanizing.wishes.chosen.clear();
            mechanizing.search();
        });
    command("close", translatable("Cancel"), [&mechanizing] { mechanizing.close(); });
    if (offer != nullptr)
        add_limbs(page, mechanizing, offer->automaton);
    return page;
}

} // namespace mw
