# What `npx spritekiln` leaves out, because WebAssembly lacks the libraries. This is the only list of it.
# A build without the command, such as a subproject's, leaves it out too.

# Each NAME is src/cli/NAME_command.cpp, whose make_NAME_command() is declared in src/cli/command.h.
set(KILN_NATIVE_COMMANDS check generate review studio import gallery)
# Whole folders of src/, whose CMakeLists.txt should only call kiln_module, and single files in the other folders.
set(KILN_NATIVE_MODULES check import generate studio gallery)
set(KILN_NATIVE_SOURCES project/thread_pool.cpp)
# Outside libraries. A module may name these and the modules above all the same, as it does natively.
set(KILN_NATIVE_LIBRARIES TBB::tbb)

# Takes what is native only out of the lists with these names: a module's sources, its modules and its libraries.
function(kiln_drop_native_only source_list module_list library_list)
  list(TRANSFORM KILN_NATIVE_COMMANDS REPLACE "(.+)" "cli/\\1_command.cpp" OUTPUT_VARIABLE files)
  list(APPEND files ${KILN_NATIVE_SOURCES})
  list(TRANSFORM files PREPEND ${PROJECT_SOURCE_DIR}/src/)
  list(REMOVE_ITEM ${source_list} ${files})
  list(REMOVE_ITEM ${module_list} ${KILN_NATIVE_MODULES})
  list(REMOVE_ITEM ${library_list} ${KILN_NATIVE_LIBRARIES})
  return(PROPAGATE ${source_list} ${module_list} ${library_list})
endfunction()
