#include <fmt/format.h>

#include <iostream>
#include <map>
#include <mutex>

#include "cli/console.h"
#include "cli/values.h"
#include "core/ascii.h"
#include "core/fail.h"
#include "generate/prices.h"
#include "os/file.h"
#include "os/process.h"

namespace kiln::cli {
namespace {

std::atomic<bool> interrupted;

std::string total_of(const generate::Bill& bill) {
  const std::string tries = bill.tries > 1 ? fmt::format(", and up to {} tries at each that fails", bill.tries) : "";
  return fmt::format("{} for about ${:.2f}{}, within a budget of ${:.2f}", counted(bill.purchases.size(), "request"),
                     bill.estimate, tries, bill.budget);
}

std::vector<std::string> lines_of(const generate::Bill& bill) {
  std::vector<std::string> lines;
  lines.reserve(bill.purchases.size() + 1);
  for (const auto& [id, terms, why] : bill.purchases) {
    lines.push_back(fmt::format("  ${:.3f}  {}{}{}: {} {} from {} {}", terms.estimate, id.key,
                                id.facing.empty() ? "" : " ", id.facing, why, name_of(terms.kind),
                                name_of(terms.provider), terms.model));
  }
  if (!lines.empty()) lines.push_back(fmt::format("  at prices from August to {}", generate::prices_date));
  lines.push_back(total_of(bill));
  return lines;
}

Result<void> ask(const generate::Bill& bill) {
  print_messages({.notes = lines_of(bill)});
  if (!os::is_terminal(os::Stream::input))
    return fail("nothing was bought, as nobody is there to confirm it", "add --yes");
  os::print(os::Stream::error, "Buy? [y/N] ");
  std::string answer;
  std::getline(std::cin, answer);
  if (lower_case(answer) == "y" || lower_case(answer) == "yes") return {};
  return fail("nothing was bought", "answer y to buy");
}

void summarize(const generate::Report& report, Outcome& outcome) {
  std::map<generate::Standing, int> counts;
  for (const generate::OrderStatus& order : report.orders) {
    ++counts[order.standing];
    if (order.stale) outcome.notes.push_back(order.key + ": what is accepted is stale");
  }
  std::string line = counted(report.orders.size(), "order");
  for (const auto& [standing, count] : counts)
    line += fmt::format(", {} {}", count, generate::standing_names[static_cast<int>(standing)]);
  outcome.notes.push_back(line);
  if (counts.contains(generate::Standing::pending))
    outcome.notes.emplace_back("`spritekiln review` lists the candidates");
  if (counts.contains(generate::Standing::waiting))
    outcome.notes.emplace_back("those that wait are bought once their \"from\" is accepted");
}

class GenerateCommand final : public Command {
 public:
  [[nodiscard]] std::string name() const override { return "generate"; }
  [[nodiscard]] std::string summary() const override {
    return "Buy the art that the manifest orders from image models";
  }

  [[nodiscard]] std::vector<Option> options() override {
    return {
        {"PATH", "", "A project's folder or manifest (default: here)", store(job_.project, parse_path)},
        {"--dry-run", "", "List what would be bought and its cost, and buy nothing", set_to(job_.dry_run, true)},
        {"--yes", "", "Buy without asking", set_to(yes_, true)},
        {"--budget", "USD", "Stop before spending more (default: twice the estimate, at least 5)",
         store(job_.budget, parse_real, 0.0, 1e6)},
        {"--only", "KEYS", "Only these orders; * stands for anything", append(job_.only, parse_key), Times::any_number},
        {"--again", "KEYS", "Buy these even though they were bought before", append(job_.again, parse_key),
         Times::any_number},
        {"--tries", "N", "Buy what comes out faulty again, up to N times in all",
         store(job_.tries, parse_integer, 1, 10)},
        {"--jobs", "N", "Requests at once for each provider (default: 8 for PixelLab, else 4)",
         store(job_.jobs, parse_integer, 1, 64)},
        {"--timeout", "SECONDS", "How long to wait for one job or reply (default: 900)",
         store(job_.timeout_seconds, parse_integer, 1, 86'400)},
        {"--transcript", "FILE", "Add each request and reply to this file, with no secret or picture",
         store(transcript_, parse_path)},
        {"--base-url", "URL", "Send requests and keys here, version path included",
         store(job_.base_url, generate::parse_base_url)}};
  }

  [[nodiscard]] Outcome run(const ParallelFor& parallel_for) const override {
    generate::GenerateJob job = job_;
    job.interrupted = &interrupted;
    job.progress = [](const std::string& line) { print_messages({.notes = {line}}); };
    job.confirm = [&](const generate::Bill& bill) {
      if (yes_) job.progress(total_of(bill));
      // The first Ctrl+C lets the requests on their way reach the ledger.
      return (yes_ ? Result<void>() : ask(bill)).map([] { os::catch_interrupts(interrupted); });
    };
    std::optional<os::File> transcript;
    std::mutex one_writer;
    if (!transcript_.empty() && !job.dry_run) {
      os::Answer<os::File> opened = os::File::open(transcript_, os::File::Mode::extend);
      if (!opened)
        return {.errors = {{.file = transcript_, .cause = "it cannot be written", .mend = "check its folder"}}};
      transcript.emplace(std::move(*opened));
      job.transcribe = [&](const std::string& line) {
        const std::scoped_lock lock(one_writer);
        std::ignore = transcript->write(line);  // no reason to stop in the middle of a purchase
      };
    }
    Result<generate::Report> report = generate::generate(job, parallel_for);
    if (!report) return {.errors = {report.error()}};
    Outcome outcome{.errors = report->errors, .warnings = report->warnings};
    for (const check::Finding& finding : report->findings) outcome.warnings.push_back(finding.diagnostic());
    outcome.notes = job.dry_run
                        ? lines_of(report->bill)
                        : std::vector{fmt::format("{} for about ${:.2f}",
                                                  counted(report->candidates.size(), "new candidate"), report->spent)};
    summarize(*report, outcome);
    outcome.details = std::move(*report);
    return outcome;
  }

 private:
  generate::GenerateJob job_;
  Path transcript_;
  bool yes_ = false;
};

}  // namespace

std::unique_ptr<Command> make_generate_command() { return std::make_unique<GenerateCommand>(); }

}  // namespace kiln::cli
