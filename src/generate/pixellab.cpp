// PixelLab's v2 requests. All go to its job routes, since a synchronous call that times out cannot be recovered.
#include <fmt/core.h>

#include <charconv>
#include <cmath>

#include "bake/entry_animations.h"
#include "core/base64.h"
#include "core/fail.h"
#include "generate/prompts.h"
#include "generate/provider.h"
#include "manifest/json_writer.h"
#include "portrait/icon.h"
#include "spritekiln/codec.h"

namespace kiln::generate {
namespace {

// The dear ends of the prices of August 2026, in US dollars.
constexpr double image_price = 0.017;
constexpr double pro_price = 0.185;
constexpr double turned_character_price = 0.045;
constexpr double template_price = 0.032;
constexpr double large_template_price = 0.096;
constexpr double animation_price = 0.042;

constexpr int least_side = 16;
constexpr int least_area = 32 * 32;
constexpr int largest_still_to_animate = 256;
constexpr int animation_pixels = 524'288;
constexpr int longest_description = 2'000;
constexpr int longest_action = 1'000;
constexpr int largest_reference = 512;

/// A picture that is too small for the service is drawn a whole number of times larger.
Size canvas_of(const OrderEntry& order) {
  const Size wanted{order.size.w * (order.kind == OrderKind::clip ? 1 : frame_count(order)), order.size.h};
  Size canvas = wanted;
  while (canvas.area() < least_area || std::min(canvas.w, canvas.h) < least_side)
    canvas = {canvas.w + wanted.w, canvas.h + wanted.h};
  return canvas;
}

Result<void> check_sides(Size size, int least, int most) {
  if (std::min(size.w, size.h) >= least && std::max(size.w, size.h) <= most) return {};
  return fail(fmt::format("PixelLab draws this kind from {} to {} px a side, and it comes to {}x{}", least, most,
                          size.w, size.h),
              "change \"size\", or use another provider");
}

/// The Pro route takes a picture within the one of these that is nearest to its shape.
Result<void> check_pro_shape(Size size) {
  constexpr Size largest[] = {{384, 688}, {424, 632}, {448, 600}, {464, 576}, {512, 512},
                              {576, 464}, {600, 448}, {632, 424}, {688, 384}, {792, 336}};
  const Size most =
      std::ranges::min(largest, {}, [&](Size each) { return std::abs(1.0 * each.w / each.h - 1.0 * size.w / size.h); });
  if (size.w <= most.w && size.h <= most.h) return {};
  return fail(
      fmt::format("PixelLab draws this shape up to {}x{}, and it comes to {}x{}", most.w, most.h, size.w, size.h),
      "change \"size\", or use another provider");
}

/// Only two skeletons have a death of their own.
std::string template_of(const OrderEntry& clip) {
  if (clip.motion || clip.directions.empty() || !says_death(clip.anim)) return clip.motion.value_or("");
  if (clip.skeleton.empty() || clip.skeleton == "mannequin") return "falling-back-death";
  return clip.skeleton == "horse" ? "dying" : "";
}

/// As in `walking-8-frames`, or else 0.
int frames_in_name(std::string_view motion) {
  constexpr std::string_view ending = "-frames";
  if (!motion.ends_with(ending)) return 0;
  motion.remove_suffix(ending.size());
  motion.remove_prefix(motion.rfind('-') + 1);
  std::uint8_t count = 0;
  std::from_chars(motion.data(), motion.data() + motion.size(), count);
  return count;
}

Result<void> quote_clip(const OrderEntry& clip, Terms& terms) {
  terms.motion = template_of(clip);
  if (!terms.motion.empty()) {
    terms.model = "template";
    terms.prompt.clear();
    terms.frames = frames_in_name(terms.motion);
    terms.estimate = std::max(clip.size.w, clip.size.h) <= 64 ? template_price : large_template_price;
    return {};
  }
  terms.model = "v3";
  terms.estimate = animation_price;
  if (terms.frames < 4 || terms.frames % 2 != 0)
    return fail("PixelLab animates an even number of frames, from 4 to 16", "change \"frames\"");
  if (canvas_of(clip).area() * terms.frames > animation_pixels)
    return fail(fmt::format("PixelLab animates up to {} pixels in all frames", animation_pixels), "lower \"frames\"");
  return check_sides(canvas_of(clip), least_side, largest_still_to_animate).and_then([&] {
    return check_length(terms.prompt, longest_action);
  });
}

Result<void> quote(const OrderEntry& order, Terms& terms) {
  terms.prompt = terse_prompt(order, terms.remedy);
  terms.frames = frame_count(order);
  if (order.kind == OrderKind::clip) return quote_clip(order, terms);
  Result<void> short_enough = check_length(terms.prompt, longest_description);
  if (order.kind == OrderKind::character) {
    if (!short_enough) return short_enough;
    const bool turns_a_picture = !order.from.empty();
    terms.model = turns_a_picture ? "v3" : "standard";
    terms.frames = static_cast<int>(order.directions.size());
    terms.estimate = turns_a_picture ? turned_character_price : image_price;
    return turns_a_picture ? check_sides(order.size, 32, 256) : check_sides(order.size, least_side, 128);
  }
  terms.model = !order.model.empty() ? order.model : order.reference.empty() ? "pixflux" : "pro";
  const bool is_pro = terms.model == "pro";
  if (!is_pro && terms.model != "pixflux") return fail("PixelLab has no such model", "write \"pixflux\" or \"pro\"");
  if (!is_pro && !order.reference.empty())
    return fail("PixelLab's pixflux takes no style reference", "write \"model\": \"pro\", or remove \"reference\"");
  terms.estimate = is_pro ? pro_price : image_price;
  if (!is_pro) return check_sides(canvas_of(order), least_side, 400);
  return short_enough.and_then([&] { return check_pro_shape(canvas_of(order)); });
}

/// In the middle of a canvas of `size`, and smaller if it must be.
Image on_canvas(const Image& picture, Size size) {
  const Rect body = content_bounds(picture);
  if (picture.size() == size) return picture;
  Image canvas(size);
  if (body.empty()) return canvas;
  const double scale = std::min({1.0, 1.0 * size.w / body.w, 1.0 * size.h / body.h});
  const Size fitted{std::max(1, static_cast<int>(body.w * scale)), std::max(1, static_cast<int>(body.h * scale))};
  canvas.paste(faces::scale_icon(picture.crop(body), fitted), (size.w - fitted.w) / 2, (size.h - fitted.h) / 2);
  return canvas;
}

Image within_limits(const Image& reference) {
  const double scale = std::min(1.0, 1.0 * largest_reference / std::max(reference.width(), reference.height()));
  const auto side = [&](int length) { return std::max(least_side, static_cast<int>(length * scale)); };
  return on_canvas(reference, {side(reference.width()), side(reference.height())});
}

JsonText size_json(Size size) { return JsonText::object().add("width", size.w).add("height", size.h); }

JsonText image_json(const Image& image) {
  return JsonText::object().add("type", "base64").add("base64", to_base64(encode_png(image))).add("format", "png");
}

JsonText sized_image_json(const Image& image) {
  return JsonText::object().add("image", image_json(image)).add("size", size_json(image.size()));
}

std::string fill_clip(JsonText& body, const OrderEntry& clip, const Terms& terms, const Materials& materials) {
  if (clip.directions.empty()) {
    body.add("first_frame", image_json(on_canvas(materials.source, canvas_of(clip))));
    body.add_unless_empty("action", terms.prompt).add("frame_count", terms.frames).add("no_background", true);
    return "/animate-with-text-v3";
  }
  // One direction to a request, so that none can go missing unseen, and one that fails is bought again alone.
  body.add_unless_empty("character_id", materials.character).add("mode", terms.model);
  body.add("directions", std::vector{materials.id.facing});
  body.add("animation_name", animation_label(materials.id, terms))
      .add_unless_empty("template_animation_id", terms.motion);
  if (terms.motion.empty())
    body.add_unless_empty("action_description", terms.prompt)
        .add("frame_count", terms.frames)
        .add("keep_first_frame", false);
  return "/characters/animations";
}

std::string fill_character(JsonText& body, const OrderEntry& order, const Terms& terms, const Materials& materials) {
  body.add_unless_empty("description", terms.prompt).add("image_size", size_json(order.size));
  body.add_unless_empty("view", order.view).add_unless_empty("template_id", order.skeleton);
  if (materials.source.empty()) return fmt::format("/create-character-with-{}-directions", terms.frames);
  body.add("reference_image", image_json(on_canvas(materials.source, order.size)));
  return "/create-character-v3";
}

std::string fill_picture(JsonText& body, const OrderEntry& order, const Terms& terms, const Materials& materials) {
  const Size canvas = canvas_of(order);
  const Image source = materials.source.empty() ? Image() : on_canvas(materials.source, canvas);
  body.add_unless_empty("description", terms.prompt).add("image_size", size_json(canvas));
  body.add("no_background", order.kind != OrderKind::scene);
  if (terms.model == "pro") {
    if (!source.empty()) body.add("reference_images", JsonText::list().push(sized_image_json(source)));
    if (!materials.reference.empty()) body.add("style_image", sized_image_json(within_limits(materials.reference)));
    return "/generate-image-v2";
  }
  const bool from_above = order.kind == OrderKind::hull || order.kind == OrderKind::turret;
  body.add_unless_empty("view", from_above ? "high top-down" : order.view)
      .add_unless_empty("direction", from_above ? "north" : "");
  if (!source.empty()) body.add("init_image", image_json(source));
  return "/create-image-pixflux-background";
}

Request request(const OrderEntry& order, const Terms& terms, const Materials& materials) {
  const auto fill = order.kind == OrderKind::clip        ? fill_clip
                    : order.kind == OrderKind::character ? fill_character
                                                         : fill_picture;
  JsonText body = JsonText::object();
  std::string path = fill(body, order, terms, materials);
  // The same seed might draw the same fault again.
  const std::optional<int> seed =
      order.seed ? std::optional<int>(1 + (*order.seed - 1LL + terms.attempt - 1) % INT32_MAX) : std::nullopt;
  return {std::move(path), body.add_if_set("seed", seed).text()};
}

}  // namespace

std::string animation_label(const PartId& id, const Terms& terms) {
  return fmt::format("kiln{}t{}", terms.fingerprint, id.take);
}

const Provider pixellab = {.key_variable = "PIXELLAB_API_KEY",
                           .key_header = "Authorization: Bearer ",
                           .base_url = "https://api.pixellab.ai/v2",
                           .slots = 8,
                           .quote = quote,
                           .request = request,
                           .read = read_pixellab_submission};

}  // namespace kiln::generate
