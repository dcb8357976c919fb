#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>

#include "generate/generate.h"
#include "generate/provider.h"

namespace kiln::generate {

/// The user's dealings with one service during a run: its key, its slots, and whether it is still worth asking.
/// Any thread may use it.
class Account {
 public:
  /// Reads the key from the environment.
  [[nodiscard]] static Result<std::unique_ptr<Account>> open(Service service, const GenerateJob& job);

  [[nodiscard]] Response send(const Request& request, int timeout_seconds) const;
  /// The service's words, made fit for the ledger: short, and without the key or `secret`.
  [[nodiscard]] std::string redact(std::string text, std::string_view secret) const;

  /// False if the run was interrupted.
  [[nodiscard]] bool pause(double seconds) const;
  /// On the clock that `pause` goes by.
  [[nodiscard]] double seconds_since(std::chrono::steady_clock::time_point start) const;

  [[nodiscard]] int most_slots() const { return most_slots_; }
  /// Waits for one of the slots, of which there are fewer once the service has turned work away.
  void take_slot();
  void free_slot();
  /// Counts a job of ours as running at the service, or as ended.
  void count_job(int change);
  /// After a refusal for lack of room, waits for one of our own jobs to end. False if there is none to blame.
  [[nodiscard]] bool await_room();
  /// How many requests the service has seen through.
  [[nodiscard]] int successes() const;

  /// Several requests in a row that come to no known end close the account, so that an outage cannot eat the budget.
  void count_ending(Step step);
  /// Nothing more is bought. Jobs are still collected.
  void close(std::string cause);
  /// Why it is closed, or empty.
  [[nodiscard]] std::string closure() const;
  /// Nothing more is bought from this model, for the reason that the reply gives.
  void close_model(const std::string& model, const Reply& reply);
  [[nodiscard]] std::optional<Reply> closure_of(const std::string& model) const;

  /// Gives a model's first request a moment by itself. A refusal comes at once, and then the rest need not be sent.
  void await_first_answer(const std::string& model);
  void note_answer(const std::string& model);

 private:
  BaseUrl base_;
  std::string key_;
  std::string key_header_;
  std::function<void(const std::string& line)> transcribe_;
  double time_scale_ = 1;
  const std::atomic<bool>* interrupted_ = nullptr;
  int most_slots_ = 1;

  mutable std::mutex mutex_;
  std::condition_variable slot_freed_;
  int slots_ = 1;
  int slots_taken_ = 0;
  int jobs_ = 0;
  int successes_ = 0;
  int troubles_in_a_row_ = 0;
  std::string closure_;
  std::map<std::string, Reply> closed_models_;
  std::map<std::string, std::chrono::steady_clock::time_point> held_until_;  ///< By model.
  std::condition_variable answered_;
};

}  // namespace kiln::generate
