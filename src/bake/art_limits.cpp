#include "bake/art_limits.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <string>
#include <utility>

#include "bake/sprite_pictures.h"
#include "core/fail.h"
#include "core/size_limits.h"
#include "transform/headings.h"

namespace kiln {
namespace {

struct Bulk {
  std::int64_t cells = 0;
  double pixels = 0;  ///< Of the untrimmed boxes. A far pivot can take this past any integer.
};

Result<Bulk> bulk_of(const Art& art, const ArtFacts& facts, int teams) {
  const auto refuse = [&](std::string field, const std::string& cause, std::string mend) {
    return fail({art.file, 0, std::move(field), fmt::format("\"{}\" {}", art.key, cause), std::move(mend)});
  };
  const int frames = facts.frames;
  if (frames > limits::sprite_frames) {
    return refuse("frames", fmt::format("has {} frames, past the limit of 1,024", frames), "split it into several");
  }
  if (art.headings < 1 || art.headings > limits::sprite_headings) {
    return refuse("headings", fmt::format("has {} headings, and the limit is 1 to 360", art.headings),
                  "give a count in that range, such as 24");
  }
  if (teams > limits::sprite_teams) {
    return refuse("teams", fmt::format("has {} teams, past the limit of 32", teams), "declare fewer teams");
  }

  const Size frame = facts.size;
  const double side = turning_side(frame, snap_pivot(art.pivot));
  const double width = (art.turns() > 1 ? side : frame.w) + 2 * look_margin(art);
  const double height = (art.turns() > 1 ? side : frame.h) + 2 * look_margin(art);
  const int cells = frames * art.headings * (std::max(1, teams) + (art.look.cast_shadow == CastShadow::apart ? 1 : 0));
  const double pixels = width * height * cells;
  if (std::isnan(pixels) || pixels > limits::sprite_pixels) {
    return refuse("",
                  fmt::format("bakes to {} cells of {:.6g}x{:.6g}, past the limit of 64 megapixels for a sprite", cells,
                              width, height),
                  "make it smaller, or give it fewer frames, headings or teams");
  }
  // A marker's place takes as much room as a cell does.
  return Bulk{cells + std::ssize(art.markers) * frames * art.headings, pixels};
}

Result<void> check_shadow_keys(std::span<const Art> arts) {
  std::set<std::string> taken;
  for (const Art& art : arts) {
    if (art.look.cast_shadow == CastShadow::apart) taken.insert(shadow_key(art.key));
  }
  for (const Art& art : arts) {
    if (!taken.contains(art.key)) continue;
    return fail({.file = art.file,
                 .cause = fmt::format("the key \"{}\" is also that of a shadow that is cast apart", art.key),
                 .mend = "rename this sprite"});
  }
  return {};
}

}  // namespace

Size frame_size(const Art& art) {
  const auto* drawing = std::get_if<Drawing>(&art.frames);
  return drawing != nullptr ? drawing->size() : std::get<std::vector<Image>>(art.frames).front().size();
}

int frame_count(const Art& art) {
  const auto* drawing = std::get_if<Drawing>(&art.frames);
  if (drawing != nullptr) return static_cast<int>(drawing->frames.size());
  return static_cast<int>(std::get<std::vector<Image>>(art.frames).size()) / (art.painted_headings ? art.headings : 1);
}

std::vector<Image> frame_images(const Art& art) {
  const auto* drawing = std::get_if<Drawing>(&art.frames);
  return drawing != nullptr ? drawing->images() : std::get<std::vector<Image>>(art.frames);
}

Result<void> check_limits(const Art& art) {
  return bulk_of(art, {frame_size(art), frame_count(art)}, 0).map([](const Bulk& /*bulk*/) {});
}

Result<void> check_limits(const Load& load) {
  Bulk total;
  for (std::size_t at = 0; at < load.arts.size(); ++at) {
    const Result<Bulk> bulk = bulk_of(load.arts[at], load.facts[at], static_cast<int>(load.teams_of(at).size()));
    if (!bulk) return fail(bulk.error());
    total = {total.cells + bulk->cells, total.pixels + bulk->pixels};
  }
  const std::string mend = "use fewer frames, headings or teams, or split the project";
  if (total.cells > limits::bake_cells) {
    return fail(fmt::format("the bake has {} cells, past the limit of 2 million", total.cells), mend);
  }
  if (total.pixels > limits::bake_pixels) {
    return fail(fmt::format("the bake has {:.0f} megapixels, past the limit of 2,048",
                            std::ceil(total.pixels / limits::megapixel)),
                mend);
  }
  return check_shadow_keys(load.arts);
}

}  // namespace kiln
