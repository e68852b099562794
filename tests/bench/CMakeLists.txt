add_executable(solver-bench solver_bench.cpp mechwright_engine.cpp by_hand_engine.cpp)
target_link_libraries(solver-bench PRIVATE mechwright_test_support)

# The engines to compare with are optional, and nothing else links them.
foreach(peer box2d chipmunk slvs)
  find_library(${peer}_library ${peer})
  find_path(${peer}_headers NAMES ${peer}/${peer}.h ${peer}.h)
  if(${peer}_library AND ${peer}_headers)
    string(TOUPPER ${peer} name)
    target_sources(solver-bench PRIVATE ${peer}_engine.cpp)
    target_compile_definitions(solver-bench PRIVATE WITH_${name})
    target_include_directories(solver-bench SYSTEM PRIVATE ${${peer}_headers})
    target_link_libraries(solver-bench PRIVATE ${${peer}_library})
  endif()
endforeach()

add_executable(synthesis-bench synthesis_bench.cpp)
target_link_libraries(synthesis-bench PRIVATE mechwright_model)

add_executable(window-bench window_bench.cpp)
mechwright_optimise_lightly(window-bench)
target_link_libraries(window-bench PRIVATE mechwright_window_driver mechwright_test_support)
