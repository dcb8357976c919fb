#include "commands/artwork_files.h"

#include "core/fail.h"
#include "project/videos.h"

namespace kiln::commands {

Result<Artwork> load_artwork(const Path& path, project::InputFiles& inputs) {
  const auto read = [&](const std::string& file) {
    inputs.add(file);
    return project::read_file(file, project::image_limit);
  };
  const auto from_folder = [&](std::vector<std::string> files) {
    for (std::string& file : files) file = path / file;
    return folder_artwork(files, read);
  };
  Result<Artwork> artwork = project::is_folder(path)
                                ? project::list_files(path, project::Depth::top).and_then(from_folder)
                                : read(path).and_then(decode_artwork);
  if (!artwork) return fail_in(path, std::move(artwork.error()));
  for (Diagnostic& warning : artwork->warnings) warning.file = path;
  return artwork;
}

Result<Artwork> load_video(const Path& path, std::optional<VideoSpan> span) {
  Result<Artwork> artwork = project::reel_of_file(path, span).and_then(decode_artwork);
  return artwork ? std::move(artwork) : fail_in(path, std::move(artwork.error()));
}

}  // namespace kiln::commands
