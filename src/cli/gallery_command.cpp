#include <fmt/core.h>

#include "cli/values.h"
#include "gallery/gallery.h"

namespace kiln::cli {
namespace {

Result<std::string> parse_text(std::string_view text) {
  if (text.empty()) return fail_value(text, "some text");
  return std::string(text);
}

Result<std::string> parse_turret(std::string_view text) {
  if (text.find('=') == std::string_view::npos) return fail_value(text, "HULL=TURRET, or HULL= for none");
  return std::string(text);
}

std::string contents_of(const gallery::GallerySummary& site) {
  std::string contents = counted(site.sprites, "sprite");
  if (site.species > 0) contents += fmt::format(", {} species", site.species);
  if (site.maps > 0) contents += ", " + counted(site.maps, "map");
  if (site.sounds > 0) contents += ", " + counted(site.sounds, "sound");
  return contents;
}

class GalleryCommand final : public Command {
 public:
  [[nodiscard]] std::string name() const override { return "gallery"; }
  [[nodiscard]] std::string summary() const override { return "Write a static site of a project's art and sounds"; }

  [[nodiscard]] std::vector<Option> options() override {
    return {{"DIR", "", "A project's folder or manifest (default: here)", store(job_.project, parse_path)},
            {"-o,--output", "DIR", "The folder for the site", store(job_.output, parse_path), Times::once},
            {"--team", "NAME", "Whose colour to show (default: blue, or else the first)", store(job_.team, parse_text)},
            {"--title", "TEXT", "The page's title (default: the folder's name)", store(job_.title, parse_text)},
            {"--scale", "N", "Make each pixel of the pictures a square of N by N",
             store(job_.scale, parse_integer, 1, gallery::largest_scale)},
            {"--turret", "HULL=KEY", "Show this turret on this hull, or with no KEY none (default: by their keys)",
             append(job_.turrets, parse_turret), Times::any_number},
            force_option(job_.force)};
  }

  [[nodiscard]] Outcome run(const ParallelFor& parallel_for) const override {
    Outcome outcome;
    gallery::GalleryJob job = job_;
    job.print = gather_into(outcome.printed.emplace());
    auto summary = gallery::write_gallery(job, parallel_for, outcome.warnings);
    if (!summary) {
      outcome.errors.push_back(summary.error());
      return outcome;
    }
    outcome.notes = {
        fmt::format("{}: {} in {}", summary->index.string(), contents_of(*summary), counted(summary->files, "file"))};
    outcome.details = std::move(*summary);
    return outcome;
  }

 private:
  gallery::GalleryJob job_;
};

}  // namespace

std::unique_ptr<Command> make_gallery_command() { return std::make_unique<GalleryCommand>(); }

}  // namespace kiln::cli
