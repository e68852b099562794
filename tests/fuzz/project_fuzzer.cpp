// Any bytes are refused with an Error, or give a project that runs and survives saving.
#include "doc/file/project_file.h"
#include "model/core/error.h"
#include "model/sim/simulation.h"

#include <wx/init.h>

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
    static const wxInitializer library;
    mw::Project project;
    try {
        project = mw::read_project({bytes, bytes + size}, size % 2 == 0 ? mw::Mode::mechanism : mw::Mode::l2d).project;
    } catch (const mw::Error&) {
        return 0;
    }
    if (mw::read_project(mw::project_bytes(project, size % 3 == 0 ? mw::Format::json : mw::Format::xml), mw::Mode::l2d)
            .project != project)
        std::abort();
    mw::Simulation(project.mechanism).step();
    mw::Simulation(project.l2d).step();
    return 0;
}
