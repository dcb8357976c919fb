#include "codec/aseprite_blend.h"

#include <array>
#include <cmath>

#include "core/pixel.h"

namespace kiln::codec::aseprite {
namespace {

int screen(int top, int under) { return top + under - scaled(top, under); }

int hard_light(int top, int under) { return top < 128 ? scaled(2 * top, under) : screen(2 * top - 255, under); }

int ratio(int part, int whole) { return part == 0 ? 0 : part >= whole ? 255 : (255 * part + whole / 2) / whole; }

/// As the W3C's compositing standard defines it.
int soft_light(int top, int under) {
  const double light = 2 * (top / 255.0) - 1;
  const double base = under / 255.0;
  const double lit = base <= 0.25 ? ((16 * base - 12) * base + 4) * base : std::sqrt(base);
  return static_cast<int>(std::floor(255 * (base + light * (light > 0 ? lit - base : base * (1 - base))) + 0.5));
}

struct Mode {
  std::string_view name;
  int (*mix)(int top, int under) = nullptr;  // for one channel
};

constexpr std::array modes = {
    Mode{"normal", [](int top, int /*under*/) { return top; }},
    Mode{"multiply", scaled},
    Mode{"screen", screen},
    Mode{"overlay", [](int above, int below) { return hard_light(below, above); }},
    Mode{"darken", [](int top, int under) { return std::min(top, under); }},
    Mode{"lighten", [](int top, int under) { return std::max(top, under); }},
    Mode{"color dodge", [](int top, int under) { return ratio(under, 255 - top); }},
    Mode{"color burn", [](int top, int under) { return 255 - ratio(255 - under, top); }},
    Mode{"hard light", hard_light},
    Mode{"soft light", soft_light},
    Mode{"difference", [](int top, int under) { return std::abs(top - under); }},
    Mode{"exclusion", [](int top, int under) { return top + under - 2 * scaled(top, under); }},
    Mode{"hue"},
    Mode{"saturation"},
    Mode{"color"},
    Mode{"luminosity"},
    Mode{"addition", [](int top, int under) { return top + under; }},
    Mode{"subtract", [](int top, int under) { return under - top; }},
    Mode{"divide", [](int top, int under) { return ratio(under, top); }},
};

template <class Mix>
Rgba by_channel(Rgba a, Rgba b, int alpha, const Mix& mix) {
  return {clamp_byte(mix(a.r, b.r)), clamp_byte(mix(a.g, b.g)), clamp_byte(mix(a.b, b.b)), clamp_byte(alpha)};
}

/// `top` is not clear.
Rgba over(Rgba top, Rgba under) {
  const int alpha = screen(top.a, under.a);
  return by_channel(top, under, alpha, [&](int above, int below) { return below + (above - below) * top.a / alpha; });
}

Rgba toward(Rgba from, Rgba to, int share) {
  return by_channel(from, to, from.a, [&](int start, int end) { return start + scaled(end - start, share); });
}

}  // namespace

std::string_view missing_blend_mode(int mode) {
  if (mode >= std::ssize(modes)) return "unknown";
  return modes[mode].mix == nullptr ? modes[mode].name : "";
}

Rgba blend(Rgba top, Rgba under, int opacity, int mode) {
  top.a = clamp_byte(scaled(top.a, opacity));
  if (top.a == 0) return under;
  if (under.a == 0 || (mode == 0 && top.a == 255)) return top;
  const Rgba plain = over(top, under);
  if (mode == 0) return plain;
  // A mode counts only as far as there is something under it.
  const Rgba mixed = over(by_channel(top, under, top.a, modes[mode].mix), under);
  return toward(toward(plain, mixed, under.a), mixed, scaled(under.a, top.a));
}

}  // namespace kiln::codec::aseprite
