#include "doc/image/png_rows.h"

#include "model/core/error.h"
#include "model/core/text.h"

#include <png.h>

#include <algorithm>
#include <csetjmp>
#include <vector>

namespace mw {
namespace {

class PngReader {
public:
    explicit PngReader(std::string_view bytes)
        : unread_(bytes), png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, fail, ignore)),
          info_(png_create_info_struct(png_)) {
        if (info_ == nullptr) {
            png_destroy_read_struct(&png_, nullptr, nullptr);
            throw std::bad_alloc();
        }
        png_set_read_fn(png_, this, take_bytes);
#ifdef PNG_IGNORE_ADLER32
        // The chunks' own checksums find damage, and they cover the packed bytes, which are far fewer.
        png_set_option(png_, PNG_IGNORE_ADLER32, PNG_OPTION_ON);
#endif
    }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() {
        png_destroy_read_struct(&png_, &info_, nullptr);
    }

    /// Returns how many times each row must be read.
    int read_header() {
        checked([&] {
            png_read_info(png_, info_);
            png_set_expand(png_);
            png_set_strip_16(png_);
            png_set_gray_to_rgb(png_);
            png_set_filler(png_, 0xFF, PNG_FILLER_AFTER);
            passes_ = png_set_interlace_handling(png_);
            png_read_update_info(png_, info_);
        });
        return passes_;
    }
    size_t row_bytes() const {
        return png_get_rowbytes(png_, info_);
    }
    void read_row(std::span<uint8_t> row) {
        checked([&] { png_read_row(png_, row.data(), nullptr); });
    }
    /// The last checksum comes only now.
    void read_end() {
        checked([&] { png_read_end(png_, nullptr); });
    }

private:
    /// libpng reports a fault by jumping back here, so nothing that `call` makes may need destroying.
    template <class Call>
    void checked(const Call& call) {
        if (setjmp(png_jmpbuf(png_)) != 0)
            throw Error(is_cut_ ? tr("the file ends too soon; it may have been cut short")
                                : tr("the image is damaged"));
        call();
    }

    static void fail(png_structp png, png_const_charp /*message*/) {
        png_longjmp(png, 1);
    }
    static void ignore(png_structp /*png*/, png_const_charp /*message*/) {}
    static void take_bytes(png_structp png, png_bytep out, size_t count) {
        auto& reader = *static_cast<PngReader*>(png_get_io_ptr(png));
        reader.is_cut_ = count > reader.unread_.size();
        if (reader.is_cut_)
            png_error(png, "cut short");
        reader.unread_.remove_prefix(reader.unread_.copy(reinterpret_cast<char*>(out), count));
    }

    std::string_view unread_;
    bool is_cut_ = false;
    int passes_ = 1;
    png_structp png_;
    png_infop info_;
};

} // namespace

void for_each_png_row(const Image& image, const std::function<void(int, std::span<const uint8_t>)>& use) {
    PngReader reader(image->bytes);
    const int passes = reader.read_header();
    std::vector rows(passes > 1 ? static_cast<size_t>(image->height) : 1, std::vector<uint8_t>(reader.row_bytes()));
    for (int pass = 1; pass <= passes; ++pass) {
        for (int y = 0; y < image->height; ++y) {
            std::vector<uint8_t>& row = rows[static_cast<size_t>(y) % rows.size()];
            reader.read_row(row);
            if (pass == passes)
                use(y, row);
        }
    }
    reader.read_end();
}

} // namespace mw
