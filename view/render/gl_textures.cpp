#include "view/render/gl_textures.h"

#include "doc/image/pixel_cache.h"
#include "view/render/sprite_raster.h"

#include <epoxy/gl.h>

namespace mw {
namespace {

int largest_texture_side() {
    GLint limit = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    return std::clamp(limit, 64, 8192);
}

GLuint make_texture(const Pixels& pixels) {
    Pixels smaller;
    const Pixels* level = &pixels;
    while (std::max(level->width, level->height) > largest_texture_side())
        level = &(smaller = halved(*level));
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, level->width, level->height, 0, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                 level->values.data());
    return texture;
}

} // namespace

bool GlTextures::prepare(const DrawList& list, const Camera& camera, Deadline deadline) {
    std::erase_if(texts_, [](const auto& entry) {
        if (entry.first.expired())
            glDeleteTextures(1, &entry.second);
        return entry.first.expired();
    });
    // At this density no texture is enlarged, unless its picture is.
    PictureDetail detail = affordable_detail(list, camera, 2 / 1.5);
    const int side = largest_texture_side();
    for (auto& [data, sized] : detail)
        while (halved_side(std::max(data->width, data->height), sized.halvings) > side)
            ++sized.halvings;
    if (decoding_.valid() && !collect(deadline))
        return false;
    make_room(detail);
    for (const auto& [data, sized] : detail) {
        const auto kept = pictures_.find(sized.image.shared());
        if (kept != pictures_.end() && kept->second.halvings <= sized.halvings &&
            kept->second.is_placeholder == is_known_broken(sized.image))
            continue;
        coming_ = sized;
        decoding_ =
            std::async(std::launch::async, [wanted = sized] { return pixels_of(wanted.image, wanted.halvings); });
        if (!collect(deadline) || (deadline && std::chrono::steady_clock::now() > *deadline))
            return false;
    }
    return true;
}

unsigned GlTextures::of_picture(const Image& image) const {
    const auto kept = pictures_.find(image.shared());
    return kept != pictures_.end() ? kept->second.name : 0;
}

Vec2 GlTextures::share_of(const Image& image) const {
    const auto kept = pictures_.find(image.shared());
    return covered_share(image, kept != pictures_.end() ? kept->second.halvings : 0);
}

unsigned GlTextures::of_text(const std::shared_ptr<const Pixels>& pixels) {
    unsigned& texture = texts_[pixels];
    if (texture == 0)
        texture = make_texture(*pixels);
    return texture;
}

void GlTextures::make_room(const PictureDetail& detail) {
    size_t bytes = 0;
    for (const auto& [data, texture] : pictures_)
        bytes += texture.bytes;
    for (const auto& [data, sized] : detail) {
        const auto kept = pictures_.find(sized.image.shared());
        const size_t held = kept != pictures_.end() ? kept->second.bytes : 0;
        bytes += std::max(held, decoded_bytes(sized.image, sized.halvings)) - held;
    }
    std::erase_if(pictures_, [&](const auto& entry) {
        const auto needed = detail.find(entry.first.lock().get());
        const bool is_spare = needed == detail.end() || needed->second.halvings > entry.second.halvings;
        if (!entry.first.expired() && !(is_spare && bytes > affordable_bytes))
            return false;
        bytes -= entry.second.bytes -
                 (needed != detail.end()
                      ? std::min(entry.second.bytes, decoded_bytes(needed->second.image, needed->second.halvings))
                      : 0);
        glDeleteTextures(1, &entry.second.name);
        return true;
    });
}

bool GlTextures::collect(Deadline deadline) {
    if (deadline && decoding_.wait_until(*deadline) != std::future_status::ready)
        return false;
    const std::shared_ptr<const Pixels> pixels = decoding_.get();
    Texture& texture = pictures_[coming_.image.shared()];
    glDeleteTextures(1, &texture.name);
    texture = {make_texture(*pixels), coming_.halvings, 4 * pixels->values.size(), is_known_broken(coming_.image)};
    coming_ = {};
    return true;
}

} // namespace mw
