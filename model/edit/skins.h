// Edits to skins: their weights, their vertices and their shapes. Each leaves a valid scene valid, or throws Error.
#pragma once

#include "model/edit/clips.h"
#include "model/geometry/meshing.h"

namespace mw {

/// The four heaviest, as shares of their sum.
std::array<Influence, 4> heaviest_of(const std::map<Id, double>& weights);

double weight_of(const SkinVertex& vertex, Id bone);

/// Gives pictures one mesh, so that they never part, with automatic weights from these bones. The figure must be at
/// rest, and the mesh is in its world. A picture that has a skin keeps its shapes.
void put_skins(Scene& scene, std::span<const Id> pictures, const EvenMesh& mesh, std::span<const Id> bones);

/// Another mesh, in the pixels of the skin's own. Its weights and shapes are those that the old one has there.
void remesh(Scene& scene, Ref<Skin> skin, const EvenMesh& mesh);

/// Raises a bone's weight by that share of what it lacks, or with a negative amount lowers it. What it loses goes to
/// the other bones of the vertex, or else to `heir`.
void paint_weight(SkinVertex& vertex, Ref<Bone> bone, double amount, Ref<Bone> heir);

/// Before bones are removed: gives their weights to the other bones of each vertex, or else to the nearest that is
/// left.
void share_out_weights(Scene& scene, const std::function<bool(Id)>& is_removed);

/// It has the weights and the moves that the mesh has there, so nothing changes. Returns its index.
size_t add_vertex(Scene& scene, Ref<Skin> skin, Vec2 place);

/// Merges it into a neighbour. Throws Error for one on the edge, whose loss would cut the picture.
void remove_vertex(Scene& scene, Ref<Skin> skin, size_t vertex);

/// The picture stays as it is. Throws Error if that would fold a triangle over.
void move_vertex(Skin& skin, size_t vertex, Vec2 place);

/// Keys a shape that has these moves on top of those that the clip gives the skin at this time.
void key_vertex_moves(Scene& scene, Ref<Skin> skin, Ref<Clip> clip, double time, std::span<const VertexMove> moves);

} // namespace mw
