// A kit before it has layers: its pieces' shapes, the pins through them, and which must lie side by side.
#pragma once

#include "model/scene/names.h"
#include "model/workshop/hardware.h"
#include "model/workshop/motion_record.h"

#include <set>

namespace mw {

/// Ways round what no order of layers can solve.
struct Remedies {
    /// A crank with several pins is cut as a web from each pin to the next.
    bool crankshafts = false;
    /// Links bend as little as takes them round the pivots that they would graze.
    bool bends = false;
    /// Posts stand where nothing passes, however far off that is.
    bool far_posts = false;
    /// Pivots that hang from a bridge, in place of standing on the base.
    std::set<Id> bridged;
};

struct Blank {
    /// How it may be made larger, to take a pin.
    enum class Growth { free, none, along_rail };

    std::string name;
    std::string kind;
    /// The part that it is made for.
    Id part;
    /// Of that part's blanks, it is the one that has its pictures and its pinned layer.
    bool is_main = false;
    Mover mover;
    /// Blanks with the same body are fixed to each other. Nothing is the ground.
    Id body;
    Colour colour;
    Region area;
    /// Slots and the like, which stay open as it grows.
    Region cuts;
    Growth growth = Growth::free;
    /// Of a block: its x axis is the middle of its slot.
    Frame rail;
    std::optional<int> layer;
    std::optional<double> tooth_gap;
    /// For something other than the kit's own pins.
    std::vector<Hole> holes;
    /// A belt or a spring, which has no area.
    bool is_strand = false;

    /// Whether a hole there leaves this much metal.
    bool has_room(Vec2 at, double hole, double wall) const { return area.depth_at(at) >= hole / 2 + wall; }
    /// Joins it on with a bar of this radius, if it does not touch.
    void grow(const Region& more, double radius);
    void cut(const Region& opening);
};

struct PinDraft {
    std::string name;
    Vec2 at;
    Mover mover;
    /// Nothing for a key or a post, which is tight in all its holes.
    JointRef joint;
    /// The blanks that have a hole for it, and those that have a slot or are hooked on it.
    std::vector<size_t> holed;
    std::vector<size_t> loose;
    /// It has a flat, by which it turns with this body.
    Id keyed_to;
    /// It keeps a block in its slot.
    bool retains = false;
    /// What it has behind its last blank.
    enum class Tail { none, knob, motor } tail = Tail::none;
    /// For a motor's shaft.
    int motor_layer = 0;

    std::vector<size_t> members() const;
};

struct Draft {
    static constexpr size_t base = 0;

    Draft(const MotionRecord& record, const Scene& wishes, Remedies allowed);

    const MotionRecord& motion;
    /// At the start.
    const Scene& scene;
    const Hardware hardware;
    const Remedies remedies;

    std::vector<Blank> blanks;
    std::vector<PinDraft> pins;
    /// They work on each other with their edges, so they share a layer and may touch.
    std::set<std::pair<size_t, size_t>> contacts;
    /// Each blank is still to be fixed to the second.
    std::vector<std::pair<size_t, size_t>> loose_ends;
    /// Of a crankshaft, from the back: the crank and then its webs, each with the pin that leads on from it.
    std::vector<std::pair<size_t, JointRef>> crankshaft;
    /// The links that were bent as a remedy.
    std::vector<std::string> bent;
    std::vector<std::string> notes;
    std::string warning;
    Names names;

    const Cutout* cutout_on(Id part) const;
    /// The part that stands for all that are fastened to this one. Nothing if they are held by the ground.
    Id body_of(Id part) const;
    Vec2 place(JointRef joint) const { return motion.place(joint); }
    /// Whether anything besides one part is on it.
    bool is_used(JointRef joint) const;

    /// The first for a part gets its name, and is its main one. `name` is for the others.
    size_t add(const Object& object, Region area, const std::string& name = {});
    size_t main_of(Id part) const { return mains_.at(part); }
    bool has_blank(Id part) const { return mains_.contains(part); }
    PinDraft& pin_at(JointRef joint);
    void seat(JointRef joint, size_t blank);
    /// "Key 2 of Gear", with the first number that is free.
    std::string key_name(const std::string& owner, bool is_post = false) const;
    /// A key or a post.
    PinDraft& add_pin(const std::string& name, Vec2 at, std::vector<size_t> holed);
    void touch(size_t a, size_t b) { contacts.insert(std::minmax(a, b)); }

private:
    std::map<Id, Cutout> cutouts_;
    std::map<Id, size_t> mains_;
};

/// Throws Error, naming the part that cannot be made. `wishes` is the scene, for its settings and cutouts.
Draft make_draft(const MotionRecord& motion, const Scene& wishes, const Remedies& remedies);

// Its steps, in order.

/// Links, plates and wheels.
void draft_bodies(Draft& draft);
/// Blocks and racks, and what works with its edge or is hooked on: followers, pawls, belts and springs.
void draft_riders(Draft& draft);
void draft_pin_slots(Draft& draft);
/// Fixes each of `loose_ends` with keys or posts.
void fasten_loose_ends(Draft& draft, bool on_blocks_only);
/// Guides, and the slots for all blocks.
void draft_rails(Draft& draft);
void draft_drives(Draft& draft);
void draft_pivots(Draft& draft);
/// Cuts `opening` in the main blank of a part, or else in new blanks that are fixed to that. Returns those with it.
std::vector<size_t> add_opening(Draft& draft, const Object& owner, Id host, const Region& opening, const Region& metal);

} // namespace mw
