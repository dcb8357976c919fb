# What `npx spritekiln` leaves out, because WebAssembly lacks sockets and threads. This is the only list of it.
# A build without the command, such as a subproject's, leaves it out too.

# Each NAME is src/cli/NAME_command.cpp, whose make_NAME_command() is declared in src/cli/command.h.
set(KILN_NATIVE_COMMANDS generate)
# Files of src/. src/wasm/command stands in for the first two, and the rest buy art.
set(KILN_NATIVE_SOURCES project/thread_pool.cpp studio/server.cpp)
foreach(name account buyer collect generate http painters pixellab plan purchase run transcript tries)
  list(APPEND KILN_NATIVE_SOURCES generate/${name}.cpp)
endforeach()
# Outside libraries. A module may name these all the same, as it does natively.
set(KILN_NATIVE_LIBRARIES TBB::tbb CURL::libcurl PkgConfig::httplib)

# Takes what is native only out of the lists with these names: a module's sources and its libraries.
function(kiln_drop_native_only source_list library_list)
  list(TRANSFORM KILN_NATIVE_COMMANDS REPLACE "(.+)" "cli/\\1_command.cpp" OUTPUT_VARIABLE files)
  list(APPEND files ${KILN_NATIVE_SOURCES})
  list(TRANSFORM files PREPEND ${PROJECT_SOURCE_DIR}/src/)
  list(REMOVE_ITEM ${source_list} ${files})
  list(REMOVE_ITEM ${library_list} ${KILN_NATIVE_LIBRARIES})
  return(PROPAGATE ${source_list} ${library_list})
endfunction()
