#include "commands/icon_files.h"

#include <fmt/core.h>

#include <new>

#include "bake/lone_picture.h"
#include "commands/derived_files.h"
#include "core/fail.h"
#include "core/file_name.h"
#include "project/image_folder.h"
#include "project/read_project.h"
#include "spritekiln/codec.h"
#include "spritekiln/portrait.h"

namespace kiln::commands {
namespace {

constexpr std::string_view icons_command = "icons";

/// `name` is the input's path as it is to be under the output folder.
IconSet plan_set(const IconJob& job, const Path& input, Path name) {
  IconSet set{input};
  name.replace_extension();
  for (const int size : job.sizes)
    set.icons.push_back({size, job.output / fmt::format("{}-{}.png", name.string(), size)});
  return set;
}

Result<std::vector<IconSet>> plan_sets(const IconJob& job, std::vector<Diagnostic>& warnings) {
  std::vector<IconSet> sets;
  for (const Path& input : job.inputs) {
    if (!project::is_folder(input)) {
      sets.push_back(plan_set(job, input, input.filename()));
      continue;
    }
    const auto names = project::list_images(input, job.output, warnings);
    if (!names) return fail(names.error());
    for (const std::string& name : *names) sets.push_back(plan_set(job, input / name, name));
  }
  std::vector<Path> pictures(sets.size());
  std::ranges::transform(sets, pictures.begin(), &IconSet::input);
  const std::set<Path> earlier = earlier_results(pictures, job.output, icons_command);
  std::erase_if(sets, [&](const IconSet& set) { return earlier.contains(set.input); });
  project::NameClaims claims;
  for (const IconSet& set : sets) {
    const auto claimed = claims.claim(set.icons.front().path, set.input, "rename one, or give them separate outputs");
    if (!claimed) return fail(claimed.error());
  }
  return sets;
}

Result<void> write_set(IconSet& set, const IconJob& job, DerivedFiles& outputs) try {
  Result<Image> image = project::read_file(set.input, project::image_limit).and_then(decode_clip).map([](Clip clip) {
    return std::move(clip.frames.front());
  });
  if (!image) return fail_in(set.input, image.error());
  const auto lone = without_backdrop(std::move(*image), job.finished);
  if (lone.doubt) set.warnings.push_back(fail_in(set.input, *lone.doubt).value());
  set.cleaned = lone.cleaned;
  std::vector<project::OutputFile> files;
  for (const auto& [size, path] : set.icons) {
    const Result<Image> icon = make_icon(lone.picture, size, job.crop);
    if (!icon) return fail_in(set.input, icon.error());
    files.push_back({path, encode_png(*icon)});
  }
  return outputs.write_all(std::move(files));
} catch (const std::bad_alloc&) {
  return fail({.file = set.input, .cause = "out of memory", .mend = "use fewer threads, or a smaller picture"});
}

Result<std::vector<IconSet>> write_species_set(const IconJob& job, std::vector<Diagnostic>& warnings) {
  project::InputFiles inputs;
  const Result<Species> species = project::read_species(job.inputs.front(), job.species_key, inputs, warnings);
  if (!species) return fail(species.error());
  IconSet set = plan_set(job, job.inputs.front(), file_name_for(job.species_key, ".png"));
  std::vector<project::OutputFile> files;
  files.reserve(set.icons.size());
  for (const auto& [size, path] : set.icons) files.push_back({path, encode_png(species->portrait({}, size))});
  DerivedFiles outputs({icons_command, job.force}, inputs, {job.output});
  set.written = outputs.write_all(std::move(files));
  return outputs.finish().map([&] { return std::vector{std::move(set)}; });
}

}  // namespace

Result<std::vector<IconSet>> write_icons(const IconJob& job, const ParallelFor& parallel_for,
                                         std::vector<Diagnostic>& warnings) {
  assert(!job.sizes.empty());
  if (!job.species_key.empty()) return write_species_set(job, warnings);
  Result<std::vector<IconSet>> sets = plan_sets(job, warnings);
  if (!sets) return sets;
  project::InputFiles inputs;
  std::set<Path> folders;
  for (const IconSet& set : *sets) {
    inputs.add(set.input);
    folders.insert(set.icons.front().path.parent_path());
  }
  DerivedFiles outputs({icons_command, job.force}, inputs, folders);
  parallel_for(sets->size(), [&](std::size_t index) {
    IconSet& set = (*sets)[index];
    set.written = write_set(set, job, outputs);
  });
  if (auto finished = outputs.finish(); !finished) return fail(finished.error());
  return sets;
}

}  // namespace kiln::commands
