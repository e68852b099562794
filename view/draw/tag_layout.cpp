#include "view/draw/tag_layout.h"

#include "view/draw/palette.h"
#include "view/draw/sizes.h"

#include <utility>

namespace mw {
namespace {

// All lengths here are in pixels.

constexpr double tag_font = 12;
constexpr double furthest_push = 64;

Box box_around(Vec2 middle, Vec2 half) {
    return {middle - half, middle + half};
}

/// As DrawList::tag draws it.
Vec2 half_of_tag(const std::string& text, double font = tag_font) {
    return Vec2{std::max(0.0, text_width(text) / 2 - 0.25) + 0.75, 0.75} * font;
}

/// Boxes in a grid of cells, so that asking about a place costs the same however many there are.
class TakenRoom {
public:
    void add(const Box& box) {
        any_cell(box, [&](uint64_t cell) {
            cells_[cell].push_back(box);
            return false;
        });
    }

    bool touches(const Box& box) const {
        return any_cell(box, [&](uint64_t cell) {
            const auto found = cells_.find(cell);
            return found != cells_.end() && std::ranges::any_of(found->second, [&](const Box& other) {
                       return box.low.x < other.high.x && other.low.x < box.high.x && box.low.y < other.high.y &&
                              other.low.y < box.high.y;
                   });
        });
    }

private:
    template <class Visit>
    static bool any_cell(const Box& box, const Visit& visit) {
        const auto cell = [](double at) { return std::abs(at) < 1e12 ? static_cast<int64_t>(std::floor(at / 64)) : 0; };
        const int64_t left = cell(box.low.x);
        const int64_t bottom = cell(box.low.y);
        const int64_t right = std::min(cell(box.high.x), left + 64);
        const int64_t top = std::min(cell(box.high.y), bottom + 8);
        for (int64_t x = left; x <= right; ++x)
            for (int64_t y = bottom; y <= top; ++y)
                if (visit((static_cast<uint64_t>(x) << 32U) ^ static_cast<uint32_t>(y)))
                    return true;
        return false;
    }

    std::unordered_map<uint64_t, std::vector<Box>> cells_;
};

/// Ever further out, and up and down first, since tags are flat.
const std::vector<Vec2>& pushes() {
    static const std::vector<Vec2> all = [] {
        std::vector<Vec2> found{{}};
        for (const double radius : {3.0, 7.0, 13.0, 21.0, 31.0, 44.0, 60.0})
            for (const double degrees : {90, -90, 45, 135, -45, -135, 0, 180})
                found.push_back(polar(radius, radians(degrees)));
        return found;
    }();
    return all;
}

class TagRoom {
public:
    TagRoom(const DrawList& list, const Scene& scene, std::span<const Box> reserved) {
        for (const Box& box : reserved)
            text_.add({box.low / list.pixel, box.high / list.pixel});
        for (const Primitive& item : list.items) {
            if (const auto* label = std::get_if<Label>(&item)) {
                const double font = label->size / list.pixel;
                const Vec2 shift{(0.5 - label->anchor) * text_width(label->text) * font, 0};
                text_.add(box_around(label->at / list.pixel + shift, half_of_tag(label->text, font)));
            }
        }
        const double radius = std::min(joint_radius(scene, list.pixel) / list.pixel + 1, 24.0);
        for (const Object& object : scene.objects())
            if (const auto* joint = object.as<Joint>(); joint != nullptr && object.visible)
                joints_.add(box_around(joint->position / list.pixel, {radius, radius}));
    }

    /// Takes room for a tag, and returns how far that is from `home`. With `last`, it slides on from there.
    std::optional<Vec2> take(Vec2 home, Vec2 half, std::optional<Vec2> last) {
        const std::optional<Vec2> push = find(home, half, last);
        if (push)
            text_.add(box_around(home + *push, half));
        return push;
    }

private:
    std::optional<Vec2> find(Vec2 home, Vec2 half, std::optional<Vec2> last) const {
        const auto is_free = [&](Vec2 push, double margin, bool minds_joints) {
            const Box box = box_around(home + push, half + Vec2{margin, margin});
            return norm(push) <= furthest_push && !text_.touches(box) && !(minds_joints && joints_.touches(box));
        };
        // Going home takes more room than staying, or a tag would tremble against its neighbour.
        if (const Vec2 nearer = last ? *last - capped(*last, 1.5) : Vec2{}; last && is_free(nearer, 5, true))
            return nearer;
        std::optional<Vec2> over_a_joint;
        for (const Vec2 step : pushes()) {
            const Vec2 push = last.value_or(Vec2{}) + step;
            if (!is_free(push, 1, false))
                continue;
            if (is_free(push, 1, true))
                return push;
            over_a_joint = over_a_joint.value_or(push);
        }
        return over_a_joint || !last ? over_a_joint : find(home, half, std::nullopt);
    }

    TakenRoom text_;
    TakenRoom joints_;
};

void draw_button(DrawList& list, const Tag& tag, Vec2 at, bool is_lit) {
    list.tag(tag.text, at, tag.colour, is_lit ? palette::accent_wash : palette::white);
    Paint& ground = std::get<Capsule>(list.items.end()[-2]).paint;
    ground.edge = tag.colour.faded(is_lit ? 1 : 0.55);
    ground.edge_width = (is_lit ? 1.6 : 1) * list.pixel;
}

} // namespace

void TagMemory::begin_frame(double time) {
    is_moving_ = std::exchange(time_, time) != time;
    last_ = std::exchange(next_, {});
    counts_.clear();
    buttons.clear();
}

void draw_tags(DrawList& list, std::span<const Tag> tags, const Scene& scene, const Appearance& appearance) {
    if (tags.empty())
        return;
    TagMemory none;
    TagMemory& memory = appearance.tags != nullptr ? *appearance.tags : none;
    TagRoom room(list, scene, appearance.reserved);
    std::vector<std::pair<const Tag*, Vec2>> placed;
    for (const Tag& tag : tags) {
        const uint64_t key = (uint64_t{tag.owner.value} << 32U) + memory.counts_[tag.owner]++;
        const auto last = memory.is_moving_ ? memory.last_.find(key) : memory.last_.end();
        const Vec2 half = half_of_tag(tag.text);
        const std::optional<Vec2> push = room.take(
            tag.at / list.pixel, half, last != memory.last_.end() ? std::optional(last->second) : std::nullopt);
        if (!push)
            continue;
        memory.next_[key] = *push;
        const Vec2 at = placed.emplace_back(&tag, tag.at + *push * list.pixel).second;
        if (std::abs(push->x) > half.x + 6 || std::abs(push->y) > half.y + 6)
            list.line(tag.at, at, 1, tag.colour.faded(0.45));
        if (tag.number)
            memory.buttons.push_back({*tag.number, box_around(at, half * list.pixel)});
    }
    for (const auto& [tag, at] : placed) {
        if (tag->number)
            draw_button(list, *tag, at, tag->number == memory.lit);
        else
            list.tag(tag->text, at, tag->colour, palette::white.faded(0.88));
    }
}

} // namespace mw
