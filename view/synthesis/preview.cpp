#include "view/synthesis/preview.h"

namespace mw {
namespace {

/// In seconds, for all but 1/e of the way.
constexpr double glide_time = 0.07;

bool looks_alike(const Camera& a, const Camera& b) {
    return a.centre == b.centre && a.pixel == b.pixel;
}

} // namespace

double part_size_with(const Scene& scene, const Scene& machine) {
    const bool is_open =
        scene.settings.part_size == Settings{}.part_size && std::ranges::none_of(scene.objects(), &Object::is<Joint>);
    return (is_open ? machine : scene).settings.part_size;
}

void frame_machine(Camera& camera, const Box& reach) {
    camera.fit(reach, 0.05);
}

void Preview::show(const SharedCard& card) {
    if (card.get() == this->card())
        return;
    moving_.reset();
    if (card) {
        moving_.emplace(card, part_size_with(editor_.scene(), card->scene));
        if (!trip_ || !looks_alike(trip_->last, editor_.camera))
            trip_ = {editor_.camera, editor_.camera};
    }
    editor_.changed(Change::picture);
}

void Preview::end() {
    if (trip_ && looks_alike(trip_->last, editor_.camera)) {
        editor_.camera.centre = trip_->home.centre;
        editor_.camera.pixel = trip_->home.pixel;
    }
    forget();
}

void Preview::forget() {
    moving_.reset();
    trip_.reset();
}

Camera Preview::destination() const {
    Camera camera = trip_ ? trip_->home : editor_.camera;
    camera.size = editor_.camera.size;
    if (!moving_)
        return camera;
    const Box& reach = moving_->card()->reach;
    Camera fitted = camera;
    frame_machine(fitted, reach);
    const bool is_in_view = camera.view().contains(reach.low) && camera.view().contains(reach.high);
    return is_in_view && camera.pixel < 2 * fitted.pixel ? camera : fitted;
}

void Preview::elapse(double seconds) {
    Camera& camera = editor_.camera;
    if (trip_ && !looks_alike(trip_->last, camera))
        trip_.reset();
    if (!moving_ && !trip_)
        return;
    if (moving_)
        moving_->elapse(seconds);
    if (trip_) {
        const Camera goal = destination();
        const double left = std::exp(-seconds / glide_time);
        camera.centre = lerp(goal.centre, camera.centre, left);
        camera.pixel = goal.pixel + (camera.pixel - goal.pixel) * left;
        trip_->last = camera;
        const double pixels_off =
            distance(camera.centre, goal.centre) / goal.pixel + std::abs(camera.pixel / goal.pixel - 1) * camera.size.x;
        if (!moving_ && pixels_off < 2)
            end();
    }
    editor_.changed(Change::picture);
}

void Preview::draw_over(DrawList& list, DrawList scene) const {
    scene.fade(0.12);
    list.append(std::move(scene), {});
    if (moving_)
        moving_->draw(list);
}

} // namespace mw
