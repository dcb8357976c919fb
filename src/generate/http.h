#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "spritekiln/result.h"

namespace kiln::generate {

struct FormField {
  std::string name;
  std::string value;
  bool is_png = false;
};

/// A GET, unless it has `json` or a `form`.
struct Request {
  std::string path;  ///< What follows the base URL.
  std::string json;
  std::vector<FormField> form;
  bool sends_key = true;
};

enum class Transit : std::uint8_t {
  answered,
  unsent,   ///< No connection was made.
  blocked,  ///< Likewise, and none will be: a certificate is not trusted, or a proxy refuses.
  broken,   ///< The request may have arrived.
};

struct Response {
  Transit transit = Transit::answered;
  int status = 0;
  std::string body;                   ///< Or else what went wrong in transit.
  std::optional<double> retry_after;  ///< Seconds.
};

struct BaseUrl {
  std::string text;  ///< With no slash at its end.
  bool is_loopback = false;
  std::string host;
};

/// Refuses plain HTTP to any host but this machine, since the key would travel in the clear.
[[nodiscard]] Result<BaseUrl> parse_base_url(std::string_view text);

/// `text` as one part of a path.
[[nodiscard]] std::string url_part(std::string_view text);

/// Sends it once, with TLS verified, and follows no redirect. `key_header` is a whole line. Any thread may call it.
[[nodiscard]] Response exchange(const BaseUrl& base, const std::string& key_header, const Request& request,
                                int timeout_seconds);

}  // namespace kiln::generate
