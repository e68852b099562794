#include "view/synthesis/card.h"

#include "view/draw/scene_drawing.h"

namespace mw {
namespace {

Scene with_part_size(Scene scene, double size) {
    scene.settings.part_size = size;
    return scene;
}

} // namespace

MovingCard::MovingCard(SharedCard card, double part_size)
    : card_(std::move(card)), motion_(with_part_size(card_->scene, part_size)) {}

void MovingCard::elapse(double seconds) {
    // After a stall it goes on from where it was, and does not hurry to catch up.
    owed_ += std::min(seconds, 0.2) * frames_a_second / 2;
    for (; owed_ >= 0.5; owed_ -= 1)
        motion_.step();
}

void MovingCard::draw(DrawList& list) const {
    if (card_->draw_behind)
        card_->draw_behind(list);
    draw_scene(list, motion_.shown(), {.time = motion_.time(), .traces = &card_->traces});
}

} // namespace mw
