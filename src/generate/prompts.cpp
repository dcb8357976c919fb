#include "generate/prompts.h"

#include <fmt/format.h>

#include "bake/entry_animations.h"
#include "core/ascii.h"
#include "core/fail.h"

namespace kiln::generate {
namespace {

constexpr int scar_kinds = 6;
constexpr std::string_view team_words = "team-coloured parts in pure magenta (#ff00ff) and its shades";

std::string framing_of(const OrderEntry& order) {
  switch (order.kind) {
    case OrderKind::portrait:
      return "head and shoulders portrait, facing the viewer";
    case OrderKind::icon:
      return "one bold, simple icon, centred";
    case OrderKind::scene:
      return "a scene that fills the whole picture";
    case OrderKind::scars:
      return "six separate scar decals in one row, with no skin round them: a slash, claw marks, a crack, a bite, a "
             "burn and an acid splash";
    case OrderKind::hull:
      return "the vehicle's hull alone with no turret, seen from directly above, facing up";
    case OrderKind::turret:
      return "the turret alone with no hull, seen from directly above, its barrel pointing up";
    case OrderKind::sheet:
    case OrderKind::clip:
      return fmt::format("exactly {} animation frames in one row, evenly spaced and not touching, at one scale",
                         frame_count(order));
    case OrderKind::sprite:
    case OrderKind::character:
      break;
  }
  return {};
}

/// Never magenta, which is team paint, nor a colour that the subject is said to have.
std::string_view key_color(const OrderEntry& order) {
  const std::string words = lower_case(order.prompt + ' ' + order.style);
  if (words.find("green") == words.npos) return "green (#00ff00)";
  return words.find("blue") == words.npos ? "blue (#0000ff)" : "white (#ffffff)";
}

std::string joined(std::vector<std::string> parts, std::string_view separator) {
  std::erase(parts, "");
  return fmt::format("{}", fmt::join(parts, separator));
}

}  // namespace

int frame_count(const OrderEntry& order) {
  if (order.kind == OrderKind::scars) return scar_kinds;
  if (order.kind == OrderKind::sheet) return order.frames.value_or(4);
  // PixelLab animates; the others draw each frame, and keep fewer alike.
  return order.kind == OrderKind::clip ? order.frames.value_or(order.provider == Service::pixellab ? 8 : 4) : 1;
}

std::string action_of(const OrderEntry& clip) {
  if (!says_death(clip.anim)) return clip.prompt.empty() ? clip.anim : clip.prompt;
  // Left to themselves, models bring the body back to its feet.
  return (clip.prompt.empty() ? "falls backward and dies" : clip.prompt) + ", and ends lying still on the ground";
}

Result<void> check_length(std::string_view prompt, int longest) {
  const auto characters = std::ranges::count_if(prompt, [](unsigned char byte) { return (byte & 0xC0) != 0x80; });
  if (characters <= longest) return {};
  return fail(
      fmt::format("its whole prompt has {} characters, and the service takes {} for this kind", characters, longest),
      R"(shorten "prompt" or "style")");
}

std::string terse_prompt(const OrderEntry& order, std::string_view remedy) {
  if (order.kind == OrderKind::clip) return joined({action_of(order), std::string(remedy)}, ". ");
  const std::string wish =
      joined({order.prompt, framing_of(order), order.style, std::string(order.teams ? team_words : "")}, ", ");
  return joined({wish, std::string(remedy)}, ". ");
}

std::string full_prompt(const OrderEntry& order, std::string_view remedy) {
  const bool is_clip = order.kind == OrderKind::clip;
  const bool from_above = order.kind == OrderKind::hull || order.kind == OrderKind::turret;
  std::vector<std::string> lines = {
      is_clip ? "Action: " + action_of(order) : order.prompt,
      fmt::format("Style: {}", order.style.empty() ? "pixel art" : order.style),
      fmt::format("It is for a game, and must read clearly at {}x{} pixels", order.size.w, order.size.h)};
  const auto add = [&](bool applies, std::string line) {
    if (applies) lines.push_back(std::move(line));
  };
  add(!framing_of(order).empty(), "Draw " + framing_of(order));
  add(order.kind == OrderKind::sprite, "Draw it once, whole and centred");
  add(!order.view.empty() && !from_above, "View: " + order.view);
  add(!order.from.empty(), "Keep the design and colours of the subject in the first picture");
  add(!order.reference.empty(), "Take only the style from the last picture");
  add(order.teams, fmt::format("Paint {}, and use magenta nowhere else", team_words));
  add(order.kind != OrderKind::scene,
      fmt::format(
          "The background is one flat {}, which the subject does not use, with a margin all round and no shadow, "
          "ground or checkerboard",
          key_color(order)));
  lines.emplace_back("No text, border, grid or watermark");
  lines.emplace_back(remedy);
  return joined(std::move(lines), ".\n") + '.';
}

}  // namespace kiln::generate
