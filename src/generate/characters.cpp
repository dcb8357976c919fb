#include "generate/characters.h"

#include "codec/bytes.h"
#include "core/ascii.h"
#include "core/fail.h"
#include "core/file_name.h"
#include "generate/durable.h"
#include "generate/provider.h"
#include "import/pixellab_export.h"
#include "import/zip_archive.h"
#include "manifest/compass.h"

namespace kiln::generate {
namespace {

constexpr const char* private_folder = ".spritekiln-private/";

std::string id_file(const std::string& job) { return private_folder + file_name_for("character-" + job, ".txt"); }

/// The export does not say which job made an animation, so it is known by the name that it was given, or by its id.
std::vector<std::string> frames_of(const importer::PixelLabState& state, const PartId& id, const Terms& terms,
                                   std::string_view animation) {
  constexpr std::size_t suffix_size = 8;
  const std::optional<int> facing = compass::parse(id.facing);
  const std::string suffix = '-' + std::string(animation.substr(0, suffix_size));
  std::vector<std::string> frames;
  for (const importer::PixelLabAnimation& each : state.animations) {
    if (!facing || !each.frames.contains(*facing)) continue;
    if (!animation.empty() && each.label.ends_with(suffix)) return each.frames.at(*facing);
    if (lower_case(each.name) == animation_label(id, terms)) frames = each.frames.at(*facing);
  }
  if (!frames.empty() || terms.motion.empty() || id.take > 1) return frames;
  // A template may keep its own name. On a later take, that could be the earlier take's.
  const auto named = std::ranges::find(state.animations, terms.motion, &importer::PixelLabAnimation::label);
  return named != state.animations.end() && facing && named->frames.contains(*facing) ? named->frames.at(*facing)
                                                                                      : frames;
}

}  // namespace

Result<void> save_character_id(const project::Folder& folder, const std::string& job, std::string_view id) {
  return write_durably(folder, {{std::string(private_folder) + ".gitignore", bytes_of("*\n")},
                                {id_file(job), bytes_of(std::string(id) + '\n')}});
}

Result<std::string> load_character_id(const project::Folder& folder, const std::string& job) {
  const Bytes file = folder.read(id_file(job), project::manifest_limit).value_or(Bytes());
  std::string_view id = codec::as_text(file);
  if (id.starts_with("\xEF\xBB\xBF")) id.remove_prefix(3);
  id = id.substr(0, id.find_first_of("\r\n"));
  if (!id.empty()) return std::string(id);
  return fail("its character's id is not in " + id_file(job),
              "copy that folder from where the character was bought, or put the id from PixelLab's site in that file");
}

Result<std::vector<Picture>> pictures_in_zip(Bytes archive, const PartId& id, const Terms& terms,
                                             std::string_view animation) {
  const Result<importer::FileTree> tree = importer::open_zip(std::move(archive));
  if (!tree) return fail(tree.error());
  std::vector<Diagnostic> about_other_clips;
  const std::vector<std::string> exports = importer::find_pixellab_exports(*tree);
  const auto states = importer::read_pixellab_export(*tree, exports.empty() ? "" : exports.front(), about_other_clips);
  if (!states) return fail(states.error());

  std::vector<std::pair<std::string, std::string>> paths;
  if (terms.kind == OrderKind::character) {
    for (const auto& [facing, path] : states->front().rotations) paths.emplace_back(compass::names[facing], path);
  }
  for (const importer::PixelLabState& state : *states) {
    if (!paths.empty()) break;
    for (const std::string& path : frames_of(state, id, terms, animation)) paths.emplace_back("", path);
  }
  paths.resize(std::min<std::size_t>(paths.size(), limits::sprite_frames));
  std::vector<Picture> pictures;
  for (const auto& [facing, path] : paths) {
    Result<Bytes> file = tree->read(path);
    if (!file) return fail(file.error());
    pictures.push_back({facing, std::move(*file)});
  }
  return pictures;
}

}  // namespace kiln::generate
