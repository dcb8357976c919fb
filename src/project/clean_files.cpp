#include "project/clean_files.h"

#include <fmt/core.h>

#include <new>

#include "clean/finishing.h"
#include "codec/gif_writer.h"
#include "core/fail.h"
#include "png/strip.h"
#include "project/artwork_files.h"
#include "project/output.h"
#include "project/split_sheet.h"
#include "spritekiln/codec.h"

namespace kiln::project {
namespace {

constexpr double default_gif_fps = 8;

Result<Cleaned> clean_artwork(Artwork artwork, const CleanOptions& options, const Explain& explain) {
  return read_artwork(std::move(artwork), options, explain).and_then([&](cleaning::Reading reading) {
    return cleaning::finish(std::move(reading), options, explain);
  });
}

Result<std::vector<fs::path>> find_sheets(const std::vector<fs::path>& inputs, bool into_folder) {
  std::vector<fs::path> sheets;
  for (const fs::path& input : inputs) {
    if (!is_folder(input)) {
      sheets.push_back(input);
      continue;
    }
    auto names = list_files(input, Depth::top);
    if (!names) return fail(names.error());
    std::erase_if(*names, [](const std::string& name) { return kind_of_name(name) == NameKind::other; });
    if (names->empty()) return fail({.file = input, .cause = "this folder holds no image", .mend = "check the path"});
    if (!into_folder && frame_files(*names).size() > 1) {
      sheets.push_back(input);
      continue;
    }
    for (const std::string& name : *names) sheets.push_back(input / name);
  }
  return sheets;
}

Result<std::vector<CleanedFile>> plan_files(const CleanJob& job) {
  const bool into_folder = clean_target(job.output) == CleanTarget::folder;
  const auto sheets = find_sheets(job.inputs, into_folder);
  if (!sheets) return fail(sheets.error());
  std::vector<CleanedFile> files;
  NameClaims claims;
  for (const fs::path& sheet : *sheets) {
    const fs::path output = into_folder ? job.output / (sheet.stem().string() + ".png") : job.output;
    const fs::path first = job.split ? job.output / (sheet.stem().string() + "-00.png") : output;
    const char* mend = into_folder ? "rename one, or clean them apart" : "give a folder as the output";
    if (auto claimed = claims.claim(first, sheet, mend); !claimed) return fail(claimed.error());
    files.push_back({sheet, job.split ? job.output : output, {}});
  }
  return files;
}

class SheetCleaner {
 public:
  SheetCleaner(const CleanJob& job, const CleanOptions& options, InputFiles& inputs)
      : job_(job), options_(options), inputs_(inputs) {}

  [[nodiscard]] Result<CleanSummary> run(const fs::path& input, const fs::path& output) const try {
    Result<Artwork> artwork = load_artwork(input, inputs_);
    if (!artwork) return fail(artwork.error());
    const std::vector<int> durations = artwork->clip.durations;
    Result<Cleaned> cleaned = explain_and_clean(std::move(*artwork), input);
    if (!cleaned) return fail_in(input, cleaned.error());
    CleanSummary summary{static_cast<int>(cleaned->frames.size()), cleaned->frames.front().size(), cleaned->rows,
                         cleaned->report, cleaned->warnings};
    if (std::ssize(durations) == summary.frames) summary.durations = durations;
    for (Diagnostic& warning : summary.warnings) warning.file = input;
    if (job_.split) return write_objects(cleaned->frames, input, std::move(summary));
    Result<Bytes> bytes = encode(std::move(cleaned->frames), summary.durations, clean_target(output));
    if (!bytes) return fail_in(input, bytes.error());
    if (auto written = write_file({output, std::move(*bytes)}, inputs_); !written) return fail(written.error());
    return summary;
  } catch (const std::bad_alloc&) {
    return fail({.file = input, .cause = "out of memory", .mend = "use fewer threads, or a smaller sheet"});
  }

 private:
  [[nodiscard]] Result<Cleaned> explain_and_clean(Artwork sheet, const fs::path& input) const {
    const auto work = job_.split ? split_sheet : clean_artwork;
    if (job_.explain_folder.empty()) return work(std::move(sheet), options_, {});

    // Each picture is written at once: they matter most when a later stage fails.
    Result<void> explained;
    int number = 0;
    Result<Cleaned> cleaned = work(std::move(sheet), options_, [&](std::string_view stage, const Image& picture) {
      if (!explained || picture.empty()) return;
      const std::string name = fmt::format("{}-{:02}-{}.png", input.stem().string(), ++number, stage);
      explained = write_file({job_.explain_folder / name, encode_png(picture)}, inputs_);
    });
    if (!explained) return fail(explained.error());
    return cleaned;
  }

  /// An empty cell gets no file, but keeps its number.
  [[nodiscard]] Result<CleanSummary> write_objects(const std::vector<Image>& objects, const fs::path& input,
                                                   CleanSummary summary) const {
    const std::size_t digits = std::max<std::size_t>(2, std::to_string(objects.size() - 1).size());
    std::vector<OutputFile> files;
    Rect largest;
    int number = 0;
    for (int row = 0; row < std::ssize(summary.rows); ++row) {
      for (const int end = number + summary.rows[row]; number < end; ++number) {
        const Image& object = objects[number];
        if (object.empty()) continue;
        const fs::path path = job_.output / fmt::format("{}-{:0{}}.png", input.stem().string(), number, digits);
        files.push_back({path, encode_png(object)});
        summary.objects.push_back({number, row, summary.report.boxes[number], object.size(), path});
        largest = unite(largest, object.bounds());
      }
    }
    summary.frame_size = largest.size();
    return write_files(files, inputs_).map([&] { return std::move(summary); });
  }

  [[nodiscard]] Result<Bytes> encode(std::vector<Image> frames, std::span<const int> durations,
                                     CleanTarget target) const {
    if (target == CleanTarget::gif) {
      if (job_.gif_fps || durations.empty()) return codec::encode_gif(frames, job_.gif_fps.value_or(default_gif_fps));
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
  InputFiles& inputs_;
};

}  // namespace

CleanTarget clean_target(const fs::path& output) {
  if (is_folder(output) || kind_of_name(output) == NameKind::other) return CleanTarget::folder;
  if (extension_of(output) == ".png") return CleanTarget::png;
  return extension_of(output) == ".gif" ? CleanTarget::gif : CleanTarget::unwritten_format;
}

Result<std::vector<CleanedFile>> clean_files(const CleanJob& job, const ParallelFor& parallel_for) {
  assert(clean_target(job.output) != CleanTarget::unwritten_format);
  assert(!job.split || clean_target(job.output) == CleanTarget::folder);
  InputFiles inputs;
  CleanOptions options = job.options;
  if (!job.palette_file.empty()) {
    Result<Palette> palette = read_file(job.palette_file, image_limit).and_then(parse_palette);
    if (!palette) return fail_in(job.palette_file, palette.error());
    options.palette = std::move(*palette);
    inputs.add(job.palette_file);
  }
  Result<std::vector<CleanedFile>> files = plan_files(job);
  if (!files) return files;
  for (const CleanedFile& file : *files) inputs.add(file.input);

  const SheetCleaner cleaner(job, options, inputs);
  parallel_for(files->size(), [&](std::size_t index) {
    CleanedFile& file = (*files)[index];
    file.result = cleaner.run(file.input, file.output);
  });
  return files;
}

}  // namespace kiln::project
