#include <fmt/core.h>

#include "audit/audit.h"
#include "audit/pose.h"

namespace kiln::audit {
namespace {

using cleaning::Figure;

// Poses of one figure share this much of their colours, and a stranger among them this little.
constexpr double like_colors = 0.8;
constexpr double unlike_colors = 0.4;
// Between two like neighbours, a frame with this many times their ink, or that much less, is two frames or half of one.
constexpr double odd_mass = 1.75;

struct Glance {
  Stance stance;
  cleaning::ColorShares colors{};
};

/// A frame, and the two nearest to it in its row.
struct Among {
  const Glance& own;
  const Glance& one;
  const Glance& other;

  [[nodiscard]] bool others_agree() const {
    const auto [less, more] = std::minmax(one.stance.mass, other.stance.mass);
    return cleaning::color_likeness(one.colors, other.colors) >= like_colors && more <= 1.25 * less;
  }
  [[nodiscard]] bool is_odd() const {
    const double colors =
        std::max(cleaning::color_likeness(own.colors, one.colors), cleaning::color_likeness(own.colors, other.colors));
    const auto [less, more] = std::minmax(one.stance.mass, other.stance.mass);
    return colors < unlike_colors ||
           (colors >= like_colors && (own.stance.mass > odd_mass * more || own.stance.mass * odd_mass < less));
  }
};

std::vector<Rect> without(std::span<const Rect> boxes, std::span<const Rect> dropped) {
  std::vector<Rect> rest(boxes.begin(), boxes.end());
  std::erase_if(rest, [&](Rect box) { return std::ranges::count(dropped, box) > 0; });
  return rest;
}

}  // namespace

void check_frames(std::span<const Figure> figures, const std::vector<int>& rows, std::span<const Rect> boxes,
                  Size sheet, Warnings& warnings) {
  Rect largest;
  for (const Figure& figure : figures) largest = unite(largest, figure.pixels.bounds());
  const int factor = cleaning::proxy_factor(largest.size(), 48);
  std::vector<Glance> glances;
  for (const Figure& figure : figures) {
    const Image small = cleaning::proxy_of(figure.pixels, factor);
    glances.push_back({stance_of(small), cleaning::color_shares(small.pixels())});
  }
  std::vector<Rect> odd;
  std::vector<Rect> resized;
  int first = 0;
  for (const int count : rows) {
    std::vector<int> suspects;
    int steady = 0;
    for (int at = first; count > 3 && at < first + count; ++at) {
      const int one = at == first ? at + 2 : at - 1;
      const int other = at + 1 == first + count ? at - 2 : at + 1;
      const Among among{glances[at], glances[one], glances[other]};
      if (among.own.stance.mass == 0 || among.one.stance.mass == 0 || !among.others_agree()) continue;
      const double growth = sudden_growth(among.one.stance, among.own.stance);
      const bool pops = growth != 1 && sudden_growth(among.other.stance, among.own.stance) != 1;
      if (pops && cleaning::is_rescaled(figures[one].pixels, figures[at].pixels, growth)) {
        resized.push_back(boxes[at]);
      } else if (among.is_odd()) {
        suspects.push_back(at);
      }
    }
    // In a row of objects, every one is unlike the next.
    for (int at = first + 1; at < first + count; ++at) {
      steady += cleaning::color_likeness(glances[at - 1].colors, glances[at].colors) >= like_colors + 0.05 ? 1 : 0;
    }
    if (suspects.size() == 1 && steady >= count - 3) odd.push_back(boxes[suspects.front()]);
    first += count;
  }
  const auto warn = [&](const std::vector<Rect>& places, const char* what, const char* rule) {
    if (places.empty()) return;
    warnings.push_back(
        {.field = "boxes",
         .cause = fmt::format("frame {} {}", std::ranges::find(boxes, places.front()) - boxes.begin(), what),
         .mend = "to go without it, add " + boxes_hint(without(boxes, places), sheet),
         .boxes = places,
         .rule = rule});
  };
  warn(odd, "is unlike those beside it, and may be another thing, two frames or part of one", odd_frame);
  warn(resized, "shows the body at another size than those beside it do", size_pop);
}

void check_rows(const cleaning::Registration& registration, std::span<const Rect> boxes, Warnings& warnings) {
  // One doubtful row among plain ones is of their kind, and so was not much of a guess.
  if (registration.doubts.size() * 2 < registration.kinds.size() || registration.doubts.empty()) return;
  const bool aligned = registration.doubts.front().aligned;
  warnings.push_back({.field = "stabilize",
                      .cause = aligned ? "the frames were aligned as one animation, but they may be separate objects"
                                       : "the frames were left as separate objects, but they may be one animation",
                      .mend = R"(add "stabilize": true for an animation, or "stabilize": false for objects)",
                      .boxes = {boxes[registration.doubts.front().figure]},
                      .rule = close_call});
}

}  // namespace kiln::audit
