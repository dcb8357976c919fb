#include "transform/weighted_row.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "transform/weighted_row.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace kiln::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

void add_weighted_lanes(const Rgba* pixels, int count, std::uint32_t weight, std::uint32_t* sums) {
  int done = 0;
#if HWY_TARGET != HWY_SCALAR
  const hn::ScalableTag<std::uint32_t> wide;
  const hn::Rebind<std::uint8_t, decltype(wide)> narrow;
  const int step = static_cast<int>(hn::Lanes(wide)) / 4;
  const auto is_alpha = hn::Eq(hn::And(hn::Iota(wide, 0), hn::Set(wide, 3)), hn::Set(wide, 3));
  for (; done + step <= count; done += step) {
    const auto samples = hn::PromoteTo(wide, hn::LoadU(narrow, reinterpret_cast<const std::uint8_t*>(pixels + done)));
    const auto share = hn::Mul(hn::Broadcast<3>(samples), hn::Set(wide, weight));
    const auto added = hn::IfThenElse(is_alpha, share, hn::Mul(samples, share));
    hn::StoreU(hn::Add(hn::LoadU(wide, sums + 4 * done), added), wide, sums + 4 * done);
  }
#endif
  add_weighted_row_plain(pixels + done, count - done, weight, sums + 4 * done);
}

}  // namespace kiln::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kiln {

HWY_EXPORT(add_weighted_lanes);

void add_weighted_row(const Rgba* pixels, int count, std::uint32_t weight, std::uint32_t* sums) {
  HWY_DYNAMIC_DISPATCH(add_weighted_lanes)(pixels, count, weight, sums);
}

void add_weighted_row_plain(const Rgba* pixels, int count, std::uint32_t weight, std::uint32_t* sums) {
  for (int x = 0; x < count; ++x, sums += 4) {
    const Rgba pixel = pixels[x];
    const std::uint32_t share = pixel.a * weight;
    sums[0] += pixel.r * share;
    sums[1] += pixel.g * share;
    sums[2] += pixel.b * share;
    sums[3] += share;
  }
}

}  // namespace kiln
#endif
