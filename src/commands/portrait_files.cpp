#include "commands/portrait_files.h"

#include <fmt/format.h>

#include <atomic>
#include <map>
#include <set>

#include "bake/lone_picture.h"
#include "commands/accent_book.h"
#include "commands/artwork_files.h"
#include "commands/clean_files.h"
#include "commands/derived_files.h"
#include "commands/id_list.h"
#include "core/ascii.h"
#include "core/fail.h"
#include "core/file_name.h"
#include "manifest/json.h"
#include "portrait/draws.h"
#include "project/read_project.h"
#include "spritekiln/codec.h"

namespace kiln::commands {
namespace {

/// An empty path gives an empty image.
Result<Image> read_input(const Path& path, project::InputFiles& inputs) {
  if (path.empty()) return Image();
  inputs.add(path);
  Result<Image> image = project::read_file(path, project::image_limit).and_then(decode_image);
  if (!image) return fail_in(path, image.error());
  return image;
}

/// Its frames side by side. An empty path gives an empty image.
Result<Image> read_clip(const Path& path, project::InputFiles& inputs, std::vector<Diagnostic>& warnings) {
  if (path.empty()) return Image();
  Result<Artwork> artwork = load_artwork(path, inputs);
  if (!artwork) return fail(artwork.error());
  warnings.insert(warnings.end(), artwork->warnings.begin(), artwork->warnings.end());
  Result<Image> strip = strip_of(std::move(*artwork));
  if (!strip) return fail_in(path, strip.error());
  return strip;
}

struct Base {
  Species species;
  std::optional<bool> cleaned;
};

/// Gives each recipe's picture: the face, or the clip when there is one.
struct Painter {
  Base base;
  Image clip;
  std::optional<int> icon_side;

  [[nodiscard]] Image paint(const Recipe& recipe) const {
    return clip.empty() ? base.species.portrait(recipe, icon_side) : base.species.recolor(clip, recipe);
  }
};

/// By a face's `species`.
using Painters = std::map<std::string, Painter>;

Result<Base> load_base(const PortraitJob& job, const std::string& key, project::InputFiles& inputs,
                       std::vector<Diagnostic>& warnings) {
  if (!key.empty()) {
    return project::read_species(job.base, key, inputs, warnings).map([](const Species& species) {
      return Base{species};
    });
  }
  if (is_project(job.base)) {
    return fail(
        {.file = job.base, .cause = "this is not a picture", .mend = "name one, or add --species for a project"});
  }
  Result<Image> base = read_input(job.base, inputs);
  if (!base) return fail(base.error());
  Result<Image> decals = read_input(job.decals_file, inputs);
  if (!decals) return fail(decals.error());
  SpeciesOptions options = job.species;
  options.decals = std::move(*decals);
  const auto lone = without_backdrop(std::move(*base), job.finished);
  if (lone.doubt) warnings.push_back(fail_in(job.base, *lone.doubt).value());
  Result<Species> species = Species::load(lone.picture, std::move(options));
  if (!species) return fail_in(species.error().field == "decals" ? job.decals_file : job.base, species.error());
  return Base{std::move(*species), lone.cleaned};
}

Result<Painter> load_painter(const PortraitJob& job, const std::string& key, project::InputFiles& inputs,
                             std::vector<Diagnostic>& warnings) {
  Result<Base> base = load_base(job, key, inputs, warnings);
  if (!base) return fail(base.error());
  for (Diagnostic& warning : base->species.warnings()) {
    warning.file = job.base;
    if (!key.empty()) warning.cause += fmt::format(" (species {})", in_quotes(key));
    warnings.push_back(std::move(warning));
  }
  Result<Image> clip = read_clip(job.clip_file, inputs, warnings);
  if (!clip) return fail(clip.error());
  if (!clip->empty() && content_bounds(*clip).empty()) {
    return fail({.file = job.clip_file, .cause = "the image is empty", .mend = "use one with something drawn in it"});
  }
  return Painter{std::move(*base), std::move(*clip), job.size};
}

tl::unexpected<Diagnostic> fail_species(const PortraitJob& job, const Recruit& recruit, std::string cause,
                                        std::string mend) {
  return fail({job.roster_file, recruit.line, "species", std::move(cause), std::move(mend)});
}

/// Makes each row's species a key of the project's, or empty when the base is a picture.
Result<void> settle_species(const PortraitJob& job, std::span<Recruit> recruits, project::InputFiles& inputs) {
  if (!is_project(job.base)) {
    std::string only;
    for (Recruit& recruit : recruits) {
      const std::string named = lower_case(std::exchange(recruit.species, {}));
      if (only.empty()) only = named;
      if (!named.empty() && named != only)
        return fail_species(job, recruit, "one picture cannot be two species", "name a project that has them both");
    }
    return {};
  }
  const Result<std::vector<std::string>> keys = project::read_species_keys(job.base, inputs);
  if (!keys) return fail(keys.error());
  if (keys->empty()) return fail({.file = job.base, .cause = "it has no species", .mend = "add them to the manifest"});
  const std::string mend = fmt::format("write one of {}", fmt::join(*keys, ", "));
  for (Recruit& recruit : recruits) {
    std::string& named = recruit.species;
    if (named.empty()) named = job.species_key.empty() && keys->size() == 1 ? keys->front() : job.species_key;
    if (named.empty()) return fail_species(job, recruit, "this row has none", mend + ", or add --species");
    if (std::ranges::count(*keys, named) > 0) continue;
    // A spreadsheet gives a cell a capital letter by itself.
    const auto is_like = [lower = lower_case(named)](const std::string& key) { return lower_case(key) == lower; };
    if (std::ranges::count_if(*keys, is_like) != 1)
      return fail_species(job, recruit, fmt::format("the project has no {}", in_quotes(named)), mend);
    named = *std::ranges::find_if(*keys, is_like);
  }
  return {};
}

Result<std::vector<Recruit>> muster(const PortraitJob& job, project::InputFiles& inputs,
                                    std::vector<Diagnostic>& warnings) {
  if (!job.roster_file.empty()) {
    inputs.add(job.roster_file);
    return read_roster(job.roster_file, job.traits, warnings).and_then([&](std::vector<Recruit> recruits) {
      return settle_species(job, recruits, inputs).map([&] { return std::move(recruits); });
    });
  }
  if (job.ids_file.empty()) return std::vector{Recruit{job.id, "", job.traits}};
  inputs.add(job.ids_file);
  return read_ids(job.ids_file, warnings).map([&](const std::vector<std::string>& ids) {
    std::vector<Recruit> recruits;
    recruits.reserve(ids.size());
    for (const std::string& id : ids) recruits.push_back({id, "", job.traits});
    return recruits;
  });
}

std::string key_of(const PortraitJob& job, const std::string& species) {
  return species.empty() ? job.species_key : species;
}

Result<Painters> load_painters(const PortraitJob& job, std::span<const Recruit> recruits, project::InputFiles& inputs,
                               std::vector<Diagnostic>& warnings) {
  Painters painters;
  for (const Recruit& recruit : recruits) {
    if (painters.contains(recruit.species)) continue;
    if (!painters.empty() && !job.clip_file.empty())
      return fail_species(job, recruit, "one clip cannot be two species", "drop --clip, or make a table for each");
    // Each species brings the manifest's warnings with it.
    std::vector<Diagnostic> own;
    Result<Painter> painter = load_painter(job, key_of(job, recruit.species), inputs, own);
    for (Diagnostic& warning : own) {
      if (std::ranges::count(warnings, warning) == 0) warnings.push_back(std::move(warning));
    }
    if (!painter) return fail(painter.error());
    painters.emplace(recruit.species, std::move(*painter));
  }
  return painters;
}

Result<void> give_accents(const PortraitJob& job, const Painters& painters, std::span<Recruit> recruits,
                          AccentBook& book, std::vector<Diagnostic>& warnings) {
  for (const auto& [species, painter] : painters) {
    std::vector<Recruit*> champions;
    for (Recruit& recruit : recruits) {
      if (recruit.traits.champion && recruit.species == species) champions.push_back(&recruit);
    }
    const std::string key = key_of(job, species);
    const std::string name = key.empty() ? job.base.stem().string() : key;
    if (Result<void> given = book.enrol(name, painter.base.species, champions, warnings); !given) return given;
  }
  return {};
}

/// Refuses what a species cannot give, at the row that asks for it.
Result<void> check_traits(const PortraitJob& job, const Painters& painters, std::span<const Recruit> recruits) {
  for (const Recruit& recruit : recruits) {
    // Scars that are within the limit need not be placed to know it.
    Individual traits = recruit.traits;
    traits.scars = 0;
    if (std::ssize(traits.kinds) <= faces::most_scars) traits.kinds.clear();
    Result<Recipe> recipe = painters.at(recruit.species).base.species.recipe(traits);
    if (recipe) continue;
    recipe.error().line = recruit.line;
    return fail_in(job.roster_file, recipe.error());
  }
  return {};
}

/// Their traits have been checked.
std::vector<Face> draw_faces(const PortraitJob& job, const Painters& painters, std::span<const Recruit> recruits,
                             const ParallelFor& parallel_for) {
  std::vector<Face> drawn(recruits.size());
  parallel_for(recruits.size(), [&](std::size_t index) {
    const Recruit& recruit = recruits[index];
    Individual individual = recruit.traits;
    individual.id = recruit.id;
    drawn[index] = {.id = recruit.id,
                    .recipe = *painters.at(recruit.species).base.species.recipe(individual),
                    .output = job.output,
                    .species = recruit.species,
                    .accent = individual.champion ? individual.accent : 0};
  });
  return drawn;
}

Image paint_face(const Painters& painters, const Face& face) { return painters.at(face.species).paint(face.recipe); }

/// Near to a square, which leaves the most room under the limit on a side.
PortraitSummary::Sheet grid_for(int count, Size cell) {
  const auto rows_for = [count](int columns) { return (count + columns - 1) / columns; };
  int columns = 1;
  while (columns < count && std::int64_t{columns + 1} * cell.w <= std::int64_t{rows_for(columns)} * cell.h) ++columns;
  return {columns, rows_for(columns)};
}

Result<void> write_sheet(PortraitSummary& summary, const Painters& painters, DerivedFiles& outputs,
                         const ParallelFor& parallel_for) {
  const Size cell = summary.size;
  const PortraitSummary::Sheet grid = grid_for(static_cast<int>(summary.faces.size()), cell);
  if (auto fits = limits::check_image(std::int64_t{grid.columns} * cell.w, std::int64_t{grid.rows} * cell.h); !fits) {
    return fail({.file = summary.output,
                 .cause = fmt::format("with {} faces, {}", summary.faces.size(), fits.error().cause),
                 .mend = "write a folder, or use fewer ids or a smaller size"});
  }
  Image sheet(grid.columns * cell.w, grid.rows * cell.h);
  parallel_for(summary.faces.size(), [&](std::size_t index) {
    const int at = static_cast<int>(index);
    const Image face = paint_face(painters, summary.faces[index]);
    // A smaller species stands at the foot of its cell, in the middle.
    const Rect place{at % grid.columns * cell.w + (cell.w - face.width()) / 2,
                     (at / grid.columns + 1) * cell.h - face.height(), face.width(), face.height()};
    summary.faces[index].cell = place;
    sheet.paste(face, place.x, place.y);
  });
  summary.sheet = grid;
  return outputs.write_named({summary.output, encode_png(sheet)});
}

Result<void> name_files(std::span<Face> faces, const Path& folder) {
  std::set<std::string> names;
  for (Face& face : faces) {
    const auto [name, fresh] = names.insert(file_name_for(face.id, ".png"));
    face.output = folder / *name;
    if (!fresh) return fail({.file = face.output, .cause = "two ids have this name", .mend = "write a contact sheet"});
  }
  return {};
}

Result<void> write_each(std::span<const Face> faces, const Painters& painters, DerivedFiles& outputs,
                        const ParallelFor& parallel_for) {
  std::vector<Result<void>> written(faces.size());
  // A full disk or a locked folder would fail for every id.
  std::atomic<bool> failed = false;
  parallel_for(faces.size(), [&](std::size_t index) {
    if (failed) return;
    written[index] = outputs.write({faces[index].output, encode_png(paint_face(painters, faces[index]))});
    if (!written[index]) failed = true;
  });
  const auto first = std::ranges::find(written, false, &Result<void>::has_value);
  return first == written.end() ? Result<void>() : *first;
}

Result<void> write_faces(const PortraitJob& job, PortraitSummary& summary, const Painters& painters,
                         const project::InputFiles& inputs, const ParallelFor& parallel_for) {
  const project::Writer writer{"portrait", job.force};
  if (clean_target(job.output) != CleanTarget::folder) {
    DerivedFiles output(writer, inputs, {});
    if (summary.listed) return write_sheet(summary, painters, output, parallel_for);
    return output.write_named({job.output, encode_png(paint_face(painters, summary.faces.front()))});
  }
  DerivedFiles outputs(writer, inputs, {job.output});
  return name_files(summary.faces, job.output)
      .and_then([&] { return write_each(summary.faces, painters, outputs, parallel_for); })
      .and_then([&] { return outputs.finish(); });
}

PortraitSummary summary_of(const PortraitJob& job, const Painters& painters, std::vector<Face> drawn) {
  PortraitSummary summary{.output = job.output, .listed = job.id.empty(), .faces = std::move(drawn)};
  for (const auto& [species, painter] : painters) {
    const Size size = painter.paint({}).size();
    summary.size = {std::max(summary.size.w, size.w), std::max(summary.size.h, size.h)};
  }
  if (std::ranges::any_of(summary.faces, &Face::accent)) summary.accents_file = job.accents_file;
  if (painters.size() > 1) return summary;
  const Base& base = painters.begin()->second.base;
  summary.cleaned = base.cleaned;
  if (summary.faces.front().recipe.scar_set == ScarSet::wounds) summary.kept_clear = base.species.kept_clear();
  return summary;
}

}  // namespace

bool is_project(const Path& base) { return project::is_folder(base) || project::extension_of(base) == ".json"; }

Result<PortraitSummary> write_portraits(const PortraitJob& job, const ParallelFor& parallel_for,
                                        std::vector<Diagnostic>& warnings) {
  project::InputFiles inputs;
  Result<std::vector<Recruit>> recruits = muster(job, inputs, warnings);
  if (!recruits) return fail(recruits.error());
  const Result<Painters> painters = load_painters(job, *recruits, inputs, warnings);
  if (!painters) return fail(painters.error());
  if (const Result<void> sound = check_traits(job, *painters, *recruits); !sound) return fail(sound.error());
  Result<AccentBook> book = job.accents_file.empty() ? AccentBook() : AccentBook::open(job.accents_file, inputs);
  if (!book) return fail(book.error());
  if (!job.accents_file.empty()) {
    if (auto given = give_accents(job, *painters, *recruits, *book, warnings); !given) return fail(given.error());
  }

  PortraitSummary summary = summary_of(job, *painters, draw_faces(job, *painters, *recruits, parallel_for));
  // The accents are kept first, so that no face is ever on disk without its own.
  return book->save().and_then([&] { return write_faces(job, summary, *painters, inputs, parallel_for); }).map([&] {
    return std::move(summary);
  });
}

}  // namespace kiln::commands
