if(CMAKE_CROSSCOMPILING)
  set(Boost_USE_STATIC_LIBS ON)
  add_compile_definitions(BOOST_TEST_ALTERNATIVE_INIT_API BOOST_TEST_NO_MAIN)
  add_compile_options(-Wa,-mbig-obj)
endif()
find_package(Boost 1.74 REQUIRED COMPONENTS unit_test_framework)

add_library(mechwright_test_support STATIC support/scenes.cpp support/free_scenes.cpp support/random_machines.cpp)
mechwright_optimise_lightly(mechwright_test_support)
target_link_libraries(mechwright_test_support PUBLIC mechwright_model Threads::Threads)

# One program for all the sources in a folder.
function(mechwright_suite name layer)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  if(MECHWRIGHT_SANITIZE STREQUAL "thread") # only the suite `threads` is run there
    foreach(source IN LISTS sources)
      file(STRINGS ${source} marks REGEX "SUITE\\(threads\\)")
      if(NOT marks AND NOT source MATCHES "/main.cpp$")
        list(REMOVE_ITEM sources ${source})
      endif()
    endforeach()
  endif()
  add_executable(${name}-tests ${sources})
  mechwright_unite_folders(${name}-tests ${sources})
  target_link_libraries(${name}-tests PRIVATE ${layer} mechwright_test_support Boost::unit_test_framework)
  target_compile_definitions(${name}-tests PRIVATE TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
  target_precompile_headers(${name}-tests PRIVATE support/checks.h ${ARGN})
  if(NOT MSVC)
    target_compile_options(${name}-tests PRIVATE -O0) # the work is done in the libraries, and this halves the build
  endif()
  # GCC takes a united file for a header, in which a fixture could not be private.
  target_compile_options(${name}-tests PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  add_test(NAME ${name} COMMAND ${name}-tests)
endfunction()

mechwright_suite(model mechwright_model)
if(NOT MECHWRIGHT_SANITIZE) # a sanitizer has its own operator new
  mechwright_suite(allocation mechwright_model)
endif()
add_library(mechwright_test_drawings STATIC support/layered.cpp)
mechwright_optimise_lightly(mechwright_test_drawings)
target_link_libraries(mechwright_test_drawings PUBLIC mechwright_doc)
mechwright_suite(doc mechwright_test_drawings)

if(MECHWRIGHT_WINDOW)
  find_package(nlohmann_json 3.11 REQUIRED)
  mechwright_suite(view mechwright_view)
  target_link_libraries(view-tests PRIVATE mechwright_test_drawings nlohmann_json::nlohmann_json)

  add_library(mechwright_window_driver STATIC support/window_driver.cpp)
  mechwright_optimise_lightly(mechwright_window_driver)
  target_link_libraries(mechwright_window_driver PUBLIC mechwright_app mechwright_test_drawings)
  if(wxWidgets_DEFINITIONS MATCHES "__WXGTK")
    pkg_check_modules(glib REQUIRED IMPORTED_TARGET glib-2.0)
    target_link_libraries(mechwright_window_driver PRIVATE PkgConfig::glib)
  endif()
  mechwright_suite(window mechwright_window_driver support/window_driver.h)

  if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # The system's own Python, since that is where its packages put the outside readers.
    find_program(SYSTEM_PYTHON python3 PATHS /usr/bin NO_DEFAULT_PATH)
    add_test(NAME programs COMMAND ${SYSTEM_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/programs/test_programs.py)
    add_test(NAME outputs COMMAND ${SYSTEM_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/programs/test_outputs.py)
    add_test(NAME kits COMMAND ${SYSTEM_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/programs/test_kits.py)
    add_test(NAME videos COMMAND ${SYSTEM_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/programs/test_videos.py)
    add_test(NAME sheets COMMAND ${SYSTEM_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/programs/test_sheets.py)
    add_test(NAME gltf COMMAND ${SYSTEM_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/programs/test_gltf.py)
    add_test(NAME accessibility COMMAND dbus-run-session ${SYSTEM_PYTHON} -B
                                        ${CMAKE_CURRENT_SOURCE_DIR}/programs/test_accessibility.py)
    set_tests_properties(programs outputs kits videos sheets gltf accessibility
                         PROPERTIES ENVIRONMENT MECHWRIGHT_BIN=${PROJECT_BINARY_DIR}/bin)
    add_test(NAME desktop COMMAND xvfb-run -a -s "-screen 0 1280x800x24" dbus-run-session ${SYSTEM_PYTHON} -B
                                  ${CMAKE_CURRENT_SOURCE_DIR}/programs/test_desktop.py)
    set_tests_properties(desktop PROPERTIES ENVIRONMENT MECHWRIGHT_BIN=${PROJECT_BINARY_DIR}/bin)
  endif()

  add_subdirectory(bench)
endif()

# They are always compiled, so that they are linted and cannot rot.
add_library(mechwright_fuzzers OBJECT fuzz/project_fuzzer.cpp fuzz/image_fuzzer.cpp fuzz/drawing_fuzzer.cpp
                                      fuzz/path_fuzzer.cpp)
target_link_libraries(mechwright_fuzzers PRIVATE mechwright_doc)
set_target_properties(mechwright_fuzzers PROPERTIES UNITY_BUILD OFF)
if(MECHWRIGHT_SANITIZE MATCHES "fuzzer")
  add_subdirectory(fuzz)
endif()
