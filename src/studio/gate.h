#pragma once

#include <array>
#include <functional>
#include <optional>

#include "studio/exchange.h"

namespace kiln::studio {

/// The only address that a server may listen on.
inline constexpr const char* loopback = "127.0.0.1";

/// What a server sends with every response.
inline constexpr std::array<std::pair<const char*, const char*>, 5> response_headers = {
    {{"Cache-Control", "no-store"},
     {"Content-Security-Policy", "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
     {"Cross-Origin-Resource-Policy", "same-origin"},
     {"Referrer-Policy", "same-origin"},
     {"X-Content-Type-Options", "nosniff"}}};

/// A request as it came, from anyone.
struct HttpRequest {
  std::string method;
  std::string target;  ///< Its path and query, still encoded.
  std::string host;
  std::optional<std::string> origin;
  std::string token;  ///< The `Studio-Token` header.
  BytesView body;
};

struct HttpResponse {
  int status;
  Reply reply;
};

/// Lets in this machine's own browser, whichever server brings its requests. It refuses a foreign Host or Origin, and
/// a POST without the token.
class Gate {
 public:
  /// Runs on any thread, and gives nothing for a path that it does not know.
  using Handler = std::function<std::optional<Reply>(const Request&)>;

  explicit Gate(Handler handler);

  /// The one to open, which holds the token.
  [[nodiscard]] std::string address(int port) const;
  [[nodiscard]] HttpResponse respond(const HttpRequest& request) const;

 private:
  [[nodiscard]] Result<void> admit(const HttpRequest& request) const;

  Handler handler_;
  std::string token_;
};

[[nodiscard]] tl::unexpected<Diagnostic> fail_to_listen(const std::string& reason);

}  // namespace kiln::studio
