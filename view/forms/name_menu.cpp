#include "view/forms/name_menu.h"

#include "model/core/formula_tokens.h"
#include "model/scene/referents.h"
#include "view/widgets/inputs.h"

#include <wx/menu.h>

namespace mw {
namespace {

/// With more, parts are picked from a list first.
constexpr size_t most_parts_in_menu = 30;

struct NameOffer {
    std::string label;
    std::string name;
};

std::vector<NameOffer> offers_on(const Scene& scene, const Object& object) {
    std::vector<NameOffer> offers;
    if (object.is<Joint>() && object.as<Joint>()->fixed)
        return offers;
    for (const Measured& measured : readable_quantities(scene, object))
        offers.push_back({measured.label, formula_name(object.name, measured.key)});
    return offers;
}

std::optional<std::string> choose_part_then_name(wxWindow& anchor, const Scene& scene,
                                                 std::span<const Object* const> parts) {
    std::vector<std::string> labels(parts.size());
    std::ranges::transform(parts, labels.begin(), &Object::name);
    const auto part = choose(anchor, labels, {});
    if (!part)
        return std::nullopt;
    const std::vector<NameOffer> offers = offers_on(scene, *parts[*part]);
    labels.resize(offers.size());
    std::ranges::transform(offers, labels.begin(), &NameOffer::label);
    const auto picked = choose(anchor, labels, {});
    return picked ? std::optional(offers[*picked].name) : std::nullopt;
}

} // namespace

std::optional<std::string> choose_formula_name(wxWindow& anchor, const Scene& scene, bool with_parts,
                                               const std::string& extra) {
    constexpr int more_id = wxID_HIGHEST + 5000;
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the editor's may be replaced while the menu is open
    const Scene kept = scene;
    wxMenu menu;
    std::vector<std::string> names;
    const auto offer = [&](wxMenu& into, const NameOffer& item) {
        names.push_back(item.name);
        into.Append(more_id + static_cast<int>(names.size()), menu_text(item.label));
    };
    offer(menu, {tr("Time"), "t"});
    std::vector<const Object*> parts;
    for (const Object& object : kept.objects()) {
        if (object.is<NamedValue>())
            offer(menu, {object.name, formula_name(object.name)});
        else if (with_parts && !offers_on(kept, object).empty())
            parts.push_back(&object);
    }
    std::ranges::stable_partition(parts, [](const Object* part) { return !part->is<Joint>(); });
    if (!parts.empty())
        menu.AppendSeparator();
    if (parts.size() > most_parts_in_menu)
        menu.Append(more_id, wx_tr("A part's position or speed…"));
    for (size_t i = 0; i < parts.size() && parts.size() <= most_parts_in_menu; ++i) {
        auto quantities = std::make_unique<wxMenu>();
        for (const NameOffer& item : offers_on(kept, *parts[i]))
            offer(*quantities, item);
        menu.AppendSubMenu(quantities.release(), menu_text(parts[i]->name));
    }
    if (!extra.empty()) {
        menu.AppendSeparator();
        offer(menu, {extra, ""});
    }
    const int id = anchor.GetPopupMenuSelectionFromUser(menu);
    if (id == more_id)
        return choose_part_then_name(anchor, kept, parts);
    return id != wxID_NONE ? std::optional(names.at(static_cast<size_t>(id - more_id - 1))) : std::nullopt;
}

std::string formula_in_words(const Scene& scene, const std::string& formula) {
    if (formula == "t")
        return tr("Time");
    if (const std::vector<Referent> inputs = inputs_in(scene, formula);
        inputs.size() == 1 && formula_tokens(formula).size() == 1)
        for (const Measured& measured : readable_quantities(scene, scene.object(inputs[0].object)))
            if (measured.key == inputs[0].key)
                return tr("{0}: {1}", shortened(scene.object(inputs[0].object).name), measured.label);
    return formula;
}

} // namespace mw
