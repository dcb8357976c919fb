#pragma once

#include <string>

#include "manifest/orders.h"

/// The words round a user's prompt, which ask for what the cleaner handles best.
namespace kiln::generate {

/// How many drawings an order's sheet or clip has, or else 1.
[[nodiscard]] int frame_count(const OrderEntry& order);

/// What a clip does.
[[nodiscard]] std::string action_of(const OrderEntry& clip);

/// A short description, for a model that draws only pixel art and takes the rest as settings.
[[nodiscard]] std::string terse_prompt(const OrderEntry& order);

/// Full instructions, for a model that can draw anything.
[[nodiscard]] std::string full_prompt(const OrderEntry& order);

}  // namespace kiln::generate
