// From a reading to drawings: the exact cuts, and an owner for each loose part.
#include <map>
#include <set>

#include "layout/readings.h"
#include "shape/necks.h"

namespace kiln::cleaning {
namespace {

// In lengths of a typical drawing: a part this near is plainly that drawing's, and a crumb this far is nobody's.
constexpr double plainly_near = 0.12;
constexpr double far = 0.6;
// A shot is at least an art pixel, of which a drawing seldom has more than this many along it. Noise is finer.
constexpr int finest_shot = 40;

/// Where the two come nearest.
Rect meeting_place(const Shape& a, const Shape& b, int reach) {
  const Rect both = intersect(a.box.grown(1), b.box.grown(1));
  Mask near(both.size());
  for (const Run& run : a.runs) {
    const Rect around = intersect(Rect{run.x0, run.y, run.x1 - run.x0, 1}.grown(1), both);
    for (int y = around.y; y < around.bottom(); ++y) std::fill_n(&near.at(around.x - both.x, y - both.y), around.w, 1);
  }
  Rect place;
  b.each_pixel([&](int x, int y) {
    if (both.contains(x, y) && near.at(x - both.x, y - both.y) != 0) place = unite(place, {x, y, 1, 1});
  });
  return (place.empty() ? both : place).grown(reach);
}

/// Parts each shape whose lobes go to several frames again, exactly.
std::vector<Seam> cut_exactly(ImageView matte, Pieces& pieces, const Gathering& gathering) {
  const auto is_cut = [&](const Link& link) { return link.neck && gathering[link.greater] != gathering[link.lesser]; };
  std::set<int> sources;
  for (const Link& link : pieces.links) {
    if (is_cut(link)) sources.insert(pieces.all[link.lesser].source);
  }
  for (const int source : sources) {
    std::vector<Piece*> lobes;
    std::vector<Point> cores;
    for (Piece& piece : pieces.all) {
      if (piece.source == source) cores.push_back(lobes.emplace_back(&piece)->core);
    }
    std::vector<Shape> parts = part_at_necks(pieces.sources[source], cores, matte);
    // Where the outlines led one part into the body of another, the rough cut is the better one.
    const auto keeps_most = [](const Shape& part, const Piece* lobe) { return part.area * 2 >= lobe->shape.area; };
    if (!std::ranges::equal(parts, lobes, keeps_most)) continue;
    for (std::size_t at = 0; at < lobes.size(); ++at) lobes[at]->shape = std::move(parts[at]);
  }
  std::vector<Seam> seams;
  for (const Link& link : pieces.links) {
    if (!is_cut(link)) continue;
    const Rect place = meeting_place(pieces.all[link.greater].shape, pieces.all[link.lesser].shape, pieces.length / 8);
    const auto reach_of = [&](int at) {
      return gap_between(place, {pieces.all[at].core.x, pieces.all[at].core.y, 1, 1});
    };
    const bool lopsided = std::abs(reach_of(link.greater) - reach_of(link.lesser)) * 3 > pieces.length;
    seams.push_back({intersect(place, matte.bounds()), link.neck.value_or(0), lopsided});
  }
  return seams;
}

/// Finds the drawing that a loose part belongs to. A shot may have flown nearer to the next frame than to its own.
class Owners {
 public:
  Owners(Layout& layout, const Pieces& pieces, Rect extent, std::span<const Shape> parts)
      : drawings_(layout.drawings), pieces_(pieces) {
    for (const Shape& drawing : drawings_) bodies_.push_back(drawing.box);
    cells_ = cells_holding(bodies_, layout.rows, extent);
    for (const Shape& part : parts) {
      const std::vector<Near> near = nearest(part.box);
      const int way = side_of(part.box, near.front().drawing);
      // Past the end of a row, it can be nobody else's.
      const bool outermost = near.size() < 2 || side_of(part.box, near[1].drawing) == way;
      side_ += outermost ? 3 * way : near[0].gap * 3 < near[1].gap ? way : 0;
    }
  }

  [[nodiscard]] bool in_cells() const { return !cells_.empty(); }

  /// The drawing, and how far it is from the nearest one.
  [[nodiscard]] std::pair<Shape*, double> of(Rect part) const {
    const std::vector<Near> near = nearest(part);
    return {&drawings_[choose(part, near)], near.front().gap};
  }

 private:
  struct Near {
    bool ruled_off = false;
    double gap = 0;
    int drawing = 0;
    auto operator<=>(const Near&) const = default;
  };

  [[nodiscard]] int side_of(Rect part, int drawing) const {
    return part.x > middle_of(bodies_[drawing]).x ? 1 : part.right() < middle_of(bodies_[drawing]).x ? -1 : 0;
  }

  [[nodiscard]] std::vector<Near> nearest(Rect part) const {
    constexpr std::size_t measured = 3;
    std::vector<Near> near;
    near.reserve(drawings_.size());
    for (int at = 0; at < std::ssize(drawings_); ++at)
      near.push_back({false, 1.0 * gap_between(part, drawings_[at].box), at});
    const auto end = near.begin() + std::min(near.size(), measured);
    std::partial_sort(near.begin(), end, near.end());
    near.erase(end, near.end());
    for (Near& each : near) {
      each = {pieces_.ruled_apart(part, bodies_[each.drawing]), distance_to(part, drawings_[each.drawing]),
              each.drawing};
    }
    std::ranges::sort(near);
    return near;
  }

  [[nodiscard]] int choose(Rect part, const std::vector<Near>& near) const {
    const Near& first = near.front();
    if (near.size() < 2 || near[1].ruled_off ||
        (first.gap <= plainly_near * pieces_.length && first.gap * 3 <= near[1].gap)) {
      return first.drawing;
    }
    const auto cell = std::ranges::find_if(cells_, [&](Rect each) { return share_within(part, each) == 1; });
    if (cell != cells_.end()) return static_cast<int>(cell - cells_.begin());
    const auto throws_it = [&](const Near& each) {
      const Rect body = bodies_[each.drawing];
      return side_ * side_of(part, each.drawing) >= 2 && part.y < body.bottom() && body.y < part.bottom();
    };
    const auto thrower = std::ranges::find_if(near, throws_it);
    return thrower != near.end() && first.gap > plainly_near * pieces_.length ? thrower->drawing : first.drawing;
  }

  std::vector<Shape>& drawings_;
  const Pieces& pieces_;
  std::vector<Rect> bodies_;
  std::vector<Rect> cells_;
  int side_ = 0;  // above 0 where parts lie to the right of their owners
};

}  // namespace

Layout gather_drawings(ImageView matte, Pieces pieces, const Gathering& gathering, const LayoutHints& hints) {
  Layout layout{.seams = cut_exactly(matte, pieces, gathering)};
  std::map<int, Shape> bodies;
  std::map<std::pair<int, int>, int> part_of;  // by source and frame
  std::vector<Shape> parts;
  for (int at = 0; at < std::ssize(gathering); ++at) {
    const Piece& piece = pieces.all[at];
    const Piece& main = pieces.all[gathering[at]];
    if (piece.shape.area == 0) continue;
    if (piece.source == main.source || piece.size > 0.7 * main.size) {
      bodies[gathering[at]].absorb(piece.shape);
      continue;
    }
    const auto [entry, fresh] = part_of.try_emplace({piece.source, gathering[at]}, parts.size());
    (fresh ? parts.emplace_back() : parts[entry->second]).absorb(piece.shape);
  }
  for (auto& [main, body] : bodies) layout.drawings.push_back(std::move(body));
  layout.rows = sort_into_rows(layout.drawings);

  const Owners owners(layout, pieces, hints.extent, parts);
  if (layout.drawings.size() > 1 && owners.in_cells()) layout.reading = "grid";
  for (const Shape& part : parts) owners.of(part.box).first->absorb(part);
  std::vector<std::pair<Shape*, const Shape*>> owned;
  for (const Shape& crumb : pieces.crumbs) {
    const auto [owner, gap] = owners.of(crumb.box);
    const bool level = crumb.box.y >= owner->box.y && crumb.box.bottom() <= owner->box.bottom();
    const int side = pieces.length / finest_shot + 1;
    const bool shot =
        level && layout.drawings.size() > 1 && crumb.area >= side * side && crumb.area * 2 > crumb.box.size().area();
    const bool wanted = std::ranges::any_of(hints.keep, [&](Point at) { return crumb.contains(at); });
    if (gap <= far * pieces.length || hints.finished || shot || wanted) owned.emplace_back(owner, &crumb);
  }
  for (const auto& [owner, crumb] : owned) owner->absorb(*crumb);
  return layout;
}

}  // namespace kiln::cleaning
