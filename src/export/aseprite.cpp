// For each page, the JSON array that Aseprite exports: one timeline, with a tag over each animation.
#include <fmt/core.h>

#include <cmath>
#include <functional>

#include "core/fail.h"
#include "export/json_frame.h"
#include "export/writers.h"
#include "manifest/json_writer.h"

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

JsonText describe_tag(const Timeline::Tag& tag) {
  const Play play = tag.track->animation->play;
  JsonText json = JsonText::object({{"name", tag.track->name},
                                    {"from", tag.from},
                                    {"to", tag.from + tag.track->frames.size() - 1},
                                    {"direction", play == Play::pingpong ? "pingpong" : "forward"},
                                    {"color", "#000000ff"}});
  if (play == Play::once) json.add("repeat", "1");
  return json;
}

/// A slice that covers the box, with its pivot at a whole pixel. One with no size is hidden.
JsonText key_members(Size box, std::optional<Position> point) {
  if (!point) return JsonText::object({{"bounds", Rect{}}, {"pivot", Point{}}});
  const JsonText pivot =
      JsonText::object({{"x", std::llround(std::floor(point->x))}, {"y", std::llround(std::floor(point->y))}});
  return JsonText::object({{"bounds", Rect{0, 0, box.w, box.h}}, {"pivot", pivot}});
}

/// A key holds until the next one. Adds nothing when no frame has the point.
template <class PointOf>
void add_slice(std::vector<JsonText>& slices, std::string_view name, const Timeline& timeline, PointOf point_of) {
  std::vector<JsonText> keys;
  std::string held = key_members({}, std::nullopt).text();
  for (std::size_t index = 0; index < timeline.entries.size(); ++index) {
    const Frame& frame = *timeline.entries[index].frame;
    const JsonText members = key_members(frame.sprite->size, point_of(frame));
    if (members.text() != held) keys.push_back(JsonText::object({{"frame", index}}).add_members_of(members));
    held = members.text();
  }
  if (keys.empty()) return;
  slices.push_back(JsonText::object(
      {{"name", name}, {"color", "#0000ffff"}, {"keys", JsonText::lines("\n        ", keys, std::identity())}}));
}

std::string timeline_text(const Catalog& catalog, const Timeline& timeline, std::size_t page) {
  std::size_t index = 0;
  const JsonText frames = JsonText::lines("\n    ", timeline.entries, [&](const Timeline::Entry& entry) {
    // Readers such as Phaser's look a tag's frames up by their numbers.
    JsonText json = JsonText::object({{"filename", std::to_string(index++)}, {"name", entry.frame->name}});
    return json.add_members_of(frame_members(*entry.frame)).add("duration", entry.duration);
  });
  std::vector<JsonText> slices;
  add_slice(slices, "pivot", timeline, [](const Frame& frame) { return frame.sprite->pivot; });
  add_slice(slices, "mount", timeline, [](const Frame& frame) { return frame.mount(); });

  JsonText meta = JsonText::object();
  meta.new_line("\n    ").add_members_of(maker_members()).add_members_of(page_members(catalog, page));
  meta.add("scale", "1").add("layers", JsonText::list());
  meta.new_line("\n    ").add("frameTags", JsonText::lines("\n      ", timeline.tags, describe_tag));
  meta.new_line("\n    ").add("slices", JsonText::lines("\n      ", slices, std::identity())).new_line("\n  ");
  JsonText json = JsonText::object();
  return json.new_line("\n  ").add("frames", frames).new_line("\n  ").add("meta", meta).new_line("\n").text() + '\n';
}

}  // namespace

Result<Export> write_aseprite(const Catalog& catalog) {
  if (auto whole = check_tracks_keep_to_a_page(catalog); !whole) return fail(whole.error());
  const std::vector<Timeline> timelines = make_timelines(catalog);
  Export made;
  for (std::size_t page = 0; page < timelines.size(); ++page) {
    made.files.push_back(
        text_file(fmt::format("atlas-{}.aseprite.json", page), timeline_text(catalog, timelines[page], page)));
  }
  return made;
}

}  // namespace kiln::exports
