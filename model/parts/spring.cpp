#include "model/parts/spring.h"

#include "model/parts/base/define.h"
#include "model/solver/terms/spring_damper.h"

namespace mw {
namespace {

struct SpringKind {
    static constexpr Identity identity{"spring", "springs", translatable("Spring"), "spring", rgb(0x2fa66a), 50};
    static constexpr None variety{}, check{}, bounds{}, adjust_fields{}, follow_up{}, rescale{}, outline{},
        carry_joints{};

    static Properties<Spring> properties() {
        return {
            needed<&Spring::a>("a"),
            needed<&Spring::b>("b"),
            stored<&Spring::rest_length>("rest-length", translatable("Rest length"))
                .measures(Quantity::length, range::optional_length, {0, 40}),
            stored<&Spring::stiffness>("stiffness", translatable("Stiffness"))
                .measures(Quantity::stiffness, {0, 1e12}, {0.1, 1000})
                .by_factors(),
            stored<&Spring::damping>("damping", translatable("Damper"))
                .measures(Quantity::damping, {0, 1e12}, {0, 0.5}),
        };
    }

    static std::vector<JointRef> joints(const Spring& spring) { return {spring.a, spring.b}; }
    static Frame frame(const Spring& spring, const Surroundings& scene) {
        return frame_between(scene, spring.a, spring.b);
    }

    static void add_terms(const Spring& spring, const Surroundings& /*scene*/, BlueprintBuilder& out) {
        const Point a = out.point(spring.a);
        const Point b = out.point(spring.b);
        out.add(std::make_shared<SpringDamper>(
            out.owner(), a, b, SpringDamper::Constants{spring.rest_length, spring.stiffness, spring.damping}));
    }

    static Gauge gauge(const Spring& spring, const Surroundings& /*scene*/, const Layout& layout, Id /*self*/) {
        return length_gauge(layout, spring.a, spring.b);
    }

    static void add_quantities(const Spring& /*spring*/, const Surroundings& /*scene*/, QuantityList& list) {
        list.add({"length", tr("Length"), Quantity::length, Topic::detail, &Reading::value});
        list.add_effort("tension", tr("Tension"));
    }

    static Plotted plotted(const Spring& /*spring*/) { return {{"length", "tension"}, OutputRank::possible}; }
};

} // namespace

Definition<Spring> Spring::definition() {
    return define<Spring, SpringKind>();
}

} // namespace mw
