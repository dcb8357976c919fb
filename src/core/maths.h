#pragma once

/// The C library's versions of these differ between platforms in the last bit, which is enough to move a pixel.
/// Ours use only arithmetic that IEEE 754 fixes exactly, and are within about 1e-13 of the true value, relatively.
namespace kiln::maths {

inline constexpr double pi = 3.141592653589793;

/// Exact at multiples of 90 degrees, and wherever the true value is one half.
[[nodiscard]] double sin_degrees(double degrees);
[[nodiscard]] double cos_degrees(double degrees);
[[nodiscard]] double sin(double radians);
[[nodiscard]] double cos(double radians);
[[nodiscard]] double atan2(double y, double x);
[[nodiscard]] double exp(double x);
[[nodiscard]] double log(double x);
/// Exact for whole exponents while the result fits a double's 53 bits.
[[nodiscard]] double pow(double base, double exponent);

/// Division that rounds towards minus infinity. `divisor` is positive.
template <class T>
[[nodiscard]] constexpr T floor_div(T value, T divisor) {
  return value / divisor - (value % divisor < 0 ? 1 : 0);
}

/// The nearest integer, halves upwards. `value` fits an int.
[[nodiscard]] constexpr int round_to_int(double value) {
  const double raised = value + 0.5;
  const int whole = static_cast<int>(raised);
  return raised < whole ? whole - 1 : whole;
}

}  // namespace kiln::maths
