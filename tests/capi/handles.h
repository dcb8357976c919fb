#pragma once

#include <gtest/gtest.h>

#include <memory>
#include <string>

#include "spritekiln/c.h"
#include "spritekiln/image.h"

namespace kiln::test {

struct Free {
  void operator()(const kiln_baked* baked) const { kiln_baked_free(baked); }
  void operator()(const kiln_cleaned* cleaned) const { kiln_cleaned_free(cleaned); }
  void operator()(const kiln_species* species) const { kiln_species_free(species); }
  void operator()(const kiln_image* image) const { kiln_image_free(image); }
  void operator()(const kiln_diagnostic* error) const { kiln_error_free(error); }
};

template <class T>
using Owned = std::unique_ptr<const T, Free>;

/// Calls a C function that must succeed.
template <class T, class... Parameters, class... Arguments>
Owned<T> call(const T* (*function)(Parameters...), Arguments... arguments) {
  const kiln_diagnostic* error = nullptr;
  Owned<T> result(function(arguments..., &error));
  if (const Owned<kiln_diagnostic> owned(error); owned) throw std::runtime_error(owned->message);
  return result;
}

/// Calls one that must fail, and gives its error.
template <class T, class... Parameters, class... Arguments>
Owned<kiln_diagnostic> refusal(const T* (*function)(Parameters...), Arguments... arguments) {
  const kiln_diagnostic* error = nullptr;
  const Owned<T> result(function(arguments..., &error));
  if (result || error == nullptr) throw std::runtime_error("the call was not refused");
  return Owned<kiln_diagnostic>(error);
}

inline Image copy_of(const kiln_image& image) {
  return Image(ImageView(reinterpret_cast<const Rgba*>(image.pixels), image.width, image.height, image.width));
}

}  // namespace kiln::test
