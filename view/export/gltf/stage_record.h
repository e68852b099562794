// What a scene looks like at each moment of its animations, as far as a glTF file needs it.
#pragma once

#include "model/sim/setup.h"
#include "view/draw/scene_drawing.h"
#include "view/export/gltf/gltf_file.h"

namespace mw {

/// One way in which a picture looks. glTF cannot animate a colour or a mask, so it has a mesh for each, shown in turn.
struct PictureLook {
    Colour colour;
    /// In the picture's own pixels, from its centre with y up. Null if it has none.
    std::shared_ptr<const Sprite> mask;
};

/// Each list has a value for each moment.
struct PictureRecord {
    Id id;
    /// Its `pixel_map`, or for one that bends what its groups do.
    std::vector<Affine> maps;
    /// For one that bends: its skinner's `rest_map`, and all its shapes' blends.
    std::vector<Affine> rest_maps;
    std::vector<float> blends;
    /// Places among `looks`; nothing while it is hidden.
    std::vector<std::optional<size_t>> shown;
    std::vector<PictureLook> looks;
};

struct StageRecord {
    std::vector<GltfTake> takes;
    /// As it is shown at the first moment.
    Scene first;
    /// Of each object that has a place, for each moment. A part that changes its length is stretched.
    std::map<Id, std::vector<Affine>> frames;
    /// Each object's place in the drawing order, for each moment.
    std::map<Id, std::vector<double>> ranks;
    std::vector<PictureRecord> pictures;
    /// For each of the skinner's slots, for each moment.
    std::vector<std::vector<Affine>> slots;
    std::vector<std::string> warnings;
};

/// Each clip is a take. A scene with none has one, of a cycle of its motion. Throws Error if that is too much.
StageRecord record_stage(const Setup& setup, const Skinner& skinner, const Progress& progress);

} // namespace mw
