#include <iterator>
#include <set>
#include <sstream>

#include "bake/art_limits.h"
#include "core/ascii.h"
#include "studio/descriptions.h"
#include "studio/routes.h"
#include "studio/thumbnail.h"
#include "transform/headings.h"

namespace kiln::studio {
namespace {

/// In lower case, and parted at white space and at any of `separators`.
std::set<std::string> words_of(std::string text, std::string_view separators = {}) {
  for (const char separator : separators) std::ranges::replace(text, separator, ' ');
  std::istringstream words(lower_case(std::move(text)));
  return {std::istream_iterator<std::string>(words), {}};
}

bool is_of_kind(const Snapshot::Listing& listing, const Sprite& sprite, std::string_view kind) {
  if (kind == "sheets") return sprite.source == Source::sheet;
  if (kind == "programs") return sprite.source == Source::program;
  return kind != "flagged" || listing.worst;
}

/// A manifest does not say which turret goes on which hull, so their keys must. The likeliest comes first.
Json turrets_for(const Atlas& atlas, const Sprite& hull) {
  constexpr std::size_t most = 40;
  struct Guess {
    bool named_turret = false;
    int shared_words = 0;
    int brevity = 0;
    const Sprite* sprite = nullptr;
  };
  std::vector<Guess> guesses;
  const std::set<std::string> own = words_of(hull.key, "._-/");
  for (const Sprite& sprite : atlas.sprites) {
    if (hull.mounts.empty() || &sprite == &hull) continue;
    Guess guess{.sprite = &sprite};
    for (const std::string& word : words_of(sprite.key, "._-/")) {
      guess.named_turret = guess.named_turret || word == "tur" || word == "gun" || word.starts_with("turret");
      guess.shared_words += own.contains(word) ? 1 : 0;
      --guess.brevity;
    }
    if (guess.named_turret || sprite.headings > 1) guesses.push_back(guess);
  }
  std::ranges::stable_sort(guesses, std::greater{}, [](const Guess& guess) {
    return std::tuple(guess.named_turret, guess.shared_words, guess.brevity);
  });
  guesses.resize(std::min(most, guesses.size()));
  return Json::list(guesses, [](const Guess& guess) {
    return Json::object({{"key", guess.sprite->key}, {"likely", guess.named_turret}});
  });
}

/// Each with the `frames` that describes it, and the animation that holds that, if one does.
Json sheets_of(const SpriteEntry& entry) {
  std::vector<Json> sheets;
  const auto add = [&](const std::vector<SheetFile>& files, const std::string& anim, std::optional<int> frames) {
    for (const SheetFile& file : files) {
      sheets.push_back(Json::object({{"file", file.path}, {"anim", anim}, {"frames", frames}}));
    }
  };
  add(entry.files, "", entry.hints.frames);
  for (const AnimEntry& anim : entry.anims) {
    if (!anim.files.empty()) add(anim.files, anim.name, entry.hints_for(anim.files.front()).options.frames);
  }
  return sheets;
}

/// Where the frame, of which the manifest's fractions speak, lies in the box at heading 0.
Rect frame_in_box(const Sprite& sprite, const Art& art) {
  const Position pivot = art.turns() > 1 ? snap_pivot(art.pivot) : art.pivot;
  const Size size = frame_size(art);
  return {static_cast<int>(sprite.pivot.x - pivot.x), static_cast<int>(sprite.pivot.y - pivot.y), size.w, size.h};
}

}  // namespace

Result<Reply> list_sprites(const Visit& visit) {
  const Snapshot& snapshot = visit.snapshot;
  const std::set<std::string> words = words_of(visit.request.text("search"));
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
    const Sprite& sprite = snapshot.atlas().sprites[listing.sprite];
    const auto is_there = [&](const std::string& word) { return listing.words.find(word) != std::string::npos; };
    if (!is_of_kind(listing, sprite, kind) || !std::ranges::all_of(words, is_there)) continue;
    if (sprite.key == sought) located = total;
    if (total++ < start || std::ssize(shown) == count) continue;
    shown.push_back(&listing);
    thumbnails.push_back(thumbnail(snapshot, listing.sprite, team));
  }
  const ContactSheet sheet = contact_sheet(thumbnails);
  std::vector<Json> rows;
  for (std::size_t at = 0; at < shown.size(); ++at) {
    const std::string& key = snapshot.atlas().sprites[shown[at]->sprite].key;
    rows.push_back(Json::object({{"key", key}, {"reel", sheet.reels[at]}, {"worst", describe(shown[at]->worst)}}));
  }
  return Json::object(
      {{"total", total}, {"located", located}, {"rows", rows}, {"picture", visit.pictures.keep(sheet.picture)}});
}

Result<Reply> describe_sprite(const Visit& visit) {
  const Snapshot& snapshot = visit.snapshot;
  const Sprite* sprite = snapshot.atlas().find(visit.request.text("key"));
  if (sprite == nullptr) return fail_unknown("sprite", visit.request.text("key"));
  const std::size_t index = sprite - snapshot.atlas().sprites.data();
  const Art& art = snapshot.inspection.arts[index];
  const Job& job = snapshot.jobs[index];
  const SpriteEntry& entry = *job.entry;
  const auto written = visit.state.entries.find(sprite->key);

  std::vector<Json> findings;
  for (const check::Finding& finding : snapshot.findings) {
    if (finding.key == sprite->key) findings.push_back(describe(finding));
  }
  return Json::object(
      {{"sprite", describe(*sprite)},
       {"painted", art.painted_headings},
       {"resting", resting_heading(art)},
       {"frame", frame_in_box(*sprite, art)},
       {"program", job.lua_file},
       {"sheets", sheets_of(entry)},
       {"shared", entry.names_things},
       {"fields",
        Json::object({{"pivotX", entry.pivot_x}, {"pivotY", entry.pivot_y}, {"animRegion", entry.hints.anim_region}})},
       {"entry", written == visit.state.entries.end() ? Json() : Json(written->second)},
       {"revision", visit.state.revision},
       {"turrets", turrets_for(snapshot.atlas(), *sprite)},
       {"findings", findings}});
}

Result<Reply> sprite_frames(const Visit& visit) {
  const Atlas& atlas = visit.snapshot.atlas();
  const Sprite* sprite = atlas.find(visit.request.text("key"));
  if (sprite == nullptr) return fail_unknown("sprite", visit.request.text("key"));
  const int team = team_of(visit.request, sprite->teams.size());
  return png_reply(frames_picture(atlas, *sprite, team, visit.request.number("heading", 0, sprite->headings - 1)));
}

}  // namespace kiln::studio
