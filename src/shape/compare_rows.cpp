#include "shape/compare_rows.h"

#include "shape/measures.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "shape/compare_rows.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace kiln::cleaning::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Words = hn::CappedTag<std::int32_t, 8>;
using Word = hn::Vec<Words>;

template <int shift>
HWY_INLINE Word channel(const Rgba* pixels) {
  const Word packed = hn::LoadU(Words(), reinterpret_cast<const std::int32_t*>(pixels));
  return hn::And(hn::ShiftRight<shift>(packed), hn::Set(Words(), 255));
}

template <int shift>
HWY_INLINE Word gap(const Rgba* a, const Rgba* b) {
  return hn::Abs(hn::Sub(channel<shift>(a), channel<shift>(b)));
}

HWY_INLINE Word color_gap(const Rgba* a, const Rgba* b) {
  return hn::Max(hn::Max(gap<0>(a, b), gap<8>(a, b)), gap<16>(a, b));
}
HWY_INLINE Word lesser_alpha(const Rgba* a, const Rgba* b) { return hn::Min(channel<24>(a), channel<24>(b)); }

void difference_lanes(const Rgba* a, const Rgba* b, int count, std::uint8_t* out) {
  const Words words;
  const hn::Rebind<std::uint8_t, Words> bytes;
  const int width = static_cast<int>(hn::Lanes(words));
  int x = 0;
  for (; x + width <= count; x += width) {
    const Word weight = hn::Add(lesser_alpha(a + x, b + x), hn::Set(words, 1));
    const Word color = hn::ShiftRight<8>(hn::Mul(color_gap(a + x, b + x), weight));
    hn::StoreU(hn::DemoteTo(bytes, hn::Max(color, gap<24>(a + x, b + x))), bytes, out + x);
  }
  difference_row_plain(a + x, b + x, count - x, out + x);
}

int agreement_lanes(const Rgba* a, const Rgba* b, int count) {
  const Words words;
  const int width = static_cast<int>(hn::Lanes(words));
  Word total = hn::Zero(words);
  int x = 0;
  for (; x + width <= count; x += width) {
    const Word score =
        hn::Max(hn::Set(words, least_agreement), hn::Sub(hn::Set(words, full_agreement), color_gap(a + x, b + x)));
    total = hn::Add(total, hn::IfThenElseZero(hn::Gt(lesser_alpha(a + x, b + x), hn::Set(words, 127)), score));
  }
  return hn::GetLane(hn::SumOfLanes(words, total)) + agreement_row_plain(a + x, b + x, count - x);
}

}  // namespace kiln::cleaning::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kiln::cleaning {

HWY_EXPORT(difference_lanes);
HWY_EXPORT(agreement_lanes);

void difference_row(const Rgba* a, const Rgba* b, int count, std::uint8_t* out) {
  HWY_DYNAMIC_DISPATCH(difference_lanes)(a, b, count, out);
}

int agreement_row(const Rgba* a, const Rgba* b, int count) {
  return HWY_DYNAMIC_DISPATCH(agreement_lanes)(a, b, count);
}

void difference_row_plain(const Rgba* a, const Rgba* b, int count, std::uint8_t* out) {
  for (int x = 0; x < count; ++x) out[x] = static_cast<std::uint8_t>(difference(a[x], b[x]));
}

int agreement_row_plain(const Rgba* a, const Rgba* b, int count) {
  int total = 0;
  for (int x = 0; x < count; ++x) {
    if (std::min(a[x].a, b[x].a) >= 128)
      total += std::max(least_agreement, full_agreement - channel_distance(a[x], b[x]));
  }
  return total;
}

}  // namespace kiln::cleaning
#endif
