// For each sprite, team and heading, a file that Aseprite edits.
#include <fmt/core.h>

#include "codec/aseprite_writer.h"
#include "core/fail.h"
#include "core/file_name.h"
#include "export/cells.h"
#include "export/sprite_files.h"
#include "export/writers.h"
#include "manifest/json.h"

namespace kiln::exports {
namespace {

Clip clip_of(const Atlas& atlas, const Sprite& sprite, int team, int heading) {
  Clip clip{.animations = sprite.animations, .pivot = sprite.pivot};
  for (int frame = 0; frame < sprite.frames; ++frame) {
    clip.frames.push_back(whole_frame(atlas, sprite, sprite.cell(team, heading, frame)));
  }
  if (!sprite.mounts.empty()) clip.mount = sprite.mounts[heading];
  for (const Marker& marker : sprite.markers) {
    const auto first = marker.places.begin() + std::ptrdiff_t{heading} * sprite.frames;
    clip.markers.push_back({marker.kind, marker.name, {first, first + sprite.frames}});
  }
  return clip;
}

std::string heading_suffix(const Sprite& sprite, int heading) {
  if (sprite.headings == 1) return {};
  const std::optional<std::string_view> facing = facing_name(sprite, heading);
  return facing ? fmt::format("@{}", *facing) : fmt::format("@h{}", heading);
}

}  // namespace

Result<Export> write_ase(const Catalog& catalog) {
  Export made;
  for (const SpriteFiles& files : split_by_sprite(catalog)) {
    const Sprite& sprite = *files.sprite;
    for (int team = 0; team < std::max(1, static_cast<int>(sprite.teams.size())); ++team) {
      const std::string stem =
          sprite.teams.empty() ? files.path : files.path + '@' + file_name_for(sprite.teams[team], "");
      for (int heading = 0; heading < sprite.headings; ++heading) {
        Result<Bytes> file = codec::encode_aseprite(clip_of(*catalog.atlas, sprite, team, heading));
        if (!file)
          return fail(fmt::format("{} (sprite {})", file.error().cause, in_quotes(sprite.key)), file.error().mend);
        made.files.push_back(
            {fmt::format("ase/{}{}.aseprite", stem, heading_suffix(sprite, heading)), std::move(*file)});
      }
    }
  }
  return made;
}

}  // namespace kiln::exports
