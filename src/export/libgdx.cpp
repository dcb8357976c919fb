// A libGDX TextureAtlas: a region for each frame, and numbered regions for the steps of each animation.
#include <fmt/core.h>

#include <cmath>
#include <map>
#include <unordered_set>

#include "core/fail.h"
#include "export/json_frame.h"
#include "export/writers.h"
#include "manifest/json.h"
#include "spritekiln/atlas_json.h"

namespace kiln::exports {
namespace {

bool is_trimmed(unsigned char letter) { return letter <= ' '; }

/// The format has no escapes. Its loader reads a line, trims it, and takes one with a colon for a field.
Result<void> check_libgdx_name(std::string_view name) {
  const auto refuse = [&](std::string_view fault) {
    return fail(fmt::format("the name {} {}, which libGDX's atlas format cannot hold", in_quotes(name), fault),
                "rename the sprite, team or animation");
  };
  if (name.find(':') != std::string_view::npos) return refuse("has a colon");
  if (name.find_first_of("\r\n") != std::string_view::npos) return refuse("has a line break");
  if (is_trimmed(name.front()) || is_trimmed(name.back())) return refuse("begins or ends with a blank");
  return {};
}

Result<void> check_names(const Catalog& catalog) {
  std::unordered_set<std::string_view> frame_names(catalog.frames.size());
  for (const Frame& frame : catalog.frames) {
    if (auto held = check_libgdx_name(frame.name); !held) return held;
    frame_names.insert(frame.name);
  }
  for (const Track& track : catalog.tracks) {
    if (track.still()) continue;
    if (auto held = check_libgdx_name(track.name); !held) return held;
    if (frame_names.contains(track.name)) {
      return fail(fmt::format("a frame and an animation would share the name {} in libGDX's one list of regions",
                              in_quotes(track.name)),
                  "rename the animation or the sprite");
    }
  }
  return {};
}

std::string field_of(const Marker& marker) {
  return (marker.kind == MarkKind::point ? "point." : "hitbox.") + marker.name;
}

/// With `_` for each letter that the loader would take for the name's end, or trim away.
std::string fitted_field(std::string field) {
  std::ranges::replace_if(
      field, [](char letter) { return letter == ':' || letter == '\r' || letter == '\n'; }, '_');
  for (auto last = field.rbegin(); is_trimmed(*last); ++last) *last = '_';
  return field;
}

/// A field's name for each marker. Slices become markers unasked, so no name of theirs may cost the export.
std::vector<std::string> marker_fields(const Sprite& sprite) {
  std::unordered_set<std::string> taken;
  for (const Marker& marker : sprite.markers) taken.insert(field_of(marker));
  std::vector<std::string> fields;
  for (const Marker& marker : sprite.markers) {
    const std::string fitted = fitted_field(field_of(marker));
    std::string& field = fields.emplace_back(fitted);
    if (fitted == field_of(marker)) continue;
    for (int copy = 2; !taken.insert(field).second; ++copy) field = fmt::format("{}-{}", fitted, copy);
  }
  return fields;
}

/// A field of our own may hold only integers.
long long thousandths(double pixels) { return std::llround(pixels * 1000); }

/// libGDX's y runs up.
std::string point_field(std::string_view name, Position at, Size box) {
  return fmt::format("  {}: {}, {}\n", name, thousandths(at.x), thousandths(box.h - at.y));
}

std::string region_text(std::string_view name, const Frame& frame, std::span<const std::string> fields) {
  const Sprite& sprite = *frame.sprite;
  const Rect rect = frame.cell.rect;
  const Point offset = frame.cell.offset;
  std::string out =
      fmt::format("{}\n  bounds: {}, {}, {}, {}\n  offsets: {}, {}, {}, {}\n", name, rect.x, rect.y, rect.w, rect.h,
                  offset.x, sprite.size.h - offset.y - rect.h, sprite.size.w, sprite.size.h);
  out += point_field("pivot", sprite.pivot, sprite.size);
  if (const auto mount = frame.mount()) out += point_field("mount", *mount, sprite.size);
  if (sprite.scale != 1) out += fmt::format("  scale: {}\n", sprite.scale);
  for (std::size_t index = 0; index < fields.size(); ++index) {
    const Corners& place = frame.place_of(sprite.markers[index]);
    if (place.size() == 1) out += point_field(fields[index], place.front(), sprite.size);
    if (place.size() <= 1) continue;
    // A field has room for four values, and so for no polygon.
    const auto [x, y, w, h] = bounds_of(place);
    out += fmt::format("  {}: {}, {}, {}, {}\n", fields[index], thousandths(x), thousandths(sprite.size.h - y - h),
                       thousandths(w), thousandths(h));
  }
  return out;
}

}  // namespace

Result<Export> write_libgdx(const Catalog& catalog) {
  if (auto held = check_names(catalog); !held) return fail(held.error());
  const Atlas& atlas = *catalog.atlas;
  std::vector<std::string> regions(atlas.pages.size());
  std::map<const Sprite*, std::vector<std::string>> fields;
  for (const Sprite& sprite : atlas.sprites) fields[&sprite] = marker_fields(sprite);
  const auto region = [&](std::string_view name, const Frame& frame) {
    return region_text(name, frame, fields.at(frame.sprite));
  };
  for (const Frame& frame : catalog.frames) regions[frame.cell.page] += region(frame.name, frame);
  for (const Track& track : catalog.tracks) {
    if (track.still()) continue;
    int index = 0;
    for (const std::size_t step : track.cycle()) {
      const Frame& frame = catalog.frames[track.frames[step]];
      regions[frame.cell.page] +=
          region(track.name, frame) + fmt::format("  index: {}\n  duration: {}\n  loop: {:d}\n", index++,
                                                  duration_of(track, step), track.animation->play != Play::once);
    }
  }

  std::string out;
  for (std::size_t page = 0; page < regions.size(); ++page) {
    if (page > 0) out += '\n';
    out += fmt::format("{}\nsize: {}, {}\nformat: RGBA8888\nfilter: Nearest, Nearest\nrepeat: none\npma: {}\n",
                       page_file_name(page), catalog.pages[page].w, catalog.pages[page].h, atlas.premultiplied);
    out += regions[page];
  }
  return Export{.files = {text_file("atlas.atlas", out)}};
}

}  // namespace kiln::exports
