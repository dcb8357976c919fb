# Makes `kiln_lua` from one pinned source on every target, so that no distribution's options reach a program.
# With no network, unpack the archive and set FETCHCONTENT_SOURCE_DIR_KILN_LUA to its folder.
block()
  set(version 5.4.7)
  set(addresses https://www.lua.org/ftp/lua-${version}.tar.gz)
  # Debian's mirrors have the same archive, and a machine that reaches nothing else still reaches its own.
  execute_process(COMMAND apt-get indextargets --no-release-info --format "$(REPO_URI)" OUTPUT_VARIABLE mirrors ERROR_QUIET)
  if(mirrors MATCHES "(https?://[^\n]*/debian/)\n")
    list(PREPEND addresses ${CMAKE_MATCH_1}pool/main/l/lua5.4/lua5.4_${version}.orig.tar.gz)
  endif()
  include(FetchContent)
  FetchContent_Declare(kiln_lua URL ${addresses}
                       URL_HASH SHA256=9fbf5e28ef86c69858f6d3d34eccc32e911c1a28b4120ff3e84aaa70cfbf1e30)
  FetchContent_MakeAvailable(kiln_lua)

  file(GLOB sources ${kiln_lua_SOURCE_DIR}/src/l*.c)
  list(FILTER sources EXCLUDE REGEX "/(lua|luac|linit|liolib|loslib|loadlib|ldblib|lcorolib|lutf8lib)\\.c$")
  # As C++, so that an error unwinds our frames, and no name clashes with a game's own Lua.
  set_source_files_properties(${sources} PROPERTIES LANGUAGE CXX)
  add_library(kiln_lua STATIC ${sources})
  set_target_properties(kiln_lua PROPERTIES UNITY_BUILD OFF)
  target_include_directories(kiln_lua SYSTEM PUBLIC ${kiln_lua_SOURCE_DIR}/src)
  # Lua's own makefile turns on the rules of 5.3, such as `<=` by way of `__lt`.
  target_compile_definitions(kiln_lua PUBLIC LUA_COMPAT_5_3 PRIVATE KILN_INSIDE_LUA)
  target_compile_options(kiln_lua PRIVATE -w -ffp-contract=off $<$<CONFIG:Release>:-O2>
                                          -include${PROJECT_SOURCE_DIR}/src/script/lua_hooks.h)
  if(EMSCRIPTEN)
    list(FILTER sources EXCLUDE REGEX "/l(vm|table|do|string)\\.c$")
    set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -Os)
  endif()

  file(READ ${kiln_lua_SOURCE_DIR}/src/lua.h header)
  string(REGEX MATCH "\\* Copyright \\(C\\) [0-9].*SOFTWARE\\.\n" notice "${header}")
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/licenses/lua.txt CONTENT "${notice}")
endblock()
