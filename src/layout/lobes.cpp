// A shape's depth is a landscape. Each peak founds a lobe, unless the pass to a higher one is nearly as high.
#include <map>

#include "layout/pieces.h"
#include "shape/necks.h"

namespace kiln::cleaning {
namespace {

constexpr double thickest_neck = 0.6;
// A lobe with under this share of the largest one's area is a limb.
constexpr double least_lobe = 0.16;

struct Basin {
  Point peak;
  int height = 0;
  int area = 0;
};

struct Pass {
  int a = 0;
  int b = 0;
  int height = 0;
};

class Landscape {
 public:
  Landscape(const Shape& shape, int step)
      : basin_of_((shape.box.w + step - 1) / step, (shape.box.h + step - 1) / step, -1) {
    Grid<int> cover(basin_of_.size());
    for (const Run& run : shape.runs) {
      int* row = cover.row((run.y - shape.box.y) / step);
      for (int x = run.x0 - shape.box.x, end = run.x1 - shape.box.x; x < end; x = (x / step + 1) * step) {
        row[x / step] += std::min(end, (x / step + 1) * step) - x;
      }
    }
    Mask filled(cover.size());
    std::ranges::transform(cover.pixels(), filled.pixels().begin(), [&](int ink) { return ink * 2 >= step * step; });
    const Depths depths = depths_of(filled);
    std::vector<Point> order;
    for (int y = 0; y < cover.height(); ++y) {
      for (int x = 0; x < cover.width(); ++x) {
        if (cover.at(x, y) > 0) order.push_back({x, y});
      }
    }
    std::ranges::stable_sort(order, std::greater{}, [&](Point at) { return depths.at(at.x, at.y); });
    for (const Point at : order) settle(at, depths);
  }

  [[nodiscard]] int basin_at(int x, int y) const { return basin_of_.at(x, y); }

  std::vector<Basin> basins;  // the highest first
  std::vector<Pass> passes;   // likewise

 private:
  void settle(Point at, const Depths& depths) {
    const int height = depths.at(at.x, at.y);
    int& own = basin_of_.at(at.x, at.y);
    int highest = -1;
    for (const Point way : eight_ways) {
      const Point to{at.x + way.x, at.y + way.y};
      if (!basin_of_.bounds().contains(to.x, to.y) || basin_of_.at(to.x, to.y) < 0) continue;
      const int theirs = basin_of_.at(to.x, to.y);
      if (own >= 0 && theirs != own) passes.push_back({own, theirs, height});
      if (depths.at(to.x, to.y) > highest) std::tie(highest, own) = std::pair{depths.at(to.x, to.y), theirs};
    }
    if (own < 0) {
      own = static_cast<int>(basins.size());
      basins.push_back({at, height});
    }
    ++basins[own].area;
  }

  Grid<int> basin_of_;
};

/// A depth counts from the middle of the outermost square.
double neck_of(const Pass& pass, const Basin& lower) {
  return std::max(0.0, pass.height - 1.5) / std::max(1.0, lower.height - 1.5);
}

/// Each set goes by its highest basin, whose area becomes that of them all.
DisjointSets merge_basins(Landscape& land) {
  DisjointSets sets(land.basins.size());
  const auto merge_where = [&](const auto& should) {
    for (const Pass& pass : land.passes) {
      const auto [higher, lower] = std::minmax({sets.find(pass.a), sets.find(pass.b)});
      if (higher == lower || !should(pass, land.basins[higher], land.basins[lower])) continue;
      sets.join(higher, lower);
      land.basins[higher].area += land.basins[lower].area;
    }
  };
  constexpr int least_height = 6;
  merge_where([](const Pass& pass, const Basin& /*higher*/, const Basin& lower) {
    return lower.height < least_height || neck_of(pass, lower) > thickest_neck;
  });
  const int largest = std::ranges::max(land.basins, {}, &Basin::area).area;
  merge_where([&](const Pass& /*pass*/, const Basin& higher, const Basin& lower) {
    return std::min(higher.area, lower.area) < largest * least_lobe;
  });
  return sets;
}

}  // namespace

Lobes find_lobes(const Shape& shape, int step) {
  Landscape land(shape, step);
  DisjointSets sets = merge_basins(land);
  const Rect box = shape.box;
  Lobes lobes;
  std::vector<int> lobe_of(land.basins.size());
  for (int basin = 0; basin < std::ssize(lobe_of); ++basin) {
    lobe_of[basin] = sets.find(basin) == basin ? static_cast<int>(lobes.pieces.size()) : lobe_of[sets.find(basin)];
    if (sets.find(basin) != basin) continue;
    const Point peak = land.basins[basin].peak;
    lobes.pieces.push_back({.core = {box.x + std::min(peak.x * step + step / 2, box.w - 1),
                                     box.y + std::min(peak.y * step + step / 2, box.h - 1)}});
  }
  for (const Run& run : shape.runs) {
    const auto lobe_at = [&](int x) { return lobe_of[land.basin_at((x - box.x) / step, (run.y - box.y) / step)]; };
    for (int start = run.x0, x = start; start < run.x1;) {
      x = std::min(run.x1, box.x + ((x - box.x) / step + 1) * step);
      if (x < run.x1 && lobe_at(x) == lobe_at(start)) continue;
      lobes.pieces[lobe_at(start)].shape.add({run.y, start, x});
      start = x;
    }
  }
  std::map<std::pair<int, int>, double> necks;
  for (const Pass& pass : land.passes) {
    const auto [higher, lower] = std::minmax({sets.find(pass.a), sets.find(pass.b)});
    if (higher != lower) necks.try_emplace({lobe_of[higher], lobe_of[lower]}, neck_of(pass, land.basins[lower]));
  }
  for (const auto& [pair, neck] : necks) lobes.links.push_back({pair.first, pair.second, neck});
  return lobes;
}

}  // namespace kiln::cleaning
