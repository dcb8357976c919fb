#include "import/import_entries.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/video_name.h"
#include "manifest/compass.h"
#include "manifest/json.h"
#include "manifest/json_writer.h"

namespace kiln::importer {
namespace {

using Sides = std::span<const PlacedClip>;
using State = PlacedClip::State;

std::vector<Sides> by_animation(Sides clips) {
  std::vector<Sides> animations;
  while (!clips.empty()) {
    const auto is_other = [&](const PlacedClip& each) { return each.clip->animation != clips[0].clip->animation; };
    animations.push_back(clips.first(std::ranges::find_if(clips, is_other) - clips.begin()));
    clips = clips.subspan(animations.back().size());
  }
  return animations;
}

/// `margin` starts a new line, indented as the line on which the value starts.
template <class Items, class Describe>
JsonText object_of_lines(const Items& items, const std::string& margin, Describe describe) {
  return JsonText::lines(items.size() == 1 ? "" : margin + "  ", items, describe);
}

JsonText file_json(Sides sides, const std::string& margin) {
  if (!sides.front().clip->facing) return sides.front().path;
  return object_of_lines(sides, margin, [](const PlacedClip& side) {
    return JsonText::Member(compass::names[*side.clip->facing], side.path);
  });
}

/// The members that a sprite and an animation have alike.
JsonText footage_json(Sides sides, const std::string& margin) {
  JsonText json = JsonText::object();
  // Otherwise a figure with a loose part might be read as two frames.
  if (std::ranges::all_of(sides, [](const PlacedClip& side) { return side.clip->one_frame; })) json.add("frames", 1);
  // Each facing needs as many frames, and two videos seldom give as many by themselves.
  constexpr int frames_of_a_facing = 8;
  if (sides.size() > 1 && std::ranges::all_of(sides, is_video_name, &PlacedClip::path))
    json.add("frames", frames_of_a_facing);
  return json.add("file", file_json(sides, margin));
}

std::string entry_json(const ImportSprite& sprite, Sides clips, const std::string& margin) {
  JsonText json = JsonText::object({{"key", sprite.key}});
  if (sprite.finished) json.add("finished", true);
  json.add_if_set("height", sprite.height);
  if (clips.front().clip->animation.empty()) return json.add_members_of(footage_json(clips, margin)).text();
  const std::vector<Sides> animations = by_animation(clips);
  const auto describe = [&](Sides sides) -> JsonText::Member {
    return {sides.front().clip->animation, footage_json(sides, animations.size() == 1 ? margin : margin + "  ")};
  };
  return json.add("anims", object_of_lines(animations, margin, describe)).text();
}

Diagnostic left_out(std::string cause, std::string mend) {
  return {.cause = "left out, because " + std::move(cause), .mend = std::move(mend)};
}

}  // namespace

EntryWriter::EntryWriter(const ManifestData& manifest, project::ManifestEdit& edit, std::string line_end)
    : edit_(edit), line_end_(std::move(line_end)) {
  for (const SpriteEntry& entry : manifest.sprites) {
    keys_.insert(entry.keys.begin(), entry.keys.end());
    for (const AnimEntry& anim : entry.anims) {
      for (const SheetFile& file : anim.files) users_.try_emplace(file.path, User{&entry, &anim});
    }
    for (const NamedFile& file : entry.images()) users_.try_emplace(file_of_sheet(file.path), User{&entry});
    users_.try_emplace(entry.palette_file);
  }
  users_.try_emplace(manifest.defaults.palette_file);
  for (const SpeciesEntry& species : manifest.species) {
    users_.try_emplace(species.file);
    users_.try_emplace(species.decals_file);
  }
  users_.erase("");
}

const EntryWriter::User* EntryWriter::user_of(const PlacedClip& placed) const {
  auto user = users_.find(placed.path);
  if (user == users_.end() && !placed.clip->is_folder && placed.state == State::same) {
    user = users_.find(Path(placed.path).parent_path());
  }
  return user == users_.end() ? nullptr : &user->second;
}

bool EntryWriter::extend(const SpriteEntry& entry, Sides sides) {
  if (entry.names_things) return false;
  const std::string& name = sides.front().clip->animation;
  project::ManifestPlace place{"sprites", entry.keys.front()};
  const auto known = std::ranges::find_if(sides, [&](const PlacedClip& side) { return user_of(side) != nullptr; });
  if (known == sides.end()) {
    place.path = {"anims", name};
    if (name.empty() || entry.anims.empty() || edit_.get(place)) return false;
    edit_.set(place, footage_json(sides, line_end_ + "      ").text());
    return true;
  }
  const User& user = *user_of(*known);
  if (user.entry != &entry) return false;
  const std::vector<SheetFile>& files = user.animation != nullptr ? user.animation->files : entry.files;
  const bool fits = std::ranges::all_of(sides, [&](const PlacedClip& side) {
    // A side that has changed may no longer be as long as the new ones.
    if (user_of(side) != nullptr) return side.state == State::same;
    return std::ranges::find(files, side.clip->facing, &SheetFile::facing) == files.end();
  });
  if (!fits || files.empty() || !files.front().facing) return false;
  if (user.animation != nullptr) place.path = {"anims", user.animation->name};
  place.path.insert(place.path.end(), {"file", ""});
  for (const PlacedClip& side : sides) {
    if (user_of(side) != nullptr) continue;
    place.path.back() = compass::names[*side.clip->facing];
    edit_.set(place, json_string(side.path));
  }
  return true;
}

EntryWriter::Written EntryWriter::write(const ImportSprite& sprite, Sides clips, std::vector<Diagnostic>& warnings) {
  Written written{sprite.key};
  const auto is_known = [&](const PlacedClip& each) { return user_of(each) != nullptr; };
  const auto note_new = [&](Sides some, Written::Change change) {
    for (const PlacedClip& each : some) {
      if (!is_known(each)) written.clips.push_back(&each);
    }
    written.change = change;
  };
  const std::string other_key = "choose another with --key to have both";
  if (std::ranges::none_of(clips, is_known)) {
    if (keys_.contains(sprite.key)) {
      warnings.push_back(left_out(fmt::format("the manifest has the key {}", in_quotes(sprite.key)), other_key));
    } else {
      edit_.set({"sprites", sprite.key}, entry_json(sprite, clips, line_end_ + "    "));
      note_new(clips, Written::Change::added);
    }
    return written;
  }
  // With no file in common it is another character, which must not lend this one its animations.
  const auto shared =
      std::ranges::find_if(clips, [&](const PlacedClip& each) { return is_known(each) && each.state == State::same; });
  if (shared == clips.end()) {
    warnings.push_back(left_out(fmt::format("the project has other art for {}", in_quotes(sprite.key)), other_key));
    return written;
  }
  const SpriteEntry* entry = user_of(*shared)->entry;
  for (const Sides sides : by_animation(clips)) {
    const bool has_news = !std::ranges::all_of(sides, is_known);
    if (has_news && entry != nullptr && extend(*entry, sides)) {
      written.key = entry->keys.front();
      note_new(sides, Written::Change::extended);
    } else if (has_news || !std::ranges::all_of(sides, [](const auto& side) { return side.state == State::same; })) {
      const std::string& name = sides.front().clip->animation;
      warnings.push_back(left_out(fmt::format("the project has its own version of {}{}",
                                              name.empty() ? "" : in_quotes(name) + " for ", in_quotes(sprite.key)),
                                  "to replace that, remove its files and its place in the manifest"));
    }
  }
  return written;
}

}  // namespace kiln::importer
