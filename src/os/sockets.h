#pragma once

#include <cstdint>
#include <string>

namespace kiln::os {

/// Lets a listening socket take a port that has just been closed, but never one that is in use.
void claim_port_alone(std::uintptr_t socket);
/// Just after it has failed, such as `address already in use`.
[[nodiscard]] std::string why_not_listening();

/// Whether the system's store vouches that the other end of libcurl's TLS `session` is `host`. The handshake has
/// checked that already, except under Wine, whose Schannel accepts anyone.
[[nodiscard]] bool is_trusted_peer(void* session, const std::string& host);

}  // namespace kiln::os
