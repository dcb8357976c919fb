if(EMSCRIPTEN)
  kiln_module(script LEVEL 2 USES core draw LINKS Lua::Lua)
else()
  # Lua built as C++ unwinds our frames on an error. It calls the C library for `^` and to compare strings, with no hook,
  # so a private copy has those calls renamed to ours in budget.cpp. The linker's --wrap would do the same, but to
  # the whole of any game that links us. The streams are renamed because Debian compiles this archive for programs,
  # and a shared library cannot reach the C library's variables in the same way.
  pkg_check_modules(lua REQUIRED lua5.4-c++)
  find_library(KILN_LUA_ARCHIVE liblua5.4-c++.a HINTS ${lua_LIBDIR} REQUIRED)
  set(private_lua ${CMAKE_CURRENT_BINARY_DIR}/libkiln_lua.a)
  add_custom_command(
    OUTPUT ${private_lua}
    COMMAND ${CMAKE_OBJCOPY} --redefine-sym pow=kiln_lua_pow --redefine-sym memcmp=kiln_lua_memcmp --redefine-sym
            strcoll=kiln_lua_strcoll --redefine-sym stdin=kiln_lua_stdin --redefine-sym stdout=kiln_lua_stdout
            --redefine-sym stderr=kiln_lua_stderr ${KILN_LUA_ARCHIVE} ${private_lua}
    DEPENDS ${KILN_LUA_ARCHIVE}
    VERBATIM)

  kiln_module(script LEVEL 2 USES core draw LINKS ${private_lua})
  target_sources(kiln_script PRIVATE ${private_lua})
  target_include_directories(kiln_script SYSTEM PRIVATE ${lua_INCLUDE_DIRS})
endif()

include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
kiln_embed(kiln_script built_in_parts FOLDER ${CMAKE_CURRENT_SOURCE_DIR}/parts)
