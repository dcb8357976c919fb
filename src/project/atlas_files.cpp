#include "project/atlas_files.h"

#include "core/fail.h"
#include "spritekiln/atlas_json.h"
#include "spritekiln/codec.h"

namespace kiln::project {

Result<AtlasSummary> write_atlas(const Atlas& atlas, const fs::path& folder, const InputFiles& inputs,
                                 const ParallelFor& parallel_for) {
  std::vector<OutputFile> files(atlas.pages.size() + 1);
  parallel_for(files.size(), [&](std::size_t index) {
    if (index < atlas.pages.size()) {
      files[index] = {folder / page_file_name(index), encode_png(atlas.pages[index])};
    } else {
      const std::string text = write_atlas_json(atlas);
      files[index] = {folder / "atlas.json", Bytes(text.begin(), text.end())};
    }
  });
  if (auto written = write_files(files, inputs); !written) return fail(written.error());

  AtlasSummary summary{.json_path = files.back().path, .sprites = atlas.sprites.size()};
  for (std::size_t page = 0; page < atlas.pages.size(); ++page) {
    summary.pages.push_back({files[page].path, atlas.pages[page].size(), files[page].bytes.size()});
  }
  for (const Sprite& sprite : atlas.sprites) summary.cells += sprite.cells.size();
  return summary;
}

}  // namespace kiln::project
