#include "doc/import/web_workbench.h"

#include "doc/format/part_doubts.h"
#include "doc/image/image_header.h"
#include "doc/import/data_url.h"
#include "doc/import/web_motion.h"
#include "doc/import/web_records.h"
#include "doc/import/web_start.h"
#include "model/core/text.h"
#include "model/edit/validate.h"
#include "model/machine/machine.h"
#include "model/scene/names.h"
#include "model/scene/part_kinds.h"
#include "model/scene/queries.h"

#include <map>

namespace mw {
namespace {

using namespace web;

std::string title_of(const Node& node) {
    std::string label = node.text_or("label", node.text_or("name", ""));
    std::ranges::replace_if(
        label, [](unsigned char c) { return c < ' '; }, ' ');
    return trimmed(label).empty() ? node.text_or("id", node.text_or("type", "?")) : label;
}

void located(const Node& node, const std::function<void()>& read) {
    if (node.type != Node::Type::record)
        throw LocatedError(node.line, tr("an object in braces should be here"));
    locating(
        node, [&] { return node.find("id") != nullptr ? title_of(node) : ""; }, read);
}

/// The workbench's Delete leaves behind what refers to the deleted object, and skips it from then on.
struct Dangling : std::exception {
    Dangling(std::string_view property, std::string_view id) : key(property), name(id) {}

    std::string key;
    std::string name;
};

const std::string& reference(const Node& node, std::string_view key) {
    if (node.find(key) == nullptr && std::ranges::count(node.children, key, &Node::key) > 0)
        throw Dangling(key, "null");
    return required(node, key).as_text();
}

class Importer {
public:
    Importer(const Node& root, Warnings& warnings) : warnings_(warnings), start_(root) {}

    Scene read(const Node& root) {
        located(root, [&] { check_version(root); });
        const Node none;
        const Node& settings = root.find("settings") != nullptr ? *root.find("settings") : none;
        located(settings, [&] { read_settings(settings); });
        for (const Node& node : root.items("nodes"))
            located(node, [&] { read_node(node); });
        // Parts may name parts that come later, so they are read in the order in which they can depend on each other.
        for (int stage = 0; stage < 3; ++stage)
            for (const Node& part : root.items("parts"))
                unless_dangling(part, [&] {
                    const std::string type = required(part, "type").as_text();
                    const int own = type == "link" || type == "guide" || type == "gear" ? 0 : type == "force" ? 2 : 1;
                    if (own == stage)
                        read_part(part, type);
                });
        for (const Node& sprite : root.items("sprites"))
            unless_dangling(sprite, [&] { read_sprite(sprite); });
        choose_sizes();
        if (const auto flaw = find_flaw(scene_))
            throw LocatedError(lines_[flaw->object], flaw->message);
        const Doubt doubt = [this](Id id, const std::string& text) {
            warnings_.add(lines_[id], scene_.object(id).name, text);
        };
        free_centres_of_reaction(scene_, cranks_, doubt);
        for (const auto& [rack, sign] : rack_signs_)
            review_rack(scene_, rack, sign, doubt);
        const Machine machine(scene_);
        adopt(scene_, machine.pose());
        return std::move(scene_);
    }

private:
    using Ids = std::unordered_map<std::string, Id>;

    void warn(const Node& node, const std::string& text) { warnings_.add(node.line, title_of(node), text); }

    /// What is left out is not known to later parts, so those that depend on it are left out in turn.
    void unless_dangling(const Node& node, const std::function<void()>& read) {
        try {
            located(node, read);
        } catch (const Dangling& gone) {
            warn(node, tr("it was left out, since its “{0}” refers to id {1}, which is not there.", gone.key,
                          shortened(gone.name)));
        }
    }

    static void check_version(const Node& root) {
        if (const double version = root.number_or("version", 1); version > 1)
            throw Error(
                tr("it has format version {0}, and this Mechwright reads up to version {1}; install a newer Mechwright",
                   version, 1));
    }

    void read_settings(const Node& settings) {
        const Node none;
        const Node& gravity = settings.find("gravity") != nullptr ? *settings.find("gravity") : none;
        lines_[Id{}] = settings.line;
        scene_.settings.gravity = {gravity.number_or("x", 0), mirrored(gravity.number_or("y", 0))};
        scene_.settings.damping = settings.number_or("damping", 1.6);
    }

    Id add(const Node& node, Part part, Ids* ids) {
        const Id id = scene_.add_part(std::move(part), names_.claim(title_of(node)));
        Object& object = scene_.object(id);
        object.visible = node.flag_or("visible", true);
        object.layer = static_cast<int>(std::clamp(node.number_or("zIndex", object.layer), -1e9, 1e9));
        object.colour = parse_colour(node.text_or("color", ""));
        lines_[id] = node.line;
        if (const Node* own = node.find("id");
            ids != nullptr && own != nullptr && !ids->try_emplace(own->as_text(), id).second)
            throw Error(tr("id {0} is used twice", shortened(own->text)));
        return id;
    }

    static Id look_up(const Ids& ids, std::string_view key, const std::string& name) {
        const auto found = ids.find(name);
        if (found == ids.end())
            throw Dangling(key, name);
        return found->second;
    }
    JointRef joint(const Node& node, std::string_view key) const { return look_up(joints_, key, reference(node, key)); }
    Id part(const Node& node, std::string_view key) const { return look_up(parts_, key, reference(node, key)); }

    /// `n:ID`, `p:ID`, or a bare id, which is looked for first where `nodes_first` says.
    Id target(const Node& node, bool nodes_first) const {
        const std::string& name = reference(node, "target");
        const Ids& first = nodes_first ? joints_ : parts_;
        if (first.contains(name))
            return first.at(name);
        if (name.starts_with("n:"))
            return look_up(joints_, "target", name.substr(2));
        if (name.starts_with("p:"))
            return look_up(parts_, "target", name.substr(2));
        return look_up(nodes_first ? parts_ : joints_, "target", name);
    }

    void read_node(const Node& node) {
        required(node, "id");
        const Node& pose = start_.of_node(node);
        const Vec2 position{required(pose, "x").as_number(), mirrored(required(pose, "y").as_number())};
        add(node, Joint{position, node.flag_or("fixed", false), node.number_or("mass", 1)}, &joints_);
    }

    void read_part(const Node& node, const std::string& type) {
        if (type == "link")
            read_link(node);
        else if (type == "guide")
            add(node, Guide{joint(node, "a"), joint(node, "b")}, &parts_);
        else if (type == "slider")
            add(node,
                Slider{.joint = joint(node, "node"),
                       .guide = part(node, "guide"),
                       .sleeve = node.flag_or("sleeve", false),
                       .length = node.number_or("width", 0),
                       .width = node.number_or("height", 0)},
                &parts_);
        else if (type == "gear")
            read_gear(node);
        else if (type == "gearPair")
            read_mesh(node);
        else if (type == "rack")
            read_rack(node);
        else if (type == "motor")
            read_motor(node);
        else if (type == "angleMotor")
            read_gear_motor(node);
        else if (type == "force")
            read_force(node);
        else if (type == "trace")
            scene_[joint(node, "node")].traced |= node.flag_or("enabled", true);
        else
            warnings_.add(
                tr("“{0}” was left out: its type “{1}” is not known.", shortened(title_of(node)), shortened(type)));
    }

    static int teeth(const Node& node, double fallback) {
        return static_cast<int>(std::lround(std::clamp(node.number_or("teeth", fallback), 3.0, 2000.0)));
    }

    Link link_between(JointRef a, JointRef b, const Node& node, std::string_view length_key) {
        const double apart = distance(scene_.position(a), scene_.position(b));
        // Between two fixed nodes the web workbench holds nothing, whatever the rest length says.
        const double length = scene_[a].fixed && scene_[b].fixed ? apart : node.number_or(length_key, apart);
        return {.a = a, .b = b, .length = length, .bulk = {0}};
    }

    void read_link(const Node& node) {
        Link link = link_between(joint(node, "a"), joint(node, "b"), node, "rest");
        link.width = node.number_or("width", 0);
        links_.try_emplace(std::minmax(link.a.value, link.b.value), add(node, link, &parts_));
    }

    void read_gear(const Node& node) {
        const double radius = required(node, "radius").as_number();
        add(node,
            Gear{.centre = joint(node, "center"),
                 .radius = radius,
                 .teeth = teeth(node, 20),
                 .angle = mirrored(start_.of_gear(node).number_or("angle", 0)),
                 .internal = node.flag_or("internal", false),
                 .held = node.flag_or("fixedAngle", false),
                 .bulk = {.mass = 0, .uniform = false, .inertia = node.number_or("inertia", radius * radius / 2)}},
            &parts_);
    }

    void read_mesh(const Node& node) {
        GearMesh mesh{part(node, "a"), part(node, "b")};
        mesh.inside = node.flag_or("internal", has_one_ring(scene_, mesh));
        add(node, mesh, &parts_);
    }

    void read_rack(const Node& node) {
        const Rack rack{joint(node, "node"), part(node, "guide"), part(node, "gear"), teeth(node, 20), false};
        const Node* sign = node.find("sign");
        rack_signs_.emplace_back(add(node, rack, &parts_), sign != nullptr ? parse_number(sign->text).value_or(0) : 0);
    }

    /// Null, unless an earlier motor turns the same part; `node` then stands for that motor's driver too.
    Driver* add_driver(const Node& node, const Driver& driver) {
        Id& known = drivers_[driver.target];
        if (!known) {
            known = add(node, driver, &parts_);
            return nullptr;
        }
        parts_.try_emplace(node.text_or("id", ""), known);
        return scene_.get<Driver>(known);
    }

    void read_gear_motor(const Node& node) {
        const Driver driver = driver_of(node, part(node, "gear"));
        if (Driver* earlier = add_driver(node, driver))
            *earlier = sum_of(*earlier, driver);
    }

    void read_motor(const Node& node) {
        const JointRef centre = joint(node, "center");
        const JointRef tip = joint(node, "node");
        Id& link = links_[std::minmax(centre.value, tip.value)];
        if (!link) {
            link = scene_.add_part(link_between(centre, tip, node, "radius"), names_.claim(tr("Crank")));
            lines_[link] = node.line;
        }
        if (add_driver(node, driver_of(node, link)) != nullptr)
            warn(node, tr("it was left out, since another motor turns the same link."));
        else
            cranks_.push_back({drivers_.at(link), link, centre, tip});
    }

    /// A force or sprite may name a part that has no place of its own here; it then goes to what that part works on.
    Id placed(Id id) const {
        if (const auto* driver = scene_.get<Driver>(id))
            return driver->target;
        if (const auto* mesh = scene_.get<GearMesh>(id))
            return mesh->a;
        return id;
    }

    void read_force(const Node& node) {
        const Vec2 force{node.number_or("fx", 0), mirrored(node.number_or("fy", 0))};
        add(node,
            Force{bearer_of_force(scene_, placed(target(node, true))), norm(force), angle_of(force),
                  formula_of(node, "exprX", false), formula_of(node, "exprY", true), node.flag_or("enabled", true)},
            &parts_);
    }

    void read_sprite(const Node& node) {
        auto bytes = data_url_bytes(required(node, "src").as_text());
        if (!bytes || !is_image(*bytes)) {
            warnings_.add(tr("“{0}” was left out: it is not an embedded PNG, JPEG, WebP, SVG, BMP or GIF image.",
                             shortened(title_of(node))));
            return;
        }
        Picture picture = picture_of(node, make_image(std::move(*bytes)));
        if (!node.text_or("target", "").empty())
            picture.target = placed(target(node, false));
        add(node, picture, nullptr);
    }

    /// The file has no sizes for bars and new gears, so they follow its typical length.
    void choose_sizes() {
        std::vector<double> lengths;
        for (const Object& object : scene_.objects()) {
            if (const auto* link = object.as<Link>(); link != nullptr && link->length > 0)
                lengths.push_back(link->length);
            if (const auto* gear = object.as<Gear>(); gear != nullptr && gear->radius > 0)
                lengths.push_back(1.5 * gear->radius);
        }
        std::ranges::sort(lengths);
        const double typical = std::clamp(lengths.empty() ? 2 : lengths[lengths.size() / 2], 1e-6, 1e4);
        scene_.settings.part_size = typical / 12;
        scene_.settings.module = typical / 24;
        scene_.settings.length_unit = typical < 0.5 ? LengthUnit::millimetre : LengthUnit::metre;
    }

    Warnings& warnings_;
    WebStart start_;
    Scene scene_;
    Names names_;
    Ids joints_;
    Ids parts_;
    std::map<std::pair<uint32_t, uint32_t>, Id> links_;
    /// By the part that they turn.
    std::unordered_map<Id, Id> drivers_;
    std::vector<WebCrank> cranks_;
    std::vector<std::pair<Id, double>> rack_signs_;
    std::unordered_map<Id, int> lines_;
};

} // namespace

bool is_web_workbench(const Node& root) {
    const Node* format = root.find("format");
    return format != nullptr && trimmed(format->text) == "mechanism-studio";
}

Scene import_web_workbench(const Node& root, Warnings& warnings) {
    return Importer(root, warnings).read(root);
}

} // namespace mw
