#include "project/atlas_files.h"

#include <iterator>
#include <set>

#include "core/fail.h"
#include "export/listed_files.h"
#include "project/folder_lock.h"
#include "project/stale_files.h"
#include "project/threads.h"
#include "spritekiln/atlas_json.h"
#include "spritekiln/codec.h"

namespace kiln::project {
namespace {

/// The file at `path` serves if the store says that it was encoded from these pixels.
Bytes encode_page(const Image& page, const fs::path& path, const Store& store) {
  if (!store.load) return encode_png(page);
  const Digest name = Digest{}.with(page);
  const auto record_of = [](BytesView file) {
    const std::string digest = Digest{}.with(file).hex();
    return Bytes(digest.begin(), digest.end());
  };
  const std::optional<Bytes> record = store.load(name);
  if (record) {
    Result<Bytes> old = read_file(path, image_limit);
    if (old && record_of(*old) == *record) return std::move(*old);
  }
  Bytes file = encode_png(page);
  store.save(name, record_of(file));
  return file;
}

/// The pages, then `companions`, then `atlas.json`.
std::vector<OutputFile> encode_atlas(const Atlas& atlas, Companions companions, const fs::path& folder,
                                     const ParallelFor& parallel_for, const Store& store) {
  std::vector<OutputFile> files(atlas.pages.size());
  std::vector<ListedFile> listed;
  for (ExportFile& file : companions.files) {
    listed.push_back({file.name, file_hash(file.bytes)});
    files.push_back({folder / file.name, std::move(file.bytes)});
  }
  files.push_back({folder / "atlas.json", {}});
  // Encoding holds a second copy of a page, so only half of them are encoded at once.
  const std::size_t lanes = std::max<std::size_t>(2, (atlas.pages.size() + 1) / 2);
  in_lanes(lanes, parallel_for)(atlas.pages.size() + 1, [&](std::size_t index) {
    if (index < atlas.pages.size()) {
      files[index].path = folder / page_file_name(index);
      files[index].bytes = encode_page(atlas.pages[index], files[index].path, store);
    } else {
      const std::string text = write_atlas_json(atlas, listed, companions.paths);
      files.back().bytes.assign(text.begin(), text.end());
    }
  });
  return files;
}

AtlasSummary summarize(const Atlas& atlas, std::span<const OutputFile> files) {
  AtlasSummary summary{.json_path = files.back().path, .sprites = atlas.sprites.size()};
  for (std::size_t index = 0; index + 1 < files.size(); ++index) {
    if (index < atlas.pages.size()) {
      summary.pages.push_back({files[index].path, atlas.pages[index].size(), files[index].bytes.size()});
    } else {
      summary.exports.push_back(files[index].path);
    }
  }
  for (const Sprite& sprite : atlas.sprites) summary.cells += sprite.cells.size();
  return summary;
}

bool is_on_disk(const OutputFile& file) {
  std::error_code absent;
  return fs::file_size(file.path, absent) == file.bytes.size() && read_file(file.path, image_limit) == file.bytes;
}

}  // namespace

Result<std::vector<ExportFile>> make_exports(const Atlas& atlas, std::span<const std::string> formats,
                                             std::vector<Diagnostic>& warnings) {
  std::vector<ExportFile> files;
  for (const std::string& format : std::set(formats.begin(), formats.end())) {
    const auto blame = [&](Diagnostic diagnostic) {
      diagnostic.field = "--format " + format;
      return diagnostic;
    };
    Result<Export> made = export_atlas(atlas, format);
    if (!made) return fail(blame(made.error()));
    std::ranges::transform(made->warnings, std::back_inserter(warnings), blame);
    std::ranges::move(made->files, std::back_inserter(files));
  }
  return files;
}

Result<AtlasSummary> write_atlas(const Atlas& atlas, Companions companions, const fs::path& folder,
                                 const InputFiles& inputs, const ParallelFor& parallel_for, const Store& store) {
  const AssetPaths paths = companions.paths;
  std::vector<OutputFile> files = encode_atlas(atlas, std::move(companions), folder, parallel_for, store);
  AtlasSummary summary = summarize(atlas, files);
  summary.sounds = paths.sounds.size();
  summary.maps = paths.maps.size();

  // Two bakes at once must not leave one's pages with the other's `atlas.json`.
  const FolderLock lock(folder);
  summary.removed = find_stale_files(folder, files, inputs);
  std::erase_if(files, [&](const OutputFile& file) { return !inputs.contains(file.path) && is_on_disk(file); });
  // Once `atlas.json` is replaced, nothing says that the stale files were ours.
  const Result<void> written =
      write_files_in_turn(folder, files, inputs, [&] { remove_stale_files(folder, summary.removed); });
  if (!written) return fail(written.error());
  for (const OutputFile& file : files) summary.written.push_back(file.path);
  return summary;
}

}  // namespace kiln::project
