#include "spritekiln/manifest.h"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <limits>
#include <map>
#include <utility>

#include "core/fail.h"
#include "core/size_limits.h"
#include "manifest/fields.h"
#include "manifest/sheet_fields.h"
#include "manifest/steel_tide.h"

namespace kiln {
namespace {

constexpr int manifest_version = 1;

/// The least that the entries so far will bake to. It lets absurd sizes be refused before any file is read.
class DeclaredSize {
 public:
  void add(Json object, const SpriteEntry& entry) {
    const SpriteSize& size = entry.size;
    const std::int64_t w = size.fw ? *size.fw * entry.ss : 1;
    const std::int64_t h = size.fh || size.height ? size.fh.value_or(size.height.value_or(1)) * entry.ss : 1;
    const std::string_view longer = w >= h ? "fw" : size.fh ? "fh" : "height";
    const std::int64_t cells = least_cells(entry);
    if (std::max(w, h) > limits::image_side) {
      return blame(object, longer)
          .refuse(fmt::format("{} px at \"ss\" {} is past the limit of {} px a side", std::max(w, h), entry.ss,
                              limits::image_side),
                  "lower it or \"ss\"");
    }
    if (w * h * cells > limits::sprite_pixels) {
      return blame(object, longer)
          .refuse(fmt::format("{}x{} px in {} cell{} is past the limit of {} megapixels for a sprite", w, h, cells,
                              cells == 1 ? "" : "s", limits::sprite_pixels / limits::megapixel),
                  "lower \"fw\", \"fh\", \"ss\", \"frames\" or \"headings\"");
    }
    const std::int64_t sprites = std::ssize(entry.keys) - std::ranges::count(entry.keys, "");
    cells_ += sprites * cells;
    pixels_ += sprites * w * h * cells;
    if (cells_ > limits::bake_cells || pixels_ > limits::bake_pixels) {
      object.refuse(fmt::format("the sprites up to here are past the limit of {} cells or {} megapixels for a bake",
                                limits::bake_cells, limits::bake_pixels / limits::megapixel),
                    "split the project, or bake fewer frames and headings");
    }
  }

 private:
  static std::int64_t least_cells(const SpriteEntry& entry) {
    if (const int painted = entry.painted_headings(); painted > 0) return painted;
    return std::int64_t{entry.picks() ? 1 : entry.hints.frames.value_or(1)} * entry.heading_count(1);
  }
  static Json blame(Json object, std::string_view member) { return object.find(member).value_or(object); }

  std::int64_t cells_ = 0;
  std::int64_t pixels_ = 0;
};

/// The keys so far, each with the place of its entry.
class TakenKeys {
 public:
  /// Returns the entry's first key.
  std::string_view add(Json object, const Place& place) {
    const std::optional<Json> list = object.find("keys");
    if (!list) return add_key(object.at("key"), place);
    std::string_view first;
    for (const Json key : key_list(*list)) {
      if (key.kind() == JsonKind::null) continue;
      const std::string_view name = add_key(key, place);
      if (first.empty()) first = name;
    }
    return first;
  }

 private:
  std::string_view add_key(Json key, const Place& place) {
    const auto [other, is_new] = places_.try_emplace(key.text(), place);
    if (!is_new) {
      key.refuse(fmt::format("{} is also the key of {}, on line {}", in_quotes(key.text()), other->second.field,
                             other->second.line),
                 "give each sprite its own key");
    } else if (places_.size() > limits::manifest_sprites) {
      key.refuse(fmt::format("the keys up to here are past the limit of {} sprites", limits::manifest_sprites),
                 "split the project");
    }
    return key.text();
  }

  std::map<std::string_view, Place> places_;
};

void read_sprites(Json list, ManifestData& data) {
  JsonDocument& document = list.document();
  const auto footprints = data.steel_tide ? steel_tide::read_footprints(Json(document)) : steel_tide::Footprints{};
  const std::optional<Json> shared = Json(document).find(data.steel_tide ? "defs" : "defaults");
  const Digest shared_digest = shared ? shared->digest() : Digest{};
  TakenKeys keys;
  DeclaredSize size;
  for (const Json object : list.items("a list of sprites, [{\"key\": ...}, ...]", 0, limits::manifest_sprites)) {
    const Place place{fmt::format("sprites[{}]", data.sprites.size()), object.line()};
    const std::string_view key = keys.add(object, place);
    if (!key.empty()) document.subject = "sprite " + in_quotes(key);
    SpriteEntry entry = read_sprite(object, data.defaults);
    if (document.error) return;
    entry.place = place;
    steel_tide::stand_on_footprint(entry, footprints);
    size.add(object, entry);
    data.sprites.push_back(std::move(entry));
    data.sprite_digests.push_back(shared_digest.with(object.digest()));
    document.subject.clear();
  }
}

void read_teams(Json list, ManifestData& data) {
  for (const Json object : list.items("a list of teams, [{\"name\": ..., \"color\": ...}]", 0, limits::sprite_teams)) {
    Team team;
    object.require({"name", "color"});
    read_fields(object, team_fields(), team);
    if (std::ranges::find(data.teams, team.name, &Team::name) != data.teams.end()) {
      object.at("name").refuse(fmt::format("two teams are named {}", in_quotes(team.name)), "rename one");
    }
    data.teams.push_back(std::move(team));
  }
}

void read_waivers(Json object, ManifestData& data) {
  constexpr std::size_t most_rules = 100;
  for (const Json key : object.members()) {
    std::vector<std::string>& rules = data.waivers[std::string(key.name())];
    for (const Json rule : key.items("a list of the names of rules", 0, most_rules)) rules.emplace_back(rule.text());
  }
}

void read_sun(Json value, ManifestData& data) { data.sun = read_facing(value); }

/// For a member that only editors use, or that is read ahead of the others.
void skip(Json /*value*/, ManifestData& /*data*/) {}

constexpr Field<ManifestData> top_fields[] = {
    {"$schema", skip},       {"format", skip},        {"version", skip},         {"defaults", skip},
    {"teams", read_teams},   {"sun", read_sun},       {"sprites", read_sprites}, {"species", read_species},
    {"sounds", read_sounds}, {"terrains", skip},      {"maps", read_maps},       {"waive", read_waivers},
    {"lists", skip},         {"orderDefaults", skip}, {"orders", read_orders},
};

constexpr Field<Team> fields_of_team[] = {
    {"name", [](Json value, Team& team) { team.name = read_name(value); }},
    {"color", [](Json value, Team& team) { team.color = value.color(); }},
};

/// The format, version, defaults and terrains come first wherever they stand, since they say what the rest means.
void read_manifest(Json root, ManifestData& data) {
  if (const auto format = root.find("format")) {
    data.steel_tide = format->is_text() && format->text() == "steel-tide-mod";
    if (!data.steel_tide) format->refuse_as_not("\"steel-tide-mod\" for that game's mods, and otherwise no \"format\"");
  }
  if (data.steel_tide) {
    data.teams = steel_tide::teams();
    data.defaults = steel_tide::sprite_defaults();
    if (const auto sprites = root.find("sprites")) read_sprites(*sprites, data);
    return;
  }
  if (const auto version = root.find("version")) version->check_version(manifest_version);
  if (const auto defaults = root.find("defaults")) data.defaults = read_defaults(*defaults);
  if (const auto terrains = root.find("terrains")) data.terrains = read_terrains(*terrains);
  read_fields(root, manifest_fields(), data);
  if (const auto terrains = root.find("terrains")) add_texture_sprites(*terrains, data);
}

}  // namespace

std::string_view read_name(Json value) {
  const std::string_view name = value.text();
  if (name.starts_with(' ') || name.ends_with(' ')) {
    value.warn(fmt::format("the space at the edge of {} is part of the name", in_quotes(name)), "remove it");
  }
  return name;
}

std::uint32_t read_seed(Json value) {
  return value.is_text() ? hash_text(value.text()) : value.integer(0, std::numeric_limits<int>::max());
}

std::span<const Field<ManifestData>> manifest_fields() { return top_fields; }
std::span<const Field<Team>> team_fields() { return fields_of_team; }

Manifest::Manifest() : data_(std::make_shared<const ManifestData>()) {}

Manifest::Manifest(std::shared_ptr<const ManifestData> data) : data_(std::move(data)) { assert(data_); }

std::span<const Diagnostic> Manifest::warnings() const { return data_->warnings; }

Result<Manifest> parse_manifest(std::string_view text, std::string file) {
  if (text.size() > limits::manifest_bytes) {
    return fail(
        {.file = std::move(file),
         .cause = fmt::format("the manifest is past the limit of {} MiB", limits::manifest_bytes / limits::mebibyte),
         .mend = "split the project"});
  }
  Result<JsonDocument> document = parse_json(text, file);
  if (!document) return fail(std::move(document.error()));
  ManifestData data{.file = std::move(file)};
  read_manifest(Json(*document), data);
  if (document->error) return fail(std::move(*document->error));
  data.warnings = std::move(document->warnings);
  return Manifest(std::make_shared<const ManifestData>(std::move(data)));
}

}  // namespace kiln
