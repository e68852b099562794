// A picture as the user's file had it. The bytes are immutable and shared, so copying a scene stays cheap.
#pragma once

#include <memory>
#include <string>

namespace mw {

struct ImageData {
    std::string bytes;
    /// The usual extension of the format that the bytes are in: png, jpg, bmp or gif.
    std::string extension;
    /// In pixels, as shown.
    int width = 0;
    int height = 0;
};

class Image {
public:
    Image() = default;
    explicit Image(ImageData data) : data_(std::make_shared<const ImageData>(std::move(data))) {}

    explicit operator bool() const { return data_ != nullptr; }
    const ImageData* operator->() const { return data_.get(); }
    const std::shared_ptr<const ImageData>& shared() const { return data_; }
    bool operator==(const Image& other) const {
        return data_ == other.data_ || (data_ && other.data_ && data_->bytes == other.data_->bytes);
    }

private:
    std::shared_ptr<const ImageData> data_;
};

} // namespace mw
