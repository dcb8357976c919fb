// Sounds as other tools hand them out in text.
#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstdlib>

#include "core/fail.h"
#include "sound/sfxr.h"
#include "sound/zzfx.h"

namespace kiln::sound {
namespace {

constexpr std::string_view blanks = " \t\r\n";

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

constexpr std::array<double Zzfx::*, zzfx_slots> zzfx_order = {
    &Zzfx::volume,     &Zzfx::randomness,      &Zzfx::frequency,      &Zzfx::attack, &Zzfx::sustain,
    &Zzfx::release,    &Zzfx::shape,           &Zzfx::shape_curve,    &Zzfx::slide,  &Zzfx::delta_slide,
    &Zzfx::pitch_jump, &Zzfx::pitch_jump_time, &Zzfx::repeat_time,    &Zzfx::noise,  &Zzfx::modulation,
    &Zzfx::bit_crush,  &Zzfx::delay,           &Zzfx::sustain_volume, &Zzfx::decay,  &Zzfx::tremolo,
    &Zzfx::filter};

/// What lies between the innermost brackets, or all of the text if it has none.
std::string_view list_in(std::string_view text) {
  text = text.substr(0, std::min({text.find("//"), text.find("/*"), text.find_first_of("]);")}));
  return text.substr(text.find_last_of("[(") + 1);
}

/// libc++ has no `from_chars` for a double. `strtod` takes the locale's decimal point, so it is given none.
std::optional<double> number_in(std::string_view text) {
  const auto take = [&](std::string_view letters, std::size_t most) {
    const std::string_view taken = text.substr(0, std::min(text.find_first_not_of(letters), most));
    text.remove_prefix(taken.size());
    return taken;
  };
  const auto digits = [&] { return take("0123456789", text.size()); };
  const std::string_view sign = take("+-", 1);
  const std::string_view whole = digits();
  const std::string_view fraction = take(".", 1).empty() ? "" : digits();
  int power = 0;
  if (!take("eE", 1).empty()) {
    const bool is_negative = take("+-", 1) == "-";
    const std::string_view written = digits();
    if (std::from_chars(written.data(), written.data() + written.size(), power).ec != std::errc()) return std::nullopt;
    if (is_negative) power = -power;
  }
  if (!text.empty() || whole.size() + fraction.size() == 0) return std::nullopt;
  const std::string plain = fmt::format("{}{}{}e{}", sign, whole, fraction, power - std::ssize(fraction) * 1LL);
  const double number = std::strtod(plain.c_str(), nullptr);
  return std::isfinite(number) ? std::optional(number) : std::nullopt;
}

}  // namespace

Result<Sfxr> parse_sfxr(std::string_view text) {
  constexpr std::string_view alphabet = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";
  const auto refuse = [](std::string_view cause) {
    return fail(fmt::format("the sfxr share string {}", cause), "copy the whole of it again");
  };
  const std::string_view digits = trimmed(text.substr(text.rfind('#') + 1));
  std::array<std::uint8_t, 1 + 4 * sfxr_sliders.size()> bytes{};
  for (const char digit : digits) {
    std::size_t carry = alphabet.find(digit);
    if (carry == alphabet.npos) return refuse("has a character that is not base 58");
    for (auto byte = bytes.rbegin(); byte != bytes.rend(); ++byte, carry >>= 8) {
      carry += *byte * alphabet.size();
      *byte = static_cast<std::uint8_t>(carry);
    }
    if (carry != 0) return refuse("is too long");
  }
  // Each leading zero byte is written out, which shows a string that was cut short.
  const auto zeros = std::ranges::find_if(bytes, std::identity()) - bytes.begin();
  if (zeros != std::min(digits.find_first_not_of('1'), digits.size())) return refuse("is cut short");

  Sfxr sliders{.wave = bytes[0]};
  if (sliders.wave > 3) return refuse("names no waveform");
  for (std::size_t index = 0; index < sfxr_sliders.size(); ++index) {
    std::uint32_t bits = 0;
    for (int byte = 4; byte > 0; --byte) bits = bits << 8 | bytes[4 * index + byte];
    const double value = std::bit_cast<float>(bits);
    if (!(std::abs(value) <= widest_slider)) return refuse("is damaged");
    sliders.*sfxr_sliders[index].value = value;
  }
  return sliders;
}

Result<Zzfx> zzfx_of(std::span<const std::optional<double>> slots) {
  constexpr double largest = 1e6;
  if (slots.size() > zzfx_slots) {
    return fail(fmt::format("a ZzFX list has at most {} values", zzfx_slots), "paste one sound");
  }
  Zzfx sound;
  for (std::size_t index = 0; index < slots.size(); ++index) {
    const double value = slots[index].value_or(sound.*zzfx_order[index]);
    if (!(std::abs(value) <= largest)) return fail(fmt::format("value {} is past a million", index + 1), "lower it");
    sound.*zzfx_order[index] = value;
  }
  if (std::min({sound.attack, sound.decay, sound.sustain, sound.release, sound.delay, sound.shape_curve}) < 0) {
    return fail("one of its times, or its shape curve, is negative", "check the order of the values");
  }
  return sound;
}

Result<Zzfx> parse_zzfx(std::string_view text) {
  std::vector<std::optional<double>> slots;
  const std::string_view list = trimmed(list_in(text));
  if (list.empty()) return fail("the ZzFX list is empty", "paste one like zzfx(...[,,925,.04,.3,.6])");
  for (std::size_t start = 0; start < list.size() && slots.size() <= zzfx_slots;) {
    const std::size_t end = std::min(list.find(',', start), list.size());
    const std::string_view slot = trimmed(list.substr(start, end - start));
    start = end + 1;
    slots.emplace_back();
    if (slot.empty() || slot == "undefined" || slot == "null") continue;
    slots.back() = number_in(slot);
    if (!slots.back()) {
      return fail(fmt::format("value {} of the ZzFX list is not a number", slots.size()),
                  "paste one like zzfx(...[,,925,.04,.3,.6])");
    }
  }
  return zzfx_of(slots);
}

}  // namespace kiln::sound
