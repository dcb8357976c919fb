#include "cli/atlas_command.h"
#include "cli/values.h"
#include "commands/bake_project.h"

namespace kiln::cli {
namespace {

class BakeCommand final : public Command {
 public:
  [[nodiscard]] std::string name() const override { return "bake"; }
  [[nodiscard]] std::string summary() const override { return "Bake a project's programs and sheets into an atlas"; }

  [[nodiscard]] std::vector<Option> options() override {
    return with_atlas_options(
        {{"PROJECT", "", "A project's folder, or its manifest (default: here)", store(job_.project, parse_path)},
         {"--strict", "", "Fail on any warning, and write nothing", set_to(job_.strict, true)},
         {"--watch", "", "Bake again whenever a source is saved, until interrupted", set_to(watch_, true)},
         {"--no-cache", "", "Remake every sprite, and keep nothing in .spritekiln", set_to(job_.cache, false)},
         force_option(job_.force)},
        job_.output, job_.pack, job_.formats);
  }

  [[nodiscard]] Result<void> check() const override { return check_atlas_options(job_.pack); }

  [[nodiscard]] Outcome run(const ParallelFor& parallel_for) const override {
    std::vector<Diagnostic> warnings;
    std::vector<Printed> printed;
    commands::BakeJob job = job_;
    job.print = gather_into(printed);
    const auto written = commands::bake_project(job, parallel_for, warnings, watch_ ? &watched_ : nullptr);
    started_ = started_ || project::is_taken(job_.project);
    Outcome outcome = atlas_outcome(written, std::move(warnings));
    outcome.printed = std::move(printed);
    return outcome;
  }

  [[nodiscard]] bool await_rerun() const override {
    if (!watch_ || !started_) return false;
    watched_.await_change();
    return true;
  }

 private:
  commands::BakeJob job_;
  bool watch_ = false;
  mutable bool started_ = false;  // A mistyped path is not worth waiting for.
  mutable project::Stamps watched_;
};

}  // namespace

std::unique_ptr<Command> make_bake_command() { return std::make_unique<BakeCommand>(); }

}  // namespace kiln::cli
