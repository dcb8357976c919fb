#include "commands/derived_files.h"

#include <algorithm>

#include "commands/png_seal.h"
#include "core/fail.h"
#include "spritekiln/codec.h"

namespace kiln::commands {
namespace {

/// Braces would copy its bytes.
std::vector<project::OutputFile> list_of(project::OutputFile file) {
  std::vector<project::OutputFile> files;
  files.push_back(std::move(file));
  return files;
}

/// Whether `stem` is one of `stems` with `-` and more after it, or stands there twice.
bool derives_from_another(const std::string& stem, const std::multiset<std::string>& stems) {
  for (std::size_t dash = stem.find('-'); dash != std::string::npos; dash = stem.find('-', dash + 1)) {
    if (stems.contains(stem.substr(0, dash))) return true;
  }
  return stems.count(stem) > 1;
}

}  // namespace

DerivedFiles::DerivedFiles(project::Writer writer, const project::InputFiles& inputs, const std::set<Path>& folders)
    : writer_(writer), inputs_(inputs), holding_(!writer.force && std::ranges::any_of(folders, [&](const Path& folder) {
        return inputs.has_one_in(folder);
      })) {}

Result<void> DerivedFiles::write(project::OutputFile file) { return write_all(list_of(std::move(file))); }

Result<void> DerivedFiles::write_all(std::vector<project::OutputFile> files) {
  for (project::OutputFile& file : files) {
    if (holding_ && would_destroy(file)) {
      const std::scoped_lock lock(mutex_);
      in_the_way_.push_back(file.path);
    }
    file.bytes = sealed_png(std::move(file.bytes), writer_.command);
  }
  return write_or_hold(std::move(files));
}

Result<void> DerivedFiles::write_named(project::OutputFile file) {
  if (project::extension_of(file.path) == ".png") file.bytes = sealed_png(std::move(file.bytes), writer_.command);
  return write_or_hold(list_of(std::move(file)));
}

Result<void> DerivedFiles::finish() {
  std::ranges::sort(in_the_way_);
  if (!in_the_way_.empty()) return project::refuse_to_replace(in_the_way_, writer_.command);
  for (const std::vector<project::OutputFile>& files : held_) {
    if (auto written = project::write_files(files, inputs_); !written) return written;
  }
  return {};
}

Result<void> DerivedFiles::write_or_hold(std::vector<project::OutputFile> files) {
  if (!holding_) return project::write_files(files, inputs_);
  for (const project::OutputFile& file : files) {
    if (auto free = project::check_place(file.path, inputs_); !free) return free;
  }
  const std::scoped_lock lock(mutex_);
  held_.push_back(std::move(files));
  return {};
}

bool DerivedFiles::would_destroy(const project::OutputFile& file) const {
  const Path place = project::resolved_folder(file.path.parent_path()) / file.path.filename();
  // A bad place has its own error, which --force would not mend.
  if (!project::is_taken(place) || !inputs_.has_one_in(place.parent_path()) || !project::check_place(place, inputs_))
    return false;
  const Result<Bytes> old = project::read_file(place, project::image_limit);
  if (!old || project::is_link(place)) return true;
  if (is_sealed_png(*old, writer_.command)) return false;
  // Writing the same pixels again loses nothing.
  const Result<Image> picture = decode_image(*old);
  return !picture || picture != decode_image(file.bytes);
}

std::set<Path> earlier_results(std::span<const Path> inputs, const Path& output, std::string_view command) {
  std::multiset<std::string> stems;
  for (const Path& input : inputs) stems.insert(input.stem());
  const Path home = project::resolved_folder(output);
  std::set<Path> results;
  for (const Path& input : inputs) {
    if (!derives_from_another(input.stem(), stems) ||
        !project::is_within(project::resolved_folder(input.parent_path()), home))
      continue;
    const Result<Bytes> bytes = project::read_file(input, project::image_limit);
    if (bytes && is_sealed_png(*bytes, command)) results.insert(input);
  }
  return results;
}

}  // namespace kiln::commands
