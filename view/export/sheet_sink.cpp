// Sprite sheets, with an index in the layout that game engines know as "JSON array".
#include "view/export/frame_sinks.h"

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

class SheetSink final : public FrameSink {
public:
    SheetSink(const Path& path, const FrameFormat& format, SheetIndex index)
        : path_(path), index_path_(Path(path).replace_extension(".json")), index_(std::move(index)) {
        const auto [width, height] = sheet_size(format, index_.frames);
        check_replaceable(index_path_);
        sheet_ = Pixels(width, height);
    }

    void add(const Pixels& frame) override {
        const int number = static_cast<int>(frames_.size());
        const int columns = sheet_.width / frame.width;
        const int left = number % columns * frame.width;
        const int top = number / columns * frame.height;
        for (int y = 0; y < frame.height; ++y)
            for (int x = 0; x < frame.width; ++x)
                sheet_.at(left + x, top + y) = frame.at(x, y);
        const auto milliseconds = [&](int frames) { return std::lround(1000 * frames * index_.seconds_a_frame); };
        frames_.push_back({{"filename", index_.name + " " + std::to_string(number)},
                           {"frame", {{"x", left}, {"y", top}, {"w", frame.width}, {"h", frame.height}}},
                           {"rotated", false},
                           {"trimmed", false},
                           {"spriteSourceSize", {{"x", 0}, {"y", 0}, {"w", frame.width}, {"h", frame.height}}},
                           {"sourceSize", {{"w", frame.width}, {"h", frame.height}}},
                           {"duration", milliseconds(number + 1) - milliseconds(number)}});
    }

    void finish() override {
        const nlohmann::ordered_json meta{{"app", maker},
                                          {"image", path_text(path_.filename())},
                                          {"size", {{"w", sheet_.width}, {"h", sheet_.height}}},
                                          {"scale", "1"},
                                          {"name", index_.name},
                                          {"fps", 1 / index_.seconds_a_frame},
                                          {"loop", index_.loops}};
        AtomicFile picture(path_);
        AtomicFile index(index_path_);
        picture.write(png_bytes(sheet_));
        index.write(nlohmann::ordered_json{{"frames", frames_}, {"meta", meta}}.dump(
                        1, ' ', false, nlohmann::json::error_handler_t::replace) +
                    "\n");
        picture.commit();
        index.commit();
    }

private:
    Path path_;
    Path index_path_;
    SheetIndex index_;
    Pixels sheet_;
    nlohmann::ordered_json frames_ = nlohmann::ordered_json::array();
};

} // namespace

std::pair<int, int> sheet_size(const FrameFormat& format, int64_t frames) {
    const auto count = static_cast<double>(frames);
    const double columns = std::min(count, std::ceil(std::sqrt(count * format.height / format.width)));
    const double width = columns * format.width;
    const double height = std::ceil(count / columns) * format.height;
    if (std::max(width, height) > limits::image_side)
        throw Error(
            tr("The sheet would be {0} by {1} pixels, and a side may have at most {2}. Use fewer or smaller frames.",
               width, height, limits::image_side));
    return {static_cast<int>(width), static_cast<int>(height)};
}

std::unique_ptr<FrameSink> sheet_sink(const Path& path, const FrameFormat& format, SheetIndex index) {
    return std::make_unique<SheetSink>(path, format, std::move(index));
}

} // namespace mw
