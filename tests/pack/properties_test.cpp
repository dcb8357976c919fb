#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <bit>
#include <climits>
#include <cmath>
#include <set>

#include "core/pixel.h"
#include "pack/frames.h"
#include "spritekiln/pack.h"
#include "spritekiln/random.h"

namespace kiln {
namespace {

constexpr int longest_frame = 7;
constexpr int longest_animation = 4;

int margin(const PackOptions& options) { return options.extrude > 0 ? options.extrude : options.bleed ? 1 : 0; }

/// A page holds any one animation, and not much more.
PackOptions any_options(Random& random) {
  const auto flip = [&] { return random.integer(0, 1) == 1; };
  PackOptions options{.padding = random.integer(0, 2),
                      .dedupe = flip(),
                      .trim = flip(),
                      .extrude = random.integer(0, 2),
                      .upscale = random.integer(1, 3),
                      .power_of_two = flip(),
                      .premultiply = flip()};
  options.bleed = !options.premultiply && flip();
  const unsigned side = 2 * (longest_frame * options.upscale + 2 * margin(options)) + options.padding;
  options.max_size = static_cast<int>(options.power_of_two ? std::bit_ceil(side) : side + random.integer(0, 20));
  return options;
}

/// Clear pixels have a colour too, which must reach no page.
Image any_frame(Size size, Random& random) {
  Image frame(size);
  const double density = random.next() * random.next();
  for (Rgba& pixel : frame.pixels()) {
    pixel = std::bit_cast<Rgba>(random.next_bits());
    if (random.next() > density) pixel.a = 0;
  }
  return frame;
}

/// Some frames are those of earlier sprites, in place or moved.
std::vector<NamedFrames> any_sprites(Random& random) {
  std::vector<NamedFrames> sprites(random.integer(1, 25));
  std::vector<Image> seen;
  for (int index = 0; index < std::ssize(sprites); ++index) {
    NamedFrames& named = sprites[index];
    named.key = std::to_string(index);
    const Size size{random.integer(1, longest_frame), random.integer(1, longest_frame)};
    for (int count = random.integer(1, 3); count > 0; --count) {
      Animation& animation = named.animations.emplace_back(Animation{.name = std::to_string(count)});
      for (int length = random.integer(1, longest_animation); length > 0; --length) {
        animation.frames.push_back(static_cast<int>(named.frames.size()));
        animation.durations.push_back(100);
        seen.push_back(any_frame(size, random));
        const int last = static_cast<int>(seen.size()) - 1;
        const Image& source = seen[random.next() < 0.4 ? random.integer(0, std::min(last, 5)) : last];
        named.frames.emplace_back(size).paste(source, random.integer(0, 1), 0);
      }
    }
  }
  return sprites;
}

Rgba plain_premultiplied(Rgba color) {
  const auto scaled = [&](int sample) { return static_cast<std::uint8_t>(std::lround(sample * color.a / 255.0)); };
  return {scaled(color.r), scaled(color.g), scaled(color.b), color.a};
}

/// The sprite's whole box, a pixel at a time.
Image plain_box(const Image& frame, const PackOptions& options) {
  Image box(frame.width() * options.upscale, frame.height() * options.upscale);
  for (int y = 0; y < box.height(); ++y) {
    for (int x = 0; x < box.width(); ++x) {
      const Rgba color = frame.at(x / options.upscale, y / options.upscale);
      if (color.a != 0) box.at(x, y) = options.premultiply ? plain_premultiplied(color) : color;
    }
  }
  return box;
}

/// The colours, made clear, of the visible pixels that are nearest to a place.
std::set<std::uint32_t> plain_nearest(ImageView image, Point place) {
  std::set<std::uint32_t> colors = {0};
  int least = INT_MAX;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      const Rgba color = image.at(x, y);
      const int across = std::abs(x - place.x);
      const int down = std::abs(y - place.y);
      const int distance = 2 * std::max(across, down) + std::min(across, down);
      if (color.a == 0 || distance > least) continue;
      if (distance < least) colors.clear();
      least = distance;
      colors.insert(bits_of({color.r, color.g, color.b, 0}));
    }
  }
  return colors;
}

/// Each texel of the cell and its margin comes from `own` alone.
bool shows_only(const Image& page, Rect rect, ImageView own, const PackOptions& options) {
  const Rect slot = rect.grown(margin(options));
  for (int y = slot.y; y < slot.bottom(); ++y) {
    for (int x = slot.x; x < slot.right(); ++x) {
      Point place{x - rect.x, y - rect.y};
      if (options.extrude > 0) place = {std::clamp(place.x, 0, rect.w - 1), std::clamp(place.y, 0, rect.h - 1)};
      const Rgba color = own.bounds().contains(place.x, place.y) ? own.at(place.x, place.y) : Rgba{};
      const bool right = color.a == 0 && options.bleed ? plain_nearest(own, place).contains(bits_of(page.at(x, y)))
                                                       : page.at(x, y) == color;
      if (!right) return false;
    }
  }
  return true;
}

template <class Property>
bool holds_for_any_atlas(Property property) {
  return rc::check([&](std::uint32_t seed) {
    Random random(seed);
    for (int round = 0; round < 3; ++round) {
      const PackOptions options = any_options(random);
      const std::vector<NamedFrames> sprites = any_sprites(random);
      property(sprites, options, pack(sprites, options).value());
    }
  });
}

TEST(PackProperty, EveryFrameComesBackWithAMarginOfItsOwnColors) {
  EXPECT_TRUE(holds_for_any_atlas([](const auto& sprites, const PackOptions& options, const Atlas& atlas) {
    RC_ASSERT(atlas.premultiplied == options.premultiply);
    for (const NamedFrames& named : sprites) {
      const Sprite& sprite = *atlas.find(named.key);
      for (std::size_t frame = 0; frame < named.frames.size(); ++frame) {
        const Image box = plain_box(named.frames[frame], options);
        const Cell& cell = sprite.cells[frame];
        const Rect kept = options.trim ? content_bounds(box) : box.bounds();
        RC_ASSERT(sprite.size == box.size());
        RC_ASSERT((Rect{cell.offset.x, cell.offset.y, cell.rect.w, cell.rect.h} == kept));
        if (!kept.empty()) RC_ASSERT(shows_only(atlas.pages[cell.page], cell.rect, box.crop(kept), options));
      }
    }
  }));
}

TEST(PackProperty, CellsKeepApartOnPagesThatHoldNothingElse) {
  EXPECT_TRUE(holds_for_any_atlas([](const auto& /*sprites*/, const PackOptions& options, Atlas atlas) {
    std::vector<std::vector<Rect>> slots(atlas.pages.size());
    for (const Sprite& sprite : atlas.sprites) {
      for (const Cell& cell : sprite.cells) {
        if (cell.rect.empty()) continue;
        const Rect slot = cell.rect.grown(margin(options));
        RC_ASSERT(std::ranges::all_of(slots.at(cell.page), [&](Rect other) {
          return (options.dedupe && other == slot) || intersect(slot.grown(options.padding), other).empty();
        }));
        slots[cell.page].push_back(slot);
      }
    }
    for (std::size_t index = 0; index < slots.size(); ++index) {
      Image& page = atlas.pages[index];
      Rect covered;
      for (const Rect slot : slots[index]) {
        covered = unite(covered, slot);
        page.paste(Image(slot.size()), slot.x, slot.y);
      }
      const auto side = [&](unsigned used) {
        return static_cast<int>(options.power_of_two ? std::bit_ceil(used) : used);
      };
      RC_ASSERT((page.bounds() == Rect{covered.x, covered.y, side(covered.w), side(covered.h)}));
      RC_ASSERT(std::max(page.width(), page.height()) <= options.max_size);
      RC_ASSERT(page == Image(page.size()));
    }
  }));
}

TEST(PackProperty, EachAnimationLiesOnOnePage) {
  EXPECT_TRUE(holds_for_any_atlas([](const auto& /*sprites*/, const PackOptions& /*options*/, const Atlas& atlas) {
    for (const Sprite& sprite : atlas.sprites) {
      for (const Animation& animation : sprite.animations) {
        std::set<int> pages;
        for (const int frame : animation.frames) {
          if (!sprite.cells[frame].rect.empty()) pages.insert(sprite.cells[frame].page);
        }
        RC_ASSERT(pages.size() <= 1U);
      }
    }
  }));
}

TEST(PackProperty, StoredTilesGiveTheSameAtlas) {
  EXPECT_TRUE(holds_for_any_atlas([](const auto& sprites, const PackOptions& options, const Atlas& atlas) {
    TileStore store;
    std::vector<Result<LooseSprite>> trimmed;
    for (NamedFrames doomed : sprites) {
      store.keep(trimmed.emplace_back(loosen(doomed)).value());
      doomed.frames.clear();
    }
    RC_ASSERT(pack_trimmed(std::move(trimmed), options, serial_for).value() == atlas);
  }));
}

}  // namespace
}  // namespace kiln
