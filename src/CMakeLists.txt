find_package(CLI11 REQUIRED)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(mechwright-cli ${cli_sources})
target_link_libraries(mechwright-cli PRIVATE mechwright_view CLI11::CLI11)
target_compile_definitions(mechwright-cli PRIVATE MECHWRIGHT_VERSION="${PROJECT_VERSION}")

add_subdirectory(app)
add_executable(mechwright WIN32 main.cpp)
target_link_libraries(mechwright PRIVATE mechwright_app)
