// The figure as it is at the keys before and after the present time, drawn faintly.
#pragma once

#include "model/core/derived.h"
#include "view/editor/editor.h"

namespace mw {

class OnionSkins {
public:
    explicit OnionSkins(const Editor& editor);

    bool shown = false;
    void draw(DrawList& list);

private:
    struct Request {
        Scene scene;
        std::shared_ptr<const Scene> mechanism;
        Ref<Clip> clip;
        /// Before and after.
        std::array<std::optional<double>, 2> times;

        bool operator==(const Request&) const = default;
    };
    using Skins = std::array<std::optional<Scene>, 2>;

    static Skins pose(const Request& request, const Progress& progress);

    const Editor& editor_;
    Derived<Request, Skins> skins_;
};

} // namespace mw
