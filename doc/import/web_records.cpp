#include "doc/import/web_records.h"

#include "model/core/property.h"
#include "model/core/text.h"

#include <algorithm>
#include <array>

namespace mw::web {

const Node& required(const Node& node, std::string_view key) {
    const Node* child = node.find(key);
    if (child == nullptr)
        throw Error(tr("“{0}” is missing", key));
    return *child;
}

std::string formula_of(const Node& node, std::string_view key, bool negated) {
    const std::string text(trimmed(node.text_or(key, "")));
    check_value({.type = ValueType::formula}, text); // before it is wrapped, which could balance stray brackets
    return negated && !text.empty() ? "-(" + text + ")" : text;
}

Driver driver_of(const Node& node, Id driven) {
    const Node none;
    const Node& profile = node.find("profile") != nullptr ? *node.find("profile") : none;
    const std::string preset = lowered(trimmed(profile.text_or("preset", "constant")));
    const std::array<std::string, 5> presets{"constant", "sine", "ramp", "square", "expression"};
    const auto* found = std::ranges::find(presets, preset);
    if (found == presets.end())
        throw Error(tr("“{0}” is “{1}”, which is not one of {2}", "preset", shortened(preset),
                       listed({presets.begin(), presets.end()})));
    Driver driver{.target = driven,
                  .profile = static_cast<Profile>(found - presets.begin()),
                  .speed = mirrored(profile.number_or("omega", 0)),
                  .amplitude = mirrored(profile.number_or("amplitude", 0)),
                  .frequency = profile.number_or("frequency", 0.5),
                  .phase = profile.number_or("phase", 0),
                  .acceleration = mirrored(profile.number_or("accel", 0))};
    if (driver.profile == Profile::formula)
        driver.formula = formula_of(profile, "expr", true);
    return driver;
}

Picture picture_of(const Node& node, Image image) {
    Picture picture{.image = std::move(image),
                    .opacity = std::clamp(node.number_or("opacity", 1), 0.0, 1.0),
                    .turns = node.flag_or("rotate", true)};
    const double scale = node.number_or("scale", 0.01);
    picture.width = scale * picture.image->width;
    picture.angle = mirrored(node.number_or("angle", 0) - (picture.turns ? node.number_or("baseAngle", 0) : 0));
    const Vec2 anchor{node.number_or("offsetX", 0), mirrored(node.number_or("offsetY", 0))};
    const Vec2 to_centre = Vec2{(0.5 - node.number_or("anchorX", 0.5)) * picture.image->width,
                                (node.number_or("anchorY", 0.5) - 0.5) * picture.image->height} *
                           scale;
    picture.offset = (picture.turns ? rotated(anchor, picture.angle) : anchor) + rotated(to_centre, picture.angle);
    return picture;
}

} // namespace mw::web
