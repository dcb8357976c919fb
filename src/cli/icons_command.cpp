#include <fmt/core.h>

#include <algorithm>

#include "cli/command.h"
#include "cli/values.h"
#include "commands/icon_files.h"
#include "core/fail.h"
#include "portrait/icon.h"

namespace kiln::cli {
namespace {

/// In rising order, each once.
Result<std::vector<int>> parse_sizes(const std::string& text) {
  std::vector<int> sizes;
  return append(sizes, parse_integer, 1, faces::largest_icon)(text).map([&] {
    std::ranges::sort(sizes);
    sizes.erase(std::unique(sizes.begin(), sizes.end()), sizes.end());
    return sizes;
  });
}

class IconsCommand final : public Command {
 public:
  [[nodiscard]] std::string name() const override { return "icons"; }
  [[nodiscard]] std::string summary() const override { return "Make small square icons of pictures"; }

  [[nodiscard]] std::vector<Option> options() override {
    return {
        {"IN", "", "Pictures, or folders of them", collect_inputs(job_.inputs), Times::at_least_once},
        {"-o,--output", "DIR", "The folder for NAME-16.png and so on", store(job_.output, parse_path), Times::once},
        {"--sizes", "N,N...", "The sides of the icons (default: 16,24,48)", store(job_.sizes, parse_sizes)},
        {"--crop", "X0,Y0,X1,Y1", "What to show, in fractions of each picture (default: all of its body)",
         store(job_.crop, parse_region)},
        {"--species", "KEY", "Make icons of this species; IN is then a project's folder or manifest",
         store(job_.species_key, parse_key)},
        {"--finished", "", "Keep the background: it is part of the picture", set_to(job_.finished, true)},
        {"--no-finished", "", "Remove the background, whatever it looks like", set_to(job_.finished, false)},
        force_option(job_.force),
    };
  }

  [[nodiscard]] Result<void> check() const override {
    if (!job_.species_key.empty() && (job_.crop || job_.finished || job_.inputs.size() > 1)) {
      return fail({.field = "--species",
                   .cause = "the manifest holds its picture and settings",
                   .mend = "name one project, without --crop or --finished"});
    }
    if (commands::clean_target(job_.output) == commands::CleanTarget::folder) return {};
    return fail({.field = "--output", .cause = "each picture gets a file for each size", .mend = "name a folder"});
  }

  [[nodiscard]] Outcome run(const ParallelFor& parallel_for) const override {
    Outcome outcome;
    auto sets = commands::write_icons(job_, parallel_for, outcome.warnings);
    if (!sets) {
      outcome.errors.push_back(sets.error());
      return outcome;
    }
    for (commands::IconSet& set : *sets) {
      for (Diagnostic& warning : set.warnings) {
        warning.field = flag_for(warning.field);
        outcome.warnings.push_back(warning);
      }
      if (set.written) continue;
      set.written.error().field = flag_for(set.written.error().field);
      outcome.errors.push_back(set.written.error());
    }
    if (const std::size_t done = sets->size() - outcome.errors.size(); done > 0) {
      outcome.notes.push_back(fmt::format("{}: {} of {}", job_.output.string(),
                                          counted(done * job_.sizes.size(), "icon"), counted(done, "picture")));
    }
    outcome.details = std::move(*sets);
    return outcome;
  }

 private:
  commands::IconJob job_;
};

}  // namespace

std::unique_ptr<Command> make_icons_command() { return std::make_unique<IconsCommand>(); }

}  // namespace kiln::cli
