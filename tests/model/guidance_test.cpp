// Linkages that carry a body through poses, against linkages that are known to.
#include "tests/support/checks.h"

#include "model/edit/validate.h"
#include "model/synthesis/textbook/dyad.h"
#include "model/synthesis/textbook/guidance.h"

using namespace mw;
using namespace mw::test;

namespace {

/// Of a body that sits on the coupler as `seat` says.
Poses poses_on(const FourBar& bar, std::initializer_list<double> degrees, const Frame& seat = {{1, 1.2}, 0.4}) {
    Poses poses{.length = 2};
    for (const double angle : degrees) {
        const Vec2 pin = polar(bar.crank, radians(angle));
        poses.frames.push_back(Frame{pin, angle_of(bar.rocker_tip(radians(angle)) - pin)} * seat);
    }
    return poses;
}

bool has_four_bar(const textbook::Guidance& guidance, const FourBar& bar) {
    return std::ranges::any_of(guidance.designs, [&](const textbook::GuidanceDesign& design) {
        const textbook::Linkage& it = design.linkage;
        return design.is_exact && norm(it.input_pivot) + distance(it.output_pivot, {bar.ground, 0}) +
                                          gap(it.input, bar.crank) + gap(it.coupler, bar.coupler) +
                                          gap(it.output, bar.rocker) <
                                      1e-6;
    });
}

/// Plays the scene for one cycle, knowing only its names, and returns when the body is nearest to each pose. The
/// distances then are at most `miss`.
std::vector<double> times_at_poses(const Scene& scene, const Poses& poses, double& miss) {
    std::vector<Simulation> frames{Simulation(scene)};
    while (frames.back().time() < 2) {
        frames.push_back(frames.back());
        frames.back().step();
    }
    // A rocking input comes back through the poses in its second second.
    const bool rocks = scene.get<Driver>(named(scene, "Motor"))->profile == Profile::sine;
    const size_t last = rocks ? 60 : 119;
    std::vector<double> times;
    for (const Frame& pose : poses.frames) {
        const auto off = [&](const Simulation& now) {
            return larger(distance(position(now, "Body tail"), pose.origin),
                          distance(position(now, "Body tip"), poses.tip(pose)));
        };
        const auto off_at = [&](double t) {
            Simulation from = frames[static_cast<size_t>(t * frames_a_second)];
            return off(state_at(from, t));
        };
        const double nearest = std::ranges::min_element(std::span(frames).first(last + 1), {}, off)->time();
        double low = std::max(0.0, nearest - 1 / frames_a_second);
        double high = nearest + 1 / frames_a_second;
        for (int i = 0; i < 30; ++i) {
            const double middle = (low + high) / 2;
            const double later = middle + (high - low) / 64;
            if (off_at(middle) < off_at(later))
                high = later;
            else
                low = middle;
        }
        times.push_back(low);
        miss = larger(miss, off_at(low));
    }
    return times;
}

void check_playing(const textbook::GuidanceDesign& design, const Poses& poses) {
    BOOST_CHECK(!find_flaw(design.scene));
    double miss = 0;
    BOOST_CHECK(std::ranges::is_sorted(times_at_poses(design.scene, poses, miss)));
    BOOST_CHECK_LE(miss, design.error + 1e-6 * poses.length);
}

} // namespace

BOOST_AUTO_TEST_SUITE(guidance)

BOOST_AUTO_TEST_CASE(five_poses_of_a_crank_rocker_give_it_back) {
    Random random(5);
    for (int tried = 0; tried < 12;) {
        const FourBar bar{random.between(2.5, 5), 1, random.between(2, 5), random.between(2, 5), tried % 2 * 2 - 1};
        const auto cosine = [&](double span) {
            return std::abs(bar.coupler * bar.coupler + bar.rocker * bar.rocker - span * span) /
                   (2 * bar.coupler * bar.rocker);
        };
        if (std::max(cosine(bar.ground - 1), cosine(bar.ground + 1)) > std::cos(radians(31)))
            continue;
        const double start = random.between(0, 360);
        const double step = random.between(25, 70) * (++tried % 3 == 0 ? -1 : 1);
        const Poses poses = poses_on(bar, {start, start + step, start + 2.2 * step, start + 3 * step, start + 4 * step},
                                     {random.point(2), random.between(-3, 3)});
        const textbook::Guidance guidance = textbook::guide_body(poses);
        BOOST_CHECK(has_four_bar(guidance, bar));
        BOOST_CHECK(guidance.burmester_points == 2U || guidance.burmester_points == 4U);
    }
}

BOOST_AUTO_TEST_CASE(two_to_four_poses_have_several_exact_designs_that_play_in_order) {
    for (const Poses& poses :
         {poses_on({}, {20, 130}), poses_on({}, {20, 90, 200}), poses_on({}, {20, 90, 170, 250})}) {
        const auto designs = textbook::guide_body(poses).designs;
        BOOST_REQUIRE_GE(designs.size(), 4U);
        BOOST_CHECK(designs[0].travel.goes_round);
        BOOST_CHECK_GE(designs[0].least_transmission, radians(30));
        for (const textbook::GuidanceDesign& design : designs) {
            BOOST_CHECK(design.is_exact);
            CHECK_NEAR(design.least_transmission, design.linkage.least_transmission(design.travel), 1e-6);
        }
        check_playing(designs.front(), poses);
        check_playing(designs.back(), poses);
    }
}

BOOST_AUTO_TEST_CASE(three_poses_of_a_coupler_give_the_pivots_for_its_ends) {
    Poses poses = poses_on({}, {40, 100, 210}, {});
    poses.length = FourBar().coupler;
    BOOST_CHECK(has_four_bar(textbook::guide_body(poses), {}));
}

BOOST_AUTO_TEST_CASE(chosen_pivots_are_kept) {
    for (Poses poses : {poses_on({}, {40, 100, 210}), poses_on({}, {0, 60, 130, 200, 280})}) {
        poses.fixes_pivots = true;
        poses.first_pivot = {4, 0};
        BOOST_CHECK(has_four_bar(textbook::guide_body(poses), {}));
        poses.second_pivot = {-0.3, 0.2};
        for (const textbook::GuidanceDesign& design : textbook::guide_body(poses).designs)
            CHECK_NEAR(design.linkage.input_pivot + design.linkage.output_pivot, (Vec2{3.7, 0.2}), 1e-12);
    }
}

BOOST_AUTO_TEST_CASE(poses_of_a_connecting_rod_give_a_slider) {
    Poses poses{.length = 2};
    for (const double angle : {0.3, 1.2, 2.0, 3.3, 4.6}) {
        const Vec2 pin = polar(1, angle);
        poses.frames.push_back(Frame{pin, std::asin((0.5 - pin.y) / 3)} * Frame{{0.7, 1}, 0.2});
    }
    const auto designs = textbook::guide_body(poses).designs;
    const auto found = std::ranges::find_if(designs, [](const textbook::GuidanceDesign& design) {
        return design.linkage.slide && norm(design.linkage.input_pivot) < 1e-6;
    });
    BOOST_REQUIRE(found != designs.end());
    BOOST_CHECK(found->is_exact && found->travel.goes_round);
    CHECK_NEAR(found->linkage.coupler, 3, 1e-6);
    CHECK_NEAR(found->least_transmission, std::acos(1.5 / 3), 1e-6);
    check_playing(*found, poses);
}

BOOST_AUTO_TEST_CASE(an_input_that_cannot_go_round_rocks_between_the_first_and_the_last_pose) {
    const FourBar rockers{4, 3, 2.5, 3};
    const Poses poses = poses_on(rockers, {85, 72, 60, 50, 35});
    const textbook::Guidance guidance = textbook::guide_body(poses);
    BOOST_CHECK(has_four_bar(guidance, rockers));
    for (const textbook::GuidanceDesign& design : guidance.designs)
        check_playing(design, poses);
}

BOOST_AUTO_TEST_CASE(a_body_that_never_turns_gets_a_parallelogram) {
    Poses poses{.length = 1};
    for (const double angle : {0.5, 1.0, 1.4, 2.0, 2.4})
        poses.frames.push_back({polar(2, angle), 0});
    const textbook::GuidanceDesign best = textbook::guide_body(poses).designs.at(0);
    BOOST_CHECK(best.is_exact);
    CHECK_NEAR(best.linkage.input, 2, 1e-6);
    CHECK_NEAR(best.linkage.output, 2, 1e-6);
    check_playing(best, poses);
}

BOOST_AUTO_TEST_CASE(a_four_bar_that_would_meet_its_poses_out_of_order_or_in_two_assemblies_is_not_offered) {
    BOOST_CHECK(!has_four_bar(textbook::guide_body(poses_on({}, {0, 140, 70, 210, 280})), {}));
    Poses poses = poses_on({}, {0, 70, 140, 210});
    poses.frames.push_back(poses_on({.side = -1}, {250}).frames[0]);
    BOOST_CHECK(!has_four_bar(textbook::guide_body(poses), {}));
}

BOOST_AUTO_TEST_CASE(the_nearest_is_no_further_than_a_known_four_bar) {
    Poses poses = poses_on({}, {0, 60, 130, 200, 280});
    poses.fixes_pivots = true; // which leaves too few dimensions for five poses
    poses.second_pivot = {4, 0};
    poses.frames[2].origin.y += 0.05;
    const textbook::GuidanceDesign best = textbook::guide_body(poses).designs.at(0);
    BOOST_CHECK(!best.is_exact);
    BOOST_CHECK_LT(best.error, 0.05);
    check_playing(best, poses);
}

BOOST_AUTO_TEST_CASE(random_poses_have_an_even_number_of_burmester_points_that_keep_their_distance) {
    Random random(11);
    std::array<int, 5> tally{};
    for (int i = 0; i < 200; ++i) {
        std::vector<Frame> poses(5);
        for (Frame& pose : poses)
            pose = {random.point(0.5), random.between(-1, 1)};
        const std::vector<textbook::Dyad> dyads = textbook::exact_dyads(poses, {}, 1);
        BOOST_CHECK(textbook::count_burmester_points(poses) == dyads.size());
        ++tally.at(dyads.size());
        for (const textbook::Dyad& dyad : dyads)
            for (const Frame& pose : poses)
                CHECK_NEAR(distance(pose.to_world(dyad.pin), dyad.pivot), dyad.length, 1e-7);
    }
    BOOST_CHECK(tally[0] > 0 && tally[2] > 0 && tally[4] > 0 && tally[1] + tally[3] == 0);
}

BOOST_AUTO_TEST_CASE(poses_that_are_no_problem_are_refused_with_the_cause) {
    const auto refusal = [](const Poses& poses) { return error_of([&] { textbook::guide_body(poses); }); };
    CHECK_CONTAINS(refusal(poses_on({}, {10})), "from 2 to 5");
    CHECK_CONTAINS(refusal(poses_on({}, {10, 80, 370})), "Poses 1 and 3 are the same");
    CHECK_CONTAINS(refusal({poses_on({}, {10, 80}).frames, 1e-9}), "too short");
    Poses door;
    for (const double angle : {0.0, 0.5, 1.2})
        door.frames.push_back(Frame{{1, 2}, angle} * Frame{{0.1, 0.02}});
    CHECK_CONTAINS(refusal(door), "one point");
    Poses poses = poses_on({}, {10, 80});
    poses.fixes_pivots = true;
    CHECK_CONTAINS(refusal(poses), "too close");
    poses.second_pivot = {5000, 0};
    CHECK_CONTAINS(refusal(poses), "Move the pivots");
}

BOOST_AUTO_TEST_SUITE_END()
