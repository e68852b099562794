// Draws a draw list with OpenGL 2.1 or later.
//
// Every outline is a quad whose shader measures the distance to a capsule, which antialiases without multisampling
// and lets all the shapes between two images go in one call.
#pragma once

#include "doc/image/pixels.h"
#include "view/draw/camera.h"
#include "view/draw/draw_list.h"

#include <chrono>

namespace mw {

class GlRenderer {
public:
    /// Null if the current context cannot do the job. What it makes in that context goes with the context.
    static std::unique_ptr<GlRenderer> create();
    virtual ~GlRenderer() = default;

    /// Makes the textures that the list needs for about this long, while another thread decodes. Pictures that have
    /// none yet are taken out of the list, and the next `render` shows the others as sharp as they are so far. Returns
    /// whether any is still to come. `render` by itself makes all that it needs.
    virtual bool put_off_pictures(DrawList& list, const Camera& camera, std::chrono::milliseconds after) = 0;
    virtual void render(const DrawList& list, const Camera& camera) = 0;
    /// The picture that was rendered last, until the buffers are swapped.
    virtual Pixels read_pixels() const = 0;
};

} // namespace mw
