#include "view/export/still.h"

#include "doc/image/picture_checks.h"
#include "doc/image/pixel_cache.h"
#include "doc/system/files.h"
#include "view/export/svg.h"
#include "view/render/cairo_renderer.h"
#include "view/render/picture_detail.h"

#include <set>
#include <sstream>

namespace mw {
namespace {

using PictureRemark = std::optional<std::string> (*)(const std::string& name, const Image& image);

std::vector<std::string> remarks_on_pictures(const DrawList& list, const Setup& setup, PictureRemark remark) {
    std::set<const ImageData*> drawn;
    for (const Image& image : images_in(list))
        drawn.insert(image.shared().get());
    std::vector<std::string> remarks;
    for (const Scene* scene : {&setup.scene, setup.mechanism.get()}) {
        for (const Object& object : scene != nullptr ? scene->objects() : std::span<const Object>()) {
            const auto* picture = object.as<Picture>();
            if (picture == nullptr || !drawn.contains(picture->image.shared().get()))
                continue;
            if (const auto sentence = remark(object.name, picture->image))
                remarks.push_back(*sentence);
        }
    }
    return remarks;
}

/// Around its lines and arrows.
Box reach_of_lines(const DrawList& list) {
    Box box;
    for (const Primitive& item : list.items) {
        if (const auto* stroke = std::get_if<Stroke>(&item))
            for (const Vec2 point : stroke->points)
                box.add(point);
        if (const auto* capsule = std::get_if<Capsule>(&item))
            for (const Vec2 end : {capsule->a, capsule->b})
                box.add(end);
        if (const auto* sprite = std::get_if<Sprite>(&item))
            for (const Vec2 corner : sprite->outline())
                box.add(corner);
    }
    return box;
}

} // namespace

Camera framing(const Box& box, const ExportOptions& options) {
    Camera camera{.size = {1.0 * options.width, 1.0 * options.height}};
    camera.fit(box, options.names || options.dimensions ? 0.08 : 0.04);
    return camera;
}

DrawList list_for(const Camera& camera, const ExportOptions& options) {
    // Lines keep the weight that they have in an 800 by 600 picture.
    return {camera.pixel * std::max(1.0, norm(camera.size) / 1000), options.background};
}

Still framed_still(Box box, const ExportOptions& options, const std::function<void(DrawList&)>& draw) {
    // Arrows keep their length in pixels, so they reach a little further each time that the frame grows.
    for (int tries = 1;; ++tries) {
        const Camera camera = framing(box, options);
        DrawList list = list_for(camera, options);
        draw(list);
        const Box reach = reach_of_lines(list);
        if (reach.empty() || (camera.view().contains(reach.low) && camera.view().contains(reach.high)) || tries == 4)
            return {std::move(list), camera};
        box.add(reach);
    }
}

void require_pictures(const DrawList& list, const Setup& setup) {
    constexpr size_t most_named = 10;
    const std::vector<std::string> faults = remarks_on_pictures(list, setup, picture_fault);
    std::string message;
    for (size_t i = 0; i < std::min(faults.size(), most_named); ++i)
        message += faults[i] + "\n";
    if (!faults.empty())
        throw Error(message + tr("Replace, hide or delete what is broken, and export again."));
}

std::vector<std::string> lacks_of_pictures(const DrawList& list, const Setup& setup) {
    return remarks_on_pictures(list, setup, picture_lack);
}

Exported export_still(const Still& still, const Setup& setup, const Path& path, const std::string& extension) {
    check_pixel_total(images_in(still.list));
    AtomicFile file(path);
    std::ostringstream out; // so that a pipe gets nothing of a picture that fails
    if (extension == "svg")
        write_svg(out, still.list, still.camera);
    else if (extension == "pdf")
        render_pdf(out, still.list, still.camera);
    else
        out << png_bytes(render_pixels(still.list, still.camera));
    require_pictures(still.list, setup);
    file.write(out.str());
    file.commit();
    return {false, lacks_of_pictures(still.list, setup)};
}

} // namespace mw
