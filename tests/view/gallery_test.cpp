// The gallery without its window. A scripted search stands in for the real one, which has tests of its own.
#include "model/edit/structure.h"
#include "tests/support/checks.h"
#include "tests/support/desk.h"
#include "view/synthesis/gallery.h"
#include "view/synthesis/lineup.h"

#include <future>
#include <thread>

using namespace mw;
using namespace mw::test;

namespace {

/// Its diagonal is 5 m.
PenPath triangle_path() {
    return {.points = {{{0, 0}}, {{4, 0}}, {{4, 3}}}, .joining = Joining::none};
}

Candidate rocker_candidate(uint64_t key, double error, Family family = Family::four_bar) {
    const FourBar linkage{.ground = 4 + 0.1 * static_cast<double>(key)};
    Candidate candidate{key, family, "Machine " + std::to_string(key), linkage.scene(0, 2 * pi)};
    candidate.pen = named(candidate.scene, "B");
    candidate.misfit = {.rms = error, .largest = 2 * error};
    candidate.least_transmission = radians(41.6);
    candidate.longest_link = linkage.ground;
    candidate.parts = 3;
    candidate.reach = {{-1, -1}, {5, 3}};
    candidate.curve = {linkage.rocker_tip(0), linkage.rocker_tip(pi)};
    return candidate;
}

struct GalleryDesk : Desk {
    Gallery& gallery = dynamic_cast<MechanismView&>(front()).gallery();
    Ref<PenPath> path;
    /// Of each search that has run.
    std::vector<std::pair<Goal, SearchOptions>> asked;

    explicit GalleryDesk(const Scene& start = {}) : Desk(start) {
        will_find({rocker_candidate(1, 0.01), rocker_candidate(2, 0.05)});
        editor().edit("Sketch", [this](Scene& scene) { path = scene.add(triangle_path()); });
    }

    void will_find(const std::vector<Candidate>& candidates) {
        gallery.search = [this, candidates](const Goal& goal, const SearchOptions& options, auto&&...) {
            asked.emplace_back(goal, options);
            return Findings{candidates, 1000};
        };
    }
    /// Begins a search that reports these and then never ends.
    void search_endlessly(const std::vector<Candidate>& candidates, const std::function<void()>& begin) {
        const auto reported = std::make_shared<std::promise<void>>();
        gallery.search = [=](const Goal&, const SearchOptions&, const Progress& progress,
                             const FindingsSoFar& so_far) -> Findings {
            so_far({candidates});
            for (reported->set_value();; std::this_thread::yield())
                reached(progress, 0.5);
        };
        begin();
        reported->get_future().wait();
        jobs().deliver();
    }
    Offer settled() {
        gallery.follow();
        jobs().finish();
        return gallery.offer();
    }
    void choose(size_t card) { settled().cards.at(card)->choose(); }
    void change_path(const std::function<void(PenPath&)>& change) {
        BOOST_TEST_REQUIRE(editor().edit("Change", [&](Scene& scene) { change(scene[path]); }));
    }
    std::string titles() {
        std::vector<std::string> all;
        for (const SharedCard& card : gallery.offer().cards)
            all.push_back(card->title);
        return listed(all);
    }
};

Offer offer_of_keys(std::initializer_list<uint64_t> keys, uint64_t question = 0) {
    Offer offer{question};
    for (const uint64_t key : keys)
        offer.cards.push_back(std::make_shared<const Card>(Card{key}));
    return offer;
}

std::string keys_in(const Lineup& lineup) {
    std::string keys;
    for (const SharedCard& card : lineup.cards())
        keys += std::to_string(card->key);
    return keys;
}

} // namespace

BOOST_AUTO_TEST_SUITE(gallery)

BOOST_AUTO_TEST_CASE(cards_keep_their_places_while_one_is_looked_at) {
    Lineup lineup;
    lineup.take(offer_of_keys({1, 2, 3, 4}));
    lineup.hold(3);
    lineup.take(offer_of_keys({5, 4, 6, 7, 2}));
    BOOST_TEST(keys_in(lineup) == "523467");
    lineup.take(offer_of_keys({4}));
    BOOST_TEST(keys_in(lineup) == "5234");
    lineup.hold(std::nullopt);
    BOOST_TEST(keys_in(lineup) == "4");
    lineup.hold(4);
    lineup.take(offer_of_keys({8, 9}, 1));
    BOOST_TEST(keys_in(lineup) == "89");
}

BOOST_AUTO_TEST_CASE(a_new_path_opens_it_and_only_a_new_question_searches_again) {
    GalleryDesk desk;
    BOOST_TEST((desk.front().dock() == Action::find_machines));
    desk.choose(0);
    desk.editor().edit("Rename", [&](Scene& scene) { scene.object(desk.path).name = "Mine"; });
    desk.settled();
    BOOST_TEST(desk.asked.size() == 1U);

    desk.change_path([](PenPath& path) { path.least_transmission = radians(45); });
    BOOST_TEST(!desk.settled().chosen);
    CHECK_CONTAINS(desk.gallery.advice().text, "Fit to path");
    desk.gallery.set_family(Family::six_bar);
    desk.settled();
    BOOST_TEST_REQUIRE(desk.asked.size() == 3U);
    BOOST_TEST(desk.asked[1].first.wishes.least_transmission == radians(45));
    BOOST_TEST((!desk.asked[1].second.family && desk.asked[2].second.family == Family::six_bar));

    desk.front().show_dock(std::nullopt);
    while (desk.undo()) {
    }
    BOOST_TEST(desk.settled().cards.empty());
    CHECK_CONTAINS(desk.gallery.advice().text, "Sketch a path");
    desk.redo();
    BOOST_TEST(!desk.front().dock());
}

BOOST_AUTO_TEST_CASE(it_is_about_the_selected_path) {
    GalleryDesk desk;
    Ref<PenPath> second;
    desk.editor().edit("Sketch", [&](Scene& scene) { second = scene.add(triangle_path()); });
    desk.choose(0);
    desk.editor().selection.set({desk.path});
    desk.choose(1);
    BOOST_TEST(desk.count<Driver>() == 2);
    BOOST_TEST((desk.scene()[desk.path].pen == named(desk.scene(), "B 2")));
    BOOST_TEST((desk.scene()[second].pen == named(desk.scene(), "B")));
}

BOOST_AUTO_TEST_CASE(a_card_gives_its_figures_in_the_units_of_the_document) {
    GalleryDesk desk;
    desk.will_find({rocker_candidate(1, 0.0127)});
    BOOST_TEST(listed(desk.settled().cards.at(0)->figures) ==
               "Error 13 mm · 0.25%, Transmission 42°, 6000 mm · 3 parts");
    desk.editor().edit("Units", [](Scene& scene) { scene.settings.length_unit = LengthUnit::inch; });
    BOOST_TEST(desk.settled().cards.at(0)->figures.at(0) == "Error 0.5 in · 0.25%");
    BOOST_TEST(desk.asked.size() == 1U);
}

BOOST_AUTO_TEST_CASE(the_kinds_that_fit_well_take_turns) {
    GalleryDesk desk;
    std::vector<Candidate> found;
    for (const auto& [title, error] : {std::pair("Watt", 0.01), {"Watt", 0.02}, {"Geared", 0.03}, {"Poor", 0.2}})
        found.emplace_back(rocker_candidate(found.size(), error)).title = title;
    desk.will_find(found);
    desk.settled();
    BOOST_TEST(desk.titles() == "Watt, Geared, Watt, Poor");
}

BOOST_AUTO_TEST_CASE(a_choice_is_one_undo_step_and_the_next_takes_its_place) {
    GalleryDesk desk;
    const Scene sketched = desk.scene();
    desk.choose(0);
    desk.choose(0);
    BOOST_TEST((desk.steps() == 2U && desk.last_step() == "Insert Machine"));
    BOOST_TEST((desk.editor().playback.playing() && desk.scene().settings.part_size == 0.2));
    BOOST_TEST((desk.editor().camera.view().contains({-1, -1}) && desk.editor().camera.view().contains({5, 3})));
    const size_t objects = desk.scene().objects().size();

    desk.choose(1);
    BOOST_TEST((desk.last_step() == "Replace Machine" && desk.scene().objects().size() == objects));
    CHECK_NEAR(desk.place("Q").x, 4.2, 1e-12);
    BOOST_TEST((desk.scene()[desk.path].pen == named(desk.scene(), "B")));
    desk.undo();
    const Offer offer = desk.settled();
    BOOST_TEST((offer.chosen == offer.cards.at(0)->key));
    desk.undo();
    BOOST_TEST((desk.scene() == sketched && !desk.settled().chosen));
}

BOOST_AUTO_TEST_CASE(what_the_document_had_keeps_its_names_pose_and_part_size) {
    GalleryDesk desk(FourBar{}.scene(1, 3));
    const Scene before = desk.scene();
    desk.editor().seek(0.5);
    desk.choose(0);
    desk.choose(1);
    for (const Object& object : before.objects())
        BOOST_TEST((object.id == desk.path || desk.scene().object(object.id) == object));
    BOOST_TEST((desk.scene().settings == before.settings));
    BOOST_TEST((desk.count<Driver>() == 2 && desk.scene()[desk.path].pen == named(desk.scene(), "B 2")));
}

BOOST_AUTO_TEST_CASE(a_machine_that_the_user_has_built_on_is_not_replaced) {
    const std::map<std::string, std::function<void(Project&)>> ways{
        {"Arm",
         [](Project& it) {
             Scene& scene = it.mechanism;
             const JointRef tip = named(scene, "B");
             scene.add(Link{.a = tip, .b = scene.add(Joint{scene.position(tip) + Vec2{0, 1}}), .length = 1}, "Arm");
         }},
        {"Tip",
         [](Project& it) {
             Scene& scene = it.mechanism;
             scene.object(add_pin(scene, named(scene, "coupler"), {2, 2})).name = "Tip";
         }},
        {"rocker", [](Project& it) { it.mechanism.object(named(it.mechanism, "rocker")).locked = true; }},
        {"Hand", [](Project& it) {
             const int source = static_cast<int>(named(it.mechanism, "B").value);
             it.l2d.add(Follower{.target = it.l2d.add(Joint{}), .source = source}, "Hand");
         }}};
    for (const auto& [name, build_on] : ways) {
        GalleryDesk desk;
        desk.choose(0);
        Project project = desk.document.project();
        build_on(project);
        desk.document.edit(Mode::mechanism, project.mechanism, "Build");
        desk.document.edit(Mode::l2d, project.l2d, "Build");
        desk.choose(1);
        CHECK_CONTAINS(desk.last_message, "stays, because of “" + name + "”");
        for (const Object& object : project.mechanism.objects())
            BOOST_TEST((object.id == desk.path || desk.scene().object(object.id) == object));
        desk.choose(0);
        BOOST_TEST(desk.count<Driver>() == 2);
    }
}

BOOST_AUTO_TEST_CASE(a_card_for_a_path_that_has_since_changed_inserts_nothing) {
    GalleryDesk desk;
    const SharedCard stale = desk.settled().cards.at(0);
    desk.undo();
    stale->choose();
    BOOST_TEST(desk.scene().objects().empty());
}

BOOST_AUTO_TEST_CASE(cancel_keeps_what_was_found_and_a_longer_search_only_betters_it) {
    GalleryDesk desk;
    desk.search_endlessly({rocker_candidate(1, 0.04), rocker_candidate(2, 0.05, Family::six_bar)},
                          [&] { desk.gallery.follow(); });
    BOOST_TEST((desk.gallery.is_searching() && desk.titles() == "Machine 1, Machine 2"));
    desk.gallery.cancel();
    desk.choose(1);
    BOOST_TEST((!desk.gallery.is_searching() && desk.titles() == "Machine 1, Machine 2"));

    desk.will_find({rocker_candidate(3, 0.01, Family::six_bar), rocker_candidate(4, 0.09)});
    for (int i = 0; i < 2; ++i) {
        desk.run(Action::find_machines);
        desk.settled();
    }
    BOOST_TEST(desk.titles() == "Machine 3, Machine 1, Machine 2"); // the last because it is in the scene
    BOOST_TEST_REQUIRE(desk.asked.size() == 2U);
    BOOST_TEST((desk.asked[0].second.effort == usual_effort && desk.asked[1].second.effort == 4 * usual_effort));
    BOOST_TEST(desk.gallery.linkages_tried() == 2000U);
}

BOOST_AUTO_TEST_CASE(a_search_stops_with_its_dock_or_its_document) {
    GalleryDesk desk;
    desk.search_endlessly({}, [&] { desk.gallery.follow(); });
    desk.run(Action::blocks);
    desk.jobs().finish();
    desk.search_endlessly({rocker_candidate(1, 0.01)}, [&] { desk.run(Action::find_machines); });
    BOOST_TEST((desk.gallery.is_searching() && desk.titles() == "Machine 1"));
}

BOOST_AUTO_TEST_CASE(it_says_why_there_is_nothing_or_nothing_good) {
    GalleryDesk desk;
    const auto problem = [&] {
        desk.settled();
        return desk.gallery.advice().is_problem ? desk.gallery.advice().text : "none";
    };
    BOOST_TEST(problem() == "none");
    desk.will_find({rocker_candidate(1, 0.11)});
    desk.change_path([](PenPath& path) {
        path.limits_links = true;
        path.longest_link = 20;
    });
    BOOST_TEST(problem() == "Nothing fits well; these are the best. Try allowing longer links.");
    BOOST_TEST(desk.gallery.offer().cards.at(0)->is_poor);

    desk.gallery.search = [](auto&&...) -> Findings { throw Error("No machine meets the wishes."); };
    desk.gallery.set_family(Family::slider_crank);
    BOOST_TEST(problem() == "No machine meets the wishes.");
    BOOST_TEST(desk.gallery.can_search_longer());

    desk.change_path([](PenPath& path) { path.points.pop_back(); });
    CHECK_CONTAINS(problem(), "three distinct points");
    BOOST_TEST(!desk.gallery.can_search_longer());
}

BOOST_AUTO_TEST_CASE(a_preview_moves_and_gives_the_camera_back_unless_the_user_has_taken_it) {
    GalleryDesk desk;
    Preview& preview = desk.front().preview();
    Camera& camera = desk.editor().camera;
    const Camera home = camera;
    const auto draws_joint_at = [&](Vec2 place) {
        return std::ranges::any_of(desk.front().draw().items, [&](const Primitive& item) {
            return std::holds_alternative<Capsule>(item) && distance(std::get<Capsule>(item).a, place) < 1e-6;
        });
    };
    const SharedCard card = desk.settled().cards.at(0);
    preview.show(card);
    for (int i = 0; i < 10; ++i)
        preview.elapse(0.1);
    BOOST_TEST(draws_joint_at(FourBar{.ground = 4.1}.rocker_tip(pi))); // half a turn, at half speed
    BOOST_TEST((camera.view().contains({5, 3}) && desk.steps() == 1U));
    preview.show(nullptr);
    preview.elapse(2);
    BOOST_TEST((camera.centre == home.centre && camera.pixel == home.pixel && !preview.is_under_way()));

    preview.show(card);
    preview.elapse(0.1);
    camera.pan({50, 0});
    const Vec2 taken = camera.centre;
    desk.front().show_dock(std::nullopt);
    BOOST_TEST((camera.centre == taken && preview.card() == nullptr));
}

BOOST_AUTO_TEST_SUITE_END()
