#include "gallery/listing.h"

#include "export/listing_seal.h"
#include "manifest/json.h"
#include "manifest/json_writer.h"

namespace kiln::gallery {
namespace {

constexpr std::string_view format_name = "spritekiln-gallery";

JsonText path_or_null(const std::optional<Picture>& picture) { return picture ? JsonText(picture->path) : JsonText(); }

JsonText describe_pictures(const Pictures& pictures) {
  JsonText animations = JsonText::object();
  for (const auto& [animation, picture] : pictures.animations) animations.add(animation->name, picture.path);
  JsonText json = pictures.thumbnail.size;
  json.add("thumbnail", pictures.thumbnail.path).add("gif", pictures.gif).add("still", pictures.still);
  return json.add("turn", path_or_null(pictures.turn)).add("anims", animations);
}

JsonText::Member describe_exhibit(const Exhibit& exhibit) {
  JsonText mounted;
  if (exhibit.turret != nullptr) {
    mounted = JsonText::object({{"turret", exhibit.turret->key}});
    mounted.add_members_of(describe_pictures(exhibit.mounted)).add("aim", path_or_null(exhibit.mounted.aim));
  }
  return {exhibit.sprite->key, describe_pictures(exhibit.alone).add("mounted", mounted)};
}

JsonText describe_face(const FaceExhibit& face) {
  return JsonText::object(
      {{"id", face.id},
       {"champion", face.champion},
       {"variance", face.champion ? 0 : regulars_variance},
       {"scars", JsonText::list(face.scars, [](const Scar& scar) { return JsonText(to_string(scar.kind)); })},
       {"picture", face.picture.path}});
}

JsonText::Member describe_species(const SpeciesExhibit& species) {
  JsonText json = species.base.size;
  return {species.key, json.add("base", species.base.path).add("faces", JsonText::list(species.faces, describe_face))};
}

JsonText::Member describe_map(const MapExhibit& map) {
  JsonText json = map.whole.size;
  return {map.map->key, json.add("picture", map.whole.path).add("preview", map.preview.path)};
}

JsonText::Member describe_sound(const SoundExhibit& sound) {
  return {sound.sound->key,
          JsonText::object({{"file", sound.path}, {"seconds", sound.seconds()}, {"loop", sound.sound->loop}})};
}

}  // namespace

std::string write_listing(const Collection& collection, const std::string& team, std::span<const ListedFile> files) {
  JsonText json = JsonText::object();
  json.new_line("\n  ").add("format", format_name).add("version", 1).add("team", team.empty() ? JsonText() : team);
  json.new_line("\n  ").add("sprites", JsonText::lines("\n    ", collection.sprites, describe_exhibit));
  json.new_line("\n  ").add("species", JsonText::lines("\n    ", collection.species, describe_species));
  json.new_line("\n  ").add("maps", JsonText::lines("\n    ", collection.maps, describe_map));
  json.new_line("\n  ").add("sounds", JsonText::lines("\n    ", collection.sounds, describe_sound));
  json.new_line("\n  ").add("files", describe_listed_files(files));
  return sealed_listing(json.new_line("\n").text() + '\n', command_name);
}

std::vector<ListedFile> files_in_listing(std::string_view text) {
  Result<JsonDocument> document = parse_json(text, "");
  if (!document) return {};
  const Json root(*document);
  if (root.at("format").text() != format_name) return {};
  std::vector<ListedFile> files = read_listed_files(root);
  return document->error ? std::vector<ListedFile>() : files;
}

bool is_own_listing(std::string_view text, std::string_view command) {
  return is_sealed_listing(text, command) || is_listing_without_seal(text, format_name);
}

}  // namespace kiln::gallery
