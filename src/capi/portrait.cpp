#include <fmt/core.h>

#include <bit>

#include "capi/boundary.h"
#include "capi/input.h"
#include "capi/views.h"
#include "portrait/icon.h"
#include "project/read_project.h"

using namespace kiln;
using namespace kiln::capi;

namespace {

class OwnedSpecies : public kiln_species {
 public:
  explicit OwnedSpecies(Species species) : kiln_species{}, source_(std::move(species)) {
    warnings_.fill(warning_count, warnings, source_.warnings());
  }
  [[nodiscard]] const Species& source() const { return source_; }

 private:
  Species source_;
  WarningList warnings_;
};

const Species& source_of(const kiln_species* species) {
  return static_cast<const OwnedSpecies*>(required(species, "species"))->source();
}

Recipe recipe_of(const Species& species, const kiln_individual* given) {
  const kiln_individual individual = read_sized(required(given, "individual"), "individual");
  return unwrap(species.recipe({.id = required(individual.id, "id"),
                                .champion = individual.champion > 0,
                                .variance = individual.variance,
                                .scars = individual.scars,
                                .accent = individual.accent}));
}

SpeciesOptions options_of(const kiln_species_options* given) {
  constexpr std::size_t most_regions = 256;
  const kiln_species_options known = read_sized(given, "options");
  if (known.scar_set != KILN_SCARS_STROKES && known.scar_set != KILN_SCARS_WOUNDS)
    refuse("scar_set", fmt::format("{} is not a set", known.scar_set), "give a KILN_SCARS value");
  if (known.keep_clear_count > most_regions)
    refuse("keep_clear", fmt::format("it has {} regions", known.keep_clear_count), "give up to 256");
  SpeciesOptions options{.protect = read_palette(known.protect, known.protect_count, "protect"),
                         .crop = read_region(known.crop),
                         .scar_set = static_cast<ScarSet>(known.scar_set),
                         .dye = read_color(known.dye)};
  if (known.keep_clear != nullptr || known.keep_clear_count > 0) {
    std::vector<Region>& regions = options.keep_clear.emplace();
    for (const kiln_region& region : std::span(required(known.keep_clear, "keep_clear"), known.keep_clear_count))
      regions.push_back(std::bit_cast<Region>(region));
  }
  return options;
}

}  // namespace

const kiln_species* kiln_species_from_image(const kiln_image* base, const kiln_species_options* options,
                                            const kiln_diagnostic** error) {
  return guarded(error, [&] {
    SpeciesOptions settings = options_of(options);
    return new OwnedSpecies(unwrap(Species::load(read_image(base, "base"), std::move(settings))));
  });
}

const kiln_species* kiln_load_species(const kiln_bake_input* input, const char* key, const kiln_diagnostic** error) {
  return guarded(error, [&] {
    const std::string_view name = required(key, "key");
    const ProjectSource source = read_input(input);
    if (!source.path) return new OwnedSpecies(unwrap(load_species(source.in_memory, name)));
    project::InputFiles files;
    std::vector<Diagnostic> manifest_warnings;  // Those are for a bake to give.
    return new OwnedSpecies(unwrap(project::read_species(*source.path, name, files, manifest_warnings)));
  });
}

void kiln_species_free(const kiln_species* species) { delete static_cast<const OwnedSpecies*>(species); }

const kiln_image* kiln_species_portrait(const kiln_species* species, const kiln_individual* individual, int size,
                                        const kiln_diagnostic** error) {
  return guarded(error, [&] {
    if (size < 0 || size > faces::largest_icon) {
      refuse("size", fmt::format("{} is out of range", size), fmt::format("give 0 to {}", faces::largest_icon));
    }
    const Species& source = source_of(species);
    return new OwnedImage(source.portrait(recipe_of(source, individual), unless_zero(size)));
  });
}

const kiln_image* kiln_species_recolor(const kiln_species* species, const kiln_image* clip,
                                       const kiln_individual* individual, const kiln_diagnostic** error) {
  return guarded(error, [&] {
    const Species& source = source_of(species);
    const Recipe recipe = recipe_of(source, individual);
    return new OwnedImage(source.recolor(read_image(clip, "clip"), recipe));
  });
}

kiln_champion* kiln_species_roster(const kiln_species* species, kiln_champion* champions, size_t count,
                                   const kiln_diagnostic** error) {
  return guarded(error, [&] {
    std::vector<Champion> roster;
    for (const kiln_champion& champion : std::span(required(champions, "champions"), count))
      roster.push_back({required(champion.id, "id"), champion.accent});
    const std::vector<int> accents = unwrap(source_of(species).roster(roster));
    for (std::size_t at = 0; at < count; ++at) champions[at].accent = accents[at];
    return champions;
  });
}
