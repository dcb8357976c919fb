// OpenAI's and Gemini's requests. Both paint one large picture from words and pictures, and answer with it at once.
#include <fmt/core.h>

#include "core/base64.h"
#include "generate/prices.h"
#include "generate/prompts.h"
#include "generate/provider.h"
#include "manifest/json_writer.h"
#include "portrait/icon.h"
#include "spritekiln/codec.h"

namespace kiln::generate {
namespace {

constexpr std::string_view default_quality = "medium";
constexpr int longest_openai_prompt = 32'000;

enum class Shape : std::uint8_t { tall, square, wide, strip };

Shape shape_of(const OrderEntry& order) {
  const double aspect = 1.0 * order.size.w * frame_count(order) / order.size.h;
  return aspect < 0.8 ? Shape::tall : aspect < 1.25 ? Shape::square : aspect < 2.2 ? Shape::wide : Shape::strip;
}

Size openai_size(const OrderEntry& order) {
  constexpr std::array<Size, 4> sizes = {{{1024, 1536}, {1024, 1024}, {1536, 1024}, {2016, 672}}};
  return sizes[static_cast<int>(shape_of(order))];
}

void quote_painting(const OrderEntry& order, Terms& terms, std::string_view default_model) {
  terms.model = order.model.empty() ? default_model : order.model;
  terms.prompt = full_prompt(order, terms.remedy);
  terms.frames = frame_count(order);
  const int given = (order.from.empty() ? 0 : 1) + (order.reference.empty() ? 0 : 1);
  terms.estimate =
      estimate(order.provider, {terms.model, terms.quality, openai_size(order), terms.prompt.size(), given});
}

Result<void> quote_openai(const OrderEntry& order, Terms& terms) {
  terms.quality = order.quality.empty() ? default_quality : order.quality;
  quote_painting(order, terms, "gpt-image-2.6-flare");
  return check_length(terms.prompt, longest_openai_prompt);
}

Result<void> quote_gemini(const OrderEntry& order, Terms& terms) {
  quote_painting(order, terms, "gemini-nano-banana-2.1");
  return {};
}

/// The source and then the reference. Small ones are enlarged in whole pixels, which the service would blur.
std::vector<Bytes> pngs_of(const Materials& materials) {
  constexpr int legible_side = 512;
  std::vector<Bytes> files;
  for (const Image* image : {&materials.source, &materials.reference}) {
    if (image->empty()) continue;
    const int times = legible_side / std::max(image->width(), image->height());
    files.push_back(
        encode_png(times < 2 ? *image : faces::scale_icon(*image, {image->width() * times, image->height() * times})));
  }
  return files;
}

Request openai_request(const OrderEntry& order, const Terms& terms, const Materials& materials) {
  const Size size = openai_size(order);
  std::vector<FormField> fields = {
      {"model", terms.model},     {"prompt", terms.prompt}, {"size", fmt::format("{}x{}", size.w, size.h)},
      {"quality", terms.quality}, {"background", "opaque"}, {"output_format", "png"}};
  const std::vector<Bytes> pictures = pngs_of(materials);
  for (const Bytes& png : pictures) fields.push_back({"image[]", {png.begin(), png.end()}, true});
  if (!pictures.empty()) return {.path = "/images/edits", .form = std::move(fields)};
  JsonText body = JsonText::object();
  for (const FormField& field : fields) body.add_unless_empty(field.name, field.value);
  return {"/images/generations", body.text()};
}

Request gemini_request(const OrderEntry& order, const Terms& terms, const Materials& materials) {
  constexpr std::array ratios = {"2:3", "1:1", "3:2", "21:9"};
  JsonText parts = JsonText::list().push(JsonText::object({{"text", terms.prompt}}));
  for (const Bytes& png : pngs_of(materials)) {
    parts.push(
        JsonText::object({{"inlineData", JsonText::object({{"mimeType", "image/png"}, {"data", to_base64(png)}})}}));
  }
  JsonText config = JsonText::object({{"responseModalities", JsonText::list().push("TEXT").push("IMAGE")}});
  config.add("imageConfig", JsonText::object({{"aspectRatio", ratios[static_cast<int>(shape_of(order))]}}));
  const JsonText contents = JsonText::list().push(JsonText::object({{"role", "user"}, {"parts", parts}}));
  return {fmt::format("/models/{}:generateContent", url_part(terms.model)),
          JsonText::object({{"contents", contents}, {"generationConfig", config}}).text()};
}

}  // namespace

const Provider openai = {.key_variable = "OPENAI_API_KEY",
                         .key_header = "Authorization: Bearer ",
                         .base_url = "https://api.openai.com/v1",
                         .slots = 4,
                         .quote = quote_openai,
                         .request = openai_request,
                         .read = read_openai_reply};

const Provider gemini = {.key_variable = "GEMINI_API_KEY",
                         .key_header = "x-goog-api-key: ",
                         .base_url = "https://generativelanguage.googleapis.com/v1beta",
                         .slots = 4,
                         .quote = quote_gemini,
                         .request = gemini_request,
                         .read = read_gemini_reply};

}  // namespace kiln::generate
