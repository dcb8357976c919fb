// For each page, the JSON array that Aseprite exports: one timeline, with a tag over each animation.
#include <fmt/core.h>

#include <cmath>

#include "core/fail.h"
#include "export/json_frame.h"
#include "export/write_each.h"
#include "export/writers.h"
#include "manifest/json.h"

namespace kiln::exports {
namespace {

/// Aseprite's own, for a frame that no animation times.
constexpr int default_duration_ms = 100;

struct Timeline {
  struct Entry {
    const Frame* frame;
    int duration;
  };
  struct Tag {
    const Track* track;
    std::size_t from;
  };

  std::vector<Entry> entries;
  std::vector<Tag> tags;
};

/// A tag is a run of entries, so a frame has one for each time that an animation shows it.
std::vector<Timeline> make_timelines(const Catalog& catalog) {
  std::vector<Timeline> timelines(catalog.atlas->pages.size());
  std::vector<bool> shown(catalog.frames.size());
  for (const Track& track : catalog.tracks) {
    Timeline& timeline = timelines[track.page.value_or(0)];
    timeline.tags.push_back({&track, timeline.entries.size()});
    for (std::size_t step = 0; step < track.frames.size(); ++step) {
      timeline.entries.push_back({&catalog.frames[track.frames[step]], duration_of(track, step)});
      shown[track.frames[step]] = true;
    }
  }
  for (std::size_t index = 0; index < shown.size(); ++index) {
    const Frame& frame = catalog.frames[index];
    if (!shown[index]) timelines[frame.cell.page].entries.push_back({&frame, default_duration_ms});
  }
  return timelines;
}

std::string tag_object(const Timeline::Tag& tag) {
  const Play play = tag.track->animation->play;
  return fmt::format(R"({{"name": {}, "from": {}, "to": {}, "direction": "{}", "color": "#000000ff"{}}})",
                     json_string(tag.track->name), tag.from, tag.from + tag.track->frames.size() - 1,
                     play == Play::pingpong ? "pingpong" : "forward", play == Play::once ? R"(, "repeat": "1")" : "");
}

/// A slice that covers the box, with its pivot at a whole pixel. One with no size is hidden.
std::string key_members(Size box, std::optional<Position> point) {
  if (!point) return R"("bounds": {"x": 0, "y": 0, "w": 0, "h": 0}, "pivot": {"x": 0, "y": 0})";
  return fmt::format(R"("bounds": {{"x": 0, "y": 0, "w": {}, "h": {}}}, "pivot": {{"x": {}, "y": {}}})", box.w, box.h,
                     static_cast<long long>(std::floor(point->x)), static_cast<long long>(std::floor(point->y)));
}

/// A key holds until the next one. Adds nothing when no frame has the point.
template <class PointOf>
void add_slice(std::vector<std::string>& slices, std::string_view name, const Timeline& timeline, PointOf point_of) {
  std::vector<std::string> keys;
  std::string held = key_members({}, std::nullopt);
  for (std::size_t index = 0; index < timeline.entries.size(); ++index) {
    const Frame& frame = *timeline.entries[index].frame;
    std::string members = key_members(frame.sprite->size, point_of(frame));
    if (members != held) keys.push_back(fmt::format(R"({{"frame": {}, {}}})", index, members));
    held = std::move(members);
  }
  if (keys.empty()) return;
  std::string& out = slices.emplace_back(fmt::format(R"({{"name": "{}", "color": "#0000ffff", "keys": [)", name));
  write_each(out, keys, "\n        ", [&](const std::string& key) { out += key; });
  out += "\n      ]}";
}

std::string timeline_text(const Atlas& atlas, const Timeline& timeline, std::size_t page) {
  std::string out = "{\n  \"frames\": [";
  std::size_t index = 0;
  write_each(out, timeline.entries, "\n    ", [&](const Timeline::Entry& entry) {
    // Readers such as Phaser's look a tag's frames up by their numbers.
    out += fmt::format(R"({{"filename": "{}", "name": {}, {}, "duration": {}}})", index++,
                       json_string(entry.frame->name), frame_members(*entry.frame), entry.duration);
  });
  out += "\n  ],\n  \"meta\": {\n";
  out += fmt::format(R"(    "app": "spritekiln", "version": "1", {}, "scale": "1", "layers": [],)",
                     page_members(atlas, page));
  out += "\n    \"frameTags\": [";
  write_each(out, timeline.tags, "\n      ", [&](const Timeline::Tag& tag) { out += tag_object(tag); });

  std::vector<std::string> slices;
  add_slice(slices, "pivot", timeline, [](const Frame& frame) { return frame.sprite->pivot; });
  add_slice(slices, "mount", timeline, [](const Frame& frame) { return frame.mount(); });
  out += "\n    ],\n    \"slices\": [";
  write_each(out, slices, "\n      ", [&](const std::string& slice) { out += slice; });
  return out + "\n    ]\n  }\n}\n";
}

}  // namespace

Result<Export> write_aseprite(const Catalog& catalog) {
  if (auto whole = check_tracks_keep_to_a_page(catalog); !whole) return fail(whole.error());
  const std::vector<Timeline> timelines = make_timelines(catalog);
  Export made;
  for (std::size_t page = 0; page < timelines.size(); ++page) {
    made.files.push_back(
        text_file(fmt::format("atlas-{}.aseprite.json", page), timeline_text(*catalog.atlas, timelines[page], page)));
  }
  return made;
}

}  // namespace kiln::exports
