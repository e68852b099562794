cmake_minimum_required(VERSION 3.25)
set(CMAKE_OSX_DEPLOYMENT_TARGET 13.3 CACHE STRING "The first macOS whose library has to_chars for double")
project(Mechwright VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "A workbench for planar mechanisms and cut-out characters")

option(MECHWRIGHT_WERROR "Treat warnings as errors" OFF)
option(MECHWRIGHT_TESTS "Build the tests and benchmarks" ON)
option(MECHWRIGHT_WINDOW "Build the view layer and the programs" ON)
set(MECHWRIGHT_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/bin>)

find_program(CCACHE ccache)
if(CCACHE AND NOT MSVC AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

if(MSVC)
  add_compile_options(/W4 /utf-8 /bigobj $<$<BOOL:${MECHWRIGHT_WERROR}>:/WX>)
  add_compile_definitions(NOMINMAX)
else()
  # Designated initialisers leave out the members that keep their defaults. Without fused multiply-adds, every
  # processor rounds the solver's arithmetic alike.
  add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off
                      $<$<BOOL:${MECHWRIGHT_WERROR}>:-Werror>)
  string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()
if(MECHWRIGHT_SANITIZE)
  add_compile_options(-fsanitize=${MECHWRIGHT_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${MECHWRIGHT_SANITIZE})
endif()

include(GNUInstallDirs)
find_package(PkgConfig REQUIRED)

find_package(Threads REQUIRED)
find_package(wxWidgets 3.2 REQUIRED COMPONENTS gl html net core base)
# wx-config would make every Windows program one without a console, the command line too.
string(REGEX REPLACE "-mwindows|-Wl,--subsystem,windows" "" wxWidgets_LIBRARIES "${wxWidgets_LIBRARIES}")
list(TRANSFORM wxWidgets_LIBRARIES STRIP)
add_library(mechwright_wx INTERFACE)
target_include_directories(mechwright_wx SYSTEM INTERFACE ${wxWidgets_INCLUDE_DIRS})
target_compile_definitions(mechwright_wx INTERFACE ${wxWidgets_DEFINITIONS} wxNO_UNSAFE_WXSTRING_CONV)
target_link_libraries(mechwright_wx INTERFACE ${wxWidgets_LIBRARIES} Threads::Threads)

# With CMAKE_UNITY_BUILD, the sources of each folder are compiled as one, which makes a whole build several times quicker.
function(mechwright_unite_folders target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME folder)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
  endforeach()
endfunction()

# For code whose speed nobody sees. It takes a third off its build.
function(mechwright_optimise_lightly target)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
endfunction()

# One static library for all the sources in the current folder and below it.
function(mechwright_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(${name} STATIC ${sources})
  mechwright_unite_folders(${name} ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_precompile_headers(${name} PRIVATE <algorithm> <array> <cmath> <functional> <map> <memory> <optional> <span>
                            <string> <unordered_map> <utility> <variant> <vector> ${ARGN})
endfunction()

add_subdirectory(model)
add_subdirectory(doc)
add_subdirectory(res)
if(MECHWRIGHT_WINDOW)
  add_subdirectory(view)
  add_subdirectory(src)
  add_subdirectory(installer)
endif()
if(MECHWRIGHT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
