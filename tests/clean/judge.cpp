#include "judge.h"

#include <fmt/format.h>

#include <cstdlib>
#include <set>
#include <stdexcept>

#include "spritekiln/codec.h"
#include "support/files.h"

namespace kiln::test {
namespace {

/// Far below the distance between any two colours of a figure.
constexpr int same_color_reach = 24;

bool looks_like(Rgba actual, Rgba expected) {
  return actual.a == expected.a && (actual.a == 0 || channel_distance(actual, expected) <= same_color_reach);
}

testing::AssertionResult agree(const Image& actual, const Image& expected, bool (*alike)(Rgba, Rgba)) {
  if (actual.size() != expected.size()) {
    return testing::AssertionFailure() << fmt::format("{}x{} instead of {}x{}", actual.width(), actual.height(),
                                                      expected.width(), expected.height());
  }
  int wrong = 0;
  std::string first;
  for (int y = 0; y < actual.height(); ++y) {
    for (int x = 0; x < actual.width(); ++x) {
      if (alike(actual.at(x, y), expected.at(x, y)) || wrong++ > 0) continue;
      first = fmt::format("({}, {}) is {} instead of {}", x, y, to_hex(actual.at(x, y)), to_hex(expected.at(x, y)));
    }
  }
  if (wrong == 0) return testing::AssertionSuccess();
  return testing::AssertionFailure() << wrong << " pixels differ; " << first;
}

}  // namespace

Cleaned CleanTest::run(const Image& sheet, const CleanOptions& options) {
  pictures_.push_back(sheet);
  Result<Cleaned> cleaned = clean(sheet, options);
  if (!cleaned) throw std::runtime_error(cleaned.error().message());
  pictures_.push_back(join_strip(cleaned->frames));
  return std::move(*cleaned);
}

void CleanTest::expect_settled(const Image& sheet, const CleanOptions& options) {
  const Cleaned once = run(sheet, options);
  const Cleaned twice = run(join_strip(once.frames), options);
  EXPECT_EQ(twice.frames.size(), once.frames.size());
  EXPECT_TRUE(same_pixels(join_strip(twice.frames), join_strip(once.frames)));
}

void CleanTest::TearDown() {
  const char* folder = std::getenv("KILN_TEST_PICTURES");
  if (folder == nullptr || !HasFailure()) return;
  const testing::TestInfo* info = testing::UnitTest::GetInstance()->current_test_info();
  std::string name = fmt::format("{}.{}", info->test_suite_name(), info->name());
  std::ranges::replace(name, '/', '.');
  for (std::size_t i = 0; i < pictures_.size(); ++i) {
    const std::string file = fmt::format("{}-{}-{}.png", name, i / 2, i % 2 == 0 ? "in" : "out");
    write_bytes(std::filesystem::path(folder) / file, encode_png(pictures_[i]));
  }
}

testing::AssertionResult shows(const Cleaned& cleaned, const std::vector<Image>& drawings) {
  const std::string found = fmt::format(" (background {}, pitch {:.2f}, {} warnings)", cleaned.report.background,
                                        cleaned.report.pitch, cleaned.warnings.size());
  if (cleaned.frames.size() != drawings.size()) {
    return testing::AssertionFailure() << cleaned.frames.size() << " frames instead of " << drawings.size() << found;
  }
  for (std::size_t i = 0; i < drawings.size(); ++i) {
    testing::AssertionResult verdict = agree(trimmed(cleaned.frames[i]), trimmed(drawings[i]), looks_like);
    if (!verdict) return verdict << " in frame " << i << found;
  }
  return testing::AssertionSuccess();
}

testing::AssertionResult same_pixels(const Image& actual, const Image& expected) {
  return agree(actual, expected, [](Rgba a, Rgba b) { return a == b || (a.a == 0 && b.a == 0); });
}

Image trimmed(const Image& image) { return Image(image.crop(content_bounds(image))); }

int count_pixels(const Image& image, const std::function<bool(Rgba)>& wanted) {
  return static_cast<int>(std::ranges::count_if(image.pixels(), wanted));
}

int count_near(const Image& image, Rgba color) {
  return count_pixels(image, [&](Rgba pixel) { return looks_like(pixel, color); });
}

int count_translucent(const Image& image) {
  return count_pixels(image, [](Rgba pixel) { return pixel.a > 0 && pixel.a < 255; });
}

Palette colors_of(const Cleaned& cleaned) {
  Palette colors;
  std::set<std::uint32_t> seen;
  for (const Image& frame : cleaned.frames) {
    for (const Rgba pixel : frame.pixels()) {
      if (pixel.a != 0 && seen.insert(bits_of(pixel)).second) colors.push_back(pixel);
    }
  }
  return colors;
}

std::vector<Image> copies(const Image& art, int count) { return {static_cast<std::size_t>(count), art}; }

}  // namespace kiln::test
