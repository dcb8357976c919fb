#include "commands/clean_files.h"

#include <fmt/core.h>

#include <new>

#include "codec/aseprite_writer.h"
#include "codec/gif_writer.h"
#include "commands/artwork_files.h"
#include "commands/clean_plan.h"
#include "commands/derived_files.h"
#include "core/fail.h"
#include "core/maths.h"
#include "export/grid.h"
#include "png/strip.h"
#include "project/listed_on_disk.h"
#include "spritekiln/codec.h"

namespace kiln::commands {
namespace {

constexpr double default_fps = 8;

bool is_video_file(const Path& path) { return is_video_name(path.string()) && !project::is_folder(path); }

std::string movement_word(codec::Movement movement) {
  using enum codec::Movement;
  return movement == still ? "still" : movement == cycle || movement == rough_cycle ? "cycle" : "action";
}

class SheetCleaner {
 public:
  SheetCleaner(const CleanJob& job, const CleanOptions& options, project::InputFiles& inputs, DerivedFiles& outputs)
      : job_(job), options_(options), inputs_(inputs), outputs_(outputs) {}

  [[nodiscard]] Result<CleanSummary> run(const CleanedFile& file) const try {
    const Path& input = file.input;
    Result<Artwork> artwork = is_video_file(input) ? load_video(input, job_.span) : load_artwork(input, inputs_);
    if (!artwork) return fail(artwork.error());
    const std::optional<codec::ReelRecord> reel = artwork->reel;
    std::vector<int> durations = artwork->clip.durations;
    if (reel) durations = codec::select_poses(durations, reel->movement, options_.frames).durations;
    Result<Cleaned> cleaned = explain_and_clean(std::move(*artwork), file.name);
    if (!cleaned) return fail_in(input, cleaned.error());
    CleanSummary summary{static_cast<int>(cleaned->frames.size()), cleaned->frames.front().size(), cleaned->rows,
                         cleaned->report, cleaned->warnings};
    if (std::ssize(durations) == summary.frames) summary.durations = durations;
    if (reel) summary.movement = movement_word(reel->movement);
    for (Diagnostic& warning : summary.warnings) warning.file = input;
    if (!job_.matte_file.empty()) {
      const Result<void> written =
          outputs_.write_named({job_.matte_file, encode_png(std::exchange(cleaned->matte, {}))});
      if (!written) return fail(written.error());
    }
    if (job_.split) return write_objects(cleaned->frames, file.name, std::move(summary));
    if (job_.grid) return write_grid(cleaned->frames, summary, file).map([&] { return summary; });
    const CleanTarget target = clean_target(job_.output);
    Result<Bytes> bytes = target == CleanTarget::aseprite
                              ? encode_rows(std::move(cleaned->frames), summary)
                              : encode(std::move(cleaned->frames), summary.durations, target);
    if (!bytes) return fail_in(input, bytes.error());
    if (auto written = write_strip({file.output, std::move(*bytes)}); !written) return fail(written.error());
    return summary;
  } catch (const std::bad_alloc&) {
    return fail({.file = file.input, .cause = "out of memory", .mend = "use fewer threads, or a smaller sheet"});
  }

 private:
  [[nodiscard]] Result<void> write_strip(project::OutputFile file) const {
    const bool named = clean_target(job_.output) != CleanTarget::folder;
    return named ? outputs_.write_named(std::move(file)) : outputs_.write(std::move(file));
  }

  [[nodiscard]] std::vector<int> durations_of(const CleanSummary& summary) const {
    if (!job_.fps && !summary.durations.empty()) return summary.durations;
    return std::vector<int>(summary.frames, maths::round_to_int(1000 / job_.fps.value_or(default_fps)));
  }

  /// The JSON's name is always made up, so only one of our own is replaced.
  [[nodiscard]] Result<void> write_grid(std::span<const Image> frames, const CleanSummary& summary,
                                        const CleanedFile& file) const {
    const Result<LoneGrid> grid =
        grid_of_rows(frames, summary.rows, durations_of(summary), file.output.filename().string());
    if (!grid) return fail_in(file.input, grid.error());
    const Path json = Path(file.output).replace_extension(".json");
    const auto is_ours = [](const Bytes& old) { return project::text_as_written(old).starts_with(grid_json_start); };
    if (!job_.force && project::is_taken(json) &&
        !project::read_file(json, project::image_limit).map(is_ours).value_or(false)) {
      return project::refuse_to_replace(std::array{json}, "clean");
    }
    return write_strip({file.output, encode_png(grid->picture)}).and_then([&] {
      return outputs_.write_named({json, {grid->json.begin(), grid->json.end()}});
    });
  }

  /// An Aseprite file, with a tag for each row.
  [[nodiscard]] Result<Bytes> encode_rows(std::vector<Image> frames, const CleanSummary& summary) const {
    return codec::encode_aseprite(
        {.frames = std::move(frames), .animations = row_animations(summary.rows, durations_of(summary))});
  }

  [[nodiscard]] Result<Cleaned> explain_and_clean(Artwork sheet, const Path& name) const {
    const auto work = job_.split ? split_artwork : clean_artwork;
    if (job_.explain_folder.empty()) return work(std::move(sheet), options_, {});

    // Each picture is written at once: they matter most when a later stage fails.
    Result<void> explained;
    int number = 0;
    Result<Cleaned> cleaned = work(std::move(sheet), options_, [&](std::string_view stage, const Image& picture) {
      if (!explained || picture.empty()) return;
      const Path path = job_.explain_folder / fmt::format("{}-{:02}-{}.png", name.string(), ++number, stage);
      explained = outputs_.write({path, encode_png(picture)});
    });
    if (!explained) return fail(explained.error());
    return cleaned;
  }

  /// An empty cell gets no file, but keeps its number.
  [[nodiscard]] Result<CleanSummary> write_objects(const std::vector<Image>& objects, const Path& name,
                                                   CleanSummary summary) const {
    const std::size_t digits = std::max<std::size_t>(2, std::to_string(objects.size() - 1).size());
    std::vector<project::OutputFile> files;
    Rect largest;
    int number = 0;
    for (int row = 0; row < std::ssize(summary.rows); ++row) {
      for (const int end = number + summary.rows[row]; number < end; ++number) {
        const Image& object = objects[number];
        if (object.empty()) continue;
        const Path path = job_.output / fmt::format("{}-{:0{}}.png", name.string(), number, digits);
        files.push_back({path, png::encode_strip({object})});
        summary.objects.push_back({number, row, summary.report.boxes[number], object.size(), path});
        largest = unite(largest, object.bounds());
      }
    }
    summary.frame_size = largest.size();
    return outputs_.write_all(std::move(files)).map([&] { return std::move(summary); });
  }

  [[nodiscard]] Result<Bytes> encode(std::vector<Image> frames, std::span<const int> durations,
                                     CleanTarget target) const {
    if (target == CleanTarget::gif) {
      if (job_.fps || durations.empty()) return codec::encode_gif(frames, job_.fps.value_or(default_fps));
      return codec::encode_gif(frames, std::vector<double>(durations.begin(), durations.end()));
    }
    const Size frame = frames.front().size();
    if (auto allowed = limits::check_image(frame.w * std::ssize(frames), frame.h); !allowed) {
      return fail("as one strip, " + allowed.error().cause, allowed.error().mend);
    }
    return png::encode_strip(std::move(frames));
  }

  const CleanJob& job_;
  const CleanOptions& options_;
  project::InputFiles& inputs_;
  DerivedFiles& outputs_;
};

}  // namespace

CleanTarget clean_target(const Path& output) {
  if (is_video_file(output)) return CleanTarget::unwritten_format;
  if (project::is_folder(output) || project::kind_of_name(output) == project::NameKind::other)
    return CleanTarget::folder;
  if (project::extension_of(output) == ".png") return CleanTarget::png;
  if (project::extension_of(output) == ".aseprite" || project::extension_of(output) == ".ase")
    return CleanTarget::aseprite;
  return project::extension_of(output) == ".gif" ? CleanTarget::gif : CleanTarget::unwritten_format;
}

Result<std::vector<CleanedFile>> clean_files(const CleanJob& job, const ParallelFor& parallel_for,
                                             std::vector<Diagnostic>& warnings) {
  assert(clean_target(job.output) != CleanTarget::unwritten_format);
  assert(!job.split || clean_target(job.output) == CleanTarget::folder);
  project::InputFiles inputs;
  CleanOptions options = job.options;
  options.keep_matte = !job.matte_file.empty();
  if (!job.palette_file.empty()) {
    Result<Palette> palette = project::read_file(job.palette_file, project::image_limit).and_then(parse_palette);
    if (!palette) return fail_in(job.palette_file, palette.error());
    options.palette = std::move(*palette);
    inputs.add(job.palette_file);
  }
  Result<std::vector<CleanedFile>> files = plan_cleaning(job, warnings);
  if (!files) return files;
  if (options.keep_matte && files->size() > 1) {
    return fail(
        {.file = job.matte_file, .cause = "several sheets cannot share one matte", .mend = "clean them one at a time"});
  }
  if (files->size() > 1 &&
      !(options.keep.empty() && options.erase.empty() && options.boxes.empty() && options.strokes.empty())) {
    return fail("--keep, --erase, --stroke and --box name places on one sheet, and there are several",
                "clean them one at a time");
  }
  if (job.span && std::ranges::none_of(*files, is_video_file, &CleanedFile::input))
    return fail({.field = "--span", .cause = "no input is a video", .mend = "leave it out"});
  for (const CleanedFile& file : *files) inputs.add(file.input);

  DerivedFiles outputs({"clean", job.force}, inputs, folders_with_derived_names(job, *files));
  const SheetCleaner cleaner(job, options, inputs, outputs);
  parallel_for(files->size(), [&](std::size_t index) {
    CleanedFile& file = (*files)[index];
    file.result = cleaner.run(file);
  });
  if (auto finished = outputs.finish(); !finished) return fail(finished.error());
  return files;
}

}  // namespace kiln::commands
