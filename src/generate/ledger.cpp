#include "generate/ledger.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/fail.h"
#include "core/size_limits.h"
#include "manifest/compass.h"
#include "manifest/json.h"
#include "manifest/json_writer.h"

namespace kiln::generate {
namespace {

constexpr int ledger_version = 1;
constexpr int largest_number = 1'000'000;
constexpr std::string_view restore = "mend the line, or restore the file from git";

std::string text_in(Json line, std::string_view name) {
  const std::optional<Json> value = line.find(name);
  return value ? std::string(value->text()) : "";
}

std::optional<double> amount_in(Json line, std::string_view name) {
  const std::optional<Json> value = line.find(name);
  return value ? std::optional(value->number(0, largest_number)) : std::nullopt;
}

Record read_record(Json line) {
  Record record{.step = static_cast<Step>(line.at("event").choice(step_names)),
                .id = {std::string(line.at("key").text()), line.at("take").integer(1, largest_number)},
                .job = text_in(line, "job"),
                .reason = text_in(line, "reason"),
                .cost = {amount_in(line, "usd"), amount_in(line, "generations")}};
  if (const auto facing = line.find("facing")) record.id.facing = compass::names[facing->choice(compass::names)];
  if (const auto pick = line.find("pick")) record.pick = pick->integer(1, limits::sprite_frames);
  if (record.step == Step::intent) {
    record.terms = {.kind = static_cast<OrderKind>(line.at("kind").choice(order_kind_names)),
                    .provider = static_cast<Service>(line.at("provider").choice(service_names)),
                    .model = text_in(line, "model"),
                    .prompt = text_in(line, "prompt"),
                    .anim = text_in(line, "anim"),
                    .motion = text_in(line, "template"),
                    .character_job = text_in(line, "characterJob"),
                    .estimate = amount_in(line, "estimate").value_or(0),
                    .quality = text_in(line, "quality")};
    if (const auto attempt = line.find("try")) record.terms.attempt = attempt->integer(1, largest_number);
    if (const auto take = line.find("redoes")) record.terms.redoes = take->integer(1, std::max(1, record.id.take - 1));
    if (const auto frames = line.find("frames")) record.terms.frames = frames->integer(1, limits::sprite_frames);
  }
  if (record.step == Step::intent || record.step == Step::accepted) record.terms.fingerprint = line.at("order").text();
  if (record.step == Step::submitted) line.require({"job"});
  if (record.step == Step::delivered) {
    for (const Json file : line.at("files").items("a list of paths", 1, limits::sprite_frames))
      record.files.push_back(file.file_path());
  }
  return record;
}

Result<void> read_line(std::string_view text, Ledger& ledger) {
  Result<JsonDocument> document = parse_json(text, "");
  if (!document && text.starts_with("<<<<<<<"))
    return fail("a merge left its conflict marks here", "keep the lines of both sides, and remove the marks");
  if (!document) return fail(document.error().cause, std::string(restore));
  const Json line(*document);
  if (line.find("format")) {
    line.at("version").check_version(ledger_version);
    return document->error ? fail(*document->error) : Result<void>();
  }
  const Record record = read_record(line);
  if (document->error) return fail(*document->error);
  if (apply(record, ledger)) return {};
  return fail(
      fmt::format("no intent comes before this line for take {} of {}", record.id.take, in_quotes(record.id.key)),
      std::string(restore));
}

Part carried(Part part) {
  part.carried = true;
  return part;
}

}  // namespace

bool apply(const Record& record, Ledger& ledger) {
  const auto& [key, number, facing] = record.id;
  if (record.step == Step::intent) {
    std::map<int, Take>& takes = ledger[key].takes;
    const auto redone = takes.find(record.terms.redoes);
    if (redone != takes.end() && !takes.contains(number)) {
      for (const auto& [side, part] : redone->second.parts) takes[number].parts[side] = carried(part);
    }
    Part& part = takes[number].parts[facing];
    part = {.attempts = part.attempts + 1, .terms = record.terms};
    return true;
  }
  if (!ledger.contains(key) || !ledger[key].takes.contains(number)) return false;
  History& history = ledger[key];
  Take& take = history.takes[number];
  if (record.step == Step::accepted) {
    history.accepted = {number, record.pick, record.terms.fingerprint};
    take.rejected.erase(record.pick);
    return true;
  }
  if (record.step == Step::rejected) {
    take.rejected.insert(record.pick);
    return true;
  }
  if (!take.parts.contains(facing)) return false;
  Part& part = take.parts[facing];
  if (const auto redone = history.takes.find(part.terms.redoes);
      is_void(record.step) && redone != history.takes.end() && redone->second.parts.contains(facing)) {
    // As if it had never been tried, so that no later run buys it unasked.
    part = carried(redone->second.parts[facing]);
    if (std::ranges::all_of(take.parts, [](const auto& each) { return each.second.carried; }))
      history.takes.erase(number);
    return true;
  }
  part.step = record.step;
  part.reason = record.reason;
  part.cost = record.cost;
  part.files = record.files;
  if (!record.job.empty()) part.job = record.job;
  if (record.step == Step::delivered && history.accepted && history.accepted->take == number)
    history.accepted->outgrown = true;
  return true;
}

std::string to_line(const Record& record, std::string_view time) {
  const Terms& terms = record.terms;
  JsonText line = JsonText::object();
  line.add("time", time).add("event", step_names[static_cast<int>(record.step)]);
  line.add("key", record.id.key).add("take", record.id.take).add_unless_empty("facing", record.id.facing);
  if (record.pick > 0) line.add("pick", record.pick);
  if (record.step == Step::intent) {
    line.add("kind", name_of(terms.kind))
        .add("provider", name_of(terms.provider))
        .add_unless_empty("model", terms.model);
    line.add("estimate", terms.estimate).add_unless_empty("prompt", terms.prompt).add_unless_empty("anim", terms.anim);
    line.add_unless_empty("template", terms.motion).add_unless_empty("characterJob", terms.character_job);
    if (terms.frames > 0) line.add("frames", terms.frames);
    line.add_unless_empty("quality", terms.quality);
    if (terms.redoes > 0) line.add("try", terms.attempt).add("redoes", terms.redoes);
  }
  line.add_unless_empty("order", terms.fingerprint)
      .add_unless_empty("job", record.job)
      .add_unless_empty("reason", record.reason);
  line.add_if_set("usd", record.cost.usd).add_if_set("generations", record.cost.generations);
  if (!record.files.empty()) line.add("files", record.files);
  return line.text() + '\n';
}

bool is_torn(std::string_view tail) {
  // A power cut can leave zeros where the last bytes should be.
  return (tail.starts_with('{') || tail.starts_with('\0')) && !parse_json(tail, "");
}

Result<Ledger> parse_ledger(std::string_view text) {
  Ledger ledger;
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find_first_of(line_breaks));
    if (line.size() == text.size() && is_torn(line)) break;
    text.remove_prefix(line.size());
    if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
    if (line.find_first_not_of(" \t") == line.npos) continue;
    if (Result<void> read = read_line(line, ledger); !read) {
      read.error().line = number;
      return fail_in(std::string(ledger_name), read.error());
    }
  }
  return ledger;
}

}  // namespace kiln::generate
