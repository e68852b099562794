#include "view/tuning/fitting.h"

#include "model/scene/queries.h"
#include "model/synthesis/path_goal.h"
#include "view/tuning/fit_wording.h"
#include "view/tuning/padlock_tool.h"

#include <utility>

namespace mw {
namespace {

constexpr ToolInfo padlock_info{"padlocks", translatable("Fit to path"), "", "tune", "",
                                nullptr,    ToolInfo::Role::reshapes};

/// The selected one, or the one whose pen or machine is selected, or else the newest.
Ref<PenPath> likeliest_path(const Scene& scene, const Selection& selection) {
    Ref<PenPath> likeliest;
    int best = 0;
    const auto is_selected = [&](Id id) { return selection.contains(id); };
    for (const Object& object : scene.objects()) {
        const auto* path = object.as<PenPath>();
        if (path == nullptr)
            continue;
        const bool is_meant = is_selected(path->pen) || std::ranges::any_of(path->machine, is_selected);
        if (const int claim = is_selected(object.id) ? 3 : is_meant ? 2 : 1; claim >= best) {
            best = claim;
            likeliest = object.id;
        }
    }
    return likeliest;
}

/// The one selected joint, the path's own pen, or the one traced joint.
JointRef obvious_pen(const Scene& scene, const Selection& selection, const PenPath& path) {
    const auto sole = [&](const std::function<bool(const Object&)>& test) {
        const auto passes = [&](const Object& object) { return can_draw(object) && test(object); };
        const auto objects = scene.objects();
        return std::ranges::count_if(objects, passes) == 1 ? std::ranges::find_if(objects, passes)->id : Id();
    };
    if (const Id selected = sole([&](const Object& joint) { return selection.contains(joint.id); }))
        return selected;
    return path.pen ? Id(path.pen) : sole([](const Object& joint) { return joint.as<Joint>()->traced; });
}

} // namespace

void Fitting::open() {
    path_ = likeliest_path(scene(), editor_.selection);
    if (!path_) {
        editor_.say(tr("There is no path to fit to. Draw one with Sketch path first."), true);
        return;
    }
    if (const JointRef pen = obvious_pen(scene(), editor_.selection, scene()[path_]))
        pen_ = pen;
    result_.reset();
    editor_.selection.set({});
    editor_.toolbox.take(padlock_info, [this] { return make_padlock_tool(*this); });
    changed();
}

bool Fitting::is_open() const {
    return &editor_.toolbox.current() == &padlock_info;
}

void Fitting::follow() {
    if (is_running() && (!is_open() || scene() != fitted_))
        job_.drop();
}

const Fitting::Subject& Fitting::subject() const {
    if (!subject_ || subject_->first != scene())
        subject_.emplace(scene(), surveyed());
    return subject_->second;
}

Fitting::Subject Fitting::surveyed() const {
    const PenPath* path = scene().get<PenPath>(path_);
    if (path == nullptr)
        return {.obstacle = tr("There is no path to fit to. Draw one with Sketch path first.")};
    Subject subject{path_, scene().get<Joint>(pen_) != nullptr ? pen_ : JointRef()};
    try {
        const Anatomy anatomy = anatomy_of(scene(), subject.pen);
        subject.dimensions = dimensions_of(scene(), anatomy);
        subject.held = locks_in_force(scene(), anatomy, {}).dimensions;
        for (const Dimension& dimension : subject.dimensions)
            if (!subject.held.contains(dimension) && follows_formula(scene(), dimension))
                subject.bound.insert(dimension);
        for (const Ref<Link> link : all_of_kind<Link>(scene(), anatomy.working))
            subject.has_straight_pins |= !pins_in_line(scene(), scene()[link]).empty();
        check_goal(goal_of(*path));
    } catch (const Error& error) {
        subject.obstacle = error.what();
    }
    if (subject.obstacle.empty() && scene() == fitted_)
        subject.obstacle = refusal_;
    return subject;
}

void Fitting::changed() {
    job_.drop();
    refusal_.clear();
    subject_.reset();
    editor_.changed();
}

void Fitting::choose_path(Ref<PenPath> path) {
    path_ = path;
    if (scene()[path].pen)
        pen_ = scene()[path].pen;
    result_.reset();
    changed();
}

void Fitting::choose_pen(JointRef pen) {
    if (std::exchange(pen_, pen) == pen)
        return;
    result_.reset();
    changed();
}

bool Fitting::is_locked_by_choice(const Dimension& dimension) const {
    const auto choice = choices_.find(dimension);
    return choice != choices_.end() ? choice->second : subject().bound.contains(dimension);
}

Locks Fitting::chosen_locks() const {
    Locks locks{.keeps_links_straight = keeps_links_straight_};
    for (const Dimension& dimension : subject().dimensions)
        if (is_locked_by_choice(dimension))
            locks.dimensions.insert(dimension);
    return locks;
}

bool Fitting::is_locked(const Dimension& dimension) const {
    return is_locked_by_choice(dimension) || subject().held.contains(dimension);
}

bool Fitting::has_own_locks() const {
    return std::ranges::any_of(subject().dimensions, [&](const Dimension& it) { return is_locked_by_choice(it); });
}

void Fitting::set_locked(const Dimension& dimension, bool locked) {
    choices_[dimension] = locked;
    changed();
}

void Fitting::keep_links_straight(bool keeps) {
    keeps_links_straight_ = keeps;
    changed();
}

void Fitting::start() {
    if (!subject().obstacle.empty()) {
        editor_.say(subject().obstacle, true);
        return;
    }
    editor_.set_playing(false);
    fitted_ = scene();
    so_far_.reset();
    result_.reset();
    const auto asked = std::make_shared<const Result>(Result{editor_.playback.posed(), goal_of(scene()[path_])});
    job_.start_reporting<Fit>(
        tr("Fitting to the path"),
        [asked, pen = pen_, locks = chosen_locks()](const Progress& progress, const FitSoFar& report) {
            return fit_to_path(asked->before, pen, asked->goal, locks, progress, report);
        },
        [this](const Fit& fit) {
            so_far_ = fit;
            editor_.changed(Change::picture);
        },
        [this, asked](Fit fit) {
            if (is_open() && scene() == fitted_)
                finish({asked->before, asked->goal, std::move(fit)});
        },
        [this](const Error& error) {
            changed();
            if (dynamic_cast<const Cancelled*>(&error) == nullptr)
                editor_.say(refusal_ = error.what(), true);
        });
    editor_.changed();
}

void Fitting::cancel() {
    changed();
}

void Fitting::finish(Result result) {
    const auto take_fit = [&](Scene& scene) {
        scene = result.fit.scene;
        scene[path_].pen = pen_;
        scene[pen_].traced |= !scene.object(pen_).locked;
    };
    if (result.fit.is_improved && !editor_.edit(tr("Fit to Path"), take_fit))
        return;
    fitted_ = scene();
    const Box view = editor_.camera.view();
    const auto is_in_view = [&](const Dimension& it) {
        return it.kind != Dimension::Kind::pivot || view.contains(scene().position(it.part));
    };
    if (result.fit.is_improved && !std::ranges::all_of(subject().dimensions, is_in_view))
        editor_.fit();
    editor_.say(verdict_on(result_.emplace(std::move(result))));
}

const Fitting::Result* Fitting::result() const {
    return result_ && scene() == fitted_ ? &*result_ : nullptr;
}

bool can_draw(const Object& object) {
    return object.is<Joint>() && !object.as<Joint>()->fixed;
}

} // namespace mw
