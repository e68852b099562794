// Sprite sheets, with an index in the layout that game engines know as "JSON array", or for an atlas as "JSON hash".
#include "view/export/frame_sinks.h"

#include "doc/image/slicing.h"
#include "doc/system/files.h"
#include "model/core/error.h"
#include "model/core/limits.h"

#include <nlohmann/json.hpp>

namespace mw {
namespace {

constexpr const char* maker = "Mechwright";

/// The user was asked only about the picture's name, and the index's may be that of a document.
void check_replaceable(const Path& index) {
    std::error_code ignored;
    if (!std::filesystem::exists(index, ignored))
        return;
    const auto old = nlohmann::json::parse(read_file(index), nullptr, false);
    if (const nlohmann::json::json_pointer app("/meta/app"); !old.contains(app) || old[app] != maker)
        throw Error(tr("The index would replace “{0}”, which is another kind of file. Choose another name.",
                       path_text(index.filename())));
}

using Json = nlohmann::ordered_json;

[[noreturn]] void refuse_size(double width, double height) {
    throw Error(
        tr("The sheet would be {0} by {1} pixels, and a side may have at most {2}. Use fewer or smaller frames.", width,
           height, limits::image_side));
}

class SheetSink final : public FrameSink {
public:
    SheetSink(const Path& path, const FrameFormat& format, SheetIndex index)
        : path_(path), index_path_(Path(path).replace_extension(".json")), format_(format), index_(std::move(index)) {
        int64_t frames = 0;
        for (const SheetClip& clip : index_.clips)
            frames += clip.frames;
        if (!index_.layout.trims)
            width_ = sheet_size({format.width + padding(), format.height + padding()}, frames).first;
        check_replaceable(index_path_);
    }

    void add(const Pixels& frame) override {
        const Box painted = index_.layout.trims ? opaque_box(frame) : Box{{}, {1.0 * frame.width, 1.0 * frame.height}};
        const Box kept = painted.empty() ? Box{{}, {1, 1}} : painted;
        cells_.push_back({cropped(frame, kept), static_cast<int>(kept.low.x), static_cast<int>(kept.low.y)});
        area_ += (kept.size().x + padding()) * (kept.size().y + padding());
        if (const double side = std::ceil(std::sqrt(area_)); side > limits::image_side)
            refuse_size(side, side);
    }

    void finish() override {
        const Pixels sheet = pack();
        AtomicFile picture(path_);
        AtomicFile index(index_path_);
        picture.write(png_bytes(sheet));
        index.write(describe(sheet).dump(1, ' ', false, nlohmann::json::error_handler_t::replace) + "\n");
        picture.commit();
        index.commit();
    }

private:
    struct Cell {
        Pixels pixels;
        /// Of its top left pixel: in the whole frame, and on the sheet.
        int left = 0;
        int top = 0;
        int x = 0;
        int y = 0;
    };

    int padding() const { return index_.layout.padding; }

    /// On shelves, the tallest first. Frames of one size make a grid, in their order.
    Pixels pack() {
        std::vector<Cell*> order;
        order.reserve(cells_.size());
        for (Cell& cell : cells_) {
            order.push_back(&cell);
            width_ = std::max({width_, cell.pixels.width + padding(),
                               index_.layout.trims ? static_cast<int>(std::min(1.05 * std::sqrt(area_),
                                                                               1.0 * limits::image_side - padding()))
                                                   : 0});
        }
        std::ranges::stable_sort(order, std::greater(), [](const Cell* cell) { return cell->pixels.height; });
        int x = 0;
        int y = 0;
        int height = 0;
        for (Cell* cell : order) {
            if (x + cell->pixels.width + padding() > width_)
                std::tie(x, y) = std::pair(0, height);
            cell->x = x + padding();
            cell->y = y + padding();
            x = cell->x + cell->pixels.width;
            height = std::max(height, cell->y + cell->pixels.height);
        }
        if (std::max(width_, height) + padding() > limits::image_side)
            refuse_size(width_ + padding(), height + padding());
        Pixels sheet(width_ + padding(), height + padding());
        for (Cell& cell : cells_)
            for (int row = 0; row < cell.pixels.height; ++row)
                std::copy_n(&cell.pixels.at(0, row), cell.pixels.width, &sheet.at(cell.x, cell.y + row));
        return sheet;
    }

    Json entry_for(const Cell& cell, const SheetClip& clip, int64_t number) const {
        const auto milliseconds = [&](int64_t frames) {
            return std::lround(1000 * static_cast<double>(frames) * clip.seconds_a_frame);
        };
        const int width = cell.pixels.width;
        const int height = cell.pixels.height;
        return {{"filename", clip.name + " " + std::to_string(number)},
                {"frame", {{"x", cell.x}, {"y", cell.y}, {"w", width}, {"h", height}}},
                {"rotated", false},
                {"trimmed", width != format_.width || height != format_.height},
                {"spriteSourceSize", {{"x", cell.left}, {"y", cell.top}, {"w", width}, {"h", height}}},
                {"sourceSize", {{"w", format_.width}, {"h", format_.height}}},
                {"duration", milliseconds(number + 1) - milliseconds(number)}};
    }

    /// PixiJS reads "anchor" and "animations", and Phaser "pivot" and "anims".
    Json describe(const Pixels& sheet) const {
        const bool is_atlas = index_.layout.is_atlas || index_.clips.size() > 1;
        Json all{{"frames", is_atlas ? Json::object() : Json::array()}};
        Json meta{{"app", maker},
                  {"image", path_text(path_.filename())},
                  {"size", {{"w", sheet.width}, {"h", sheet.height}}},
                  {"scale", "1"}};
        auto cell = cells_.begin();
        for (const SheetClip& clip : index_.clips) {
            const double rate = 1 / clip.seconds_a_frame;
            Json steps;
            for (int64_t number = 0; number < clip.frames; ++number) {
                Json entry = entry_for(*cell++, clip, number);
                const std::string name = entry["filename"];
                if (!is_atlas) {
                    all["frames"].push_back(std::move(entry));
                    continue;
                }
                entry["pivot"] = entry["anchor"] = {{"x", index_.pivot.x}, {"y", index_.pivot.y}};
                all["frames"][name] = std::move(entry);
                all["animations"][clip.name].push_back(name);
                steps.push_back({{"key", path_text(path_.stem())}, {"frame", name}});
            }
            if (is_atlas) {
                all["anims"].push_back({{"key", clip.name},
                                        {"type", "frame"},
                                        {"frames", steps},
                                        {"frameRate", rate},
                                        {"repeat", clip.loops ? -1 : 0}});
                meta["clips"].push_back(
                    {{"name", clip.name}, {"fps", rate}, {"loop", clip.loops}, {"speed", clip.speed}});
            } else {
                meta.update(Json{{"name", clip.name}, {"fps", rate}, {"loop", clip.loops}});
            }
        }
        all["meta"] = std::move(meta);
        return all;
    }

    Path path_;
    Path index_path_;
    FrameFormat format_;
    SheetIndex index_;
    std::vector<Cell> cells_;
    /// Without the padding at the right.
    int width_ = 0;
    double area_ = 0;
};

} // namespace

std::pair<int, int> sheet_size(const FrameFormat& format, int64_t frames) {
    const auto count = static_cast<double>(frames);
    const double columns = std::min(count, std::ceil(std::sqrt(count * format.height / format.width)));
    const double width = columns * format.width;
    const double height = std::ceil(count / columns) * format.height;
    if (std::max(width, height) > limits::image_side)
        refuse_size(width, height);
    return {static_cast<int>(width), static_cast<int>(height)};
}

std::unique_ptr<FrameSink> sheet_sink(const Path& path, const FrameFormat& format, SheetIndex index) {
    return std::make_unique<SheetSink>(path, format, std::move(index));
}

} // namespace mw
