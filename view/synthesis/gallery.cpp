#include "view/synthesis/gallery.h"

#include "model/synthesis/path_goal.h"
#include "view/draw/scene_drawing.h"
#include "view/synthesis/insertion.h"
#include "view/synthesis/wording.h"

#include <utility>

namespace mw {
namespace {

double least_error(const std::vector<Candidate>& candidates, std::optional<Family> family = {}) {
    double least = HUGE_VAL;
    for (const Candidate& candidate : candidates)
        if (candidate.family == family.value_or(candidate.family))
            least = std::min(least, candidate.misfit.rms);
    return least;
}

/// Two searches find many machines twice, so each family is taken whole from the one that did better in it.
std::vector<Candidate> better_of(const std::vector<Candidate>& earlier, const std::vector<Candidate>& later) {
    if (earlier.empty())
        return later;
    const auto is_bettered = [&](const Candidate& candidate) {
        return least_error(later, candidate.family) < 0.99 * least_error(earlier, candidate.family);
    };
    std::vector<Candidate> both;
    std::ranges::remove_copy_if(earlier, std::back_inserter(both), is_bettered);
    std::ranges::copy_if(later, std::back_inserter(both), is_bettered);
    if (std::ranges::any_of(later, is_bettered))
        std::ranges::stable_sort(both, {}, [](const Candidate& candidate) { return candidate.misfit.rms; });
    return both;
}

/// Those that fit well come first, and the kinds take turns, so that the first page shows what choice there is.
std::vector<Candidate> in_varied_order(std::vector<Candidate> candidates, const Goal& goal) {
    std::map<std::string, int> of_kind;
    std::map<uint64_t, std::pair<bool, int>> ranks;
    for (const Candidate& candidate : candidates)
        ranks[candidate.key] = {!fits_well(goal, candidate.misfit), of_kind[candidate.title]++};
    std::ranges::stable_sort(candidates, {}, [&](const Candidate& candidate) { return ranks.at(candidate.key); });
    return candidates;
}

/// The same for all of a path's machines, since the first that is inserted may set it for those that replace it.
double part_size_for(const Goal& goal) {
    const double usual = Settings{}.part_size;
    const double bars = goal.diagonal() / usual;
    return bars > 12 && bars < 50 ? usual : round_step(goal.diagonal() / 45);
}

/// Every card draws it with every frame, and a file may have given it a hundred thousand points.
PenPath thinned_for_cards(PenPath path) {
    const size_t stride = path.points.size() / 500 + 1;
    std::vector<Waypoint> kept;
    for (size_t i = 0; i < path.points.size(); ++i)
        if (i % stride == 0 || i + 1 == path.points.size())
            kept.push_back(path.points[i]);
    path.points = std::move(kept);
    path.confines_pivots = false; // its label would fill the card
    return path;
}

PenPath without_machine(PenPath path) {
    path.pen = {};
    path.machine.clear();
    return path;
}

} // namespace

Gallery::Gallery(Editor& editor, Preview& preview, std::function<const Scene&()> figure)
    : editor_(editor), preview_(preview), figure_(std::move(figure)), newest_seen_(scene().last_id()),
      job_(editor.host().jobs) {}

bool Gallery::takes_new_path() {
    const Id seen = std::exchange(newest_seen_, std::max(newest_seen_, scene().last_id()));
    for (const Object& object : scene().objects())
        if (object.id > seen && object.is<PenPath>() && !object.as<PenPath>()->pen) {
            subject_ = object.id;
            return true;
        }
    return false;
}

Ref<PenPath> Gallery::next_subject() const {
    if (const Object* selected = editor_.selection.sole(); selected != nullptr && selected->is<PenPath>())
        return selected->id;
    if (path() != nullptr)
        return subject_;
    const auto objects = scene().objects();
    const auto newest = std::find_if(objects.rbegin(), objects.rend(), std::mem_fn(&Object::is<PenPath>));
    return newest != objects.rend() ? newest->id : Id{};
}

void Gallery::follow() {
    subject_ = next_subject();
    std::optional<Question> question;
    if (path() != nullptr)
        question = {subject_, without_machine(*path()), family_};
    if (question != question_)
        ask(std::move(question));
    else if (state_ == State::suspended)
        start();
}

void Gallery::set_family(std::optional<Family> family) {
    family_ = family;
    follow();
    editor_.changed();
}

void Gallery::ask(std::optional<Question> question) {
    job_.drop();
    question_ = std::move(question);
    ++questions_asked_;
    state_ = State::finished;
    found_before_.clear();
    found_.clear();
    inserted_.clear();
    cards_.clear();
    tried_before_ = tried_ = 0;
    if (!question_)
        return;
    goal_ = goal_of(question_->wishes);
    options_ = {.family = family_, .effort = first_effort, .seed = 0};
    try {
        check_goal(goal_);
        start();
    } catch (const Error& error) {
        state_ = State::refused;
        refusal_ = error.what();
    }
}

void Gallery::start() {
    found_before_ = better_of(found_before_, std::exchange(found_, {}));
    tried_before_ += std::exchange(tried_, 0);
    refusal_.clear();
    state_ = State::searching;
    ++options_.seed; // or it would begin with the work that has been done
    job_.start_reporting<Findings>(
        "",
        [search = search, goal = goal_, options = options_](const Progress& progress, const auto& report) {
            return search(goal, options, progress, report);
        },
        [this](Findings findings) { take(std::move(findings)); },
        [this](Findings findings) {
            state_ = State::finished;
            take(std::move(findings));
        },
        [this](const Error& error) {
            state_ = State::finished;
            refusal_ = error.what();
            editor_.changed();
        });
}

void Gallery::take(Findings findings) {
    found_ = std::move(findings.candidates);
    for (Candidate& candidate : found_) // a key holds only within one search
        candidate.key += options_.seed << 48U;
    tried_ = findings.linkages_tried;
    editor_.changed();
}

void Gallery::cancel() {
    if (!is_searching())
        return;
    job_.drop();
    state_ = State::cancelled;
    editor_.changed();
}

void Gallery::suspend() {
    if (is_searching())
        state_ = State::suspended;
    job_.drop();
}

bool Gallery::can_search_longer() const {
    return question_ && !is_searching() && state_ != State::refused;
}

void Gallery::search_longer() {
    if (!can_search_longer())
        return;
    if (state_ == State::finished)
        options_.effort = std::min<double>(4 * options_.effort, greatest_effort);
    start();
    editor_.changed();
}

const Candidate* Gallery::chosen() const {
    const auto found = path() != nullptr ? inserted_.find(path()->pen) : inserted_.end();
    return found != inserted_.end() ? &found->second : nullptr;
}

std::vector<Candidate> Gallery::on_offer() const {
    std::vector<Candidate> candidates = better_of(found_before_, found_);
    // The user may want to compare the others with it.
    if (const Candidate* own = chosen();
        own != nullptr && std::ranges::count(candidates, own->key, &Candidate::key) == 0)
        candidates.insert(std::ranges::find_if(
                              candidates, [&](const Candidate& other) { return other.misfit.rms > own->misfit.rms; }),
                          *own);
    return in_varied_order(std::move(candidates), goal_);
}

SharedCard Gallery::make_card(const Candidate& candidate) {
    Card card = worded_card(goal_, candidate, scene().settings.length_unit);
    if (const auto known = cards_.find(candidate.key);
        known != cards_.end() && known->second->description == card.description)
        return known->second;
    card.scene = candidate.scene;
    card.scene.settings.part_size = part_size_for(goal_);
    Traces::Path loop(candidate.curve.begin(), candidate.curve.end());
    loop.push_back(loop.front());
    card.traces.put(candidate.pen, std::move(loop));
    card.reach = candidate.reach;
    card.reach.add(goal_.bounds());
    // Room for the stands of its pivots.
    const Vec2 margin = Vec2{1, 1} * (0.04 * norm(card.reach.size()));
    card.reach = {card.reach.low - margin, card.reach.high + margin};
    Scene alone;
    alone.object(alone.add(thinned_for_cards(question_->wishes))).colour = scene().object(subject_).colour;
    card.draw_behind = [alone](DrawList& list) { draw_scene(list, alone, {}); };
    card.choose = [this, candidate, asked = questions_asked_] {
        follow(); // the window may not yet have caught up with the document
        if (asked == questions_asked_)
            choose(candidate);
    };
    return std::make_shared<const Card>(std::move(card));
}

Offer Gallery::offer() {
    Offer offer{questions_asked_};
    for (const Candidate& candidate : on_offer())
        offer.cards.push_back(make_card(candidate));
    cards_.clear();
    for (const SharedCard& card : offer.cards)
        cards_[card->key] = card;
    if (const Candidate* own = chosen())
        offer.chosen = own->key;
    return offer;
}

void Gallery::choose(const Candidate& candidate) {
    const SharedCard card = make_card(candidate);
    if (chosen() != nullptr && chosen()->key == candidate.key) {
        frame_machine(editor_.camera, card->reach);
        editor_.set_playing(true);
        return;
    }
    const auto record = [&](Scene& scene, const std::vector<Id>& parts) {
        scene[subject_].pen = parts[candidate.scene.index_of(candidate.pen)];
        scene[subject_].machine = parts;
    };
    if (!choose_machine(editor_, preview_, figure_(), *card, path()->machine, subject_, record))
        return;
    inserted_[path()->pen] = candidate;
    editor_.selection.set({}); // the path's handles would hide the pen
}

Message Gallery::advice() const {
    if (!question_)
        return {tr("Sketch a path on the canvas, or import one. Machines that draw it will appear here.")};
    const std::vector<Candidate> candidates = on_offer();
    if (candidates.empty()) {
        if (!refusal_.empty())
            return {refusal_, true};
        return {is_searching() ? tr("Looking for machines that draw the path…")
                               : tr("The search was cancelled before it had found a machine.")};
    }
    if (!is_searching() && !fits_well(goal_, {.rms = least_error(candidates)}))
        return {poor_fit_advice(goal_, family_, candidates.front()), true};
    if (path()->machine.empty())
        return {tr("Point at a machine to try it on the canvas. Click to insert it.")};
    return {chosen() != nullptr ? tr("Click another machine to replace the one in the scene.")
                                : tr("Click a machine to replace yours, or keep yours and use Fit to path.")};
}

} // namespace mw
