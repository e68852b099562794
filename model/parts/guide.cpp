#include "model/parts/guide.h"

#include "model/parts/base/define.h"

namespace mw {
namespace {

struct GuideKind {
    static constexpr Identity identity{"guide", "guides", translatable("Guide"), "guide", rgb(0x94a3b8), 10};
    static constexpr None variety{}, check{}, bounds{}, add_quantities{}, plotted{}, adjust_fields{}, follow_up{},
        rescale{}, gauge{}, outline{}, carry_joints{};

    static Properties<Guide> properties() { return {needed<&Guide::a>("a"), needed<&Guide::b>("b")}; }

    static std::vector<JointRef> joints(const Guide& guide) { return {guide.a, guide.b}; }
    static Frame frame(const Guide& guide, const Surroundings& scene) { return frame_between(scene, guide.a, guide.b); }

    static void add_terms(const Guide& guide, const Surroundings& /*scene*/, BlueprintBuilder& out) {
        out.point(guide.a);
        out.point(guide.b);
    }
};

} // namespace

Definition<Guide> Guide::definition() {
    return define<Guide, GuideKind>();
}

} // namespace mw
