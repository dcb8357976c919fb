#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <vector>

#include "core/pixel.h"
#include "spritekiln/clean.h"
#include "support/painter.h"
#include "support/pictures.h"

namespace kiln::test {

/// When a test fails, what it cleaned and what came back are saved in the folder `$KILN_TEST_PICTURES`.
class CleanTest : public testing::Test {
 protected:
  /// Throws on an error, which fails the test.
  Cleaned run(const Image& sheet, const CleanOptions& options = {});
  /// Cleans `sheet`, then the resulting strip, and expects the same frames.
  void expect_settled(const Image& sheet, const CleanOptions& options = {});
  void TearDown() override;

 private:
  std::vector<Image> pictures_;
};

/// Each frame, trimmed, has its drawing's size and silhouette, and its colours to within what noise explains.
testing::AssertionResult shows(const Cleaned& cleaned, const std::vector<Image>& drawings);
/// Equal sizes and pixels. Colour under alpha 0 is not compared.
testing::AssertionResult same_pixels(const Image& actual, const Image& expected);

Image trimmed(const Image& image);
int count_pixels(const Image& image, const std::function<bool(Rgba)>& wanted);
int count_near(const Image& image, Rgba color);
int count_translucent(const Image& image);
/// The distinct visible colours of all frames.
Palette colors_of(const Cleaned& cleaned);
std::vector<Image> copies(const Image& art, int count);

/// An exact enlargement, on nothing.
inline Image blown_up(const Image& art, int times) { return paint(art.size(), {{art}}, {flat({}), 1.0 * times, true}); }

}  // namespace kiln::test
