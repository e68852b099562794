add_executable(solver-bench solver_bench.cpp)
target_link_libraries(solver-bench PRIVATE mechwright_test_support)

add_executable(window-bench window_bench.cpp)
target_link_libraries(window-bench PRIVATE mechwright_window_driver mechwright_test_support)
