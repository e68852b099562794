find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(FastFloat REQUIRED)
pkg_check_modules(muparser REQUIRED IMPORTED_TARGET muparser)
pkg_check_modules(clipper REQUIRED IMPORTED_TARGET polyclipping)
find_package(Boost 1.74 REQUIRED)

mechwright_layer(mechwright_model)
target_link_libraries(mechwright_model PRIVATE Eigen3::Eigen FastFloat::fast_float PkgConfig::muparser PkgConfig::clipper
                      Boost::headers Threads::Threads)
target_compile_definitions(mechwright_model PRIVATE EIGEN_MPL2_ONLY)
# A square root that may set errno cannot be vectorised.
target_compile_options(mechwright_model PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-fno-math-errno>)

# The header of every kind of part, so that its line in scene/registry.h is all that a new one needs.
file(GLOB kinds CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} parts/*.h)
list(TRANSFORM kinds REPLACE ".+" "#include \"\\0\"\n")
string(JOIN "" includes ${kinds})
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/model/parts/all_kinds.h CONTENT "#pragma once\n${includes}")
target_include_directories(mechwright_model PUBLIC ${PROJECT_BINARY_DIR}/generated)
