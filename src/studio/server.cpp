#include "studio/server.h"

#include <httplib.h>

#include <future>
#include <thread>

#include "core/size_limits.h"
#include "os/sockets.h"

namespace kiln::studio {
namespace {

HttpRequest as_it_came(const httplib::Request& asked) {
  return {.method = asked.method,
          .target = asked.target,
          .host = asked.get_header_value("Host"),
          .origin = asked.has_header("Origin") ? std::optional(asked.get_header_value("Origin")) : std::nullopt,
          .token = asked.get_header_value("Studio-Token"),
          .body = {reinterpret_cast<const std::uint8_t*>(asked.body.data()), asked.body.size()}};
}

/// Through a provider, because httplib would otherwise spend longer in Brotli than loopback could ever repay.
void send(httplib::Response& response, HttpResponse answer) {
  const std::size_t size = answer.reply.body.size();
  response.status = answer.status;
  response.set_content_provider(size, answer.reply.type,
                                [body = std::move(answer.reply.body)](std::size_t at, std::size_t length, auto& sink) {
                                  return at < body.size() && sink.write(&body[at], std::min(length, body.size() - at));
                                });
}

}  // namespace

struct Server::Transport {
  httplib::Server http;
  std::future<void> listener;  // waited for when it goes
};

Server::Server(const Gate& gate) : transport_(std::make_unique<Transport>()) {
  httplib::Server& http = transport_->http;
  const auto answer = [&gate](const httplib::Request& asked, httplib::Response& response) {
    send(response, gate.respond(as_it_came(asked)));
  };
  http.Get(".*", answer).Post(".*", answer);
  http.set_default_headers({response_headers.begin(), response_headers.end()});
  http.set_payload_max_length(limits::image_file_bytes);
  http.set_tcp_nodelay(true);
  // A connection that is kept holds a thread, and an unread body on it would be taken for the next request.
  http.set_keep_alive_max_count(1);
  // The default, SO_REUSEPORT, would let a second studio share the port without a word.
  http.set_socket_options(os::claim_port_alone);
}

Server::~Server() { transport_->http.stop(); }

Result<int> Server::bind(int port) {
  if (port == 0) {
    port = transport_->http.bind_to_any_port(loopback);
  } else if (!transport_->http.bind_to_port(loopback, port)) {
    port = -1;
  }
  if (port > 0) return port;
  return fail_to_listen(os::why_not_listening());
}

// Requests have threads of their own.
ParallelFor Server::attentive(ParallelFor parallel_for) { return parallel_for; }

void Server::run(LiveProject& live) {
  transport_->listener = std::async(std::launch::async, [this] { transport_->http.listen_after_bind(); });
  live.catch_up();
  while (true) {
    std::this_thread::sleep_for(live.pause());
    live.follow_saves();
  }
}

}  // namespace kiln::studio
