// The actions that only a mechanism has.
#include "view/views/registrar.h"

#include "model/analysis/load_sizes.h"
#include "model/edit/structure.h"
#include "model/edit/values.h"

namespace mw {

void add_mechanism_actions(const Registrar& actions) {
    actions.add(
        Action::apply_force,
        [](Editor& editor) {
            make_from_selected(editor, tr("Add Force"), [](Scene& scene, Id part) {
                // Across its guide, a force would do nothing to a slider.
                const double direction = scene.object(part).has(Trait::slides) ? frame_of(scene, part).angle : -pi / 2;
                return std::vector<Id>{scene.add(Force{part, usual_force(scene), direction})};
            });
        },
        sole([](const Scene&, const Object& object) { return object.has(Trait::pushable); }));
    actions.add(
        Action::apply_torque,
        [](Editor& editor) {
            make_from_selected(editor, tr("Add Torque"), [](Scene& scene, Id part) {
                return std::vector<Id>{
                    scene.add(Torque{part, round_step(10 * scene.settings.part_size * usual_force(scene))})};
            });
        },
        sole([](const Scene&, const Object& object) { return object.has(Trait::turnable); }));
    actions.add(
        Action::split,
        [](Editor& editor) {
            make_from_selected(editor, tr("Split Joint"),
                               [](Scene& scene, Id joint) { return std::vector{split_joint(scene, joint).back()}; });
            editor.say(tr("Each part now has its own joint there. Drag them apart."));
        },
        sole([](const Scene& scene, const Object& object) {
            return object.is<Joint>() && can_split(scene, object.id);
        }));
    actions.flag(Action::fix, "fixed");
    add_flip_action(actions);
    add_path_actions(actions);
}

} // namespace mw
