// The studio's server in the npm package. A thread of Node's speaks HTTP (js/src/cli/http-thread.js), and this one
// takes turns between its requests and baking.
#include <chrono>
#include <deque>
#include <system_error>

#include "core/size_limits.h"
#include "studio/routes.h"
#include "studio/server.h"

// imports.js hands these to js/src/cli/server.js.
extern "C" {
void kiln_http_add_header(const char* name, const char* value);
/// Gives the port, or else `errno` negated.
int kiln_http_listen(const char* address, int port, int largest_body);
/// Gives the number of the next request, whose parts can then be read, or 0 if none comes in time.
int kiln_http_await_request(int milliseconds);
/// Negative for a header that the request lacks.
int kiln_http_part_size(const char* name);
void kiln_http_copy_part(const char* name, char* to);
void kiln_http_respond(int request, int status, const char* type, const char* body, std::size_t size);
}

namespace kiln::studio {
namespace {

std::optional<std::string> request_part(const char* name) {
  const int size = kiln_http_part_size(name);
  if (size < 0) return std::nullopt;
  std::string part(size, '\0');
  kiln_http_copy_part(name, part.data());
  return part;
}

struct Arrival {
  int number;
  HttpRequest head;
  std::string body;
};

std::optional<Arrival> await_arrival(std::chrono::milliseconds patience) {
  const int number = kiln_http_await_request(static_cast<int>(patience.count()));
  if (number == 0) return std::nullopt;
  const auto text = [](const char* name) { return request_part(name).value_or(""); };
  return Arrival{
      number, {text("method"), text("target"), text("host"), request_part("origin"), text("token")}, text("body")};
}

}  // namespace

struct Server::Transport {
  void answer(Arrival arrival) const {
    arrival.head.body = {reinterpret_cast<const std::uint8_t*>(arrival.body.data()), arrival.body.size()};
    const auto [status, reply] = gate.respond(arrival.head);
    kiln_http_respond(arrival.number, status, reply.type.c_str(), reply.body.data(), reply.body.size());
  }

  /// In the middle of a bake.
  void answer_glances() {
    while (std::optional<Arrival> arrival = await_arrival({})) {
      if (is_a_glance(Request::parse(arrival->head.method == "POST", arrival->head.target, {}))) {
        answer(std::move(*arrival));
      } else {
        put_off.push_back(std::move(*arrival));
      }
    }
  }

  std::optional<Arrival> next(std::chrono::milliseconds patience) {
    if (put_off.empty()) return await_arrival(patience);
    Arrival first = std::move(put_off.front());
    put_off.pop_front();
    return first;
  }

  const Gate& gate;
  std::deque<Arrival> put_off;
};

Server::Server(const Gate& gate) : transport_(new Transport{gate}) {}

Server::~Server() = default;

Result<int> Server::bind(int port) {
  for (const auto& [name, value] : response_headers) kiln_http_add_header(name, value);
  const int bound = kiln_http_listen(loopback, port, limits::image_file_bytes);
  if (bound > 0) return bound;
  // This C library words it differently.
  return fail_to_listen(-bound == EADDRINUSE ? "address already in use" : std::generic_category().message(-bound));
}

ParallelFor Server::attentive(ParallelFor parallel_for) {
  return [this, loop = std::move(parallel_for)](std::size_t count, const std::function<void(std::size_t)>& task) {
    loop(count, [&](std::size_t index) {
      transport_->answer_glances();
      task(index);
    });
  };
}

void Server::run(LiveProject& live) {
  using Clock = std::chrono::steady_clock;
  live.catch_up();
  while (true) {
    const Clock::time_point next_look = Clock::now() + live.pause();
    const auto time_left = [&] { return std::chrono::ceil<std::chrono::milliseconds>(next_look - Clock::now()); };
    // What has arrived goes first even when the time is up, so that the pictures of an edit do not wait for a bake.
    while (std::optional<Arrival> arrival = transport_->next(time_left())) transport_->answer(std::move(*arrival));
    live.follow_saves();
  }
}

}  // namespace kiln::studio
