#include "bake/lots.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <map>
#include <set>

#include "bake/memory_project.h"
#include "bake/rebake.h"

namespace kiln::test {
namespace {

/// Arts that are only facts, each of a megapixel or so.
struct Outlined {
  explicit Outlined(int count) {
    for (int at = 0; at < count; ++at) {
      arts.push_back({.key = fmt::format("s{:03}", at)});
      const Size size{1000, 500 + at * 37 % 1000};
      facts.push_back({.size = size, .frames = 1, .trimmed_area = size.area(), .digest = Digest{}.with(at)});
    }
  }
  [[nodiscard]] std::vector<Lot> lots(const PackOptions& options = {}) const {
    return plan_lots({arts, facts, {}, options});
  }

  std::vector<Art> arts;
  std::vector<ArtFacts> facts;
};

TEST(Lots, AreOneUpToEightPages) {
  EXPECT_EQ(Outlined(0).lots(), std::vector<Lot>(1));
  EXPECT_EQ(Outlined(30).lots().size(), 1);
  EXPECT_EQ(Outlined(30).lots({.max_size = 1024}).size(), 1);
  EXPECT_GT(Outlined(40).lots().size(), 2);
  EXPECT_EQ(Outlined(120).lots({.max_size = 4096}).size(), 1);
}

TEST(Lots, HoldEachArtOnceAndAreNeitherLargeNorTiny) {
  const Outlined project(300);
  std::size_t next = 0;
  for (const Lot& lot : project.lots()) {
    std::int64_t area = 0;
    for (const std::size_t art : lot) {
      EXPECT_EQ(art, next++);
      area += project.facts[art].trimmed_area;
    }
    EXPECT_THAT(area, testing::AllOf(testing::Ge(2048 * 2048), testing::Le(4 * 2048 * 2048)));
  }
  EXPECT_EQ(next, 300);
}

TEST(Lots, SeldomChangeBeyondThatOfAnEditedArt) {
  const std::vector<Lot> before = Outlined(300).lots();
  std::size_t moved = 0;
  for (std::size_t edited = 0; edited < 300; ++edited) {
    Outlined project(300);
    project.facts[edited].trimmed_area /= 2;
    for (const Lot& lot : project.lots()) moved += std::ranges::count(before, lot) == 0 ? 1 : 0;
  }
  EXPECT_LT(moved, 300);
}

TEST(Lots, KeepTwinsTogether) {
  Outlined project(100);
  project.facts.back() = project.facts.front();
  EXPECT_EQ(project.lots().front().back(), 99);
}

/// Sprites of two megapixels, which are enough for several lots.
class LargeRebake : public testing::Test {
 protected:
  LargeRebake() {
    for (int at = 0; at < 18; ++at) draw(at, 1000);
  }

  void draw(int at, int height) {
    project.write(
        fmt::format("programs/s{:02}.lua", at),
        fmt::format(R"(return {{size = {{{}, {}}}, draw = function(c) c:fill("red") end}})", 2000 - at, height));
  }

  /// Checks a rebake against a cold bake, and counts the pages that it painted.
  std::ptrdiff_t painted() {
    const BakeInput input = project.input("{}");
    Rebaked done = rebake(input, {}, store, [&](const PageNote& page) { return at_hand.contains(page.hash); }).value();
    const Atlas cold = bake(input).value().atlas;
    EXPECT_TRUE(done.baked.atlas.sprites == cold.sprites);
    EXPECT_EQ(done.pages, notes_of(cold.pages));
    std::ptrdiff_t count = 0;
    for (std::size_t page = 0; page < cold.pages.size(); ++page) {
      const Image& own = done.baked.atlas.pages[page];
      EXPECT_TRUE(own.empty() ? at_hand.contains(done.pages[page].hash) : pixel_hash(own) == done.pages[page].hash);
      count += own.empty() ? 0 : 1;
    }
    for (const PageNote& page : done.pages) at_hand.insert(page.hash);
    return count;
  }

  MemoryProject project;
  std::set<std::uint64_t> at_hand;
  std::map<Digest, Bytes> records;
  Store store{[this](Digest name) { return records.contains(name) ? std::optional(records[name]) : std::nullopt; },
              [this](Digest name, BytesView record) { records[name].assign(record.begin(), record.end()); }};
};

TEST_F(LargeRebake, PaintsOnlyTheLotOfAnEditAndRemakesFramesThatTheStoreLost) {
  EXPECT_GE(painted(), 9);
  std::erase_if(records, [](const auto& record) { return record.second.size() > 1'000'000; });
  draw(7, 900);
  EXPECT_THAT(painted(), testing::AllOf(testing::Ge(1), testing::Le(4)));
}

}  // namespace
}  // namespace kiln::test
