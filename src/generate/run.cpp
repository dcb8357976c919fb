#include "generate/run.h"

#include <fmt/format.h>

#include <future>
#include <thread>

#include "core/fail.h"
#include "generate/collect.h"
#include "generate/durable.h"
#include "generate/purchase.h"
#include "manifest/json.h"

namespace kiln::generate {
namespace {

class Run {
 public:
  Run(const OrderBook& book, const Plan& plan, const GenerateJob& job) : book_(book), plan_(plan), job_(job) {}

  /// One of several threads that serve an account. Leftovers come first, since they hold its slots already.
  void work(Service service, Account& account) {
    std::atomic<std::size_t>& next = next_[static_cast<int>(service)];
    const std::size_t leftovers = plan_.leftovers.size();
    for (std::size_t at = next++; at < total(); at = next++) {
      const Terms& terms = at < leftovers ? plan_.leftovers[at].terms : plan_.bill.purchases[at - leftovers].terms;
      if (terms.provider != service) continue;
      account.take_slot();
      try {
        at < leftovers ? resume(plan_.leftovers[at], account) : buy(plan_.bill.purchases[at - leftovers], account);
      } catch (const std::bad_alloc&) {
        end({}, fail("out of memory", "run it again with fewer --jobs"), account);
      }
      account.free_slot();
    }
  }

  RunResult finish() {
    for (auto& [why, keys] : unbought_) {
      constexpr std::size_t most_named = 10;
      std::vector<std::string> names;
      for (auto key = keys.begin(); key != keys.end() && names.size() < most_named; ++key)
        names.push_back(in_quotes(*key));
      if (keys.size() > most_named) names.push_back(fmt::format("and {} more", keys.size() - most_named));
      Diagnostic error = why.is_the_model ? book_.about(*keys.begin(), "", "") : Diagnostic{};
      if (why.is_the_model) error.field += ".model";
      error.cause = fmt::format("{}, so these were not bought: {}", why.cause, fmt::join(names, ", "));
      error.mend = why.mend;
      result_.errors.push_back(std::move(error));
    }
    return std::move(result_);
  }

 private:
  struct Obstacle {
    std::string cause;
    std::string mend;
    bool is_the_model = false;
    auto operator<=>(const Obstacle&) const = default;
  };

  static Obstacle model_obstacle(const Purchase& purchase, const Account& account) {
    const Reply reply = account.closure_of(purchase.terms.model).value_or(Reply{});
    const std::string_view service = name_of(purchase.terms.provider);
    const std::string model = in_quotes(purchase.terms.model);
    if (reply.answer == Answer::no_quota)
      return {fmt::format("{} has no quota left for {} ({})", service, model, reply.reason), reply.mend};
    return {fmt::format("{} does not offer the model {} ({})", service, model, reply.reason),
            R"(set "model" to one that it does, in the order or in "orderDefaults")", true};
  }

  [[nodiscard]] std::size_t total() const { return plan_.leftovers.size() + plan_.bill.purchases.size(); }

  Result<Record> collect_and_record(const Leftover& job, Account& account) const {
    Result<Record> record = collect(book_.folder(), account, job, job_.timeout_seconds);
    if (!record || record->step == Step::submitted) return record;
    if (job.is_long_shot && record->step == book_.part(job.id)->step) return record;
    return append_to_ledger(book_.folder(), *record).and_then([&] { return record; });
  }

  void resume(const Leftover& job, Account& account) { end(job.id, collect_and_record(job, account), account); }

  void buy(const Purchase& purchase, Account& account) {
    // PixelLab's models are known to us, and it has no quota for one.
    if (purchase.terms.provider != Service::pixellab) account.await_first_answer(purchase.terms.model);
    if (!reserve(purchase, account)) return;
    const Result<Materials> materials = gather_materials(book_, purchase);
    if (!materials) {
      const Diagnostic& fault = materials.error();
      settle(purchase, {.step = Step::refused});
      tell(purchase.id, "not sent", /*has_ended=*/true);
      return complain(
          book_.about(purchase.id.key, fault.file.empty() ? fault.cause : fault.file + ": " + fault.cause, fault.mend));
    }
    Result<Record> record = submit(book_, account, purchase, *materials, job_.timeout_seconds);
    if (record && record->step == Step::submitted) {
      tell(purchase.id, "sent", /*has_ended=*/false);
      record = collect_and_record({purchase.id, purchase.terms, record->job}, account);
    }
    if (record) settle(purchase, *record);
    if (record && record->step == Step::refused && account.closure_of(purchase.terms.model)) {
      const std::scoped_lock lock(mutex_);
      unbought_[model_obstacle(purchase, account)].insert(purchase.id.key);
      result_.explained.insert(purchase.id);
    } else if (record && purchase.terms.redoes > 0 && is_void(record->step)) {
      // The ledger goes back to the try before.
      complain(book_.about(purchase.id.key,
                           fmt::format("try {} gave nothing ({})", purchase.terms.attempt, record->reason),
                           "the next run with --tries has another go"));
    }
    end(purchase.id, record, account);
  }

  /// Sets the estimate aside, or else notes why the purchase is not made.
  bool reserve(const Purchase& purchase, const Account& account) {
    constexpr double rounding = 1e-9;
    const std::string closure = account.closure();
    const std::scoped_lock lock(mutex_);
    const double price = std::max(purchase.terms.estimate, dearest_[price_class(purchase)]);
    Obstacle obstacle;
    if (job_.interrupted != nullptr && *job_.interrupted) {
      obstacle = {"the run was interrupted", "run it again"};
    } else if (has_disk_failed_) {
      obstacle = {"the project cannot be written", "mend that, and run it again"};
    } else if (!closure.empty()) {
      obstacle = {fmt::format("buying from {} stopped ({})", name_of(purchase.terms.provider), closure),
                  "mend that or wait, and run it again"};
    } else if (account.closure_of(purchase.terms.model)) {
      obstacle = model_obstacle(purchase, account);
      result_.explained.insert(purchase.id);
    } else if (plan_.bill.used + result_.spent + price > plan_.bill.budget + rounding) {
      const std::string used =
          plan_.bill.used > 0 ? fmt::format(" after ${:.2f} on earlier tries", plan_.bill.used) : "";
      obstacle = {fmt::format("the budget of ${:.2f} does not reach{}", plan_.bill.budget, used),
                  job_.tries > 1 ? "raise --budget" : "run it again, or raise --budget"};
    } else {
      result_.spent += price;
      reserved_[&purchase] = price;
      return true;
    }
    unbought_[obstacle].insert(purchase.id.key);
    ++ended_;
    return false;
  }

  /// Requests that should cost the same.
  static std::pair<std::string, double> price_class(const Purchase& purchase) {
    return {purchase.terms.model, purchase.terms.estimate};
  }

  /// Puts what was charged in place of what was set aside, and expects as much of the next such request.
  void settle(const Purchase& purchase, const Record& record) {
    const std::scoped_lock lock(mutex_);
    result_.spent += record.cost.usd.value_or(is_void(record.step) ? 0 : purchase.terms.estimate) -
                     reserved_.extract(&purchase).mapped();
    double& dearest = dearest_[price_class(purchase)];
    dearest = std::max(dearest, record.cost.usd.value_or(0));
  }

  void end(const PartId& id, const Result<Record>& record, Account& account) {
    if (record) account.count_ending(record->step);
    if (record && record->step != Step::submitted)
      tell(id, step_names[static_cast<int>(record->step)], /*has_ended=*/true);
    if (!record) complain(book_.folder().locate(record.error()));
    const std::scoped_lock lock(mutex_);
    if (record && record->step == Step::delivered) result_.delivered.emplace(id.key, id.take);
    has_disk_failed_ = has_disk_failed_ || !record;
  }

  void complain(const Diagnostic& error) {
    const std::scoped_lock lock(mutex_);
    if (std::ranges::count(result_.errors, error) == 0) result_.errors.push_back(error);
  }

  void tell(const PartId& id, std::string_view news, bool has_ended) {
    const std::scoped_lock lock(mutex_);
    ended_ += has_ended ? 1 : 0;
    if (job_.progress)
      job_.progress(
          fmt::format("[{}/{}] {}{}{}: {}", ended_, total(), id.key, id.facing.empty() ? "" : " ", id.facing, news));
  }

  const OrderBook& book_;
  const Plan& plan_;
  const GenerateJob& job_;
  std::array<std::atomic<std::size_t>, service_names.size()> next_{};

  std::mutex mutex_;
  RunResult result_;
  std::map<const Purchase*, double> reserved_;
  std::map<std::pair<std::string, double>, double> dearest_;
  std::map<Obstacle, std::set<std::string>> unbought_;
  std::size_t ended_ = 0;
  bool has_disk_failed_ = false;
};

}  // namespace

RunResult run_plan(const OrderBook& book, const Plan& plan, const GenerateJob& job, const Accounts& accounts) {
  Run run(book, plan, job);
  {
    // Threads of their own, as they wait on the network and not for a core.
    std::vector<std::future<void>> workers;
    for (std::size_t service = 0; service < accounts.size(); ++service) {
      for (int slot = 0; accounts[service] && slot < accounts[service]->most_slots(); ++slot)
        workers.push_back(std::async(std::launch::async, &Run::work, &run, static_cast<Service>(service),
                                     std::ref(*accounts[service])));
    }
    for (std::future<void>& worker : workers) worker.get();
  }
  return run.finish();
}

}  // namespace kiln::generate
