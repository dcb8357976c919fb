#include "studio/descriptions.h"

#include "export/atlas_format.h"

namespace kiln::studio {
namespace {

int columns_of(const Sprite& sprite) {
  int columns = 1;
  while (columns * columns < sprite.frames) ++columns;
  return columns;
}

/// Round all that is ever drawn in its box.
Rect bounds_of(const Sprite& sprite) {
  Rect all;
  for (const Cell& cell : sprite.cells) all = unite(all, {cell.offset.x, cell.offset.y, cell.rect.w, cell.rect.h});
  return all.empty() ? Rect{0, 0, sprite.size.w, sprite.size.h} : all;
}

Json describe_animation(const Animation& animation) {
  return Json::object({{"name", animation.name},
                       {"frames", animation.frames},
                       {"durations", animation.durations},
                       {"play", atlas_format::play_names[static_cast<int>(animation.play)]}});
}

}  // namespace

Json describe(const Sprite& sprite) {
  return Json::object({{"key", sprite.key},
                       {"source", atlas_format::source_names[static_cast<int>(sprite.source)]},
                       {"size", sprite.size},
                       {"bounds", bounds_of(sprite)},
                       {"pivot", sprite.pivot},
                       {"scale", sprite.scale},
                       {"frames", sprite.frames},
                       {"columns", columns_of(sprite)},
                       {"headings", sprite.headings},
                       {"teams", sprite.teams.size()},
                       {"mounts", sprite.mounts},
                       {"animations", Json::list(sprite.animations, describe_animation)}});
}

Image frames_picture(const Atlas& atlas, const Sprite& sprite, int team, int heading) {
  const int columns = columns_of(sprite);
  const auto [w, h] = sprite.size;
  Image picture(columns * w, (sprite.frames + columns - 1) / columns * h);
  for (int frame = 0; frame < sprite.frames; ++frame) {
    const Cell& cell = sprite.cell(team, heading, frame);
    if (cell.rect.empty()) continue;
    picture.paste(atlas.pixels(cell), frame % columns * w + cell.offset.x, frame / columns * h + cell.offset.y);
  }
  return picture;
}

Json describe(std::optional<check::Severity> severity) {
  if (!severity) return {};
  return severity == check::Severity::error ? "error" : "warning";
}

Json describe(const check::Finding& finding) {
  return Json::object({{"rule", finding.rule_name()},
                       {"severity", describe(finding.severity)},
                       {"key", finding.key},
                       {"animation", finding.animation},
                       {"heading", finding.heading},
                       {"frame", finding.frame},
                       {"measured", finding.measured},
                       {"mend", finding.mend}});
}

}  // namespace kiln::studio
