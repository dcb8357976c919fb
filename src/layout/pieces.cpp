#include "layout/pieces.h"

#include <cmath>
#include <iterator>
#include <numeric>
#include <utility>

#include "core/maths.h"

namespace kiln::cleaning {
namespace {

// Lobes are sought in a copy with about this many pixels of ink.
constexpr double judged_ink = 60'000;
// Under this share of a typical drawing's size, a shape is a crumb.
constexpr double crumb_size = 0.11;
// A sheet of sparks has no typical drawing. A frame is at least this share of the sheet's shorter side, or the second
// if what is typical is a plain dot.
constexpr double least_unit = 1.0 / 28;
constexpr double least_plain_unit = 1.0 / 10;
constexpr int thumbnail_side = 12;
constexpr std::size_t linked_neighbours = 6;
// More than this many, and the smallest are crumbs whatever their size.
constexpr std::size_t most_pieces = 2'048;

double size_of(const Shape& shape) {
  return std::max(std::sqrt(static_cast<double>(shape.area)), 0.4 * length_of(shape.box));
}

void describe(Piece& piece, ImageView matte) {
  const Rect box = piece.shape.box;
  piece.size = size_of(piece.shape);
  piece.thumbnail = Image(thumbnail_side, thumbnail_side);
  const std::int64_t stride = piece.shape.area / 512 + 1;
  std::vector<Rgba> samples;
  std::int64_t skip = 0;
  for (const Run& run : piece.shape.runs) {
    for (; run.x0 + skip < run.x1; skip += stride) {
      const int x = run.x0 + static_cast<int>(skip);
      const Rgba color = matte.at(x, run.y);
      samples.push_back({color.r, color.g, color.b, 255});
      piece.thumbnail.at((x - box.x) * thumbnail_side / box.w, (run.y - box.y) * thumbnail_side / box.h) =
          samples.back();
    }
    skip -= run.x1 - run.x0;
  }
  piece.colors = color_shares(samples);
}

bool is_plain(const Piece& piece) {
  std::vector<Rgba> colors;
  std::ranges::copy_if(piece.thumbnail.pixels(), std::back_inserter(colors), &Rgba::a);
  const Rgba usual = median_color(colors);
  return std::ranges::count_if(colors, [&](Rgba color) { return channel_distance(color, usual) > 40; }) * 6 <
         std::ssize(colors);
}

bool runs_through(Rect rule, Rect box) {
  const Rect inner{box.x + box.w / 4, box.y + box.h / 4, box.w / 2, box.h / 2};
  return !intersect(rule, inner).empty();
}

/// Lines that run behind most of the drawings are graph paper. Others part even what was painted across them.
std::vector<Rect> cut_on_rules(std::vector<Shape>& shapes, std::span<const Rect> rules) {
  const std::int64_t least = typical_shape(shapes).area / 2;
  int votes = 0;
  for (const Shape& shape : shapes) {
    const bool crossed = std::ranges::any_of(rules, [&](Rect rule) { return runs_through(rule, shape.box); });
    votes += shape.area < least ? 0 : crossed ? -3 : 1;
  }
  if (votes <= 0) return {};
  for (const Rect rule : rules) {
    const Point at = middle_of(rule);
    for (std::size_t index = 0, count = shapes.size(); index < count; ++index) {
      if (!runs_through(rule, shapes[index].box)) continue;
      std::array<Shape, 2> sides;
      for (const Run& run : shapes[index].runs) {
        const int split = rule.w > rule.h ? (run.y < at.y ? run.x1 : run.x0) : std::clamp(at.x, run.x0, run.x1);
        if (run.x0 < split) sides[0].add({run.y, run.x0, split});
        if (split < run.x1) sides[1].add({run.y, split, run.x1});
      }
      if (std::min(sides[0].area, sides[1].area) < least) continue;
      shapes[index] = std::move(sides[0]);
      shapes.push_back(std::move(sides[1]));
    }
  }
  return {rules.begin(), rules.end()};
}

void add_sources(Pieces& pieces, std::vector<Shape> shapes, bool may_cut) {
  std::int64_t ink = 0;
  for (const Shape& shape : shapes) ink += shape.area;
  const int step = std::max(1, maths::round_to_int(std::sqrt(static_cast<double>(ink) / judged_ink)));
  const std::int64_t typical_area = typical_shape(shapes).area;
  for (Shape& shape : shapes) {
    Lobes lobes;
    if (may_cut && shape.area * 16 > typical_area) lobes = find_lobes(shape, step);
    const auto first = static_cast<int>(pieces.all.size());
    for (const Link& link : lobes.links) pieces.links.push_back({first + link.greater, first + link.lesser, link.neck});
    if (lobes.pieces.size() < 2) lobes.pieces = {{.shape = std::exchange(shape, {})}};
    for (Piece& piece : lobes.pieces) {
      piece.source = static_cast<int>(pieces.sources.size());
      piece.size = size_of(piece.shape);
      pieces.all.push_back(std::move(piece));
    }
    pieces.sources.push_back(std::move(shape));
  }
}

/// Sorts the pieces, with their links, and finds the one that the middle pixel of all ink belongs to.
void rank(Pieces& pieces) {
  std::vector<int> order(pieces.all.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater{}, [&](int at) { return pieces.all[at].size; });
  std::vector<int> place(order.size());
  std::vector<Piece> sorted;
  std::int64_t ink = 0;
  for (const int at : order) {
    place[at] = static_cast<int>(sorted.size());
    ink += sorted.emplace_back(std::move(pieces.all[at])).shape.area;
  }
  pieces.all = std::move(sorted);
  for (Link& link : pieces.links)
    std::tie(link.greater, link.lesser) = std::minmax({place[link.greater], place[link.lesser]});
  pieces.typical = 0;
  for (ink /= 2; (ink -= pieces.all[pieces.typical].shape.area) > 0;) ++pieces.typical;
}

/// Crumbs that lie far from all else gather into clouds, as the last wisps of an explosion do.
void sift_crumbs(Pieces& pieces) {
  const int reach = std::max(2, pieces.length * 3 / 10);
  std::vector<Shape> clouds;
  std::vector<Shape> slight;
  const auto is_crumb = [&](const Piece& piece) {
    return pieces.sources[piece.source].area == 0 &&
           (piece.size < pieces.unit * crumb_size || pieces.all.size() > most_pieces);
  };
  for (; pieces.all.size() > 1 && is_crumb(pieces.all.back()); pieces.all.pop_back()) {
    slight.push_back(std::move(pieces.all.back().shape));
  }
  for (Shape& crumb : slight) {
    const auto near = [&](const Shape& other) { return gap_between(crumb.box, other.box) <= reach; };
    if (std::ranges::any_of(pieces.all, near, &Piece::shape)) {
      pieces.crumbs.push_back(std::move(crumb));
    } else if (const auto cloud = std::ranges::find_if(clouds, near); cloud != clouds.end()) {
      cloud->absorb(crumb);
    } else {
      clouds.push_back(std::move(crumb));
    }
  }
  for (Shape& cloud : clouds) {
    const double solid_size = std::sqrt(static_cast<double>(cloud.area));
    if (solid_size < pieces.unit * crumb_size || pieces.all.size() >= most_pieces) {
      pieces.crumbs.push_back(std::move(cloud));
      continue;
    }
    pieces.all.push_back(
        {.shape = std::move(cloud), .source = static_cast<int>(pieces.sources.size()), .size = solid_size});
    pieces.sources.emplace_back();
  }
}

/// Links each piece to the nearest few that are greater.
void link_neighbours(Pieces& pieces) {
  for (int lesser = 1; lesser < std::ssize(pieces.all); ++lesser) {
    const Piece& own = pieces.all[lesser];
    std::vector<std::pair<int, int>> near;
    for (int greater = 0; greater < lesser; ++greater) {
      const Piece& other = pieces.all[greater];
      if (other.source != own.source) near.emplace_back(gap_between(own.shape.box, other.shape.box), greater);
    }
    std::ranges::sort(near);
    near.resize(std::min(near.size(), linked_neighbours));
    for (const auto& [apart, greater] : near) {
      const Shape& other = pieces.all[greater].shape;
      const double gap = std::max(distance_to(own.shape.box, other), distance_to(other.box, own.shape));
      pieces.links.push_back({greater, lesser, {}, gap});
    }
  }
  std::ranges::stable_sort(pieces.links, {}, [&](const Link& link) {
    const bool ruled =
        !link.neck && pieces.ruled_apart(pieces.all[link.greater].shape.box, pieces.all[link.lesser].shape.box);
    return std::pair{ruled, link.neck ? -1 - *link.neck : link.gap};
  });
}

}  // namespace

bool Pieces::ruled_apart(Rect a, Rect b) const {
  const Point from = middle_of(a);
  const Point to = middle_of(b);
  const Rect between = unite({from.x, from.y, 1, 1}, {to.x, to.y, 1, 1});
  return std::ranges::any_of(rules, [&](Rect rule) { return !intersect(rule, between).empty(); });
}

double distance_to(Rect box, const Shape& shape) {
  std::int64_t best = INT64_MAX;
  for (const Run& run : shape.runs) {
    const std::int64_t dx = std::max({0, run.x0 - box.right(), box.x - run.x1});
    const std::int64_t dy = std::max({0, run.y - box.bottom(), box.y - run.y - 1});
    best = std::min(best, dx * dx + dy * dy);
  }
  return std::sqrt(static_cast<double>(best));
}

double kinship(const Piece& a, const Piece& b) {
  constexpr int same_color = 64;
  const double alike = ramp(color_likeness(a.colors, b.colors), 0.62, 0.82) *
                       ramp(std::min(a.size, b.size) / std::max(a.size, b.size), 0.6, 0.82);
  if (alike == 0) return 0;
  double shown = 0;
  double agreed = 0;
  for (std::size_t at = 0; at < a.thumbnail.pixels().size(); ++at) {
    const Rgba one = a.thumbnail.pixels()[at];
    const Rgba other = b.thumbnail.pixels()[at];
    shown += (one.a | other.a) != 0 ? 1 : 0;
    agreed += (one.a & other.a) != 0 && channel_distance(one, other) <= same_color ? 1 : 0;
  }
  return alike * (0.5 + 0.5 * ramp(agreed / shown, 0.3, 0.55));
}

Pieces find_pieces(ImageView matte, std::vector<Shape> shapes, const LayoutHints& hints) {
  Pieces pieces;
  pieces.rules = cut_on_rules(shapes, hints.rules);
  add_sources(pieces, std::move(shapes), hints.finished ? hints.frames > 1 : hints.frames != 1);
  rank(pieces);
  Piece& typical = pieces.all[pieces.typical];
  describe(typical, matte);
  pieces.unit = std::max(typical.size,
                         (is_plain(typical) ? least_plain_unit : least_unit) * std::min(matte.width(), matte.height()));
  pieces.length = std::max(length_of(typical.shape.box), static_cast<int>(pieces.unit));
  sift_crumbs(pieces);
  for (Piece& piece : pieces.all) describe(piece, matte);
  rank(pieces);
  link_neighbours(pieces);
  return pieces;
}

}  // namespace kiln::cleaning
