# What the recipes here share. They pass over the libraries' own CMake files, whose probes take minutes in a cross build.

# For the headers that a library's own build would write.
set(made_headers ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${made_headers})
include_directories(SYSTEM ${made_headers})

# Builds `alias` from the files in the source package `name` that match SOURCES and not EXCEPT.
function(kiln_source_library name alias)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "HEADERS;EXCEPT" "SOURCES")
  set(root ${KILN_SOURCES}/${name})
  list(TRANSFORM arg_SOURCES PREPEND ${root}/)
  file(GLOB sources ${arg_SOURCES})
  if(arg_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "(${arg_EXCEPT})[^/]*$")
  endif()
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${sources})
  add_library(${alias} ALIAS ${name})
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
  target_include_directories(${name} SYSTEM PUBLIC ${root}/${arg_HEADERS} PRIVATE ${root})
  target_compile_options(${name} PRIVATE -w -ffp-contract=off)
  set_property(GLOBAL APPEND PROPERTY KILN_SOURCE_PACKAGES ${name})
endfunction()
