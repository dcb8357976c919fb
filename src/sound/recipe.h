#pragma once

#include <optional>
#include <variant>

#include "sound/sfxr.h"
#include "sound/zzfx.h"
#include "spritekiln/sound.h"

namespace kiln::sound {

using Layers = std::vector<Voice>;

struct Recipe {
  std::variant<Layers, Sfxr, Zzfx> source;
  std::optional<double> volume;  ///< The peak. Unset, a pasted sound keeps its own.
  std::optional<double> loop;    ///< In seconds, for `Layers` alone.
  std::uint32_t seed = 0;        ///< Any but 0 varies the sound a little.

  [[nodiscard]] double seconds() const;
  /// Those of all its notes together, which is what it costs to make.
  [[nodiscard]] double voiced_seconds() const;
};

inline constexpr std::array<std::string_view, 5> preset_names = {"shot", "explosion", "engine", "click", "alarm"};

/// By its place in `preset_names`.
[[nodiscard]] Recipe preset(std::size_t index);

/// Never clips. It starts and ends at silence, unless it loops. Refuses one that is silent or grows without bound.
[[nodiscard]] Result<Sound> synthesize(Recipe recipe);

}  // namespace kiln::sound
