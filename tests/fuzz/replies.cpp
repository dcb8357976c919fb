// The image services' replies, and the ledger. A reply is three digits of HTTP status and then its body.
#include "generate/replies.h"

#include <charconv>

#include "codec/bytes.h"
#include "core/size_limits.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace kiln;
  using namespace kiln::generate;
  const std::string_view text = codec::as_text({data, size});
  if (const Result<Ledger> ledger = parse_ledger(text); fuzz::accepted(ledger)) {
    for (const auto& [key, history] : *ledger) {
      fuzz::require(!history.accepted || history.takes.contains(history.accepted->take));
      for (const auto& [number, take] : history.takes) fuzz::require(!take.parts.empty());
    }
  }

  const std::string digits(text.substr(0, 3));
  int status = 200;
  std::from_chars(digits.data(), digits.data() + digits.size(), status);
  for (const auto read : {read_pixellab_submission, read_pixellab_job, read_openai_reply, read_gemini_reply}) {
    const Reply reply = read(status, text.substr(digits.size()));
    fuzz::require(reply.pictures.size() <= limits::sprite_frames);
    fuzz::require(reply.pictures.empty() || reply.answer == Answer::finished);
    // To send again what the service took would buy it twice.
    fuzz::require(status / 100 != 2 || reply.answer != Answer::busy);
  }
  return 0;
}
