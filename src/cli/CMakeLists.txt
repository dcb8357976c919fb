kiln_module(cli LEVEL 11 USES core os pack clean portrait check project import commands generate gallery studio
            LINKS CLI11::CLI11)
target_compile_definitions(kiln_cli PRIVATE KILN_VERSION="${PROJECT_VERSION}")
# Nothing here is hot, and optimising CLI11 further only slows the build.
target_compile_options(kiln_cli PRIVATE -O1)

add_executable(spritekiln main.cpp)
kiln_compile_rules(spritekiln)
target_link_libraries(spritekiln PRIVATE kiln_cli)
set_target_properties(spritekiln PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(EMSCRIPTEN)
  include(${PROJECT_SOURCE_DIR}/src/wasm/command/Link.cmake)
  list(TRANSFORM KILN_NATIVE_COMMANDS REPLACE "(.+)" "\"\\1\"" OUTPUT_VARIABLE absent)
  list(JOIN absent "," absent)
else()
  list(TRANSFORM KILN_NATIVE_COMMANDS REPLACE "(.+)" "make_\\1_command," OUTPUT_VARIABLE makers)
  list(JOIN makers "" makers)
endif()
set_source_files_properties(command.cpp PROPERTIES COMPILE_DEFINITIONS "KILN_NATIVE_COMMAND_MAKERS=${makers}")
set_source_files_properties(arguments.cpp PROPERTIES COMPILE_DEFINITIONS "KILN_ABSENT_COMMANDS=${absent}")
