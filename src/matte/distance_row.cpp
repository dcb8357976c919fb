#include "matte/distance_row.h"

#include "shape/measures.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "matte/distance_row.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace kiln::cleaning::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Lanes = hn::ScalableTag<std::int32_t>;
using Vector = hn::Vec<Lanes>;

HWY_INLINE Vector load(const Rgba* pixels) { return hn::LoadU(Lanes(), reinterpret_cast<const std::int32_t*>(pixels)); }

template <int shift>
HWY_INLINE Vector step(Vector from, Vector to) {
  const Vector byte = hn::Set(Lanes(), 255);
  return hn::Sub(hn::And(hn::ShiftRight<shift>(to), byte), hn::And(hn::ShiftRight<shift>(from), byte));
}

HWY_INLINE Vector miss(Vector offset, Vector span, Vector share) {
  return hn::Abs(hn::Sub(offset, hn::ShiftRight<8>(hn::Add(hn::Mul(span, share), hn::Set(Lanes(), 128)))));
}

void distance_lanes(const Rgba* pixels, const Rgba* dark, const Rgba* light, int count, std::uint8_t* out) {
  const Lanes lanes;
  const hn::Rebind<float, Lanes> reals;
  const hn::Rebind<std::uint8_t, Lanes> bytes;
  const int width = static_cast<int>(hn::Lanes(lanes));
  int x = 0;
  for (; x + width <= count; x += width) {
    const Vector from = load(dark + x);
    const Vector to = load(light + x);
    const Vector color = load(pixels + x);
    const Vector span_r = step<0>(from, to);
    const Vector span_g = step<8>(from, to);
    const Vector span_b = step<16>(from, to);
    const Vector r = step<0>(from, color);
    const Vector g = step<8>(from, color);
    const Vector b = step<16>(from, color);
    const Vector squared = hn::Add(hn::Add(hn::Mul(span_r, span_r), hn::Mul(span_g, span_g)), hn::Mul(span_b, span_b));
    const Vector length = hn::Max(squared, hn::Set(lanes, 1));
    const Vector dot = hn::Add(hn::Add(hn::Mul(r, span_r), hn::Mul(g, span_g)), hn::Mul(b, span_b));
    const Vector along = hn::ShiftLeft<8>(hn::Min(hn::Max(dot, hn::Zero(lanes)), length));
    const Vector share = hn::ConvertTo(lanes, hn::Div(hn::ConvertTo(reals, along), hn::ConvertTo(reals, length)));
    const Vector worst = hn::Max(hn::Max(miss(r, span_r, share), miss(g, span_g, share)), miss(b, span_b, share));
    hn::StoreU(hn::DemoteTo(bytes, worst), bytes, out + x);
  }
  distance_row_plain(pixels + x, dark + x, light + x, count - x, out + x);
}

}  // namespace kiln::cleaning::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kiln::cleaning {

HWY_EXPORT(distance_lanes);

void distance_row(const Rgba* pixels, const Rgba* dark, const Rgba* light, int count, std::uint8_t* out) {
  HWY_DYNAMIC_DISPATCH(distance_lanes)(pixels, dark, light, count, out);
}

void distance_row_plain(const Rgba* pixels, const Rgba* dark, const Rgba* light, int count, std::uint8_t* out) {
  for (int x = 0; x < count; ++x) out[x] = static_cast<std::uint8_t>(distance_from_mixes(pixels[x], dark[x], light[x]));
}

}  // namespace kiln::cleaning
#endif
