// Puts a layered drawing into a scene, or brings one that is there up to date.
#pragma once

#include "model/scene/scene.h"

namespace mw {

struct ArtLayer {
    std::string name;
    /// The names of its groups and its own, with "/" between them. No two layers have the same.
    std::string path;
    Image image;
    /// Of its top left pixel, from the drawing's top left with y down.
    int x = 0;
    int y = 0;
    double opacity = 1;
    bool visible = true;
    /// A place among the drawing's groups.
    std::optional<size_t> group;
};

struct Artwork {
    int width = 0;
    int height = 0;
    /// The bottom one first.
    std::vector<ArtLayer> layers;
    /// The file's name.
    std::string file;
    /// They have no image and no place. Each comes before those within it.
    std::vector<ArtLayer> groups;
};

struct Placed {
    std::vector<Id> added;
    std::vector<Id> updated;
    /// Pictures from an earlier import whose layers are gone. They stay as they were.
    std::vector<Id> left;
};

/// Whether it would update pictures that came from a file of another name, which may be another drawing altogether.
bool would_update_another(const Scene& scene, const Artwork& artwork);

/// If it `updates`, a picture that came from a layer of the same path, or else of the same name, gets that layer's
/// pixels and keeps all else; only this file's pictures do, if the scene has any. The other layers become unbound
/// pictures: in line with those at rest, or else over the skeleton, or at the origin. They are in groups as in the
/// drawing.
Placed place_artwork(Scene& scene, const Artwork& artwork, bool updates = true);

} // namespace mw
