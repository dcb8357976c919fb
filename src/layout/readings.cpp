// A reading names the pieces that found frames, and the rest join those along their firmest links. Several are
// proposed, the cheapest is improved one founder at a time, and the next cheapest is its rival.
#include "layout/readings.h"

#include <map>
#include <utility>

namespace kiln::cleaning {
namespace {

using Founders = std::vector<bool>;

// Each step of improvement tries every piece, so it is only for sheets with no more than this many.
constexpr std::size_t most_improved = 200;
constexpr int most_cells_along = 32;
// A count that costs this much more for each frame that it adds or takes is not what the sheet shows.
constexpr double absurd_step = 7;

Gathering gather(const Pieces& pieces, Founders founded) {
  DisjointSets sets(founded.size());
  const auto join = [&](int one, int other) {
    const auto [a, b] = std::minmax({sets.find(one), sets.find(other)});
    if (a == b || (founded[a] && founded[b])) return;
    sets.join(a, b);
    founded[a] = founded[a] || founded[b];
  };
  for (const Link& link : pieces.links) join(link.greater, link.lesser);
  Gathering gathering(founded.size());
  for (int at = 0; at < std::ssize(gathering); ++at) gathering[at] = sets.find(at);
  return gathering;
}

/// Each shape that is large enough, or each lobe of one that is.
Founders by_size(const Pieces& pieces, double least, bool cut) {
  Founders founders(pieces.all.size());
  std::vector<bool> has_founder(pieces.sources.size());
  for (int at = 0; at < std::ssize(founders); ++at) {
    const Piece& piece = pieces.all[at];
    founders[at] = at == 0 || (piece.size >= least * pieces.unit && (cut || !has_founder[piece.source]));
    has_founder[piece.source] = true;
  }
  return founders;
}

/// The poses of the sheet's one subject.
Founders by_likeness(const Pieces& pieces) {
  Founders founders(pieces.all.size());
  for (int at = 0; at < std::ssize(founders); ++at) {
    founders[at] = at == pieces.typical || kinship(pieces.all[at], pieces.all[pieces.typical]) > 0.25;
  }
  return founders;
}

/// The numbers of equal parts along one axis that leave every body nearly whole, and some ink in each.
std::vector<int> even_divisions(const Pieces& pieces, Rect extent, int Rect::*start, int Rect::*length) {
  std::vector<int> divisions;
  for (int count = 1; count <= std::min(most_cells_along, extent.*length); ++count) {
    const auto part_of = [&](int place) {
      return std::clamp((place - extent.*start) * count / extent.*length, 0, count - 1);
    };
    std::vector<bool> inked(count);
    bool whole_bodies = true;
    for (int at = 0; at < std::ssize(pieces.all) && whole_bodies; ++at) {
      const Rect box = pieces.all[at].shape.box;
      inked[part_of(box.*start + box.*length / 2)] = true;
      whole_bodies =
          !pieces.is_body(at) || part_of(box.*start + box.*length / 5) == part_of(box.*start + box.*length * 4 / 5);
    }
    if (whole_bodies && std::ranges::count(inked, true) == count) divisions.push_back(count);
  }
  return divisions;
}

/// The greatest piece in each cell.
Founders by_cells(const Pieces& pieces, Rect extent, int columns, int rows) {
  Founders founders(pieces.all.size());
  Mask taken(columns, rows);
  for (int at = 0; at < std::ssize(founders); ++at) {
    const Point middle = middle_of(pieces.all[at].shape.box);
    std::uint8_t& cell = taken.at(std::clamp((middle.x - extent.x) * columns / extent.w, 0, columns - 1),
                                  std::clamp((middle.y - extent.y) * rows / extent.h, 0, rows - 1));
    founders[at] = std::exchange(cell, 1) == 0;
  }
  return founders;
}

std::vector<Founders> proposals(const Pieces& pieces, Rect extent) {
  Founders one_picture(pieces.all.size());
  one_picture[0] = true;
  std::vector<Founders> all = {one_picture, by_likeness(pieces), by_size(pieces, 0.7, true)};
  for (const double least : {0.5, 0.25}) {
    for (const bool cut : {false, true}) all.push_back(by_size(pieces, least, cut));
  }
  const std::vector<int> down = even_divisions(pieces, extent, &Rect::y, &Rect::h);
  for (const int columns : even_divisions(pieces, extent, &Rect::x, &Rect::w)) {
    for (const int rows : down) all.push_back(by_cells(pieces, extent, columns, rows));
  }
  std::ranges::sort(all);
  all.erase(std::unique(all.begin(), all.end()), all.end());
  return all;
}

struct Tried {
  Founders founders;
  Gathering gathering;
  double cost = 0;
};

/// Keeps the cheapest reading that it has met for each number of frames.
class Search {
 public:
  Search(const Pieces& pieces, const Scales& scales) : pieces_(pieces), scales_(scales) {}

  void consider(const Founders& founders) {
    Gathering gathering = gather(pieces_, founders);
    const double cost = scales_.cost(gathering);
    const auto [entry, fresh] = cheapest.try_emplace(count_frames(gathering));
    if (fresh || cost < entry->second.cost) entry->second = {founders, std::move(gathering), cost};
  }

  /// Tries one founder more, and one fewer.
  void vary(int frames) {
    if (pieces_.all.size() > most_improved) return;
    Founders founders = cheapest.at(frames).founders;
    for (auto&& founder : founders) {
      founder.flip();
      consider(founders);
      founder.flip();
    }
  }

  [[nodiscard]] int best_but(int frames) const {
    const auto cost = [&](const auto& entry) { return std::pair{entry.first == frames, entry.second.cost}; };
    return std::ranges::min_element(cheapest, {}, cost)->first;
  }

  std::map<int, Tried> cheapest;

 private:
  const Pieces& pieces_;
  const Scales& scales_;
};

/// Round the pieces that found a frame in only one of the two.
Rect difference_of(const Pieces& pieces, const Gathering& a, const Gathering& b) {
  Rect place;
  for (int at = 0; at < std::ssize(a); ++at) {
    if ((a[at] == at) != (b[at] == at)) place = unite(place, pieces.all[at].shape.box);
  }
  return place;
}

}  // namespace

int count_frames(const Gathering& gathering) {
  int frames = 0;
  for (int at = 0; at < std::ssize(gathering); ++at) frames += gathering[at] == at ? 1 : 0;
  return frames;
}

Verdict choose_reading(const Pieces& pieces, Rect extent, std::optional<int> count) {
  const Scales scales(pieces, extent);
  Search search(pieces, scales);
  for (const Founders& founders : proposals(pieces, extent)) search.consider(founders);
  int found = 0;
  for (int varied = -1; (found = search.best_but(0)) != varied; varied = found) search.vary(found);
  const Tried& best = search.cheapest.at(found);
  Verdict verdict{best.gathering, scales.family() > 0.5};
  if (const int rival = search.best_but(found); rival != found) {
    const Tried& next = search.cheapest.at(rival);
    verdict.rival = {rival, next.cost - best.cost, difference_of(pieces, best.gathering, next.gathering)};
  }
  if (!count || count == found) return verdict;

  const int way = *count > found ? 1 : -1;
  for (int frames = found; frames != *count; frames += way) {
    if (search.cheapest.contains(frames)) search.vary(frames);
  }
  const auto counted = search.cheapest.find(*count);
  if (counted != search.cheapest.end() && counted->second.cost - best.cost < absurd_step * std::abs(*count - found)) {
    verdict.counted = counted->second.gathering;
  }
  return verdict;
}

}  // namespace kiln::cleaning
