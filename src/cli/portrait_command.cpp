#include <fmt/core.h>

#include "cli/command.h"
#include "cli/values.h"
#include "commands/id_list.h"
#include "commands/portrait_files.h"
#include "core/fail.h"
#include "portrait/draws.h"
#include "portrait/icon.h"

namespace kiln::cli {
namespace {

using commands::CleanTarget;

Result<Rgba> parse_protected(std::string_view text) {
  const std::optional<Rgba> color = parse_color(text);
  if (!color) return fail_value(text, "a colour such as 8f563b");
  return *color;
}

std::string note_for(const commands::PortraitSummary& made) {
  const Path& output = made.listed ? made.output : made.faces.front().output;
  return fmt::format("{}: {} of {}x{}{}", output.string(), counted(made.faces.size(), "picture"), made.size.w,
                     made.size.h, made.cleaned.value_or(false) ? ", with the base's background removed" : "");
}

class PortraitCommand final : public Command {
 public:
  [[nodiscard]] std::string name() const override { return "portrait"; }
  [[nodiscard]] std::string summary() const override {
    return "Give each unit id its own face, from one base portrait";
  }

  [[nodiscard]] std::vector<Option> options() override {
    Individual& traits = job_.traits;
    return {
        {"BASE", "", "The species' portrait, or with --species a project's folder or manifest",
         store(job_.base, parse_path), Times::once},
        {"-o,--output", "OUT", "A .png, which with --ids is a contact sheet, or a folder",
         store(job_.output, parse_path), Times::once},
        {"--id", "ID", "The unit's id", store(job_.id, commands::parse_id)},
        {"--ids", "FILE", "A UTF-8 file with one id on each line", store(job_.ids_file, parse_path)},
        {"--species", "KEY", "Take the portrait and its settings from the manifest",
         store(job_.species_key, parse_key)},
        {"--champion", "", "Give it a champion's colour", set_to(traits.champion, true)},
        {"--variance", "V", "How far a regular's hue may stray, from 0 (the default) to 1",
         store(traits.variance, parse_real, 0.0, 1.0)},
        {"--scars", "N", "How many scars it has", store(traits.scars, parse_integer, 0, faces::most_scars)},
        {"--scar", "KIND", "Name the next scar: slash, claw, crack, bite, burn, acid, gash or stitch",
         append(traits.kinds, parse_scar_kind), Times::any_number},
        {"--size", "N", "Trim the face and fit it to a square of N pixels",
         store(job_.size, parse_integer, 1, faces::largest_icon)},
        {"--crop", "X0,Y0,X1,Y1", "What --size shows, in fractions of the base",
         store(job_.species.crop, parse_region)},
        {"--protect", "COLOUR", "Never recolour this; repeat it, or separate colours with commas",
         append(job_.species.protect, parse_protected), Times::any_number},
        {"--decals", "FILE", "Your own scars: a row of 6 to 8 squares", store(job_.decals_file, parse_path)},
        {"--clip", "FILE", "Write this frame, strip or animation in the unit's colour, in place of the face",
         store(job_.clip_file, parse_path)},
        {"--finished", "", "Keep the background: it is part of the picture", set_to(job_.finished, true)},
        {"--no-finished", "", "Remove the background, whatever it looks like", set_to(job_.finished, false)},
        force_option(job_.force),
    };
  }

  [[nodiscard]] Result<void> check() const override {
    if (job_.id.empty() == job_.ids_file.empty()) {
      return fail(job_.id.empty() ? "no id was given" : "both --id and --ids were given",
                  "give --id for one face, or --ids for a list");
    }
    if (const CleanTarget target = commands::clean_target(job_.output);
        target != CleanTarget::png && target != CleanTarget::folder) {
      return fail({.field = "--output",
                   .cause = "cannot write " + project::extension_of(job_.output) + " files",
                   .mend = "name a .png or a folder"});
    }
    if (std::ssize(job_.traits.kinds) > faces::most_scars) {
      return fail({.field = "--scar",
                   .cause = fmt::format("this is past the limit of {} scars", faces::most_scars),
                   .mend = "name fewer"});
    }
    if (!job_.species_key.empty() &&
        (job_.species.crop || !job_.species.protect.empty() || !job_.decals_file.empty() || job_.finished)) {
      return fail({.field = "--species",
                   .cause = "the manifest holds its settings",
                   .mend = "move --crop, --protect, --decals and --finished there"});
    }
    if (!job_.clip_file.empty() && (job_.size || job_.species.crop)) {
      return fail({.field = "--clip", .cause = "a clip keeps its size", .mend = "drop --size and --crop"});
    }
    if (job_.species.crop && !job_.size) {
      return fail({.field = "--crop", .cause = "only a face with a size is cropped", .mend = "add --size"});
    }
    return {};
  }

  [[nodiscard]] Outcome run(const ParallelFor& parallel_for) const override {
    Outcome outcome;
    auto made = commands::write_portraits(job_, parallel_for, outcome.warnings);
    for (Diagnostic& warning : outcome.warnings) {
      if (warning.field == "finished") warning.field = flag_for(warning.field);
    }
    if (!made) {
      if (job_.species_key.empty()) made.error().field = flag_for(made.error().field);
      outcome.errors.push_back(made.error());
      return outcome;
    }
    outcome.notes.push_back(note_for(*made));
    outcome.details = std::move(*made);
    return outcome;
  }

 private:
  commands::PortraitJob job_;
};

}  // namespace

std::unique_ptr<Command> make_portrait_command() { return std::make_unique<PortraitCommand>(); }

}  // namespace kiln::cli
