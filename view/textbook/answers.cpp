#include "view/textbook/answers.h"

#include "model/core/overloaded.h"
#include "model/geometry/circles.h"
#include "view/draw/palette.h"
#include "view/draw/scene_drawing.h"
#include "view/synthesis/wording.h"

namespace mw {
namespace {

/// Of the extent of the poses, or of the output's swing.
constexpr double poor_error_share = 0.02;

std::string fine_degrees(double angle) {
    return rounded_text(angle / radians(1), 2) + "°";
}

std::string brief_length(double length, LengthUnit lengths) {
    const Unit unit = display_unit(Quantity::length, lengths);
    return brief_number(length / unit.si) + " " + unit.symbol;
}

bool transmits_poorly(const textbook::Design& design) {
    return design.least_transmission < textbook::good_transmission - radians(0.5); // as it is shown
}

/// The dimensions, which are what a textbook asks for.
std::string dimensions_of(const textbook::Linkage& it, LengthUnit lengths) {
    const auto text = [&](double length) { return display_text(length, Quantity::length, lengths); };
    if (it.slide)
        return tr("Input {0}, coupler {1}, slider's offset {2}", text(it.input), text(it.coupler),
                  text(std::abs(cross(*it.slide, it.output_pivot - it.input_pivot))));
    return tr("Input {0}, coupler {1}, output {2}, pivots {3} apart", text(it.input), text(it.coupler), text(it.output),
              text(distance(it.input_pivot, it.output_pivot)));
}

/// `fit` is the first figure, unless it is only the transmission angle that is poor.
Card design_card(const textbook::Design& design, LengthUnit lengths, const std::string& fit, bool fits_poorly,
                 const std::string& third) {
    const std::string angle = rounded_text(design.least_transmission / radians(1), 0) + "°";
    Card card{.title = tr(textbook::kind_of_design(design)),
              .figures = {fit, tr("Transmission {0}", angle), third},
              .is_poor = fits_poorly || transmits_poorly(design),
              .scene = design.scene,
              .traces = design.traces,
              .reach = design.reach};
    if (card.is_poor && !fits_poorly)
        std::swap(card.figures[0], card.figures[1]);
    card.description = dimensions_of(design.linkage, lengths);
    return card;
}

/// The angle that a link sweeps.
void draw_sector(DrawList& list, Vec2 pivot, double radius, double from, double sweep) {
    std::vector<Vec2> outline = arc_points(pivot, radius, from, sweep);
    if (std::abs(sweep) < radians(359))
        outline.push_back(pivot);
    else
        outline.pop_back();
    list.polygon(std::move(outline), {palette::accent.faded(0.1), palette::accent.faded(0.5), list.pixel});
}

Card poses_card(const Poses& poses, const textbook::GuidanceDesign& design, LengthUnit lengths) {
    Card card = design_card(design, lengths,
                            design.is_exact ? tr("Exact") : tr("Error {0}", brief_length(design.error, lengths)),
                            design.error > poor_error_share * norm(poses.bounds().size()),
                            design.uses_ends ? tr("Hinged at its ends")
                                             : tr("Longest {0}", brief_length(design.linkage.longest(), lengths)));
    Scene alone;
    alone.add(poses);
    card.draw_behind = [alone](DrawList& list) { draw_scene(list, alone, {}); };
    return card;
}

Card function_card(const textbook::AngleTable& table, const textbook::FunctionDesign& design, LengthUnit lengths) {
    const auto [least, most] = std::ranges::minmax(table, {}, &textbook::AnglePair::output);
    const double swing = most.output - least.output;
    const auto start = [](double angle) { return rounded_text(std::remainder(angle, 2 * pi) / radians(1), 1) + "°"; };
    Card card =
        design_card(design, lengths,
                    design.is_exact() ? tr("Exact") : tr("Error {0}", brief_number(design.error / radians(1)) + "°"),
                    design.error > poor_error_share * swing,
                    design.keeps_angles() ? tr("Angles as given")
                                          : tr("Starts at {0}, {1}", start(design.travel.start),
                                               start(design.output_offset + table.front().output)));
    const auto exactly = [](double angle) { return display_text(std::remainder(angle, 2 * pi), Quantity::angle, {}); };
    if (!design.keeps_angles())
        card.description += tr("; input starts at {0}, output at {1}", exactly(design.travel.start),
                               exactly(design.output_offset + table.front().output));
    card.draw_behind = [it = design.linkage, travel = design.travel, from = design.output_offset + least.output,
                        swing](DrawList& list) {
        draw_sector(list, it.input_pivot, it.input, travel.start, travel.turn);
        draw_sector(list, it.output_pivot, it.output, from, swing);
    };
    return card;
}

Card swing_card(const textbook::SwingDesign& design, LengthUnit lengths) {
    Card card = design_card(design, lengths,
                            tr("Swing {0}, ratio {1}", fine_degrees(design.swing), rounded_text(design.time_ratio, 3)),
                            false, tr("Longest {0}", brief_length(design.linkage.longest(), lengths)));
    card.description +=
        tr("; {0} between the limit positions", fine_degrees(pi * (design.time_ratio - 1) / (design.time_ratio + 1)));
    card.draw_behind = [it = design.linkage, ends = design.snapshots, swing = design.swing](DrawList& list) {
        draw_sector(list, it.output_pivot, it.output, angle_of(ends[0].output_pin - it.output_pivot), swing);
        for (const textbook::Snapshot& end : ends)
            list.dashes(it.input_pivot, end.output_pin, 1, palette::faint);
    };
    return card;
}

std::optional<Message> verdict_on_poses(const PosesAnswer& answer) {
    const auto& designs = answer.guidance.designs;
    if (designs[0].is_exact && answer.poses.frames.size() <= 3 && !answer.poses.fixes_pivots &&
        std::ranges::none_of(designs, &textbook::GuidanceDesign::uses_ends))
        return Message{tr("Hinged at the body's ends, it would jam or miss the order. These use other points of it.")};
    if (designs[0].is_exact)
        return std::nullopt;
    if (std::ranges::any_of(designs, &textbook::GuidanceDesign::is_exact))
        return Message{tr("The exact ones nearly jam, so they come last."), true};
    if (answer.guidance.burmester_points == 0U)
        return Message{tr("No four-bar is exact: these poses have no Burmester points. These come nearest."), true};
    if (const auto count = answer.guidance.burmester_points)
        return Message{
            tr("There are {0} Burmester points, but no pair of them makes a working four-bar. These come nearest.",
               *count),
            true};
    if (answer.poses.fixes_pivots)
        return Message{tr("No working four-bar on those pivots is exact. These come nearest."), true};
    return Message{tr("No exact four-bar was found that runs through them in order. These come nearest."), true};
}

std::optional<Message> verdict_on_function(const FunctionAnswer& answer) {
    if (answer.table.size() <= most_poses && std::ranges::none_of(answer.designs, &textbook::FunctionDesign::is_exact))
        return Message{tr("No working four-bar is exact. These come nearest."), true};
    return std::nullopt;
}

} // namespace

std::vector<Card> cards_of(const Answer& answer, LengthUnit lengths) {
    std::vector<Card> cards;
    std::visit(Overloaded{[&](const PosesAnswer& own) {
                              for (const textbook::GuidanceDesign& design : own.guidance.designs)
                                  cards.push_back(poses_card(own.poses, design, lengths));
                          },
                          [&](const FunctionAnswer& own) {
                              for (const textbook::FunctionDesign& design : own.designs)
                                  cards.push_back(function_card(own.table, design, lengths));
                          },
                          [&](const std::vector<textbook::SwingDesign>& designs) {
                              for (const textbook::SwingDesign& design : designs)
                                  cards.push_back(swing_card(design, lengths));
                          }},
               answer);
    return cards;
}

std::optional<Message> verdict_on(const Answer& answer) {
    if (const auto* poses = std::get_if<PosesAnswer>(&answer))
        return verdict_on_poses(*poses);
    if (const auto* function = std::get_if<FunctionAnswer>(&answer))
        return verdict_on_function(*function);
    if (transmits_poorly(std::get<std::vector<textbook::SwingDesign>>(answer)[0]))
        return Message{tr("Even the best transmits poorly. Less swing, a lower ratio or other lengths would help."),
                       true};
    return std::nullopt;
}

} // namespace mw
