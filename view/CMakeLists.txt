pkg_check_modules(cairo REQUIRED IMPORTED_TARGET cairo)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)
find_package(GIF 5 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

file(GLOB kinds CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/model/parts/*.h)
foreach(kind IN LISTS kinds)
  cmake_path(GET kind STEM kind)
  if(NOT EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/parts/${kind}.cpp)
    message(FATAL_ERROR "The kind of part in model/parts/${kind}.h needs its look and tools in view/parts/${kind}.cpp")
  endif()
endforeach()

mechwright_layer(mechwright_view <filesystem> <wx/wx.h> <wx/graphics.h>)
target_link_libraries(mechwright_view PUBLIC mechwright_doc PRIVATE PkgConfig::cairo PkgConfig::epoxy GIF::GIF
                      nlohmann_json::nlohmann_json)
