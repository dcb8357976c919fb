# Defines `kiln::source_fingerprint()` in `target`: a hash of all that the library is built from. A version number would
# miss the builds between releases.
function(kiln_fingerprint target)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/* ${PROJECT_SOURCE_DIR}/include/*)
  set(list_file ${CMAKE_CURRENT_BINARY_DIR}/fingerprint.txt)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/fingerprint.cpp)
  file(CONFIGURE OUTPUT ${list_file} CONTENT "${sources}")
  add_custom_command(OUTPUT ${output} DEPENDS ${sources} ${list_file} VERBATIM
                     COMMAND ${CMAKE_COMMAND} -DLIST=${list_file} -DOUTPUT=${output} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
  target_sources(${target} PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
  file(READ ${LIST} sources)
  string(STRIP "${sources}" sources)
  set(fingerprint "")
  foreach(source IN LISTS sources)
    file(SHA1 ${source} hash)
    string(SHA1 fingerprint "${fingerprint}${hash}")
  endforeach()
  file(WRITE ${OUTPUT} "namespace kiln {\nconst char* source_fingerprint() { return \"${fingerprint}\"; }\n}\n")
endif()
