#include "transform/headings.h"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "spritekiln/random.h"
#include "support/pictures.h"

namespace kiln {
namespace {

constexpr std::uint32_t fill = 1;
constexpr std::uint32_t line = 2;
constexpr std::uint32_t light = 3;
constexpr std::uint32_t shadow = 4;
constexpr std::array<Rgba, 5> slant_colors = {Rgba{}, db32[24], db32[1], db32[8], Rgba{0, 0, 0, 90}};

std::uint32_t index_at(const Indices& indices, int x, int y) {
  return indices.bounds().contains(x, y) ? indices.at(x, y) : 0;
}

/// How many groups of wanted pixels there are, diagonals included, with a clear border round the picture.
template <class Wanted>
int count_groups(const Indices& indices, Wanted wanted) {
  Grid<std::uint8_t> seen(indices.bounds().grown(1).size());
  int groups = 0;
  const auto visit = [&](int x, int y, auto& self) -> bool {
    if (!seen.bounds().contains(x, y) || seen.at(x, y) != 0 || !wanted(index_at(indices, x - 1, y - 1))) return false;
    seen.at(x, y) = 1;
    for (int step = 0; step < 9; ++step) self(x + step % 3 - 1, y + step / 3 - 1, self);
    return true;
  };
  for (int at = 0; at < seen.size().area(); ++at) groups += visit(at % seen.width(), at / seen.width(), visit) ? 1 : 0;
  return groups;
}

int count_solids(const Indices& indices) {
  return count_groups(indices, [](std::uint32_t index) { return index != 0 && index != shadow; });
}
int count_holes(const Indices& indices) {
  return count_groups(indices, [](std::uint32_t index) { return index == 0; }) - 1;
}

/// An outlined hull with a light, and a barrel that is one pixel wide.
Indices tank() {
  Indices art(15, 27);
  art.paste(Indices(15, 17, line), 0, 10);
  art.paste(Indices(13, 15, fill), 1, 11);
  art.paste(Indices(1, 16, line), 7, 0);
  art.at(7, 22) = light;
  return art;
}

/// One connected shape, of boxes and of thin lines that wander in all eight directions.
Indices scribble(Random& random) {
  Indices art(28, 28);
  Point at{14, 14};
  for (int leg = 0; leg < 6; ++leg) {
    const Point step{random.integer(-1, 1), random.integer(-1, 1)};
    for (int left = random.integer(1, 7); left > 0; --left) {
      at = {std::clamp(at.x + step.x, 0, 27), std::clamp(at.y + step.y, 0, 27)};
      art.at(at.x, at.y) = line;
    }
    if (random.integer(0, 2) == 0) art.paste(Indices(random.integer(2, 6), random.integer(2, 6), fill), at.x, at.y);
  }
  return art;
}

TEST(Pivot, SnapsToACornerOrACenter) {
  EXPECT_EQ(snap_pivot({8.1, 7.8}), (Position{8, 8}));
  EXPECT_EQ(snap_pivot({7.4, 9.7}), (Position{7.5, 9.5}));
  EXPECT_EQ(snap_pivot({11, 12.5}), (Position{11, 13}));
  EXPECT_EQ(snap_pivot({-0.6, -3.4}), (Position{-0.5, -3.5}));
}

TEST(Bearing, AddsUpToTheHeadingsAngle) {
  for (int headings = 1; headings <= 360; ++headings) {
    for (int heading = 0; heading < headings; ++heading) {
      const Bearing bearing = bearing_of(heading, headings);
      ASSERT_LT(bearing.slant, slant_count(headings));
      ASSERT_NEAR(90.0 * bearing.quarters + 90.0 * bearing.slant / slant_count(headings), 360.0 * heading / headings,
                  1e-9);
    }
  }
}

TEST(Mounts, FollowTheHullOnOneLattice) {
  for (const Position pivot : {Position{8, 8}, Position{7.5, 8.5}}) {
    for (const Position mount : {Position{8, 3}, Position{7.5, 8.5}, Position{11.5, 2.5}}) {
      const std::vector<Position> mounts = turned_mounts(mount, pivot, 24);
      const Position arm{mount.x - pivot.x, mount.y - pivot.y};
      for (int heading = 0; heading < 24; ++heading) {
        const double angle = heading * std::numbers::pi / 12;
        const Position got = mounts[heading];
        EXPECT_NEAR(got.x, arm.x * std::cos(angle) - arm.y * std::sin(angle), 0.5001);
        EXPECT_NEAR(got.y, arm.x * std::sin(angle) + arm.y * std::cos(angle), 0.5001);
        EXPECT_EQ(std::fmod(got.x - arm.x, 1), 0);
        EXPECT_EQ(std::fmod(got.y - arm.y, 1), 0);
        EXPECT_EQ(mounts[(heading + 6) % 24], (Position{-got.y, got.x}));
      }
    }
  }
}

TEST(Slants, KeepTheOutlineTheBarrelAndTheLight) {
  for (const Position pivot : {Position{7.5, 18.5}, Position{7, 13}, Position{-20, 40}}) {
    for (const Slanted& slanted : slants_of(tank(), slant_colors, pivot, 90)) {
      const Indices& art = slanted.indices;
      ASSERT_EQ(count_groups(art, [](std::uint32_t index) { return index == line; }), 1);
      ASSERT_EQ(count_groups(art, [](std::uint32_t index) { return index == light; }), 1);
      ASSERT_EQ(count_holes(art), 0);
      for (int at = 0; at < art.size().area(); ++at) {
        const auto [y, x] = std::div(at, art.width());
        const bool exposed = index_at(art, x - 1, y) == 0 || index_at(art, x + 1, y) == 0 ||
                             index_at(art, x, y - 1) == 0 || index_at(art, x, y + 1) == 0;
        ASSERT_FALSE(exposed && art.at(x, y) == fill);
      }
      ASSERT_NEAR(art.size().area() - std::ranges::count(art.pixels(), 0), 15 * 17 + 10, 12);
    }
  }
}

TEST(Slants, DrawAThinLineWithOnePixelForEachStep) {
  for (const Slanted& slanted : slants_of(Indices(1, 20, line), slant_colors, {0.5, 19.5}, 30)) {
    EXPECT_EQ(std::ranges::count(slanted.indices.pixels(), line),
              std::max(slanted.indices.width(), slanted.indices.height()));
    EXPECT_EQ(count_solids(slanted.indices), 1);
  }
}

TEST(Slants, TurnClockwise) {
  const Slanted slanted = slants_of(Indices(1, 8, line), slant_colors, {0.5, 7.5}, 2)[1];
  EXPECT_EQ(slanted.at, (Point{0, 2}));
  EXPECT_EQ(slanted.indices.size(), (Size{6, 6}));
  EXPECT_EQ(slanted.indices.at(5, 0), line);
}

TEST(Slants, KeepAnyShapeInOnePieceAndInItsBox) {
  Random random(5);
  for (int round = 0; round < 400; ++round) {
    const Indices art = scribble(random);
    const Position pivot = snap_pivot({random.real(0, 28), random.real(0, 28)});
    const int side = static_cast<int>(turning_side(art.size(), pivot));
    const Rect box{static_cast<int>(pivot.x - side / 2.0), static_cast<int>(pivot.y - side / 2.0), side, side};
    for (const Slanted& slanted : slants_of(art, slant_colors, pivot, 12)) {
      ASSERT_EQ(count_solids(slanted.indices), 1) << "round " << round;
      ASSERT_EQ(unite(box, slanted.indices.bounds().moved(slanted.at.x, slanted.at.y)), box);
    }
  }
}

TEST(Slants, KeepASlitAndADrawnHole) {
  Indices art(7, 20, fill);
  art.paste(Indices(1, 8, 0), 3, 0);
  art.paste(Indices(2, 2, 0), 2, 14);
  for (const Slanted& slanted : slants_of(art, slant_colors, {3.5, 10.5}, 6)) {
    EXPECT_EQ(count_holes(slanted.indices), 1);
    EXPECT_LT(std::ranges::count(slanted.indices.pixels(), fill), 7 * 20 - 5);
  }
}

TEST(Slants, KeepALonePixelAndNothingFromNothing) {
  for (const Slanted& slanted : slants_of(Indices(1, 1, light), slant_colors, {9, 4}, 45)) {
    EXPECT_EQ(slanted.indices, Indices(1, 1, light));
  }
  for (const Slanted& slanted : slants_of(Indices(4, 4), slant_colors, {2, 2}, 6)) EXPECT_TRUE(slanted.indices.empty());
}

TEST(Slants, LeaveNoGapInAShadowUnderAThinLine) {
  Indices art(15, 15, shadow);
  art.paste(Indices(1, 9, line), 7, 3);
  for (const Slanted& slanted : slants_of(art, slant_colors, {7, 7}, 18)) {
    EXPECT_EQ(count_holes(slanted.indices), 0);
    EXPECT_EQ(count_solids(slanted.indices), 1);
  }
}

}  // namespace
}  // namespace kiln
