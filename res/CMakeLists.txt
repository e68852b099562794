# The build folder is laid out like an installation, so the programs find their resources in one way only.
set(share ${PROJECT_BINARY_DIR}/share/mechwright)
file(GLOB_RECURSE resources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/* templates/* manual/*)
set(outputs)
foreach(resource IN LISTS resources)
  add_custom_command(OUTPUT ${share}/${resource} DEPENDS ${resource} COMMENT "" VERBATIM
                     COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/${resource} ${share}/${resource})
  list(APPEND outputs ${share}/${resource})
endforeach()

add_custom_target(mechwright_resources ALL DEPENDS ${outputs})
add_dependencies(mechwright_doc mechwright_resources)
