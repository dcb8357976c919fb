#pragma once

#include <memory>

#include "studio/gate.h"
#include "studio/live_project.h"

namespace kiln::studio {

/// HTTP on loopback. It is server.cpp natively, and wasm/command/node_server.cpp in the npm package.
class Server {
 public:
  /// `gate` outlives it.
  explicit Server(const Gate& gate);
  ~Server();

  /// Port 0 takes any that is free. Gives the port.
  [[nodiscard]] Result<int> bind(int port);
  /// The loops for a bake, so that the server is not deaf while it runs.
  [[nodiscard]] ParallelFor attentive(ParallelFor parallel_for);
  /// Answers the page, and bakes whenever a source is saved.
  [[noreturn]] void run(LiveProject& live);

 private:
  struct Transport;
  std::unique_ptr<Transport> transport_;
};

}  // namespace kiln::studio
