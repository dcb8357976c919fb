#include <fmt/core.h>

#include <algorithm>

#include "import/import_sprite.h"
#include "manifest/json.h"

namespace kiln::importer {
namespace {

/// It plays when the game names no animation, and leaves `idle` free for one that moves.
constexpr const char* rotations_name = "default";

/// Namesakes that paint different facings are one animation. Where they overlap, the export does not say which is
/// wanted, so the fuller has the name and the other keeps its label.
std::vector<PixelLabAnimation> named_once(const PixelLabState& state, std::vector<Diagnostic>& warnings) {
  std::vector<PixelLabAnimation> all = state.animations;
  std::ranges::stable_sort(all, std::greater{}, [](const PixelLabAnimation& each) { return each.frames.size(); });
  std::map<std::string, PixelLabAnimation> by_name;
  for (PixelLabAnimation& animation : all) {
    const auto namesake = by_name.find(animation.name);
    if (namesake != by_name.end() && std::ranges::none_of(animation.frames, [&](const auto& side) {
          return namesake->second.frames.contains(side.first);
        })) {
      namesake->second.frames.merge(animation.frames);
      continue;
    }
    const std::string wanted = animation.name;
    for (int number = 1; by_name.contains(animation.name) || animation.name == rotations_name; ++number) {
      animation.name = number == 1 ? animation.label : fmt::format("{}-{}", animation.label, number);
    }
    if (animation.name != wanted) {
      warnings.push_back({.file = Path(animation.frames.begin()->second.front()).parent_path().parent_path(),
                          .cause = fmt::format("another animation is named {}, so this one is {}", in_quotes(wanted),
                                               in_quotes(animation.name)),
                          .mend = "look at both, and keep the paths that you want in the manifest"});
    }
    by_name.emplace(animation.name, animation);
  }
  all.clear();
  for (auto& [name, animation] : by_name) all.push_back(std::move(animation));
  return all;
}

}  // namespace

std::vector<ImportSprite> sprites_of_states(std::span<const PixelLabState> states, const std::string& key,
                                            std::vector<Diagnostic>& warnings) {
  std::vector<ImportSprite> sprites;
  for (const PixelLabState& state : states) {
    ImportSprite sprite{.key = key, .finished = true};
    if (!sprites.empty()) sprite.key += '.' + (state.name.empty() ? std::to_string(sprites.size() + 1) : state.name);
    for (const auto& [facing, file] : state.rotations)
      sprite.clips.push_back({.animation = rotations_name, .facing = facing, .files = {file}, .one_frame = true});
    for (const PixelLabAnimation& animation : named_once(state, warnings)) {
      for (const auto& [facing, files] : animation.frames)
        sprite.clips.push_back({animation.name, facing, files, true});
    }
    sprites.push_back(std::move(sprite));
  }
  return sprites;
}

}  // namespace kiln::importer
