find_package(CLI11 REQUIRED)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(mechwright-cli ${cli_sources})
mechwright_optimise_lightly(mechwright-cli)
target_link_libraries(mechwright-cli PRIVATE mechwright_view CLI11::CLI11)
target_compile_definitions(mechwright-cli PRIVATE MECHWRIGHT_VERSION="${PROJECT_VERSION}")

add_subdirectory(app)
add_executable(mechwright WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(mechwright PRIVATE mechwright_app)

set(installer ${PROJECT_SOURCE_DIR}/installer)
if(WIN32)
  enable_language(RC)
  target_sources(mechwright PRIVATE ${installer}/windows/mechwright.rc)
  target_link_options(mechwright PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
elseif(APPLE)
  set_target_properties(mechwright PROPERTIES MACOSX_BUNDLE_INFO_PLIST ${installer}/macos/Info.plist.in
                                              MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
  set(resources $<TARGET_BUNDLE_CONTENT_DIR:mechwright>/Resources)
  add_custom_command(TARGET mechwright POST_BUILD
                     COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_BINARY_DIR}/share/mechwright ${resources}
                     COMMAND ${CMAKE_COMMAND} -E copy ${installer}/macos/mechwright.icns ${installer}/macos/mechdoc.icns ${resources})
endif()
