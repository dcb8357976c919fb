// Tells motion from repainting. A fresh painting moves an edge by a pixel here and there, so that the pixel takes a
// neighbour's colour. Motion brings a colour that was not nearby, shifts a whole part, or removes a whole feature.
#include "animate/animate.h"
#include "shape/compare_rows.h"

namespace kiln::cleaning {
namespace {

// A smaller change is a repainted shade.
constexpr int changed = 36;
// A colour is new to a place when it is this far from all round it. Blur makes in-between colours, but not these.
constexpr int new_color = 48;
// An eye stands out from its face by this much.
constexpr int feature_contrast = 70;
constexpr int largest_feature = 6;
// Fewer changed pixels than this prove no shift.
constexpr int least_shifted = 8;
// Paintings are judged through copies of about this length, in which a brush stroke is about a pixel.
constexpr int judged_length = 128;

bool has_nearby(const Image& image, Point at, Rgba color) {
  return std::ranges::any_of(eight_ways, [&](Point way) {
    return difference(pixel_at(image, at.x + way.x, at.y + way.y), color) <= new_color;
  });
}

/// Pixels where the frame shows a colour that the median has nowhere near.
int count_new(const Shape& patch, const Image& frame, const Image& median) {
  int count = 0;
  patch.each_pixel([&](int x, int y) {
    const bool stark = difference(frame.at(x, y), median.at(x, y)) > (patch.area == 1 ? feature_contrast : new_color);
    count += stark && !has_nearby(median, {x, y}, frame.at(x, y)) ? 1 : 0;
  });
  return count;
}

/// Whether the patch's surroundings are much better explained as the median moved by a pixel.
bool is_shifted(const Shape& patch, const Image& frame, const Image& median) {
  constexpr int surroundings = 2;
  if (patch.area * 2 < least_shifted) return false;
  const Rect area = intersect(patch.box.grown(surroundings), frame.bounds());
  const auto misses = [&](Point way) {
    int count = 0;
    for (int y = area.y; y < area.bottom(); ++y) {
      for (int x = area.x; x < area.right(); ++x) {
        count += difference(frame.at(x, y), pixel_at(median, x + way.x, y + way.y)) > changed ? 1 : 0;
      }
    }
    return count;
  };
  const int unmoved = misses({0, 0});
  if (unmoved < least_shifted) return false;
  return std::ranges::any_of(eight_ways, [&](Point way) { return misses(way) * 2 < unmoved; });
}

/// Whether the patch wipes out the whole of a small, stark feature of the median.
bool erases_feature(const Shape& patch, const Image& frame, const Image& median) {
  if (patch.area > largest_feature) return false;
  bool erased = true;
  patch.each_pixel([&](int x, int y) {
    const Rgba feature = median.at(x, y);
    erased = erased && feature.a != 0 && difference(feature, frame.at(x, y)) >= feature_contrast &&
             !has_nearby(frame, {x, y}, feature);
  });
  return erased;
}

/// Whether the patch is a hole in one of the two, whose walls have not moved. That is one place judged two ways.
bool is_pinhole(const Shape& patch, const Image& frame, const Image& median) {
  int holes = 0;
  int walls = 0;
  patch.each_pixel([&](int x, int y) {
    holes += frame.at(x, y).a == 0 || median.at(x, y).a == 0 ? 1 : 0;
    for (const Point way : eight_ways) {
      walls += (pixel_at(frame, x + way.x, y + way.y).a | pixel_at(median, x + way.x, y + way.y).a) != 0 ? 1 : 0;
    }
  });
  if (patch.area <= largest_feature) return holes * 2 >= patch.area && walls >= 6 * patch.area;
  return holes * 8 >= patch.area * 7 && walls + 2 >= 8 * patch.area;
}

/// Two eyes close together: on one row, a little apart, from one colour to one colour.
bool are_twins(const Shape& a, const Shape& b, const Image& frame, const Image& median) {
  const Run& left = a.runs.front();
  const Run& right = b.runs.front();
  return &a != &b && left.y == right.y && gap_between(a.box, b.box) * 3 <= frame.width() &&
         difference(median.at(left.x0, left.y), median.at(right.x0, right.y)) <= changed &&
         difference(frame.at(left.x0, left.y), frame.at(right.x0, right.y)) <= changed;
}

std::vector<Shape> changed_patches(const Image& frame, const Image& median, int least = changed) {
  Mask differences(frame.size());
  difference_row(frame.row(0), median.row(0), static_cast<int>(frame.size().area()), differences.row(0));
  return find_shapes(differences, least + 1, 255, Touch::corners);
}

/// Grows the motion by a pixel, and fills what it encloses: a part's flat inside moves with its edges.
Mask close_up(const Mask& motion) {
  Mask grown(motion.width() + 2, motion.height() + 2);
  for (const Run& run : find_runs(motion, 1, 1)) {
    for (int y = run.y; y <= run.y + 2; ++y) std::fill_n(&grown.at(run.x0, y), run.x1 - run.x0 + 2, 1);
  }
  for (const Shape& hole : find_shapes(grown, 0, 0, Touch::sides)) {
    if (!touches_edge(hole.box, grown.size())) paint(grown, hole, 1);
  }
  return Mask(grown.crop(motion.bounds().moved(1, 1)));
}

Mask find_native_motion(std::span<const Image> frames, const Image& median) {
  Mask motion(median.size());
  std::vector<std::vector<Shape>> unexplained(frames.size());
  for (std::size_t index = 0; index < frames.size(); ++index) {
    const Image& frame = frames[index];
    std::vector<Shape> patches = changed_patches(frame, median);
    std::erase_if(patches, [&](const Shape& patch) { return is_pinhole(patch, frame, median); });
    std::vector<const Shape*> features;
    for (const Shape& patch : patches) {
      if (erases_feature(patch, frame, median)) features.push_back(&patch);
    }
    for (const Shape& patch : patches) {
      const auto twin = [&](const Shape* other) { return are_twins(patch, *other, frame, median); };
      const bool feature = std::ranges::find(features, &patch) != features.end();
      const bool blinks = feature && (patch.area >= 2 || std::ranges::any_of(features, twin));
      const int fresh = count_new(patch, frame, median);
      if (blinks || fresh == patch.area || (fresh >= 2 && fresh * 8 >= patch.area) || fresh >= 6 ||
          is_shifted(patch, frame, median)) {
        paint(motion, patch, 1);
      } else {
        unexplained[index].push_back(patch);
      }
    }
  }
  // The near end of a moving part often takes its neighbours' colours, and would not count by itself.
  const Mask near_motion = close_up(close_up(motion));
  for (const std::vector<Shape>& patches : unexplained) {
    for (const Shape& patch : patches) {
      std::int64_t near = 0;
      patch.each_pixel([&](int x, int y) { near += near_motion.at(x, y); });
      if (patch.area >= 2 && near * 2 >= patch.area) paint(motion, patch, 1);
    }
  }
  motion = close_up(motion);

  // Repainting touches every frame, here and there. Where most frames have no stray change, each one was meant.
  std::vector<Shape> strays;
  std::size_t frames_with_strays = 0;
  for (std::vector<Shape>& patches : unexplained) {
    const std::size_t before = strays.size();
    for (Shape& patch : patches) {
      bool loose = false;
      patch.each_pixel([&](int x, int y) { loose |= motion.at(x, y) == 0; });
      if (loose) strays.push_back(std::move(patch));
    }
    frames_with_strays += strays.size() > before ? 1 : 0;
  }
  const bool quiet = frames_with_strays * 2 <= frames.size() && strays.size() <= 2 * frames_with_strays;
  for (const Shape& stray : strays) {
    if (quiet && stray.area >= 2) paint(motion, stray, 1);
  }
  return motion;
}

/// In a painting, a part may move over another of much its own colour. Such faint changes count where they join
/// plain motion, or the median would show a ghost of the part there.
void follow_faint_changes(Mask& motion, std::span<const Image> frames, const Image& median) {
  Mask wider = motion;
  for (const Image& frame : frames) {
    for (const Shape& patch : changed_patches(frame, median, changed / 2)) {
      std::int64_t moving = 0;
      patch.each_pixel([&](int x, int y) { moving += motion.at(x, y); });
      if (moving * 4 >= patch.area) paint(wider, patch, 1);
    }
  }
  motion = close_up(wider);
}

}  // namespace

Mask find_motion(std::span<const Image> frames, const Image& median) {
  const int factor = proxy_factor(median.size(), judged_length);
  if (factor == 1) {
    Mask motion = find_native_motion(frames, median);
    mark_pulses(frames, motion);
    return motion;
  }
  std::vector<Image> proxies;
  for (const Image& frame : frames) proxies.push_back(proxy_of(frame, factor));
  const Image proxy_median = median_frame(proxies);
  Mask small = find_native_motion(proxies, proxy_median);
  follow_faint_changes(small, proxies, proxy_median);
  mark_pulses(proxies, small);
  Mask motion(median.size());
  for (int y = 0; y < motion.height(); ++y) {
    for (int x = 0; x < motion.width(); ++x) motion.at(x, y) = small.at(x / factor, y / factor);
  }
  return motion;
}

}  // namespace kiln::cleaning
