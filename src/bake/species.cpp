#include "bake/species.h"

#include <fmt/core.h>

#include "bake/jobs.h"
#include "bake/lone_picture.h"
#include "core/fail.h"
#include "manifest/json.h"
#include "spritekiln/codec.h"

namespace kiln {
namespace {

Diagnostic about(const BakeInput& input, const SpeciesEntry& entry, std::string_view field, Diagnostic fault) {
  fault.cause += fmt::format(" (species {})", in_quotes(entry.key));
  fault.field = fmt::format("{}.{}", entry.place.field, field);
  if (fault.file.empty()) {
    fault.file = input.manifest.data().file;
    fault.line = entry.place.line;
  }
  return fault;
}

/// The manifest's name for a member of SpeciesOptions or Variation.
std::string field_for(const std::string& member) {
  if (member.empty()) return "file";
  if (member == "crop" || member == "decals" || member == "dye") return member;
  if (member == "keep_clear") return "keepClear";
  return member == "widest_hue" ? "variation.widestHue" : "variation." + member;
}

Result<Species> load(const BakeInput& input, const SpeciesEntry& entry) {
  const auto picture = [&](std::string_view field, const std::string& path) {
    return read_file(input, path).and_then(decode_image).map_error([&](Diagnostic fault) {
      return about(input, entry, field, fail_in(path, std::move(fault)).value());
    });
  };
  Result<Image> base = picture("file", entry.file);
  if (!base) return fail(base.error());
  SpeciesOptions options = entry.options;
  if (!entry.decals_file.empty()) {
    Result<Image> decals = picture("decals", entry.decals_file);
    if (!decals) return fail(decals.error());
    options.decals = std::move(*decals);
  }
  const LonePicture lone = without_backdrop(std::move(*base), entry.finished);
  return Species::load(lone.picture, std::move(options)).map_error([&](Diagnostic fault) {
    if (fault.field.empty()) fault.file = entry.file;
    const std::string field = field_for(fault.field);
    return about(input, entry, field, std::move(fault));
  });
}

}  // namespace

Result<Species> load_species(const BakeInput& input, std::string_view key) {
  const ManifestData& data = input.manifest.data();
  const auto entry = std::ranges::find(data.species, key, &SpeciesEntry::key);
  if (entry != data.species.end()) return load(input, *entry);
  return fail({.file = data.file,
               .field = "species",
               .cause = fmt::format("none has the key {}", in_quotes(key)),
               .mend = "check the key, or add the species"});
}

Result<std::vector<Diagnostic>> check_species(const BakeInput& input, const ParallelFor& parallel) {
  const std::vector<SpeciesEntry>& entries = input.manifest.data().species;
  std::vector<Result<std::vector<Diagnostic>>> outcomes(entries.size());
  parallel(entries.size(), [&](std::size_t at) { outcomes[at] = load(input, entries[at]).map(&Species::warnings); });
  std::vector<Diagnostic> warnings;
  for (std::size_t at = 0; at < entries.size(); ++at) {
    if (!outcomes[at]) return outcomes[at];
    for (Diagnostic& warning : *outcomes[at]) {
      warning.file = entries[at].file;
      warnings.push_back(about(input, entries[at], "file", std::move(warning)));
    }
  }
  return warnings;
}

}  // namespace kiln
