#pragma once

#include "generate/http.h"
#include "generate/replies.h"

namespace kiln::generate {

/// What a request needs besides its order and terms.
struct Materials {
  PartId id;
  Image source;           ///< The parent's accepted picture, cleaned. May be empty.
  Image reference;        ///< May be empty.
  std::string character;  ///< The id of a clip's character.
};

/// One image service. None of this touches the network.
struct Provider {
  const char* key_variable;
  std::string_view key_header;  ///< What comes before the key.
  std::string_view base_url;
  int slots;  ///< How many requests or jobs it takes at once.
  /// Fills in the model, the prompt, the frames and the estimate for one request. Refuses what the service would.
  Result<void> (*quote)(const OrderEntry& order, Terms& terms);
  Request (*request)(const OrderEntry& order, const Terms& terms, const Materials& materials);
  Reply (*read)(int status, std::string_view body);
};

extern const Provider pixellab;
extern const Provider openai;
extern const Provider gemini;

[[nodiscard]] inline const Provider& provider_of(Service service) {
  return *std::array{&pixellab, &openai, &gemini}[static_cast<int>(service)];
}

/// The name that PixelLab is asked to give one direction of a character's clip, to know it by in the character's ZIP.
[[nodiscard]] std::string animation_label(const PartId& id, const Terms& terms);

}  // namespace kiln::generate
