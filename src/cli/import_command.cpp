#include <fmt/core.h>

#include "cli/values.h"
#include "core/size_limits.h"
#include "import/import.h"

namespace kiln::cli {
namespace {

class ImportCommand final : public Command {
 public:
  [[nodiscard]] std::string name() const override { return "import"; }
  [[nodiscard]] std::string summary() const override {
    return "Add raw sheets, PixelLab exports or folders of images to a project";
  }

  [[nodiscard]] std::vector<Option> options() override {
    return {{"IN", "", "ZIPs, folders or images", collect_inputs(job_.inputs), Times::at_least_once},
            {"--into", "DIR", "The project's folder or manifest (default: here)", store(job_.project, parse_path)},
            {"--key", "KEY", "The key of a character or an image, or the start of each key in a tree",
             store(job_.key, parse_key)},
            {"--height", "N", "Make one character this tall from sheets that are named for actions",
             store(job_.height, parse_integer, 1, limits::image_side)},
            {"--separate", "", "Never join images as frames, facings or animations", set_to(job_.separate, true)},
            {"--dry-run", "", "List what would be added, and write nothing", set_to(job_.dry_run, true)}};
  }

  [[nodiscard]] Outcome run(const ParallelFor& parallel_for) const override {
    Outcome outcome;
    auto summary = importer::import_art(job_, parallel_for, outcome.warnings);
    if (!summary) {
      outcome.errors = std::move(summary.error());
      return outcome;
    }
    constexpr std::size_t most_listed = 20;
    if (job_.dry_run || summary->added.size() + summary->extended.size() <= most_listed) {
      for (const std::string& key : summary->added) outcome.notes.push_back("new: " + key);
      for (const std::string& key : summary->extended) outcome.notes.push_back("extended: " + key);
    }
    outcome.notes.push_back(fmt::format("{}: {} new, {} extended, {} unchanged; {} {}", summary->manifest.string(),
                                        counted(summary->added.size(), "sprite"), summary->extended.size(),
                                        summary->unchanged.size(), counted(summary->files.size(), "file"),
                                        job_.dry_run ? "would be copied" : "copied"));
    outcome.details = std::move(*summary);
    return outcome;
  }

 private:
  importer::ImportJob job_;
};

}  // namespace

std::unique_ptr<Command> make_import_command() { return std::make_unique<ImportCommand>(); }

}  // namespace kiln::cli
