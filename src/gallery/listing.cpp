#include "gallery/listing.h"

#include <fmt/format.h>

#include "export/listing_seal.h"
#include "manifest/json.h"

namespace kiln::gallery {
namespace {

constexpr std::string_view format_name = "spritekiln-gallery";

std::string sprite_line(const Exhibit& exhibit) {
  std::vector<std::string> animations;
  animations.reserve(exhibit.animations.size());
  for (const Picture& picture : exhibit.animations) {
    animations.push_back(json_string(exhibit.sprite->animations[animations.size()].name) + ": " +
                         json_string(picture.path));
  }
  return fmt::format(
      R"({}: {{"w": {}, "h": {}, "thumbnail": {}, "gif": {}, "still": {}, "turn": {}, "anims": {{{}}}}})",
      json_string(exhibit.sprite->key), exhibit.thumbnail.size.w, exhibit.thumbnail.size.h,
      json_string(exhibit.thumbnail.path), json_string(exhibit.gif), json_string(exhibit.still),
      exhibit.turn ? json_string(exhibit.turn->path) : "null", fmt::join(animations, ", "));
}

}  // namespace

std::string write_listing(std::span<const Exhibit> exhibits, const std::string& team,
                          std::span<const ListedFile> files) {
  std::vector<std::string> sprite_lines;
  sprite_lines.reserve(exhibits.size());
  for (const Exhibit& exhibit : exhibits) sprite_lines.push_back(sprite_line(exhibit));
  std::vector<std::string> file_lines;
  file_lines.reserve(files.size());
  for (const ListedFile& file : files) {
    file_lines.push_back(fmt::format(R"({{"name": {}, "hash": "{:016x}"}})", json_string(file.name), file.hash));
  }
  std::string text = fmt::format(R"({{
  "format": "{}", "version": 1, "team": {},
  "sprites": {{
    {}
  }},
  "files": [
    {}
  ]
}}
)",
                                 format_name, team.empty() ? "null" : json_string(team),
                                 fmt::join(sprite_lines, ",\n    "), fmt::join(file_lines, ",\n    "));
  return sealed_listing(std::move(text), command_name);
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
