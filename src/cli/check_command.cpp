#include "check/check.h"
#include "cli/values.h"
#include "commands/artwork_files.h"
#include "core/fail.h"
#include "project/open_project.h"

namespace kiln::cli {
namespace {

Result<check::ClipKind> parse_kind(std::string_view text) {
  constexpr std::array<std::string_view, 4> names = {"death", "loop", "portrait", "still"};
  const auto* name = std::ranges::find(names, text);
  if (name == names.end()) return fail_value(text, "death, loop, portrait or still");
  return static_cast<check::ClipKind>(name - names.begin());
}

class CheckCommand final : public Command {
 public:
  [[nodiscard]] std::string name() const override { return "check"; }
  [[nodiscard]] std::string summary() const override { return "Find faults in a project's art, or in one clip"; }

  [[nodiscard]] std::vector<Option> options() override {
    return {{"PATH", "", "A project's folder or manifest (default: here), or a clip", store(path_, parse_path)},
            {"--as", "KIND", "PATH is a death, a loop, a portrait or a still", store(kind_, parse_kind)},
            {"--frames", "N", "How many frames a strip has", store(frames_, parse_integer, 1, limits::sprite_frames)}};
  }

  [[nodiscard]] Result<void> check() const override {
    if (kind_ || (!frames_ && project::kind_of_name(path_) == project::NameKind::other)) return {};
    return fail({.field = "--as", .cause = "a clip needs this", .mend = "add --as death, loop, portrait or still"});
  }

  [[nodiscard]] Outcome run(const ParallelFor& parallel_for) const override {
    Outcome outcome;
    const Result<check::Findings> findings = kind_ ? in_clip(outcome.warnings) : in_project(parallel_for, outcome);
    if (!findings) return {.errors = {findings.error()}, .printed = std::move(outcome.printed)};
    for (const check::Finding& finding : *findings) {
      (finding.severity == check::Severity::error ? outcome.errors : outcome.warnings).push_back(finding.diagnostic());
    }
    outcome.notes = {path_.string() + ": " + counted(findings->size(), "finding")};
    outcome.details = *findings;
    return outcome;
  }

 private:
  Result<check::Findings> in_clip(std::vector<Diagnostic>& warnings) const {
    project::InputFiles inputs;
    auto findings = commands::load_artwork(path_, inputs).and_then([&](Artwork artwork) {
      warnings = artwork.warnings;
      return check::check_artwork(std::move(artwork), *kind_, frames_);
    });
    if (!findings) return fail_in(path_, findings.error());
    for (check::Finding& finding : *findings) finding.key = finding.file = path_;
    return findings;
  }

  Result<check::Findings> in_project(const ParallelFor& parallel_for, Outcome& outcome) const {
    const PrintListener print = gather_into(outcome.printed.emplace());
    project::InputFiles inputs;
    const Result<project::Project> project = project::Project::open(path_, inputs);
    if (!project) return fail(project.error());
    return project->inspect(parallel_for, print).map([&](const Inspection& inspection) {
      return check::check_project(project->input(), inspection, project->images(), parallel_for, outcome.warnings);
    });
  }

  Path path_ = ".";
  std::optional<check::ClipKind> kind_;
  std::optional<int> frames_;
};

}  // namespace

std::unique_ptr<Command> make_check_command() { return std::make_unique<CheckCommand>(); }

}  // namespace kiln::cli
