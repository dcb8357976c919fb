#include "studio/exchange.h"

#include <algorithm>
#include <charconv>

#include "core/fail.h"
#include "manifest/json.h"
#include "spritekiln/codec.h"

namespace kiln::studio {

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

tl::unexpected<Diagnostic> fail_unknown(std::string_view kind, std::string_view key) {
  return fail(fmt::format("the project has no {} {}", kind, in_quotes(key)), "choose another");
}

}  // namespace kiln::studio
