#include "model/parts/skin.h"

#include "model/parts/base/define.h"

namespace mw {
namespace {

template <size_t Place>
void add_influence(Properties<SkinVertex>& all, const char* bone_key, const char* weight_key) {
    all.push_back({{.key = bone_key, .type = ValueType::reference, .targets = {&typeid(Bone)}},
                   [](const SkinVertex& it) { return Value(Id(std::get<Place>(it.influences).bone)); },
                   [](SkinVertex& it, const Value& id) { std::get<Place>(it.influences).bone = std::get<Id>(id); }});
    all.push_back({{.key = weight_key, .limits = {0, 1}, .unwritten = 0.0},
                   [](const SkinVertex& it) { return Value(std::get<Place>(it.influences).weight); },
                   [](SkinVertex& it, const Value& weight) {
                       std::get<Place>(it.influences).weight = std::get<double>(weight);
                   }});
}

const Properties<SkinVertex>& vertex_properties() {
    static const Properties<SkinVertex> properties = [] {
        Properties<SkinVertex> all{stored<&SkinVertex::place, &Vec2::x>("x"),
                                   stored<&SkinVertex::place, &Vec2::y>("y")};
        add_influence<0>(all, "b1", "w1");
        add_influence<1>(all, "b2", "w2");
        add_influence<2>(all, "b3", "w3");
        add_influence<3>(all, "b4", "w4");
        return all;
    }();
    return properties;
}

const Properties<Triangle>& triangle_properties() {
    static const Properties<Triangle> properties{stored<&Triangle::a>("a"), stored<&Triangle::b>("b"),
                                                 stored<&Triangle::c>("c")};
    return properties;
}

struct SkinKind {
    static constexpr Identity identity =
        Identity{"skin", "skins", translatable("Skin"), "skin", rgb(0xec7fb4), 0}.since(2);
    static constexpr None variety{}, bounds{}, add_terms{}, add_quantities{}, plotted{}, adjust_fields{}, follow_up{},
        rescale{}, summary{};

    static Properties<Skin> properties() {
        return {
            stored<&Skin::target>("target").depends(Dependence::required),
            stored_list<&Skin::vertices, vertex_properties>("vertices", "vertex"),
            stored_list<&Skin::triangles, triangle_properties>("triangles", "triangle"),
        };
    }

    static void check(const Skin& skin, const Surroundings& /*scene*/) {
        if (skin.triangles.empty() || skin.vertices.size() > Skin::most_vertices ||
            skin.triangles.size() > 3 * Skin::most_vertices)
            throw Error(tr("it needs a triangle, and may have at most {0} vertices", Skin::most_vertices));
        for (const Triangle& triangle : skin.triangles)
            if (std::ranges::max(triangle.corners()) >= skin.vertices.size())
                throw Error(tr("a triangle has a corner that is not among its vertices"));
    }
};

} // namespace

Definition<Skin> Skin::definition() {
    return define<Skin, SkinKind>();
}

std::vector<Vec2> Skin::places() const {
    std::vector<Vec2> all(vertices.size());
    std::ranges::transform(vertices, all.begin(), &SkinVertex::place);
    return all;
}

} // namespace mw
