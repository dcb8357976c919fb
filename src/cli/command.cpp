#include "cli/command.h"

namespace kiln::cli {

std::vector<std::unique_ptr<Command>> make_commands() {
  std::vector<std::unique_ptr<Command>> commands;
  // Those that WebAssembly cannot run are listed in cmake/NativeOnly.cmake.
  for (const auto make :
       {make_init_command, make_bake_command, make_clean_command, make_pack_command, make_portrait_command,
        make_icons_command, make_tile_command, make_check_command, KILN_NATIVE_COMMAND_MAKERS make_review_command,
        make_studio_command, make_import_command, make_gallery_command}) {
    commands.push_back(make());
  }
  return commands;
}

}  // namespace kiln::cli
