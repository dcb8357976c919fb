#include "studio/descriptions.h"

#include <functional>

#include "bake/sheet_parts.h"
#include "export/atlas_format.h"

namespace kiln::studio {
namespace {

/// Its columns and rows.
Size grid_for(int frames) {
  int columns = 1;
  while (columns * columns < frames) ++columns;
  return {columns, (frames + columns - 1) / columns};
}

JsonText describe_animation(const Animation& animation) {
  return JsonText::object({{"name", animation.name},
                           {"frames", animation.frames},
                           {"durations", animation.durations},
                           {"play", atlas_format::play_names[static_cast<int>(animation.play)]}});
}

/// Round all that an animation draws, at any heading.
Rect extent_of(const Sprite& sprite, const Animation& animation) {
  std::vector<Cell> cells;
  for (int heading = 0; heading < sprite.headings; ++heading) {
    for (const int frame : animation.frames) cells.push_back(sprite.cell(0, heading, frame));
  }
  return bounds_of(cells);
}

}  // namespace

Rect bounds_of(std::span<const Cell> cells) {
  Rect all;
  for (const Cell& cell : cells) all = unite(all, {cell.offset.x, cell.offset.y, cell.rect.w, cell.rect.h});
  return all.empty() ? Rect{0, 0, 1, 1} : all;
}

JsonText describe(const Sprite& sprite) {
  return JsonText::object(
      {{"key", sprite.key},
       {"source", atlas_format::source_names[static_cast<int>(sprite.source)]},
       {"size", sprite.size},
       {"bounds", bounds_of(sprite.cells)},
       {"pivot", sprite.pivot},
       {"scale", sprite.scale},
       {"frames", sprite.frames},
       {"columns", grid_for(sprite.frames).w},
       {"headings", sprite.headings},
       {"teams", sprite.teams.size()},
       {"mounts", sprite.mounts},
       {"extents", JsonText::list(sprite.animations, std::bind_front(extent_of, std::cref(sprite)))},
       {"animations", JsonText::list(sprite.animations, describe_animation)}});
}

Image frames_picture(const Atlas& atlas, const Sprite& sprite, int team, int heading) {
  const auto [columns, rows] = grid_for(sprite.frames);
  const auto [w, h] = sprite.size;
  Image picture(columns * w, rows * h);
  for (int frame = 0; frame < sprite.frames; ++frame) {
    const Cell& cell = sprite.cell(team, heading, frame);
    if (cell.rect.empty()) continue;
    picture.paste(atlas.pixels(cell), frame % columns * w + cell.offset.x, frame / columns * h + cell.offset.y);
  }
  return picture;
}

ContactSheet contact_sheet(std::span<const Flipbook> books) {
  Size whole{1, 1};
  for (const Flipbook& book : books) {
    const Size grid = grid_for(static_cast<int>(book.frames.size()));
    whole = {std::max(whole.w, grid.w * book.frames[0].width()), whole.h + grid.h * book.frames[0].height()};
  }
  ContactSheet sheet{Image(whole)};
  int top = 0;
  for (const Flipbook& book : books) {
    const int count = static_cast<int>(book.frames.size());
    const auto [columns, rows] = grid_for(count);
    const auto [w, h] = book.frames[0].size();
    for (int at = 0; at < count; ++at) sheet.picture.paste(book.frames[at], at % columns * w, top + at / columns * h);
    const JsonText animation = describe_animation({"", numbers(0, count), book.durations, book.play});
    sheet.reels.push_back(JsonText::object({{"size", Size{w, h}},
                                            {"bounds", Rect{0, top, w, h}},
                                            {"frames", count},
                                            {"columns", columns},
                                            {"animations", std::vector<JsonText>{animation}}}));
    top += rows * h;
  }
  return sheet;
}

JsonText describe(std::optional<check::Severity> severity) {
  if (!severity) return {};
  return severity == check::Severity::error ? "error" : "warning";
}

JsonText describe(const check::Finding& finding) {
  return JsonText::object({{"rule", finding.rule_name()},
                           {"severity", describe(finding.severity)},
                           {"key", finding.key},
                           {"animation", finding.animation},
                           {"heading", finding.heading},
                           {"frame", finding.frame},
                           {"measured", finding.measured},
                           {"mend", finding.mend}});
}

JsonText describe(const Doubt& doubt) { return JsonText::object({{"key", doubt.key}, {"warning", doubt.warning}}); }

}  // namespace kiln::studio
