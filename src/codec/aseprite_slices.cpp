#include "codec/aseprite_slices.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>

#include "core/affine.h"
#include "core/size_limits.h"
#include "core/split.h"

namespace kiln::codec::aseprite {
namespace {

/// The user data is this, and then for each key a `;` and its corners' numbers, in thousandths of a pixel.
constexpr std::string_view exact_mark = "spritekiln";
constexpr double parts_of_a_pixel = 1000;
constexpr std::size_t longest_text = 65'535;

Point pixel_of(Position at) { return {static_cast<int>(std::floor(at.x)), static_cast<int>(std::floor(at.y))}; }

Rect pixels_round(const Corners& corners) {
  if (corners.empty()) return {};
  const Bounds bounds = bounds_of(corners);
  const auto [x, y] = pixel_of({bounds.x, bounds.y});
  const auto reach = [](double end, int start) { return std::max(1, static_cast<int>(std::ceil(end - 1e-6)) - start); };
  return {x, y, reach(bounds.x + bounds.w, x), reach(bounds.y + bounds.h, y)};
}

/// For each key. None where the text is not ours.
std::vector<Corners> exact_places(const Slice& slice) {
  const std::vector<std::string_view> parts = split(slice.text, ";");
  std::vector<Corners> places(slice.keys.size());
  if (parts.size() != places.size() + 1 || parts.front() != exact_mark) return places;
  for (std::size_t key = 0; key < places.size(); ++key) {
    const std::vector<std::string_view> numbers = split(parts[key + 1], " ");
    if (numbers.size() > 2 * limits::hitbox_corners || numbers.size() == 4) continue;
    for (std::size_t at = 0; at + 1 < numbers.size(); at += 2) {
      const auto number = [&](std::string_view text) {
        int value = 0;
        std::from_chars(text.data(), text.data() + text.size(), value);
        return value / parts_of_a_pixel;
      };
      places[key].push_back({number(numbers[at]), number(numbers[at + 1])});
    }
  }
  return places;
}

Position pivot_of(const Slice::Key& key, const Corners& exact) {
  const Position whole{1.0 * key.bounds.x + key.pivot.x, 1.0 * key.bounds.y + key.pivot.y};
  return exact.size() == 1 && pixel_of(exact.front()) == pixel_of(whole) ? exact.front() : whole;
}

bool is_near(Rect rect) {
  return std::ranges::all_of(std::array{rect.x, rect.y, rect.w, rect.h},
                             [](int value) { return value >= -limits::image_side && value <= limits::image_side; });
}

/// A slice of one pixel is a point in its middle, and so is the pivot of any but the sprite's own.
Marker marker_of(const Slice& slice, bool is_pivot, int frames) {
  const std::vector<Corners> exact = exact_places(slice);
  const bool by_pivot = slice.has_pivot && !is_pivot;
  const bool was_hitbox = std::ranges::any_of(exact, [](const Corners& place) { return place.size() > 1; });
  const bool is_dot = !was_hitbox && std::ranges::all_of(slice.keys, [](const Slice::Key& key) {
    return key.bounds.size().area() <= 1;
  });
  Marker marker{by_pivot || is_dot ? MarkKind::point : MarkKind::hitbox, slice.name, std::vector<Corners>(frames)};
  for (std::size_t at = 0; at < slice.keys.size(); ++at) {
    const Slice::Key& key = slice.keys[at];
    const Rect box = key.bounds;
    Corners place;
    if (box.empty() || !is_near(box) || !is_near({key.pivot.x, key.pivot.y})) continue;
    if (by_pivot) {
      place = {{box.x + key.pivot.x + 0.5, box.y + key.pivot.y + 0.5}};
    } else if (pixels_round(exact[at]) == box && (exact[at].size() == 1) == is_dot) {
      place = exact[at];
    } else {
      place = is_dot ? Corners{{box.x + 0.5, box.y + 0.5}}
                     : Bounds{1.0 * box.x, 1.0 * box.y, 1.0 * box.w, 1.0 * box.h}.corners();
    }
    const int end = at + 1 < slice.keys.size() ? slice.keys[at + 1].frame : frames;
    for (int frame = std::max(key.frame, 0); frame < std::min(end, frames); ++frame)
      marker.places[frame] = mapped(place, {});
  }
  return marker;
}

void add_exact(Slice& slice, const Corners& place) {
  slice.text += slice.text.empty() ? fmt::format("{};", exact_mark) : ";";
  for (const Position at : place) {
    if (!slice.text.ends_with(';')) slice.text += ' ';
    slice.text += fmt::format("{} {}", std::llround(at.x * parts_of_a_pixel), std::llround(at.y * parts_of_a_pixel));
  }
}

Slice slice_of(const std::string& name, const std::vector<Corners>& places, const std::vector<int>& shown) {
  Slice slice{.name = name};
  for (int frame = 0; frame < std::ssize(shown); ++frame) {
    const Corners& place = places[shown[frame]];
    if (frame > 0 && place == places[shown[frame - 1]]) continue;
    slice.keys.push_back({frame, pixels_round(place)});
    add_exact(slice, place);
  }
  if (slice.text.size() > longest_text) slice.text.clear();
  return slice;
}

}  // namespace

void read_slices(const std::vector<Slice>& slices, Clip& clip) {
  const auto pivot = std::ranges::find(slices, true, &Slice::has_pivot);
  if (pivot != slices.end()) clip.pivot = pivot_of(pivot->keys.front(), exact_places(*pivot).front());
  std::set<std::pair<MarkKind, std::string>> taken;
  for (const Slice& slice : slices) {
    const bool is_pivot = pivot != slices.end() && &slice == &*pivot;
    const Rect box = slice.keys.front().bounds;
    const bool is_only_pivot =
        is_pivot && (slice.name == "pivot" || box == clip.frames.front().bounds() || box.size().area() == 1);
    if (is_only_pivot || slice.is_nine_patch || slice.name.empty()) continue;
    if (clip.markers.size() == limits::sprite_markers) {
      clip.warnings.push_back({.cause = "only the first 64 slices become points and hitboxes", .mend = "remove some"});
      break;
    }
    Marker marker = marker_of(slice, is_pivot, static_cast<int>(clip.frames.size()));
    if (marker.kind == MarkKind::point && slice.name == "mount" && !clip.mount && !marker.places.front().empty()) {
      clip.mount = marker.places.front().front();
      continue;
    }
    for (int copy = 2; !taken.emplace(marker.kind, marker.name).second; ++copy)
      marker.name = fmt::format("{}-{}", slice.name, copy);
    clip.markers.push_back(std::move(marker));
  }
  std::ranges::stable_partition(clip.markers, [](const Marker& each) { return each.kind == MarkKind::point; });
}

std::vector<Slice> slices_of(const Clip& clip, const std::vector<int>& shown) {
  std::vector<Slice> slices;
  if (clip.pivot) {
    slices.push_back(
        {.name = "pivot", .has_pivot = true, .keys = {{0, clip.frames.front().bounds(), pixel_of(*clip.pivot)}}});
    add_exact(slices.back(), {*clip.pivot});
  }
  if (clip.mount) slices.push_back(slice_of("mount", {{*clip.mount}}, {0}));
  for (const Marker& marker : clip.markers) slices.push_back(slice_of(marker.name, marker.places, shown));
  return slices;
}

}  // namespace kiln::codec::aseprite
