# Each folder holds what a user of one release stored and wrote. Add a folder for a new release, and never edit one.
file(GLOB programs CONFIGURE_DEPENDS */game.c */game.cpp)
foreach(program IN LISTS programs)
  cmake_path(GET program PARENT_PATH folder)
  file(RELATIVE_PATH name ${CMAKE_CURRENT_SOURCE_DIR} ${program})
  string(MAKE_C_IDENTIFIER release_${name} target)
  add_executable(${target} ${program})
  # The presets give the sanitizers' flags to C++ alone.
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX)
  target_link_libraries(${target} PRIVATE $<IF:$<STREQUAL:${program},${folder}/game.c>,spritekiln::c,spritekiln::spritekiln>)
  add_test(NAME Compatibility.${target} WORKING_DIRECTORY ${folder}
           COMMAND bash -c "set -o pipefail; \"$0\" | diff - printed.txt" $<TARGET_FILE:${target}>)
endforeach()

kiln_node_tests(Compatibility LABEL compatibility)
