#include "commands/tile_record.h"

#include <fmt/core.h>

#include <algorithm>

#include "codec/bytes.h"
#include "core/fail.h"
#include "manifest/json.h"
#include "project/open_project.h"

namespace kiln::commands {
namespace {

/// Several manifests in one folder each have their own.
std::string tile_record_name(const std::string& manifest_name) {
  const bool usual = manifest_name.empty() || std::ranges::count(project::manifest_names, manifest_name) > 0;
  return (usual ? "" : Path(manifest_name).stem().string() + '.') + "tile-numbers.json";
}

tiled::TileNumbers numbers_in_output(const Path& output) {
  const Path folder = output / "tiled";
  tiled::TileNumbers numbers;
  for (const std::string& name :
       project::list_files(folder, project::Depth::all).value_or(std::vector<std::string>())) {
    if (!name.ends_with(".tsj")) continue;
    const Result<Bytes> text = project::read_file(folder / name, project::image_limit);
    if (!text) continue;
    for (auto& [tileset, found] : tiled::numbers_in_tileset(codec::as_text(*text))) {
      // A user's copy of a tileset has the same name inside, and may be older.
      if (found.count > numbers[tileset].count) numbers[tileset] = std::move(found);
    }
  }
  return numbers;
}

}  // namespace

Result<TileRecord> TileRecord::open(const project::Folder& sources, const std::string& manifest_name,
                                    const Path& output, bool exporting) {
  TileRecord record(sources, tile_record_name(manifest_name));
  const bool exists = sources.has(record.name_);
  if (exists && !exporting) return record;
  if (exists) {
    auto recorded = sources.read(record.name_, project::image_limit).and_then([&](const Bytes& text) {
      return tiled::parse_tile_numbers(codec::as_text(text), record.name_);
    });
    if (!recorded) return fail(sources.locate(recorded.error()));
    record.numbers_ = record.recorded_ = std::move(*recorded);
  }
  record.in_output_ = numbers_in_output(output);
  // Otherwise the output, which may be another branch's, has no say.
  if (!exists || !os::is_writable(sources.root())) tiled::extend_numbers(record.numbers_, record.in_output_);
  return record;
}

void TileRecord::keep(std::vector<Diagnostic>& warnings) const {
  if (const std::optional<Diagnostic> renumbered = find_renumbered()) warnings.push_back(sources_->locate(*renumbered));
  if (numbers_ == recorded_) return;
  const std::string text = tiled::write_tile_numbers(numbers_);
  const Result<void> written = project::write_owned_file({sources_->root() / name_, Bytes(text.begin(), text.end())});
  sources_->note_own_write(name_);
  if (written) return;
  warnings.push_back(
      sources_->locate({.file = name_,
                        .cause = written.error().cause + ", so only the output folder has the new tiles' numbers",
                        .mend = "keep that folder, or run this where the record can be written and commit it"}));
}

std::optional<Diagnostic> TileRecord::find_renumbered() const {
  for (const auto& [tileset, before] : in_output_) {
    const auto now = numbers_.find(tileset);
    if (now == numbers_.end()) continue;
    for (const auto kind : {&tiled::TilesetNumbers::animations, &tiled::TilesetNumbers::pictures}) {
      for (const auto& [name, number] : before.*kind) {
        const auto tile = (now->second.*kind).find(name);
        if (tile == (now->second.*kind).end() || tile->second == number) continue;
        return Diagnostic{.file = name_,
                          .cause = fmt::format("the tile {} is number {} here, but was {} in the output's tileset {}",
                                               in_quotes(name), tile->second, number, in_quotes(tileset)),
                          .mend = "check the maps that were painted with that tileset"};
      }
    }
  }
  return std::nullopt;
}

}  // namespace kiln::commands
