#include "view/panels/template_gallery.h"

#include "doc/image/pixels.h"
#include "model/sim/cycle.h"
#include "view/draw/ghosts.h"
#include "view/render/cairo_renderer.h"

namespace mw {
namespace {

constexpr int card_gap = 6;
const wxSize picture_size(88, 58);

/// `density` is the picture's pixels to a device-independent one.
Pixels draw_card(const Template& entry, double density, const Theme& colours, const Progress& progress) {
    const Project project = load_template(entry.name);
    const Simulation start(Setup::of(project, entry.mode));
    const Scene& scene = start.shown();
    const bool has_pictures = std::ranges::any_of(scene.objects(), &Object::is<Picture>);
    const bool has_curves = !has_pictures && find_period(scene, 8, 50'000'000, 0, 1e-4, progress);
    const Traces traces = has_curves ? cycle_traces(scene, progress) : Traces();
    const Display display = has_pictures ? Display::images : Display::all;
    Box box = shown_bounds(start, display);
    for (const auto& [joint, path] : traces.paths())
        for (const Vec2 point : path)
            box.add(point);
    Camera camera{.size = {std::round(picture_size.x * density), std::round(picture_size.y * density)}};
    camera.fit(box, 0.03);
    DrawList list{0.55 * camera.pixel * density};
    draw_leader(list, start, display);
    draw_scene(list, scene, {.display = display, .traces = &traces});
    colours.recolour(list);
    return render_pixels(list, camera);
}

double density_of(const wxWindow& window) {
    return window.ToPhys(window.FromDIP(1000)) / 1000.0;
}

} // namespace

TemplateGallery::TemplateGallery(wxWindow* parent, ViewHost& host)
    : Scroller(parent, "templates"), host_(host), grid_(new wxGridSizer(2, FromDIP(wxSize(card_gap, card_gap)))),
      drawing_(host.jobs()) {
    column()->Add(grid_, wxSizerFlags().Expand().Border(wxALL, FromDIP(8)));
    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        CallAfter([this] { arrange(); });
        event.Skip();
    });
}

void TemplateGallery::refresh() {
    const Mode mode = host_.front().mode();
    if (std::exchange(mode_, mode) == mode)
        return;
    for (const Template& entry : templates())
        if (entry.mode == mode && std::ranges::count(cards_, &entry, &decltype(cards_)::value_type::first) == 0)
            add_card(entry);
    grid_->Clear();
    for (const auto& [entry, card] : cards_) {
        card->control()->Show(entry->mode == mode);
        if (entry->mode == mode)
            grid_->Add(card->control(), wxSizerFlags().Expand());
    }
    Scroll(0, 0);
    arrange();
    draw_next();
}

void TemplateGallery::add_card(const Template& entry) {
    Button* card = Button::make(sheet(), {Button::Style::card, "", wx_tr(entry.title)},
                                [this, &entry] { host_.front().use_template(load_template(entry.name)); });
    const wxSize size = picture_size * density_of(*this);
    card->control()->SetBitmap(to_bitmap(Pixels(size.x, size.y), *this), wxTOP);
    card->control()->SetName(entry.name);
    card->control()->SetToolTip(wx_tr(entry.summary));
    cards_.emplace_back(&entry, card);
}

void TemplateGallery::arrange() {
    int widest = 1;
    for (const wxSizerItem* item : grid_->GetChildren())
        widest = std::max(widest, item->GetWindow()->GetBestSize().x);
    grid_->SetCols(std::max(1, (GetClientSize().x - FromDIP(16 - card_gap)) / (widest + FromDIP(card_gap))));
    fit_sheet();
}

void TemplateGallery::draw_next() {
    const auto next = std::ranges::find_if(
        cards_, [this](const auto& card) { return card.first->mode == mode_ && !drawn_.contains(card.first); });
    if (next == cards_.end())
        return;
    drawing_.start(
        "",
        [entry = next->first, density = density_of(*this), colours = theme()](const Progress& progress) {
            return draw_card(*entry, density, colours, progress);
        },
        [this, card = *next](const Pixels& pixels) {
            card.second->control()->SetBitmapLabel(to_bitmap(pixels, *this));
            drawn_.insert(card.first);
            draw_next();
        });
}

} // namespace mw
