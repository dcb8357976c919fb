#include <fmt/core.h>

#include <set>

#include "core/size_limits.h"
#include "manifest/fields.h"

namespace kiln {
namespace {

constexpr std::size_t most_listed = 256;

void read_families(Json list, Variation& variation) {
  variation.families.clear();
  for (const Json hue : list.items("a list of hues in degrees", 1, most_listed))
    variation.families.push_back(hue.number(-180, 180));
}

void read_ramps(Json list, Variation& variation) {
  variation.ramps.clear();
  for (const Json tone : list.items("a list of tones, [[saturation, lightness], ...]", 1, most_listed)) {
    const auto factors = tone.items("[saturation, lightness] as factors round 1", 2, 2);
    if (!factors.empty()) variation.ramps.push_back({factors[0].number(0, 4), factors[1].number(0, 4)});
  }
}

void read_protect(Json list, SpeciesEntry& entry) {
  for (const Json color : list.items("a list of colours", 0, most_listed))
    entry.options.protect.push_back(color.color());
}

void read_scar_set(Json value, SpeciesEntry& entry) {
  constexpr std::string_view names[] = {"strokes", "wounds"};
  entry.options.scar_set = static_cast<ScarSet>(value.choice(names));
}

void read_keep_clear(Json list, SpeciesEntry& entry) {
  std::vector<Region>& regions = entry.options.keep_clear.emplace();
  for (const Json region : list.items("a list of regions", 0, most_listed)) regions.push_back(read_region(region));
}

constexpr Field<Variation> fields_of_variation[] = {
    {"families", read_families},
    {"ramps", read_ramps},
    {"hue", [](Json value, Variation& into) { into.hue = value.number(0, 180); }},
    {"widestHue", [](Json value, Variation& into) { into.widest_hue = value.number(0, 180); }},
    {"saturation", [](Json value, Variation& into) { into.saturation = value.number(0, 1); }},
    {"lightness", [](Json value, Variation& into) { into.lightness = value.number(0, 1); }},
};

constexpr Field<SpeciesEntry> fields_of_species[] = {
    {"key", [](Json value, SpeciesEntry& entry) { entry.key = read_name(value); }},
    {"file", [](Json value, SpeciesEntry& entry) { entry.file = value.file_path(); }},
    {"finished", [](Json value, SpeciesEntry& entry) { entry.finished = value.boolean(); }},
    {"protect", read_protect},
    {"crop", [](Json value, SpeciesEntry& entry) { entry.options.crop = read_region(value); }},
    {"decals", [](Json value, SpeciesEntry& entry) { entry.decals_file = value.file_path(); }},
    {"scarSet", read_scar_set},
    {"keepClear", read_keep_clear},
    {"dye", [](Json value, SpeciesEntry& entry) { entry.options.dye = value.color(); }},
    {"variation",
     [](Json value, SpeciesEntry& entry) { read_fields(value, variation_fields(), entry.options.variation); }},
};

}  // namespace

std::span<const Field<SpeciesEntry>> species_fields() { return fields_of_species; }
std::span<const Field<Variation>> variation_fields() { return fields_of_variation; }

void read_species(Json list, ManifestData& data) {
  std::set<std::string> keys;
  for (const Json object :
       list.items("a list of species, [{\"key\": ..., \"file\": ...}]", 0, limits::manifest_sprites)) {
    SpeciesEntry entry{.place = {fmt::format("species[{}]", data.species.size()), object.line()}};
    object.require({"key", "file"});
    read_fields(object, species_fields(), entry);
    if (object.document().error) return;
    if (!keys.insert(entry.key).second) {
      object.at("key").refuse(fmt::format("two species have the key {}", in_quotes(entry.key)), "rename one");
    }
    data.species.push_back(std::move(entry));
  }
}

}  // namespace kiln
