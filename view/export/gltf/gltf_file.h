// Builds a binary glTF 2.0 file of flat things that move in the plane z = 0, with y up, in metres.
//
// Whatever moves is given as one value for each moment: first the pose that the file opens in, and then the samples of
// each animation in turn. A single value holds for them all.
#pragma once

#include "doc/image/pixels.h"
#include "model/core/affine.h"
#include "model/geometry/lattice.h"

#include <nlohmann/json.hpp>

namespace mw {

struct GltfTake {
    std::string name;
    std::vector<float> times;
};

struct GltfMesh {
    std::vector<Vec2> points;
    double depth = 0;
    Lattice lattice;
    /// For a skin, four of each for each point. The joints are places in its own list.
    std::vector<uint16_t> joints;
    std::vector<float> weights;
    /// Each has a move for each point.
    std::vector<std::vector<Vec2>> morphs;
};

class GltfFile {
public:
    enum class Node : size_t {};
    struct Texture {
        size_t index = 0;
        /// The share of each side that is its transparent border.
        Vec2 border;
    };

    GltfFile(const std::string& name, std::vector<GltfTake> takes);

    static constexpr Node root{};

    /// glTF has no shear, so one that shears becomes a chain of three nodes. The last is returned.
    Node add_node(const std::string& name, Node parent, std::span<const Affine> moments);
    /// It jumps between being there and having no size, and from depth to depth.
    Node add_switch(const std::string& name, Node parent, const std::vector<bool>& shows,
                    std::span<const double> depths);
    Texture add_texture(const Pixels& pixels);
    /// `colour` has its opacity too.
    void put_mesh(Node node, const GltfMesh& mesh, const Texture& texture, Colour colour);
    /// A node of its own for a skinned mesh. `rests` are the joints' frames that the mesh was made for.
    Node add_skinned(const std::string& name, std::span<const Node> joints, std::span<const Frame> rests,
                     std::span<const double> depths);
    /// For each moment, a weight for each of the node's morphs.
    void blend_morphs(Node node, const std::vector<float>& weights, size_t morphs);

    std::string bytes() const;

private:
    using Json = nlohmann::ordered_json;

    Node add_plain_node(const std::string& name, std::optional<Node> parent);
    size_t add_view(std::string_view bytes, int target);
    template <class Number>
    size_t add_accessor(const std::vector<Number>& numbers, size_t width, int target = 0);
    /// `width` numbers for each moment. What never differs from `usual` is left out.
    void set(Node node, const char* path, const std::vector<float>& values, const std::vector<float>& usual,
             bool steps);
    void set_depths(Node node, std::span<const double> depths);

    Json json_;
    std::string buffer_;
    std::vector<GltfTake> takes_;
    /// For each take, those of its times and of its start alone, once they are needed.
    std::vector<std::array<std::optional<size_t>, 2>> time_accessors_;
    std::vector<Json> animations_;
};

} // namespace mw
