#include <fmt/core.h>

#include <cmath>

#include "audit/pose.h"
#include "check/rules.h"
#include "core/maths.h"
#include "manifest/json.h"
#include "transform/paint_patches.h"
#include "transform/team_paint.h"

namespace kiln::check {
namespace {

using audit::is_solid;

using Vector = std::array<double, 3>;
using Matrix = std::array<Vector, 3>;

struct Eyes {
  std::string_view name;
  Matrix sees;  ///< On linear RGB.
};

/// Machado, Oliveira and Fernandes (2009), at full severity.
constexpr std::array<Eyes, 4> kinds_of_eyes = {{
    {"anyone", {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}},
    {"someone with deuteranopia",
     {{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}}},
    {"someone with protanopia",
     {{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}}},
    {"someone with tritanopia",
     {{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}}},
}};

/// In Oklab, where about 0.02 is the least that can be seen side by side. Small units far apart need more.
constexpr double least_distance = 0.07;

Vector times(const Matrix& matrix, Vector vector) {
  Vector product{};
  for (int row = 0; row < 3; ++row) {
    product[row] = matrix[row][0] * vector[0] + matrix[row][1] * vector[1] + matrix[row][2] * vector[2];
  }
  return product;
}

/// Björn Ottosson's Oklab.
Vector seen(Rgba color, const Eyes& eyes) {
  constexpr Matrix to_cones = {
      {{0.412221, 0.536333, 0.051446}, {0.211903, 0.680700, 0.107397}, {0.088302, 0.281719, 0.629979}}};
  constexpr Matrix to_lab = {
      {{0.210454, 0.793618, -0.004072}, {1.977998, -2.428592, 0.450594}, {0.025904, 0.782772, -0.808676}}};
  const auto linear = [](int sample) {
    return sample <= 10 ? sample / 3294.6 : maths::pow((sample / 255.0 + 0.055) / 1.055, 2.4);
  };
  Vector cones = times(to_cones, times(eyes.sees, {linear(color.r), linear(color.g), linear(color.b)}));
  for (double& cone : cones) cone = maths::pow(std::max(cone, 1e-9), 1.0 / 3);
  return times(to_lab, cones);
}

double distance(Vector a, Vector b) {
  return std::sqrt((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]) + (a[2] - b[2]) * (a[2] - b[2]));
}

/// Paint that has drifted further than the bake will follow, but not as far as a violet, a rose or a pink.
bool is_magenta(Rgba color) {
  const int low = std::min(color.r, color.b);
  const int high = std::max(color.r, color.b);
  return is_solid(color) && low - color.g > 70 && 2 * (high - low) < high - color.g && 2 * color.g < high;
}

}  // namespace

void check_paint(const Atlas& atlas, const Sprite& sprite, Findings& findings) {
  const auto plain =
      std::ranges::find_if(atlas.teams, [](const Team& team) { return !is_steel_tide_paint(team.color); });
  const bool has_teams = !sprite.teams.empty();
  if (has_teams && plain == atlas.teams.end()) return;
  const int team = has_teams ? static_cast<int>(plain - atlas.teams.begin()) : 0;
  std::vector<Image> cells;
  cells.reserve(sprite.frames);
  for (int frame = 0; frame < sprite.frames; ++frame) cells.emplace_back(atlas.pixels(sprite.cell(team, 0, frame)));
  const PaintPatches patches(cells);
  const auto is_left = [&](Rgba color) {
    return patches.is_paint(color) ||
           (!atlas.teams.empty() && is_magenta(color) && is_magenta(patches.main_shade(color)));
  };
  for (int frame = 0; frame < sprite.frames; ++frame) {
    const auto left = std::ranges::count_if(cells[frame].pixels(), is_left);
    if (left < 3) continue;
    findings.push_back({Rule::team_paint_left, has_teams ? Severity::error : Severity::warning, frame,
                        fmt::format("{} pixels are still magenta", left),
                        atlas.teams.empty() ? R"(declare "teams", or set "teams": false to keep the colour)"
                                            : R"(name that shade in "teamPaint", or set "teams": false to keep it)"});
    return;
  }
}

void check_teams(std::span<const Team> teams, Findings& findings) {
  for (std::size_t later = 1; later < teams.size(); ++later) {
    for (const Team& earlier : teams.first(later)) {
      const auto apart = [&](const Eyes& eyes) {
        return distance(seen(earlier.color, eyes), seen(teams[later].color, eyes));
      };
      const auto* eyes =
          std::ranges::find_if(kinds_of_eyes, [&](const Eyes& each) { return apart(each) < least_distance; });
      if (eyes == kinds_of_eyes.end()) continue;
      findings.push_back(
          {.rule = Rule::teams_alike,
           .severity = eyes == kinds_of_eyes.begin() ? Severity::error : Severity::warning,
           .measured = fmt::format("to {} it looks like the team {}: {:.2f} apart, where {} is needed", eyes->name,
                                   in_quotes(earlier.name), std::floor(apart(*eyes) * 100) / 100, least_distance),
           .mend = "make one of them lighter or darker",
           .key = teams[later].name});
      break;
    }
  }
}

}  // namespace kiln::check
