// What judging patch by patch leaves behind: flaws in the art, and crumbs beside it.
#include "matte/judging.h"

namespace kiln::cleaning {
namespace {

/// Whether most of what lies round a hole can be told from the backdrop. If not, it is a flaw in pale art.
bool has_walls(const Judging& sheet, const Shape& hole) {
  constexpr int blur = 3;
  std::int64_t sides = 0;
  std::int64_t walls = 0;
  hole.each_pixel([&](int x, int y) {
    for (const Point way : four_ways) {
      if (sheet.cutting.labels.at(x + way.x, y + way.y) != art) continue;
      int boldest = 0;
      for (Point at{x + way.x, y + way.y};
           sheet.odds.bounds().contains(at.x, at.y) && std::abs(at.x - x + at.y - y) <= blur;
           at = {at.x + way.x, at.y + way.y}) {
        boldest = std::max<int>(boldest, sheet.cutting.distance.at(at.x, at.y));
      }
      ++sides;
      walls += boldest > sheet.tolerance + 8 ? 1 : 0;
    }
  });
  return walls * 3 >= sides * 2;
}

}  // namespace

void settle_holes(const Judging& sheet) {
  for (const Shape& hole : find_shapes(sheet.cutting.labels, clear, clear, Touch::sides)) {
    if (touches_edge(hole.box, sheet.odds.size())) continue;
    std::int64_t like = 0;
    hole.each_pixel([&](int x, int y) {
      const bool veiled = sheet.cutting.look.at(Network::veil, x, y) > even_odds ||
                          sheet.cutting.look.at(Network::shadow, x, y) > even_odds;
      like += sheet.cutting.distance.at(x, y) <= 2 * sheet.tolerance || is_muddied(sheet, x, y) || veiled ? 1 : 0;
    });
    if (sheet.options.pockets == false || like * 10 < hole.area ||
        (!sheet.options.pockets && !has_walls(sheet, hole))) {
      paint(sheet.cutting.labels, hole, art);
    } else {
      sheet.cutting.matte.pockets += hole.area > 4 ? 1 : 0;
    }
  }
}

void sweep_crumbs(const Judging& sheet) {
  Cutting& cutting = sheet.cutting;
  for (const Shape& crumb : find_shapes(cutting.labels, art, art, Touch::corners)) {
    if (length_of(crumb.box) * 8 > cutting.figure) continue;
    int boldest = 0;
    crumb.each_pixel([&](int x, int y) { boldest = std::max<int>(boldest, cutting.distance.at(x, y)); });
    if (boldest <= 2 * std::max(sheet.tolerance, gap_slack)) paint(cutting.labels, crumb, clear);
  }
}

}  // namespace kiln::cleaning
