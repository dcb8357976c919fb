#include "project/artwork_files.h"

#include "core/fail.h"

namespace kiln::project {

Result<Artwork> load_artwork(const fs::path& path, InputFiles& inputs) {
  const auto read = [&](const std::string& file) {
    inputs.add(file);
    return read_file(file, image_limit);
  };
  const auto from_folder = [&](std::vector<std::string> files) {
    for (std::string& file : files) file = path / file;
    return folder_artwork(files, read);
  };
  Result<Artwork> artwork =
      is_folder(path) ? list_files(path, Depth::top).and_then(from_folder) : read(path).and_then(decode_artwork);
  if (!artwork) return fail_in(path, std::move(artwork.error()));
  for (Diagnostic& warning : artwork->warnings) warning.file = path;
  return artwork;
}

}  // namespace kiln::project
