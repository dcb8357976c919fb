#include "generate/plan.h"

#include <fmt/core.h>

#include "core/fail.h"
#include "core/wildcards.h"
#include "generate/candidate_files.h"
#include "generate/provider.h"
#include "generate/tries.h"
#include "manifest/json.h"

namespace kiln::generate {
namespace {

constexpr double least_default_budget = 5;

bool matches(const std::string& pattern, const std::string& key) {
  return pattern == key || (pattern.find('*') != pattern.npos && fits_wildcards(pattern, key));
}

bool matches_any(const std::vector<std::string>& patterns, const std::string& key) {
  return std::ranges::any_of(patterns, [&](const std::string& pattern) { return matches(pattern, key); });
}

Result<void> check_patterns(const OrderBook& book, const std::vector<std::string>& patterns, const char* flag) {
  for (const std::string& pattern : patterns) {
    if (std::ranges::any_of(book.orders(), [&](const Order& order) { return matches(pattern, order.entry->key); }))
      continue;
    return fail({.field = flag,
                 .cause = fmt::format("no order has the key {}", in_quotes(pattern)),
                 .mend = "check it against --dry-run"});
  }
  return {};
}

int first_unrecorded_take(const OrderBook& book, const std::string& key) {
  const auto& takes = book.history(key).takes;
  return takes.empty() ? 1 : takes.rbegin()->first + 1;
}

/// A ledger that was lost, emptied or rolled back would pass an order that is paid for as one still to buy.
Result<void> check_recorded(const OrderBook& book, const std::string& key) {
  const std::string take = take_folder(key, first_unrecorded_take(book, key));
  if (!book.folder().has(take)) return {};
  return fail(book.about(key, fmt::format("it seems to be bought already, in {}, which {} lacks", take, ledger_name),
                         fmt::format("restore the ledger from git; --again {} buys it anew", key)));
}

/// Its folder is free too, in case the ledger is older than the files.
int new_take(const OrderBook& book, const std::string& key) {
  int number = first_unrecorded_take(book, key);
  while (book.folder().has(take_folder(key, number))) ++number;
  return number;
}

/// The requests that the order still needs, without their terms.
std::vector<Purchase> wanted_parts(const OrderBook& book, const Order& order, bool again) {
  const std::string& key = order.entry->key;
  const std::vector<std::string> facings = order.facings();
  std::vector<Purchase> parts;
  if (const std::optional<int> number = current_take(book, order)) {
    std::size_t kept = 0;
    bool is_running = false;
    for (const std::string& facing : facings) {
      const Part* part = book.part({key, *number, facing});
      const std::optional<Step> step = part == nullptr ? std::nullopt : std::optional(part->step);
      is_running = is_running || step == Step::submitted;
      if (!step || is_void(*step)) {
        parts.push_back({.id = {key, *number, facing}, .why = step ? "retry" : "new"});
      } else if (again && step != Step::delivered && step != Step::submitted) {
        parts.push_back({.id = {key, *number, facing}, .why = "again"});
      } else {
        ++kept;
      }
    }
    // Asked for again, a take that is partly good has only its gaps filled.
    if (!again || is_running || (kept > 0 && !parts.empty())) return parts;
    parts.clear();
  }
  const int number = new_take(book, key);
  const char* why = current_take(book, order) ? "again" : book.history(key).takes.empty() ? "new" : "changed";
  for (const std::string& facing : facings) parts.push_back({.id = {key, number, facing}, .why = why});
  return parts;
}

Result<Terms> terms_of(const OrderBook& book, const Order& order, const OrderEntry& entry, std::string remedy = {}) {
  Terms terms{.fingerprint = order.fingerprint,
              .kind = entry.kind,
              .provider = entry.provider,
              .anim = entry.anim,
              .remedy = std::move(remedy)};
  if (const Result<void> quoted = provider_of(entry.provider).quote(entry, terms); !quoted)
    return fail(book.about(entry.key, quoted.error().cause, quoted.error().mend));
  terms.estimate = entry.price.value_or(terms.estimate);
  if (entry.kind == OrderKind::clip && !entry.directions.empty() && !order.waiting) {
    const History& character = book.history(entry.from);
    terms.character_job = character.takes.at(character.accepted->take).parts.begin()->second.job;
  }
  return terms;
}

/// A template takes no prompt, so a death that ended standing is drawn from words instead. Where the service would
/// refuse the remedy, the order is tried as it is.
Result<Terms> terms_against(const Fault& fault, const OrderBook& book, const Order& order) {
  OrderEntry entry = *order.entry;
  if (fault.rule == check::Rule::death_ends_standing && !entry.motion) entry.motion = "";
  Result<Terms> terms = terms_of(book, order, entry, remedy_for(fault, entry));
  return terms ? terms : terms_of(book, order, *order.entry);
}

Result<void> add_tries(const OrderBook& book, const Order& order, const GenerateJob& job, Bill& bill) {
  const std::string& key = order.entry->key;
  for (const Fault& fault : faults_of(book, order, job.dry_run ? Notes::only_read : Notes::leave)) {
    if (fault.attempt >= job.tries) continue;
    Result<Terms> terms = terms_against(fault, book, order);
    if (!terms) return fail(terms.error());
    terms->attempt = fault.attempt + 1;
    terms->redoes = current_take(book, order).value_or(0);
    bill.estimate += terms->estimate;
    bill.purchases.push_back({{key, new_take(book, key), fault.facing}, std::move(*terms), "faulty"});
  }
  return {};
}

/// Even those of an order that has changed or gone, since they are paid for.
void find_leftovers(const OrderBook& book, const std::string& key, std::span<const Purchase> purchases, Plan& plan) {
  const Order* order = book.find(key);
  const std::optional<int> current = order == nullptr ? std::nullopt : current_take(book, *order);
  for (const auto& [number, take] : book.history(key).takes) {
    const bool is_superseded = current != number || (!purchases.empty() && purchases.front().id.take != number);
    for (const auto& [facing, part] : take.parts) {
      const PartId id{key, number, facing};
      if (part.step == Step::intent) plan.cut_short.push_back(id);
      const auto replaces = [&id](const Purchase& each) { return each.id == id; };
      if (std::ranges::any_of(purchases, replaces)) continue;
      const bool is_awaited = part.step == Step::submitted || (part.step == Step::stalled && !is_superseded);
      if (is_awaited || part.step == Step::stalled || (part.step == Step::vanished && !is_superseded))
        plan.leftovers.push_back({id, part.terms, part.job, !is_awaited});
    }
  }
}

}  // namespace

std::optional<int> current_take(const OrderBook& book, const Order& order) {
  const History& history = book.history(order.entry->key);
  std::optional<int> current;
  for (const auto& [number, take] : history.takes) {
    const bool is_chosen = history.accepted && history.accepted->take == number && !order.stale;
    if (is_chosen || take.terms().fingerprint == order.fingerprint) current = number;
  }
  return current;
}

Result<Plan> make_plan(const OrderBook& book, const GenerateJob& job) {
  const Result<void> known =
      check_patterns(book, job.only, "--only").and_then([&] { return check_patterns(book, job.again, "--again"); });
  if (!known) return fail(known.error());
  const auto selects = [&](const std::string& key) {
    return job.only.empty() || matches_any(job.only, key) || matches_any(job.again, key);
  };
  Plan plan;
  for (const Order& order : book.orders()) {
    const std::string& key = order.entry->key;
    if (!selects(key)) continue;
    plan.orders.push_back(&order);
    const bool again = matches_any(job.again, key);
    std::vector<Purchase> purchases;
    if (!order.waiting) purchases = wanted_parts(book, order, again);
    if (!purchases.empty() && !again) {
      if (const Result<void> recorded = check_recorded(book, key); !recorded) return fail(recorded.error());
    }
    find_leftovers(book, key, purchases, plan);
    if (job.tries > 1 && !again) plan.bill.used += spent_on_tries(book, order);
    if (job.tries > 1 && purchases.empty()) {
      if (const Result<void> added = add_tries(book, order, job, plan.bill); !added) return fail(added.error());
    }
    if (purchases.empty() && !order.waiting) continue;
    // One that waits is quoted too, so that its faults show before its parent is paid for.
    const Result<Terms> terms = terms_of(book, order, *order.entry);
    if (!terms) return fail(terms.error());
    for (Purchase& purchase : purchases) {
      purchase.terms = *terms;
      plan.bill.estimate += terms->estimate;
      plan.bill.purchases.push_back(std::move(purchase));
    }
  }
  for (const auto& [key, history] : book.ledger()) {
    if (book.find(key) == nullptr && selects(key)) find_leftovers(book, key, {}, plan);
  }
  plan.bill.tries = job.tries;
  plan.bill.budget = job.budget.value_or(plan.bill.used + std::max(least_default_budget, 2 * plan.bill.estimate));
  return plan;
}

}  // namespace kiln::generate
