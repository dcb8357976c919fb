#include "os/sockets.h"

#include "os/windows/system.h"
// These need windows.h first.
#define SECURITY_WIN32
#include <schannel.h>
#include <security.h>
#include <wincrypt.h>

namespace kiln::os {

void claim_port_alone(std::uintptr_t socket) {
  const BOOL yes = TRUE;
  setsockopt(socket, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, reinterpret_cast<const char*>(&yes), sizeof yes);
}

std::string why_not_listening() { return "address already in use, or reserved"; }

bool is_trusted_peer(void* session, const std::string& host) {
  PCCERT_CONTEXT peer = nullptr;
  if (session == nullptr || QueryContextAttributesW(static_cast<CtxtHandle*>(session), SECPKG_ATTR_REMOTE_CERT_CONTEXT,
                                                    static_cast<void*>(&peer)) != SEC_E_OK) {
    return false;
  }
  const std::unique_ptr<const CERT_CONTEXT, decltype(&CertFreeCertificateContext)> owner(peer,
                                                                                         CertFreeCertificateContext);
  CERT_CHAIN_PARA any_use{.cbSize = sizeof(CERT_CHAIN_PARA)};
  PCCERT_CHAIN_CONTEXT chain = nullptr;
  if (CertGetCertificateChain(nullptr, peer, nullptr, peer->hCertStore, &any_use, 0, nullptr, &chain) == 0)
    return false;

  std::wstring name = to_wide(host);
  SSL_EXTRA_CERT_CHAIN_POLICY_PARA server{};
  server.cbSize = sizeof server;
  server.dwAuthType = AUTHTYPE_SERVER;
  server.pwszServerName = name.data();
  CERT_CHAIN_POLICY_PARA policy{.cbSize = sizeof(CERT_CHAIN_POLICY_PARA), .pvExtraPolicyPara = &server};
  CERT_CHAIN_POLICY_STATUS verdict{.cbSize = sizeof(CERT_CHAIN_POLICY_STATUS)};
  const bool judged = CertVerifyCertificateChainPolicy(CERT_CHAIN_POLICY_SSL, chain, &policy, &verdict) != 0;
  CertFreeCertificateChain(chain);
  return judged && verdict.dwError == 0;
}

}  // namespace kiln::os
