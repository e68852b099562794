#include "view/textbook/textbook.h"

#include "model/core/overloaded.h"
#include "model/edit/poses.h"
#include "model/scene/queries.h"
#include "model/scene/transform.h"
#include "view/synthesis/insertion.h"

#include <utility>

namespace mw {
namespace {

/// More than any answer has designs.
constexpr uint64_t keys_an_answer = 100;

void shift_card(Card& card, Vec2 shift) {
    transform(card.scene, {shift});
    for (auto [joint, path] : card.traces.paths()) {
        for (Vec2& point : path)
            point += shift;
        card.traces.put(joint, std::move(path));
    }
    card.reach = {card.reach.low + shift, card.reach.high + shift};
    card.draw_behind = [draw = std::move(card.draw_behind), shift](DrawList& list) {
        DrawList own{list.pixel};
        draw(own);
        list.append(std::move(own), {shift});
    };
}

} // namespace

Textbook::Textbook(Editor& editor, Preview& preview, std::function<const Scene&()> figure)
    : editor_(editor), preview_(preview), figure_(std::move(figure)), job_(editor.host().jobs) {}

std::optional<Textbook::Question> Textbook::question_of(Action problem) const {
    if (problem == Action::design_for_function)
        return function;
    if (problem == Action::design_for_swing)
        return swing;
    if (!poses_ || scene()[poses_].frames.size() < 2)
        return std::nullopt;
    Poses poses = scene()[poses_];
    poses.machine.clear();
    return std::pair(Id(poses_), std::move(poses));
}

void Textbook::follow(Action problem) {
    poses_ = poses_in_focus(scene(), editor_.selection.ids());
    swing.unit = scene().settings.length_unit;
    const bool is_other = std::exchange(problem_, problem) != problem;
    std::optional<Question> question = question_of(problem);
    if (question == question_)
        return;
    question_ = std::move(question);
    job_.drop();
    if (is_other || !question_)
        take(nullptr, {});
    if (!question_)
        return;
    job_.start(
        "",
        [asked = *question_](const Progress& progress) {
            return std::visit(
                Overloaded{
                    [&](const std::pair<Id, Poses>& own) -> Answer {
                        return PosesAnswer{own.second, textbook::guide_body(own.second, progress)};
                    },
                    [&](const FunctionQuestion& own) -> Answer {
                        const textbook::FunctionProblem stated = problem_of(own);
                        return FunctionAnswer{stated.table, textbook::generate_function(stated, progress)};
                    },
                    [](const textbook::SwingProblem& own) -> Answer { return textbook::design_crank_rockers(own); }},
                asked);
        },
        [this](Answer found) {
            take(std::make_shared<const Answer>(std::move(found)), {});
            editor_.changed();
        },
        [this](const Error& error) {
            take(nullptr, error.what());
            editor_.changed();
        });
}

void Textbook::take(std::shared_ptr<const Answer> answer, std::string refusal) {
    answer_ = std::move(answer);
    refusal_ = std::move(refusal);
    first_key_ += keys_an_answer;
    cards_.clear();
}

std::vector<Id> Textbook::machine() const {
    if (problem_ == Action::design_for_poses)
        return scene().find(poses_) != nullptr ? scene()[poses_].machine : std::vector<Id>();
    // The latest of which anything is left. An earlier one that is still there has become the user's own.
    std::vector<Id> latest;
    for (const Insertion& insertion : insertions_) {
        std::vector<Id> parts = insertion.parts;
        std::erase_if(parts, [&](Id id) { return scene().find(id) == nullptr; });
        if (insertion.problem == problem_ && !parts.empty())
            latest = std::move(parts);
    }
    return latest;
}

std::optional<uint64_t> Textbook::chosen() const {
    const auto found = std::ranges::find(insertions_, machine(), &Insertion::parts);
    return found != insertions_.end() && found->key >= first_key_ ? std::optional(found->key) : std::nullopt;
}

size_t Textbook::design_in_view() const {
    const auto tried = std::ranges::find(cards_, preview_.card(), &SharedCard::get);
    return tried != cards_.end() ? static_cast<size_t>(tried - cards_.begin())
                                 : static_cast<size_t>(chosen().value_or(first_key_) - first_key_);
}

Vec2 Textbook::clearing_shift(std::span<const Card> cards) const {
    if (problem_ == Action::design_for_poses)
        return {};
    std::vector<Id> own = machine();
    if (obstacle_to_removal(scene(), own, {}) != nullptr)
        own.clear();
    Box taken;
    for (const Object& object : scene().objects())
        if (std::ranges::count(own, object.id) == 0 && !object.has(Trait::remark))
            taken.add(bounds_of(scene(), object));
    Box wanted;
    for (const Card& card : cards)
        wanted.add(card.reach);
    if (taken.empty() || wanted.empty())
        return {};
    const double unit = display_unit(Quantity::length, scene().settings.length_unit).si;
    const double step = round_step(norm(taken.size()) / 10 / unit + 1) * unit;
    return Vec2{std::ceil((taken.high.x - wanted.low.x) / step) + 2, std::round(taken.low.y / step)} * step;
}

Offer Textbook::offer() {
    std::vector<Card> cards = answer_ ? cards_of(*answer_, scene().settings.length_unit) : std::vector<Card>();
    const Vec2 shift = clearing_shift(cards);
    // A card that stays the same goes on moving.
    const auto is_same = [](const Card& card, const SharedCard& known) {
        return card.description == known->description;
    };
    if (std::exchange(shift_, shift) != shift || !std::ranges::equal(cards, cards_, is_same)) {
        cards_.clear();
        for (Card& card : cards) {
            shift_card(card, shift);
            card.key = first_key_ + cards_.size();
            card.choose = [this, key = card.key] {
                follow(problem_); // the window may not yet have caught up with the document
                if (!job_.running() && key >= first_key_)
                    choose(Card(*offer().cards[key - first_key_]));
            };
            cards_.push_back(std::make_shared<const Card>(std::move(card)));
        }
    }
    return {first_key_, cards_, chosen()};
}

void Textbook::choose(const Card& card) {
    if (chosen() == card.key) {
        frame_machine(editor_.camera, card.reach);
        editor_.set_playing(true);
        return;
    }
    const Id owner = problem_ == Action::design_for_poses ? Id(poses_) : Id();
    std::vector<Id> inserted;
    const auto record = [&](Scene& scene, const std::vector<Id>& parts) {
        inserted = parts;
        if (auto* poses = scene.get<Poses>(owner))
            poses->machine = parts;
    };
    if (choose_machine(editor_, preview_, figure_(), card, machine(), owner, record))
        insertions_.push_back({problem_, card.key, std::move(inserted)});
}

Message Textbook::advice() const {
    if (!question_)
        return {poses_ ? tr("Now place the second pose. There can be up to five.")
                       : tr("Drag on the canvas from the body's tail to its tip, once for each pose, or add poses here "
                            "and type them. Linkages that carry the body through them will appear.")};
    if (job_.running())
        return {tr("Working it out…")};
    if (!answer_)
        return {refusal_, true};
    if (const auto verdict = verdict_on(*answer_))
        return *verdict;
    return {machine().empty() ? tr("Point at a machine to try it on the canvas. Click to insert it.")
                              : tr("Click another machine to replace the one in the scene.")};
}

} // namespace mw
