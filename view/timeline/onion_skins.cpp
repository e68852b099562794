#include "view/timeline/onion_skins.h"

#include "view/draw/ghosts.h"

namespace mw {
namespace {

/// The key times on either side of `now`. In a loop they go round.
std::array<std::optional<double>, 2> neighbouring_keys(const Clip& clip, double now) {
    constexpr double slack = 1e-4;
    std::set<double> times = key_times(clip);
    std::erase_if(times, [&](double time) { return std::abs(time - now) < slack; });
    std::array<std::optional<double>, 2> found;
    const auto after = times.upper_bound(now);
    if (after != times.begin() || (clip.loops && !times.empty()))
        found[0] = *std::prev(after != times.begin() ? after : times.end());
    if (after != times.end() || (clip.loops && !times.empty()))
        found[1] = after != times.end() ? *after : *times.begin();
    return found;
}

} // namespace

OnionSkins::OnionSkins(const Editor& editor)
    : editor_(editor), skins_(editor.host().jobs, "", pose, [&editor] { editor.changed(Change::picture); }) {}

OnionSkins::Skins OnionSkins::pose(const Request& request, const Progress& progress) {
    Skins skins;
    for (size_t i = 0; i < skins.size(); ++i) {
        if (!request.times[i])
            continue;
        Simulation simulation({request.scene, request.mechanism, request.clip});
        simulation.run_to(*request.times[i], progress);
        simulation.sample(*request.times[i], [&](const Simulation& then) { skins[i] = then.shown(); });
    }
    return skins;
}

void OnionSkins::draw(DrawList& list) {
    constexpr std::array colours{rgb(0xe5484d), rgb(0x17a568)};
    const Setup setup = editor_.playback.setup();
    if (!shown || !setup.clip || editor_.playback.playing())
        return;
    const Skins* skins = skins_.of(
        {setup.scene, setup.mechanism, setup.clip, neighbouring_keys(setup.scene[setup.clip], editor_.keying.time())});
    for (size_t i = 0; i < colours.size() && skins_.is_current(); ++i)
        if ((*skins)[i])
            draw_onion_skin(list, *(*skins)[i], editor_.display(), colours[i]);
}

} // namespace mw
