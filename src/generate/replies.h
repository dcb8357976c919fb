#pragma once

#include "generate/ledger.h"
#include "generate/prices.h"
#include "spritekiln/image.h"

/// What the services' replies mean. Any status and any bytes are safe to pass.
namespace kiln::generate {

enum class Answer : std::uint8_t {
  finished,  ///< With `pictures`, though perhaps none or too few.
  running,   ///< There is a `job`, and it has not ended.
  busy,      ///< Nothing was done, and the same request may work later.
  refused,   ///< Nothing was done, and this request will not work.
  barred,    ///< Nothing was done, and no request will work: the key or the credit is at fault.
  no_model,  ///< Nothing was done, and no request for this model will work: the service does not have it.
  no_quota,  ///< Likewise, until the user pays or the day ends.
  failed,    ///< It was tried, and gave nothing.
  missing,   ///< There is no such job.
  unknown,   ///< The reply does not say what was done.
};

struct Picture {
  std::string facing;  ///< Empty unless the reply names it.
  Bytes file;          ///< As it came, but raw pixels are made a PNG. It may be damaged.
};

struct Reply {
  Answer answer = Answer::unknown;
  std::string reason;  ///< In the service's own words, which may hold a secret.
  std::string mend;    ///< For `no_quota`.
  std::vector<Picture> pictures;
  Cost cost;
  std::optional<Tokens> tokens;  ///< From a service that reports these, and no price.
  std::string job;
  std::string character;  ///< A secret, since it unlocks the character's download.
  std::string animation;
  int frames = 0;                     ///< How many the service says that there are, or 0.
  std::optional<double> retry_after;  ///< Seconds.
};

[[nodiscard]] Reply read_pixellab_submission(int status, std::string_view body);
[[nodiscard]] Reply read_pixellab_job(int status, std::string_view body);
[[nodiscard]] Reply read_openai_reply(int status, std::string_view body);
[[nodiscard]] Reply read_gemini_reply(int status, std::string_view body);

}  // namespace kiln::generate
