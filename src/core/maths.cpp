#include "core/maths.h"

#include <cmath>
#include <limits>

namespace kiln::maths {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
// ln 2 in two parts, so that a whole multiple of the first is exact.
constexpr double ln2_high = 0x1.62e42feep-1;
constexpr double ln2_low = 0x1.a39ef35793c76p-33;

/// 1 − x²/((n+1)(n+2)) × (1 − …): the series of cos x for n = 0, and of sin x / x for n = 1. For |x| ≤ π/4.
double alternating_series(double x, int n) {
  double sum = 1;
  for (int term = n + 18; term > n; term -= 2) sum = 1 - sum * x * x / (term * (term - 1));
  return sum;
}

/// The sine of an angle from 0 to 90 degrees.
double first_quadrant_sine(double degrees) {
  if (degrees == 30) return 0.5;
  if (degrees > 45) return alternating_series((90 - degrees) * (pi / 180), 0);
  if (degrees == 45) return std::sqrt(0.5);
  const double radians = degrees * (pi / 180);
  return radians * alternating_series(radians, 1);
}

/// For x from 0 to 1.
double small_arctangent(double x) {
  // Halving the angle twice brings x under 0.2, where the series is short.
  for (int halving = 0; halving < 2; ++halving) x /= 1 + std::sqrt(1 + x * x);
  double sum = 0;
  for (int term = 25; term >= 1; term -= 2) sum = 1.0 / term - sum * x * x;
  return 4 * x * sum;
}

double whole_power(double base, unsigned exponent) {
  double result = 1;
  for (; exponent != 0; exponent >>= 1, base *= base) {
    if ((exponent & 1U) != 0) result *= base;
  }
  return result;
}

}  // namespace

double sin_degrees(double degrees) {
  if (!std::isfinite(degrees)) return not_a_number;
  double angle = std::fmod(std::abs(degrees), 360);
  const bool negative = (angle > 180) != (degrees < 0);
  if (angle > 180) angle -= 180;
  const double sine = first_quadrant_sine(angle > 90 ? 180 - angle : angle);
  return negative ? 0 - sine : sine;
}

double cos_degrees(double degrees) { return sin_degrees(90 - std::fmod(std::abs(degrees), 360)); }
double sin(double radians) { return sin_degrees(radians / pi * 180); }
double cos(double radians) { return cos_degrees(radians / pi * 180); }

double atan2(double y, double x) {
  if (std::isnan(x) || std::isnan(y)) return not_a_number;
  const double rise = std::abs(y);
  const double run = std::abs(x);
  double angle = rise == 0 ? 0 : pi / 4;
  if (rise < run) angle = small_arctangent(rise / run);
  if (rise > run) angle = pi / 2 - small_arctangent(run / rise);
  return std::copysign(std::signbit(x) ? pi - angle : angle, y);
}

double exp(double x) {
  if (std::isnan(x)) return not_a_number;
  if (x > 710) return infinity;
  if (x < -746) return 0;
  const int twos = round_to_int(x / (ln2_high + ln2_low));
  const double rest = (x - twos * ln2_high) - twos * ln2_low;
  double sum = 1;
  for (int term = 15; term >= 1; --term) sum = 1 + sum * rest / term;
  return std::ldexp(sum, twos);
}

double log(double x) {
  if (x == 0) return -infinity;
  if (std::isnan(x) || x < 0) return not_a_number;
  if (x == infinity) return x;
  int twos = 0;
  double mantissa = std::frexp(x, &twos);
  if (mantissa < 0.7) {
    mantissa *= 2;
    --twos;
  }
  const double ratio = (mantissa - 1) / (mantissa + 1);
  double sum = 0;
  for (int term = 25; term >= 1; term -= 2) sum = 1.0 / term + sum * ratio * ratio;
  return twos * ln2_high + (twos * ln2_low + 2 * ratio * sum);
}

double pow(double base, double exponent) {
  if (exponent == 0 || base == 1) return 1;
  const bool whole = exponent == std::floor(exponent);
  if (whole && std::abs(exponent) <= 1024) {
    const double power = whole_power(base, static_cast<unsigned>(std::abs(exponent)));
    return exponent < 0 ? 1 / power : power;
  }
  if (base < 0 && !whole) return not_a_number;
  if (exponent == 0.5) return std::sqrt(base);
  const double size = base == -1 ? 1 : exp(exponent * log(std::abs(base)));
  return base < 0 && std::abs(std::fmod(exponent, 2)) == 1 ? -size : size;
}

}  // namespace kiln::maths
