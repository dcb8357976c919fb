#include "export/catalog.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "core/fail.h"
#include "manifest/json.h"

namespace kiln::exports {
namespace {

constexpr std::string_view unnamed_animation = "default";

std::optional<int> common_page(const Track& track, const std::vector<Frame>& frames) {
  std::optional<int> page;
  for (const std::size_t index : track.frames) {
    const Cell& cell = frames[index].cell;
    if (cell.rect.empty()) continue;
    if (page && page != cell.page) return std::nullopt;
    page = cell.page;
  }
  return page.value_or(frames[track.frames.front()].cell.page);
}

void add_variant(Catalog& catalog, const Sprite& sprite, int team, int heading) {
  const std::string stem = sprite.key + variant_suffix(sprite, team, heading);
  const std::size_t first = catalog.frames.size();
  for (int index = 0; index < sprite.frames; ++index) {
    const Cell& cell = sprite.cell(team, heading, index);
    catalog.frames.push_back({sprite.frames > 1 ? fmt::format("{}/{}", stem, index) : stem, &sprite, team, heading,
                              index, cell.rect.empty() ? Cell{} : cell});
  }
  for (const Animation& animation : sprite.animations) {
    Track track{animation.name == unnamed_animation ? stem : stem + '/' + animation.name, &sprite, &animation, team,
                heading};
    for (const int frame : animation.frames) track.frames.push_back(first + frame);
    track.page = common_page(track, catalog.frames);
    for (const std::size_t index : track.frames) {
      Cell& cell = catalog.frames[index].cell;
      if (cell.rect.empty()) cell.page = track.page.value_or(cell.page);
    }
    catalog.tracks.push_back(std::move(track));
  }
}

/// `json_string` gives U+FFFD for each stray byte, so two such names could come out as one.
bool is_utf8(std::string_view text) {
  constexpr char replacement_lead = '\xef';
  constexpr std::string_view replacement = "\xef\xbf\xbd";
  const auto replacements = [&](std::string_view in) {
    std::size_t count = 0;
    for (std::size_t at = 0; at < in.size(); ++at) {
      if (in[at] == replacement_lead && in.substr(at).starts_with(replacement)) ++count;
    }
    return count;
  };
  const bool ascii = std::ranges::all_of(text, [](unsigned char letter) { return letter < 0x80; });
  return ascii || replacements(json_string(text)) == replacements(text);
}

template <class Item>
Result<void> check_names(const std::vector<Item>& items, std::string_view kind) {
  std::unordered_map<std::string_view, const Sprite*> owners(items.size());
  for (const Item& item : items) {
    if (!is_utf8(item.name)) return fail(fmt::format("the name {} is not UTF-8", in_quotes(item.name)), "rename it");
    const auto [rival, fresh] = owners.emplace(item.name, item.sprite);
    if (fresh) continue;
    if (rival->second == item.sprite) {
      return fail(fmt::format("the sprite {} would have two {}s named {}", in_quotes(item.sprite->key), kind,
                              in_quotes(item.name)),
                  "rename one of its teams or animations");
    }
    return fail(fmt::format("the sprites {} and {} would both give the {} name {}", in_quotes(rival->second->key),
                            in_quotes(item.sprite->key), kind, in_quotes(item.name)),
                "give one of them another key");
  }
  return {};
}

}  // namespace

std::optional<Position> Frame::mount() const {
  if (sprite->mounts.empty()) return std::nullopt;
  return sprite->mounts[heading];
}

bool Track::still() const { return sprite->frames == 1 && animation->name == unnamed_animation; }

std::vector<std::size_t> Track::cycle() const {
  std::vector<std::size_t> steps(frames.size());
  std::iota(steps.begin(), steps.end(), std::size_t{0});
  if (animation->play == Play::pingpong) {
    for (std::size_t back = frames.size() - 1; back > 1; --back) steps.push_back(back - 1);
  }
  return steps;
}

std::string variant_suffix(const Sprite& sprite, int team, int heading) {
  std::string suffix;
  if (!sprite.teams.empty()) suffix += '/' + sprite.teams[team];
  if (sprite.headings > 1) suffix += fmt::format("/h{}", heading);
  return suffix;
}

Result<Catalog> make_catalog(const Atlas& atlas) {
  if (atlas.pages.empty()) {
    return fail("the atlas has no page for an engine to load", "give it a sprite with a visible pixel");
  }
  Catalog catalog{.atlas = &atlas};
  for (const Image& page : atlas.pages) catalog.pages.push_back(page.size());
  for (const Sprite& sprite : atlas.sprites) {
    for (int team = 0; team < std::max(1, static_cast<int>(sprite.teams.size())); ++team) {
      for (int heading = 0; heading < sprite.headings; ++heading) add_variant(catalog, sprite, team, heading);
    }
  }
  if (auto distinct = check_names(catalog.frames, "frame"); !distinct) return fail(distinct.error());
  if (auto distinct = check_names(catalog.tracks, "animation"); !distinct) return fail(distinct.error());
  return catalog;
}

Result<void> check_tracks_keep_to_a_page(const Catalog& catalog) {
  const auto split = std::ranges::find_if(catalog.tracks, [](const Track& track) { return !track.page; });
  if (split == catalog.tracks.end()) return {};
  return fail(
      fmt::format("the animation {} lies on several pages, and this format needs it on one", in_quotes(split->name)),
      "raise --max-size, or make the animation smaller");
}

}  // namespace kiln::exports
