#include "studio/exchange.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "core/fail.h"
#include "manifest/json.h"
#include "spritekiln/codec.h"

namespace kiln::studio {
namespace {

/// Takes what comes before the first `separator` off `text`, and that too.
std::string_view take_until(char separator, std::string_view& text) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), taken.size() + 1));
  return taken;
}

/// `plus` is what a plus sign stands for.
std::string percent_decoded(std::string_view text, char plus) {
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char* digits = text.data() + at + 1;
    std::uint8_t byte = 0;
    if (text[at] == '%' && at + 2 < text.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
      decoded += static_cast<char>(byte);
      at += 2;
    } else {
      decoded += text[at] == '+' ? plus : text[at];
    }
  }
  return decoded;
}

}  // namespace

Request Request::parse(bool writes, std::string_view target, BytesView body) {
  Request request{.writes = writes, .path = percent_decoded(take_until('?', target), '+'), .body = body};
  while (!target.empty()) {
    std::string_view pair = take_until('&', target);
    std::string name = percent_decoded(take_until('=', pair), ' ');
    request.query.emplace(std::move(name), percent_decoded(pair, ' '));
  }
  return request;
}

std::string Request::text(const std::string& name) const {
  const auto found = query.find(name);
  return found == query.end() ? "" : found->second;
}

std::vector<std::string> Request::texts(const std::string& name) const {
  std::vector<std::string> values;
  for (auto [at, end] = query.equal_range(name); at != end; ++at) values.push_back(at->second);
  return values;
}

int Request::number(const std::string& name, int low, int high) const {
  const std::string digits = text(name);
  int value = low;
  std::from_chars(digits.data(), digits.data() + digits.size(), value);
  return std::clamp(value, low, high);
}

int team_of(const Request& request, std::size_t teams) {
  return request.number("team", 0, std::max(1, static_cast<int>(teams)) - 1);
}

Reply png_reply(ImageView picture) { return {"image/png", encode_png(picture)}; }

Reply error_reply(const Diagnostic& error) { return JsonText::object({{"error", error}}); }

tl::unexpected<Diagnostic> fail_unknown(std::string_view kind, std::string_view key) {
  return fail(fmt::format("the project has no {} {}", kind, in_quotes(key)), "choose another");
}

}  // namespace kiln::studio
