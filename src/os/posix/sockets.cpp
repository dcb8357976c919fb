#include "os/sockets.h"

#include <sys/socket.h>

#include "core/ascii.h"
#include "os/posix/errors.h"

namespace kiln::os {

void claim_port_alone(std::uintptr_t socket) {
  const int yes = 1;
  setsockopt(static_cast<int>(socket), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
}

std::string why_not_listening() { return lower_case(last_error().message()); }

bool is_trusted_peer(void* /*session*/, const std::string& /*host*/) { return true; }

}  // namespace kiln::os
