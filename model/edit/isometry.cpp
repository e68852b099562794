#include "model/edit/isometry.h"

#include "model/core/overloaded.h"
#include "model/edit/numbers.h"
#include "model/scene/layers.h"
#include "model/scene/queries.h"
#include "model/scene/remarks.h"

namespace mw {
namespace {

/// Without a negative zero, which would show in files.
double opposite(double value) {
    return 0 - value;
}

/// Mirroring twice gives the formula back as it was.
std::string opposite_formula(const std::string& formula) {
    if (formula.empty())
        return formula;
    if (formula.starts_with("-(")) {
        size_t end = 2;
        for (int depth = 1; end < formula.size() && depth > 0; ++end)
            depth += formula[end] == '(' ? 1 : formula[end] == ')' ? -1 : 0;
        if (end == formula.size())
            return formula.substr(2, end - 3);
    }
    return "-(" + formula + ")";
}

double carried_direction(const Isometry& how, double angle) {
    return how.turn == 0 && !how.mirrors ? angle : std::remainder(how.direction(angle), 2 * pi);
}

/// Each new component is a mix of the old ones, of which either may be a formula.
void carry_force(Force& force, const Isometry& how) {
    const Vec2 constant = polar(force.magnitude, force.direction);
    const auto component = [&](double of_x, double of_y) {
        const std::array<std::pair<double, std::string>, 2> terms{{{of_x, force.formula_x}, {of_y, force.formula_y}}};
        if (std::ranges::all_of(terms, [](const auto& term) { return term.first == 0 || term.second.empty(); }))
            return std::string();
        if (of_x == 0 || of_y == 0) {
            const auto& [sign, formula] = terms.at(of_x == 0 ? 1 : 0);
            return sign > 0 ? formula : opposite_formula(formula);
        }
        const auto times = [](double factor, const std::string& formula, double otherwise) {
            return "(" + exact_text(factor) + ")*(" + (formula.empty() ? exact_text(otherwise) : formula) + ")";
        };
        return times(of_x, force.formula_x, constant.x) + " + " + times(of_y, force.formula_y, constant.y);
    };
    const Vec2 x = how.vector({1, 0});
    const Vec2 y = how.vector({0, 1});
    std::tie(force.formula_x, force.formula_y) = std::pair(component(x.x, y.x), component(x.y, y.y));
    force.direction = carried_direction(how, force.direction);
}

void reverse_driver(Driver& driver) {
    for (double* speed : {&driver.speed, &driver.amplitude, &driver.acceleration})
        *speed = opposite(*speed);
    driver.formula = opposite_formula(driver.formula);
}

/// Positions are absolute, so those of a driver that turns against the ground go round with its part.
void carry_positions(Driver& driver, const Isometry& how) {
    const auto carried = [&](double angle) {
        return (how.mirrors ? opposite(angle) : angle) + (driver.relative_to ? 0 : how.direction(0));
    };
    for (MotionSegment& segment : driver.segments)
        segment.to = carried(segment.to);
    for (TimedPosition& row : driver.positions)
        row.position = carried(row.position);
}

void carry_path(PenPath& path, const Isometry& how) {
    for (Waypoint& point : path.points) {
        point.position = how.point(point.position);
        if (how.mirrors && path.timing == Timing::angles)
            point.angle = opposite(point.angle);
    }
    const Vec2 from = path.region_from;
    const Vec2 to = path.region_to;
    Box region; // it stays upright
    for (const Vec2 corner : {from, to, Vec2{from.x, to.y}, Vec2{to.x, from.y}})
        region.add(how.point(corner));
    path.region_from = region.low;
    path.region_to = region.high;
}

void carry_poses(Poses& poses, const Isometry& how) {
    for (Frame& frame : poses.frames)
        frame = {how.point(frame.origin), carried_direction(how, frame.angle)};
    poses.first_pivot = how.point(poses.first_pivot);
    poses.second_pivot = how.point(poses.second_pivot);
}

/// Travel and stops are measured from a rail's first joint towards its second, so they need nothing.
void carry_part(const Scene& scene, Object& object, const Isometry& how) {
    std::visit(Overloaded{[&](Joint& joint) { joint.velocity = how.vector(joint.velocity); },
                          [&](Force& force) {
                              const bool turns = force.turns && has_frame_for_force(scene, force.target);
                              carry_force(force, turns ? Isometry{.mirrors = how.mirrors} : how);
                              force.point.y = how.mirrors ? opposite(force.point.y) : force.point.y;
                          },
                          [&](Note& note) { note.position = how.point(note.position); },
                          [&](Caliper& caliper) {
                              if (how.mirrors && !caliper.is_angle())
                                  caliper.offset = opposite(caliper.offset);
                          },
                          [&](Driver& driver) {
                              if (is_linear(scene, driver))
                                  return;
                              carry_positions(driver, how);
                              if (how.mirrors)
                                  reverse_driver(driver);
                          },
                          [&](Torque& torque) {
                              if (!how.mirrors)
                                  return;
                              torque.magnitude = opposite(torque.magnitude);
                              torque.formula = opposite_formula(torque.formula);
                          },
                          [&](PinSlot& slot) { // one in the ground is on a pivot, which has no direction
                              const bool is_in_ground = scene.get<Joint>(slot.target) != nullptr;
                              for (Vec2& point : slot.points)
                                  point = (is_in_ground ? how : Isometry{.mirrors = how.mirrors}).vector(point);
                          },
                          [&](TorsionSpring& spring) {
                              if (how.mirrors)
                                  spring.mirror();
                              if (!spring.base)
                                  spring.rest_angle += how.turn;
                          },
                          [&](PenPath& path) { carry_path(path, how); }, [&](Poses& poses) { carry_poses(poses, how); },
                          [&](auto& part) {
                              if constexpr (requires { part.mirror(); })
                                  if (how.mirrors)
                                      part.mirror();
                          }},
               object.part);
    if (double* angle = stored_angle(object))
        *angle = how.direction(*angle);
    if (Bulk* bulk = bulk_of(object); bulk != nullptr && how.mirrors)
        bulk->centre.y = opposite(bulk->centre.y);
}

void carry_picture(const Scene& before, const Scene& scene, Object& object, const Isometry& how) {
    auto& picture = std::get<Picture>(object.part);
    const Picture old = *before.get<Picture>(object.id);
    const Frame pixels = pixel_frame(before, old);
    place_picture(scene, picture,
                  {how.point(pixels.origin), how.direction(pixels.angle) + (how.mirrors ? pi : 0), pixels.scale});
    picture.flipped = old.flipped != how.mirrors;
    picture.width = old.width;
    if (distance(picture.offset, old.offset) < 1e-12 * old.width)
        picture.offset = old.offset;
    if (std::abs(std::remainder(picture.angle - old.angle, 2 * pi)) < 1e-12)
        picture.angle = old.angle;
}

/// A spot goes with its part, or if it has none with its measure or note.
void carry_spots(const Scene& before, const Scene& scene, Object& remark, const std::unordered_set<Id>& carried,
                 const Isometry& how) {
    for (Spot* spot : spots_of(remark))
        if (carried.contains(spot->part ? Id(spot->part) : remark.id) && (!spot->part || spot->offset != Vec2{}))
            *spot = spot_on(scene, spot->part, how.point(place_of(before, *spot)));
}

void carry_blocks(Scene& scene, const std::unordered_set<Id>& carried, const Isometry& how) {
    for (Stack& stack : scene.script)
        for_each_block(stack.blocks, [&](Block& block, size_t) {
            if (!carried.contains(block.target))
                return;
            if (block.kind == BlockKind::apply_force) {
                block.second = carried_direction(how, block.second);
                if (std::string& direction = block.formulas[2]; !direction.empty() && (how.turn != 0 || how.mirrors))
                    direction.insert(0, exact_text(how.turn) + (how.mirrors ? " - (" : " + (")).push_back(')');
            }
            if ((block.kind == BlockKind::set_speed || block.kind == BlockKind::turn_part) && how.mirrors &&
                scene.object(block.target).has(Trait::turnable)) {
                block.first = opposite(block.first);
                block.formulas[1] = opposite_formula(block.formulas[1]);
            }
        });
}

/// A speed or a torque that follows a formula goes on following it, in the other sense.
bool is_reversed(const Scene& before, const Scene& scene, const NumberRef& number) {
    const Object* owner = scene.find(number.owner);
    const bool is_speed = number.key == "speed" || number.key == "amplitude" || number.key == "acceleration";
    return owner != nullptr && ((owner->is<Driver>() && is_speed && !is_linear(before, *owner->as<Driver>())) ||
                                (owner->is<Torque>() && number.key == "magnitude"));
}

} // namespace

Vec2 Isometry::vector(Vec2 v) const {
    Vec2 by = polar(1, turn);
    if (std::abs(by.x * by.y) < 1e-15) // a right angle keeps round coordinates round
        by = {std::round(by.x), std::round(by.y)};
    return turned({v.x, mirrors ? -v.y : v.y}, by) + Vec2{};
}

void carry_values(const Scene& before, Scene& scene, const std::unordered_set<Id>& carried, const Isometry& how) {
    for (Object& object : scene.objects())
        if (carried.contains(object.id))
            carry_part(before, object, how);
    for (Object& object : scene.objects()) { // once the wheels that pictures lie on have turned
        if (object.is<Picture>() && carried.contains(object.id))
            carry_picture(before, scene, object, how);
        if (object.is<LayerGroup>() && carried.contains(object.id)) {
            const Frame was = placement_of(before, before.object(object.id));
            place_layer(scene, object, {how.point(was.origin), how.direction(was.angle) + (how.mirrors ? pi : 0)});
        }
        carry_spots(before, scene, object, carried, how);
        if (auto* binding = object.as<Binding>(); binding != nullptr && how.mirrors &&
                                                  carried.contains(binding->number.owner) &&
                                                  is_reversed(before, scene, binding->number))
            binding->formula = opposite_formula(binding->formula);
    }
    carry_blocks(scene, carried, how);
}

Scene image_of(const Scene& fragment, const Isometry& how) {
    Scene image = fragment;
    std::unordered_set<Id> all;
    for (Object& object : image.objects()) {
        all.insert(object.id);
        if (auto* joint = object.as<Joint>())
            joint->position = how.point(joint->position);
    }
    carry_values(fragment, image, all, how);
    std::unordered_set<Id> stale;
    for (const Object& object : image.objects()) {
        const auto* binding = object.as<Binding>();
        if (binding == nullptr || (how.mirrors && is_reversed(fragment, image, binding->number)))
            continue;
        const std::optional<NumberInfo> described = describe(image, binding->number);
        if (!described || described->moves ||
            std::abs(get_number(image, binding->number) - get_number(fragment, binding->number)) > 1e-11)
            stale.insert(object.id);
    }
    image.erase_if([&](const Object& object) { return stale.contains(object.id); });
    return image;
}

} // namespace mw
