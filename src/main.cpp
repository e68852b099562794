// mechwright: the program with the window.
#include "src/app/application.h"

#include "doc/system/process.h"

#ifdef __WXMSW__
wxIMPLEMENT_APP(mw::Application);
#else
wxIMPLEMENT_APP_NO_MAIN(mw::Application);

int main(int argc, char** argv) {
    if (argc == 2 && std::string_view(argv[1]) == "--version")
        return std::puts(mw::version_line()) < 0 ? 1 : 0; // needs no display
    mw::use_system_text();                                // before wx decodes the arguments
    mw::survive_file_size_limit();
    return wxEntry(argc, argv);
}
#endif
