#include "model/parts/mesh.h"

#include "model/geometry/teeth.h"
#include "model/parts/base/define.h"

namespace mw {
namespace {

struct GearMeshKind {
    static constexpr Identity identity{"mesh", "meshes", translatable("Mesh"), "mesh", rgb(0x64748b), 25};
    static constexpr None variety{}, bounds{}, follow_up{}, rescale{};

    static Properties<GearMesh> properties() {
        return {needed<&GearMesh::a>("a"), needed<&GearMesh::b>("b"), stored<&GearMesh::inside>("inside").shapes()};
    }

    static void check(const GearMesh& mesh, const Surroundings& /*scene*/) {
        if (mesh.a == mesh.b)
            throw Error(tr("a gear cannot mesh with itself"));
    }

    /// ra θa + s rb θb = (ra + s rb) φ + const, with s = -1 inside and φ the direction of the line of centres.
    static void add_terms(const GearMesh& mesh, const Surroundings& scene, BlueprintBuilder& out) {
        const Gear& a = scene[mesh.a];
        const Gear& b = scene[mesh.b];
        const double signed_b = mesh.inside ? -b.radius : b.radius;
        std::vector<Term> terms{turning_of(out, scene, mesh.a).angle.times(a.radius),
                                turning_of(out, scene, mesh.b).angle.times(signed_b)};
        const double apart = centre_distance(scene, mesh);
        Contact contact{out.owner()};
        if (a.centre != b.centre && apart > out.negligible()) {
            const TermPoint first = out.term_point(a.centre, mesh.a);
            const TermPoint second = out.term_point(b.centre, mesh.b);
            const Term centres = direction_term(out.equations(), first, second).times(-(a.radius + signed_b));
            contact.gap = length_term(first, second).times((mesh.inside ? -1 : 1) * std::tan(pressure_angle));
            if (scene[a.centre].fixed && scene[b.centre].fixed) {
                contact.omitted = centres;
            } else {
                out.keep_apart(first.point, second.point, apart, BlueprintBuilder::Role::auxiliary);
                terms.push_back(centres);
            }
        }
        contact.row = out.hold(std::move(terms));
        out.add(std::move(contact));
    }

    static void add_quantities(const GearMesh& /*mesh*/, const Surroundings& /*scene*/, QuantityList& list) {
        list.add_effort("tooth", tr("Tooth force"));
    }

    static Plotted plotted(const GearMesh& /*mesh*/) { return {{"tooth"}}; }

    static void adjust_fields(const GearMesh& /*mesh*/, const Surroundings& /*scene*/, FieldList& list) {
        list.drop({"colour"});
    }
};

} // namespace

Definition<GearMesh> GearMesh::definition() {
    return define<GearMesh, GearMeshKind>();
}

double centre_distance(const Surroundings& scene, const GearMesh& mesh) {
    const double a = scene[mesh.a].radius;
    const double b = scene[mesh.b].radius;
    return mesh.inside ? std::abs(a - b) : a + b;
}

} // namespace mw
