#include "view/plot/study.h"

#include "model/analysis/replay.h"
#include "model/analysis/transmission.h"
#include "model/scene/queries.h"

namespace mw {
namespace {

using Picks = std::vector<PlotChoice::Pick>;

double high_value(const Study& study, double (*size)(const Reading&)) {
    std::vector<double> peaks;
    for (const Measurement& sample : study.sweep().samples) {
        double peak = 0;
        for (size_t i = 0; i < study.scene().objects().size(); ++i)
            if (study.scene().objects()[i].is<Joint>())
                peak = std::fmax(peak, size(sample.readings[i]));
        peaks.push_back(peak);
    }
    std::ranges::sort(peaks);
    return peaks[peaks.size() * 19 / 20];
}

/// Keys that the object lacks are passed over later.
Picks usual_picks(const Object& object) {
    Picks picks;
    for (const char* key : usual_columns(object))
        picks.push_back({object.id, key});
    return picks;
}

/// What a mechanism most likely is for, and its driver's effort.
Picks usual_picks(const Scene& scene) {
    const Id output = likely_output(scene);
    const auto driver = std::ranges::find_if(
        scene.objects(), [](const Object& object) { return object.is<Driver>() && object.as<Driver>()->enabled; });
    if (!output)
        return {};
    Picks picks;
    for (const char* key : {"travel", "v", "speed", "omega", "length"})
        picks.push_back({output, key});
    if (driver != scene.objects().end())
        picks.insert(picks.end(), {{driver->id, "torque"}, {driver->id, "force"}, {{}, "efficiency"}});
    else
        picks.insert(picks.end(), {{{}, "kinetic"}, {{}, "potential"}, {{}, "total"}});
    return picks;
}

std::vector<Column> columns_like(const Scene& scene, const PlotChoice::Pick& pick) {
    if (pick.key.empty() || (pick.object && scene.find(pick.object) == nullptr))
        return {};
    std::vector<Column> columns = columns_of(scene, pick.object);
    if (pick.key.starts_with(transmission_key))
        for (const Transmission& loop : transmissions_of(scene))
            columns.insert(columns.end(), {loop.angle, loop.acute});
    return columns;
}

std::vector<Column> found_columns(const Scene& scene, const Picks& picks) {
    std::vector<Column> found;
    for (const PlotChoice::Pick& pick : picks)
        for (Column& column : columns_like(scene, pick))
            if (column.object == pick.object && column.key == pick.key)
                found.push_back(std::move(column));
    return found;
}

} // namespace

Study::Study(const StudyRequest& request, const Progress& progress)
    : scene_(request.scene), sweep_(make_sweep(scene_, request.seconds, stretch_of(progress, 0, 0.8))),
      readouts_(mw::readouts(scene_, sweep_)), shaft_(shaft_cycle(scene_, sweep_, stretch_of(progress, 0.8, 0.8))) {
    refine(sweep_, scene_, stretch_of(progress, 0.8, 1));
    top_acceleration_ = high_value(*this, [](const Reading& joint) { return norm(joint.acceleration); });
    top_speed_ = high_value(*this, [](const Reading& joint) { return norm(joint.velocity); });
    top_force_ = high_value(*this, [](const Reading& joint) { return joint.effort; });
    top_reaction_ = high_value(*this, [](const Reading& joint) { return norm(joint.reaction); });
}

std::vector<Column> PlotChoice::columns(const Scene& scene, std::span<const Id> selection) const {
    std::vector<Column> found = found_columns(scene, picks);
    if (const Object* selected = selection.size() == 1 ? scene.find(selection[0]) : nullptr;
        found.empty() && selected != nullptr)
        found = found_columns(scene, usual_picks(*selected));
    return found.empty() ? found_columns(scene, usual_picks(scene)) : found;
}

std::optional<Column> PlotChoice::axis_column(const Scene& scene) const {
    const std::vector<Column> found = found_columns(scene, {against});
    return found.empty() ? std::nullopt : std::optional(found[0]);
}

bool PlotChoice::uses_driver(const Study& study) const {
    const Sweep& sweep = study.sweep();
    return sweep.driver && against_driver.value_or(sweep.is_cycle && !sweep.met_limit &&
                                                   study.scene()[sweep.driver].profile == Profile::constant);
}

} // namespace mw
