# The build folder is laid out like an installation, so the programs find their resources in one way only.
set(share ${PROJECT_BINARY_DIR}/share/mechwright)
file(GLOB_RECURSE resources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/* styles/* templates/* manual/* schemas/*)
set(outputs)
foreach(resource IN LISTS resources)
  add_custom_command(OUTPUT ${share}/${resource} DEPENDS ${resource} COMMENT "" VERBATIM
                     COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/${resource} ${share}/${resource})
  list(APPEND outputs ${share}/${resource})
endforeach()

find_program(MSGFMT msgfmt REQUIRED)
file(MAKE_DIRECTORY ${share}/locale)
add_custom_command(OUTPUT ${share}/locale/zh_CN.mo DEPENDS po/zh_CN.po VERBATIM
                   COMMAND ${MSGFMT} -o ${share}/locale/zh_CN.mo ${CMAKE_CURRENT_SOURCE_DIR}/po/zh_CN.po)
list(APPEND outputs ${share}/locale/zh_CN.mo)

add_custom_target(mechwright_resources ALL DEPENDS ${outputs})
add_dependencies(mechwright_doc mechwright_resources)
