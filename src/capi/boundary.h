#pragma once

#include <algorithm>
#include <cstring>
#include <optional>
#include <span>
#include <string_view>

#include "spritekiln/c.h"
#include "spritekiln/image.h"
#include "spritekiln/result.h"

/// What every C function does on the way in and out. Inside, a refusal is a thrown Diagnostic, which `guarded` catches.
namespace kiln::capi {

/// Hands the exception in flight to the caller.
void report_exception(const kiln_diagnostic** error) noexcept;

/// The result of `make`, or null and an error. No exception gets past.
template <class Make>
auto guarded(const kiln_diagnostic** error, Make make) noexcept -> decltype(make()) {
  if (error != nullptr) *error = nullptr;
  try {
    return make();
  } catch (...) {
    report_exception(error);
    return nullptr;
  }
}

[[noreturn]] void refuse(std::string_view field, std::string cause, std::string mend);

template <class T>
T unwrap(Result<T> result) {
  if (!result) throw Diagnostic(std::move(result.error()));
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

template <class T>
T* required(T* argument, std::string_view name) {
  if (argument == nullptr) refuse(name, "it is NULL", "give one");
  return argument;
}

/// Copies a struct that begins with `struct_size`, from a program built with an older or a newer header.
void copy_sized(const void* given, std::span<std::byte> known, std::string_view name);

/// All zero when `given` is null. A member added to such a struct must make it larger, and not fill its end padding.
template <class Struct>
Struct read_sized(const Struct* given, std::string_view name) {
  Struct known{};
  if (given != nullptr) copy_sized(given, std::as_writable_bytes(std::span(&known, 1)), name);
  return known;
}

[[nodiscard]] ImageView read_image(const kiln_image* image, std::string_view name);
[[nodiscard]] Palette read_palette(const kiln_rgba* colors, std::size_t count, std::string_view name);
[[nodiscard]] std::optional<Rgba> read_color(const kiln_rgba* color);
[[nodiscard]] std::optional<Region> read_region(const kiln_region* region);

template <class Number>
std::optional<Number> unless_zero(Number value) {
  return value == 0 ? std::nullopt : std::optional(value);
}

inline std::optional<bool> read_switch(int value) { return value == 0 ? std::nullopt : std::optional(value > 0); }

}  // namespace kiln::capi
