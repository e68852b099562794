#include "model/rig/mixer.h"

namespace mw {
namespace {

double faded_share(double since, double fade) {
    return since + 1e-9 >= fade ? 1 : eased(Easing::smooth, std::max(0.0, since) / fade);
}

double blended(Attribute attribute, double under, double over, double weight) {
    if (weight >= 1 || steps(attribute))
        return weight >= 0.5 ? over : under;
    return std::lerp(turns(attribute) ? unwrap(under, over) : under, over, weight);
}

bool leaves_alone(const Track& track, double own) {
    return std::ranges::all_of(track.keys, [&](const Key& key) { return std::abs(key.value - own) < 1e-9; });
}

} // namespace

const Playing* Mixer::bottom() const {
    const Playing* found = nullptr;
    for (const Playing& own : playing)
        found = own.on_top ? found : &own;
    return found != nullptr && !found->stopped ? found : nullptr;
}

void Mixer::start(const Scene& scene, Ref<Clip> clip, double time, double fade, bool on_top) {
    Playing own{clip, time, on_top, time, fade};
    if (on_top)
        std::erase_if(playing, [&](const Playing& other) { return other.on_top && other.clip == clip; });
    if (on_top && !scene[clip].loops) {
        own.stopped = time + scene[clip].duration / speed_of(clip);
        own.fade_out = fade;
    }
    playing.insert(on_top ? playing.end() : std::ranges::find_if(playing, &Playing::on_top), own);
    prune(scene, time);
}

void Mixer::stop(Id clip, double time, double fade) {
    const bool is_bottom = bottom() != nullptr && bottom()->clip == clip;
    for (Playing& own : playing) {
        // What the bottom one was still fading from must not come back.
        if ((own.on_top ? own.clip == clip : is_bottom) && own.stopped.value_or(infinity) > time) {
            own.stopped = time;
            own.fade_out = fade;
        }
    }
}

void Mixer::set_speed(Id clip, double speed, double time) {
    for (Playing& own : playing) {
        if (own.clip != clip)
            continue;
        own.start = time - elapsed(own, time) / speed;
        if (own.stopped > time)
            own.stopped = time + (*own.stopped - time) * speed_of(clip) / speed;
    }
    speeds[clip] = speed;
}

void Mixer::prune(const Scene& scene, double time) {
    // A script may start clips faster than they fade.
    constexpr std::ptrdiff_t most_fading = 16;
    auto first = playing.begin();
    for (auto own = playing.begin(); own != playing.end() && !own->on_top; ++own)
        first = faded_share(time - own->began, own->fade_in) >= 1 ? own : own - first > most_fading ? first + 1 : first;
    playing.erase(playing.begin(), first);
    std::erase_if(playing, [&](const Playing& own) {
        return scene.get<Clip>(own.clip) == nullptr ||
               (own.stopped && time >= *own.stopped && faded_share(time - *own.stopped, own.fade_out) >= 1);
    });
}

Mix Mixer::mix(const Scene& scene, const ChannelValues& own, double time) const {
    Mix result;
    for (const Playing& layer : playing) {
        const Clip& clip = scene[layer.clip];
        const double now = clip_time(clip, elapsed(layer, time));
        const double out =
            layer.stopped && time >= *layer.stopped ? faded_share(time - *layer.stopped, layer.fade_out) : 0;
        const double weight = faded_share(time - layer.began, layer.fade_in) * (1 - out);
        ChannelValues values = values_at(scene, clip, now);
        if (layer.on_top) {
            for (const Track& track : clip.tracks) {
                if (leaves_alone(track, own.at(track.channel)))
                    values.erase(track.channel);
                else if (strides(scene, track.channel))
                    values[track.channel] += result.slip;
            }
        } else {
            result.slip = std::lerp(result.slip, clip.stride * now / clip.duration, weight);
            for (const auto& [channel, value] : result.values) // it takes all the rest back to the figure's own pose
                values.try_emplace(channel, own.at(channel));
        }
        if (result.values.empty() && weight >= 1) {
            result.values = std::move(values);
            continue;
        }
        for (const auto& [channel, value] : values) {
            double& under = result.values.try_emplace(channel, own.at(channel)).first->second;
            under = blended(channel.attribute, under, value, weight);
        }
    }
    return result;
}

double Mixer::travel(const Scene& scene, double time) const {
    const Playing* own = bottom();
    const Clip* clip = own != nullptr ? scene.get<Clip>(own->clip) : nullptr;
    if (clip == nullptr)
        return 0;
    const double rounds = std::max(0.0, elapsed(*own, time)) / clip->duration;
    return clip->stride * (clip->loops ? rounds : std::min(rounds, 1.0));
}

} // namespace mw
