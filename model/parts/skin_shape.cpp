#include "model/parts/skin_shape.h"

#include "model/parts/base/define.h"

namespace mw {
namespace {

const Properties<VertexMove>& move_properties() {
    static const Properties<VertexMove> properties{stored<&VertexMove::vertex>("vertex"),
                                                   stored<&VertexMove::by, &Vec2::x>("x"),
                                                   stored<&VertexMove::by, &Vec2::y>("y")};
    return properties;
}

struct SkinShapeKind {
    static constexpr Identity identity =
        Identity{"shape", "shapes", translatable("Shape"), "skin", rgb(0xec7fb4), 0}.since(2);
    static constexpr None variety{}, bounds{}, add_terms{}, add_quantities{}, plotted{}, adjust_fields{}, follow_up{},
        rescale{}, summary{};

    static Properties<SkinShape> properties() {
        return {stored<&SkinShape::target>("target").depends(Dependence::required),
                stored_list<&SkinShape::moves, move_properties>("moves", "move")};
    }

    static void check(const SkinShape& shape, const Surroundings& scene) {
        for (const VertexMove& move : shape.moves)
            if (move.vertex < 0 || move.vertex >= std::ssize(scene[shape.target].vertices))
                throw Error(tr("it moves a vertex that its skin does not have"));
    }
};

} // namespace

Definition<SkinShape> SkinShape::definition() {
    return define<SkinShape, SkinShapeKind>();
}

} // namespace mw
