// Seen from the input link, the output link is a body in one pose for each row, and the coupler is a dyad that carries
// it. So exact designs, and the starts of fitted ones, come from the same Burmester theory as those for poses do.
#include "model/synthesis/textbook/function_generation.h"

#include "model/geometry/least_squares.h"
#include "model/synthesis/textbook/dyad.h"
#include "model/synthesis/textbook/variety.h"

namespace mw::textbook {
namespace {

/// With a ground of length 1.
struct Generator {
    /// The two links, as they lie at the table's angle 0.
    Vec2 input;
    Vec2 output;
    double coupler = 0;
    double branch = 1;

    double error = 0;
    double transmission = 0;
    double cost = 0;

    Linkage linkage() const { return {{}, {1, 0}, norm(input), coupler, norm(output), {}, branch}; }
    double link_ratio() const { return linkage().longest() / linkage().shortest(); }
    bool keeps_angles() const { return input.y == 0 && output.y == 0 && input.x > 0 && output.x > 0; }
};

bool have_like_links(const Generator& a, const Generator& b) {
    const auto is_near = [](double one, double other) { return std::abs(one - other) < 0.1 * (one + other); };
    return a.keeps_angles() == b.keeps_angles() && is_near(norm(a.input), norm(b.input)) &&
           is_near(norm(a.output), norm(b.output)) && is_near(a.coupler, b.coupler);
}

class GeneratorSearch {
public:
    explicit GeneratorSearch(const AngleTable& table) : table_(table) {
        for (const AnglePair& row : table)
            directions_.push_back({polar(1, row.input), polar(1, row.output)});
    }

    Travel travel_of(const Generator& generator) const {
        const double turn = table_.back().input - table_.front().input;
        return {angle_of(generator.input) + table_.front().input, turn, std::abs(turn) > 2 * pi - 1e-6};
    }

    /// Those that are exact at `count` rows, or at all if there are fewer.
    std::vector<Generator> through_rows(size_t count) const {
        const std::vector<Frame> poses = precision_poses(count);
        std::vector<Generator> generators;
        for (const Dyad& dyad : exact_dyads(poses, {}, 1.7))
            if (!dyad.slide)
                add_started(generators, poses, dyad);
        return generators;
    }

    /// Those that keep the angles, with links of many lengths, as starts for a fit.
    std::vector<Generator> with_true_angles() const {
        const std::vector<Frame> poses = precision_poses(5);
        std::vector<Generator> generators;
        for (int i = -12; i <= 12; ++i)
            for (int k = -12; k <= 12; k += 2)
                add_started(generators, poses, dyad_between(poses, {std::pow(1.2, i), 0}, {std::pow(1.2, k), 0}));
        return generators;
    }

    /// Makes the greatest error least, with a transmission angle of at least `least`, by least squares of ever higher
    /// powers of the errors.
    std::optional<Generator> fitted(Generator generator, double least) const {
        const bool keeps_angles = generator.keeps_angles();
        const auto take = [&](std::span<const double> x) {
            generator.input = {x[0], keeps_angles ? 0 : x[3]};
            generator.output = {x[1], keeps_angles ? 0 : x[4]};
            generator.coupler = x[2];
        };
        std::vector<double> unknowns{generator.input.x, generator.output.x, generator.coupler};
        if (!keeps_angles)
            unknowns.insert(unknowns.end(), {generator.input.y, generator.output.y});
        for (const int power : {1, 1, 2, 4, 10}) {
            const double scale = greatest_error(generator);
            if (scale < 1e-10)
                break;
            const auto residuals = [&](std::span<const double> x, std::vector<double>& values) {
                take(x);
                add_errors(generator, values);
                for (double& value : values)
                    value = std::copysign(std::pow(std::abs(value) / scale, power), value);
                const double steepness = 20 * power * std::sqrt(static_cast<double>(table_.size()));
                const double cosine = generator.linkage().worst_cosine(travel_of(generator));
                values.push_back(steepness * std::max(0.0, cosine - std::cos(least + radians(1))));
                values.push_back(steepness * std::max(0.0, std::log(generator.link_ratio() / 8)));
            };
            unknowns = least_squares(residuals, std::move(unknowns), 20);
            take(unknowns);
        }
        return judge(generator) && works(generator) ? std::optional(generator) : std::nullopt;
    }

    static bool works(const Generator& generator) { return generator.transmission >= jamming_transmission; }

private:
    /// For the rows that are nearest to Chebyshev's spacing, which spreads the error between them most evenly.
    std::vector<Frame> precision_poses(size_t count) const {
        count = std::min(count, table_.size());
        std::vector<Frame> poses;
        size_t next = 0;
        for (size_t i = 0; i < count; ++i) {
            const double share = (1 - std::cos(pi * (static_cast<double>(i) + 0.5) / static_cast<double>(count))) / 2;
            const auto spaced = static_cast<size_t>(std::lround(share * static_cast<double>(table_.size() - 1)));
            const size_t row = std::clamp(spaced, next, table_.size() - count + i);
            poses.push_back(Frame{{}, -table_[row].input} * Frame{{1, 0}, table_[row].output});
            next = row + 1;
        }
        return poses;
    }

    void add_started(std::vector<Generator>& generators, std::span<const Frame> poses, const Dyad& dyad) const {
        Generator generator{dyad.pivot, dyad.pin, dyad.length};
        // Which side of a line a point is on is the same as seen from the input link.
        const Frame& pose = poses[poses.size() / 2];
        generator.branch = Linkage{{}, pose.origin}.branch_of(dyad.pivot, pose.to_world(dyad.pin));
        if (judge(generator))
            generators.push_back(generator);
    }

    void add_errors(const Generator& generator, std::vector<double>& errors) const {
        const Linkage linkage = generator.linkage();
        for (const auto& [input, output] : directions_) {
            const Vec2 wanted = turned(generator.output, output);
            const Vec2 reached = linkage.output_pin(turned(generator.input, input)) - linkage.output_pivot;
            errors.push_back(std::atan2(cross(wanted, reached), dot(wanted, reached)));
        }
    }

    double greatest_error(const Generator& generator) const {
        std::vector<double> errors;
        add_errors(generator, errors);
        return std::abs(std::ranges::max(errors, {}, [](double error) { return std::abs(error); }));
    }

    /// Fills in its figures. Returns false if it is out of all proportion.
    bool judge(Generator& generator) const {
        const double ratio = generator.link_ratio();
        if (!(ratio > 0 && ratio < 25))
            return false;
        generator.error = greatest_error(generator);
        generator.transmission = generator.linkage().least_transmission(travel_of(generator));
        // A tenth of the error is worth 7.5° of a poor transmission angle. Errors under 0.001° are all as good.
        generator.cost = std::log10(std::max(generator.error, radians(0.001))) +
                         4 * std::max(0.0, 1 - generator.transmission / good_transmission) -
                         0.5 * std::min(generator.transmission, radians(60)) + 0.4 * std::log(std::max(ratio, 2.5));
        return std::isfinite(generator.cost);
    }

    const AngleTable& table_;
    std::vector<std::array<Vec2, 2>> directions_;
};

/// The fits from a few different starts, for each of these transmission angles.
std::vector<Generator> fits_from(const GeneratorSearch& search, std::vector<Generator> starts, size_t count,
                                 std::initializer_list<double> degrees, const Progress& progress) {
    std::vector<Generator> chosen;
    choose_varied(chosen, std::move(starts), count, have_like_links);
    std::vector<Generator> fits;
    for (const Generator& start : chosen) {
        for (const double least : degrees) {
            reached(progress, 0.5);
            if (const auto fit = search.fitted(start, radians(least)); fit && fit->error < radians(45))
                fits.push_back(*fit);
        }
    }
    return fits;
}

std::vector<Generator> chosen_generators(const FunctionProblem& problem, const GeneratorSearch& search,
                                         const Progress& progress) {
    const auto is_exact = [](const Generator& it) { return it.error < 1e-7 && GeneratorSearch::works(it); };
    std::vector<Generator> starts = search.through_rows(5);
    for (const size_t count : {4, 3})
        if (count < problem.table.size())
            std::ranges::copy(search.through_rows(count), std::back_inserter(starts));

    std::vector<Generator> exact;
    std::ranges::copy_if(starts, std::back_inserter(exact), is_exact);
    std::vector<Generator> chosen;
    choose_varied(chosen, exact, 6, have_like_links);
    if (std::ranges::count_if(chosen, [](const Generator& it) { return it.transmission >= good_transmission; }) < 3)
        choose_varied(chosen, fits_from(search, std::move(starts), 6, {30, 45}, progress), 5, have_like_links);
    std::ranges::stable_sort(chosen, {}, &Generator::cost);
    if (!problem.has_true_angles)
        return chosen;

    // One that keeps the angles is what a textbook asks for, so it leads if it is exact, and else comes second.
    std::vector<Generator> true_ones = fits_from(search, search.with_true_angles(), 3, {30, 3}, progress);
    std::erase_if(true_ones, [](const Generator& it) { return !it.keeps_angles() || it.error > radians(10); });
    if (!true_ones.empty()) {
        const Generator best =
            std::ranges::min(true_ones, {}, [&](const Generator& it) { return std::pair(!is_exact(it), it.cost); });
        std::erase_if(chosen, [&](const Generator& it) {
            return distance(it.input, best.input) + distance(it.output, best.output) < 0.01;
        });
        const bool leads = chosen.empty() || is_exact(best) || best.cost < chosen[0].cost;
        chosen.insert(chosen.begin() + (leads ? 0 : 1), best);
    }
    return chosen;
}

} // namespace

std::vector<FunctionDesign> generate_function(const FunctionProblem& problem, const Progress& progress) {
    if (!(problem.ground > 0))
        throw Error(tr("Lengths must be more than zero."));
    const GeneratorSearch search(problem.table);
    std::vector<double> turns;
    for (const AnglePair& row : problem.table)
        turns.push_back(row.input - problem.table.front().input);

    std::vector<FunctionDesign> designs;
    for (const Generator& generator : chosen_generators(problem, search, progress)) {
        reached(progress, 0.9);
        std::optional<Design> simulated =
            simulated_design(generator.linkage().placed({{}, 0, problem.ground}), search.travel_of(generator), turns);
        if (!simulated)
            continue;
        FunctionDesign design{std::move(*simulated), angle_of(generator.input), angle_of(generator.output)};
        for (size_t i = 0; i < turns.size(); ++i) {
            const double angle = angle_of(design.snapshots[i].output_pin - design.linkage.output_pivot);
            design.errors.push_back(std::remainder(angle - design.output_offset - problem.table[i].output, 2 * pi));
            design.error = std::max(design.error, std::abs(design.errors.back()));
        }
        designs.push_back(std::move(design));
    }
    if (designs.empty())
        throw Error(tr("No four-bar was found that comes near this function. Try a smaller range."));
    return designs;
}

} // namespace mw::textbook
