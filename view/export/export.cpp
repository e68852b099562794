#include "view/export/export.h"

#include "doc/image/picture_checks.h"
#include "doc/system/files.h"
#include "model/core/error.h"
#include "model/scene/queries.h"
#include "model/sim/cycle.h"
#include "view/draw/ghosts.h"
#include "view/draw/guide_ends.h"
#include "view/draw/scene_drawing.h"
#include "view/draw/tag_layout.h"
#include "view/export/frame_sinks.h"
#include "view/export/still.h"
#include "view/render/cairo_renderer.h"
#include "view/render/picture_detail.h"

namespace mw {
namespace {

using Kind = ExportOptions::Kind;

/// A run of a scene that keeps its traces, frame by frame as the window does.
class Take {
public:
    Take(const Setup& setup, const ExportOptions& options, const Progress& progress)
        : simulation_(setup), options_(options), travels_(guide_travels(setup, progress)) {
        if (options.whole_traces)
            cycle_ = cycle_traces(setup, progress);
        traces_.record(simulation_);
    }

    /// Steps to the last frame at or before `t`. Throws Cancelled if `progress` says so.
    void run_to(double t, const Progress& progress = {}) {
        while (simulation_.time() + 1 / frames_a_second <= t + 1e-9) {
            reached(progress, simulation_.time() / t);
            traces_.step(simulation_);
        }
    }

    void at(double t, const std::function<void(const Simulation&)>& use) {
        run_to(t);
        simulation_.sample(t, use);
    }

    void widen(Box& box, double t) {
        at(t, [&](const Simulation& now) {
            box.add(shown_bounds(now, display(now)));
            box.add(guide_bounds(now.shown(), travels_, display(now)));
        });
    }

    void add_traces(Box& box) const {
        for (const auto& [joint, path] : traces().paths())
            for (const Vec2 point : options_.display == Display::images ? Traces::Path() : path)
                box.add(point);
    }

    DrawList draw(double t, const Camera& camera) {
        DrawList list = list_for(camera, options_);
        at(t, [&](const Simulation& now) {
            std::optional<Traces> so_far;
            if (!cycle_ && &now != &simulation_)
                so_far.emplace(traces_).record_between(simulation_, now);
            DrawList ghosts{list.pixel};
            draw_leader(ghosts, now, now.shown(), display(now));
            tags_.begin_frame(t);
            draw_scene(list, now.shown(),
                       {.display = display(now),
                        .names = options_.names,
                        .dimensions = options_.dimensions,
                        .time = t,
                        .inputs = inputs_of(now),
                        .traces = so_far ? &*so_far : &traces(),
                        .travels = &travels_,
                        .ghosts = &ghosts,
                        .tags = &tags_});
        });
        return list;
    }

    void tell_faults(std::vector<std::string>& warnings) {
        for (const Notice& notice : simulation_.take_notices())
            if (notice.is_fault())
                warnings.push_back(text_of(notice, simulation_.machine().scene()));
    }

private:
    const Traces& traces() const { return cycle_ ? *cycle_ : traces_; }
    Display display(const Simulation& now) const { return now.runner().display.value_or(options_.display); }

    Simulation simulation_;
    const ExportOptions& options_;
    GuideTravels travels_;
    TagMemory tags_;
    Traces traces_;
    std::optional<Traces> cycle_;
};

Exported export_picture(const Setup& setup, const Path& path, const ExportOptions& options, const Progress& progress) {
    Take take(setup, options, stretch_of(progress, 0, 0));
    take.run_to(options.time, progress);
    Box box;
    take.widen(box, options.time);
    take.add_traces(box);
    const Camera camera = framing(box, options);
    Exported result = export_still({take.draw(options.time, camera), camera}, setup, path, options.extension);
    take.tell_faults(result.warnings);
    return result;
}

struct Schedule {
    double start = 0;
    double step = 0;
    int64_t count = 1;
    bool loops = false;

    double time_of(int64_t frame) const { return start + static_cast<double>(frame) * step; }
};

int64_t frames_in(double duration, const ExportOptions& options) {
    return std::max<int64_t>(1, std::llround(duration * options.rate));
}

/// A loop is divided into whole frames, and starts once its traces are drawn and its springs have settled, so that it
/// has no seam.
Schedule schedule_for(const Setup& setup, const ExportOptions& options, std::vector<std::string>& warnings,
                      const Progress& progress) {
    constexpr double fallback_seconds = 5;
    constexpr double settling_seconds = 10;
    const auto frames_in = [&](double duration) { return mw::frames_in(duration, options); };
    const auto loop = [&](double start, double period) {
        return Schedule{options.time + start, period / static_cast<double>(frames_in(period)), frames_in(period), true};
    };
    if (options.duration)
        return {options.time, 1 / options.rate, frames_in(*options.duration)};
    if (const auto* clip = setup.scene.get<Clip>(setup.clip)) {
        if (!clip->loops)
            return {options.time, clip->duration / static_cast<double>(frames_in(clip->duration)),
                    frames_in(clip->duration) + 1};
        const Motion& motion = setup.scene.settings.motion;
        if (motion.sway_amplitude > 0 && std::abs(std::remainder(motion.sway_frequency * clip->duration, 1.0)) > 1e-6)
            warnings.push_back(tr("The sway does not repeat with the clip, so the loop has a seam."));
        return loop(std::ceil(settling_seconds / clip->duration) * clip->duration, clip->duration);
    }
    if (const std::optional<Cycle> cycle = find_cycle(setup, progress))
        return loop(cycle->start + cycle->period, cycle->period);
    warnings.push_back(
        tr("The motion does not repeat within two minutes, so the animation is {0} seconds long.", fallback_seconds));
    return {options.time, 1 / options.rate, frames_in(fallback_seconds)};
}

Exported export_animation(const Setup& setup, const Path& path, const ExportOptions& options,
                          const Progress& progress) {
    const std::string& extension = options.extension;
    const FrameFormat format{options.width, options.height, options.rate, options.background.alpha == 0,
                             !setup.clip || setup.scene[setup.clip].loops};
    Exported result;
    const Schedule schedule = schedule_for(setup, options, result.warnings, stretch_of(progress, 0, 0.05));
    const int64_t count = schedule.count;
    const std::unique_ptr<FrameSink> sink =
        options.kind == Kind::sheet
            ? sheet_sink(path, format,
                         {setup.clip ? setup.scene.object(setup.clip).name : path_text(path.stem()), count,
                          schedule.step, schedule.loops})
        : extension == "gif" ? gif_sink(path, format)
        : extension == "png" ? png_sequence_sink(path)
                             : video_sink(path, extension, format);
    const auto reached_frame = [&](int64_t frame, double from, double share) {
        reached(progress, from + share * static_cast<double>(frame) / static_cast<double>(count));
    };

    Take survey(setup, options, stretch_of(progress, 0.05, 0.05));
    survey.run_to(schedule.start, stretch_of(progress, 0.05, 0.06));
    Box box;
    for (int64_t frame = 0; frame < count; ++frame) {
        survey.widen(box, schedule.time_of(frame));
        if (frame == 0)
            survey.add_traces(box);
        reached_frame(frame, 0.06, 0.03);
    }
    const Camera camera = framing(box, options);
    Take take(setup, options, stretch_of(progress, 0.09, 0.09));
    take.run_to(schedule.start, stretch_of(progress, 0.09, 0.1));
    for (int64_t frame = 0; frame < count; ++frame) {
        const DrawList list = take.draw(schedule.time_of(frame), camera);
        check_pixel_total(images_in(list));
        const Pixels pixels = render_pixels(list, camera);
        require_pictures(list, setup);
        if (frame == 0)
            for (const std::string& lack : lacks_of_pictures(list, setup))
                result.warnings.push_back(lack);
        sink->add(pixels);
        reached_frame(frame, 0.1, 0.9);
    }
    sink->finish();
    take.tell_faults(result.warnings);
    return result;
}

Exported export_parts(const Scene& scene, const Path& path, const ExportOptions& options) {
    const Sheet sheet = lay_flat(scene, options.cutting);
    AtomicFile file(path);
    FileStream out(file);
    if (options.extension == "dxf")
        write_dxf(out, sheet);
    else
        write_svg(out, sheet);
    file.commit();
    return {false, sheet.warnings};
}

} // namespace

std::vector<std::string> extensions_for(Kind kind) {
    if (kind == Kind::picture)
        return {"png", "svg", "pdf"};
    if (kind == Kind::animation)
        return {"gif", "mp4", "webm", "png"};
    if (kind == Kind::sheet)
        return {"png"};
    return {"dxf", "svg"};
}

double highest_rate(const std::string& extension) {
    return extension == "gif" ? 50 : infinity;
}

bool can_be_transparent(const std::string& extension) {
    return extension != "mp4";
}

bool is_available(const std::string& extension) {
    return (extension != "mp4" && extension != "webm") || has_ffmpeg();
}

void check_export(const Setup& setup, const ExportOptions& options) {
    if (options.rate > highest_rate(options.extension))
        throw Error(tr("A GIF can show at most 50 frames a second."));
    if (options.background.alpha == 0 && !can_be_transparent(options.extension))
        throw Error(tr("An MP4 cannot be transparent. Choose a background, or WebM."));
    if (!is_available(options.extension))
        throw Error(tr("MP4 and WebM need the program ffmpeg, which is not installed. Install it, or export a GIF or "
                       "numbered PNGs."));
    if (options.kind == Kind::parts)
        require_parts_to_cut(setup.scene);
    if (const auto* clip = setup.scene.get<Clip>(setup.clip);
        options.kind == Kind::sheet && (options.duration || clip != nullptr))
        sheet_size({options.width, options.height}, options.duration
                                                        ? frames_in(*options.duration, options)
                                                        : frames_in(clip->duration, options) + (clip->loops ? 0 : 1));
}

Exported export_scene(const Setup& setup, const Path& path, ExportOptions options, const Progress& progress) {
    if (options.extension.empty())
        options.extension = extension_of(path);
    const std::vector<std::string> extensions = extensions_for(options.kind);
    if (std::ranges::count(extensions, options.extension) == 0)
        throw Error(tr("The name “{0}” must end in one of {1}.", path_text(path.filename()), listed(extensions)));
    check_export(setup, options);
    if (options.kind == Kind::parts)
        return export_parts(setup.scene, path, options);
    try {
        return options.kind == Kind::picture ? export_picture(setup, path, options, progress)
                                             : export_animation(setup, path, options, progress);
    } catch (const Cancelled&) {
        return {true};
    }
}

} // namespace mw
