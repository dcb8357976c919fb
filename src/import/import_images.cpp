#include <algorithm>
#include <set>

#include "bake/artwork.h"
#include "bake/entry_animations.h"
#include "codec/frame_names.h"
#include "core/ascii.h"
#include "import/action_names.h"
#include "import/import_sprite.h"
#include "manifest/compass.h"

namespace kiln::importer {
namespace {

using Sprites = std::vector<ImportSprite>;

std::string name_of(const std::string& path) { return path.substr(path.rfind('/') + 1); }

std::string without_extension(const std::string& path) { return path.substr(0, path.rfind('.')); }

ImportSprite lone_image(const std::string& path) { return {without_extension(path), {{.files = {path}}}}; }

/// By its first word, since `wizard-death` and `ninja-death` belong to two characters.
bool names_an_action(const std::string& name) {
  static const std::set<std::string_view> actions = {
      "attack",  "attacking", "block",   "cast",  "climb",    "crouch", "dash", "dead",   "death", "defeat",
      "die",     "dying",     "falling", "fall",  "fly",      "hit",    "hurt", "idle",   "jump",  "move",
      "running", "run",       "shoot",   "stand", "standing", "swim",   "walk", "walking"};
  const std::string plain = lower_case(name);
  return actions.contains(plain.substr(0, plain.find_first_not_of("abcdefghijklmnopqrstuvwxyz")));
}

class Grouper {
 public:
  explicit Grouper(const ImageCatalog& catalog) : catalog_(catalog) {}

  /// `paths` are all those under `folder`, which has no slash at its end.
  [[nodiscard]] Sprites sprites_in(const std::string& folder, std::span<const std::string> paths) const {
    const std::size_t start = folder.empty() ? 0 : folder.size() + 1;
    if (are_frames(folder, start, paths)) {
      return {{folder, {{.files = frame_files({paths.begin(), paths.end()}), .is_folder = true}}}};
    }
    Sprites children;  // each is the whole of one file or subfolder, and has no named animations
    Sprites others;
    while (!paths.empty()) {
      const std::size_t slash = paths.front().find('/', start);
      if (slash == std::string::npos) {
        children.push_back(lone_image(paths.front()));
        paths = paths.subspan(1);
        continue;
      }
      const std::string subfolder = paths.front().substr(0, slash);
      const auto is_inside = [inside = subfolder + '/'](const std::string& path) { return path.starts_with(inside); };
      const std::size_t count = std::ranges::partition_point(paths, is_inside) - paths.begin();
      Sprites found = sprites_in(subfolder, paths.first(count));
      const bool whole = found.size() == 1 && found[0].key == subfolder && found[0].clips[0].animation.empty();
      std::ranges::move(found, std::back_inserter(whole ? children : others));
      paths = paths.subspan(count);
    }
    if (others.empty() && are_facings(children)) return {join_facings(folder, children)};
    join_animations(folder, children);
    std::ranges::move(others, std::back_inserter(children));
    return children;
  }

 private:
  /// Numbers alone do not make frames: `tile_001.png` and `tile_002.png` are two things.
  [[nodiscard]] bool are_frames(const std::string& folder, std::size_t start,
                                std::span<const std::string> paths) const {
    const std::string series = codec::frame_name(paths.front()).series;
    const std::string name = lower_case(name_of(folder));
    const bool named_for_frames = compass::parse(name) || names_an_action(name);
    if (!named_for_frames && !series.empty() && series != name && series != "f" && !series.ends_with("frame")) {
      return false;
    }
    const auto is_of_series = [&](const std::string& path) {
      return path.find('/', start) == path.npos && codec::frame_name(path).series == series &&
             catalog_.at(path).frames == 1;
    };
    if (!std::ranges::all_of(paths, is_of_series)) return false;
    const std::vector<std::string> frames = frame_files({paths.begin(), paths.end()});
    const auto is_numbered = [](const std::string& path) { return codec::frame_name(path).number.has_value(); };
    if (frames.size() > limits::sprite_frames || (frames.size() == 1 && !named_for_frames) ||
        std::ranges::none_of(frames, is_numbered)) {
      return false;
    }
    // The one with no number is the first frame, or that frame at another scale, or else a sprite of its own.
    return !is_numbered(frames.front()) || std::ranges::all_of(paths, is_numbered);
  }

  [[nodiscard]] std::size_t frames_in_file(const ImportSprite& sprite) const {
    return catalog_.at(sprite.clips.front().files.front()).frames;
  }

  /// `left.png` and `right.png` alone are likelier to be two things than two sides of one.
  [[nodiscard]] bool are_facings(const Sprites& children) const {
    const ImportSprite& first = children.front();
    std::set<int> facings;
    for (const ImportSprite& child : children) {
      const std::optional<int> facing = compass::parse(name_of(child.key));
      const bool alike =
          child.clips[0].is_folder == first.clips[0].is_folder && frames_in_file(child) == frames_in_file(first);
      if (!facing || child.clips[0].facing || !alike || !facings.insert(*facing).second) return false;
    }
    return first.clips[0].is_folder || (facings.size() > 1 && facings.contains(compass::south));
  }

  static ImportSprite join_facings(const std::string& folder, const Sprites& children) {
    ImportSprite sprite{folder};
    for (const ImportSprite& child : children) {
      sprite.clips.emplace_back(child.clips.front()).facing = compass::parse(name_of(child.key));
    }
    return sprite;
  }

  [[nodiscard]] bool moves(const ImportSprite& child) const {
    return child.clips[0].is_folder || child.clips[0].facing || frames_in_file(child) > 1;
  }

  /// `walk` and `death` are one character's animations, where `smoke` and `spark` are two effects.
  void join_animations(const std::string& folder, Sprites& children) const {
    const auto is_action = [](const ImportSprite& child) { return names_an_action(name_of(child.key)); };
    const auto joins = [&](const ImportSprite& child) { return moves(child) || is_action(child); };
    int votes = 0;
    bool acts = false;
    std::set<std::string> keys;
    for (const ImportSprite& child : children) {
      if (!keys.insert(child.key).second) return;  // Left as they are, to be refused.
      if (!moves(child)) continue;
      votes += is_action(child) ? 1 : -1;
      acts = acts || is_action(child);
    }
    if (!acts || votes < 0) return;
    ImportSprite character{folder};
    for (const ImportSprite& child : children) {
      if (!joins(child)) continue;
      for (const ImportClip& clip : child.clips) character.clips.emplace_back(clip).animation = name_of(child.key);
    }
    std::erase_if(children, joins);
    children.insert(children.begin(), std::move(character));
  }

  const ImageCatalog& catalog_;
};

}  // namespace

std::vector<ImportSprite> sprites_of_images(std::span<const std::string> paths, const ImageCatalog& catalog,
                                            bool separate) {
  if (!separate && !paths.empty()) return Grouper(catalog).sprites_in("", paths);
  Sprites sprites;
  std::ranges::transform(paths, std::back_inserter(sprites), lone_image);
  return sprites;
}

ImportSprite character_of(std::vector<ImportSprite> parts) {
  if (parts.size() == 1 && (parts.front().key.empty() || !parts.front().clips.front().animation.empty()))
    return std::move(parts.front());
  std::vector<ImportClip> clips;
  std::vector<std::string> names;
  std::vector<std::size_t> name_of_clip;
  for (const ImportSprite& part : parts) {
    for (const ImportClip& clip : part.clips) {
      // A folder counts as a word, and a key has lost its extension.
      std::string name = (clip.animation.empty() ? part.key : part.key + '/' + clip.animation) + '.';
      std::ranges::replace(name, '/', '-');
      if (&clip == part.clips.data() || name != names.back()) names.push_back(std::move(name));
      name_of_clip.push_back(names.size() - 1);
      clips.push_back(clip);
    }
  }
  const ActionNames named = action_names(names);
  for (std::size_t at = 0; at < clips.size(); ++at) clips[at].animation = named.actions[name_of_clip[at]];
  // The first plays when the game names none.
  std::ranges::stable_sort(clips, {}, [](const ImportClip& clip) { return unrest_of(clip.animation); });
  return {named.character, std::move(clips)};
}

}  // namespace kiln::importer
