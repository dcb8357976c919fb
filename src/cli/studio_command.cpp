#include <optional>

#include "cli/values.h"
#include "studio/studio.h"

namespace kiln::cli {
namespace {

class StudioCommand final : public Command {
 public:
  [[nodiscard]] std::string name() const override { return "studio"; }
  [[nodiscard]] std::string summary() const override { return "Look at a project's art, and correct it, in a browser"; }

  [[nodiscard]] std::vector<Option> options() override {
    return {
        {"PROJECT", "", "A project's folder, or its manifest (default: here)", store(project_, parse_path)},
        {"--port", "N", "The port on 127.0.0.1 (default: any that is free)", store(port_, parse_integer, 0, 65'535)}};
  }

  [[nodiscard]] Outcome run(const ParallelFor& parallel_for) const override {
    Result<studio::Studio> opened = studio::Studio::open(project_, port_, parallel_for);
    if (!opened) return {.errors = {opened.error()}};
    const std::string& address = studio_.emplace(std::move(*opened)).address();
    return {.notes = {"the studio is at " + address, "press Ctrl+C to stop it"}, .details = StudioDetails{address}};
  }

  /// The address has been printed by now.
  [[nodiscard]] bool await_rerun() const override {
    if (studio_) studio_->serve();
    return false;
  }

 private:
  Path project_ = ".";
  int port_ = 0;
  mutable std::optional<studio::Studio> studio_;
};

}  // namespace

std::unique_ptr<Command> make_studio_command() { return std::make_unique<StudioCommand>(); }

}  // namespace kiln::cli
