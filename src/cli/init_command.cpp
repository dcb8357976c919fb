#include "cli/command.h"
#include "cli/values.h"
#include "commands/init.h"

namespace kiln::cli {
namespace {

class InitCommand final : public Command {
 public:
  [[nodiscard]] std::string name() const override { return "init"; }
  [[nodiscard]] std::string summary() const override { return "Start a small working project"; }

  [[nodiscard]] std::vector<Option> options() override {
    return {{"DIR", "", "Where to put it (default: here)", store(folder_, parse_path)}};
  }

  [[nodiscard]] Outcome run(const ParallelFor& /*parallel_for*/) const override {
    Outcome outcome;
    auto files = commands::init_project(folder_, outcome.warnings);
    if (!files) return {.errors = {files.error()}};
    for (const Path& file : *files) outcome.notes.push_back(file);
    outcome.notes.push_back("Next, " + (folder_.empty() ? "" : "in " + folder_.string() + ", ") +
                            "run `spritekiln bake -o out`");
    outcome.details = InitDetails{std::move(*files)};
    return outcome;
  }

 private:
  Path folder_;
};

}  // namespace

std::unique_ptr<Command> make_init_command() { return std::make_unique<InitCommand>(); }

}  // namespace kiln::cli
