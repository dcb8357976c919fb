# Sets `out` to a std::string_view expression for the bytes in `hex`. Every byte is escaped, so any is safe.
function(kiln_literal out hex)
  string(LENGTH "${hex}" digits)
  math(EXPR length "${digits} / 2")
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  set(${out} "{\"${escaped}\", ${length}}" PARENT_SCOPE)
endfunction()

# Compiles files into `target` as `kiln::<name>()`, which core/embedded.h describes. Each file under FOLDER is named
# by its path from there, and each of FILES by its name alone.
function(kiln_embed target name)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "FOLDER" "FILES")
  file(GLOB_RECURSE paths CONFIGURE_DEPENDS ${arg_FOLDER}/*)
  set(entries "")
  foreach(path IN LISTS paths arg_FILES)
    if(path IN_LIST arg_FILES)
      cmake_path(GET path FILENAME label)
    else()
      file(RELATIVE_PATH label ${arg_FOLDER} ${path})
    endif()
    string(HEX "${label}" label_hex)
    file(READ ${path} content_hex HEX)
    kiln_literal(label "${label_hex}")
    kiln_literal(content "${content_hex}")
    string(APPEND entries "    {${label}, ${content}},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  endforeach()

  set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "core/embedded.h"
namespace kiln {
std::span<const EmbeddedFile> @name@() {
  static constexpr EmbeddedFile files[] = {
@entries@  };
  return files;
}
}
]])
  target_sources(${target} PRIVATE ${source})
endfunction()
