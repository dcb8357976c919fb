#include "import/pixellab_export.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "bake/artwork.h"
#include "codec/bytes.h"
#include "core/fail.h"
#include "manifest/compass.h"
#include "manifest/json.h"
#include "manifest/project_path.h"

namespace kiln::importer {
namespace {

constexpr std::string_view metadata_name = "metadata.json";
constexpr std::size_t most_states = 1'024;

/// PixelLab tells namesakes apart by a dash and eight hexadecimal digits.
std::string without_suffix(std::string_view label) {
  constexpr std::size_t length = 9;
  const std::size_t dash = label.find_last_not_of("0123456789abcdef");
  const bool has_suffix = label.size() > length && dash == label.size() - length && label[dash] == '-';
  return std::string(has_suffix ? label.substr(0, dash) : label);
}

std::optional<int> facing_of(std::string_view label) { return compass::parse(without_suffix(label)); }

/// The folder that holds a file or a folder, with its slash, or else empty.
std::string folder_of(const std::string& path) { return path.substr(0, path.rfind('/', path.size() - 2) + 1); }

Result<JsonDocument> read_metadata(const FileTree& tree, const std::string& path) {
  const Result<Bytes> text = tree.read(path);
  if (!text) return fail(text.error());
  if (std::ssize(*text) > limits::manifest_bytes) {
    return fail({.file = path, .cause = "it is past the limit of 32 MiB", .mend = "export the character again"});
  }
  return parse_json(codec::as_text(*text), path);
}

/// Many other tools write a file of that name.
bool is_pixellab_metadata(const FileTree& tree, const std::string& path) {
  Result<JsonDocument> document = read_metadata(tree, path);
  if (!document) return false;
  const Json root(*document);
  const std::optional<Json> frames = root.find("frames");
  return (frames && (frames->find("rotations") || root.find("character"))) ||
         (root.find("states") && (root.find("export_version") || root.find("group_id")));
}

class MetadataReader {
 public:
  MetadataReader(const FileTree& tree, std::string folder) : tree_(tree), folder_(std::move(folder)) {}

  [[nodiscard]] std::vector<PixelLabState> states(Json root) const {
    const std::optional<Json> list = root.find("states");
    if (!list) return {state(root)};
    std::vector<PixelLabState> all;
    for (const Json each : list->items("a list of 1 to 1,024 states", 1, most_states)) all.push_back(state(each));
    return all;
  }

 private:
  static std::vector<Json> members_of(Json object, std::string_view name) {
    const std::optional<Json> member = object.find(name);
    return member && member->kind() != JsonKind::null ? member->members() : std::vector<Json>();
  }

  template <class ByFacing>
  static std::optional<int> new_facing(Json side, const ByFacing& known) {
    const std::optional<int> facing = facing_of(side.name());
    if (facing && !known.contains(*facing)) return facing;
    side.warn(facing ? "left out, because this facing comes twice" : "left out, because this is not a facing",
              "name each facing once, such as south or north-east");
    return std::nullopt;
  }

  [[nodiscard]] std::string file(Json value) const {
    const Result<std::string> inside = project_path(value.text());
    if (inside && tree_.has(folder_ + *inside)) return folder_ + *inside;
    value.refuse(fmt::format("the export has no file {}", in_quotes(value.text())), "export the character again");
    return {};
  }

  [[nodiscard]] PixelLabAnimation animation(Json sides) const {
    PixelLabAnimation animation{std::string(sides.name()), without_suffix(sides.name())};
    if (animation.name.empty()) sides.refuse("this animation has no name", "name it");
    for (const Json side : sides.members()) {
      const std::optional<int> facing = new_facing(side, animation.frames);
      if (!facing) continue;
      for (const Json frame : side.items("a list of the frames' paths", 0, limits::sprite_frames)) {
        animation.frames[*facing].push_back(file(frame));
      }
    }
    return animation;
  }

  [[nodiscard]] PixelLabState state(Json object) const {
    PixelLabState state;
    if (const auto name = object.find("folder"); name && name->is_text()) state.name = name->text();
    const Json frames = object.at("frames");
    for (const Json side : members_of(frames, "rotations")) {
      if (const std::optional<int> facing = new_facing(side, state.rotations)) state.rotations[*facing] = file(side);
    }
    for (const Json sides : members_of(frames, "animations")) {
      state.animations.push_back(animation(sides));
      if (!state.animations.back().frames.empty()) continue;
      sides.warn("left out, because it has no frames", "export the character again once it is finished");
      state.animations.pop_back();
    }
    if (state.rotations.empty() && state.animations.empty()) {
      frames.refuse("there is no rotation and no animation", "export the character again once it is finished");
    }
    return state;
  }

  const FileTree& tree_;
  std::string folder_;
};

/// For `FOLDER/rotations/FACING.png`.
std::optional<int> rotation_facing(const Path& path) {
  if (path.parent_path().filename() != "rotations" || project::kind_of_name(path) != project::NameKind::image)
    return std::nullopt;
  return facing_of(path.stem().string());
}

PixelLabState state_by_names(const FileTree& tree, const std::string& folder) {
  PixelLabState state;
  for (const std::string& path : tree.under(folder + "rotations/")) {
    if (const std::optional<int> facing = rotation_facing(path)) state.rotations.try_emplace(*facing, path);
  }
  const std::string start = folder + "animations/";
  std::map<std::string, std::map<int, std::vector<std::string>>> animations;
  const std::span<const std::string> paths = tree.under(start);
  for (const std::string& path : frame_files({paths.begin(), paths.end()})) {
    const Path side = Path(path.substr(start.size())).parent_path();
    const std::optional<int> facing = facing_of(side.filename().string());
    if (facing && side.has_parent_path()) animations[side.parent_path()][*facing].push_back(path);
  }
  for (auto& [label, frames] : animations)
    state.animations.push_back({label, without_suffix(label), std::move(frames)});
  return state;
}

}  // namespace

std::vector<std::string> find_pixellab_exports(const FileTree& tree) {
  std::set<std::string> described;
  std::set<std::string> named;
  for (const std::string& path : tree.paths) {
    const std::string folder = folder_of(path);
    if (path.substr(folder.size()) == metadata_name && is_pixellab_metadata(tree, path)) described.insert(folder);
    if (rotation_facing(path)) named.insert(folder_of(folder));
  }
  // A state's folder looks like an export of its own.
  std::erase_if(named, [&](const std::string& folder) { return described.contains(folder_of(folder)); });
  described.merge(named);
  return {described.begin(), described.end()};
}

Result<std::vector<PixelLabState>> read_pixellab_export(const FileTree& tree, const std::string& folder,
                                                        std::vector<Diagnostic>& warnings) {
  const std::string path = folder + std::string(metadata_name);
  if (!tree.has(path)) {
    PixelLabState state = state_by_names(tree, folder);
    if (!state.rotations.empty()) return std::vector{std::move(state)};
    return fail(
        {.file = path, .cause = "this file is missing, and so is rotations/", .mend = "name a PixelLab export"});
  }
  Result<JsonDocument> document = read_metadata(tree, path);
  if (!document) return fail(document.error());
  std::vector<PixelLabState> states = MetadataReader(tree, folder).states(Json(*document));
  if (document->error) return fail(*document->error);
  warnings.insert(warnings.end(), document->warnings.begin(), document->warnings.end());
  return states;
}

}  // namespace kiln::importer
