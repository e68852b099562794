#include "view/export/cutting.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/geometry/polygons.h"
#include "model/scene/part_kinds.h"
#include "model/scene/queries.h"
#include "model/scene/tooth_frames.h"

#include <utility>

namespace mw {
namespace {

constexpr double millimetres = 1000;
/// Between parts, with room for a name.
constexpr double spacing = 6;

void move_part(FlatPart& part, const Frame& frame) {
    for (auto& contour : part.contours)
        contour = placed(std::move(contour), frame);
    part.holes = placed(std::move(part.holes), frame);
}

Box box_of(const FlatPart& part) {
    Box box;
    for (const auto& contour : part.contours)
        for (const Vec2 point : contour)
            box.add(point);
    return box;
}

/// Makes the cuts of `inlay` in `host`, which grows to take them unless it is a wheel, whose edge has work to do.
/// Returns whether that could be done.
bool cut_into(FlatPart& host, const Outline& inlay, bool can_grow) {
    const auto cuts = std::span(inlay.contours).subspan(1);
    Outline grown = host;
    if (can_grow) {
        std::vector<Vec2>& edge = grown.contours[0];
        edge.insert(edge.end(), inlay.contours[0].begin(), inlay.contours[0].end());
        edge = convex_hull(std::move(edge));
    }
    for (const std::vector<Vec2>& cut : cuts)
        if (!std::ranges::all_of(cut, [&](Vec2 point) { return is_solid_at(grown, point); }))
            return false;
    host.contours = std::move(grown.contours);
    host.contours.insert(host.contours.end(), cuts.begin(), cuts.end());
    return true;
}

/// Those that do not fit stay pieces of their own.
void cut_inlays(const Scene& scene, std::vector<FlatPart>& parts, const OutlineStyle& style) {
    for (FlatPart& inlay : parts) {
        if (!inlay.cut_from)
            continue;
        const auto host = std::ranges::find(parts, inlay.cut_from, &FlatPart::id);
        const bool is_cut = host != parts.end() && cut_into(*host, inlay, !scene.object(host->id).has(Trait::wheel));
        drop_cramped_holes(is_cut ? *host : inlay, style);
        if (is_cut)
            inlay.contours.clear();
    }
    std::erase_if(parts, [](const FlatPart& part) { return part.cut_from && part.contours.empty(); });
}

} // namespace

std::vector<FlatPart> flat_parts(const Scene& scene, const CuttingOptions& options) {
    const ToothFrames teeth(scene);
    const OutlineStyle style{millimetres, options.hole_diameter, options.backlash,
                             [&](Ref<Gear> gear) { return teeth.of(gear); }};
    std::vector<FlatPart> parts;
    for (const Object& object : scene.objects()) {
        const auto outline = kind_of(object.part).outline;
        if (outline == nullptr)
            continue;
        parts.push_back({outline(object, scene, style, object.id), object.id, object.name});
        for (Outline::Extra& extra : std::exchange(parts.back().extras, {}))
            parts.push_back({{std::move(extra.contours), std::move(extra.holes)}, object.id, std::move(extra.name)});
    }
    cut_inlays(scene, parts, style);
    return parts;
}

void require_parts_to_cut(const Scene& scene) {
    if (std::ranges::none_of(scene.objects(),
                             [](const Object& object) { return kind_of(object.part).outline != nullptr; }))
        throw Error(tr("There are no links, plates or gears to cut."));
}

Sheet lay_flat(const Scene& scene, const CuttingOptions& options) {
    require_parts_to_cut(scene);
    Sheet sheet{flat_parts(scene, options), options.hole_diameter};
    const ToothFrames teeth(scene);
    for (const Object& object : scene.objects()) {
        const auto* mesh = object.as<GearMesh>();
        if (const std::string trouble = mesh != nullptr ? mesh_trouble(scene, *mesh, teeth) : ""; !trouble.empty())
            sheet.warnings.push_back(tr("{0} and {1} will not mesh as cut: {2}.", scene.object(mesh->a).name,
                                        scene.object(mesh->b).name, trouble));
    }

    double area = 0;
    double width = 0;
    for (FlatPart& part : sheet.parts) {
        if (part.lacks_room)
            sheet.warnings.push_back(tr("{0} has no room for one of its holes, which is left out.", part.name));
        move_part(part, {{}, -frame_of(scene, part.id).angle});
        area += (box_of(part).size().x + spacing) * (box_of(part).size().y + spacing);
        width = std::max(width, box_of(part).size().x);
    }
    // Shelves, the tallest parts first.
    width = std::max(width, 1.3 * std::sqrt(area));
    std::ranges::stable_sort(sheet.parts, std::greater<>(), [](const FlatPart& part) { return box_of(part).size().y; });
    Vec2 at{spacing, spacing};
    for (FlatPart& part : sheet.parts) {
        const Box box = box_of(part);
        if (at.x > spacing && at.x + box.size().x > width + spacing)
            at = {spacing, sheet.size.y};
        move_part(part, {at - box.low});
        sheet.size = {std::max(sheet.size.x, at.x + box.size().x + spacing),
                      std::max(sheet.size.y, at.y + box.size().y + spacing)};
        at.x += box.size().x + spacing;
    }
    return sheet;
}

} // namespace mw
