// Drawings that touch: where they join, and how to cut them apart.
#include <climits>

#include "clean/layout.h"

namespace kiln::cleaning {
namespace {

// Where drawings touch, the ink across the join is under this share of the usual.
constexpr int neck_percent = 45;
// Without others to compare with, two halves need a far thinner neck: a dumbbell is one thing.
constexpr int lone_pair_neck_percent = 30;
// Pieces are within this of the size of the drawings that stand alone.
constexpr int size_slack_percent = 25;
// Repeats of one drawing agree on this share of their pixels, within `repeated_color`.
constexpr int alike_pieces_percent = 62;
constexpr int repeated_color = 56;
constexpr int most_pieces = 16;

/// A shape seen so that its pieces lie along x.
struct TurnedInk {
  Mask ink;
  bool side_by_side;
  [[nodiscard]] int length() const { return side_by_side ? ink.width() : ink.height(); }
  [[nodiscard]] int depth() const { return side_by_side ? ink.height() : ink.width(); }
  [[nodiscard]] Point place(int along, int across) const {
    return side_by_side ? Point{along, across} : Point{across, along};
  }
  [[nodiscard]] int at(int along, int across) const {
    const Point point = place(along, across);
    return ink.at(point.x, point.y);
  }
};

/// For each step across the shape, where the path that crosses least ink near `middle` lies.
std::vector<int> cheapest_seam(const TurnedInk& shape, int middle, int reach) {
  constexpr int ink_cost = 1024;
  constexpr int turn_cost = 32;
  constexpr int straying_cost = 16;
  const int first = std::max(0, middle - reach);
  const int width = std::min(shape.length() - 1, middle + reach) - first + 1;
  Grid<int> cost(width, shape.depth());
  const auto best_before = [&](int at, int across) {
    int best = at;
    const auto price = [&](int from) { return cost.at(from, across - 1) + (from == at ? 0 : turn_cost); };
    for (const int from : {at - 1, at + 1}) {
      if (from >= 0 && from < width && price(from) < price(best)) best = from;
    }
    return std::pair{best, price(best)};
  };
  for (int across = 0; across < shape.depth(); ++across) {
    for (int at = 0; at < width; ++at) {
      const int own =
          shape.at(first + at, across) * ink_cost + std::abs(first + at - middle) * straying_cost / (reach + 1);
      cost.at(at, across) = own + (across > 0 ? best_before(at, across).second : 0);
    }
  }
  std::vector<int> seam(shape.depth());
  const int* last = cost.row(shape.depth() - 1);
  int at = static_cast<int>(std::min_element(last, last + width) - last);
  for (int across = shape.depth() - 1; across >= 0; --across) {
    seam[across] = first + at;
    if (across > 0) at = best_before(at, across).first;
  }
  return seam;
}

std::vector<int> ink_profile(const Shape& shape, bool side_by_side) {
  std::vector<int> profile((side_by_side ? shape.box.w : shape.box.h) + 1);
  for (const Run& run : shape.runs) {
    const int amount = side_by_side ? 1 : run.x1 - run.x0;
    profile[side_by_side ? run.x0 - shape.box.x : run.y - shape.box.y] += amount;
    profile[side_by_side ? run.x1 - shape.box.x : run.y - shape.box.y + 1] -= amount;
  }
  for (std::size_t at = 1; at < profile.size(); ++at) profile[at] += profile[at - 1];
  profile.pop_back();
  return profile;
}

/// The thickest of the joins between `count` even pieces, as a share of the pieces' own usual thickness.
int worst_neck_percent(const std::vector<int>& profile, int count) {
  const int length = static_cast<int>(profile.size());
  const int piece = length / count;
  int worst = 0;
  for (int cut = 1; cut < count; ++cut) {
    const auto middle = profile.begin() + cut * length / count;
    const int neck = *std::min_element(middle - piece / 6, middle + piece / 6 + 1);
    const int usual =
        std::min(median(std::vector(middle - piece, middle)), median(std::vector(middle, middle + piece)));
    worst = std::max(worst, neck * 100 / std::max(1, usual));
  }
  return worst;
}

/// Whether the shape looks the same when slid along by about one piece.
bool repeats(ImageView sheet, const Shape& shape, int count, bool side_by_side) {
  const TurnedInk turned{shape.raster(), side_by_side};
  const int piece = turned.length() / count;
  const int step = std::max(1, piece / 48);
  const auto color = [&](int along, int across) {
    const Point point = turned.place(along, across);
    return sheet.at(shape.box.x + point.x, shape.box.y + point.y);
  };
  for (int slide = piece - piece / 6; slide <= piece + piece / 6; slide += step) {
    int inked = 0;
    int alike = 0;
    for (int across = 0; across < turned.depth(); across += step) {
      for (int along = 0; along + slide < turned.length(); along += step) {
        const int inks = turned.at(along, across) + turned.at(along + slide, across);
        inked += inks > 0 ? 1 : 0;
        alike +=
            inks == 2 && channel_distance(color(along, across), color(along + slide, across)) <= repeated_color ? 1 : 0;
      }
    }
    if (alike * 100 > inked * alike_pieces_percent) return true;
  }
  return false;
}

/// Where to look for each seam, and how far it may stray from there.
struct Joins {
  std::vector<int> places;
  int reach = 0;
};

Joins even_joins(int length, int count, int reach) {
  Joins joins{{}, reach};
  for (int cut = 1; cut < count; ++cut) joins.places.push_back(cut * length / count);
  return joins;
}

/// Of two that touch, usually one is the size of the others and one reaches out to it.
Joins pair_join(const std::vector<int>& profile, int usual) {
  const int length = static_cast<int>(profile.size());
  const int reach = std::max(1, usual / 40);
  const auto neck = [&](int at) {
    return at <= reach || at >= length - reach ? INT_MAX / 2
                                               : *std::min_element(&profile[at - reach], &profile[at + reach] + 1);
  };
  const int place = neck(usual) < neck(length - usual) ? usual : length - usual;
  const int thinnest = *std::min_element(&profile[length / 3], &profile[2 * length / 3]);
  return neck(place) <= 2 * thinnest ? Joins{{place}, 1} : even_joins(length, 2, length / 8);
}

/// Where drawings join along one axis of a body. `sizes` are those of the other bodies along that axis.
Joins find_joins(ImageView sheet, const Shape& body, bool side_by_side, const std::vector<int>& sizes) {
  constexpr int smallest_piece = 12;
  const std::vector<int> profile = ink_profile(body, side_by_side);
  const int length = static_cast<int>(profile.size());
  const int depth = side_by_side ? body.box.h : body.box.w;
  const auto like = [&](int wanted) {
    return std::ranges::count_if(
        sizes, [&](int size) { return std::abs(size - wanted) * 100 <= wanted * size_slack_percent; });
  };
  for (int count = std::min(most_pieces, length / smallest_piece); count >= 2; --count) {
    const int piece = length / count;
    // Slivers are the links of a chain or the posts of a fence.
    if (piece * 4 < depth && like(piece) == 0) continue;
    const int neck = worst_neck_percent(profile, count);
    if (neck > neck_percent) continue;
    if (like(piece) * 2 > std::ssize(sizes) && like(piece) > like(length)) {
      return count == 2 ? pair_join(profile, median(sizes)) : even_joins(length, count, piece / 4);
    }
    // Among drawings of about its own length and shape, a body that repeats is one of them: a row of trees.
    const bool ordinary = like(length) > 0 && length < 2 * depth;
    const bool thin = count > 2 || neck <= lone_pair_neck_percent;
    if (!ordinary && thin && repeats(sheet, body, count, side_by_side)) return even_joins(length, count, piece / 64);
  }
  return {};
}

std::vector<Shape> cut_at(const Shape& shape, const Joins& joins, bool side_by_side) {
  std::vector<Shape> pieces(joins.places.size() + 1);
  if (shape.area == 0) return pieces;
  const TurnedInk turned{shape.raster(), side_by_side};
  std::vector<std::vector<int>> seams;
  seams.reserve(joins.places.size());
  for (const int place : joins.places) seams.push_back(cheapest_seam(turned, place, joins.reach));
  const auto piece_at = [&](int x, int y) {
    const Point point = turned.place(x - shape.box.x, y - shape.box.y);
    return std::ranges::partition_point(seams, [&](const auto& seam) { return seam[point.y] <= point.x; }) -
           seams.begin();
  };
  for (const Run& run : shape.runs) {
    for (int start = run.x0, x = start + 1; start < run.x1; ++x) {
      if (x < run.x1 && piece_at(x, run.y) == piece_at(start, run.y)) continue;
      pieces[piece_at(start, run.y)].add({run.y, start, x});
      start = x;
    }
  }
  return pieces;
}

}  // namespace

std::vector<Shape> cut_evenly(const Shape& shape, int count) {
  return cut_at(shape, even_joins(shape.box.w, count, shape.box.w / count / 4), true);
}

int part_touching(ImageView sheet, std::vector<Shape>& bodies) {
  const std::size_t before = bodies.size();
  for (const bool side_by_side : {false, true}) {
    std::vector<int> sizes;
    sizes.reserve(bodies.size());
    for (const Shape& body : bodies) sizes.push_back(side_by_side ? body.box.w : body.box.h);
    std::vector<Shape> parted;
    for (std::size_t at = 0; at < bodies.size(); ++at) {
      std::vector<int> others = sizes;
      others.erase(others.begin() + at);
      const Joins joins = find_joins(sheet, bodies[at], side_by_side, others);
      if (joins.places.empty()) {
        parted.push_back(std::move(bodies[at]));
        continue;
      }
      for (Shape& piece : cut_at(bodies[at], joins, side_by_side)) {
        if (piece.area > 0) parted.push_back(std::move(piece));
      }
    }
    bodies = std::move(parted);
  }
  return static_cast<int>(bodies.size() - before);
}

}  // namespace kiln::cleaning
