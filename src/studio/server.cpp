#include "studio/server.h"

#include <httplib.h>

#include <random>

#include "core/fail.h"
#include "core/size_limits.h"
#include "os/sockets.h"

namespace kiln::studio {
namespace {

constexpr const char* loopback = "127.0.0.1";
constexpr int forbidden = 403;
constexpr int not_found = 404;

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

Result<void> admit(const httplib::Request& request, const std::string& token) {
  const char* mend = "open the address that `spritekiln studio` printed";
  // Another site's name can be pointed at loopback. The port may be any, since it may have been forwarded.
  const std::string host = request.get_header_value("Host");
  const std::string name = host.substr(0, host.rfind(':'));
  if (name != loopback && name != "localhost") return fail("the studio answers only to this machine's own name", mend);
  if (request.has_header("Origin") && request.get_header_value("Origin") != "http://" + host) {
    return fail("the studio answers only its own page", mend);
  }
  if (request.method == "POST" && !same_secret(request.get_header_value("Studio-Token"), token)) {
    return fail("this page may only look, because it lacks this run's token", mend);
  }
  return {};
}

/// Through a provider, because httplib would otherwise spend longer in Brotli than loopback could ever repay.
void send(httplib::Response& response, Reply reply) {
  const std::size_t size = reply.body.size();
  response.set_content_provider(size, reply.type,
                                [body = std::move(reply.body)](std::size_t at, std::size_t length, auto& sink) {
                                  return at < body.size() && sink.write(&body[at], std::min(length, body.size() - at));
                                });
}

void refuse(httplib::Response& response, int status, const Diagnostic& reason) {
  response.status = status;
  send(response, Json::object({{"error", reason}}));
}

}  // namespace

Server::Server(Handler handler) : token_(new_token()), http_(std::make_unique<httplib::Server>()) {
  const auto answer = [this, handler = std::move(handler)](const httplib::Request& asked, httplib::Response& response) {
    if (const Result<void> admitted = admit(asked, token_); !admitted) {
      return refuse(response, forbidden, admitted.error());
    }
    const BytesView body(reinterpret_cast<const std::uint8_t*>(asked.body.data()), asked.body.size());
    std::optional<Reply> reply = handler({asked.method == "POST", asked.path, asked.params, body});
    if (!reply) return refuse(response, not_found, {.cause = "the studio has no such page", .mend = "open /"});
    send(response, std::move(*reply));
  };
  http_->Get(".*", answer).Post(".*", answer);
  http_->set_default_headers(
      {{"Cache-Control", "no-store"},
       {"Content-Security-Policy", "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
       {"Cross-Origin-Resource-Policy", "same-origin"},
       {"Referrer-Policy", "same-origin"},
       {"X-Content-Type-Options", "nosniff"}});
  http_->set_payload_max_length(limits::image_file_bytes);
  http_->set_tcp_nodelay(true);
  // A connection that is kept holds a thread, and an unread body on it would be taken for the next request.
  http_->set_keep_alive_max_count(1);
  // The default, SO_REUSEPORT, would let a second studio share the port without a word.
  http_->set_socket_options(os::claim_port_alone);
}

Server::~Server() { http_->stop(); }

Result<std::string> Server::bind(int port) {
  if (port == 0) {
    port = http_->bind_to_any_port(loopback);
  } else if (!http_->bind_to_port(loopback, port)) {
    port = -1;
  }
  if (port > 0) return fmt::format("http://{}:{}/?token={}", loopback, port, token_);
  return fail({.field = "--port",
               .cause = "cannot listen there: " + os::why_not_listening(),
               .mend = "choose another port, or leave the choice to the studio"});
}

void Server::start() {
  listener_ = std::jthread([this] { http_->listen_after_bind(); });
}

}  // namespace kiln::studio
