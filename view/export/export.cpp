#include "view/export/export.h"

#include "doc/image/picture_checks.h"
#include "doc/system/files.h"
#include "model/core/error.h"
#include "model/scene/queries.h"
#include "model/sim/cycle.h"
#include "view/export/frame_sinks.h"
#include "view/export/take.h"
#include "view/render/cairo_renderer.h"
#include "view/render/picture_detail.h"

namespace mw {
namespace {

using Kind = ExportOptions::Kind;

Exported export_picture(const Setup& setup, const Path& path, const ExportOptions& options, const Progress& progress) {
    Take take(setup, options, stretch_of(progress, 0, 0));
    take.run_to(options.time, progress);
    Box box;
    take.widen(box, options.time);
    take.add_traces(box);
    const Viewfinder* frame = frame_for(setup.scene, options);
    const Camera camera = frame != nullptr ? camera_through(*frame, options) : framing(box, options);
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

/// One for each clip of a sheet, or else the one that is given.
std::vector<Setup> setups_for(const Setup& setup, const ExportOptions& options) {
    std::vector<Setup> setups;
    for (const Ref<Clip> clip : options.kind == Kind::sheet ? options.clips : std::vector<Ref<Clip>>())
        setups.emplace_back(setup.scene, setup.mechanism, clip);
    return setups.empty() ? std::vector{setup} : setups;
}

/// Around all that is shown in all of them, unless the scene has a frame.
Camera camera_for(std::span<const Setup> setups, std::span<const Schedule> schedules, const ExportOptions& options,
                  const Progress& progress) {
    if (const Viewfinder* frame = frame_for(setups[0].scene, options))
        return camera_through(*frame, options);
    Box box;
    for (size_t i = 0; i < setups.size(); ++i) {
        Take survey(setups[i], options, stretch_of(progress, 0, 0));
        survey.run_to(schedules[i].start, stretch_of(progress, 0, 0.25));
        for (int64_t frame = 0; frame < schedules[i].count; ++frame) {
            survey.widen(box, schedules[i].time_of(frame));
            if (frame == 0)
                survey.add_traces(box);
            reached(progress, 0.25 + 0.75 * static_cast<double>(frame) / static_cast<double>(schedules[i].count));
        }
    }
    return framing(box, options);
}

SheetIndex sheet_index(std::span<const Setup> setups, std::span<const Schedule> schedules, const Path& path,
                       const Camera& camera, const ExportOptions& options) {
    const Scene& scene = setups[0].scene;
    const Viewfinder* frame = frame_for(scene, options);
    const Box standing = figure_bounds(scene);
    const Vec2 pivot = camera.to_screen(frame != nullptr   ? frame->pivot
                                        : standing.empty() ? camera.centre
                                                           : Vec2{standing.centre().x, standing.low.y});
    SheetIndex index{options.layout, {pivot.x / camera.size.x, pivot.y / camera.size.y}};
    for (size_t i = 0; i < setups.size(); ++i) {
        const auto* clip = scene.get<Clip>(setups[i].clip);
        const double speed =
            clip != nullptr ? clip->stride * scene.settings.motion.scale / clip->duration / camera.pixel : 0;
        index.clips.push_back({clip != nullptr ? scene.object(setups[i].clip).name : path_text(path.stem()),
                               schedules[i].count, schedules[i].step, schedules[i].loops, speed});
    }
    return index;
}

bool is_painted_at_edge(const Pixels& pixels, Colour background) {
    for (int y = 0; y < pixels.height; ++y)
        for (int x = 0; x < pixels.width; x += y == 0 || y == pixels.height - 1 ? 1 : pixels.width - 1)
            if (pixels.at(x, y) != premultiplied(background))
                return true;
    return false;
}

void film(const Setup& setup, const Schedule& schedule, const Camera& camera, const ExportOptions& options,
          FrameSink& sink, std::vector<std::string>& warnings, const Progress& progress) {
    const auto warn = [&](const std::string& warning) {
        if (std::ranges::count(warnings, warning) == 0)
            warnings.push_back(warning);
    };
    Take take(setup, options, stretch_of(progress, 0, 0));
    take.run_to(schedule.start, stretch_of(progress, 0, 0.01));
    for (int64_t frame = 0; frame < schedule.count; ++frame) {
        const DrawList list = take.draw(schedule.time_of(frame), camera);
        check_pixel_total(images_in(list));
        const Pixels pixels = render_pixels(list, camera);
        require_pictures(list, setup);
        if (frame == 0)
            std::ranges::for_each(lacks_of_pictures(list, setup), warn);
        if (frame_for(setup.scene, options) != nullptr && is_painted_at_edge(pixels, options.background) &&
            take.reaches_beyond(camera.view(), schedule.time_of(frame)))
            warn(setup.clip ? tr("In “{0}” the export frame cuts the figure off.",
                                 shortened(setup.scene.object(setup.clip).name))
                            : tr("The export frame cuts the figure off."));
        sink.add(pixels);
        reached(progress, 0.01 + 0.99 * static_cast<double>(frame) / static_cast<double>(schedule.count));
    }
    take.tell_faults(warnings);
}

Exported export_animation(const Setup& setup, const Path& path, const ExportOptions& options,
                          const Progress& progress) {
    const std::string& extension = options.extension;
    const FrameFormat format{options.width, options.height, options.rate, options.background.alpha == 0,
                             !setup.clip || setup.scene[setup.clip].loops};
    Exported result;
    const std::vector<Setup> setups = setups_for(setup, options);
    std::vector<Schedule> schedules;
    schedules.reserve(setups.size());
    for (const Setup& own : setups)
        schedules.push_back(schedule_for(own, options, result.warnings, stretch_of(progress, 0, 0.05)));
    std::unique_ptr<FrameSink> sink = options.kind == Kind::sheet ? nullptr
                                      : extension == "gif"        ? gif_sink(path, format)
                                      : extension == "webp"       ? webp_sink(path, format)
                                      : extension == "png"        ? png_sequence_sink(path)
                                                                  : video_sink(path, extension, format);
    const Camera camera = camera_for(setups, schedules, options, stretch_of(progress, 0.05, 0.09));
    if (!sink)
        sink = sheet_sink(path, format, sheet_index(setups, schedules, path, camera, options));
    const double share = 0.91 / static_cast<double>(setups.size());
    for (size_t i = 0; i < setups.size(); ++i) {
        const double from = 0.09 + share * static_cast<double>(i);
        film(setups[i], schedules[i], camera, options, *sink, result.warnings,
             stretch_of(progress, from, from + share));
    }
    sink->finish();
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
        return {"gif", "webp", "mp4", "webm", "png"};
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
    int64_t frames = 0;
    for (const Setup& own : setups_for(setup, options))
        if (const auto* clip = setup.scene.get<Clip>(own.clip); options.duration || clip != nullptr)
            frames += options.duration ? frames_in(*options.duration, options)
                                       : frames_in(clip->duration, options) + (clip->loops ? 0 : 1);
    if (const ExportOptions sized = sized_for(setup.scene, options);
        options.kind == Kind::sheet && frames > 0 && !options.layout.trims)
        sheet_size({sized.width + options.layout.padding, sized.height + options.layout.padding}, frames);
}

Exported export_scene(const Setup& setup, const Path& path, ExportOptions options, const Progress& progress) {
    if (options.extension.empty())
        options.extension = extension_of(path);
    const std::vector<std::string> extensions = extensions_for(options.kind);
    if (std::ranges::count(extensions, options.extension) == 0)
        throw Error(tr("The name “{0}” must end in one of {1}.", path_text(path.filename()), listed(extensions)));
    check_export(setup, options);
    options = sized_for(setup.scene, std::move(options));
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
