#include <fmt/core.h>

#include "cli/values.h"

namespace kiln::cli {
namespace {

void add_lines(const generate::OrderReview& order, std::vector<std::string>& lines) {
  std::vector<generate::Candidate> ranked = order.candidates;
  std::ranges::sort(ranked, {}, &generate::Candidate::rank);
  for (const generate::Candidate& each : ranked) {
    const Path first = each.views.front().path;
    const bool is_stale = each.verdict == generate::Verdict::accepted && order.stale;
    lines.push_back(
        fmt::format("{:<8}  {}  {}  {} {}, {}${:.3f}{}", generate::verdict_names[static_cast<int>(each.verdict)],
                    each.id, (each.views.size() > 1 ? first.parent_path() : first).string(),
                    name_of(each.terms.provider), each.terms.model, each.usd_is_estimate ? "about " : "", each.usd,
                    is_stale        ? ", stale"
                    : each.outdated ? ", outdated"
                                    : ""));
    if (each.verdict == generate::Verdict::rejected) continue;
    lines.push_back(fmt::format("          {} of {}: {}", each.rank, ranked.size(), each.why));
    for (const check::Finding& finding : each.findings) {
      lines.push_back(fmt::format("          {} {}: {}",
                                  finding.severity == check::Severity::error ? "error" : "warning", finding.rule_name(),
                                  finding.measured));
    }
  }
}

class ReviewCommand final : public Command {
 public:
  [[nodiscard]] std::string name() const override { return "review"; }
  [[nodiscard]] std::string summary() const override { return "List, accept and reject the art that was bought"; }

  [[nodiscard]] std::vector<Option> options() override {
    return {{"PATH", "", "A project's folder or manifest (default: here)", store(path_, parse_path)},
            {"--accept", "IDS", "Put these candidates in the manifest; a key names its only pending one",
             append(accept_, parse_key), Times::any_number},
            {"--reject", "IDS", "Mark these candidates as unwanted", append(reject_, parse_key), Times::any_number},
            {"--accept-all", "", "Accept each order's newest candidate, if it is pending and has no error",
             set_to(all_, true)}};
  }

  [[nodiscard]] Outcome run(const ParallelFor& parallel_for) const override {
    Outcome outcome;
    const Result<void> done = decide(parallel_for, outcome.notes).and_then([&] {
      return generate::list_candidates(path_, parallel_for).map([&](std::vector<generate::OrderReview> orders) {
        if (!all_ && accept_.empty() && reject_.empty()) {
          for (const generate::OrderReview& order : orders) add_lines(order, outcome.notes);
        }
        outcome.notes.push_back(tally(orders));
        outcome.details = std::move(orders);
      });
    });
    if (!done) outcome.errors = {done.error()};
    return outcome;
  }

 private:
  Result<void> decide(const ParallelFor& parallel_for, std::vector<std::string>& notes) const {
    const auto noting = [&notes](const char* deed) {
      return [&notes, deed](const std::vector<std::string>& ids) {
        for (const std::string& id : ids) notes.push_back(deed + id);
      };
    };
    const auto accept = [&](const std::vector<std::string>& ids) {
      return generate::accept(path_, ids).map(noting("accepted "));
    };
    Result<void> named =
        generate::reject(path_, reject_).map(noting("rejected ")).and_then([&] { return accept(accept_); });
    if (!named || !all_) return named;
    return generate::list_candidates(path_, parallel_for).map(generate::clear_choices).and_then(accept);
  }

  static std::string tally(std::span<const generate::OrderReview> orders) {
    std::size_t pending = 0;
    for (const generate::OrderReview& order : orders)
      pending += std::ranges::count(order.candidates, generate::Verdict::pending, &generate::Candidate::verdict);
    return counted(pending, "candidate") + " pending";
  }

  Path path_ = ".";
  std::vector<std::string> accept_;
  std::vector<std::string> reject_;
  bool all_ = false;
};

}  // namespace

std::unique_ptr<Command> make_review_command() { return std::make_unique<ReviewCommand>(); }

}  // namespace kiln::cli
