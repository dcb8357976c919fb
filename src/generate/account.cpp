#include "generate/account.h"

#include <fmt/core.h>

#include <cstdlib>
#include <thread>

#include "core/fail.h"
#include "generate/transcript.h"
#include "os/process.h"

namespace kiln::generate {
namespace {

constexpr int most_troubles_in_a_row = 5;
constexpr int successes_for_a_slot = 10;

Result<std::string> read_key(const char* variable) {
  std::string key = os::environment(variable);
  // A key that came from a file often brings its line end along.
  key.erase(key.find_last_not_of(" \t\r\n") + 1);
  key.erase(0, key.find_first_not_of(" \t\r\n"));
  if (key.empty())
    return fail({.field = variable, .cause = "this is not set", .mend = os::line_that_sets(variable, "YOUR_KEY")});
  if (std::ranges::all_of(key, [](char letter) { return letter > ' ' && letter < '\x7F'; })) return key;
  return fail(
      {.field = variable, .cause = "the key has a space or an unusual character in it", .mend = "copy it again"});
}

/// Tests shorten every wait, which no real service may be made to suffer.
double time_scale_for(const BaseUrl& base) {
  const double scale = base.is_loopback ? std::strtod(os::environment("KILN_TIME_SCALE").c_str(), nullptr) : 1;
  return scale > 0 && scale < 1 ? scale : 1;
}

}  // namespace

Result<std::unique_ptr<Account>> Account::open(Service service, const GenerateJob& job) {
  const Provider& provider = provider_of(service);
  Result<std::string> key = read_key(provider.key_variable);
  if (!key) return fail(key.error());
  auto account = std::make_unique<Account>();
  account->base_ = job.base_url.value_or(BaseUrl{std::string(provider.base_url)});
  account->key_header_ = std::string(provider.key_header) + *key;
  account->key_ = std::move(*key);
  account->time_scale_ = time_scale_for(account->base_);
  account->transcribe_ = job.transcribe;
  account->interrupted_ = job.interrupted;
  account->slots_ = account->most_slots_ = job.jobs.value_or(provider.slots);
  return account;
}

Response Account::send(const Request& request, int timeout_seconds) const {
  Response response = exchange(base_, key_header_, request, timeout_seconds);
  if (transcribe_) transcribe_(transcript_line(request, response, key_));
  return response;
}

std::string Account::redact(std::string text, std::string_view secret) const {
  constexpr std::size_t longest = 400;
  constexpr std::string_view mask = "***";
  text.resize(std::min(text.size(), longest + key_.size() + secret.size()));
  for (const std::string_view hidden : {std::string_view(key_), secret}) {
    for (std::size_t at = 0; !hidden.empty() && (at = text.find(hidden, at)) != text.npos; at += hidden.size())
      text.replace(at, hidden.size(), hidden.size(), '\0');
  }
  text.resize(std::min(text.size(), longest));
  for (std::size_t at = 0; (at = text.find('\0', at)) != text.npos;)
    text.replace(at, text.find_first_not_of('\0', at) - at, mask);
  return text;
}

bool Account::pause(double seconds) const {
  constexpr double slice = 0.05;
  const auto start = std::chrono::steady_clock::now();
  while (interrupted_ == nullptr || !*interrupted_) {
    const double left = (seconds - seconds_since(start)) * time_scale_;
    if (left <= 0) return true;
    std::this_thread::sleep_for(std::chrono::duration<double>(std::min(left, slice)));
  }
  return false;
}

double Account::seconds_since(std::chrono::steady_clock::time_point start) const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() / time_scale_;
}

void Account::take_slot() {
  std::unique_lock lock(mutex_);
  slot_freed_.wait(lock, [&] { return slots_taken_ < slots_; });
  ++slots_taken_;
}

void Account::free_slot() {
  const std::scoped_lock lock(mutex_);
  --slots_taken_;
  slot_freed_.notify_all();
}

void Account::count_job(int change) {
  const std::scoped_lock lock(mutex_);
  jobs_ += change;
}

bool Account::await_room() {
  {
    const std::scoped_lock lock(mutex_);
    if (jobs_ == 0) return false;
    slots_ = jobs_;
  }
  free_slot();
  take_slot();
  return true;
}

int Account::successes() const {
  const std::scoped_lock lock(mutex_);
  return successes_;
}

void Account::count_ending(Step step) {
  const std::scoped_lock lock(mutex_);
  if (step == Step::delivered) {
    troubles_in_a_row_ = 0;
    if (++successes_ % successes_for_a_slot == 0) slots_ = std::min(most_slots_, slots_ + 1);
  }
  const bool is_trouble = step == Step::unknown || step == Step::stalled;
  if (is_trouble && ++troubles_in_a_row_ == most_troubles_in_a_row && closure_.empty())
    closure_ = fmt::format("{} requests in a row came to no known end", most_troubles_in_a_row);
}

void Account::close(std::string cause) {
  const std::scoped_lock lock(mutex_);
  if (closure_.empty()) closure_ = std::move(cause);
}

void Account::close_model(const std::string& model, const Reply& reply) {
  const std::scoped_lock lock(mutex_);
  closed_models_.try_emplace(model, reply);
}

std::optional<Reply> Account::closure_of(const std::string& model) const {
  const std::scoped_lock lock(mutex_);
  const auto found = closed_models_.find(model);
  return found == closed_models_.end() ? std::nullopt : std::optional(found->second);
}

void Account::await_first_answer(const std::string& model) {
  constexpr std::chrono::seconds moment(2);
  std::unique_lock lock(mutex_);
  const auto [held, is_first] = held_until_.try_emplace(model, std::chrono::steady_clock::now() + moment);
  while (!is_first && std::chrono::steady_clock::now() < held->second)
    answered_.wait_until(lock, std::chrono::steady_clock::time_point(held->second));
}

void Account::note_answer(const std::string& model) {
  const std::scoped_lock lock(mutex_);
  held_until_[model] = {};
  answered_.notify_all();
}

std::string Account::closure() const {
  const std::scoped_lock lock(mutex_);
  return closure_;
}

}  // namespace kiln::generate
