#include "generate/prices.h"

#include <algorithm>
#include <cmath>

namespace kiln::generate {
namespace {

struct Model {
  std::string_view name;
  Tokens per_million;  // US dollars
  /// Gemini's tokens for a picture of 1K, whatever its shape.
  int picture = 0;
  /// OpenAI counts the squares of a grid, which has this many along its longer side at each quality.
  std::array<int, quality_names.size()> grid{};
};

constexpr Tokens openai_rates{5, 8, 0, 30};
constexpr std::array newer_grid{16, 24, 48, 64, 96};

// No count of tokens is published for the 2.6 models, so they are taken to use as many as 2.5.
constexpr Model models[] = {
    {"gpt-image-2.6-flare", openai_rates, 0, newer_grid},
    {"gpt-image-2.6-sunburst", openai_rates, 0, newer_grid},
    {"gpt-image-2.5-flare", openai_rates, 0, newer_grid},
    {"gpt-image-2.5-sunburst", openai_rates, 0, newer_grid},
    {"gpt-image-2", openai_rates, 0, {16, 48, 96, 96, 96}},
    {"gemini-nano-banana-2.1", {1.5, 1.5, 7.5, 30}, 1120},
    {"gemini-3-pro-image", {2, 2, 12, 120}, 1120},
    {"gemini-3.1-flash-image", {0.5, 0.5, 3, 60}, 1120},
    {"gemini-3.1-flash-lite-image", {0.25, 0.25, 1.5, 30}, 1120},
    {"gemini-2.5-flash-image", {0.3, 0.3, 2.5, 30}, 1290},
};

/// A dated or a preview name costs what its model does.
const Model* find_model(std::string_view name) {
  const auto* found = std::ranges::find_if(models, [&](const Model& model) {
    const std::string_view rest = name.substr(std::min(name.size(), model.name.size()));
    return name.starts_with(model.name) && (rest.empty() || rest.starts_with("-20") || rest.starts_with("-preview"));
  });
  return found == std::end(models) ? nullptr : found;
}

double charge(const Tokens& used, const Tokens& rates) {
  const double millionths = used.text_in * rates.text_in + used.image_in * rates.image_in +
                            used.text_out * rates.text_out + used.image_out * rates.image_out;
  return std::round(millionths) / 1e6;
}

double tokens_of(const Model& model, const Painting& painting) {
  if (model.picture > 0) return model.picture;
  const int along = model.grid[std::ranges::find(quality_names, painting.quality) - quality_names.begin()];
  const auto [shorter, longer] = std::minmax({painting.size.w, painting.size.h});
  return std::ceil(along * std::round(1.0 * along * shorter / longer) * (2e6 + shorter * longer) / 4e6);
}

}  // namespace

std::optional<double> cost_of(const Tokens& used, std::string_view model) {
  const Model* known = find_model(model);
  return known == nullptr ? std::nullopt : std::optional(charge(used, known->per_million));
}

double estimate(Service service, const Painting& painting) {
  constexpr double bytes_in_a_token = 4;
  constexpr double tokens_of_a_given_picture = 1120;
  const Model* known = find_model(painting.model);
  const Model& model =
      known != nullptr ? *known : *find_model(service == Service::openai ? "gpt-image-2" : "gemini-3-pro-image");
  return charge({.text_in = static_cast<double>(painting.prompt_bytes) / bytes_in_a_token,
                 .image_in = painting.given_pictures * tokens_of_a_given_picture,
                 .image_out = tokens_of(model, painting)},
                model.per_million);
}

}  // namespace kiln::generate
