find_package(pugixml REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
pkg_check_modules(libdeflate REQUIRED IMPORTED_TARGET libdeflate)

mechwright_layer(mechwright_doc <filesystem> <wx/string.h> <wx/log.h> <wx/mstream.h>)
target_link_libraries(mechwright_doc PUBLIC mechwright_model mechwright_wx
                      PRIVATE pugixml::pugixml nlohmann_json::nlohmann_json PkgConfig::libdeflate)
