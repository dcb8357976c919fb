#include "layout/lattice.h"

#include <optional>

#include "core/maths.h"
#include "core/size_limits.h"
#include "shape/measures.h"

namespace kiln::cleaning {
namespace {

constexpr int least_pitch = 4;
constexpr int most_spacing = 16;
constexpr int most_margin = 32;
// Only a cell that divides the canvas may be longer than this, which bounds the search.
constexpr int longest_free_pitch = 1024;
// Pixels this near are one colour, so that a frame which is a shade darker still agrees.
constexpr int agreeing_difference = 20;
// Where tight frames meet, a cut crosses less than this share of what a cut elsewhere would.
constexpr double seam_share = 0.35;
// Frames that meet along a whole side must agree this well.
constexpr double abutting_agreement = 0.45;
// Comparing pixels is dear, so only this many lattices get that far.
constexpr std::size_t most_compared = 32;

struct Crossings {
  std::vector<int> at;  // the cut just before each line
  double total = 0;

  void add(int line) {
    ++at[line];
    ++total;
  }
};

/// The art as seen along one axis.
class Profile {
 public:
  Profile(ImageView sheet, Axis axis) : sheet_(sheet), across_(axis == Axis::across) {
    std::vector<bool> inked(length());
    touches.at.resize(length() + 1);
    strokes.at.resize(length() + 1);
    for (int y = 0; y < sheet.height(); ++y) {
      for (int x = 0; x < sheet.width(); ++x) {
        if (sheet.row(y)[x].a == 0) continue;
        const auto [line, place] = across_ ? std::pair{x, y} : std::pair{y, x};
        inked[line] = true;
        if (line == 0 || at(line - 1, place).a == 0) continue;
        touches.add(line);
        if (is_stroke(line, place)) strokes.add(line);
      }
    }
    next_.assign(length() + 1, length());
    end_.assign(length() + 1, 0);
    for (int line = length(); line-- > 0;) next_[line] = inked[line] ? line : next_[line + 1];
    for (int line = 0; line < length(); ++line) end_[line + 1] = inked[line] ? line + 1 : end_[line];
  }

  [[nodiscard]] int length() const { return across_ ? sheet_.width() : sheet_.height(); }
  /// The first line of art from `line` on, or the length.
  [[nodiscard]] int first_from(int line) const { return next_[std::clamp(line, 0, length())]; }
  /// One past the last line of art before `line`, or 0.
  [[nodiscard]] int end_before(int line) const { return end_[std::clamp(line, 0, length())]; }
  [[nodiscard]] bool is_clear(int from, int to) const { return first_from(from) >= std::min(to, length()); }

  /// Each cell may lie a little higher or lower than the last, as a walk bobs.
  [[nodiscard]] double agreement(const Lattice& lattice) const {
    constexpr int most_pairs = 12;
    const int bob = 1 + lattice.cell / 64;
    const int last = end_before(length()) - lattice.pitch;
    double agreed = 0;
    std::int64_t inked = 0;
    for (int slot = 0, pairs = 0; lattice.start(slot) < last && pairs < most_pairs; ++slot) {
      const int from = std::max(0, lattice.start(slot));
      const int to = std::min(lattice.start(slot + 1), length() - lattice.pitch);
      const Overlap level = overlap(from, to, lattice.pitch, 0);
      double best = level.agreed;
      for (const int shift : {-2 * bob, -bob, bob, 2 * bob}) {
        if (across_) best = std::max(best, 0.9 * overlap(from, to, lattice.pitch, shift).agreed);
      }
      agreed += best;
      inked += level.inked;
      pairs += level.inked > 0 ? 1 : 0;
    }
    return 2 * agreed / std::max<std::int64_t>(1, inked);
  }

  Crossings touches;  ///< Places with art on both sides.
  Crossings strokes;  ///< Those where one colour runs on through, as no two outlines that meet do.

 private:
  [[nodiscard]] Rgba at(int line, int place) const {
    return across_ ? sheet_.row(place)[line] : sheet_.row(line)[place];
  }

  struct Overlap {
    int agreed = 0;
    int inked = 0;  // in either cell
  };

  [[nodiscard]] Overlap overlap(int from, int to, int pitch, int shift) const {
    constexpr int most_samples = 64;
    const int breadth = across_ ? sheet_.height() : sheet_.width();
    Overlap found;
    for (int place = std::max(0, -shift); place < breadth - std::max(0, shift);
         place += 1 + breadth / (2 * most_samples)) {
      for (int line = from; line < to; line += 1 + pitch / most_samples) {
        const Rgba own = at(line, place);
        const Rgba next = at(line + pitch, place + shift);
        found.inked += (own.a != 0 ? 1 : 0) + (next.a != 0 ? 1 : 0);
        found.agreed += own.a != 0 && next.a != 0 && difference(own, next) <= agreeing_difference ? 1 : 0;
      }
    }
    return found;
  }

  [[nodiscard]] bool is_stroke(int line, int place) const {
    if (line < 2 || line + 1 >= length()) return false;
    const auto runs_on = [&](int to) { return difference(at(to - 1, place), at(to, place)) <= agreeing_difference; };
    return runs_on(line - 1) && runs_on(line) && runs_on(line + 1);
  }

  ImageView sheet_;
  bool across_;
  std::vector<int> next_;
  std::vector<int> end_;
};

/// Whether the margins and the spacing are clear.
bool holds_all(const Profile& art, const Lattice& lattice) {
  for (int slot = 1; slot < lattice.slots; ++slot) {
    if (!art.is_clear(lattice.start(slot) - lattice.spacing(), lattice.start(slot))) return false;
  }
  const int end = lattice.start(lattice.slots) - lattice.spacing();
  return art.is_clear(0, lattice.origin) && art.is_clear(end, art.length());
}

bool parts_cleanly(const Profile& art, const Lattice& lattice) {
  for (int slot = 1; slot < lattice.slots; ++slot) {
    if (art.touches.at[lattice.start(slot)] > 0) return false;
  }
  return true;
}

/// What the cuts through the art cross, as a share of what as many would cross elsewhere.
double crossing_share(const Profile& art, const Crossings& crossings, const Lattice& lattice) {
  const int first = art.first_from(0);
  const int end = art.end_before(art.length());
  double crossed = 0;
  int cuts = 0;
  for (int slot = 1; slot < lattice.slots && lattice.start(slot) < end; ++slot) {
    crossed += crossings.at[lattice.start(slot)];
    cuts += lattice.start(slot) > first ? 1 : 0;
  }
  return crossed * (end - first) / std::max(1.0, crossings.total * cuts);
}

/// Drawings that fill their cells meet here and there. Only where the cells divide the canvas, as those of a trimmed
/// strip do, may they meet more.
bool parts_tight_frames(const Profile& art, const Lattice& lattice) {
  const double touched = crossing_share(art, art.touches, lattice);
  if (lattice.fit != Fit::even) return touched < seam_share / 2 && roundness(lattice.cell) > 0;
  if (touched < seam_share) return true;
  const bool seam = touched < 2 * seam_share || crossing_share(art, art.strokes, lattice) < seam_share;
  return seam && art.agreement(lattice) >= abutting_agreement;
}

/// Whether the art widens at once on a side of most cuts, as where two figures meet. A rail runs on unchanged.
bool pinches(const Profile& art, const Lattice& lattice) {
  const int reach = std::max(2, lattice.cell / 16);
  int pinched = 0;
  for (int slot = 1; slot < lattice.slots; ++slot) {
    const auto at = [&](int offset) { return art.touches.at[std::min(lattice.start(slot) + offset, art.length())]; };
    pinched += at(0) == 0 || std::max(at(-reach), at(reach)) > at(0) ? 1 : 0;
  }
  return 2 * pinched >= lattice.slots;
}

/// A lattice at a multiple of a true one's pitch holds several frames in each cell, however well it scores.
void demote_multiples(std::vector<Lattice>& found) {
  constexpr double demotion = 2.5;
  for (const Lattice& fine : std::vector(found)) {
    const bool centred = !fine.touching && fine.steadiness > 0.95 && fine.filled >= 4;
    for (Lattice& coarse : found) {
      const bool multiple = coarse.pitch > fine.pitch && coarse.pitch % fine.pitch == 0 && fine.filled > coarse.filled;
      const bool alike = fine.agreement >= 0.4 || centred;
      if (multiple && alike && fine.fit <= coarse.fit && fine.agreement >= 0.7 * coarse.agreement - 0.05) {
        coarse.score = std::min(coarse.score, fine.score - demotion);
      }
    }
  }
}

/// The lattice at this pitch that leaves the drawings most room from its cuts.
std::optional<Lattice> roomiest(const Profile& art, int pitch) {
  std::optional<Lattice> best;
  int best_room = -1;
  const int end = art.end_before(art.length());
  for (int origin = art.first_from(0) - pitch + 1; origin <= art.first_from(0); ++origin) {
    const Lattice lattice{origin, pitch, pitch, (end - origin + pitch - 1) / pitch, Fit::cropped};
    if (lattice.slots < 2 || !parts_cleanly(art, lattice)) continue;
    int room = pitch;
    for (int slot = 1; slot < lattice.slots; ++slot) {
      const int cut = lattice.start(slot);
      room = std::min({room, art.first_from(cut) - cut, cut - art.end_before(cut)});
    }
    if (room > best_room) std::tie(best_room, best) = std::pair{room, lattice};
  }
  return best;
}

void add_lattices(const Profile& art, int pitch, std::vector<Lattice>& found) {
  const int length = art.length();
  const std::size_t before = found.size();
  const auto add = [&](Lattice lattice) {
    if (lattice.slots < 2 || !holds_all(art, lattice)) return;
    lattice.touching = !parts_cleanly(art, lattice);
    if (!lattice.touching || parts_tight_frames(art, lattice)) found.push_back(lattice);
  };
  if (length % pitch == 0) add({0, pitch, pitch, length / pitch});
  if (pitch > longest_free_pitch) return;
  for (int spacing = 0; spacing <= std::min(most_spacing, pitch / 4); ++spacing) {
    const int margins = (length + spacing) % pitch;
    const bool usual = spacing == 0 ? margins > 0 : margins == 0 || margins == 2 * spacing;
    if (!usual || margins % 2 != 0 || margins > std::min(2 * most_margin, pitch / 2)) continue;
    add({margins / 2, pitch - spacing, pitch, (length + spacing) / pitch, Fit::spaced});
  }
  if (length % pitch != 0) add({0, pitch, pitch, (length + pitch - 1) / pitch, Fit::spare});
  if (std::any_of(found.begin() + before, found.end(), [](const Lattice& each) { return !each.touching; })) return;
  if (const std::optional<Lattice> lattice = roomiest(art, pitch)) found.push_back(*lattice);
}

/// Some spacing fits almost any pitch, so only a narrow one says much.
double fit_points(const Lattice& lattice) {
  const int width = std::max(lattice.origin, lattice.spacing());
  if (lattice.fit == Fit::spaced) return lattice.filled < lattice.slots ? 0.25 : width <= 2 ? 2 : width <= 4 ? 1.5 : 1;
  return lattice.fit == Fit::even ? 4 : lattice.fit == Fit::spare ? 0.5 : 0;
}

/// Scores all that the profile alone can tell. Wrong cuts leave scraps and empty cells among whole drawings.
void weigh(const Profile& art, Lattice& lattice) {
  double evenness = 0;
  int last_length = 0;
  int last_middle = 0;
  int used = 0;
  bool reaches_start = false;
  bool reaches_end = false;
  lattice.filled = 0;
  for (int slot = 0; slot < lattice.slots; ++slot) {
    const int start = lattice.start(slot);
    const int first = art.first_from(start);
    const int length = art.end_before(start + lattice.cell) - first;
    if (length <= 0) continue;
    reaches_start = reaches_start || first == start;
    reaches_end = reaches_end || first + length == start + lattice.cell;
    const int middle = 2 * (first - start) + length;
    if (lattice.filled++ > 0) {
      evenness += 1.0 * std::min(length, last_length) / std::max(length, last_length);
      lattice.steadiness += std::max(0.0, 1 - std::max(0, std::abs(middle - last_middle) - 1) * 8.0 / lattice.cell);
    }
    last_length = length;
    last_middle = middle;
    used = slot + 1;
  }
  if (lattice.filled < 2) return;
  evenness /= lattice.filled - 1;
  lattice.steadiness /= lattice.filled - 1;
  // The frames of a trimmed strip reach both sides of their cell, and may just graze each other.
  const bool trimmed = lattice.fit == Fit::even && reaches_start && reaches_end &&
                       crossing_share(art, art.touches, lattice) < seam_share / 8;
  // Twice too coarse a lattice is as even as the true one, so more cells count for something.
  const double doublings = maths::log(lattice.filled) / maths::log(2);
  lattice.score = fit_points(lattice) + roundness(lattice.cell) + 6 * (evenness - 0.5) + 1.5 * lattice.steadiness +
                  1.5 * doublings - 6.0 * (used - lattice.filled) / used +
                  (trimmed            ? 1.5
                   : lattice.touching ? -1.5
                                      : 0);
}

}  // namespace

bool is_true_lattice(const Lattice& lattice) {
  constexpr double true_agreement = 0.4;
  constexpr double true_steadiness = 0.8;
  const bool usual = lattice.fit == Fit::even || (lattice.fit != Fit::cropped && roundness(lattice.cell) > 0);
  return usual || lattice.agreement >= true_agreement || lattice.steadiness >= true_steadiness;
}

std::vector<Lattice> find_lattices(ImageView sheet, Axis axis) {
  const Profile art(sheet, axis);
  std::vector<Lattice> found;
  const int finest = std::max(least_pitch, art.length() / limits::sprite_frames);
  for (int pitch = finest; pitch < art.length() && !art.is_clear(0, art.length()); ++pitch) {
    add_lattices(art, pitch, found);
  }
  for (Lattice& lattice : found) weigh(art, lattice);
  std::erase_if(found, [](const Lattice& lattice) { return lattice.filled < 2; });
  std::ranges::stable_sort(found, std::greater{}, &Lattice::score);
  if (found.size() > most_compared) {
    const auto rest = std::remove_if(found.begin() + most_compared, found.end(),
                                     [](const Lattice& lattice) { return lattice.fit != Fit::even; });
    found.erase(rest, found.end());
  }
  for (Lattice& lattice : found) {
    lattice.agreement = art.agreement(lattice);
    lattice.score += 4 * lattice.agreement;
    lattice.runs_on = lattice.touching && !pinches(art, lattice);
  }
  demote_multiples(found);
  Lattice& single = found.emplace_back(Lattice{0, art.length(), art.length()});
  single.score = fit_points(single) + roundness(single.cell);
  std::ranges::stable_sort(found, std::greater{}, &Lattice::score);
  return found;
}

}  // namespace kiln::cleaning
