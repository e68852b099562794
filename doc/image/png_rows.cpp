#include "doc/image/png_rows.h"

#include "model/core/error.h"
#include "model/core/text.h"

#include <png.h>

#include <cstring>

namespace mw {
namespace {

/// libpng leaves by longjmp on a fault, so each call to it is made from a function with nothing to destroy.
class PngReader {
public:
    explicit PngReader(std::string_view bytes)
        : rest_(bytes), png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, on_fault, on_warning)),
          info_(png_create_info_struct(png_)) {
        if (info_ == nullptr)
            throw std::bad_alloc();
        png_set_read_fn(png_, this, read);
    }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    bool start() {
        if (setjmp(png_jmpbuf(png_)) != 0)
            return false;
        png_read_info(png_, info_);
        png_set_expand(png_);
        png_set_scale_16(png_);
        png_set_gray_to_rgb(png_);
        png_set_add_alpha(png_, 0xFF, PNG_FILLER_AFTER);
        png_read_update_info(png_, info_);
        return true;
    }
    bool read_row(uint8_t* row) {
        if (setjmp(png_jmpbuf(png_)) != 0)
            return false;
        png_read_row(png_, row, nullptr);
        return true;
    }
    bool is_interlaced() const { return png_get_interlace_type(png_, info_) != PNG_INTERLACE_NONE; }
    int height() const { return static_cast<int>(png_get_image_height(png_, info_)); }
    size_t row_size() const { return png_get_rowbytes(png_, info_); }

private:
    [[noreturn]] static void on_fault(png_structp png, const char* /*message*/) { png_longjmp(png, 1); }
    static void on_warning(png_structp /*png*/, const char* /*message*/) {}
    static void read(png_structp png, png_bytep out, size_t size) {
        std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
        if (size > rest.size())
            png_error(png, "");
        std::memcpy(out, rest.data(), size);
        rest.remove_prefix(size);
    }

    std::string_view rest_;
    png_structp png_;
    png_infop info_;
};

} // namespace

bool for_each_png_row(std::string_view bytes, const std::function<void(int, std::span<const uint8_t>)>& use) {
    PngReader reader(bytes);
    if (!reader.start())
        throw Error(tr("the image is damaged"));
    if (reader.is_interlaced())
        return false;
    std::vector<uint8_t> row(reader.row_size());
    for (int y = 0; y < reader.height(); ++y) {
        if (!reader.read_row(row.data()))
            throw Error(tr("the image is damaged"));
        use(y, row);
    }
    return true;
}

} // namespace mw
