#include "gallery/listing.h"

#include "export/listing_seal.h"
#include "manifest/json.h"
#include "manifest/json_writer.h"

namespace kiln::gallery {
namespace {

constexpr std::string_view format_name = "spritekiln-gallery";

JsonText::Member describe_exhibit(const Exhibit& exhibit) {
  std::size_t index = 0;
  JsonText animations = JsonText::object();
  for (const Picture& picture : exhibit.animations)
    animations.add(exhibit.sprite->animations[index++].name, picture.path);
  JsonText json = exhibit.thumbnail.size;
  json.add("thumbnail", exhibit.thumbnail.path).add("gif", exhibit.gif).add("still", exhibit.still);
  json.add("turn", exhibit.turn ? JsonText(exhibit.turn->path) : JsonText()).add("anims", animations);
  return {exhibit.sprite->key, std::move(json)};
}

}  // namespace

std::string write_listing(std::span<const Exhibit> exhibits, const std::string& team,
                          std::span<const ListedFile> files) {
  JsonText json = JsonText::object();
  json.new_line("\n  ").add("format", format_name).add("version", 1).add("team", team.empty() ? JsonText() : team);
  json.new_line("\n  ").add("sprites", JsonText::lines("\n    ", exhibits, describe_exhibit));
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
