#include "cli/atlas_command.h"
#include "cli/values.h"
#include "commands/pack_folder.h"

namespace kiln::cli {
namespace {

class PackCommand final : public Command {
 public:
  [[nodiscard]] std::string name() const override { return "pack"; }
  [[nodiscard]] std::string summary() const override { return "Pack a folder of finished images into an atlas"; }

  [[nodiscard]] std::vector<Option> options() override {
    return with_atlas_options(
        {{"FOLDER", "", "The images, in it and below it", store(job_.folder, parse_path), Times::once},
         force_option(job_.force)},
        job_.output, job_.pack, job_.formats);
  }

  [[nodiscard]] Result<void> check() const override { return check_atlas_options(job_.pack); }

  [[nodiscard]] Outcome run(const ParallelFor& parallel_for) const override {
    std::vector<Diagnostic> warnings;
    const auto written = commands::pack_folder(job_, parallel_for, warnings);
    return atlas_outcome(written, std::move(warnings));
  }

 private:
  commands::PackJob job_;
};

}  // namespace

std::unique_ptr<Command> make_pack_command() { return std::make_unique<PackCommand>(); }

}  // namespace kiln::cli
