#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "manifest/orders.h"
#include "spritekiln/result.h"

/// The record of what was bought, as values. docs/generating.md gives the file's format, which every release must read.
namespace kiln::generate {

inline constexpr std::string_view ledger_name = "ledger.jsonl";
inline constexpr std::string_view ledger_header = "{\"format\": \"spritekiln-ledger\", \"version\": 1}\n";

enum class Step : std::uint8_t {
  intent,     ///< About to be sent. With nothing after it, its fate is unknown.
  refused,    ///< The service did not take it.
  unknown,    ///< It was sent, and no answer says what became of it.
  submitted,  ///< It has a job.
  stalled,    ///< The job outlasted our patience, and may still end.
  vanished,   ///< The service no longer knows the job.
  failed,     ///< It ended with nothing, and at no charge.
  lost,       ///< It was paid for, and gave nothing or too little.
  delivered,
  accepted,
  rejected,
};
inline constexpr std::array<std::string_view, 11> step_names = {"intent",    "refused",  "unknown", "submitted",
                                                                "stalled",   "vanished", "failed",  "lost",
                                                                "delivered", "accepted", "rejected"};

/// Whether a request that ended so gave nothing, and may be sent again.
[[nodiscard]] constexpr bool is_void(Step step) { return step == Step::refused || step == Step::failed; }

/// What one request asks for: enough to collect and judge its result after the order has changed or gone.
struct Terms {
  std::string fingerprint;  ///< Of the order.
  OrderKind kind = OrderKind::sprite;
  Service provider = Service::pixellab;
  std::string model;
  std::string prompt;
  std::string anim;
  std::string motion;         ///< PixelLab's template.
  std::string character_job;  ///< For a character's clip, the job that made the character.
  int frames = 0;             ///< Or a character's directions. 0 when the service decides.
  double estimate = 0;        ///< US dollars.
  std::string quality;
  int attempt = 1;     ///< Which try at a sound result this is.
  int redoes = 0;      ///< From the second, the take whose fault it answers. Its own take has that one's other parts.
  std::string remedy;  ///< What its prompt says against that fault. The ledger has it only there.
};

/// As the service reported it.
struct Cost {
  std::optional<double> usd;
  std::optional<double> generations;
  [[nodiscard]] bool billed() const { return usd > 0 || generations > 0; }
};

/// Names one request. A take is one go at an order, and has a part for each direction that is bought alone.
struct PartId {
  std::string key;
  int take = 1;
  std::string facing;  ///< Empty for a take of one part.
  auto operator<=>(const PartId&) const = default;
};

/// One line of the ledger.
struct Record {
  Step step = Step::intent;
  PartId id;
  Terms terms;  ///< Of an intent. An acceptance has only the fingerprint that the order had then.
  std::string job;
  std::string reason;
  Cost cost;
  std::vector<std::string> files;  ///< Pictures, or a folder of frames.
  int pick = 0;                    ///< Which picture a verdict is on, from 1, if the take gave a choice.
};

/// Where a request stands.
struct Part {
  Step step = Step::intent;
  int attempts = 0;
  Terms terms;
  std::string job;
  std::string reason;
  Cost cost;
  std::vector<std::string> files;
  bool carried = false;  ///< It was bought for an earlier take.
};

struct Take {
  std::map<std::string, Part> parts;  ///< By facing, and never empty.
  std::set<int> rejected;             ///< Picks.
  [[nodiscard]] const Terms& terms() const { return parts.begin()->second.terms; }
};

struct Acceptance {
  int take = 1;
  int pick = 0;
  std::string fingerprint;
  bool outgrown = false;  ///< Its take has had a direction delivered since.
};

/// Of one order.
struct History {
  std::map<int, Take> takes;
  std::optional<Acceptance> accepted;
};

using Ledger = std::map<std::string, History>;

/// False, with nothing changed, if the record is about a request that has no intent.
[[nodiscard]] bool apply(const Record& record, Ledger& ledger);

/// With its line break. `time` is only for people to read.
[[nodiscard]] std::string to_line(const Record& record, std::string_view time);

/// Either ends a line: were one overlooked, a whole ledger would pass for a single torn record.
inline constexpr std::string_view line_breaks = "\r\n";

/// Whether `tail`, which follows the last line break, is a record whose writing was cut short. Nothing was done on the
/// strength of such a line.
[[nodiscard]] bool is_torn(std::string_view tail);

[[nodiscard]] Result<Ledger> parse_ledger(std::string_view text);

}  // namespace kiln::generate
