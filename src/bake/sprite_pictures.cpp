#include "bake/sprite_pictures.h"

#include <utility>

#include "bake/sunlight.h"
#include "bake/team_art.h"
#include "draw/inks.h"
#include "transform/line_map.h"
#include "transform/underlay.h"

namespace kiln {
namespace {

/// A program's pixels are repeated `scale` times, and a sheet's are its own.
int outline_thickness(const Art& art) {
  return !art.look.outer_outline ? 0 : art.source == Source::program ? art.scale : 1;
}

std::vector<std::vector<Slanted>> turned_frames(const Art& art, std::vector<Indices> frames, const Palette& palette) {
  std::vector<std::vector<Slanted>> turned;
  if (!art.views.empty()) {
    const std::size_t each = art.look.sunlit ? art.turns() : slant_count(art.turns());
    for (std::size_t at = 0; at < frames.size(); ++at) {
      if (at % each == 0) turned.emplace_back();
      turned.back().push_back({std::move(frames[at]), art.view_corners[at]});
    }
    return turned;
  }
  const Fineness fineness = art.look.keep_details ? fineness_of(frames) : Fineness{};
  for (const Indices& frame : frames) {
    turned.push_back(
        slants_of(frame, palette, art.axis(), slant_count(art.turns()), art.look.keep_details ? &fineness : nullptr));
  }
  return turned;
}

void spread_over_headings(std::vector<Slanted>& slants, int headings) {
  std::vector<Slanted> all(headings);
  for (int heading = 0; heading < headings; ++heading) all[heading] = slants[bearing_of(heading, headings).slant];
  slants = std::move(all);
}

void light_drawing(const Art& art, const Drawing& drawing, Pictures& pictures) {
  for (std::size_t frame = 0; frame < pictures.bodies.size(); ++frame) {
    std::vector<Slanted>& bodies = pictures.bodies[frame];
    std::vector<Sunlight> slants;
    for (const Slanted& slanted : bodies) {
      const double degrees = 90.0 * static_cast<int>(slants.size()) / slant_count(art.turns());
      slants.emplace_back(slanted, drawing.facets[frame], art.scale, art.axis(), degrees);
    }
    spread_over_headings(bodies, art.turns());
    for (int heading = 0; heading < art.turns(); ++heading) {
      const Bearing bearing = bearing_of(heading, art.turns());
      slants[bearing.slant].shine_on(bodies[heading].indices, before_quarters(art.look.sun, bearing.quarters));
    }
  }
}

void add_outlines(const Art& art, Pictures& pictures) {
  for (std::vector<Slanted>& bodies : pictures.bodies) {
    for (Slanted& body : bodies) body = with_outline(body, pictures.palettes.front(), outline_thickness(art));
  }
  const Ink ink = art.source == Source::program ? art.look.outline_ink : Ink::clear;
  for (Palette& palette : pictures.palettes) {
    add_outline_colors(palette, ink != Ink::clear ? palette[index_of(ink) + 1] : *art.look.outer_outline);
  }
}

void add_shadows(const Art& art, Pictures& pictures) {
  const int headings = art.turns();
  for (std::vector<Slanted>& bodies : pictures.bodies) {
    // Light changes no alpha, so any of a slant's headings gives its shadow.
    std::vector<Slanted> shadows(slant_count(headings));
    for (int heading = 0; heading < headings; ++heading) {
      const int slant = bearing_of(heading, headings).slant;
      const Slanted& body = bodies[pictures.by_heading ? heading : slant];
      if (shadows[slant].indices.empty()) shadows[slant] = shadow_of(body, pictures.palettes.front());
    }
    if (art.look.cast_shadow == CastShadow::apart) {
      pictures.shadows.push_back(std::move(shadows));
      continue;
    }
    if (!pictures.by_heading) spread_over_headings(bodies, headings);
    for (int heading = 0; heading < headings; ++heading) {
      const auto [slant, quarters] = bearing_of(heading, headings);
      bodies[heading] = over_shadow(bodies[heading], shadows[slant], before_quarters(shadow_offset(art), quarters));
    }
  }
  pictures.by_heading = pictures.by_heading || art.look.cast_shadow == CastShadow::beneath;
  for (Palette& palette : pictures.palettes) add_shadow_colors(palette, shadow_color);
}

}  // namespace

Pictures pictures_of(const Art& art, std::span<const Team> teams) {
  TeamArt indexed = team_art(art, teams);
  Pictures pictures{.palettes = std::move(indexed.palettes), .by_heading = art.look.sunlit};
  pictures.bodies = turned_frames(art, std::move(indexed.frames), pictures.palettes.front());
  const auto* drawing = std::get_if<Drawing>(&art.frames);
  if (drawing != nullptr && art.look.sunlit) light_drawing(art, *drawing, pictures);
  if (art.look.outer_outline) add_outlines(art, pictures);
  if (art.look.cast_shadow != CastShadow::none) add_shadows(art, pictures);
  return pictures;
}

Point shadow_offset(const Art& art) {
  const int length = art.look.altitude * art.scale;
  return {-art.look.sun.x * length, -art.look.sun.y * length};
}

int look_margin(const Art& art) {
  const bool strays = art.look.keep_details && art.turns() > 1;
  return outline_thickness(art) + (strays ? LineMap::most_stray : 0) +
         (art.look.cast_shadow != CastShadow::none ? art.look.altitude * art.scale : 0);
}

Point before_quarters(Point way, int quarters) {
  for (; quarters > 0; --quarters) way = {way.y, -way.x};
  return way;
}

}  // namespace kiln
