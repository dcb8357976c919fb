#include "cli/own_window.h"

#include <cstdio>
#include <tuple>

#include "cli/console.h"
#include "os/process.h"
#include "project/files.h"

namespace kiln::cli {

bool was_opened_by_click(std::span<const std::string> arguments) {
  // A file manager passes whole paths, and no command's name is one.
  return os::has_own_window() && (arguments.size() == 1 || Path(arguments[1]).has_parent_path());
}

std::vector<std::string> studio_call_for_click(std::span<const std::string> arguments) {
  const bool dropped = arguments.size() > 1;
  const bool is_project =
      dropped && (project::is_folder(arguments[1]) || project::extension_of(arguments[1]) == ".json");
  const Path project = is_project ? Path(arguments[1]) : os::documents_folder() / "Spritekiln";
  if (!is_project) std::ignore = os::make_folders(project);  // The studio says what is wrong.
  print_messages({.notes = {"your sprites are kept in " + project.string(),
                            "drop sheets on the page to add them, or a folder on spritekiln.exe to work in that",
                            "for the other commands, run `spritekiln --help` in a terminal"}});
  return {arguments.front(), "studio", project};
}

void answer_click(const Outcome& outcome) {
  if (const auto* studio = std::get_if<StudioDetails>(&outcome.details)) {
    if (!os::open_in_browser(studio->url)) print_messages({.notes = {"open that address in a browser"}});
    return;
  }
  print_messages({.notes = {"press Enter to close this window"}});
  std::getchar();
}

}  // namespace kiln::cli
