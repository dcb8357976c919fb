#include "shape/compare_rows.h"

#include <gtest/gtest.h>

#include "core/pixel.h"
#include "spritekiln/image.h"
#include "spritekiln/random.h"

namespace kiln::test {
namespace {

TEST(CompareRows, FastKernelsMatchTheirPlainLoops) {
  Random random(5U);
  for (int count = 0; count < 70; ++count) {
    std::vector<Rgba> a(count);
    std::vector<Rgba> b(count);
    for (int x = 0; x < count; ++x) {
      a[x] = std::bit_cast<Rgba>(random.next_bits());
      // Half are near their partners, where agreement is more than its floor.
      b[x] = std::bit_cast<Rgba>(x % 2 == 0 ? random.next_bits() : bits_of(a[x]) ^ (random.next_bits() & 0x1f1f1f1f));
    }
    Bytes fast(count);
    Bytes plain(count);
    cleaning::difference_row(a.data(), b.data(), count, fast.data());
    cleaning::difference_row_plain(a.data(), b.data(), count, plain.data());
    EXPECT_EQ(fast, plain);
    EXPECT_EQ(cleaning::agreement_row(a.data(), b.data(), count),
              cleaning::agreement_row_plain(a.data(), b.data(), count));
  }
}

}  // namespace
}  // namespace kiln::test
