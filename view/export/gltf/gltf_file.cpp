#include "view/export/gltf/gltf_file.h"

#include <wx/image.h>

#include <bit>

namespace mw {
namespace {

constexpr int vertex_data = 34962;
constexpr int index_data = 34963;

static_assert(std::endian::native == std::endian::little, "glTF's numbers are little-endian");

/// An affine map as a turn, a scaling and then a stretch by e^skew along one diagonal and e^-skew along the other.
struct Decomposed {
    double angle = 0;
    Vec2 scale;
    double skew = 0;
};

/// Of the two angles that would do, it takes the one nearer to `last_angle`.
Decomposed decomposed(const Affine& map, double last_angle) {
    const double squares = dot(map.x, map.x) + dot(map.y, map.y);
    const double skew =
        squares > 0 ? std::atanh(std::clamp(2 * dot(map.x, map.y) / squares, -0.99999, 0.99999)) / 2 : 0;
    const Vec2 x = map.x * std::cosh(skew) - map.y * std::sinh(skew);
    const Vec2 y = map.y * std::cosh(skew) - map.x * std::sinh(skew);
    const double angle =
        last_angle + (squares > 0 ? std::remainder(angle_of(norm(x) >= norm(y) ? x : -perp(y)) - last_angle, pi) : 0);
    return {angle, {dot(x, polar(1, angle)), dot(y, perp(polar(1, angle)))}, skew};
}

void append_floats(std::vector<float>& all, std::initializer_list<double> numbers) {
    for (const double number : numbers)
        all.push_back(static_cast<float>(number));
}

std::vector<float> turn_about_z(double angle) {
    return {0, 0, static_cast<float>(std::sin(angle / 2)), static_cast<float>(std::cos(angle / 2))};
}

double linear_light(uint8_t primary) {
    const double share = primary / 255.0;
    return share <= 0.04045 ? share / 12.92 : std::min(1.0, std::pow((share + 0.055) / 1.055, 2.4));
}

/// Engines filter straight colours, so the colour of what is transparent would show as a dark fringe.
void bleed_colours(wxImage& image, int rounds) {
    const int width = image.GetWidth();
    const int count = width * image.GetHeight();
    std::vector<uint8_t> has_colour(image.GetAlpha(), image.GetAlpha() + count);
    for (int round = 0; round < rounds; ++round) {
        const std::vector<uint8_t> had = has_colour;
        for (int i = 0; i < count; ++i) {
            for (const int next : {i - 1, i + 1, i - width, i + width}) {
                if (has_colour[static_cast<size_t>(i)] != 0 || next < 0 || next >= count ||
                    had[static_cast<size_t>(next)] == 0)
                    continue;
                std::copy_n(image.GetData() + std::ptrdiff_t{3} * next, 3, image.GetData() + std::ptrdiff_t{3} * i);
                has_colour[static_cast<size_t>(i)] = 1;
            }
        }
    }
}

} // namespace

GltfFile::GltfFile(const std::string& name, std::vector<GltfTake> takes)
    : takes_(std::move(takes)), time_accessors_(takes_.size()), animations_(takes_.size()) {
    json_ = {{"asset", {{"version", "2.0"}, {"generator", "Mechwright"}}},
             {"scene", 0},
             {"scenes", Json::array({Json{{"nodes", Json::array()}}})}};
    add_plain_node(name, std::nullopt);
}

GltfFile::Node GltfFile::add_plain_node(const std::string& name, std::optional<Node> parent) {
    const size_t index = json_["nodes"].size();
    json_["nodes"].push_back({{"name", name}});
    (parent ? json_["nodes"][static_cast<size_t>(*parent)]["children"] : json_["scenes"][0]["nodes"]).push_back(index);
    return Node{index};
}

size_t GltfFile::add_view(std::string_view bytes, int target) {
    Json view{{"buffer", 0}, {"byteOffset", buffer_.size()}, {"byteLength", bytes.size()}};
    if (target != 0)
        view["target"] = target;
    buffer_.append(bytes).append((4 - bytes.size() % 4) % 4, '\0');
    json_["bufferViews"].push_back(std::move(view));
    return json_["bufferViews"].size() - 1;
}

template <class Number>
size_t GltfFile::add_accessor(const std::vector<Number>& numbers, size_t width, int target) {
    Json accessor{{"bufferView",
                   add_view({reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)}, target)},
                  {"componentType", std::is_floating_point_v<Number> ? 5126 : 5123},
                  {"count", numbers.size() / width},
                  {"type", width == 1    ? "SCALAR"
                           : width == 16 ? "MAT4"
                                         : "VEC" + std::to_string(width)}};
    for (size_t column = 0; column < width && std::is_floating_point_v<Number> && width % 2 == 1;
         ++column) { // as times and positions must
        Number least = numbers[column];
        Number most = least;
        for (size_t i = column; i < numbers.size(); i += width)
            std::tie(least, most) = std::minmax({least, most, numbers[i]});
        accessor["min"].push_back(least);
        accessor["max"].push_back(most);
    }
    json_["accessors"].push_back(std::move(accessor));
    return json_["accessors"].size() - 1;
}

void GltfFile::set(Node node, const char* path, const std::vector<float>& values, const std::vector<float>& usual,
                   bool steps) {
    const auto width = std::ssize(usual);
    const auto is_all = [&](std::span<const float> some, std::span<const float> model) {
        for (size_t i = 0; i < some.size(); ++i)
            if (std::abs(some[i] - model[i % usual.size()]) > 1e-7F * std::max(0.1F, std::abs(some[i])))
                return false;
        return true;
    };
    const std::vector<float> first(values.begin(), values.begin() + width);
    if (!is_all(first, usual))
        json_["nodes"][static_cast<size_t>(node)][path] = first;
    auto next = values.begin() + width;
    for (size_t take = 0; take < takes_.size() && next != values.end(); ++take) {
        std::vector<float> own(next, next + width * std::ssize(takes_[take].times));
        next += std::ssize(own);
        Json& animation = animations_[take];
        // The root gives every animation a channel, and its length.
        if (is_all(own, first) && node != root)
            continue;
        const bool is_still = node != root && is_all(own, own);
        own.resize(is_still ? usual.size() : own.size());
        std::optional<size_t>& times = time_accessors_[take].at(is_still ? 1 : 0);
        if (!times)
            times = add_accessor(is_still ? std::vector{0.0F} : takes_[take].times, 1);
        animation["channels"].push_back(
            {{"sampler", animation["channels"].size()}, {"target", {{"node", node}, {"path", path}}}});
        animation["samplers"].push_back(
            {{"input", *times},
             {"output", add_accessor(own, path == std::string_view("weights") ? 1 : usual.size())},
             {"interpolation", steps ? "STEP" : "LINEAR"}});
    }
}

GltfFile::Node GltfFile::add_node(const std::string& name, Node parent, std::span<const Affine> moments) {
    std::vector<float> translations;
    std::vector<float> rotations;
    std::vector<float> scales;
    std::vector<float> skews;
    bool shears = false;
    std::vector<size_t> starts{1};
    for (const GltfTake& take : takes_)
        starts.push_back(starts.back() + take.times.size());
    double angle = 0;
    for (size_t i = 0; i < moments.size(); ++i) {
        // Within a take a turn goes on from the last, and at its start it is the one that needs no negative scales.
        const bool is_start = i == 0 || std::ranges::count(starts, i) > 0;
        const Decomposed parts =
            decomposed(moments[i], is_start || cross(moments[i].x, moments[i].y) > 0
                                       ? unwrap(angle_of(-perp(moments[i].y)), is_start ? 0 : angle)
                                       : angle);
        angle = parts.angle;
        shears = shears || std::abs(parts.skew) > 1e-5;
        append_floats(translations, {moments[i].origin.x, moments[i].origin.y, 0});
        std::ranges::copy(turn_about_z(angle), std::back_inserter(rotations));
        append_floats(scales, {parts.scale.x, parts.scale.y, 1});
        append_floats(skews, {std::exp(parts.skew), std::exp(-parts.skew), 1});
    }
    Node node = add_plain_node(shears ? name + " (placed)" : name, parent);
    set(node, "translation", translations, {0, 0, 0}, false);
    set(node, "rotation", rotations, turn_about_z(0), false);
    set(node, "scale", scales, {1, 1, 1}, false);
    if (!shears)
        return node;
    node = add_plain_node(name + " (sheared)", node);
    set(node, "rotation", turn_about_z(pi / 4), turn_about_z(0), false);
    set(node, "scale", skews, {1, 1, 1}, false);
    node = add_plain_node(name, node);
    set(node, "rotation", turn_about_z(-pi / 4), turn_about_z(0), false);
    return node;
}

void GltfFile::set_depths(Node node, std::span<const double> depths) {
    std::vector<float> translations;
    for (const double depth : depths)
        append_floats(translations, {0, 0, depth});
    set(node, "translation", translations, {0, 0, 0}, true);
}

GltfFile::Node GltfFile::add_switch(const std::string& name, Node parent, const std::vector<bool>& shows,
                                    std::span<const double> depths) {
    constexpr double unseen = 1e-6; // some engines cannot bear a scale of 0
    const Node node = add_plain_node(name, parent);
    std::vector<float> scales;
    for (const bool is_shown : shows)
        append_floats(scales, {is_shown ? 1 : unseen, is_shown ? 1 : unseen, 1});
    set(node, "scale", scales, {1, 1, 1}, true);
    set_depths(node, depths);
    return node;
}

GltfFile::Texture GltfFile::add_texture(const Pixels& pixels) {
    constexpr int border = 2;
    Pixels framed(pixels.width + 2 * border, pixels.height + 2 * border);
    for (int y = 0; y < pixels.height; ++y)
        for (int x = 0; x < pixels.width; ++x)
            framed.at(x + border, y + border) = pixels.at(x, y);
    wxImage image = to_wx_image(framed);
    bleed_colours(image, 4);
    constexpr int linear = 9729;
    constexpr int trilinear = 9987;
    constexpr int clamped = 33071;
    json_["samplers"] =
        Json::array({Json{{"magFilter", linear}, {"minFilter", trilinear}, {"wrapS", clamped}, {"wrapT", clamped}}});
    const size_t view = add_view(png_bytes(image), 0);
    json_["images"].push_back({{"bufferView", view}, {"mimeType", "image/png"}});
    const size_t index = json_["images"].size() - 1;
    json_["textures"].push_back({{"sampler", 0}, {"source", index}});
    return {index, {1.0 * border / framed.width, 1.0 * border / framed.height}};
}

void GltfFile::put_mesh(Node node, const GltfMesh& mesh, const Texture& texture, Colour colour) {
    const auto add_points = [&](std::span<const Vec2> points, double depth) {
        std::vector<float> numbers;
        for (const Vec2 point : points)
            append_floats(numbers, {point.x, point.y, depth});
        return add_accessor(numbers, 3, vertex_data);
    };
    std::vector<float> shares;
    for (const Vec2 share : mesh.lattice.shares)
        append_floats(shares, {std::lerp(texture.border.x, 1 - texture.border.x, share.x),
                               std::lerp(texture.border.y, 1 - texture.border.y, share.y)});
    std::vector<uint16_t> indices;
    for (const Triangle& triangle : mesh.lattice.triangles)
        for (const size_t corner : triangle.corners())
            indices.push_back(static_cast<uint16_t>(corner));
    Json primitive{
        {"attributes",
         {{"POSITION", add_points(mesh.points, mesh.depth)}, {"TEXCOORD_0", add_accessor(shares, 2, vertex_data)}}},
        {"indices", add_accessor(indices, 1, index_data)}};
    if (!mesh.joints.empty()) {
        primitive["attributes"]["JOINTS_0"] = add_accessor(mesh.joints, 4, vertex_data);
        primitive["attributes"]["WEIGHTS_0"] = add_accessor(mesh.weights, 4, vertex_data);
    }
    for (const std::vector<Vec2>& morph : mesh.morphs)
        primitive["targets"].push_back({{"POSITION", add_points(morph, 0)}});
    json_["extensionsUsed"] = Json::array({"KHR_materials_unlit"});
    json_["materials"].push_back(
        {{"pbrMetallicRoughness",
          {{"baseColorTexture", {{"index", texture.index}}},
           {"baseColorFactor",
            {linear_light(colour.red), linear_light(colour.green), linear_light(colour.blue), colour.alpha / 255.0}},
           {"metallicFactor", 0}}},
         {"alphaMode", "BLEND"},
         {"doubleSided", true},
         {"extensions", {{"KHR_materials_unlit", Json::object()}}}});
    primitive["material"] = json_["materials"].size() - 1;
    json_["meshes"].push_back({{"primitives", Json::array({primitive})}});
    const size_t index = json_["meshes"].size() - 1;
    json_["nodes"][static_cast<size_t>(node)]["mesh"] = index;
}

GltfFile::Node GltfFile::add_skinned(const std::string& name, std::span<const Node> joints,
                                     std::span<const Frame> rests, std::span<const double> depths) {
    std::vector<float> matrices;
    for (const Frame& rest : rests) {
        const auto [x, y, origin] = Affine::of(rest.inverse());
        append_floats(matrices, {x.x, x.y, 0, 0, y.x, y.y, 0, 0, 0, 0, 1, 0, origin.x, origin.y, 0, 1});
    }
    const size_t accessor = add_accessor(matrices, 16);
    json_["skins"].push_back(
        {{"inverseBindMatrices", accessor}, {"joints", std::vector(joints.begin(), joints.end())}});
    const size_t skin = json_["skins"].size() - 1;
    const Node node = add_plain_node(name, std::nullopt);
    json_["nodes"][static_cast<size_t>(node)]["skin"] = skin;
    set_depths(node, depths); // it moves no vertex, but engines sort by it
    return node;
}

void GltfFile::blend_morphs(Node node, const std::vector<float>& weights, size_t morphs) {
    if (morphs > 0)
        set(node, "weights", weights, std::vector<float>(morphs), false);
}

std::string GltfFile::bytes() const {
    GltfFile whole = *this;
    size_t moments = 1;
    for (const GltfTake& take : takes_)
        moments += take.times.size();
    whole.set(root, "translation", std::vector<float>(3 * moments), {0, 0, 0}, false);
    for (size_t take = 0; take < takes_.size(); ++take) {
        whole.animations_[take]["name"] = takes_[take].name;
        whole.json_["animations"].push_back(std::move(whole.animations_[take]));
    }
    if (!whole.buffer_.empty())
        whole.json_["buffers"] = Json::array({Json{{"byteLength", whole.buffer_.size()}}});
    std::string text = whole.json_.dump(-1, ' ', false, Json::error_handler_t::replace);
    text.append((4 - text.size() % 4) % 4, ' ');
    const auto word = [](size_t value) {
        const auto four = std::bit_cast<std::array<char, 4>>(static_cast<uint32_t>(value));
        return std::string(four.begin(), four.end());
    };
    const std::string chunks =
        word(text.size()) + "JSON" + text +
        (whole.buffer_.empty() ? "" : word(whole.buffer_.size()) + std::string("BIN\0", 4) + whole.buffer_);
    return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
}

} // namespace mw
