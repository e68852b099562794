pkg_check_modules(cairo REQUIRED IMPORTED_TARGET cairo)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)
find_package(GIF 5 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

mechwright_layer(mechwright_view <filesystem> <wx/wx.h> <wx/graphics.h>)
target_link_libraries(mechwright_view PUBLIC mechwright_doc PRIVATE PkgConfig::cairo PkgConfig::epoxy GIF::GIF
                      nlohmann_json::nlohmann_json)
