#include "portrait/roster.h"

#include <climits>

#include "core/fail.h"
#include "portrait/draws.h"
#include "portrait/dye.h"
#include "portrait/tint.h"

namespace kiln::faces {
namespace {

constexpr int swatch_pixels = 64;

/// A row for each accent: the same few pixels, from all over what changes, as that accent colours them.
Image swatches_of(const Image& base, const SpeciesOptions& options, int main_grey) {
  const auto changes = [&](Rgba color) {
    return accent_of(color, options.protect) || (options.dye && takes_dye(color, options.protect));
  };
  const std::int64_t count = std::ranges::count_if(base.pixels(), changes);
  Image sample(swatch_pixels, 1);
  std::int64_t seen = 0;
  for (const Rgba color : base.pixels()) {
    if (changes(color)) sample.pixels()[static_cast<std::size_t>(seen++ * swatch_pixels / count)] = color;
  }
  Image swatches(swatch_pixels, accent_count(options.variation));
  for (int row = 0; row < swatches.height(); ++row)
    swatches.paste(recolored_plain(sample, options.protect, accent_recipe(row + 1, options), main_grey), 0, row);
  return swatches;
}

/// Who wears what. Accents count from 0 here.
class Wardrobe {
 public:
  Wardrobe(Image swatches, std::vector<int> wearers) : swatches_(std::move(swatches)), wearers_(std::move(wearers)) {
    begin_round();
  }

  /// `own` wins a tie.
  int take(int own) {
    int best = own;
    for (int accent = 0; accent < swatches_.height(); ++accent) best = room_[accent] > room_[best] ? accent : best;
    ++wearers_[best];
    mark_taken(best);
    if (std::ranges::min(wearers_) > round_) begin_round();
    return best;
  }

 private:
  void begin_round() {
    round_ = std::ranges::min(wearers_);
    room_.assign(wearers_.size(), INT_MAX);
    for (int accent = 0; accent < swatches_.height(); ++accent) {
      if (wearers_[accent] > round_) mark_taken(accent);
    }
  }

  void mark_taken(int taken) {
    for (int accent = 0; accent < swatches_.height(); ++accent) {
      int distance = 0;
      for (int x = 0; x < swatch_pixels; ++x) distance += unlikeness(swatches_.at(x, accent), swatches_.at(x, taken));
      room_[accent] = std::min(room_[accent], distance);
    }
    room_[taken] = -1;
  }

  Image swatches_;
  std::vector<int> wearers_;
  int round_ = 0;          // how many wear the least worn accent
  std::vector<int> room_;  // each one's distance from the nearest that is taken in this round, or -1 if it is taken
};

}  // namespace

Result<std::vector<int>> share_accents(std::span<const Champion> champions, const Image& base,
                                       const SpeciesOptions& options, int main_grey) {
  std::vector<int> wearers(accent_count(options.variation));
  for (const Champion& champion : champions) {
    if (const Result<void> known = check_accent(champion.accent, options.variation); !known) return fail(known.error());
    if (champion.accent > 0) ++wearers[champion.accent - 1];
  }
  Wardrobe wardrobe(swatches_of(base, options, main_grey), std::move(wearers));
  std::vector<int> accents(champions.size());
  for (std::size_t at = 0; at < champions.size(); ++at) {
    const auto [id, kept] = champions[at];
    accents[at] = kept > 0 ? kept : 1 + wardrobe.take(own_accent(id, options.variation) - 1);
  }
  return accents;
}

}  // namespace kiln::faces
