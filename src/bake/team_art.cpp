#include "bake/team_art.h"

#include <algorithm>
#include <utility>

#include "draw/inks.h"
#include "transform/team_palette.h"

namespace kiln {
namespace {

static_assert(Drawing::team_shades == std::tuple_size_v<TeamRamp>);

/// The indices move up by one, so that 0 is the only clear one whatever the drawing's palette holds.
TeamArt drawn_art(const Drawing& drawing, std::span<const Team> teams) {
  TeamArt art;
  const auto index = [&](std::uint8_t ink) { return drawing.palette[ink].a != 0 ? ink + 1U : 0U; };
  for (const Grid<std::uint8_t>& frame : drawing.frames) {
    Indices& indices = art.frames.emplace_back(frame.size());
    if (drawing.facets.empty()) {
      std::ranges::transform(frame.pixels(), indices.row(0), index);
      continue;
    }
    // The light is put back after the turn.
    const Grid<Facet>& facets = drawing.facets[art.frames.size() - 1];
    const int zoom = frame.width() / facets.width();
    for (int y = 0; y < frame.height(); ++y) {
      for (int x = 0; x < frame.width(); ++x) indices.row(y)[x] = index(index_of(facets.row(y / zoom)[x / zoom].plain));
    }
  }
  Palette palette = {Rgba{}};
  palette.insert(palette.end(), drawing.palette.begin(), drawing.palette.end());
  art.palettes.assign(std::max<std::size_t>(1, teams.size()), palette);
  for (std::size_t team = 0; team < teams.size(); ++team) {
    std::ranges::copy(team_ramp(teams[team].color), art.palettes[team].begin() + 1 + Drawing::first_team_shade);
  }
  return art;
}

TeamArt painted_art(std::span<const Image> frames, TeamRule rule, std::span<const Team> teams) {
  Indexed indexed = index_colors(frames);
  if (teams.empty()) return {std::move(indexed.frames), {std::move(indexed.palette)}};

  const std::vector<PaintShare> shares = find_team_paint(frames, indexed, rule);
  TeamArt art{.frames = std::move(indexed.frames)};
  for (const Team& team : teams) art.palettes.push_back(team_palette(indexed.palette, shares, team_ramp(team.color)));
  return art;
}

}  // namespace

bool has_team_paint(const Art& art) {
  if (art.team_rule == TeamRule::none) return false;
  if (const auto* drawing = std::get_if<Drawing>(&art.frames)) return drawing->has_team_paint();
  return holds_team_paint(std::get<std::vector<Image>>(art.frames), art.team_rule);
}

TeamArt team_art(const Art& art, std::span<const Team> teams) {
  if (const auto* drawing = std::get_if<Drawing>(&art.frames)) return drawn_art(*drawing, teams);
  return painted_art(art.views.empty() ? std::get<std::vector<Image>>(art.frames) : art.views, art.team_rule, teams);
}

}  // namespace kiln
