#include "view/export/frame_sinks.h"

#include "doc/system/files.h"

#include <list>

namespace mw {
namespace {

class PngSequence final : public FrameSink {
public:
    explicit PngSequence(Path path) : path_(std::move(path)) {}

    void add(const Pixels& frame) override {
        std::string index = std::to_string(files_.size() + 1);
        index.insert(0, 4 - std::min<size_t>(4, index.size()), '0');
        AtomicFile& file =
            files_.emplace_back(path_.parent_path() / path_from_utf8(path_text(path_.stem()) + "-" + index + ".png"));
        file.write(png_bytes(frame));
        file.close();
    }

    void finish() override {
        for (AtomicFile& file : files_)
            file.commit();
    }

private:
    Path path_;
    std::list<AtomicFile> files_;
};

} // namespace

std::unique_ptr<FrameSink> png_sequence_sink(const Path& path) {
    return std::make_unique<PngSequence>(path);
}

} // namespace mw
