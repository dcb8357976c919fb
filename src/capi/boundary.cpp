#include "capi/boundary.h"

#include <fmt/core.h>

#include <bit>
#include <exception>
#include <new>

#include "capi/views.h"
#include "core/size_limits.h"

namespace kiln::capi {
namespace {

constexpr std::size_t largest_palette = 256;
constexpr std::size_t largest_struct = 4096;

/// Reporting it must not need memory.
constexpr kiln_diagnostic out_of_memory = {.message = "out of memory; use fewer and smaller sprites",
                                           .file = "",
                                           .field = "",
                                           .cause = "out of memory",
                                           .mend = "use fewer and smaller sprites"};

Diagnostic describe_exception() {
  try {
    throw;
  } catch (const Diagnostic& refusal) {
    return refusal;
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    return {.cause = error.what()};
  } catch (...) {
    return {.cause = "a callback threw an exception", .mend = "return NULL from it instead"};
  }
}

}  // namespace

void report_exception(const kiln_diagnostic** error) noexcept {
  if (error == nullptr) return;
  try {
    *error = new DiagnosticView(describe_exception());
  } catch (...) {
    *error = &out_of_memory;
  }
}

void refuse(std::string_view field, std::string cause, std::string mend) {
  throw Diagnostic{.field = std::string(field), .cause = std::move(cause), .mend = std::move(mend)};
}

void copy_sized(const void* given, std::span<std::byte> known, std::string_view name) {
  std::size_t size = 0;
  std::memcpy(&size, given, sizeof size);
  if (size < sizeof size || size > largest_struct || size % alignof(int) != 0) {
    refuse(name, fmt::format("its struct_size is {}", size), "set that to the struct's sizeof");
  }
  const std::span bytes(static_cast<const std::byte*>(given), size);
  const std::size_t shared = std::min(size, known.size());
  if (std::ranges::any_of(bytes.subspan(shared), [](std::byte byte) { return byte != std::byte{}; })) {
    refuse(name, "it sets a member that is newer than this library", "upgrade Spritekiln");
  }
  std::ranges::copy(bytes.first(shared), known.begin());
}

ImageView read_image(const kiln_image* image, std::string_view name) {
  const kiln_rgba* pixels = required(required(image, name)->pixels, name);
  if (const auto fits = limits::check_image(image->width, image->height); !fits) {
    refuse(name, fits.error().cause, fits.error().mend);
  }
  return {reinterpret_cast<const Rgba*>(pixels), image->width, image->height, image->width};
}

Palette read_palette(const kiln_rgba* colors, std::size_t count, std::string_view name) {
  if (count == 0) return {};
  if (count > largest_palette) {
    refuse(name, fmt::format("it has {} colours", count), fmt::format("give up to {}", largest_palette));
  }
  const auto* first = reinterpret_cast<const Rgba*>(required(colors, name));
  return {first, first + count};
}

std::optional<Rgba> read_color(const kiln_rgba* color) {
  if (color == nullptr) return {};
  return std::bit_cast<Rgba>(*color);
}

std::optional<Region> read_region(const kiln_region* region) {
  if (region == nullptr) return {};
  return std::bit_cast<Region>(*region);
}

}  // namespace kiln::capi

const char* kiln_version() { return KILN_VERSION; }

void kiln_error_free(const kiln_diagnostic* error) {
  if (error != &kiln::capi::out_of_memory) delete static_cast<const kiln::capi::DiagnosticView*>(error);
}
