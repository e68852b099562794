// The readers of layered drawings refuse any bytes with an Error, or give layers that make a valid scene.
//
// An archive's checksums would stop nearly every change, so what is no Photoshop file is taken for an unpacked
// OpenRaster one: its stack, a zero byte, and its one image.
#include "doc/import/layered/layered_files.h"
#include "model/edit/validate.h"

#include <wx/init.h>

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
    static const wxInitializer library;
    const std::string all(bytes, bytes + size);
    const size_t gap = std::min(all.find('\0'), all.size());
    std::vector<std::string> warnings;
    mw::Artwork artwork;
    try {
        artwork = mw::is_photoshop(all) ? mw::read_photoshop(all, warnings)
                                        : mw::read_open_raster({{"stack.xml", all.substr(0, gap)},
                                                                {"a.png", all.substr(std::min(gap + 1, all.size()))}},
                                                               warnings);
    } catch (const mw::Error&) {
        return 0;
    }
    mw::Scene scene;
    mw::place_artwork(scene, artwork);
    if (mw::place_artwork(scene, artwork).updated.size() != artwork.layers.size() || mw::find_flaw(scene))
        std::abort();
    return 0;
}
