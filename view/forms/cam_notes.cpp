#include "view/forms/cam_notes.h"

#include "model/edit/cams.h"
#include "model/edit/structure.h"
#include "model/edit/values.h"
#include "model/scene/queries.h"
#include "view/draw/cam_art.h"
#include "view/editor/editor.h"

namespace mw {
namespace {

std::vector<Page::Item> cam_verdict(Workbench& workbench, const Object& object) {
    const Scene& scene = workbench.editor().scene();
    const Cam& cam = *object.as<Cam>();
    const CamDesign design = cam_design(scene, cam);
    const LengthUnit lengths = scene.settings.length_unit;
    std::vector<Page::Item> items;
    const auto say = [&](std::string text) { items.emplace_back(Page::Words{std::move(text)}); };
    if (const CamProfile profile(design); !profile.fault().empty())
        return {Page::Words{tr("{0} cannot work: {1}.", shortened(object.name), profile.fault())}};

    const auto art = cam_art(scene, cam);
    const std::string steepest = rounded_text(art->survey.greatest_pressure_angle * 180 / pi, 1);
    say(art->survey.is_too_steep
            ? tr("The pressure angle reaches {0}°, and is too high where the cam is orange.", steepest)
            : tr("The pressure angle reaches {0}°.", steepest));
    if (art->survey.cuts_corner)
        say(tr("Where the velocity jumps, the cam is undercut at any size. Choose a smoother law or a knife edge."));
    else if (art->survey.is_undercut)
        say(cam.outline == CamOutline::program
                ? tr("It is undercut where it is red: a real cam would not give this motion there.")
                : tr("The follower cannot reach into the hollows that are red."));
    if (cam.designed_for && !tappet_mount(scene, scene[cam.designed_for], cam.centre).is_steady)
        say(tr("The follower's guide or pivot moves against the cam's centre, so the outline is for a centred one."));
    if (cam.outline == CamOutline::free)
        say(tr("Drag its points. Double-click the outline to add one, or a point to remove it."));

    const std::optional<double> least = offered_base_radius(design, lengths);
    if (!least) {
        if (cam.outline == CamOutline::program && (art->survey.is_too_steep || art->survey.is_undercut))
            say(tr("No base circle cures that. Move the pivot, change the arm, or ease the program."));
        return items;
    }
    const double radius = *least;
    say(tr("The least base radius is {0}.", display_text(radius, Quantity::length, lengths)));
    if (!object.locked && std::abs(radius - cam.base_radius) > 1e-9 * radius &&
        (art->survey.is_too_steep || art->survey.is_undercut || cam.base_radius > radius))
        items.emplace_back(
            Page::Command{"fit", translatable("Use the least base circle"), [&workbench, id = object.id, radius] {
                              workbench.editor().edit(tr("Use Least Base Circle"), [&](Scene& edited) {
                                  set_property(edited, id, "base-radius", radius);
                              });
                          }});
    return items;
}

void add_tappet_notes(Page& page, Workbench& workbench, const Object& object) {
    const Scene& scene = workbench.editor().scene();
    const Tappet& tappet = *object.as<Tappet>();
    if (scene[tappet.cam].grooved || object.locked ||
        std::ranges::any_of(parts_on(scene, tappet.joint), [&](Id part) { return scene.object(part).is<Spring>(); }))
        return;
    if (!tappet.captive && scene.settings.gravity == Vec2{})
        page.note(tr("Without a spring or gravity, nothing brings it back to the cam."));
    page.items.emplace_back(Page::Command{
        "spring", translatable("Hold it with a spring"), [&workbench, id = object.id] {
            workbench.editor().edit(tr("Add Spring"), [id](Scene& edited) { add_return_spring(edited, id); });
        }});
}

} // namespace

void add_cam_notes(Page& page, Workbench& workbench, const Object& object) {
    if (object.is<Tappet>())
        add_tappet_notes(page, workbench, object);
    if (!object.is<Cam>())
        return;
    const std::vector<Page::Item> items = cam_verdict(workbench, object);
    const auto limit = std::ranges::find_if(page.items, [](const Page::Item& item) {
        const auto* field = std::get_if<FormField>(&item);
        return field != nullptr && field->info.key == std::string_view("pressure-limit");
    });
    page.items.insert(limit != page.items.end() ? limit + 1 : limit, items.begin(), items.end());
}

} // namespace mw
