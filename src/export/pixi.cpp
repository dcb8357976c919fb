// A PixiJS spritesheet for each page. The first names the others.
#include <fmt/format.h>

#include <array>
#include <set>

#include "core/fail.h"
#include "export/json_frame.h"
#include "export/write_each.h"
#include "export/writers.h"
#include "manifest/json.h"

namespace kiln::exports {
namespace {

/// PixiJS keeps textures and animations as members of plain objects.
constexpr std::array<std::string_view, 1> reserved_by_pixi = {"__proto__"};

struct Sheet {
  std::set<std::size_t> frames;
  std::vector<const Track*> tracks;
};

std::string sheet_name(std::size_t page) { return fmt::format("atlas-{}.pixi.json", page); }

std::vector<Sheet> sort_into_sheets(const Catalog& catalog) {
  std::vector<Sheet> sheets(catalog.atlas->pages.size());
  for (std::size_t frame = 0; frame < catalog.frames.size(); ++frame) {
    sheets[catalog.frames[frame].cell.page].frames.insert(frame);
  }
  for (const Track& track : catalog.tracks) {
    if (track.still()) continue;
    Sheet& sheet = sheets[track.page.value_or(0)];
    sheet.tracks.push_back(&track);
    // An empty frame may play in animations on several pages, and each sheet finds only its own.
    sheet.frames.insert(track.frames.begin(), track.frames.end());
  }
  return sheets;
}

void write_animations(std::string& out, const Catalog& catalog, const Sheet& sheet) {
  out += "  \"animations\": {";
  write_each(out, sheet.tracks, "\n    ", [&](const Track* track) {
    out += json_string(track->name) + ": [";
    write_each(out, track->cycle(), "",
               [&](std::size_t step) { out += json_string(catalog.frames[track->frames[step]].name); });
    out += ']';
  });
  // The format has no times. These are what AnimatedSprite takes.
  out += "\n  },\n  \"playback\": {";
  write_each(out, sheet.tracks, "\n    ", [&](const Track* track) {
    out +=
        fmt::format(R"({}: {{"loop": {}, "times": [)", json_string(track->name), track->animation->play != Play::once);
    write_each(out, track->cycle(), "", [&](std::size_t step) { out += std::to_string(duration_of(*track, step)); });
    out += "]}";
  });
  out += "\n  },\n";
}

std::string sheet_text(const Catalog& catalog, const Sheet& sheet, std::size_t page) {
  std::string out = "{\n  \"frames\": {";
  write_each(out, sheet.frames, "\n    ", [&](std::size_t index) {
    const Frame& frame = catalog.frames[index];
    out += fmt::format("{}: {{{}}}", json_string(frame.name), frame_members(frame));
  });
  out += "\n  },\n";
  write_animations(out, catalog, sheet);
  out += fmt::format(R"(  "meta": {{"app": "spritekiln", "version": "1", {}, "scale": "1")",
                     page_members(*catalog.atlas, page));
  if (page == 0 && catalog.atlas->pages.size() > 1) {
    std::vector<std::string> others;
    for (std::size_t other = 1; other < catalog.atlas->pages.size(); ++other) {
      others.push_back(json_string(sheet_name(other)));
    }
    out += fmt::format(R"(, "related_multi_packs": [{}])", fmt::join(others, ", "));
  }
  return out + "}\n}\n";
}

}  // namespace

Result<Export> write_pixi(const Catalog& catalog) {
  if (auto free = refuse_names(catalog, reserved_by_pixi); !free) return fail(free.error());
  if (auto whole = check_tracks_keep_to_a_page(catalog); !whole) return fail(whole.error());
  const std::vector<Sheet> sheets = sort_into_sheets(catalog);
  Export made;
  for (std::size_t page = 0; page < sheets.size(); ++page) {
    made.files.push_back(text_file(sheet_name(page), sheet_text(catalog, sheets[page], page)));
  }
  return made;
}

}  // namespace kiln::exports
