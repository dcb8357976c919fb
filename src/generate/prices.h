#pragma once

#include <optional>
#include <string_view>

#include "manifest/orders.h"

/// What OpenAI and Gemini charge, which is by the token. docs/generating.md lists the same prices.
namespace kiln::generate {

inline constexpr std::string_view prices_date = "November 2026";

struct Tokens {
  double text_in = 0;
  double image_in = 0;
  double text_out = 0;  ///< Thoughts too.
  double image_out = 0;
};

/// US dollars. Nothing for a model whose prices we do not know.
[[nodiscard]] std::optional<double> cost_of(const Tokens& used, std::string_view model);

/// One picture to be painted.
struct Painting {
  std::string_view model;
  std::string_view quality;
  Size size;
  std::size_t prompt_bytes = 0;
  int given_pictures = 0;
};

/// US dollars. A model that we do not know is taken to be as dear as the service's dearest.
[[nodiscard]] double estimate(Service service, const Painting& painting);

}  // namespace kiln::generate
