// A layered drawing of a girl who faces right, in nested groups, as an artist would hand it over.
#pragma once

#include "model/core/plane.h"
#include "tests/support/layered.h"

namespace mw::test {

inline constexpr int girl_width = 300;
inline constexpr int girl_height = 500;

/// A rounded bar as a group of a fill and an outline. Places are in pixels from the top left.
inline Sketched inked(std::string name, Vec2 a, Vec2 b, double radius, Colour colour) {
    Box box;
    box.add(a, radius + 1);
    box.add(b, radius + 1);
    const auto layer = [&](const char* what, double inner, Colour paint) {
        return Sketched{what,
                        static_cast<int>(box.low.x),
                        static_cast<int>(box.low.y),
                        static_cast<int>(box.size().x),
                        static_cast<int>(box.size().y),
                        [=](int x, int y) {
                            const Vec2 at = box.low + Vec2{x + 0.5, y + 0.5};
                            const double away = distance(at, nearest_on_segment(at, a, b));
                            return away >= inner && away < radius ? paint : Colour{};
                        }};
    };
    return {.name = std::move(name), .children = {layer("fill", 0, colour), layer("line", radius - 2, rgb(0x202020))}};
}

inline Sketched folder(std::string name, std::vector<Sketched> children) {
    return {.name = std::move(name), .children = std::move(children)};
}

inline std::vector<Sketched> walking_girl() {
    const Colour skin = rgb(0xf2c8a0);
    const auto leg = [&](const char* name, double x) {
        return folder(name, {inked("upper", {x, 280}, {x + 8, 370}, 14, skin),
                             inked("lower", {x + 8, 370}, {x, 460}, 11, skin),
                             inked("shoe", {x, 470}, {x + 36, 472}, 11, rgb(0xc03030))});
    };
    const auto arm = [&](const char* name, double x) {
        return folder(name, {inked("upper", {x, 150}, {x - 6, 210}, 10, skin),
                             inked("lower", {x - 6, 210}, {x + 8, 262}, 9, skin),
                             inked("hand", {x + 9, 270}, {x + 12, 284}, 9, skin)});
    };
    Sketched dress = inked("Dress", {150, 165}, {150, 290}, 36, rgb(0xffffff));
    dress.children.push_back(block("hem", 122, 296, 56, 12, rgb(0x3070d0)));
    dress.children.push_back(block("collar", 135, 134, 30, 8, rgb(0x3070d0)));
    Sketched shut = block("shut", 170, 104, 16, 2, rgb(0x802020));
    Sketched open = block("open", 170, 100, 16, 10, rgb(0x802020));
    open.visible = false;
    const Sketched head = folder("Head", {inked("face", {152, 80}, {152, 84}, 44, skin),
                                          block("eye", 172, 70, 8, 10, rgb(0x202020)), folder("Mouth", {shut, open})});
    return {folder("Girl", {arm("Arm L", 158), leg("Leg L", 156), leg("Leg R", 144), dress, head, arm("Arm R", 144)})};
}

} // namespace mw::test
