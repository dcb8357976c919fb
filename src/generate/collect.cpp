#include "generate/collect.h"

#include <fmt/core.h>

#include "core/fail.h"
#include "generate/characters.h"
#include "generate/delivery.h"
#include "generate/durable.h"

namespace kiln::generate {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double first_interval = 0.5;
constexpr double usual_interval = 5;
constexpr double longest_interval = 120;
/// A job or an animation that is new may be denied for a while.
constexpr int grace_seconds = 30;
constexpr int poll_timeout = 60;
constexpr int download_timeout = 300;

class Collector {
 public:
  Collector(const project::Folder& folder, Account& account, const Leftover& job, int timeout_seconds)
      : folder_(folder), account_(account), job_(job), timeout_(timeout_seconds) {
    const bool is_character = job.terms.kind == OrderKind::character;
    if (is_character || !job.terms.character_job.empty())
      character_ = load_character_id(folder, is_character ? job.job : job.terms.character_job).value_or("");
  }

  Result<Record> run() {
    std::optional<Reply> reply = await_job();
    if (!reply) return unfinished();
    if (reply->answer == Answer::failed) {
      return ending(reply->cost.billed() ? Step::lost : Step::failed,
                    reply->reason.empty() ? "the job failed" : "the job failed: " + reply->reason, reply->cost);
    }
    if (job_.terms.kind == OrderKind::character && character_.empty() && !reply->character.empty()) {
      character_ = reply->character;
      if (auto saved = save_character_id(folder_, job_.job, character_); !saved) return fail(saved.error());
    }
    // A character outlives its jobs, and has the frames that a job leaves out.
    const bool has_vanished = reply->answer == Answer::missing;
    if (!character_.empty() && !is_complete(*reply) && !download(*reply) && !has_vanished) return unfinished();
    if (has_vanished && !is_complete(*reply))
      return ending(Step::vanished, fmt::format("job {} vanished ({})", job_.job, reply->reason));
    return store_delivery(folder_, job_.id, job_.terms, std::move(*reply));
  }

 private:
  /// How the job ended, or that it is missing. Nothing if we stopped waiting.
  std::optional<Reply> await_job() {
    std::optional<Clock::time_point> missing_since;
    for (std::optional<double> retry_after; wait(retry_after);) {
      const Response response =
          account_.send({"/background-jobs/" + url_part(job_.job)}, std::min(timeout_, poll_timeout));
      retry_after = response.retry_after;
      Reply reply = response.transit == Transit::answered ? read_pixellab_job(response.status, response.body)
                                                          : Reply{.reason = response.body};
      trouble_ = reply.reason;
      if (reply.answer == Answer::finished || reply.answer == Answer::failed) return reply;
      if (reply.answer == Answer::barred || response.transit == Transit::blocked) {
        account_.close(account_.redact(reply.reason, character_));
        is_barred_ = true;
        return std::nullopt;
      }
      if (reply.answer == Answer::running) missing_since.reset();
      if (reply.answer != Answer::missing) continue;
      if (!missing_since) missing_since = Clock::now();
      if (response.status != 404 || job_.is_long_shot || account_.seconds_since(*missing_since) >= grace_seconds)
        return reply;
    }
    return std::nullopt;
  }

  /// Gives `reply` the pictures of the character's ZIP, if that has more. False if we stopped waiting for it.
  bool download(Reply& reply) {
    const Request request{.path = fmt::format("/characters/{}/zip", url_part(character_)), .sends_key = false};
    std::optional<Clock::time_point> lacking_since;
    std::optional<double> retry_after;
    do {
      const Response response = account_.send(request, std::min(timeout_, download_timeout));
      retry_after = response.retry_after;
      const bool is_answered = response.transit == Transit::answered;
      trouble_ = "the character's ZIP: " + (is_answered ? fmt::format("HTTP {}", response.status) : response.body);
      if (response.status == 404 || response.status == 410) return true;
      if (response.status != 200) continue;
      auto pictures = pictures_in_zip(bytes_of(response.body), job_.id, job_.terms, reply.animation);
      if (!pictures) {
        trouble_ = "the character's ZIP: " + pictures.error().cause;
        continue;
      }
      if (pictures->size() >= reply.pictures.size()) reply.pictures = std::move(*pictures);
      if (!lacking_since) lacking_since = Clock::now();
      if (is_complete(reply) || reply.answer == Answer::missing ||
          account_.seconds_since(*lacking_since) >= grace_seconds)
        return true;
    } while (wait(retry_after));
    return false;
  }

  [[nodiscard]] bool is_complete(const Reply& reply) const {
    const bool lacks_facings =
        job_.terms.kind == OrderKind::character && std::ranges::count(reply.pictures, "", &Picture::facing) > 0;
    return reply.pictures.size() >= pictures_due(job_.terms, reply) && !lacks_facings;
  }

  /// Until it is time to ask again. False if it never will be.
  bool wait(std::optional<double> retry_after) {
    const bool is_first = interval_ == 0;
    if (!is_first && (job_.is_long_shot || Clock::now() - start_ >= std::chrono::seconds(timeout_))) return false;
    interval_ = std::clamp(2 * interval_, first_interval, usual_interval);
    is_interrupted_ = !account_.pause(std::clamp(retry_after.value_or(0), interval_, longest_interval));
    return !is_interrupted_;
  }

  [[nodiscard]] Record unfinished() const {
    if (is_interrupted_) return {.step = Step::submitted, .id = job_.id};
    const std::string cause = is_barred_          ? "cannot be collected"
                              : job_.is_long_shot ? "has still not finished"
                                                  : fmt::format("stalled: it has not finished in {} s", timeout_);
    return ending(Step::stalled,
                  fmt::format("job {} {}{}", job_.job, cause, trouble_.empty() ? "" : " (" + trouble_ + ')'));
  }

  [[nodiscard]] Record ending(Step step, std::string reason, Cost cost = {}) const {
    return {.step = step, .id = job_.id, .reason = account_.redact(std::move(reason), character_), .cost = cost};
  }

  const project::Folder& folder_;
  Account& account_;
  const Leftover& job_;
  int timeout_;
  std::string character_;
  Clock::time_point start_ = Clock::now();
  double interval_ = 0;
  std::string trouble_;  // with the last answer
  bool is_interrupted_ = false;
  bool is_barred_ = false;
};

}  // namespace

Result<Record> collect(const project::Folder& folder, Account& account, const Leftover& job, int timeout_seconds) {
  account.count_job(1);
  Result<Record> ending = Collector(folder, account, job, timeout_seconds).run();
  account.count_job(-1);
  return ending;
}

}  // namespace kiln::generate
