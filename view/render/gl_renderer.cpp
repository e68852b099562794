#include "view/render/gl_renderer.h"

#include "model/geometry/thinning.h"
#include "view/render/gl_textures.h"
#include "view/render/sprite_raster.h"
#include "view/render/text_raster.h"

#include <epoxy/gl.h>

#include <utility>

namespace mw {
namespace {

/// What the vertex shader hands to a fragment shader. Only `local` varies over a triangle, and GLSL 1.30 can say so,
/// which saves a quarter of the time where OpenGL is done in software.
std::string shader_head(GLenum type) {
    if (epoxy_gl_version() < 30)
        return "#version 120\nvarying vec2 local;\nvarying vec4 capsule, inner, outer;";
    const std::string way = type == GL_VERTEX_SHADER ? "out" : "in";
    return "#version 130\nnoperspective " + way + " vec2 local;\nflat " + way + " vec4 capsule, inner, outer;";
}

constexpr const char* vertex_source = R"(
uniform vec2 scale;
attribute vec4 place;
attribute vec4 form;
attribute vec4 fill;
attribute vec4 edge;
void main() {
    gl_Position = vec4(place.xy * scale + vec2(-1.0, 1.0), 0.0, 1.0);
    local = place.zw;
    capsule = form;
    inner = fill;
    outer = edge;
})";

// `local` is in pixels along and across the capsule, which is its length, first radius, taper and half the
// edge's width. A tapered side leans, so the disc that is nearest to a point is not the one beside it.
constexpr const char* shape_source = R"(
void main() {
    float lean = capsule.z * inversesqrt(max(1.0 - capsule.z * capsule.z, 1e-6));
    float along = clamp(local.x + lean * abs(local.y), 0.0, capsule.x);
    float outside = length(vec2(local.x - along, local.y)) - capsule.y - capsule.z * along;
    vec4 rim = outer * (clamp(0.5 - outside + capsule.w, 0.0, 1.0) - clamp(0.5 - outside - capsule.w, 0.0, 1.0));
    gl_FragColor = rim + inner * (clamp(0.5 - outside, 0.0, 1.0) * (1.0 - rim.a));
})";

// `local` runs from 0 to 1 over the image, and `capsule` is its size in pixels and its share of the texture. `inner`
// has its tint and opacity, and `outer` its wash.
constexpr const char* image_source = R"(
uniform sampler2D image;
void main() {
    vec2 covered = clamp(min(local, 1.0 - local) * capsule.xy + 0.5, 0.0, 1.0);
    vec4 colour = texture2D(image, local * capsule.zw);
    colour.rgb = colour.rgb * inner.rgb * (1.0 - outer.a) + outer.rgb * colour.a;
    gl_FragColor = colour * (inner.a * covered.x * covered.y);
})";

/// In pixels. Each stretch of a line costs two triangles, which are what software OpenGL spends its time on.
constexpr double unseen_deviation = 0.3;

struct Vertex {
    std::array<float, 4> place;
    std::array<float, 4> form;
    Colour fill;
    Colour edge;
};

Colour times_alpha(Colour colour) {
    Colour result = rgb(premultiplied(colour));
    result.alpha = colour.alpha;
    return result;
}

std::array<float, 4> floats(double a, double b, double c, double d) {
    return {static_cast<float>(a), static_cast<float>(b), static_cast<float>(c), static_cast<float>(d)};
}

GLuint link_program(const char* fragment_source) {
    const GLuint program = glCreateProgram();
    for (const auto& [type, source] :
         {std::pair<GLenum, const char*>(GL_VERTEX_SHADER, vertex_source), {GL_FRAGMENT_SHADER, fragment_source}}) {
        const GLuint shader = glCreateShader(type);
        const std::string head = shader_head(type);
        const std::array pieces{head.c_str(), source};
        glShaderSource(shader, static_cast<GLsizei>(pieces.size()), pieces.data(), nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    GLuint location = 0;
    for (const char* name : {"place", "form", "fill", "edge"})
        glBindAttribLocation(program, location++, name);
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    return linked == GL_TRUE ? program : 0;
}

class Renderer final : public GlRenderer {
public:
    bool usable() const { return shapes_ != 0 && images_ != 0; }

    bool put_off_pictures(DrawList& list, const Camera& camera, std::chrono::milliseconds after) override {
        is_prepared_ = true;
        const bool is_done = textures_.prepare(list, camera, std::chrono::steady_clock::now() + after);
        std::erase_if(list.items, [&](const Primitive& item) {
            const auto* sprite = std::get_if<Sprite>(&item);
            return sprite != nullptr && textures_.of_picture(sprite->image) == 0;
        });
        return !is_done;
    }

    void render(const DrawList& list, const Camera& camera) override {
        camera_ = camera;
        vertices_.clear();
        indices_.clear();
        batches_.clear();
        if (!std::exchange(is_prepared_, false))
            textures_.prepare(list, camera, std::nullopt);
        for (const Primitive& item : list.items)
            std::visit([this](const auto& primitive) { add(primitive); }, item);

        glViewport(0, 0, static_cast<GLsizei>(std::lround(camera.size.x)),
                   static_cast<GLsizei>(std::lround(camera.size.y)));
        const auto ground =
            floats(list.background.red / 255.0, list.background.green / 255.0, list.background.blue / 255.0, 1);
        glClearColor(ground[0], ground[1], ground[2], ground[3]);
        glClear(GL_COLOR_BUFFER_BIT);
        if (!vertices_.empty())
            submit();
    }

    Pixels read_pixels() const override {
        Pixels pixels(static_cast<int>(std::lround(camera_.size.x)), static_cast<int>(std::lround(camera_.size.y)));
        for (int y = 0; y < pixels.height; ++y) // OpenGL counts its rows from the bottom
            glReadPixels(0, pixels.height - 1 - y, pixels.width, 1, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                         &pixels.at(0, y));
        return pixels;
    }

private:
    /// A run of indices drawn with one texture, or with none.
    struct Batch {
        GLuint texture;
        size_t first;
    };

    void submit() {
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        const Vertex& first = vertices_[0];
        glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, sizeof(Vertex), &first.place);
        glVertexAttribPointer(1, 4, GL_FLOAT, GL_FALSE, sizeof(Vertex), &first.form);
        glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Vertex), &first.fill);
        glVertexAttribPointer(3, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Vertex), &first.edge);
        for (GLuint i = 0; i < 4; ++i)
            glEnableVertexAttribArray(i);
        for (const GLuint program : {shapes_, images_}) {
            glUseProgram(program);
            glUniform2f(glGetUniformLocation(program, "scale"), static_cast<float>(2 / camera_.size.x),
                        static_cast<float>(-2 / camera_.size.y));
        }
        for (size_t i = 0; i < batches_.size(); ++i) {
            const size_t end = i + 1 < batches_.size() ? batches_[i + 1].first : indices_.size();
            glUseProgram(batches_[i].texture != 0 ? images_ : shapes_);
            glBindTexture(GL_TEXTURE_2D, batches_[i].texture);
            glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(end - batches_[i].first), GL_UNSIGNED_INT,
                           indices_.data() + batches_[i].first);
        }
    }

    void add_indices(GLuint texture, std::initializer_list<GLuint> corners) {
        if (batches_.empty() || batches_.back().texture != texture)
            batches_.push_back({texture, indices_.size()});
        for (const GLuint corner : corners)
            indices_.push_back(static_cast<GLuint>(vertices_.size()) + corner);
    }

    /// In pixels.
    void add_capsule(Vec2 a, Vec2 b, double ra, double rb, Colour fill, Colour edge, double half_edge) {
        const double reach = std::max(ra, rb) + half_edge + 0.5;
        if (std::max(a.x, b.x) < -reach || std::max(a.y, b.y) < -reach || std::min(a.x, b.x) > camera_.size.x + reach ||
            std::min(a.y, b.y) > camera_.size.y + reach)
            return;
        const double length = distance(a, b);
        const Vec2 axis = unit(b - a);
        const auto form = floats(length, ra, length > 0 ? (rb - ra) / length : 0, half_edge);
        add_indices(0, {0, 1, 2, 0, 2, 3});
        for (const Vec2 local :
             {Vec2{-reach, -reach}, {length + reach, -reach}, {length + reach, reach}, {-reach, reach}}) {
            const Vec2 at = a + turned(local, axis);
            vertices_.push_back({floats(at.x, at.y, local.x, local.y), form, fill, edge});
        }
    }

    void add_path(const std::vector<Vec2>& points, const Frame& frame, bool closed, Colour colour, double width) {
        if (points.size() < 2 || colour.alpha == 0)
            return;
        const Vec2 axis = polar(frame.scale, frame.angle);
        line_.clear();
        for (const Vec2 point : points)
            line_.push_back(camera_.to_screen(frame.origin + turned(point, axis)));
        if (closed)
            line_.push_back(line_.front());
        const std::vector<Vec2> corners = thinned(line_, unseen_deviation);
        for (size_t i = 1; i < corners.size(); ++i)
            add_capsule(corners[i - 1], corners[i], 0, 0, {}, times_alpha(colour), width / camera_.pixel / 2);
    }

    void add(const Capsule& capsule) {
        add_capsule(camera_.to_screen(capsule.a), camera_.to_screen(capsule.b), capsule.radius_a / camera_.pixel,
                    capsule.radius_b / camera_.pixel, times_alpha(capsule.paint.fill), times_alpha(capsule.paint.edge),
                    capsule.paint.edge_width / camera_.pixel / 2);
    }

    void add(const Area& area) {
        const Vec2 axis = polar(area.frame.scale, area.frame.angle);
        const Colour fill = times_alpha(area.paint.fill);
        for (size_t i = 0; i < area.shape->triangles.size() && fill.alpha > 0; ++i) {
            if (i % 3 == 0)
                add_indices(0, {0, 1, 2});
            const Vec2 at = camera_.to_screen(area.frame.origin + turned(area.shape->triangles[i], axis));
            vertices_.push_back({floats(at.x, at.y, 0, 0), {0, 1, 0, 0}, fill, {}}); // the middle of a disc
        }
        for (const auto& contour : area.shape->contours)
            add_path(contour, area.frame, true, area.paint.edge, area.paint.edge_width);
    }

    void add(const Stroke& stroke) { add_path(stroke.points, {}, false, stroke.colour, stroke.width); }

    /// `across` and `down` are the sides of the picture on screen.
    void add_quad(GLuint texture, Vec2 corner, Vec2 across, Vec2 down, Colour tint, Colour wash, Vec2 covers = {1, 1}) {
        if (texture == 0 || !(std::abs(cross(across, down)) > 1e-6))
            return;
        const Vec2 size{norm(across), norm(down)};
        const Vec2 rim{0.5 / size.x, 0.5 / size.y}; // the pixels that its edges cover in part
        add_indices(texture, {0, 1, 2, 0, 2, 3});
        for (const Vec2 local : {-rim, {1 + rim.x, -rim.y}, {1 + rim.x, 1 + rim.y}, {-rim.x, 1 + rim.y}}) {
            const Vec2 at = corner + across * local.x + down * local.y;
            vertices_.push_back({floats(at.x, at.y, local.x, local.y), floats(size.x, size.y, covers.x, covers.y), tint,
                                 times_alpha(wash)});
        }
    }

    void add_warped(const Sprite& sprite) {
        const GLuint texture = textures_.of_picture(sprite.image);
        const Lattice& lattice = *sprite.warp.lattice;
        if (texture == 0)
            return;
        for (const Triangle& triangle : lattice.triangles)
            add_indices(texture, {static_cast<GLuint>(triangle.a), static_cast<GLuint>(triangle.b),
                                  static_cast<GLuint>(triangle.c)});
        const Vec2 covers = textures_.share_of(sprite.image);
        const auto size = floats(distance(sprite.corners[0], sprite.corners[1]) / camera_.pixel,
                                 distance(sprite.corners[0], sprite.corners[3]) / camera_.pixel, covers.x, covers.y);
        for (size_t i = 0; i < lattice.shares.size(); ++i) {
            const Vec2 at = camera_.to_screen(sprite.warp.points[i]);
            vertices_.push_back({floats(at.x, at.y, lattice.shares[i].x, lattice.shares[i].y), size,
                                 sprite.tint.faded(sprite.opacity), times_alpha(sprite.wash)});
        }
    }

    /// Its texture lasts for one frame.
    void add_masked(const Sprite& sprite) {
        FlatSprite flat = flatten_sprite(sprite, camera_);
        if (flat.pixels.values.empty())
            return;
        const auto pixels = std::make_shared<const Pixels>(std::move(flat.pixels));
        add_quad(textures_.of_text(pixels), flat.corner, {1.0 * pixels->width, 0}, {0, 1.0 * pixels->height},
                 rgb(0xffffff).faded(sprite.opacity), {});
    }

    void add(const Sprite& sprite) {
        if (sprite.mask || sprite.warp.lattice) {
            sprite.mask ? add_masked(sprite) : add_warped(sprite);
            return;
        }
        const Vec2 corner = camera_.to_screen(sprite.corners[0]);
        add_quad(textures_.of_picture(sprite.image), corner, camera_.to_screen(sprite.corners[1]) - corner,
                 camera_.to_screen(sprite.corners[3]) - corner, sprite.tint.faded(sprite.opacity), sprite.wash,
                 textures_.share_of(sprite.image));
    }

    void add(const Label& label) {
        const Vec2 reach{text_width(label.text) * label.size, label.size};
        const Box view = camera_.view();
        if (!Box{view.low - reach, view.high + reach}.contains(label.at))
            return;
        const double density = std::min(1.0, greatest_density(label, camera_));
        const auto [pixels, corner] = rasterise(label, camera_.denser(density));
        add_quad(textures_.of_text(pixels), corner / density, {pixels->width / density, 0},
                 {0, pixels->height / density}, rgb(0xffffff), {});
    }

    GLuint shapes_ = link_program(shape_source);
    GLuint images_ = link_program(image_source);
    GlTextures textures_;
    bool is_prepared_ = false;
    Camera camera_;
    std::vector<Vec2> line_;
    std::vector<Vertex> vertices_;
    std::vector<GLuint> indices_;
    std::vector<Batch> batches_;
};

} // namespace

std::unique_ptr<GlRenderer> GlRenderer::create() {
    if (!epoxy_is_desktop_gl() || epoxy_gl_version() < 21)
        return nullptr;
    auto renderer = std::make_unique<Renderer>();
    return renderer->usable() ? std::move(renderer) : nullptr;
}

} // namespace mw
