#include "model/sim/guide_travels.h"

#include "model/scene/queries.h"
#include "model/sim/cycle.h"

namespace mw {
namespace {

/// Where one part has been along its guide.
class TravelLog {
public:
    explicit TravelLog(double start) : range_{start, start}, start_(start), last_(start) {}

    void note(double travel) {
        is_on_new_ground_ = travel < range_.low || travel > range_.high;
        range_ = {std::min(range_.low, travel), std::max(range_.high, travel)};
        last_ = travel;
    }
    Range range() const { return range_; }
    double length() const { return range_.high - range_.low; }
    /// A cycle may also end on new ground, but only just beside its start.
    bool runs_off() const { return is_on_new_ground_ && std::abs(last_ - start_) > length() / 2; }

private:
    Range range_;
    double start_;
    double last_;
    bool is_on_new_ground_ = false;
};

} // namespace

bool slides_on_guide(const Scene& scene, const Object& object) {
    return object.has(Trait::slides) && !scene.object(rail_of(object)).has(Trait::body);
}

GuideTravels guide_travels(const Setup& setup, const Progress& progress) {
    std::map<Id, TravelLog> logs;
    for (const Object& object : setup.scene.objects())
        if (slides_on_guide(setup.scene, object))
            logs.try_emplace(object.id, travel_of(setup.scene, object.id));
    if (logs.empty())
        return {};
    const auto note = [&](const Scene& posed) {
        for (auto& [part, log] : logs)
            log.note(travel_of(posed, part));
    };
    visit_cycle(setup, note, progress);
    const double longest = 4 * extent_of(setup.scene);
    GuideTravels travels;
    for (const auto& [part, log] : logs)
        if (!log.runs_off() && log.length() <= longest)
            travels[part] = log.range();
    return travels;
}

} // namespace mw
