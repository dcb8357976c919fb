#include <fmt/core.h>

#include "cli/values.h"
#include "gallery/gallery.h"

namespace kiln::cli {
namespace {

Result<std::string> parse_text(std::string_view text) {
  if (text.empty()) return fail_value(text, "some text");
  return std::string(text);
}

class GalleryCommand final : public Command {
 public:
  [[nodiscard]] std::string name() const override { return "gallery"; }
  [[nodiscard]] std::string summary() const override { return "Write a static site of a project's sprites"; }

  [[nodiscard]] std::vector<Option> options() override {
    return {{"DIR", "", "A project's folder or manifest (default: here)", store(job_.project, parse_path)},
            {"-o,--output", "DIR", "The folder for the site", store(job_.output, parse_path), Times::once},
            {"--team", "NAME", "Whose colour to show (default: blue, or else the first)", store(job_.team, parse_text)},
            {"--title", "TEXT", "The page's title (default: the folder's name)", store(job_.title, parse_text)},
            {"--scale", "N", "Make each pixel of the pictures a square of N by N",
             store(job_.scale, parse_integer, 1, gallery::largest_scale)},
            force_option(job_.force)};
  }

  [[nodiscard]] Outcome run(const ParallelFor& parallel_for) const override {
    Outcome outcome;
    auto summary = gallery::write_gallery(job_, parallel_for, outcome.warnings);
    if (!summary) {
      outcome.errors.push_back(summary.error());
      return outcome;
    }
    outcome.notes = {fmt::format("{}: {} in {}", summary->index.string(), counted(summary->sprites, "sprite"),
                                 counted(summary->files, "file"))};
    outcome.details = std::move(*summary);
    return outcome;
  }

 private:
  gallery::GalleryJob job_;
};

}  // namespace

std::unique_ptr<Command> make_gallery_command() { return std::make_unique<GalleryCommand>(); }

}  // namespace kiln::cli
