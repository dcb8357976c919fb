include(${CMAKE_CURRENT_LIST_DIR}/NativeOnly.cmake)

# The language level, warnings and floating-point rules of all our own code.
function(kiln_compile_rules target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  # Fused multiply-add rounds differently, and only some CPUs have it.
  target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno -Wall -Wextra -Wshadow
                                           -Wno-missing-field-initializers -Wno-sign-compare)
  if(KILN_WARNINGS_AS_ERRORS)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
  target_link_libraries(${target} PRIVATE fmt::fmt)
endfunction()

# Makes the library kiln_<name> from the sources under the current folder.
# USES names other modules, each of a lower LEVEL; LINKS names outside libraries. WITHOUT names a subfolder to leave out.
# Our presets compile a module as one unit, apart from the files that ALONE names, such as Highway kernels.
# A browser spends longer fetching and compiling most code than running it, so IN_BROWSER gives WebAssembly a flag for
# size. It spares the HOT files, and the COLD ones are made as small as can be.
function(kiln_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "LEVEL;WITHOUT;IN_BROWSER" "USES;LINKS;ALONE;HOT;COLD")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  if(arg_WITHOUT)
    list(FILTER sources EXCLUDE REGEX "/${arg_WITHOUT}/[^/]*$")
  endif()
  if(EMSCRIPTEN OR NOT KILN_BUILD_COMMAND)
    kiln_drop_native_only(sources arg_LINKS)
  endif()
  add_library(kiln_${name} STATIC ${sources})
  set_target_properties(kiln_${name} PROPERTIES KILN_LEVEL ${arg_LEVEL})
  # g++ cannot compile a kernel unoptimised, as a game's debug build would ask.
  set_source_files_properties(${arg_ALONE} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS
                              "$<$<NOT:$<CONFIG:Release,RelWithDebInfo,MinSizeRel>>:-O1>")
  if(EMSCRIPTEN)
    target_compile_options(kiln_${name} PRIVATE ${arg_IN_BROWSER})
    set_source_files_properties(${arg_HOT} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O2)
    set_source_files_properties(${arg_COLD} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Oz)
  endif()
  kiln_compile_rules(kiln_${name})
  target_include_directories(kiln_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(kiln_${name} PUBLIC tl::expected PRIVATE ${arg_LINKS})
  foreach(used IN LISTS arg_USES)
    get_target_property(used_level kiln_${used} KILN_LEVEL)
    if(NOT used_level LESS arg_LEVEL)
      message(FATAL_ERROR "${name} (level ${arg_LEVEL}) may not use ${used} (level ${used_level})")
    endif()
    target_link_libraries(kiln_${name} PUBLIC kiln_${used})
  endforeach()
endfunction()
