#include "commands/atlas_files.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <set>

#include "core/fail.h"
#include "export/atlas_format.h"
#include "export/listed_files.h"
#include "export/listing_seal.h"
#include "project/output_folder.h"
#include "project/threads.h"
#include "spritekiln/atlas_json.h"
#include "spritekiln/codec.h"

namespace kiln::commands {
namespace {

constexpr std::string_view tiled_format = "tiled";

/// The file at `path` serves if the store says that it was encoded from these pixels.
Bytes encode_page(const Image& page, const Path& path, const Store& store) {
  if (!store.load) return encode_png(page);
  const Digest name = Digest{}.with(page);
  const auto record_of = [](BytesView file) {
    const std::string digest = Digest{}.with(file).hex();
    return Bytes(digest.begin(), digest.end());
  };
  const std::optional<Bytes> record = store.load(name);
  if (record) {
    Result<Bytes> old = project::read_file(path, project::image_limit);
    if (old && record_of(*old) == *record) return std::move(*old);
  }
  Bytes file = encode_png(page);
  store.save(name, record_of(file));
  return file;
}

/// Encoding or checking a page holds a second copy of it, so only half of them are worked on at once.
std::size_t lanes_for(const Atlas& atlas) { return std::max<std::size_t>(2, (atlas.pages.size() + 1) / 2); }

/// The pages, then `companions`, then `atlas.json`.
std::vector<project::OutputFile> encode_atlas(const Atlas& atlas, Companions companions, const AtlasDestination& to,
                                              const ParallelFor& parallel_for) {
  const Path& folder = to.folder;
  std::vector<project::OutputFile> files(atlas.pages.size());
  std::vector<ListedFile> listed;
  for (ExportFile& file : companions.files) {
    listed.push_back({file.name, file_hash(file.bytes)});
    files.push_back({folder / file.name, std::move(file.bytes)});
  }
  files.push_back({folder / "atlas.json", {}});
  project::in_lanes(lanes_for(atlas), parallel_for)(atlas.pages.size() + 1, [&](std::size_t index) {
    if (index < atlas.pages.size()) {
      files[index].path = folder / page_file_name(index);
      files[index].bytes = encode_page(atlas.pages[index], files[index].path, to.store);
    } else {
      const std::string text = sealed_listing(write_atlas_json(atlas, listed, companions.paths), to.writer.command);
      files.back().bytes.assign(text.begin(), text.end());
    }
  });
  return files;
}

AtlasSummary summarize(const Atlas& atlas, std::span<const project::OutputFile> files) {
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

bool is_own_atlas(std::string_view text, std::string_view command) {
  if (!is_listing_without_seal(text, atlas_format::name)) return is_sealed_listing(text, command);
  // It does not name its command, but `pack` gives none of these.
  constexpr std::array signs_of_a_bake = {R"("source": "program")", R"("teams": [{)", "\"sounds\": {\n    \"",
                                          "\"maps\": {\n    \""};
  const auto shows = [&](const char* sign) { return text.find(sign) != std::string_view::npos; };
  return command == "bake" || std::ranges::none_of(signs_of_a_bake, shows);
}

}  // namespace

bool exports_to_tiled(std::span<const std::string> formats) { return std::ranges::count(formats, tiled_format) > 0; }

Result<std::vector<ExportFile>> make_exports(const Atlas& atlas, std::span<const std::string> formats,
                                             tiled::TileNumbers& tile_numbers, std::vector<Diagnostic>& warnings) {
  std::vector<ExportFile> files;
  for (const std::string& format : std::set(formats.begin(), formats.end())) {
    const auto blame = [&](Diagnostic diagnostic) {
      diagnostic.field = "--format " + format;
      return diagnostic;
    };
    Result<Export> made =
        format == tiled_format ? tiled::export_numbered(atlas, tile_numbers) : export_atlas(atlas, format);
    if (!made) return fail(blame(made.error()));
    std::ranges::transform(made->warnings, std::back_inserter(warnings), blame);
    std::ranges::move(made->files, std::back_inserter(files));
  }
  return files;
}

Result<AtlasSummary> write_atlas(const Atlas& atlas, Companions companions, const AtlasDestination& to,
                                 const ParallelFor& parallel_for) {
  const AssetPaths paths = companions.paths;
  std::vector<project::OutputFile> files = encode_atlas(atlas, std::move(companions), to, parallel_for);
  AtlasSummary summary = summarize(atlas, files);
  summary.sounds = paths.sounds.size();
  summary.maps = paths.maps.size();

  const project::OutputFolder folder(to.folder, {"atlas.json", parse_listed_files, is_own_atlas}, to.writer, to.inputs);
  const Result<project::FolderChanges> changes =
      folder.plan(std::move(files), project::in_lanes(lanes_for(atlas), parallel_for));
  if (!changes) return fail(changes.error());
  to.before_writing();
  if (auto written = folder.apply(*changes); !written) return fail(written.error());
  for (const project::OutputFile& file : changes->files) summary.written.push_back(file.path);
  summary.removed = changes->stale;
  return summary;
}

}  // namespace kiln::commands
