find_package(pugixml REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PNG 1.6 REQUIRED)

mechwright_layer(mechwright_doc <filesystem> <wx/string.h> <wx/log.h> <wx/mstream.h>)
target_link_libraries(mechwright_doc PUBLIC mechwright_model mechwright_wx
                      PRIVATE pugixml::pugixml nlohmann_json::nlohmann_json PNG::PNG)
