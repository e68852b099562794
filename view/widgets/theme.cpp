#include "view/widgets/theme.h"

#include "doc/image/pixels.h"
#include "doc/system/files.h"
#include "model/core/overloaded.h"
#include "model/scene/part_kinds.h"
#include "view/widgets/native.h"

#include <wx/image.h>
#include <wx/settings.h>

#include <map>

namespace mw {
namespace {

constexpr std::pair<const char*, Colour Theme::*> theme_colours[] = {
    {"panel", &Theme::panel},
    {"paper", &Theme::paper},
    {"well", &Theme::well},
    {"line", &Theme::line},
    {"faint", &Theme::faint},
    {"muted", &Theme::muted},
    {"ink", &Theme::ink},
    {"accent", &Theme::accent},
    {"on_accent", &Theme::on_accent},
    {"accent_ink", &Theme::accent_ink},
    {"accent_wash", &Theme::accent_wash},
    {"danger", &Theme::danger},
    {"danger_wash", &Theme::danger_wash},
};

Theme& current_theme() {
    static Theme current;
    return current;
}

/// Nothing but the system's own colours.
Theme high_contrast_theme() {
    const auto of = [](wxSystemColour which) {
        const wxColour colour = wxSystemSettings::GetColour(which);
        return Colour{colour.Red(), colour.Green(), colour.Blue(), 255};
    };
    const Colour ground = of(wxSYS_COLOUR_WINDOW);
    const Colour text = of(wxSYS_COLOUR_WINDOWTEXT);
    const Colour danger = ground.green < text.green ? rgb(0xff9999) : rgb(0xa00000);
    return {.panel = ground,
            .paper = ground,
            .well = ground,
            .line = mixed(ground, text, 0.5),
            .faint = mixed(ground, text, 0.65),
            .muted = text,
            .ink = text,
            .accent = of(wxSYS_COLOUR_HIGHLIGHT),
            .on_accent = of(wxSYS_COLOUR_HIGHLIGHTTEXT),
            .accent_ink = text,
            .accent_wash = mixed(ground, of(wxSYS_COLOUR_HIGHLIGHT), 0.3),
            .danger = danger,
            .danger_wash = ground};
}

std::string style_sheet(const Theme& colours, bool high_contrast) {
    std::string css = high_contrast ? "@define-color edge @ink;\n" : "@define-color edge transparent;\n";
    for (const auto& [name, member] : theme_colours)
        css += std::string("@define-color ") + name + " " + colour_text(colours.*member) + ";\n";
    return css + read_file(resource_path("styles") / "gtk.css");
}

std::string icon_source(std::string_view name) {
    const Path path = resource_path("icons") / (std::string(name) + ".svg");
    return read_file(std::filesystem::exists(path) ? path : resource_path("icons") / "dot.svg");
}

} // namespace

Theme Theme::dark() {
    return {.panel = rgb(0x1e2632),
            .paper = rgb(0x171e28),
            .well = rgb(0x2b3544),
            .line = rgb(0x354152),
            .faint = rgb(0x5b697d),
            .muted = rgb(0x9aa8bb),
            .ink = rgb(0xe6ecf3),
            .accent = rgb(0x19b5b0),
            .on_accent = rgb(0x08201f),
            .accent_ink = rgb(0x5fdcd3),
            .accent_wash = rgb(0x173c42),
            .danger = rgb(0xf87171),
            .danger_wash = rgb(0x45232a)};
}

void Theme::recolour(DrawList& list) const {
    const Theme light;
    if (*this == light)
        return;
    std::vector<std::pair<Colour, Colour>> changes{{palette::grid_axis, mixed(paper, faint, 0.6)},
                                                   {palette::grid_major, mixed(paper, line, 0.7)},
                                                   {palette::grid_minor, mixed(paper, line, 0.3)},
                                                   {kind_of(Joint{}).identity.colour, mixed(ink, muted, 0.5)}};
    for (const auto& [name, member] : theme_colours)
        changes.emplace_back(light.*member, this->*member);
    const auto change = [&](Colour& colour) {
        const Colour opaque{colour.red, colour.green, colour.blue, 255};
        if (const auto found = std::ranges::find(changes, opaque, &std::pair<Colour, Colour>::first);
            found != changes.end())
            colour = {found->second.red, found->second.green, found->second.blue, colour.alpha};
    };
    const auto repaint = [&](Paint& paint) {
        change(paint.fill);
        change(paint.edge);
    };
    change(list.background);
    for (Primitive& item : list.items)
        std::visit(Overloaded{[&](Capsule& it) { repaint(it.paint); }, [&](Area& it) { repaint(it.paint); },
                              [&](Stroke& it) { change(it.colour); }, [&](Label& it) { change(it.colour); },
                              [](Sprite&) {}},
                   item);
}

const Theme& theme() {
    return current_theme();
}

void follow_system_theme() {
    const bool high_contrast = system_wants_high_contrast();
    current_theme() = high_contrast                                ? high_contrast_theme()
                      : wxSystemSettings::GetAppearance().IsDark() ? Theme::dark()
                                                                   : Theme();
    static std::optional<std::string> installed;
    if (const std::string css = style_sheet(theme(), high_contrast); std::exchange(installed, css) != css)
        set_style_sheet(css);
}

void apply_theme(wxWindow& window) {
    set_style_class(window, "mechwright");
    window.SetBackgroundColour(to_wx(theme().panel));
}

wxFont ui_font(double scale, bool bold) {
    const wxFont font = wxSystemSettings::GetFont(wxSYS_DEFAULT_GUI_FONT).Scaled(static_cast<float>(scale));
    return bold ? font.Bold() : font;
}

int text_dip(const wxWindow& window, int size) {
#ifdef __WXOSX__
    constexpr double usual_points = 13; // its points are pixels
#else
    constexpr double usual_points = 10;
#endif
    return window.FromDIP(
        static_cast<int>(std::lround(size * std::max(1.0, ui_font().GetFractionalPointSize() / usual_points))));
}

wxBitmapBundle icon(std::string_view name, int size, Colour colour) {
    // Never destroyed, since bitmaps must not outlive the toolkit. For the window's thread only, as all of wx is.
    static auto& cache = *new std::map<std::tuple<std::string, int, std::string>, wxBitmapBundle>;
    wxBitmapBundle& bundle = cache[{std::string(name), size, colour_text(colour)}];
    if (!bundle.IsOk()) {
        constexpr std::string_view stroke = "#334155";
        std::string svg = icon_source(name);
        for (size_t at = svg.find(stroke); at != std::string::npos; at = svg.find(stroke, at + 1))
            svg.replace(at, stroke.size(), colour_text(colour));
        bundle = wxBitmapBundle::FromSVG(svg.c_str(), {size, size});
    }
    return bundle;
}

wxBitmapBundle application_icon() {
    return wxBitmapBundle::FromSVG(icon_source("mechwright").c_str(), {64, 64});
}

wxBitmap to_bitmap(const Pixels& pixels, const wxWindow& window) {
    return {to_wx_image(pixels), wxBITMAP_SCREEN_DEPTH, window.GetContentScaleFactor()};
}

} // namespace mw
