#include <fmt/core.h>

#include <climits>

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

Result<Rgba> parse_one_color(std::string_view text) {
  const std::optional<Rgba> color = parse_color(text);
  if (!color) return fail_value(text, "a colour such as 8f563b");
  return *color;
}

std::string note_for(const commands::PortraitSummary& made) {
  const Path& output = made.listed ? made.output : made.faces.front().output;
  const auto is_other = [&](const commands::Face& face) { return face.species != made.faces.front().species; };
  return fmt::format("{}: {} of {}{}x{}{}", output.string(), counted(made.faces.size(), "picture"),
                     std::ranges::any_of(made.faces, is_other) ? "up to " : "", made.size.w, made.size.h,
                     made.cleaned.value_or(false) ? ", with the base's background removed" : "");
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
        {"BASE", "", "The species' portrait, or with --species or --roster a project's folder or manifest",
         store(job_.base, parse_path), Times::once},
        {"-o,--output", "OUT", "A .png, which with --ids or --roster is a contact sheet, or a folder",
         store(job_.output, parse_path), Times::once},
        {"--id", "ID", "The unit's id", store(job_.id, commands::parse_id)},
        {"--ids", "FILE", "A UTF-8 file with one id on each line", store(job_.ids_file, parse_path)},
        {"--roster", "FILE", "A CSV table of id, species, rank, variance, scars and accent",
         store(job_.roster_file, parse_path)},
        {"--species", "KEY", "Take the portrait and its settings from the manifest",
         store(job_.species_key, parse_key)},
        {"--champion", "", "Give it a champion's colour", set_to(traits.champion, true)},
        {"--accent", "N", "Give a champion this accent, from 1, and not its id's",
         store(traits.accent, parse_integer, 1, INT_MAX)},
        {"--accents", "FILE", "Give champions distinct accents, and keep them here; for NAME.csv, NAME.accents.json",
         store(job_.accents_file, parse_path)},
        {"--no-accents", "", "Leave a roster's champions their ids' own accents, which may be alike",
         set_to(own_accents_, true)},
        {"--dye", "COLOUR", "Let a grey species' champions wear colours, starting from this one",
         store(job_.species.dye, parse_one_color)},
        {"--variance", "V", "How far a regular's hue may stray, from 0 (the default) to 1",
         store(traits.variance, parse_real, 0.0, 1.0)},
        {"--scars", "N", "How many scars it has", store(traits.scars, parse_integer, 0, faces::most_scars)},
        {"--scar", "KIND", "Name the next scar: slash, claw, crack, bite, burn, acid, gash or stitch",
         append(traits.kinds, parse_scar_kind), Times::any_number},
        {"--scar-set", "SET", "wounds, which are painted into the skin, or flat strokes (the default)",
         store(scar_set_, parse_scar_set)},
        {"--keep-clear", "X0,Y0,X1,Y1", "Put no wound here, in place of the eyes that are found; repeat it",
         collect(keep_clear_, parse_region), Times::any_number},
        {"--size", "N", "Trim the face and fit it to a square of N pixels",
         store(job_.size, parse_integer, 1, faces::largest_icon)},
        {"--crop", "X0,Y0,X1,Y1", "What --size shows, in fractions of the base",
         store(job_.species.crop, parse_region)},
        {"--protect", "COLOUR", "Never recolour this; repeat it, or separate colours with commas",
         append(job_.species.protect, parse_one_color), Times::any_number},
        {"--decals", "FILE", "Your own scars: a row of 6 to 8 squares", store(job_.decals_file, parse_path)},
        {"--clip", "FILE", "Write this frame, strip or animation in the unit's colour, in place of the face",
         store(job_.clip_file, parse_path)},
        {"--finished", "", "Keep the background: it is part of the picture", set_to(job_.finished, true)},
        {"--no-finished", "", "Remove the background, whatever it looks like", set_to(job_.finished, false)},
        force_option(job_.force),
    };
  }

  [[nodiscard]] Result<void> check() const override {
    const bool tabled = !job_.roster_file.empty();
    if (job_.id.empty() && job_.ids_file.empty() && !tabled)
      return fail("no id was given", "give --id for one face, --ids for a list, or --roster for a table");
    if (!job_.id.empty() && !job_.ids_file.empty())
      return fail("both --id and --ids were given", "give --id for one face, or --ids for a list");
    if (tabled && !(job_.id.empty() && job_.ids_file.empty()))
      return fail({.field = "--roster", .cause = "the table holds the ids", .mend = "drop --id and --ids"});
    if (const Result<void> sound = check_accents(); !sound) return sound;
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
    if (from_project() && (job_.species.crop || !job_.species.protect.empty() || !job_.decals_file.empty() ||
                           job_.finished || scar_set_ || !keep_clear_.empty() || job_.species.dye)) {
      return fail({.field = job_.species_key.empty() ? "--roster" : "--species",
                   .cause = "the manifest holds its settings",
                   .mend = "move --crop, --protect, --decals, --finished, --scar-set, --keep-clear and --dye there"});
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
    auto made = commands::write_portraits(whole_job(), parallel_for, outcome.warnings);
    for (Diagnostic& warning : outcome.warnings) {
      if (warning.field == "finished") warning.field = flag_for(warning.field);
    }
    if (!made) {
      // A manifest's field and a table's column keep their names.
      Diagnostic& error = made.error();
      if (error.file.empty() || (!from_project() && error.line == 0)) error.field = flag_for(error.field);
      outcome.errors.push_back(made.error());
      return outcome;
    }
    outcome.notes.push_back(note_for(*made));
    if (!made->accents_file.empty()) outcome.notes.push_back(made->accents_file.string() + ": the champions' accents");
    outcome.details = std::move(*made);
    return outcome;
  }

 private:
  [[nodiscard]] bool from_project() const {
    return !job_.species_key.empty() || (!job_.roster_file.empty() && commands::is_project(job_.base));
  }

  [[nodiscard]] Result<void> check_accents() const {
    const bool kept = !job_.accents_file.empty();
    if (kept && own_accents_) return fail("both --accents and --no-accents were given", "drop one");
    if (kept && project::extension_of(job_.accents_file) != ".json")
      return fail({.field = "--accents", .cause = "accents are kept as JSON", .mend = "name a .json file"});
    if ((kept || job_.traits.accent > 0) && !job_.traits.champion && job_.roster_file.empty()) {
      return fail(
          {.field = kept ? "--accents" : "--accent", .cause = "only a champion has one", .mend = "add --champion"});
    }
    if (job_.traits.accent > 0 && !job_.roster_file.empty())
      return fail({.field = "--accent",
                   .cause = "a roster's champions each have their own",
                   .mend = "add a column named accent"});
    return {};
  }

  [[nodiscard]] commands::PortraitJob whole_job() const {
    commands::PortraitJob job = job_;
    job.species.scar_set = scar_set_.value_or(ScarSet::strokes);
    if (!keep_clear_.empty()) job.species.keep_clear = keep_clear_;
    // Beside the table and not the faces, because output folders get deleted.
    if (!job.roster_file.empty() && job.accents_file.empty() && !own_accents_)
      job.accents_file = job.roster_file.parent_path() / (job.roster_file.stem().string() + ".accents.json");
    return job;
  }

  commands::PortraitJob job_;
  std::optional<ScarSet> scar_set_;
  std::vector<Region> keep_clear_;
  bool own_accents_ = false;
};

}  // namespace

std::unique_ptr<Command> make_portrait_command() { return std::make_unique<PortraitCommand>(); }

}  // namespace kiln::cli
