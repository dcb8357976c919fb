// A PixiJS spritesheet for each page. The first names the others.
#include <fmt/core.h>

#include <array>
#include <set>

#include "core/fail.h"
#include "export/json_frame.h"
#include "export/writers.h"
#include "manifest/json_writer.h"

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

std::string sheet_text(const Catalog& catalog, const Sheet& sheet, std::size_t page) {
  const auto frame = [&](std::size_t index) -> JsonText::Member {
    return {catalog.frames[index].name, frame_members(catalog.frames[index])};
  };
  const auto animation = [&](const Track* track) -> JsonText::Member {
    return {track->name,
            JsonText::list(track->cycle(), [&](std::size_t step) { return catalog.frames[track->frames[step]].name; })};
  };
  // The format has no times. These are what AnimatedSprite takes.
  const auto playback = [&](const Track* track) -> JsonText::Member {
    const JsonText times = JsonText::list(track->cycle(), [&](std::size_t step) { return duration_of(*track, step); });
    return {track->name, JsonText::object({{"loop", track->animation->play != Play::once}, {"times", times}})};
  };
  JsonText meta = maker_members().add_members_of(page_members(catalog, page)).add("scale", "1");
  if (page == 0 && catalog.atlas->pages.size() > 1) {
    JsonText others = JsonText::list();
    for (std::size_t other = 1; other < catalog.atlas->pages.size(); ++other) others.push(sheet_name(other));
    meta.add("related_multi_packs", others);
  }
  JsonText json = JsonText::object();
  json.new_line("\n  ").add("frames", JsonText::lines("\n    ", sheet.frames, frame));
  json.new_line("\n  ").add("animations", JsonText::lines("\n    ", sheet.tracks, animation));
  json.new_line("\n  ").add("playback", JsonText::lines("\n    ", sheet.tracks, playback));
  return json.new_line("\n  ").add("meta", meta).new_line("\n").text() + '\n';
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
