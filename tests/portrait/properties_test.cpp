#include <rapidcheck.h>

#include <bit>

#include "bases.h"
#include "core/pixel.h"
#include "portrait/tint.h"
#include "spritekiln/random.h"
#include "transform/team_paint.h"

namespace kiln::test {
namespace {

/// Any colours at any alpha, on from one pixel to all of them.
Image any_base(std::uint32_t seed) {
  Random random(seed);
  Image base(random.integer(1, 70), random.integer(1, 70));
  const double density = random.next() * random.next();
  for (Rgba& color : base.pixels()) color = random.next() < density ? std::bit_cast<Rgba>(random.next_bits()) : Rgba{};
  base.pixels()[random.integer(0, static_cast<int>(base.pixels().size()) - 1)] = rgb(random.next_bits());
  return base;
}

/// The published mask, in integers.
bool is_masked(Rgba color) {
  const int high = std::max({color.r, color.g, color.b});
  const int low = std::min({color.r, color.g, color.b});
  const bool grey = (high - low) * 100 < 22 * (255 - std::abs(high + low - 255));
  return color.a < 40 || grey || (high + low) * 100 < 12 * 510 || (high + low) * 100 > 85 * 510;
}

TEST(FaceProperties, ProtectedPixelsNeverChange) {
  EXPECT_TRUE(rc::check([](std::uint32_t seed, const std::string& id, bool champion) {
    const Image base = any_base(seed);
    const Species species = species_of(base);
    const Image face = species.portrait(species.recipe({id, champion, 1}).value());
    for (std::size_t at = 0; at < base.pixels().size(); ++at) {
      const Rgba own = base.pixels()[at];
      RC_ASSERT(face.pixels()[at].a == own.a);
      if (own.a > 0 && (is_masked(own) || is_team_paint(own))) RC_ASSERT(bits_of(face.pixels()[at]) == bits_of(own));
    }
  }));
}

TEST(FaceProperties, NoScarFloatsOrChangesAlpha) {
  EXPECT_TRUE(rc::check([](std::uint32_t seed, const std::string& id, std::uint8_t size) {
    const Image base = any_base(seed);
    const Species species = species_of(base);
    Recipe recipe = species.recipe({.id = id, .scars = 4}).value();
    for (const Scar& scar : recipe.scars) RC_ASSERT(base.at(scar.x, scar.y).a > 96);
    for (const std::optional<int> side : {std::optional<int>(), std::optional(size + 1)}) {
      const Image scarred = species.portrait(recipe, side);
      const Image smooth = species.portrait({recipe.hue, recipe.saturation, recipe.lightness}, side);
      for (std::size_t at = 0; at < smooth.pixels().size(); ++at) {
        const Rgba own = smooth.pixels()[at];
        RC_ASSERT((own.a > 96 ? scarred.pixels()[at].a == own.a : scarred.pixels()[at] == own));
      }
    }
  }));
}

TEST(FaceProperties, ANewScarLeavesAllElseAsItWas) {
  const Species species = species_of(beetle());
  EXPECT_TRUE(rc::check([&](const std::string& id, bool champion, std::uint8_t count) {
    Recipe more = species.recipe({id, champion, 0.5, count % 8 + 1}).value();
    more.scars.pop_back();
    RC_ASSERT(more == species.recipe({id, champion, 0.5, count % 8}).value());
  }));
}

TEST(FaceProperties, ChampionAndRosterNeverOverlap) {
  const Species species = species_of(beetle());
  const auto could_be_regular = [](const Recipe& recipe) {
    return std::abs(recipe.hue) <= 11.2 && std::abs(recipe.saturation - 1) <= 0.08 &&
           std::abs(recipe.lightness - 1) <= 0.05;
  };
  EXPECT_TRUE(rc::check([&](const std::string& id, std::uint8_t variance) {
    RC_ASSERT(could_be_regular(species.recipe({id, false, variance / 255.0}).value()));
    RC_ASSERT_FALSE(could_be_regular(species.recipe({id, true, variance / 255.0}).value()));
  }));
}

TEST(FaceProperties, TheFastRecolourMatchesThePlainOne) {
  EXPECT_TRUE(rc::check([](std::uint32_t seed, const std::string& id, bool champion) {
    const Image base = seed % 2 == 0 ? any_base(seed) : beetle();
    const Species species = species_of(base, {.protect = {horn_gold}});
    const Recipe recipe = species.recipe({id, champion, 1}).value();
    RC_ASSERT(pixel_hash(species.portrait(recipe)) == pixel_hash(faces::recolored_plain(base, {horn_gold}, recipe)));
  }));
}

}  // namespace
}  // namespace kiln::test
