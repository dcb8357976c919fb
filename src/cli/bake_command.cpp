#include "cli/atlas_command.h"
#include "cli/values.h"
#include "project/bake_project.h"

namespace kiln::cli {
namespace {

class BakeCommand final : public Command {
 public:
  [[nodiscard]] std::string name() const override { return "bake"; }
  [[nodiscard]] std::string summary() const override { return "Bake a project's programs and sheets into an atlas"; }

  [[nodiscard]] std::vector<Option> options() override {
    return with_atlas_options(
        {{"PROJECT", "", "A project's folder, or its manifest (default: here)", store(job_.project, parse_path)},
         {"--strict", "", "Fail on any warning, and write nothing", set_to(job_.strict, true)}},
        job_.output, job_.pack, job_.formats);
  }

  [[nodiscard]] Outcome run(const ParallelFor& parallel_for) const override {
    std::vector<Diagnostic> warnings;
    const auto written = project::bake_project(job_, parallel_for, warnings);
    return atlas_outcome(written, std::move(warnings));
  }

 private:
  project::BakeJob job_;
};

}  // namespace

std::unique_ptr<Command> make_bake_command() { return std::make_unique<BakeCommand>(); }

}  // namespace kiln::cli
