// The textures of one OpenGL context: each picture at about the size that it is shown at, and text.
#pragma once

#include "doc/image/pixels.h"
#include "view/render/picture_detail.h"

#include <chrono>
#include <future>
#include <optional>

namespace mw {

class GlTextures {
public:
    using Deadline = std::optional<std::chrono::steady_clock::time_point>;

    /// Makes those that the list's pictures need, and drops others to stay within `limits::decoded_bytes`. Returns
    /// whether it was done by the deadline.
    bool prepare(const DrawList& list, const Camera& camera, Deadline deadline);
    /// 0 if it has none.
    unsigned of_picture(const Image& image) const;
    /// The share of that texture which the picture covers.
    Vec2 share_of(const Image& image) const;
    unsigned of_text(const std::shared_ptr<const Pixels>& pixels);

private:
    struct Texture {
        unsigned name = 0;
        int halvings = 0;
        size_t bytes = 0;
        /// It shows that the picture is broken, which one that was only beyond the limit may cease to be.
        bool is_placeholder = false;
    };

    void make_room(const PictureDetail& detail);
    /// Takes the picture that is being decoded, if that is done by the deadline.
    bool collect(Deadline deadline);

    std::map<std::weak_ptr<const ImageData>, Texture, std::owner_less<>> pictures_;
    std::map<std::weak_ptr<const Pixels>, unsigned, std::owner_less<>> texts_;
    SizedImage coming_;
    std::future<std::shared_ptr<const Pixels>> decoding_;
};

} // namespace mw
