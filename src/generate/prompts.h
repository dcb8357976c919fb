#pragma once

#include <string>

#include "manifest/orders.h"
#include "spritekiln/result.h"

/// The words round a user's prompt, which ask for what the cleaner handles best. A `remedy` answers a fault of an
/// earlier try, and may be empty.
namespace kiln::generate {

/// How many drawings an order's sheet or clip has, or else 1.
[[nodiscard]] int frame_count(const OrderEntry& order);

/// What a clip does.
[[nodiscard]] std::string action_of(const OrderEntry& clip);

/// A short description, for a model that draws only pixel art and takes the rest as settings.
[[nodiscard]] std::string terse_prompt(const OrderEntry& order, std::string_view remedy);

/// Full instructions, for a model that can draw anything.
[[nodiscard]] std::string full_prompt(const OrderEntry& order, std::string_view remedy);

/// Refuses a whole prompt of more than so many characters.
[[nodiscard]] Result<void> check_length(std::string_view prompt, int longest);

}  // namespace kiln::generate
