// A multi-atlas for `load.multiatlas`, and its animations for `anims.fromJSON`.
#include <fmt/core.h>

#include <array>

#include "core/fail.h"
#include "export/json_frame.h"
#include "export/write_each.h"
#include "export/writers.h"
#include "manifest/json.h"

namespace kiln::exports {
namespace {

/// Phaser keeps frames and animations as members of plain objects, and each page as a frame.
constexpr std::array<std::string_view, 3> reserved_by_phaser = {"__BASE", "__proto__", "hasOwnProperty"};

std::string atlas_text(const Catalog& catalog) {
  std::vector<std::vector<const Frame*>> pages(catalog.atlas->pages.size());
  for (const Frame& frame : catalog.frames) pages[frame.cell.page].push_back(&frame);

  std::string out = "{\n  \"textures\": [";
  std::size_t page = 0;
  write_each(out, pages, "\n    ", [&](const std::vector<const Frame*>& frames) {
    out += fmt::format(R"({{{}, "scale": 1, "frames": [)", page_members(*catalog.atlas, page++));
    write_each(out, frames, "\n      ", [&](const Frame* frame) {
      out += fmt::format(R"({{"filename": {}, {}}})", json_string(frame->name), frame_members(*frame));
    });
    out += "\n    ]}";
  });
  return out + "\n  ],\n  \"meta\": {\"app\": \"spritekiln\", \"version\": \"1\"}\n}\n";
}

void write_animation(std::string& out, const Catalog& catalog, const Track& track) {
  // Up to 3.70, Phaser adds a frame's `duration` to the time that the rate gives it, and later ones use it instead. So
  // an even pace is only a rate, and an uneven one has a rate whose time is too short to matter.
  constexpr double no_time = 1e6;
  bool even = true;
  for (std::size_t step = 1; step < track.frames.size(); ++step)
    even = even && duration_of(track, step) == duration_of(track, 0);
  const Play play = track.animation->play;
  out += fmt::format(R"({{"key": {}, "type": "frame", "defaultTextureKey": "atlas", "frameRate": {}, "repeat": {}, )"
                     R"("yoyo": {}, "frames": [)",
                     json_string(track.name), even ? 1000.0 / duration_of(track, 0) : no_time,
                     play == Play::once ? 0 : -1, play == Play::pingpong);
  std::size_t step = 0;
  write_each(out, track.frames, "\n      ", [&](std::size_t frame) {
    const std::string own_time = even ? "" : fmt::format(R"(, "duration": {})", duration_of(track, step++));
    out += fmt::format(R"({{"frame": {}{}}})", json_string(catalog.frames[frame].name), own_time);
  });
  out += "\n    ]}";
}

std::string animations_text(const Catalog& catalog) {
  std::vector<const Track*> moving;
  for (const Track& track : catalog.tracks) {
    if (!track.still()) moving.push_back(&track);
  }
  std::string out = "{\n  \"anims\": [";
  write_each(out, moving, "\n    ", [&](const Track* track) { write_animation(out, catalog, *track); });
  return out + "\n  ]\n}\n";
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
