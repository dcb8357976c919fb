#include "import/import_placement.h"

#include <fmt/core.h>

#include <algorithm>

#include "bake/artwork.h"
#include "core/fail.h"
#include "core/file_name.h"
#include "core/video_name.h"
#include "manifest/compass.h"
#include "manifest/json.h"
#include "manifest/project_path.h"

namespace kiln::importer {
namespace {

/// The user's own name, unless some system would refuse it or hide it.
std::string portable_name(const std::string& name) {
  constexpr std::size_t longest = 200;
  const auto is_refused = [](unsigned char letter) {
    return letter < ' ' || std::string_view("<>:\"/\\|?*").find(static_cast<char>(letter)) != std::string_view::npos;
  };
  if (name.empty()) return "_";
  const bool portable = name.size() <= longest && !codec::is_clutter(name) && !name.ends_with('.') &&
                        !name.ends_with(' ') && std::ranges::none_of(name, is_refused);
  return portable ? name : file_name_for(name, "");
}

std::string path_for(const std::string& key, const ImportClip& clip) {
  std::string path = "sheets";
  for (std::size_t start = 0; start <= key.size();) {
    const std::size_t end = std::min(key.find('/', start), key.size());
    path += '/' + portable_name(key.substr(start, end - start));
    start = end + 1;
  }
  if (!clip.animation.empty()) path += '/' + portable_name(clip.animation);
  if (clip.facing) path += fmt::format("/{}", compass::names[*clip.facing]);
  return path;
}

/// Metadata may name an image anything.
std::string image_extension(const std::string& file) {
  const bool known = project::kind_of_name(file) == project::NameKind::image || is_video_name(file);
  return known ? project::extension_of(file) : ".png";
}

std::vector<std::string> frames_in(const Path& folder) {
  return frame_files(project::list_files(folder, project::Depth::top).value_or(std::vector<std::string>()));
}

std::optional<std::string> path_in_place(const ImportSource& source, const ImportClip& clip, const Path& root) {
  if (!source.in_project) return std::nullopt;
  const Path folder = Path(clip.files.front()).parent_path();
  std::string path = *source.in_project + (clip.is_folder ? folder.string() : clip.files.front());
  if (path.ends_with('/')) path.pop_back();
  if (project_path(path) != path) return std::nullopt;
  const auto is_file = [&](const std::string& name, const std::string& file) { return folder / name == file; };
  if (clip.is_folder && !std::ranges::equal(frames_in(root / path), clip.files, is_file)) return std::nullopt;
  return path;
}

}  // namespace

bool is_utf8(const std::string& text) {
  Result<JsonDocument> written = parse_json(json_string(text), "");
  return text.empty() || (written && Json(*written).text() == text);
}

Result<PlacedClip> place_clip(const ImportSource& source, const std::string& key, const ImportClip& clip,
                              const Path& project_root) {
  if (const auto path = path_in_place(source, clip, project_root); path && is_utf8(*path)) {
    return PlacedClip{&clip, *path};
  }
  PlacedClip placed{&clip, path_for(key, clip)};
  if (!clip.is_folder) placed.path += image_extension(clip.files.front());
  std::size_t alike = 0;
  for (std::size_t index = 0; index < clip.files.size(); ++index) {
    const std::string& from = clip.files[index];
    const std::string to =
        clip.is_folder ? fmt::format("{}/frame_{:03}{}", placed.path, index, image_extension(from)) : placed.path;
    const Result<Bytes> bytes = source.tree.read(from);
    if (!bytes) return fail(source.locate(bytes.error()));
    placed.bytes += std::ssize(*bytes);
    if (!project::is_taken(project_root / to)) {
      placed.copies.push_back({from, to});
    } else if (project::read_file(project_root / to, project::image_limit) == *bytes) {
      ++alike;
    }
  }
  const bool has_strangers = clip.is_folder && frames_in(project_root / placed.path).size() > alike;
  if (has_strangers || alike + placed.copies.size() < clip.files.size()) {
    placed.state = PlacedClip::State::different;
  } else if (!placed.copies.empty()) {
    placed.state = PlacedClip::State::missing;
  }
  return placed;
}

}  // namespace kiln::importer
