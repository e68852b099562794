// The part of the world that a picture shows. Screen coordinates are pixels from the top left.
#pragma once

#include "model/core/plane.h"

namespace mw {

struct Camera {
    Vec2 centre;
    /// The length of one pixel in the world.
    double pixel = 0.0004;
    Vec2 size{800, 600};

    Vec2 to_screen(Vec2 world) const {
        return {size.x / 2 + (world.x - centre.x) / pixel, size.y / 2 - (world.y - centre.y) / pixel};
    }
    Vec2 to_world(Vec2 screen) const {
        return {centre.x + (screen.x - size.x / 2) * pixel, centre.y - (screen.y - size.y / 2) * pixel};
    }
    Box view() const { return {to_world({0, size.y}), to_world({size.x, 0})}; }
    /// The same view with `factor` times as many pixels each way.
    Camera denser(double factor) const { return {centre, pixel / factor, size * factor}; }

    /// Keeps what is at `screen` there.
    void zoom(double factor, Vec2 screen) {
        const Vec2 held = to_world(screen);
        pixel = std::clamp(pixel / factor, 1e-9, 1e4);
        centre += held - to_world(screen);
    }
    void pan(Vec2 screen_change) { centre -= Vec2{screen_change.x, -screen_change.y} * pixel; }
    /// `margin` is a share of the picture on each side.
    void fit(const Box& box, double margin) {
        centre = box.centre();
        const double needed = std::max(box.size().x / size.x, box.size().y / size.y) / (1 - 2 * margin);
        if (needed > 0)
            pixel = needed;
    }
};

} // namespace mw
