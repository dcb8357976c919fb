#include "commands/atlas_files.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <set>

#include "core/fail.h"
#include "export/atlas_format.h"
#include "export/formats.h"
#include "export/listed_files.h"
#include "export/listing_seal.h"
#include "project/output_folder.h"
#include "project/threads.h"
#include "spritekiln/atlas_json.h"

namespace kiln::commands {
namespace {

constexpr std::string_view tiled_format = "tiled";

/// Encoding or checking a page holds a second copy of it, so only half of them are worked on at once.
std::size_t lanes_for(const Atlas& atlas) { return std::max<std::size_t>(2, (atlas.pages.size() + 1) / 2); }

/// The pages, then `companions`, then `atlas.json`.
std::vector<project::OutputFile> encode_atlas(const Atlas& atlas, std::span<const PageNote> pages,
                                              Companions companions, const AtlasDestination& to,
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
      files[index].bytes = to.old_pages.file_of(pages[index], atlas.pages[index]);
    } else {
      const std::string text =
          sealed_listing(write_atlas_json(atlas, pages, listed, companions.paths), to.writer.command);
      files.back().bytes.assign(text.begin(), text.end());
    }
  });
  return files;
}

AtlasSummary summarize(const Atlas& atlas, std::span<const PageNote> pages,
                       std::span<const project::OutputFile> files) {
  AtlasSummary summary{.json_path = files.back().path, .sprites = atlas.sprites.size()};
  for (std::size_t index = 0; index + 1 < files.size(); ++index) {
    if (index < atlas.pages.size()) {
      summary.pages.push_back({files[index].path, pages[index].size, files[index].bytes.size()});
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

Result<std::vector<ExportFile>> make_exports(const Atlas& atlas, std::span<const PageNote> pages, const Atlas& sources,
                                             std::span<const std::string> formats, tiled::TileNumbers& tile_numbers,
                                             std::vector<Diagnostic>& warnings) {
  std::vector<ExportFile> files;
  for (const std::string& format : std::set(formats.begin(), formats.end())) {
    const auto blame = [&](Diagnostic diagnostic) {
      diagnostic.field = "--format " + format;
      return diagnostic;
    };
    Result<Export> made = format == tiled_format      ? tiled::export_numbered(atlas, tile_numbers)
                          : format == editable_format ? export_atlas(sources, format)
                                                      : export_atlas(atlas, pages, format);
    if (!made) return fail(blame(made.error()));
    std::ranges::transform(made->warnings, std::back_inserter(warnings), blame);
    std::ranges::move(made->files, std::back_inserter(files));
  }
  return files;
}

Result<AtlasSummary> write_atlas(const Atlas& atlas, std::span<const PageNote> pages, Companions companions,
                                 const AtlasDestination& to, const ParallelFor& parallel_for) {
  const AssetPaths paths = companions.paths;
  std::vector<project::OutputFile> files = encode_atlas(atlas, pages, std::move(companions), to, parallel_for);
  AtlasSummary summary = summarize(atlas, pages, files);
  summary.sounds = paths.sounds.size();
  summary.maps = paths.maps.size();

  const project::OutputFolder folder(to.folder, {"atlas.json", parse_listed_files, is_own_atlas}, to.writer, to.inputs,
                                     [&](BytesView file) { return to.old_pages.hash_of(file); });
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
