#include "view/automaton/mechanizing.h"

#include "doc/image/figure_panels.h"
#include "view/automaton/box_tool.h"
#include "view/draw/palette.h"
#include "view/export/export_frame.h"

namespace mw {
namespace {

Mechanizing::Offer offer_for(const RigidFigure& figure, const AutomatonWishes& wishes, double pixel,
                             const Progress& progress) {
    Mechanizing::Offer offer{mechanize(figure, panels_of(figure), wishes, progress)};
    offer.duration = figure.scene[figure.clip].duration;
    Simulation machine(offer.automaton.scene);
    Simulation clip(figure.setup());
    for (size_t beat = 0; beat < beats; ++beat) {
        reached(progress, 1);
        const double time = offer.duration * static_cast<double>(beat) / beats;
        machine.sample(time, [&](const Simulation& then) { offer.poses.push_back(then.shown()); });
        clip.sample(time, [&](const Simulation& then) {
            draw_scene(offer.ghosts.emplace_back(DrawList{pixel}), then.shown(), {});
        });
        for (Primitive& item : offer.ghosts.back().items)
            if (auto* sprite = std::get_if<Sprite>(&item))
                sprite->wash = palette::accent;
        offer.ghosts.back().fade(0.3);
    }
    return offer;
}

} // namespace

void Mechanizing::open(Ref<Clip> clip) {
    editor_.selection.set({});
    wishes.box = box_under(figure_bounds(Simulation(Setup(scene())).shown()));
    clip_ = clip;
    searched_ = scene();
    editor_.toolbox.take(box_tool(), [this] { return make_box_tool(*this); });
    choose_clip(clip);
    editor_.fit();
}

bool Mechanizing::is_open() const {
    return &editor_.toolbox.current() == &box_tool();
}

void Mechanizing::follow() {
    if (is_open() && scene().get<Clip>(clip_) == nullptr)
        close();
    if (!is_open()) {
        job_.drop();
        editor_.also_shown = {};
        offer_.reset();
    } else if (scene() != searched_) {
        choose_clip(clip_);
    }
}

void Mechanizing::choose_clip(Ref<Clip> clip) {
    clip_ = clip;
    offer_.reset();
    wishes.chosen.clear();
    search();
}

void Mechanizing::search() {
    const auto fail = [this](const Error& error) {
        trouble_ = error.what();
        editor_.changed();
    };
    searched_ = scene();
    trouble_.clear();
    editor_.also_shown = wishes.box.value_or(Box());
    try {
        RigidFigure figure = rigid_figure({searched_, editor_.playback.setup().mechanism, clip_});
        omissions_ = figure.omissions;
        job_.start(
            tr("Finding a machine"),
            [figure = std::move(figure), asked = wishes, pixel = editor_.camera.pixel](const Progress& progress) {
                return offer_for(figure, asked, pixel, progress);
            },
            [this](Offer found) {
                offer_ = std::move(found);
                editor_.playback.set_playing(true);
                editor_.changed();
            },
            fail);
        job_.await();
    } catch (const Error& error) {
        fail(error);
    }
    editor_.changed();
}

void Mechanizing::draw(DrawList& list) const {
    if (!offer_) {
        draw_scene(list, scene(), {.display = editor_.display()});
        return;
    }
    const size_t beat =
        static_cast<size_t>(std::llround(editor_.playback.player().time() / offer_->duration * beats)) % beats;
    list.append(offer_->ghosts[beat], {});
    draw_scene(list, offer_->poses[beat], {.display = editor_.options.display});
    if (is_running() || !trouble_.empty())
        list.fade(0.5);
}

} // namespace mw
