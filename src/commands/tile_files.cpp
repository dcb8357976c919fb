#include "commands/tile_files.h"

#include <fmt/core.h>

#include "commands/png_seal.h"
#include "commands/terrain_files.h"
#include "core/fail.h"
#include "core/size_limits.h"
#include "project/output.h"
#include "project/refusal.h"
#include "spritekiln/codec.h"

namespace kiln::commands {
namespace {

constexpr std::string_view tile_command = "tile";

Result<tiles::Ground> ground_in(const Path& path, const tiles::Wishes& wishes, std::vector<Diagnostic>& warnings) {
  const Result<Clip> clip = project::read_file(path, project::image_limit).and_then(decode_clip);
  if (!clip) return fail_in(path, clip.error());
  Result<tiles::Ground> ground = tiles::read_ground(clip->frames.front(), wishes);
  if (!ground) {
    if (!ground.error().field.empty()) ground.error().field.insert(0, "--");
    return fail_in(path, std::move(ground.error()));
  }
  for (const auto& own : {clip->warnings, ground->warnings}) {
    for (const Diagnostic& warning : own) warnings.push_back(fail_in(path, warning).value());
  }
  return ground;
}

tl::unexpected<Diagnostic> fail_as_sheet(const Path& path, const tiles::Ground& ground, std::string_view flag) {
  return fail(
      {.file = path,
       .cause = fmt::format("this is a sheet of {} tiles, and a terrain needs one", ground.cutting.boxes.size()),
       .mend = fmt::format("add {} 0 for the first of them", flag)});
}

Result<Image> lower_tile(const TileJob& job, tiles::Wishes wishes, Size size, std::vector<Diagnostic>& warnings) {
  if (!job.has_lower()) return Image(size);
  const Path& path = job.lower.empty() ? job.input : job.lower;
  wishes.size = size.w;
  wishes.pick = job.lower_pick;
  if (path != job.input) wishes.grid.reset();
  Result<tiles::Ground> ground = ground_in(path, wishes, warnings);
  if (!ground && ground.error().field == "--pick") ground.error().field = "--on-pick";
  if (!ground) return fail(std::move(ground.error()));
  if (!ground->wang && ground->tiles.size() > 1) return fail_as_sheet(path, *ground, "--on-pick");
  return std::move(ground->tiles.back());
}

Result<Transitions> make_transitions(const TileJob& job, const tiles::Wishes& wishes, const tiles::Ground& ground,
                                     std::vector<Diagnostic>& warnings) {
  if (!ground.wang && ground.tiles.size() > 1) return fail_as_sheet(job.input, ground, "--pick");
  const bool blob = job.set == TileSetKind::blob;
  const Image& upper = ground.tiles.front();
  const tiles::EdgeStyle style{.palette = ground.palette};
  tiles::CornerSet corners = ground.wang ? *ground.wang : tiles::natural_corners(upper, style);
  if (ground.wang && job.has_lower()) corners = tiles::without_lower(std::move(corners));
  std::vector<Image> all;
  if (blob) {
    all = ground.wang ? tiles::blob_of(corners) : tiles::natural_blob(upper, style);
    all.push_back(ground.wang ? tiles::sheet_of(std::vector(4, corners.front()), 2) : corners.front());
  } else {
    all = tiles::variants_of(upper, job.variants, ground.crisp);
    all.insert(all.begin(), corners.begin(), corners.end() - 1);
  }
  const Result<Image> under = lower_tile(job, wishes, all.front().size(), warnings);
  if (!under) return fail(under.error());
  for (Image& tile : all) tile = tiles::laid_over(tile, *under);

  const auto name_of = [](const Path& path, std::optional<int> pick) {
    return pick ? fmt::format("{}-{}", path.stem().string(), *pick) : path.stem().string();
  };
  const std::string name = name_of(job.input, wishes.pick);
  std::string lower = job.has_lower() ? name_of(job.lower.empty() ? job.input : job.lower, job.lower_pick) : name;
  if (lower == name) lower += "-lower";
  if (content_bounds(blob ? all.back() : all.front()).empty()) lower.clear();
  return transitions_of(std::move(all), blob, name, lower);
}

/// The user may have added collisions or properties to one that is there.
Result<void> add_descriptions(const TileJob& job, exports::TerrainSet set, std::vector<project::OutputFile>& files) {
  set.image = job.output.filename().string();
  std::vector<Path> in_the_way;
  for (const std::string& format : std::set(job.formats.begin(), job.formats.end())) {
    const std::string text = format == "tiled" ? exports::tiled_terrain_set(set) : exports::godot_tile_set({&set, 1});
    const project::OutputFile& file = files.emplace_back(project::OutputFile{
        job.output.parent_path() / (job.output.stem().string() + (format == "tiled" ? ".tsj" : ".tres")),
        Bytes(text.begin(), text.end())});
    if (!job.force && project::is_taken(file.path) && project::read_file(file.path, project::image_limit) != file.bytes)
      in_the_way.push_back(file.path);
  }
  if (!in_the_way.empty()) return project::refuse_to_replace(in_the_way, tile_command);
  return {};
}

TileSummary summary_of(const tiles::Ground& ground) {
  TileSummary summary{ground.wang               ? "wang"
                      : ground.tiles.size() > 1 ? "sheet"
                                                : "texture",
                      ground.cutting.boxes, ground.wang_corners};
  for (const Image& tile : ground.tiles) {
    const Position steps = tiles::seam_steps(tile);
    summary.seam = {std::max(summary.seam.x, steps.x), std::max(summary.seam.y, steps.y)};
  }
  return summary;
}

}  // namespace

Result<TileSummary> write_tiles(const TileJob& job, std::vector<Diagnostic>& warnings) {
  project::InputFiles inputs;
  for (const Path& path : {job.input, job.lower, job.palette_file}) {
    if (!path.empty()) inputs.add(path);
  }
  tiles::Wishes wishes = job.wishes;
  if (!job.palette_file.empty()) {
    Result<Palette> palette = project::read_file(job.palette_file, project::image_limit).and_then(parse_palette);
    if (!palette) return fail_in(job.palette_file, palette.error());
    wishes.palette = std::move(*palette);
  }
  wishes.in_quarters = job.set == TileSetKind::blob;
  const Result<tiles::Ground> ground = ground_in(job.input, wishes, warnings);
  if (!ground) return fail(ground.error());
  wishes.in_quarters = false;

  TileSummary summary = summary_of(*ground);
  std::vector<project::OutputFile> files(1);
  std::vector<Image> all;
  if (ground->wang || job.set || job.has_lower() || !job.formats.empty()) {
    Result<Transitions> made = make_transitions(job, wishes, *ground, warnings);
    if (!made) return fail(made.error());
    if (auto added = add_descriptions(job, made->set, files); !added) return fail(added.error());
    all = std::move(made->tiles);
    summary.columns = made->set.columns;
  } else {
    const Size size = ground->tiles.front().size();
    if (auto fits = limits::check_image(size.w, size.h, std::ssize(ground->tiles) * job.variants); !fits)
      return fail_in(job.output, fits.error());
    for (const Image& tile : ground->tiles)
      std::ranges::move(tiles::variants_of(tile, job.variants, ground->crisp), std::back_inserter(all));
    summary.columns = job.variants > 1 ? job.variants : ground->cutting.columns;
  }
  summary.tile = all.front().size();
  summary.tiles = static_cast<int>(all.size());
  files.front() = {job.output, sealed_png(encode_png(tiles::sheet_of(all, summary.columns)), tile_command)};
  for (const project::OutputFile& file : files) summary.files.push_back(file.path);
  return project::write_files(files, inputs).map([&] { return std::move(summary); });
}

}  // namespace kiln::commands
