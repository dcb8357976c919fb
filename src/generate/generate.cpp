#include "generate/generate.h"

#include <fmt/core.h>

#include "core/fail.h"
#include "generate/buyer.h"
#include "generate/candidate_files.h"
#include "generate/durable.h"
#include "generate/tries.h"
#include "manifest/description.h"

namespace kiln::generate {
namespace {

constexpr const char* cut_short_reason = "a run ended while it was being sent";

/// Nothing if it was delivered.
std::optional<Diagnostic> trouble_with(const OrderBook& book, const PartId& id, const Part& part) {
  const std::string again = "--again " + id.key;
  const auto say = [&](const std::string& cause, std::string mend) {
    return book.about(id.key, id.facing.empty() ? cause : fmt::format("facing {}, {}", id.facing, cause),
                      std::move(mend));
  };
  switch (part.step) {
    case Step::intent:
    case Step::unknown:
      return say(fmt::format("it is unknown whether this was bought ({})",
                             part.step == Step::intent ? cut_short_reason : part.reason),
                 fmt::format("look in your account at {}; {} buys it anew", name_of(part.terms.provider), again));
    case Step::refused:
      return say(fmt::format("it was refused ({})", part.reason), "nothing was charged, and the next run tries again");
    case Step::failed:
      return say(part.reason, "the next run tries again");
    case Step::submitted:
      return say(fmt::format("job {} is not collected yet", part.job), "the next run collects it");
    case Step::stalled:
      return say(part.reason, fmt::format("the next run asks after it; {} buys it anew", again));
    case Step::vanished:
    case Step::lost:
      return say(part.reason, fmt::format("it may have been charged; {} buys it anew", again));
    default:
      return std::nullopt;
  }
}

Standing standing_of(const OrderBook& book, const Order& order) {
  const std::optional<int> take = current_take(book, order);
  if (order.waiting || !take) return order.waiting ? Standing::waiting : Standing::wanted;
  for (const std::string& facing : order.facings()) {
    const Part* part = book.part({order.entry->key, *take, facing});
    if (part == nullptr) return Standing::wanted;
    if (part->step == Step::submitted || part->step == Step::stalled) return Standing::running;
    if (part->step == Step::intent || part->step == Step::unknown) return Standing::unknown;
    if (part->step != Step::delivered) return Standing::failed;
  }
  bool is_pending = false;
  bool is_accepted = false;
  for (const Candidate& each : candidates_of(book, order.entry->key)) {
    if (each.verdict == Verdict::accepted && each.take == take)
      return order.stale ? Standing::pending : Standing::accepted;
    is_pending = is_pending || (each.take == take && each.verdict == Verdict::pending);
    is_accepted = is_accepted || (each.verdict == Verdict::accepted && !order.stale);
  }
  return is_pending ? Standing::pending : is_accepted ? Standing::accepted : Standing::rejected;
}

/// Says where the plan's orders stand in `book`, and what is wrong with their requests and with those `watched`.
void take_stock(const OrderBook& book, const Plan& plan, std::set<PartId> watched, const std::set<PartId>& explained,
                Report& report, std::vector<Diagnostic>& troubles) {
  for (const Order* planned : plan.orders) {
    const Order* order = book.find(planned->entry->key);
    if (order == nullptr) continue;
    report.orders.push_back({order->entry->key, standing_of(book, *order), order->stale});
    const std::optional<int> take = current_take(book, *order);
    if (!take) continue;
    for (const std::string& facing : order->facings()) watched.insert({order->entry->key, *take, facing});
  }
  for (const PartId& id : watched) {
    const Part* part = explained.contains(id) ? nullptr : book.part(id);
    if (const auto trouble = part == nullptr ? std::nullopt : trouble_with(book, id, *part))
      troubles.push_back(*trouble);
  }
}

void check_arrivals(const OrderBook& book, const RunResult& result, const ParallelFor& parallel_for, Report& report) {
  std::vector<Candidate> arrivals;
  for (const auto& [key, take] : result.delivered) {
    for (Candidate& each : candidates_of(book, key)) {
      if (each.take == take) arrivals.push_back(std::move(each));
    }
  }
  parallel_for(arrivals.size(), [&](std::size_t at) { judge(book, arrivals[at]); });
  for (const Candidate& each : arrivals) {
    report.candidates.push_back(each.id);
    report.findings.insert(report.findings.end(), each.findings.begin(), each.findings.end());
  }
}

void tell_of_spent_tries(const OrderBook& book, const Plan& plan, int tries, Report& report) {
  for (const Order* planned : plan.orders) {
    const std::string& key = planned->entry->key;
    const Order* order = book.find(key);
    for (const Fault& fault : order == nullptr ? std::vector<Fault>() : faults_of(book, *order, Notes::leave)) {
      if (fault.attempt < tries) continue;
      report.errors.push_back(book.about(
          key,
          fmt::format("{}it is still faulty after {} tries ({})",
                      fault.facing.empty() ? "" : "facing " + fault.facing + ", ", fault.attempt, fault.cause),
          "choose among them with `spritekiln review`, change the prompt, or raise --tries"));
    }
  }
}

}  // namespace

Result<Report> generate(const GenerateJob& job, const ParallelFor& parallel_for) {
  const Result<OrderBook> book =
      OrderBook::open(job.project, job.dry_run ? OrderBook::Purpose::looking : OrderBook::Purpose::buying);
  Result<Plan> plan = book.and_then([&](const OrderBook& opened) { return make_plan(opened, job); });
  if (!plan) return fail(plan.error());
  Report report{.bill = plan->bill};
  for (const Diagnostic& warning : book->manifest().warnings) report.warnings.push_back(book->folder().locate(warning));
  if (job.dry_run) {
    take_stock(*book, *plan, {}, {}, report, report.warnings);
    return report;
  }

  Buyer buyer(job, parallel_for);
  if (const Result<void> ready = buyer.prepare(*plan); !ready) return fail(ready.error());
  std::set<PartId> watched(plan->cut_short.begin(), plan->cut_short.end());
  for (const PartId& id : watched) {
    const Result<void> noted =
        append_to_ledger(book->folder(), {.step = Step::unknown, .id = id, .reason = cut_short_reason});
    if (!noted) return fail(book->folder().locate(noted.error()));
  }
  for (const Purchase& each : plan->bill.purchases) watched.insert(each.id);
  for (const Leftover& each : plan->leftovers) {
    if (!each.is_long_shot) watched.insert(each.id);
  }

  const RunResult result = buyer.run(*book, *plan, report.bill);
  report.spent = std::max(0.0, result.spent);
  if (const Result<OrderBook> after = OrderBook::open(job.project)) {
    check_arrivals(*after, result, parallel_for, report);
    // A loss that a later try made good is no trouble any more.
    for (const Purchase& each : report.bill.purchases) watched.erase({each.id.key, each.terms.redoes, each.id.facing});
    take_stock(*after, *plan, std::move(watched), result.explained, report, report.errors);
    if (job.tries > 1) tell_of_spent_tries(*after, *plan, job.tries, report);
  } else {
    report.errors.push_back(after.error());
  }
  report.errors.insert(report.errors.end(), result.errors.begin(), result.errors.end());
  return report;
}

}  // namespace kiln::generate
