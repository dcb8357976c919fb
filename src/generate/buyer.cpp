#include "generate/buyer.h"

#include <algorithm>
#include <tuple>

#include "core/fail.h"
#include "generate/candidate_files.h"
#include "generate/judging.h"

namespace kiln::generate {
namespace {

/// Adds those that the plan needs.
Result<void> open_accounts(const Plan& plan, const GenerateJob& job, Accounts& accounts) {
  std::set<Service> services;
  for (const Leftover& each : plan.leftovers) services.insert(each.terms.provider);
  for (const Purchase& each : plan.bill.purchases) services.insert(each.terms.provider);
  for (const Service service : services) {
    if (accounts[static_cast<int>(service)]) continue;
    Result<std::unique_ptr<Account>> account = Account::open(service, job);
    if (!account) return fail(account.error());
    accounts[static_cast<int>(service)] = std::move(*account);
  }
  return {};
}

}  // namespace

Result<void> Buyer::prepare(Plan& plan) {
  if (Result<void> opened = open_accounts(plan, job_, accounts_); !opened) return opened;
  if (!agreed_ && !plan.bill.purchases.empty()) {
    const Result<void> answer = job_.confirm(plan.bill);
    agreed_ = answer.has_value();
    if (!answer) result_.errors.push_back(answer.error());
  }
  if (agreed_ == false) plan.bill.purchases.clear();
  return {};
}

RunResult Buyer::run(const OrderBook& book, const Plan& plan, Bill& bill) {
  add(run_plan(book, plan, job_, accounts_));
  for (int round = 1; round < job_.tries && agreed_ != false; ++round) {
    if (job_.interrupted != nullptr && *job_.interrupted) break;
    const Result<bool> tried = try_again(bill);
    if (!tried) result_.errors.push_back(tried.error());
    if (!tried.value_or(false)) break;
  }
  return std::move(result_);
}

Result<bool> Buyer::try_again(Bill& bill) {
  const Result<OrderBook> book = OrderBook::open(job_.project);
  if (!book) return fail(book.error());
  const std::vector<std::pair<std::string, int>> arrived(result_.delivered.begin(), result_.delivered.end());
  // Planning reads the notes that this leaves, one at a time.
  parallel_for_(arrived.size(), [&](std::size_t at) {
    for (Candidate& each : candidates_of(*book, arrived[at].first)) {
      if (each.take == arrived[at].second) judge(*book, each);
    }
  });
  GenerateJob job = job_;
  if (!job.only.empty()) job.only.insert(job.only.end(), job.again.begin(), job.again.end());
  job.again.clear();
  Result<Plan> plan = make_plan(*book, job);
  if (!plan) return fail(plan.error());
  // A try that this run has asked for already was refused, and is left for the next run.
  const auto try_of = [](const Purchase& each) { return std::tie(each.id.key, each.id.facing, each.terms.attempt); };
  std::erase_if(plan->bill.purchases, [&](const Purchase& each) {
    return each.terms.redoes == 0 || std::ranges::count(bill.purchases, try_of(each), try_of) > 0;
  });
  if (plan->bill.purchases.empty()) return false;
  plan->leftovers.clear();
  plan->bill.budget = bill.budget;
  plan->bill.used = bill.used + result_.spent;
  return prepare(*plan).map([&] {
    for (const Purchase& each : plan->bill.purchases) bill.estimate += bill.purchases.emplace_back(each).terms.estimate;
    const double before = result_.spent;
    const std::size_t had = result_.delivered.size();
    add(run_plan(*book, *plan, job_, accounts_));
    return result_.spent > before || result_.delivered.size() > had;
  });
}

void Buyer::add(RunResult round) {
  result_.spent += round.spent;
  result_.delivered.merge(round.delivered);
  result_.explained.merge(round.explained);
  for (Diagnostic& error : round.errors) {
    if (std::ranges::count(result_.errors, error) == 0) result_.errors.push_back(std::move(error));
  }
}

}  // namespace kiln::generate
