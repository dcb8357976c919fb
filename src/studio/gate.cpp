#include "studio/gate.h"

#include <fmt/core.h>

#include <random>

#include "core/ascii.h"
#include "core/fail.h"

namespace kiln::studio {
namespace {

constexpr int status_ok = 200;
constexpr int status_forbidden = 403;
constexpr int status_not_found = 404;

std::string new_token() {
  std::random_device entropy;
  return fmt::format("{:08x}{:08x}{:08x}{:08x}", entropy(), entropy(), entropy(), entropy());
}

/// Takes as long wherever they differ.
bool same_secret(std::string_view given, std::string_view secret) {
  if (given.size() != secret.size()) return false;
  int difference = 0;
  for (std::size_t at = 0; at < secret.size(); ++at) difference |= given[at] ^ secret[at];
  return difference == 0;
}

}  // namespace

Gate::Gate(Handler handler) : handler_(std::move(handler)), token_(new_token()) {}

std::string Gate::address(int port) const { return fmt::format("http://{}:{}/?token={}", loopback, port, token_); }

Result<void> Gate::admit(const HttpRequest& request) const {
  const char* mend = "open the address that `spritekiln studio` printed";
  // Another site's name can be pointed at loopback. The port may be any, since it may have been forwarded.
  const std::string name = request.host.substr(0, request.host.rfind(':'));
  if (name != loopback && name != "localhost") return fail("the studio answers only to this machine's own name", mend);
  if (request.origin && *request.origin != "http://" + request.host) {
    return fail("the studio answers only its own page", mend);
  }
  if (request.method == "POST" && !same_secret(request.token, token_)) {
    return fail("this page may only look, because it lacks this run's token", mend);
  }
  return {};
}

HttpResponse Gate::respond(const HttpRequest& request) const {
  if (const Result<void> admitted = admit(request); !admitted) return {status_forbidden, error_reply(admitted.error())};
  const bool writes = request.method == "POST";
  if (writes || request.method == "GET" || request.method == "HEAD") {
    std::optional<Reply> reply = handler_(Request::parse(writes, request.target, request.body));
    if (reply) return {status_ok, std::move(*reply)};
  }
  return {status_not_found, error_reply({.cause = "the studio has no such page", .mend = "open /"})};
}

tl::unexpected<Diagnostic> fail_to_listen(const std::string& reason) {
  return fail({.field = "--port",
               .cause = "cannot listen there: " + lower_case(reason),
               .mend = "choose another port, or leave the choice to the studio"});
}

}  // namespace kiln::studio
