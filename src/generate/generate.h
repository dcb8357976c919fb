#pragma once

#include <atomic>
#include <functional>

#include "check/finding.h"
#include "generate/http.h"
#include "generate/ledger.h"
#include "os/path.h"
#include "spritekiln/parallel.h"

/// Buys the art that a manifest orders. docs/generating.md describes it.
namespace kiln::generate {

/// One request that would cost money.
struct Purchase {
  PartId id;
  Terms terms;
  std::string why;  ///< `new`, `changed`, `retry`, `again` or `faulty`.
};

struct Bill {
  std::vector<Purchase> purchases;
  double estimate = 0;  ///< US dollars.
  double budget = 0;
  int tries = 1;
  double used = 0;  ///< Of the budget, by earlier tries that await a verdict.
};

struct GenerateJob {
  Path project = ".";
  std::vector<std::string> only;   ///< Keys, in which `*` stands for anything. Empty takes all.
  std::vector<std::string> again;  ///< Likewise, of those to buy even though they were bought before.
  bool dry_run = false;
  std::optional<double> budget;  ///< US dollars for this run. Unset, it is twice the estimate, and at least 5.
  int tries = 1;                 ///< The most times that each request is bought, until its result is sound.
  std::optional<int> jobs;       ///< At once, for each service.
  int timeout_seconds = 900;     ///< For one job, or one reply.
  std::optional<BaseUrl> base_url;
  /// Asked once, before anything is bought. Its error says why not.
  std::function<Result<void>(const Bill&)> confirm;
  /// Told as each request ends, from one thread at a time.
  std::function<void(const std::string& line)> progress;
  /// Given a line for each exchange with a service, with no secret in it. Any thread may call it.
  std::function<void(const std::string& line)> transcribe;
  /// Once it is set, nothing more is sent, and the requests on their way are seen into the ledger.
  const std::atomic<bool>* interrupted = nullptr;
};

enum class Standing : std::uint8_t { wanted, waiting, running, failed, unknown, pending, accepted, rejected };
inline constexpr std::array<std::string_view, 8> standing_names = {"wanted",  "waiting", "running",  "failed",
                                                                   "unknown", "pending", "accepted", "rejected"};

struct OrderStatus {
  std::string key;
  Standing standing = Standing::wanted;
  bool stale = false;
};

struct Report {
  Bill bill;
  double spent = 0;  ///< By this run, with the estimate wherever the service gave no price.
  std::vector<OrderStatus> orders;
  std::vector<std::string> candidates;  ///< The ids of those that this run completed.
  check::Findings findings;             ///< In those.
  std::vector<Diagnostic> errors;       ///< Each leaves the other orders unharmed.
  std::vector<Diagnostic> warnings;
};

/// Collects the jobs that earlier runs left, and buys what is missing. An error means that nothing was sent.
[[nodiscard]] Result<Report> generate(const GenerateJob& job, const ParallelFor& parallel_for);

}  // namespace kiln::generate
