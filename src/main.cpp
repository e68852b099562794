// mechwright: the program with the window.
#include "src/app/application.h"

wxIMPLEMENT_APP(mw::Application);
