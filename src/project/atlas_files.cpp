#include "project/atlas_files.h"

#include <iterator>
#include <set>

#include "core/fail.h"
#include "spritekiln/atlas_json.h"
#include "spritekiln/codec.h"

namespace kiln::project {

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

Result<AtlasSummary> write_atlas(const Atlas& atlas, std::vector<ExportFile> exports, const fs::path& folder,
                                 const InputFiles& inputs, const ParallelFor& parallel_for) {
  std::vector<OutputFile> files(atlas.pages.size() + 1);
  parallel_for(files.size(), [&](std::size_t index) {
    if (index < atlas.pages.size()) {
      files[index] = {folder / page_file_name(index), encode_png(atlas.pages[index])};
    } else {
      const std::string text = write_atlas_json(atlas);
      files[index] = {folder / "atlas.json", Bytes(text.begin(), text.end())};
    }
  });
  OutputFile json = std::move(files.back());
  files.pop_back();
  for (ExportFile& file : exports) files.push_back({folder / file.name, std::move(file.bytes)});
  files.push_back(std::move(json));
  if (auto written = write_files(files, inputs); !written) return fail(written.error());

  AtlasSummary summary{.json_path = files.back().path, .sprites = atlas.sprites.size()};
  for (std::size_t page = 0; page < atlas.pages.size(); ++page) {
    summary.pages.push_back({files[page].path, atlas.pages[page].size(), files[page].bytes.size()});
  }
  for (const ExportFile& file : exports) summary.exports.push_back(folder / file.name);
  for (const Sprite& sprite : atlas.sprites) summary.cells += sprite.cells.size();
  return summary;
}

}  // namespace kiln::project
