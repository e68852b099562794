// How each kind of part looks. A new kind is one more `draw` here.
#include "view/draw/scene_drawing.h"

#include "model/geometry/polygons.h"
#include "model/geometry/teeth.h"
#include "model/scene/part_kinds.h"
#include "model/scene/queries.h"
#include "model/scene/tooth_frames.h"
#include "view/draw/ghosts.h"
#include "view/draw/palette.h"
#include "view/draw/sizes.h"

#include <utility>

namespace mw {
namespace {

constexpr double drawn_thinning = 0.06;

std::shared_ptr<const Shape> gear_shape(const Gear& gear) {
    static std::map<std::pair<int, bool>, std::shared_ptr<const Shape>> shapes;
    auto& shape = shapes[{gear.teeth, gear.internal}];
    if (shape)
        return shape;
    std::vector<std::vector<Vec2>> contours{
        gear_outline({gear.teeth, gear.internal, drawn_thinning, gear.teeth > 120 ? 3 : 6})};
    if (gear.internal)
        contours.push_back(circle_points({}, gear.teeth / 2.0 + rim, 144));
    return shape = make_shape(std::move(contours));
}

std::shared_ptr<const Shape> rack_shape(int teeth) {
    static std::map<int, std::shared_ptr<const Shape>> shapes;
    auto& shape = shapes[teeth];
    return shape ? shape : shape = make_shape({rack_outline(teeth, drawn_thinning)});
}

class Painter {
public:
    Painter(DrawList& list, const Scene& scene, const Appearance& appearance)
        : list_(list), scene_(scene), appearance_(appearance), teeth_(scene), pixel_(list.pixel),
          size_(scene.settings.part_size) {}

    void run() {
        std::vector<const Object*> objects = in_layer_order(scene_);
        std::erase_if(objects, [&](const Object* object) { return !is_shown(*object, appearance_.display); });
        const auto front = std::ranges::find_if_not(objects, [](const Object* object) { return is_scenery(*object); });
        for (const Object* object : std::span(objects.begin(), front)) {
            object_ = object;
            draw(*object->as<Picture>());
        }
        objects.erase(objects.begin(), front);
        if (appearance_.ghosts != nullptr)
            list_.append(*appearance_.ghosts, {});
        draw_pivots(objects);
        bool traces_drawn = false;
        for (const Object* object : objects) {
            if (object->is<Joint>() && !std::exchange(traces_drawn, true))
                draw_traces();
            object_ = object;
            std::visit([this](const auto& part) { draw(part); }, object->part);
        }
        if (!traces_drawn && appearance_.display != Display::images)
            draw_traces();
        for (const Object* object : objects)
            if (object->has(Trait::body) && !object->has(Trait::wheel) && !bulk_of(*object)->uniform &&
                appearance_.selected.contains(object->id))
                draw_centre_of_mass(frame_of(scene_, object->id).to_world(bulk_of(*object)->centre));
    }

private:
    /// The colour that marks the object in hand, if any does.
    std::optional<Colour> mark() const {
        if (appearance_.selected.contains(object_->id))
            return palette::accent;
        if (appearance_.lit.contains(object_->id))
            return mixed(palette::accent, palette::white, 0.25);
        if (appearance_.faulty.contains(object_->id))
            return palette::danger;
        return std::nullopt;
    }

    Paint paint(double opacity = 1) const {
        Colour colour = colour_of(*object_);
        if (appearance_.faulty.contains(object_->id))
            colour = mixed(colour, palette::danger, 0.55);
        const auto marked = mark();
        return {colour.faded(opacity), marked.value_or(mixed(colour, palette::ink, 0.42)),
                (marked ? 2.6 : std::min(1.2, size_ / pixel_ / 4)) * pixel_};
    }

    void halo(Vec2 a, Vec2 b, double radius) {
        if (const auto marked = mark())
            list_.add(Capsule{a, b, radius + 5 * pixel_, radius + 5 * pixel_, {marked->faded(0.22)}});
    }

    void hatch(Vec2 from, Vec2 to, double depth, int count) {
        list_.line(from, to, 1.5, palette::muted);
        const Vec2 slant = turned({-0.7, -1}, unit(to - from)) * depth;
        for (int i = 1; i <= count; ++i)
            list_.line(lerp(from, to, 1.0 * i / count), lerp(from, to, 1.0 * i / count) + slant, 1.1, palette::muted);
    }

    /// Ground pivots go under everything, whatever their joints' layers.
    void draw_pivots(const std::vector<const Object*>& objects) {
        static const auto stand = make_shape({{{0, 0.35}, {-1.05, -1.6}, {1.05, -1.6}}});
        std::unordered_set<Id> rail_ends;
        for (const Object* object : objects)
            if (const auto* guide = object->as<Guide>())
                rail_ends.insert({guide->a, guide->b});
        for (const Object* object : objects) {
            const auto* joint = object->as<Joint>();
            if (joint == nullptr || !joint->fixed || rail_ends.contains(object->id) || object->id == root_ ||
                size_ < 2 * pixel_)
                continue;
            const Frame frame{joint->position, 0, size_};
            list_.add(Area{stand, frame, {palette::line, palette::muted, 1.2 * pixel_}});
            hatch(frame.to_world({-1.6, -1.6}), frame.to_world({1.6, -1.6}), 0.55 * size_, 6);
        }
    }

    void draw_centre_of_mass(Vec2 at) {
        list_.disc(at, 6 * pixel_, {palette::white, palette::ink, 1.2 * pixel_});
        for (const double from : {0.0, pi}) {
            std::vector<Vec2> quarter = arc_points(at, 6 * pixel_, from, pi / 2);
            quarter.push_back(at);
            list_.polygon(std::move(quarter), {palette::ink});
        }
    }

    void draw_traces() {
        constexpr std::array colours{rgb(0xe0498f), rgb(0x7c5cf0), rgb(0xf07f13), rgb(0x17a568)};
        if (appearance_.traces == nullptr)
            return;
        size_t count = 0;
        for (const auto& [id, path] : appearance_.traces->paths()) {
            const Object* joint = scene_.find(id);
            const Colour usual = colours[count++ % colours.size()];
            if (joint != nullptr && path.size() > 1)
                list_.add(Stroke{{path.begin(), path.end()}, 2 * pixel_, joint->colour.value_or(usual)});
        }
    }

    void draw(const Joint& joint) {
        const double radius = joint_radius(scene_, pixel_);
        const Colour ring = mark().value_or(colour_of(*object_));
        halo(joint.position, joint.position, radius + pixel_);
        if (object_->id == root_) {
            list_.disc(joint.position, radius + 5 * pixel_, {rgb(0xfde68a), rgb(0xd97706), 1.6 * pixel_});
            for (int i = 0; i < 4; ++i)
                list_.line(joint.position + polar(radius + 5 * pixel_, i * pi / 2),
                           joint.position + polar(radius + 10 * pixel_, i * pi / 2), 2, rgb(0xd97706));
        }
        list_.disc(joint.position, radius,
                   {palette::white, ring, std::min(mark() ? 2.4 * pixel_ : 1.5 * pixel_, radius / 2)});
        if (joint.fixed || joint.traced)
            list_.disc(joint.position, 0.5 * radius, {joint.fixed ? ring : rgb(0xe0498f)});
        if (joint.pinned) {
            const Vec2 head = joint.position + Vec2{7, 13} * pixel_;
            list_.line(joint.position, head, 2, palette::ink);
            list_.disc(head, 5 * pixel_, {palette::danger, palette::white, 1.2 * pixel_});
        }
    }

    template <class Bar>
    void draw_bar(const Bar& bar, bool is_bone) {
        const Vec2 a = scene_.position(bar.a);
        const Vec2 b = scene_.position(bar.b);
        const double radius = std::max(bar.radius(scene_), pixel_);
        halo(a, b, radius);
        for (const JointRef pin : bar.pins) { // a pin off the bar gets an arm to sit on
            const Vec2 at = scene_.position(pin);
            if (is_bone)
                list_.dashes(nearest_on_segment(at, a, b), at, 1.4, paint().edge);
            else
                list_.add(Capsule{nearest_on_segment(at, a, b), at, 0.8 * radius, radius, paint()});
        }
        list_.add(Capsule{a, b, radius, is_bone ? 0.3 * radius : radius, paint(is_bone ? 0.85 : 1)});
    }

    void draw(const Link& link) { draw_bar(link, false); }
    void draw(const Bone& bone) { draw_bar(bone, true); }
    void draw(const Plate& plate) { list_.polygon(plate_outline(plate, scene_).contours[0], paint(0.72)); }

    void draw(const Guide& guide) {
        const Vec2 a = scene_.position(guide.a);
        const Vec2 b = scene_.position(guide.b);
        const Vec2 along = unit(b - a) * size_;
        list_.dashes(a - along * 4, a, 1.2, palette::faint);
        list_.dashes(b, b + along * 4, 1.2, palette::faint);
        halo(a, b, 0.2 * size_);
        if (scene_[guide.a].fixed && scene_[guide.b].fixed) {
            const Vec2 below = perp(along) * (along.x < 0 ? 0.2 : -0.2);
            const int count = static_cast<int>(std::clamp(distance(a, b) / size_, 1.0, 200.0));
            hatch((along.x < 0 ? b : a) + below, (along.x < 0 ? a : b) + below, 0.55 * size_, count);
        }
        list_.add(Capsule{a, b, 0.2 * size_, 0.2 * size_, paint()});
    }

    void draw(const Slider& slider) {
        const Frame frame = frame_of(scene_, object_->id);
        const Vec2 half = slider_extent(scene_, slider);
        list_.add(Area{make_shape({slider_contour(scene_, slider)}), frame, paint(slider.sleeve ? 0.7 : 1)});
        if (slider.sleeve)
            for (const double side : {-0.6, 0.6})
                list_.line(frame.to_world({-half.x, side * half.y}), frame.to_world({half.x, side * half.y}), 1,
                           paint().edge);
        if (!slider.has_stops)
            return;
        const Frame track = frame_of(scene_, slider.guide);
        for (const double x : {slider.low_stop - half.x - 0.25 * size_, slider.high_stop + half.x + 0.25 * size_})
            list_.add(Capsule{track.to_world({x, -0.8 * half.y}), track.to_world({x, 0.8 * half.y}), 0.25 * size_,
                              0.25 * size_, paint()});
    }

    void draw(const Gear& gear) {
        const Paint body = paint();
        const Vec2 centre = scene_.position(gear.centre);
        const double module = gear.module();
        list_.add(Area{gear_shape(gear), teeth_.of(object_->id), body});
        const Paint hollow{mixed(body.fill, palette::white, 0.72), mixed(body.fill, palette::ink, 0.25), pixel_};
        const double hub = std::min(0.25 * gear.radius, 1.1 * size_);
        const double web = gear.radius - 2.4 * module;
        const int count = symmetry_of(gear) > 1 ? symmetry_of(gear) : 5;
        const double orbit = gear.internal ? gear.radius + 2.4 * module : (hub + web) / 2 + 0.05 * gear.radius;
        const double hole = gear.internal ? 0.5 * module : std::min(0.3 * (web - hub), 0.36 * orbit);
        for (int i = 0; i < count && hole > pixel_; ++i) {
            const Vec2 at = centre + polar(orbit, gear.angle + 2 * pi * i / count);
            list_.disc(at, hole, gear.held ? Paint{palette::muted, palette::ink, pixel_} : hollow);
            if (gear.held)
                list_.line(at - Vec2{0.45, 0.45} * hole, at + Vec2{0.45, 0.45} * hole, 1.2,
                           palette::white); // screwed down
        }
        if (!gear.internal)
            list_.disc(centre, hub, {mixed(body.fill, palette::ink, 0.12), hollow.edge, pixel_});
        for (const JointRef pin : gear.pins)
            if (const Vec2 at = scene_.position(pin); !gear.internal && distance(centre, at) > gear.radius)
                list_.add(Capsule{centre, at, size_ / 2, size_ / 2, body});
    }

    void draw(const GearMesh& mesh) {
        if (const auto marked = mark())
            list_.disc(pitch_point(scene_, mesh), 7 * pixel_, {marked->faded(0.4), *marked, 2 * pixel_});
    }

    void draw(const Rack& rack) {
        list_.add(Area{rack_shape(rack.teeth), rack_teeth(scene_, rack, teeth_.of(rack.gear)), paint()});
    }

    void draw(const Driver& driver) {
        const DriverGlyph glyph = driver_glyph(scene_, driver, pixel_);
        const Colour colour = appearance_.faulty.contains(object_->id) ? palette::danger
                              : driver.enabled                         ? colour_of(*object_)
                                                                       : palette::faint;
        const double sign = driver.speed < 0 ? -1 : 1;
        const double width = std::min(mark() ? 3.6 : 2.4, glyph.radius / pixel_ / 4);
        std::vector<Vec2> path =
            arc_points(glyph.frame.origin, glyph.radius, radians(90 - 105 * sign), radians(210 * sign));
        if (glyph.linear)
            path = {glyph.frame.to_world({-sign * glyph.radius, glyph.radius}),
                    glyph.frame.to_world({0, glyph.radius})};
        const Vec2 tip = path.back() + unit(path.back() - path[path.size() - 2]) *
                                           (glyph.linear ? glyph.radius : (4 + 2.5 * width) * pixel_);
        list_.add(Stroke{path, (width + 2.4) * pixel_, mark() ? palette::accent_wash : palette::white});
        list_.add(Stroke{path, width * pixel_, colour});
        list_.arrow(path.back(), tip, width, colour);
    }

    void draw(const Force& force) {
        const auto [tail, tip] = force_arrow(scene_, *object_, appearance_.time);
        halo(tail, tip, pixel_);
        list_.arrow(tail, tip, 2.6, force.enabled ? colour_of(*object_) : palette::faint);
    }

    void draw(const Torque& torque) {
        const DriverGlyph glyph = torque_glyph(scene_, torque, pixel_);
        const Colour colour = torque.enabled ? colour_of(*object_) : palette::faint;
        const double sign = torque.magnitude < 0 ? -1 : 1;
        const double width = mark() ? 3.6 : 2.6;
        const std::vector<Vec2> path =
            arc_points(glyph.frame.origin, glyph.radius, radians(-90 - 75 * sign), radians(135 * sign));
        list_.add(Stroke{path, (width + 2.4) * pixel_, mark() ? palette::accent_wash : palette::white});
        list_.add(Stroke{path, width * pixel_, colour});
        list_.arrow(path.back(), path.back() + unit(path.back() - path[path.size() - 2]) * ((4 + 2.5 * width) * pixel_),
                    width, colour);
    }

    void draw(const Spring& spring) {
        const Frame frame = frame_of(scene_, object_->id);
        const double length = distance(frame.origin, scene_.position(spring.b));
        const double radius = spring_radius(scene_);
        const double lead = std::min(1.3 * size_, 0.2 * length);
        const auto at = [&](double share, double side) {
            return frame.to_world({lead + share * (length - 2 * lead), side});
        };
        halo(frame.origin, scene_.position(spring.b), radius);
        if (spring.damping > 0) { // a piston in a tube, inside the coils
            list_.add(Capsule{at(0, 0), at(1, 0), 0.1 * size_, 0.1 * size_, {palette::muted}});
            const double tube = std::min(0.5 * spring.rest_length / std::max(length - 2 * lead, size_), 0.9);
            list_.add(
                Capsule{at(0.05, 0), at(tube, 0), 0.36 * size_, 0.36 * size_, {palette::line, palette::muted, pixel_}});
        }
        const int bends = 2 * static_cast<int>(std::clamp(spring.rest_length / size_ / 1.3, 4.0, 24.0));
        std::vector<Vec2> wire{frame.origin, at(0, 0)};
        for (int i = 0; i < bends; ++i)
            wire.push_back(at((i + 0.5) / bends, i % 2 == 0 ? radius : -radius));
        wire.insert(wire.end(), {at(1, 0), scene_.position(spring.b)});
        const double gauge = std::max(0.2 * size_, pixel_);
        list_.add(Stroke{wire, gauge + paint().edge_width, paint().edge});
        list_.add(Stroke{wire, gauge, paint().fill});
    }

    void draw(const Clip& /*clip*/) {}

    void draw(const Follower& follower) {
        const Colour colour = mark().value_or(follower.enabled ? colour_of(*object_) : palette::faint);
        list_.disc(middle_of(scene_, scene_.object(follower.target)), joint_radius(scene_, pixel_) + 4 * pixel_,
                   {{}, colour, 2 * pixel_});
    }

    void draw(const Picture& picture) {
        const auto corners = corners_of(scene_, picture);
        list_.add(Sprite{picture.image, corners, picture.opacity});
        if (const auto marked = mark())
            list_.add(Stroke{{corners[0], corners[1], corners[2], corners[3], corners[0]}, 1.4 * pixel_, *marked});
    }

    DrawList& list_;
    const Scene& scene_;
    const Appearance& appearance_;
    ToothFrames teeth_;
    double pixel_;
    double size_;
    const Object* object_ = nullptr;
    /// Only a figure has one.
    Id root_ = std::ranges::any_of(scene_.objects(), is_bone) ? root_of(scene_) : JointRef();
};

} // namespace

bool is_shown(const Object& object, Display display) {
    return object.visible && (display == Display::all || object.is<Picture>() == (display == Display::images));
}

bool is_scenery(const Object& object) {
    return object.is<Picture>() && object.locked && !object.as<Picture>()->target;
}

std::vector<const Object*> in_layer_order(const Scene& scene) {
    std::vector<const Object*> objects;
    for (const Object& object : scene.objects())
        objects.push_back(&object);
    std::ranges::stable_sort(objects, {}, &Object::layer);
    return objects;
}

void draw_scene(DrawList& list, const Scene& scene, const Appearance& appearance) {
    Painter(list, scene, appearance).run();
    draw_annotations(list, scene, appearance);
}

Box shown_bounds(const Scene& scene, Display display, double time) {
    Box box;
    for (const Object& object : scene.objects()) {
        if (!is_shown(object, display))
            continue;
        box.add(bounds_of(scene, object));
        if (object.is<Force>())
            box.add(force_arrow(scene, object, time)[1], scene.settings.part_size);
    }
    return box;
}

Box shown_bounds(const Simulation& simulation, Display display) {
    Box box = shown_bounds(simulation.shown(), display, simulation.time());
    if (simulation.leader() != nullptr && leader_opacity(simulation.shown(), display) > 0)
        box.add(shown_bounds(*simulation.leader(), Display::all, simulation.time()));
    return box;
}

Box motion_bounds(const Setup& setup, double seconds) {
    Simulation simulation(setup);
    Box box = shown_bounds(simulation, Display::all);
    while (simulation.time() < seconds && !simulation.machine().has_fault()) {
        simulation.step();
        box.add(shown_bounds(simulation, Display::all));
    }
    return box;
}

} // namespace mw
