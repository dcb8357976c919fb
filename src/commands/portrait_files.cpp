#include "commands/portrait_files.h"

#include <fmt/core.h>

#include <atomic>
#include <set>

#include "bake/lone_picture.h"
#include "commands/artwork_files.h"
#include "commands/clean_files.h"
#include "commands/derived_files.h"
#include "commands/id_list.h"
#include "core/fail.h"
#include "core/file_name.h"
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

Result<Base> load_base(const PortraitJob& job, project::InputFiles& inputs, std::vector<Diagnostic>& warnings) {
  if (!job.species_key.empty()) {
    return project::read_species(job.base, job.species_key, inputs, warnings).map([](const Species& species) {
      return Base{species};
    });
  }
  if (project::is_folder(job.base) || project::extension_of(job.base) == ".json") {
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

Result<Painter> load_painter(const PortraitJob& job, project::InputFiles& inputs, std::vector<Diagnostic>& warnings) {
  Result<Base> base = load_base(job, inputs, warnings);
  if (!base) return fail(base.error());
  for (Diagnostic& warning : base->species.warnings()) {
    warning.file = job.base;
    warnings.push_back(std::move(warning));
  }
  Result<Image> clip = read_clip(job.clip_file, inputs, warnings);
  if (!clip) return fail(clip.error());
  if (!clip->empty() && content_bounds(*clip).empty()) {
    return fail({.file = job.clip_file, .cause = "the image is empty", .mend = "use one with something drawn in it"});
  }
  return Painter{std::move(*base), std::move(*clip), job.size};
}

Result<std::vector<Face>> draw_faces(const PortraitJob& job, const Species& species, std::vector<std::string> ids) {
  std::vector<Face> faces;
  Individual individual = job.traits;
  for (std::string& id : ids) {
    individual.id = id;
    Result<Recipe> recipe = species.recipe(individual);
    if (!recipe) return fail(recipe.error());
    faces.push_back({std::move(id), std::move(*recipe), job.output});
  }
  return faces;
}

/// Near to a square, which leaves the most room under the limit on a side.
PortraitSummary::Sheet grid_for(int count, Size cell) {
  const auto rows_for = [count](int columns) { return (count + columns - 1) / columns; };
  int columns = 1;
  while (columns < count && std::int64_t{columns + 1} * cell.w <= std::int64_t{rows_for(columns)} * cell.h) ++columns;
  return {columns, rows_for(columns)};
}

Result<void> write_sheet(PortraitSummary& summary, const Painter& painter, DerivedFiles& outputs,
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
    const Rect place{at % grid.columns * cell.w, at / grid.columns * cell.h, cell.w, cell.h};
    summary.faces[index].cell = place;
    sheet.paste(painter.paint(summary.faces[index].recipe), place.x, place.y);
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

Result<void> write_each(std::span<const Face> faces, const Painter& painter, DerivedFiles& outputs,
                        const ParallelFor& parallel_for) {
  std::vector<Result<void>> written(faces.size());
  // A full disk or a locked folder would fail for every id.
  std::atomic<bool> failed = false;
  parallel_for(faces.size(), [&](std::size_t index) {
    if (failed) return;
    written[index] = outputs.write({faces[index].output, encode_png(painter.paint(faces[index].recipe))});
    if (!written[index]) failed = true;
  });
  const auto first = std::ranges::find(written, false, &Result<void>::has_value);
  return first == written.end() ? Result<void>() : *first;
}

Result<void> write_faces(const PortraitJob& job, PortraitSummary& summary, const Painter& painter,
                         const project::InputFiles& inputs, const ParallelFor& parallel_for) {
  const project::Writer writer{"portrait", job.force};
  if (clean_target(job.output) != CleanTarget::folder) {
    DerivedFiles output(writer, inputs, {});
    if (summary.listed) return write_sheet(summary, painter, output, parallel_for);
    return output.write_named({job.output, encode_png(painter.paint(summary.faces.front().recipe))});
  }
  DerivedFiles outputs(writer, inputs, {job.output});
  return name_files(summary.faces, job.output)
      .and_then([&] { return write_each(summary.faces, painter, outputs, parallel_for); })
      .and_then([&] { return outputs.finish(); });
}

}  // namespace

Result<PortraitSummary> write_portraits(const PortraitJob& job, const ParallelFor& parallel_for,
                                        std::vector<Diagnostic>& warnings) {
  project::InputFiles inputs;
  const bool listed = !job.ids_file.empty();
  if (listed) inputs.add(job.ids_file);
  Result<std::vector<std::string>> ids = listed ? read_ids(job.ids_file, warnings) : std::vector{job.id};
  if (!ids) return fail(ids.error());
  const Result<Painter> painter = load_painter(job, inputs, warnings);
  if (!painter) return fail(painter.error());
  Result<std::vector<Face>> faces = draw_faces(job, painter->base.species, std::move(*ids));
  if (!faces) return fail(faces.error());

  PortraitSummary summary{job.output, listed, painter->base.cleaned, painter->paint({}).size(), {}, std::move(*faces)};
  return write_faces(job, summary, *painter, inputs, parallel_for).map([&] { return std::move(summary); });
}

}  // namespace kiln::commands
