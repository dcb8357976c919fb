#include "generate/replies.h"

#include <fmt/format.h>

#include <charconv>
#include <cstring>

#include "codec/bytes.h"
#include "core/base64.h"
#include "core/size_limits.h"
#include "generate/loose.h"
#include "manifest/compass.h"
#include "spritekiln/codec.h"

namespace kiln::generate {
namespace {

bool is_success(int status) { return status >= 200 && status < 300; }
bool says(std::string_view text, std::string_view words) { return text.find(words) != text.npos; }

/// What a failing status means at any of the services.
Reply by_status(int status, std::string_view detail) {
  Reply reply{.reason = fmt::format("HTTP {}{}{}", status, detail.empty() ? "" : ": ", detail)};
  if (status >= 300 && status < 400) reply.reason += " (a redirect, which is never followed)";
  // A 303 says that the work was done, and a server's fault may come after it was charged.
  if (status == 408 || status == 423 || status == 429 || status == 529) {
    reply.answer = Answer::busy;
  } else if (status == 401 || status == 402 || status == 407 || (status >= 300 && status < 400 && status != 303)) {
    reply.answer = Answer::barred;
  } else if (status >= 400 && status < 500) {
    reply.answer = Answer::refused;
  }
  return reply;
}

Reply unreadable() { return {.answer = Answer::unknown, .reason = "the reply is not what this service sends"}; }

void add_picture(std::vector<Picture>& pictures, Bytes file, std::string facing = {}) {
  if (!file.empty() && pictures.size() < limits::sprite_frames)
    pictures.push_back({std::move(facing), std::move(file)});
}

Bytes decoded(std::string_view base64) {
  if (base64.starts_with("data:")) base64.remove_prefix(base64.find(',') + 1);
  return from_base64(base64).value_or(Bytes());
}

/// A PNG or raw RGBA, whatever its `type` says. Raw pixels may come without their height.
Bytes pixellab_picture(Loose image) {
  Bytes bytes = decoded(image.is(JsonKind::text) ? image.text() : image["base64"].text());
  const auto width = static_cast<std::size_t>(image["width"].number().value_or(0));
  if (codec::has_at(bytes, 0, "\x89PNG\r\n\x1A\n") || width == 0 || bytes.size() % (4 * width) != 0) return bytes;
  const std::size_t height = bytes.size() / (4 * width);
  if (!limits::check_image(width, height) || image["height"].number().value_or(height) != height) return bytes;
  Image pixels(static_cast<int>(width), static_cast<int>(height));
  std::memcpy(static_cast<void*>(pixels.row(0)), bytes.data(), bytes.size());
  return encode_png(pixels);
}

std::vector<Picture> pixellab_pictures(Loose result) {
  // A template's job has been seen with all its frames only in `quantized_images`.
  std::vector<Loose> images = result["images"].children();
  if (auto others = result["quantized_images"].children(); others.size() > images.size()) images = std::move(others);
  if (images.empty()) images = {result["image"]};
  std::vector<Picture> pictures;
  for (const Loose image : images) {
    const std::optional<int> facing = compass::parse(image.name());
    add_picture(pictures, pixellab_picture(image), std::string(facing ? compass::names[*facing] : ""));
  }
  return pictures;
}

/// Text, or a list of the faults in a request.
std::string pixellab_detail(Loose holder) {
  std::vector<std::string> faults;
  for (const Loose fault : holder["detail"].children()) {
    const std::vector<Loose> place = fault["loc"].children();
    faults.push_back(fmt::format("{} {}", place.empty() ? "" : place.back().text(), fault["msg"].text()));
  }
  if (!faults.empty()) return fmt::format("{}", fmt::join(faults, "; "));
  return std::string(holder["detail"].text().empty() ? holder["error"].text() : holder["detail"].text());
}

std::string id_in(Loose value) {
  constexpr std::size_t longest = 200;
  return std::string(value.text().size() <= longest ? value.text() : "");
}

/// Such as `37s`.
std::optional<double> gemini_delay(Loose error) {
  for (const Loose detail : error["details"].children()) {
    const std::string_view delay = detail["retryDelay"].text();
    int seconds = 0;
    if (std::from_chars(delay.data(), delay.data() + delay.size(), seconds).ec == std::errc()) return seconds + 1.0;
  }
  return std::nullopt;
}

/// What to do about a quota that a short wait will not restore, or else empty.
std::string gemini_quota_mend(Loose error) {
  bool is_none = says(std::string(error["message"].text()) + ',', "limit: 0,");
  bool is_daily = false;
  for (const Loose detail : error["details"].children()) {
    for (const Loose quota : detail["violations"].children()) {
      const bool daily = says(quota["quotaId"].text(), "PerDay") || says(quota["quotaMetric"].text(), "per_day");
      // The image models have no free tier, and a limit of 0 is often left unsaid.
      const bool unpaid = daily && says(quota["quotaId"].text(), "FreeTier") && !quota["quotaValue"].is(JsonKind::text);
      is_none = is_none || unpaid || quota["quotaValue"].text() == "0" || quota["quotaValue"].number() == 0.0;
      is_daily = is_daily || daily;
    }
  }
  if (is_none) return "enable billing for this key's project, as Gemini's image models have no free tier";
  return is_daily ? "the day's quota is used up, so run it again after midnight, Pacific time" : "";
}

std::optional<Tokens> openai_tokens(Loose usage) {
  const std::optional<double> out = usage["output_tokens"].number();
  if (!out) return std::nullopt;
  const double in = usage["input_tokens"].number().value_or(0);
  const double pictures = std::min(in, usage["input_tokens_details"]["image_tokens"].number().value_or(0));
  return Tokens{.text_in = in - pictures, .image_in = pictures, .image_out = *out};
}

std::optional<Tokens> gemini_tokens(Loose usage, bool has_picture) {
  const std::optional<double> answered = usage["candidatesTokenCount"].number();
  if (!answered && (has_picture || !usage["promptTokenCount"].number())) return std::nullopt;
  const double out = answered.value_or(0);
  double pictures = has_picture ? out : 0;
  for (const Loose detail : usage["candidatesTokensDetails"].children()) {
    if (detail["modality"].text() == "IMAGE") pictures = std::min(out, detail["tokenCount"].number().value_or(out));
  }
  return Tokens{.text_in = usage["promptTokenCount"].number().value_or(0),
                .text_out = out - pictures + usage["thoughtsTokenCount"].number().value_or(0),
                .image_out = pictures};
}

}  // namespace

Reply read_pixellab_submission(int status, std::string_view body) {
  Result<JsonDocument> document = parse_json(body, "");
  const Loose root = root_of(document);
  if (!is_success(status)) {
    Reply reply = by_status(status, pixellab_detail(root));
    // Said falsely of a character that has only just been made.
    if (status == 404 && says(reply.reason, "rotation image not found")) reply.answer = Answer::busy;
    return reply;
  }
  const std::vector<Loose> jobs = root["background_job_ids"].children();
  Reply reply{.answer = Answer::running,
              .job = id_in(jobs.empty() ? root["background_job_id"] : jobs.front()),
              .character = id_in(root["character_id"])};
  if (reply.job.empty()) return {.answer = Answer::unknown, .reason = "the reply names no job"};
  return reply;
}

Reply read_pixellab_job(int status, std::string_view body) {
  Result<JsonDocument> document = parse_json(body, "");
  const Loose root = root_of(document);
  if (!is_success(status)) {
    Reply reply = by_status(status, pixellab_detail(root));
    if (reply.answer == Answer::refused) reply.answer = status == 410 ? Answer::failed : Answer::missing;
    return reply;
  }
  const std::string_view state = root["status"].text();
  if (state.empty()) return unreadable();
  // Pictures that come sooner are previews.
  if (state != "completed" && state != "failed") return {.answer = Answer::running};
  const Loose result = root["last_response"];
  const Loose usage = root["usage"].is(JsonKind::object) ? root["usage"] : result["usage"];
  Reply reply{.answer = state == "failed" ? Answer::failed : Answer::finished,
              .reason = pixellab_detail(result),
              .cost = {usage["usd"].number(), usage["generations"].number()},
              .character = id_in(result["character_id"]),
              .animation = id_in(result["animation_id"]),
              .frames = static_cast<int>(result["frame_count"].number().value_or(0))};
  if (reply.answer == Answer::finished) reply.pictures = pixellab_pictures(result);
  return reply;
}

Reply read_openai_reply(int status, std::string_view body) {
  Result<JsonDocument> document = parse_json(body, "");
  const Loose root = root_of(document);
  if (!is_success(status)) {
    const Loose error = root["error"];
    const std::string_view code = error["code"].text().empty() ? error["type"].text() : error["code"].text();
    Reply reply = by_status(status, code.empty() ? "" : fmt::format("{} ({})", error["message"].text(), code));
    const bool about_model =
        error["param"].text() == "model" || says(code, "model_not_found") ||
        (code == "invalid_value" && error["param"].text().empty() && says(error["message"].text(), "model"));
    if (about_model && reply.answer == Answer::refused) {
      reply.answer = Answer::no_model;
    } else if (status == 403 || says(code, "quota") || says(code, "spend") || says(code, "billing")) {
      reply.answer = Answer::barred;
    } else if (status == 503 && !code.empty()) {
      reply.answer = Answer::busy;  // The service itself says so, and not some gateway before it.
    }
    return reply;
  }
  if (!root.is(JsonKind::object)) return unreadable();
  Reply reply{.answer = Answer::finished, .tokens = openai_tokens(root["usage"])};
  for (const Loose item : root["data"].children()) add_picture(reply.pictures, decoded(item["b64_json"].text()));
  return reply;
}

Reply read_gemini_reply(int status, std::string_view body) {
  Result<JsonDocument> document = parse_json(body, "");
  const Loose root = root_of(document);
  if (!is_success(status)) {
    const Loose error = root["error"];
    Reply reply = by_status(status, error["message"].text());
    if (status == 403 || (status == 400 && says(reply.reason, "API key"))) reply.answer = Answer::barred;
    if (status == 503 && error["status"].text() == "UNAVAILABLE") reply.answer = Answer::busy;
    if (status == 404 && error["status"].text() == "NOT_FOUND") reply.answer = Answer::no_model;
    if (status == 429) reply.mend = gemini_quota_mend(error);
    if (!reply.mend.empty()) reply.answer = Answer::no_quota;
    reply.retry_after = gemini_delay(error);
    return reply;
  }
  if (!root.is(JsonKind::object)) return unreadable();
  if (const std::string_view block = root["promptFeedback"]["blockReason"].text(); !block.empty()) {
    const std::string_view why = root["promptFeedback"]["blockReasonMessage"].text();
    return {.answer = Answer::refused,
            .reason = fmt::format("the prompt was blocked ({}){}{}", block, why.empty() ? "" : ": ", why)};
  }
  Reply reply{.answer = Answer::finished};
  std::string words;
  std::string_view ending = "no candidate";
  for (const Loose candidate : root["candidates"].children()) {
    ending = candidate["finishReason"].text();
    words += candidate["finishMessage"].text();
    for (const Loose part : candidate["content"]["parts"].children()) {
      if (part["thought"].is_true()) continue;
      add_picture(reply.pictures, decoded(part["inlineData"]["data"].text()));
      if (const std::string_view said = part["text"].text(); !said.empty())
        words += (words.empty() ? "" : " ") + std::string(said);
    }
  }
  reply.tokens = gemini_tokens(root["usageMetadata"], !reply.pictures.empty());
  if (!reply.pictures.empty()) return reply;
  return {.answer = Answer::failed,
          .reason = fmt::format("no image came ({}){}{}", ending, words.empty() ? "" : ": ", words),
          .tokens = reply.tokens};
}

}  // namespace kiln::generate
