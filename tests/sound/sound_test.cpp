#include <gmock/gmock.h>

#include <cmath>

#include "core/digest.h"
#include "core/maths.h"
#include "sound/oscillator.h"
#include "sound/recipe.h"
#include "support/pictures.h"

namespace kiln::test {
namespace {

using namespace sound;
using testing::HasSubstr;
using Samples = std::vector<std::int16_t>;

Samples samples_of(const Voice& voice) { return synthesize({Layers{voice}}).value().samples; }

/// The strength of one frequency over a stretch of time.
double strength(const Samples& samples, double hertz, double from, double to) {
  double across = 0;
  double up = 0;
  for (std::size_t index = samples_in(from); index < samples_in(to); ++index) {
    const double angle = 2 * maths::pi * hertz * static_cast<double>(index) / sample_rate;
    across += samples.at(index) * std::cos(angle);
    up += samples.at(index) * std::sin(angle);
  }
  return 2 * std::hypot(across, up) / (32'767 * (to - from) * sample_rate);
}

int largest_step(std::span<const std::int16_t> samples) {
  int largest = 0;
  for (std::size_t at = 1; at < samples.size(); ++at)
    largest = std::max(largest, std::abs(samples[at] - samples[at - 1]));
  return largest;
}

TEST(Oscillator, TheQuickSineIsWithinASampleOfTheTrueOne) {
  for (int step = -2000; step < 2000; ++step) {
    ASSERT_NEAR(sine_of_turn(step / 777.0), std::sin(2 * maths::pi * step / 777.0), 1e-5);
  }
}

TEST(Voice, EachWaveHasItsHarmonics) {
  const std::map<Wave, std::pair<double, double>> harmonics = {
      {Wave::square, {0, 1.0 / 3}}, {Wave::saw, {0.5, 1.0 / 3}}, {Wave::triangle, {0, 1.0 / 9}}, {Wave::sine, {0, 0}}};
  for (const auto& [wave, expected] : harmonics) {
    const Samples samples = samples_of({.wave = wave, .frequency = 200, .sustain = 0.3});
    const auto share = [&](double hertz) {
      return strength(samples, hertz, 0.1, 0.3) / strength(samples, 200, 0.1, 0.3);
    };
    EXPECT_NEAR(share(400), expected.first, 0.01);
    EXPECT_NEAR(share(600), expected.second, 0.01);
  }
}

TEST(Voice, FollowsItsEnvelopeSlideAndNotes) {
  const Samples shaped =
      samples_of({.wave = Wave::sine, .frequency = 1000, .attack = 0.1, .decay = 0.1, .level = 0.5, .sustain = 0.1});
  EXPECT_NEAR(strength(shaped, 1000, 0.04, 0.06), 0.4, 0.01);
  EXPECT_NEAR(strength(shaped, 1000, 0.2, 0.3), 0.4, 0.01);
  EXPECT_NEAR(strength(samples_of({.wave = Wave::sine, .sustain = 1.2, .slide = 12}), 880, 0.99, 1.01), 0.8, 0.03);
  const Samples tune = samples_of({.wave = Wave::sine, .sustain = 0.08, .release = 0.01, .notes = {500, 0, 1000}});
  EXPECT_NEAR(strength(tune, 500, 0.02, 0.08), 0.8, 0.03);
  EXPECT_NEAR(strength(tune, 500, 0.12, 0.18), 0, 0.01);
  EXPECT_NEAR(strength(tune, 1000, 0.22, 0.28), 0.8, 0.03);
}

TEST(Voice, VibratoAndTremoloMakeSidebands) {
  const Voice plain{.wave = Wave::sine, .frequency = 500, .sustain = 0.6};
  Voice sung = plain;
  sung.vibrato = {0.5, 10};
  Voice shaken = plain;
  shaken.tremolo = {1, 10};
  EXPECT_LT(strength(samples_of(plain), 510, 0.1, 0.5), 0.01);
  EXPECT_GT(strength(samples_of(sung), 510, 0.1, 0.5), 0.3);
  EXPECT_NEAR(strength(samples_of(shaken), 510, 0.1, 0.5), 0.2, 0.02);
}

TEST(Voice, FiltersFallByTwelveDecibelsAnOctave) {
  const auto tilt = [](std::optional<Sweep> lowpass, std::optional<Sweep> highpass) {
    const Samples samples =
        samples_of({.wave = Wave::saw, .frequency = 100, .sustain = 0.3, .lowpass = lowpass, .highpass = highpass});
    return strength(samples, 1600, 0.1, 0.3) / strength(samples, 800, 0.1, 0.3);
  };
  EXPECT_NEAR(tilt({}, {}), 0.5, 0.01);
  EXPECT_NEAR(tilt(Sweep{200, 200}, {}), 0.5 / 4, 0.01);
  EXPECT_NEAR(tilt({}, Sweep{6000, 6000}), 0.5 * 4, 0.05);
}

TEST(Voice, NamesNotes) {
  EXPECT_EQ(note_frequency("A4"), 440);
  EXPECT_NEAR(note_frequency("c4").value(), 261.63, 0.01);
  EXPECT_EQ(note_frequency("A#2"), note_frequency("Bb2"));
  for (const char* bad : {"H4", "C", ".4", "Cx4", "C44"}) EXPECT_FALSE(note_frequency(bad)) << bad;
}

TEST(Synthesize, NeitherClipsNorClicks) {
  const Voice abrupt{.wave = Wave::sine,
                     .frequency = 53,
                     .level = 0.2,
                     .sustain = 0.013,
                     .release = 0,
                     .notes = {53, 71},
                     .step = 0.03};
  const Samples samples = synthesize({Layers(16, abrupt), 1.0}).value().samples;
  EXPECT_EQ(samples.front(), 0);
  EXPECT_EQ(samples.back(), 0);
  EXPECT_LT(largest_step(samples), 32'767 / 16);
  EXPECT_LT(std::ranges::max(samples), 32'767);
  EXPECT_LT(std::ranges::max(synthesize({Zzfx{.volume = 50}}).value().samples), 32'767);
}

TEST(Synthesize, LoopsJoin) {
  const Voice awkward{.wave = Wave::sine, .frequency = 61.7, .slide = 5, .vibrato = {1, 3.3}, .tremolo = {0.5, 7.1}};
  const Voice overhang{.wave = Wave::sine, .release = 0.3, .notes = {90, 130}, .step = 0.2};
  for (Recipe recipe : {preset(2), preset(4), Recipe{Layers{awkward}, {}, 0.37}, Recipe{Layers{overhang}, {}, 0.37}}) {
    for (recipe.seed = 0; recipe.seed < 8; ++recipe.seed) {
      const Sound sound = synthesize(recipe).value();
      ASSERT_TRUE(sound.loop);
      ASSERT_EQ(sound.samples.size(), samples_in(*recipe.loop));
      EXPECT_LE(std::abs(sound.samples.front() - sound.samples.back()), largest_step(sound.samples));
    }
  }
}

TEST(Synthesize, RefusesSilenceAndRunawayFilters) {
  EXPECT_THAT(synthesize({Zzfx{.volume = 0}}).error().cause, HasSubstr("silent"));
  EXPECT_THAT(synthesize({Zzfx{.sustain = 1, .filter = 16'000}}).error().cause, HasSubstr("without bound"));
}

// A sound keeps its samples for ever.
TEST(Synthesize, GivesThePinnedSamples) {
  std::vector<Recipe> recipes = {{Sfxr{.wave = 3, .vib_strength = 0.3, .vib_speed = 0.4, .lpf_freq = 0.6}},
                                 {Zzfx{.shape = 4, .shape_curve = 1.5, .noise = 0.3, .delay = 0.05, .filter = -900}}};
  for (std::size_t index = 0; index < preset_names.size(); ++index) recipes.push_back(preset(index));
  std::vector<std::string> hashes;
  for (Recipe recipe : recipes) {
    const Bytes plain = encode_wav(synthesize(recipe).value());
    recipe.seed = 7;
    const Bytes varied = encode_wav(synthesize(recipe).value());
    EXPECT_NE(plain, varied);
    hashes.push_back(Digest{}.with(plain).with(varied).hex().substr(0, 12));
  }
  EXPECT_THAT(hashes, testing::ElementsAre("a977f6d4c9e2", "a6558589075b", "ba68190d9224", "4b327ddb4365",
                                           "fddd3abb4cd4", "1fbeb6dd05bb", "f2cf47b5a03f"));
}

TEST(Pasted, ReadsAShareStringInAnyWrapping) {
  const std::string defaults =
      "11111BxFXqy8SqwaSHKhdQtwC3NfDsBL634G6Gp4JLee2P4gTkxkVhg78qXTfXxHMHL81tZ7gZJ1azLJ66Bv5xDGsZRBCYqsAY6FfNwD2MhzRvhf"
      "k7"
      "du1MLb";
  for (const std::string& text : {defaults, "#" + defaults, " https://sfxr.me/#" + defaults + "\r\n"}) {
    const Result<Sfxr> sliders = parse_sfxr(text);
    ASSERT_OK(sliders);
    for (const auto& [name, slider] : sfxr_sliders) EXPECT_NEAR(*sliders.*slider, Sfxr{}.*slider, 1e-6) << name;
  }
  for (const std::string& bad : {defaults.substr(0, 100), defaults + "zzzzzzzz", defaults + "0", std::string()}) {
    EXPECT_FALSE(parse_sfxr(bad)) << bad;
  }
}

TEST(Pasted, ReadsAZzfxListInAnyWrapping) {
  for (const char* text : {"zzfx(...[,,925,.04,,6e-1]); // Game over [2]", "[ , undefined, 925, 0.04, null, +.6 ],",
                           "zzfx(1,.05,925,.04,0,.6)", ",,925,.04,,.6,"}) {
    const Result<Zzfx> sound = parse_zzfx(text);
    ASSERT_OK(sound);
    EXPECT_EQ((std::array{sound->volume, sound->frequency, sound->attack, sound->release}),
              (std::array{1.0, 925.0, 0.04, 0.6}));
  }
  for (const char* bad : {"[]", "[1,two]", "[,,,-1]", "[1e99]", ",,,,,,,,,,,,,,,,,,,,,1"})
    EXPECT_FALSE(parse_zzfx(bad)) << bad;
}

}  // namespace
}  // namespace kiln::test
