# Makes the shared library `target`, which consumers know as spritekiln::<NAME>, from the whole of MODULES. Where the
# linker takes a script, it exports only what EXPORTS lists.
function(kiln_library target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "NAME;FILE;SOVERSION;EXPORTS" "MODULES")
  add_library(${target} SHARED)
  add_library(spritekiln::${arg_NAME} ALIAS ${target})
  foreach(module IN LISTS arg_MODULES)
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:kiln_${module}>)
    target_link_libraries(${target} PRIVATE kiln_${module})
  endforeach()
  set(script ${PROJECT_SOURCE_DIR}/packaging/${arg_EXPORTS})
  set_target_properties(
    ${target}
    PROPERTIES EXPORT_NAME ${arg_NAME}
               OUTPUT_NAME ${arg_FILE}
               VERSION ${PROJECT_VERSION}
               SOVERSION ${arg_SOVERSION}
               LINKER_LANGUAGE CXX
               LINK_DEPENDS ${script})
  if(APPLE)
    target_link_options(${target} PRIVATE LINKER:-dead_strip)
  elseif(NOT WIN32)
    target_link_options(${target} PRIVATE LINKER:--version-script=${script} LINKER:--exclude-libs,ALL
                                          LINKER:--as-needed LINKER:--gc-sections)
  endif()
  target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endfunction()

# The C++ structs may grow in any minor version, so that library's ABI lasts no longer.
kiln_library(spritekiln_cpp NAME spritekiln FILE spritekiln++ EXPORTS cpp.map
             SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
             MODULES core draw transform pack sound map png codec manifest
                     shape matte layout grid animate sizing audit tiles clean cast portrait script bake export)
target_compile_features(spritekiln_cpp INTERFACE cxx_std_20)
target_link_libraries(spritekiln_cpp INTERFACE tl::expected)

kiln_library(spritekiln_c NAME c FILE spritekiln EXPORTS c.map SOVERSION 0 MODULES capi)
