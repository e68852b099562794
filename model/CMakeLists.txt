find_package(Eigen3 3.4 REQUIRED NO_MODULE)
pkg_check_modules(muparser REQUIRED IMPORTED_TARGET muparser)

mechwright_layer(mechwright_model)
target_link_libraries(mechwright_model PRIVATE Eigen3::Eigen PkgConfig::muparser)
target_compile_definitions(mechwright_model PRIVATE EIGEN_MPL2_ONLY)
