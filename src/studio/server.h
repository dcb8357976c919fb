#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <thread>

#include "studio/exchange.h"

namespace httplib {
class Server;
}

namespace kiln::studio {

/// HTTP on loopback, for this machine's own browser. It refuses a foreign Host or Origin, and a POST without the token.
class Server {
 public:
  /// Runs on any thread, and gives nothing for a path that it does not know.
  using Handler = std::function<std::optional<Reply>(const Request&)>;

  explicit Server(Handler handler);
  ~Server();

  /// Port 0 takes any that is free. Gives the address to open, which holds the token.
  [[nodiscard]] Result<std::string> bind(int port);
  /// Until this object goes.
  void start();

 private:
  std::string token_;
  std::unique_ptr<httplib::Server> http_;
  std::jthread listener_;
};

}  // namespace kiln::studio
