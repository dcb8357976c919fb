#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "manifest/world.h"
#include "spritekiln/geometry.h"

/// The art that a manifest wants from image models. docs/generating.md has the fields.
namespace kiln {

enum class Service : std::uint8_t { pixellab, openai, gemini };
inline constexpr std::array<std::string_view, 3> service_names = {"pixellab", "openai", "gemini"};

inline constexpr std::array<std::string_view, 5> quality_names = {"low", "medium", "high", "xhigh", "max"};

enum class OrderKind : std::uint8_t { sprite, portrait, icon, scene, scars, sheet, hull, turret, character, clip };
inline constexpr std::array<std::string_view, 10> order_kind_names = {
    "sprite", "portrait", "icon", "scene", "scars", "sheet", "hull", "turret", "character", "clip"};

[[nodiscard]] constexpr std::string_view name_of(Service service) { return service_names[static_cast<int>(service)]; }
[[nodiscard]] constexpr std::string_view name_of(OrderKind kind) { return order_kind_names[static_cast<int>(kind)]; }

/// One of `orders`, or one item of an order with `each`. Text that is not given is empty.
struct OrderEntry {
  std::string key;
  Place place;
  OrderKind kind = OrderKind::sprite;
  Service provider = Service::pixellab;
  std::string model;
  std::string quality;  ///< One of `quality_names`, for OpenAI.
  std::string prompt;
  std::string style;
  std::string reference;  ///< The path of a picture whose style is wanted.
  Size size{64, 64};      ///< Of one frame.
  std::string view;
  bool teams = false;
  std::optional<int> seed;
  std::optional<double> price;  ///< US dollars for one request, in place of our estimate.
  std::string from;             ///< The key of an earlier order.
  std::optional<int> frames;
  std::vector<int> directions;  ///< As in compass.h. Only a character and its clips have any.
  std::string skeleton;
  std::optional<std::string> motion;  ///< The `template`. Empty refuses the default one.
  std::string sprite;                 ///< The entry of `sprites` that it is for.
  std::string species;                ///< Likewise, for a portrait or scars.
  std::string anim;                   ///< Which of the sprite's animations a clip is.
};

}  // namespace kiln
