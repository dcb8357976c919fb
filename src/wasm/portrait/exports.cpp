// What js/src/portrait/engine.js calls. Text and pixels come in through one buffer, and go out through `output`.
// A call that can fail returns 0, and leaves the error's field, mend and cause as lines of the output.
#include <fmt/core.h>

#include <array>
#include <utility>

#include "core/fail.h"
#include "core/size_limits.h"
#include "portrait/icon.h"
#include "spritekiln/codec.h"

#ifdef __EMSCRIPTEN__
#define KILN_EXPORT(name) extern "C" __attribute__((export_name(#name)))
#else
#define KILN_EXPORT(name)
#endif

namespace kiln {
namespace {

struct Output {
  const void* data = nullptr;
  std::size_t bytes = 0;
  Size size;
};

/// What one call leaves for the next.
struct Desk {
  Bytes input;
  SpeciesOptions options;
  Individual individual;
  Recipe recipe;
  std::vector<Champion> champions;
  std::vector<int> accents;
  Image picture;
  Bytes file;
  std::string text;
  Output output;
};

Desk& desk() {
  static Desk& only = *new Desk;
  return only;
}

std::string_view input_text() { return {reinterpret_cast<const char*>(desk().input.data()), desk().input.size()}; }

ImageView input_image(int width, int height) {
  return {reinterpret_cast<const Rgba*>(desk().input.data()), width, height, width};
}

void put_text(std::string text) {
  desk().text = std::move(text);
  desk().output = {desk().text.data(), desk().text.size()};
}

void put_picture(Image picture) {
  const Image& kept = desk().picture = std::move(picture);
  desk().output = {kept.pixels().data(), kept.pixels().size_bytes(), kept.size()};
}

template <class T>
bool passes(const Result<T>& result) {
  if (result) return true;
  const Diagnostic& error = result.error();
  std::string_view field = error.field;
  if (field == "widest_hue") field = "widestHue";
  if (field == "keep_clear") field = "keepClear";
  if (field == "accent") field = "rosterAccent";
  put_text(fmt::format("{}\n{}\n{}", field, error.mend, error.cause));
  return false;
}

bool read_color(const char* field, Rgba& into) {
  const std::optional<Rgba> color = parse_color(input_text());
  if (color) into = *color;
  return color || passes<void>(fail({.field = field,
                                     .cause = fmt::format("\"{}\" is not a colour", input_text()),
                                     .mend = "write one such as \"#8f563b\""}));
}

}  // namespace

KILN_EXPORT(input) std::uint8_t* kiln_input(std::size_t bytes) {
  desk().input.resize(bytes);
  return desk().input.data();
}

KILN_EXPORT(output) const void* kiln_output() { return &desk().output; }

KILN_EXPORT(checkImage) bool kiln_check_image(int width, int height) {
  return passes(limits::check_image(width, height));
}

KILN_EXPORT(beginSpecies) void kiln_begin_species() { desk().options = {}; }

KILN_EXPORT(protect) bool kiln_protect() { return read_color("protect", desk().options.protect.emplace_back()); }

KILN_EXPORT(dye) bool kiln_dye() { return read_color("dye", desk().options.dye.emplace()); }

KILN_EXPORT(wounds) void kiln_wounds() { desk().options.scar_set = ScarSet::wounds; }

/// The input is fours of doubles.
KILN_EXPORT(keepClear) void kiln_keep_clear(int count) {
  const auto* regions = reinterpret_cast<const Region*>(desk().input.data());
  desk().options.keep_clear.emplace(regions, regions + count);
}

KILN_EXPORT(crop) void kiln_crop(double x0, double y0, double x1, double y1) {
  desk().options.crop = Region{x0, y0, x1, y1};
}

KILN_EXPORT(decals) void kiln_decals(int width, int height) {
  desk().options.decals = Image(input_image(width, height));
}

/// The input is doubles.
KILN_EXPORT(families) void kiln_families(int count) {
  const auto* hues = reinterpret_cast<const double*>(desk().input.data());
  desk().options.variation.families.assign(hues, hues + count);
}

/// The input is pairs of doubles.
KILN_EXPORT(ramps) void kiln_ramps(int count) {
  const auto* tones = reinterpret_cast<const Tone*>(desk().input.data());
  desk().options.variation.ramps.assign(tones, tones + count);
}

/// `which` counts as `reaches` does in js/src/portrait/options.js.
KILN_EXPORT(reach) void kiln_reach(int which, double value) {
  constexpr std::array reaches = {&Variation::hue, &Variation::widest_hue, &Variation::saturation,
                                  &Variation::lightness};
  desk().options.variation.*reaches[which] = value;
}

/// The output is the species' warnings, a line each.
KILN_EXPORT(loadSpecies) Species* kiln_load_species(int width, int height) {
  Result<Species> species = Species::load(input_image(width, height), std::move(desk().options));
  if (!passes(species)) return nullptr;
  std::string warnings;
  for (const Diagnostic& warning : species->warnings()) warnings += warning.message() + '\n';
  put_text(std::move(warnings));
  return new Species(std::move(*species));
}

KILN_EXPORT(freeSpecies) void kiln_free_species(Species* species) { delete species; }

KILN_EXPORT(beginIndividual) void kiln_begin_individual(bool champion, double variance, int scars, int accent) {
  desk().individual = {.champion = champion, .variance = variance, .scars = scars, .accent = accent};
}

KILN_EXPORT(scar) bool kiln_scar() {
  Result<ScarKind> kind = parse_scar_kind(input_text());
  if (kind) {
    desk().individual.kinds.emplace_back(*kind);
  } else {
    kind.error().field = "scars";
  }
  return passes(kind);
}

/// The input is the id. The calls below paint this individual.
KILN_EXPORT(choose) bool kiln_choose(const Species* species) {
  desk().individual.id = input_text();
  Result<Recipe> recipe = species->recipe(desk().individual);
  if (recipe) desk().recipe = std::move(*recipe);
  return passes(recipe);
}

/// The input is the ids end to end. `enlist` gives each one's place in it, and its accent.
KILN_EXPORT(beginRoster) void kiln_begin_roster() { desk().champions.clear(); }

KILN_EXPORT(enlist) void kiln_enlist(std::size_t start, std::size_t length, int accent) {
  desk().champions.push_back({input_text().substr(start, length), accent});
}

/// The output is the accents, as 32-bit numbers.
KILN_EXPORT(roster) bool kiln_roster(const Species* species) {
  Result<std::vector<int>> accents = species->roster(desk().champions);
  if (!passes(accents)) return false;
  const std::vector<int>& kept = desk().accents = std::move(*accents);
  desk().output = {kept.data(), kept.size() * sizeof(int)};
  return true;
}

KILN_EXPORT(portrait) bool kiln_portrait(const Species* species, bool sized, int size) {
  if (sized && !passes(faces::check_icon_size(size))) return false;
  // The next picture then takes the same memory, which is still in the processor's cache.
  desk().picture = {};
  put_picture(species->portrait(desk().recipe, sized ? std::optional(size) : std::nullopt));
  return true;
}

KILN_EXPORT(recolor) void kiln_recolor(const Species* species, int width, int height) {
  put_picture(species->recolor(input_image(width, height), desk().recipe));
}

/// Of the last picture.
KILN_EXPORT(encodePng) void kiln_encode_png() {
  const Bytes& file = desk().file = encode_png(desk().picture);
  desk().output = {file.data(), file.size()};
}

}  // namespace kiln
