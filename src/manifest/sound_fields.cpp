#include <fmt/core.h>

#include <set>

#include "core/size_limits.h"
#include "manifest/fields.h"
#include "manifest/sheet_fields.h"

namespace kiln {
namespace {

using sound::Voice;

constexpr std::size_t most_layers = 16;
constexpr std::size_t most_notes = 256;
constexpr int most_variations = 64;

double read_seconds(Json value) { return value.number(0, limits::sound_seconds); }
double read_hertz(Json value) { return value.number(1, 20'000); }

double note_in(Json value, std::string_view name) {
  const std::optional<double> hertz = sound::note_frequency(name);
  if (!hertz) value.refuse(fmt::format("{} is not a note", in_quotes(name)), "write one like C4, F#3 or Bb5");
  return hertz.value_or(1);
}

void read_notes(Json value, Voice& voice) {
  constexpr std::string_view gaps = " ,\t\r\n";
  const std::string_view text = value.text();
  for (std::size_t start = text.find_first_not_of(gaps); start < text.size();) {
    const std::string_view name = text.substr(start, text.find_first_of(gaps, start) - start);
    if (voice.notes.size() == most_notes) return value.refuse("the tune is past the limit of 256 notes", "shorten it");
    voice.notes.push_back(name == "-" ? 0 : note_in(value, name));
    start = text.find_first_not_of(gaps, start + name.size());
  }
}

sound::Wobble read_wobble(Json value, double deepest) {
  const auto parts = value.items("[depth, rate]", 2, 2);
  return parts.empty() ? sound::Wobble{} : sound::Wobble{parts[0].number(0, deepest), parts[1].number(0.1, 200)};
}

sound::Sweep read_sweep(Json value) {
  if (value.kind() != JsonKind::list) return {read_hertz(value), read_hertz(value)};
  const auto ends = value.items("a frequency, or [from, to]", 2, 2);
  return ends.empty() ? sound::Sweep{1, 1} : sound::Sweep{read_hertz(ends[0]), read_hertz(ends[1])};
}

constexpr std::array<std::string_view, 5> wave_names = {"square", "saw", "triangle", "sine", "noise"};

constexpr Field<Voice> fields_of_voice[] = {
    {"wave", [](Json v, Voice& to) { to.wave = static_cast<sound::Wave>(v.choice(wave_names)); }},
    {"frequency", [](Json v, Voice& to) { to.frequency = v.is_text() ? note_in(v, v.text()) : read_hertz(v); }},
    {"duty", [](Json v, Voice& to) { to.duty = v.number(0.01, 0.99); }},
    {"volume", [](Json v, Voice& to) { to.volume = v.number(0, 1); }},
    {"delay", [](Json v, Voice& to) { to.delay = read_seconds(v); }},
    {"attack", [](Json v, Voice& to) { to.attack = read_seconds(v); }},
    {"decay", [](Json v, Voice& to) { to.decay = read_seconds(v); }},
    {"level", [](Json v, Voice& to) { to.level = v.number(0, 1); }},
    {"sustain", [](Json v, Voice& to) { to.sustain = read_seconds(v); }},
    {"release", [](Json v, Voice& to) { to.release = read_seconds(v); }},
    {"slide", [](Json v, Voice& to) { to.slide = v.number(-5000, 5000); }},
    {"vibrato", [](Json v, Voice& to) { to.vibrato = read_wobble(v, 24); }},
    {"tremolo", [](Json v, Voice& to) { to.tremolo = read_wobble(v, 1); }},
    {"lowpass", [](Json v, Voice& to) { to.lowpass = read_sweep(v); }},
    {"highpass", [](Json v, Voice& to) { to.highpass = read_sweep(v); }},
    {"resonance", [](Json v, Voice& to) { to.resonance = v.number(0, 1); }},
    {"notes", read_notes},
    {"step", [](Json v, Voice& to) { to.step = read_seconds(v); }},
};

template <class T>
T taken(Json value, Result<T> result) {
  if (!result) value.refuse(result.error().cause, result.error().mend);
  return result.value_or(T{});
}

sound::Sfxr read_sliders(Json object) {
  sound::Sfxr sliders;
  std::vector<std::string_view> known = {"oldParams", "sample_size", "wave_type", "sound_vol", "sample_rate"};
  if (const auto wave = object.find("wave_type")) sliders.wave = wave->integer(0, 3);
  if (const auto volume = object.find("sound_vol")) sliders.volume = volume->number(0, sound::widest_slider);
  if (const auto rate = object.find("sample_rate")) sliders.rate = rate->integer(4000, sound::sample_rate);
  for (const auto& [name, slider] : sound::sfxr_sliders) {
    known.push_back(name);
    if (const auto value = object.find(name))
      sliders.*slider = value->number(-sound::widest_slider, sound::widest_slider);
  }
  for (const Json member : object.members()) {
    if (std::ranges::count(known, member.name()) == 0) warn_of_unknown(member, known);
  }
  return sliders;
}

sound::Zzfx read_zzfx(Json value) {
  if (value.is_text()) return taken(value, sound::parse_zzfx(value.text()));
  std::vector<std::optional<double>> slots;
  for (const Json slot : value.items("a ZzFX list, in double quotes if it has gaps", 1, sound::zzfx_slots)) {
    slots.push_back(slot.kind() == JsonKind::null ? std::nullopt : std::optional(slot.number(-1e6, 1e6)));
  }
  return taken(value, sound::zzfx_of(slots));
}

sound::Layers read_layers(Json list) {
  sound::Layers layers;
  for (const Json object : list.items("a list of 1 to 16 voices", 1, most_layers)) {
    read_fields(object, voice_fields(), layers.emplace_back());
  }
  return layers;
}

constexpr std::array<std::string_view, 9> own_names = {"key",    "preset", "layers", "sfxr",      "zzfx",
                                                       "volume", "loop",   "seed",   "variations"};

/// A sound of one voice has that voice's fields as its own.
sound::Recipe read_recipe(Json object) {
  allow_one_of(object, {"preset", "layers", "sfxr", "zzfx"});
  sound::Recipe recipe;
  std::optional<Voice> lone;
  if (const auto preset = object.find("preset")) {
    recipe = sound::preset(preset->choice(sound::preset_names));
  } else if (const auto layers = object.find("layers")) {
    recipe.source = read_layers(*layers);
  } else if (const auto sfxr = object.find("sfxr")) {
    recipe.source = sfxr->is_text() ? taken(*sfxr, sound::parse_sfxr(sfxr->text())) : read_sliders(*sfxr);
  } else if (const auto zzfx = object.find("zzfx")) {
    recipe.source = read_zzfx(*zzfx);
  } else {
    lone.emplace();
  }
  std::vector<std::string_view> known(own_names.begin(), own_names.end());
  for (const Field<Voice>& field : fields_of_voice) known.push_back(field.name);
  for (const Json member : object.members()) {
    if (std::ranges::count(own_names, member.name()) > 0) continue;
    const auto* field = std::ranges::find(fields_of_voice, member.name(), &Field<Voice>::name);
    if (field == std::end(fields_of_voice)) {
      warn_of_unknown(member, known);
    } else if (lone) {
      field->read(member, *lone);
    } else {
      member.warn("this has no effect beside a preset, layers or a pasted sound", "remove it, or put it in a layer");
    }
  }
  if (lone) recipe.source = sound::Layers{*lone};
  if (const auto volume = object.find("volume")) recipe.volume = volume->number(0.001, 1);
  if (const auto seed = object.find("seed")) recipe.seed = read_seed(*seed);
  if (const auto loop = object.find("loop")) {
    recipe.loop = loop->number(0.02, limits::sound_seconds);
    if (recipe.source.index() != 0) loop->refuse("a pasted sound cannot loop", "remove this, or write it as layers");
  }
  return recipe;
}

}  // namespace

std::span<const Field<sound::Voice>> voice_fields() { return fields_of_voice; }
std::span<const std::string_view> sound_field_names() { return own_names; }

void read_sounds(Json list, ManifestData& data) {
  std::set<std::string> keys;
  double voiced = 0;
  int index = 0;
  for (const Json object : list.items("a list of sounds, [{\"key\": ...}]", 0, limits::manifest_sounds)) {
    const std::string key(read_name(object.at("key")));
    SoundEntry entry{key, {fmt::format("sounds[{}]", index++), object.line()}, read_recipe(object)};
    const auto variations = object.find("variations");
    const int count = variations ? variations->integer(1, most_variations) : 1;
    voiced += count * entry.recipe.voiced_seconds();
    if (entry.recipe.seconds() > limits::sound_seconds) {
      object.refuse(fmt::format("the sound is past the limit of {} seconds", limits::sound_seconds), "shorten it");
    } else if (voiced > limits::voiced_seconds) {
      object.refuse("the sounds and their notes up to here are past the limit of an hour", "use fewer");
    }
    for (int variation = 0; variation < count && !object.document().error; ++variation, ++entry.recipe.seed) {
      if (variations) entry.key = fmt::format("{}-{}", key, variation);
      if (!keys.insert(entry.key).second) {
        object.at("key").refuse(fmt::format("two sounds have the key {}", in_quotes(entry.key)), "rename one");
      }
      data.sounds.push_back(entry);
    }
    if (object.document().error) return;
  }
}

}  // namespace kiln
