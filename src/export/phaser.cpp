// A multi-atlas for `load.multiatlas`, and its animations for `anims.fromJSON`.

#include <array>

#include "core/fail.h"
#include "export/json_frame.h"
#include "export/writers.h"
#include "manifest/json_writer.h"

namespace kiln::exports {
namespace {

/// Phaser keeps frames and animations as members of plain objects, and each page as a frame.
constexpr std::array<std::string_view, 3> reserved_by_phaser = {"__BASE", "__proto__", "hasOwnProperty"};

std::string atlas_text(const Catalog& catalog) {
  std::vector<std::vector<const Frame*>> pages(catalog.atlas->pages.size());
  for (const Frame& frame : catalog.frames) pages[frame.cell.page].push_back(&frame);

  std::size_t page = 0;
  const JsonText textures = JsonText::lines("\n    ", pages, [&](const std::vector<const Frame*>& frames) {
    const JsonText named = JsonText::lines("\n      ", frames, [](const Frame* frame) {
      return JsonText::object({{"filename", frame->name}}).add_members_of(frame_members(*frame));
    });
    return page_members(catalog, page++).add("scale", 1).add("frames", named);
  });
  JsonText json = JsonText::object();
  json.new_line("\n  ").add("textures", textures).new_line("\n  ").add("meta", maker_members());
  return json.new_line("\n").text() + '\n';
}

JsonText describe_animation(const Catalog& catalog, const Track& track) {
  // Up to 3.70, Phaser adds a frame's `duration` to the time that the rate gives it, and later ones use it instead. So
  // an even pace is only a rate, and an uneven one has a rate whose time is too short to matter.
  constexpr double no_time = 1e6;
  bool even = true;
  for (std::size_t step = 1; step < track.frames.size(); ++step)
    even = even && duration_of(track, step) == duration_of(track, 0);
  const Play play = track.animation->play;
  std::size_t step = 0;
  const JsonText frames = JsonText::lines("\n      ", track.frames, [&](std::size_t frame) {
    JsonText json = JsonText::object({{"frame", catalog.frames[frame].name}});
    if (!even) json.add("duration", duration_of(track, step++));
    return json;
  });
  return JsonText::object({{"key", track.name},
                           {"type", "frame"},
                           {"defaultTextureKey", "atlas"},
                           {"frameRate", even ? 1000.0 / duration_of(track, 0) : no_time},
                           {"repeat", play == Play::once ? 0 : -1},
                           {"yoyo", play == Play::pingpong},
                           {"frames", frames}});
}

std::string animations_text(const Catalog& catalog) {
  std::vector<const Track*> moving;
  for (const Track& track : catalog.tracks) {
    if (!track.still()) moving.push_back(&track);
  }
  const JsonText anims =
      JsonText::lines("\n    ", moving, [&](const Track* track) { return describe_animation(catalog, *track); });
  return JsonText::object().new_line("\n  ").add("anims", anims).new_line("\n").text() + '\n';
}

}  // namespace

Result<Export> write_phaser(const Catalog& catalog) {
  if (auto free = refuse_names(catalog, reserved_by_phaser); !free) return fail(free.error());
  Export made;
  made.files.push_back(text_file("atlas.phaser.json", atlas_text(catalog)));
  made.files.push_back(text_file("atlas.phaser-anims.json", animations_text(catalog)));
  if (catalog.atlas->premultiplied) {
    made.warnings.push_back({.cause = "Phaser premultiplies a page as it loads, so soft edges will be too dark",
                             .mend = "bake for Phaser without --premultiply"});
  }
  return made;
}

}  // namespace kiln::exports
