#include <fmt/core.h>

#include <set>

#include "bake/art_limits.h"
#include "core/fail.h"
#include "export/marker_json.h"
#include "project/turrets.h"
#include "studio/descriptions.h"
#include "studio/routes.h"
#include "studio/thumbnail.h"
#include "transform/headings.h"

namespace kiln::studio {
namespace {

bool is_of_kind(const Snapshot::Listing& listing, const Sprite& sprite, std::string_view kind) {
  if (kind == "sheets") return sprite.source == Source::sheet;
  if (kind == "programs") return sprite.source == Source::program;
  return kind != "flagged" || listing.worst;
}

JsonText turrets_for(const Atlas& atlas, const Sprite& hull) {
  constexpr std::size_t most = 40;
  if (hull.mounts.empty()) return JsonText::list();
  auto guesses = project::TurretGuesser(atlas).guesses_for(hull);
  guesses.resize(std::min(most, guesses.size()));
  return JsonText::list(guesses, [](const auto& guess) {
    return JsonText::object({{"key", guess.turret->key}, {"likely", guess.likely}});
  });
}

JsonText describe_marker(const Marker& marker) {
  return JsonText::object(
      {{"kind", mark_kind_names[static_cast<int>(marker.kind)]}, {"name", marker.name}, {"places", marker.places}});
}

JsonText describe_origin(const FrameOrigin& origin) {
  const auto matrix = [](const Affine& map) {
    return JsonText::list({map.across.x, map.across.y, map.down.x, map.down.y, map.origin.x, map.origin.y});
  };
  return JsonText::object({{"number", origin.number},
                           {"facing", origin.facing},
                           {"placed", matrix(origin.placed)},
                           {"adjusted", matrix(origin.adjusted)}});
}

/// Where the frame, of which the manifest's fractions speak, lies in the box at heading 0.
Rect frame_in_box(const Sprite& sprite, const Art& art) {
  const Position pivot = art.axis();
  const Size size = frame_size(art);
  return {static_cast<int>(sprite.pivot.x - pivot.x), static_cast<int>(sprite.pivot.y - pivot.y), size.w, size.h};
}

}  // namespace

Result<Reply> list_sprites(const Visit& visit) {
  const Snapshot& snapshot = visit.snapshot;
  const std::set<std::wstring> words = project::words_of(visit.request.text("search"));
  const std::string kind = visit.request.text("kind");
  const std::string sought = visit.request.text("locate");
  const int start = visit.request.number("start", 0, INT32_MAX);
  const int count = visit.request.number("count", 0, 32);
  const int team = team_of(visit.request, snapshot.atlas().teams.size());
  int total = 0;
  std::optional<int> located;
  std::vector<const Snapshot::Listing*> shown;
  std::vector<Flipbook> thumbnails;
  for (const Snapshot::Listing& listing : snapshot.listings) {
    const Sprite& sprite = snapshot.sprite_at(listing.sprite);
    const auto is_there = [&](const std::wstring& word) { return listing.words.find(word) != std::string::npos; };
    if (!is_of_kind(listing, sprite, kind) || !std::ranges::all_of(words, is_there)) continue;
    if (sprite.key == sought) located = total;
    if (total++ < start || std::ssize(shown) == count) continue;
    shown.push_back(&listing);
    thumbnails.push_back(thumbnail(snapshot, listing.sprite, team));
  }
  const ContactSheet sheet = contact_sheet(thumbnails);
  std::vector<JsonText> rows;
  for (std::size_t at = 0; at < shown.size(); ++at) {
    const std::string& key = snapshot.sprite_at(shown[at]->sprite).key;
    rows.push_back(JsonText::object({{"key", key},
                                     {"reel", sheet.reels[at]},
                                     {"worst", describe(visit.state.fault ? std::nullopt : shown[at]->worst)}}));
  }
  return JsonText::object(
      {{"total", total}, {"located", located}, {"rows", rows}, {"picture", visit.pictures.keep(sheet.picture)}});
}

JsonText describe_details(const Snapshot& snapshot, std::size_t index, const std::string& revision) {
  const Sprite& sprite = snapshot.sprite_at(index);
  const Art& art = snapshot.inspection.arts[index];
  const Job& job = snapshot.jobs[index];
  const std::optional<std::size_t> entry = snapshot.entry_of(sprite.key);
  const bool is_written = entry && *entry < snapshot.wording.entries.size();
  const std::string written = is_written ? snapshot.wording.entries[*entry] : "";

  std::vector<JsonText> findings;
  for (const check::Finding& finding : snapshot.findings) {
    if (finding.key == sprite.key) findings.push_back(describe(finding));
  }
  std::vector<Diagnostic> doubts;
  for (const Doubt& doubt : snapshot.doubts) {
    if (entry && snapshot.entry_of(doubt.key) == entry) doubts.push_back(doubt.warning);
  }
  return JsonText::object({{"sprite", describe(sprite)},
                           {"painted", art.painted_headings},
                           {"resting", resting_heading(art)},
                           {"frame", frame_in_box(sprite, art)},
                           {"markers", JsonText::list(sprite.markers, describe_marker)},
                           {"origins", JsonText::list(art.origins, describe_origin)},
                           {"program", job.lua_file},
                           {"hasSheet", job.has_sheet() && !job.entry->texture},
                           {"entry", is_written ? JsonText::raw(WrittenJson(written).plain()) : JsonText()},
                           {"written", written},
                           {"revision", revision},
                           {"turrets", turrets_for(snapshot.atlas(), sprite)},
                           {"doubts", doubts},
                           {"findings", findings}});
}

Result<Reply> describe_sprite(const Visit& visit) {
  const std::optional<std::size_t> index = visit.sprite_snapshot().index_of(visit.request.text("key"));
  if (!index) return fail_unknown("sprite", visit.request.text("key"));
  return describe_details(visit.sprite_snapshot(), *index, visit.state.baked_revision);
}

Result<Reply> sprite_frames(const Visit& visit) {
  const Atlas& atlas = visit.sprite_snapshot().atlas();
  const Sprite* sprite = atlas.find(visit.request.text("key"));
  if (sprite == nullptr) return fail_unknown("sprite", visit.request.text("key"));
  const int team = team_of(visit.request, sprite->teams.size());
  return png_reply(frames_picture(atlas, *sprite, team, visit.request.number("heading", 0, sprite->headings - 1)));
}

Result<Reply> animation_strip(const Visit& visit) {
  const Request& request = visit.request;
  const Atlas& atlas = visit.sprite_snapshot().atlas();
  const Sprite* sprite = atlas.find(request.text("key"));
  if (sprite == nullptr) return fail_unknown("sprite", request.text("key"));
  const auto animation = std::ranges::find(sprite->animations, request.text("animation"), &Animation::name);
  if (animation == sprite->animations.end()) return fail_unknown("animation", request.text("animation"));
  const auto [w, h] = sprite->size;
  if (std::ssize(animation->frames) > limits::image_side / w) {
    return fail(fmt::format("this strip would be wider than the limit of {} pixels", limits::image_side),
                "make the sprite smaller, or take the atlas");
  }
  const int team = team_of(request, sprite->teams.size());
  const int heading = request.number("heading", 0, sprite->headings - 1);
  Image strip(static_cast<int>(animation->frames.size()) * w, h);
  for (int step = 0; step < std::ssize(animation->frames); ++step) {
    const Cell& cell = sprite->cell(team, heading, animation->frames[step]);
    if (!cell.rect.empty()) strip.paste(atlas.pixels(cell), step * w + cell.offset.x, cell.offset.y);
  }
  return png_reply(strip);
}

}  // namespace kiln::studio
