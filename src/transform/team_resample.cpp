#include "transform/team_resample.h"

#include "transform/resample.h"
#include "transform/team_paint.h"

namespace kiln {

Image area_average_apart(const Image& source, Size size) {
  Image scaled = area_average(source, size);
  if (std::ranges::none_of(source.pixels(), is_team_paint)) return scaled;
  const auto average_where = [&](bool team) {
    Image part = source;
    for (Rgba& color : part.pixels()) color = is_team_paint(color) == team ? color : Rgba{};
    return area_average(part, size);
  };
  const Image team = average_where(true);
  const Image other = average_where(false);
  for (std::size_t at = 0; at < scaled.pixels().size(); ++at) {
    Rgba& color = scaled.pixels()[at];
    if (team.pixels()[at].a == 0) continue;
    const Rgba chosen = team.pixels()[at].a * team_claim >= color.a ? team.pixels()[at] : other.pixels()[at];
    color = {chosen.r, chosen.g, chosen.b, color.a};
  }
  return scaled;
}

}  // namespace kiln
