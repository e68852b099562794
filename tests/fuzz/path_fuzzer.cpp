// The readers of paths refuse any bytes with an Error, or give a path that makes a valid scene.
#include "doc/import/paths/path_files.h"
#include "model/core/error.h"
#include "model/edit/validate.h"

#include <wx/init.h>

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
    static const wxInitializer library;
    mw::Scene scene;
    try {
        scene.add(mw::read_path(std::string(bytes, bytes + size), mw::LengthUnit::millimetre).path);
    } catch (const mw::Error&) {
        return 0;
    }
    if (mw::find_flaw(scene))
        std::abort();
    return 0;
}
