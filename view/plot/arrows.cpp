#include "view/plot/arrows.h"

#include "model/core/text.h"
#include "model/scene/queries.h"
#include "view/draw/palette.h"
#include "view/draw/sizes.h"
#include "view/plot/chart.h"
#include "view/plot/free_place.h"

namespace mw {
namespace {

/// In pixels.
constexpr double top_length = 80;
/// With more arrows than this, only those of the selection carry their value.
constexpr std::ptrdiff_t most_labels = 8;

class Quiver {
public:
    Quiver(DrawList& list, const Scene& scene, Quantity quantity, double top, Colour colour)
        : list_(list), unit_(plot_unit(quantity, scene.settings.length_unit, top)), top_(top), colour_(colour) {}

    void add(Vec2 at, Vec2 value, bool with_label) const {
        if (std::isnan(norm(value))) {
            if (with_label)
                label(tr("undetermined"), at, {0, -1});
            return;
        }
        if (!(top_ > 1e-12 && norm(value) > 1e-6 * top_))
            return;
        const Vec2 tip = at + capped(value / top_, 1.6) * (top_length * list_.pixel);
        list_.arrow(at, tip, 4.2, palette::white.faded(0.7));
        list_.arrow(at, tip, 2.2, colour_);
        if (with_label)
            label(plot_text(norm(value), unit_, top_), tip, unit(value));
    }

    void label(const std::string& text, Vec2 beside, Vec2 way) const {
        list_.tag(text, free_place(list_, beside, way, {12 * text_width(text) + 10, 18}), colour_,
                  palette::white.faded(0.88));
    }

private:
    DrawList& list_;
    Unit unit_;
    double top_;
    Colour colour_;
};

double usual_effort(const Sweep& sweep, size_t object) {
    Curve curve;
    for (const Measurement& sample : sweep.samples)
        curve.values.push_back(sample.readings[object].effort);
    summarise(curve);
    return curve.usual;
}

bool shows_joint(const Object& object, bool fixed) {
    return object.is<Joint>() && object.visible && object.as<Joint>()->fixed == fixed;
}

void draw_joint_arrows(const Quiver& quiver, const Scene& shown, const Measurement& now, std::span<const Id> selection,
                       bool fixed, Vec2 Reading::*member) {
    const auto count = std::ranges::count_if(shown.objects(), [&](const Object& it) { return shows_joint(it, fixed); });
    for (size_t i = 0; i < shown.objects().size(); ++i)
        if (const Object& object = shown.objects()[i]; shows_joint(object, fixed))
            quiver.add(object.as<Joint>()->position, now.readings[i].*member,
                       count <= most_labels || (selection.size() == 1 && selection[0] == object.id));
}

} // namespace

void draw_velocities(DrawList& list, const Scene& shown, const Measurement& now, const Study& study,
                     std::span<const Id> selection) {
    const Quiver quiver(list, shown, Quantity::linear_speed, study.top_speed(), velocity_colour);
    draw_joint_arrows(quiver, shown, now, selection, false, &Reading::velocity);
}

void draw_accelerations(DrawList& list, const Scene& shown, const Measurement& now, const Study& study,
                        std::span<const Id> selection) {
    const Quiver quiver(list, shown, Quantity::linear_acceleration, study.top_acceleration(), acceleration_colour);
    draw_joint_arrows(quiver, shown, now, selection, false, &Reading::acceleration);
}

void draw_forces(DrawList& list, const Scene& shown, const Measurement& now, const Study& study,
                 std::span<const Id> selection) {
    constexpr Colour colour = rgb(0xc2410c);
    if (const Object* part = selection.size() == 1 ? shown.find(selection[0]) : nullptr;
        part != nullptr && part->has(Trait::body)) {
        const Quiver quiver(list, shown, Quantity::force, study.top_force(), colour);
        const std::vector<JointRef> joints = joints_of(*part);
        for (size_t i = 0; i < joints.size(); ++i)
            quiver.add(shown.position(joints[i]), now.readings[shown.index_of(part->id)].pins[i], true);
        return;
    }
    const Quiver quiver(list, shown, Quantity::force, study.top_reaction(), colour);
    draw_joint_arrows(quiver, shown, now, selection, true, &Reading::reaction);
    for (size_t i = 0; i < shown.objects().size(); ++i) {
        const auto* driver = shown.objects()[i].as<Driver>();
        if (driver == nullptr || (!driver->enabled && now.readings[i].effort == 0)) // a script may have switched it on
            continue;
        const DriverGlyph glyph = driver_glyph(shown, *driver, list.pixel);
        const double effort = now.readings[i].effort;
        const double scale = i < study.scene().objects().size() ? usual_effort(study.sweep(), i) : 0;
        const Unit unit =
            plot_unit(glyph.linear ? Quantity::force : Quantity::torque, shown.settings.length_unit, scale);
        quiver.label(plot_text(effort, unit, scale), glyph.frame.origin + Vec2{-glyph.radius, glyph.radius},
                     {-0.7, 0.5});
    }
}

} // namespace mw
