#include <algorithm>
#include <cstdlib>

#include "import/import_sprite.h"
#include "import/zip_archive.h"

namespace {

using kiln::importer::FileTree;

void read_exports(const FileTree& tree) {
  std::vector<kiln::Diagnostic> warnings;
  for (const std::string& folder : kiln::importer::find_pixellab_exports(tree)) {
    const auto states = kiln::importer::read_pixellab_export(tree, folder, warnings);
    if (!states) continue;
    for (const kiln::importer::ImportSprite& sprite : kiln::importer::sprites_of_states(*states, "key", warnings)) {
      for (const kiln::importer::ImportClip& clip : sprite.clips) {
        if (!std::ranges::all_of(clip.files, [&](const std::string& file) { return tree.has(file); })) std::abort();
      }
    }
  }
}

void read_archive(const FileTree& tree) {
  kiln::importer::ImageCatalog catalog;
  std::vector<std::string> images;
  for (const std::string& path : tree.paths) {
    if (path.starts_with('/') || ('/' + path + '/').find("/../") != std::string::npos) std::abort();
    if (!tree.read(path) || kiln::project::kind_of_name(path) != kiln::project::NameKind::image) continue;
    images.push_back(path);
    catalog[path] = {};
  }
  read_exports(tree);
  std::size_t used = 0;
  for (const kiln::importer::ImportSprite& sprite : kiln::importer::sprites_of_images(images, catalog, false)) {
    for (const kiln::importer::ImportClip& clip : sprite.clips) used += clip.files.size();
  }
  if (used != images.size()) std::abort();
}

}  // namespace

/// The input is tried as a ZIP, and as the metadata of an export that has two images.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const kiln::Bytes bytes(data, data + size);
  if (const auto tree = kiln::importer::open_zip(bytes)) read_archive(*tree);
  read_exports({{"a.png", "metadata.json", "rotations/south.png"},
                [&](const std::string&) { return kiln::Result<kiln::Bytes>(bytes); }});
  return 0;
}
