#include "bake/print_log.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "bake/harmless_text.h"

namespace kiln {
namespace {

constexpr std::size_t prints_at_each_end = 50;
constexpr std::size_t prints_of_a_bake = 1'000;
constexpr std::size_t bytes_of_a_print = 2'000;

/// The first calls stay, and the later ones go round a ring.
std::size_t slot_of_print(std::size_t call) {
  return call < prints_at_each_end ? call : prints_at_each_end + call % prints_at_each_end;
}

std::string shortened_print(std::string_view text) {
  if (text.size() <= bytes_of_a_print) return std::string(text);
  std::size_t end = bytes_of_a_print;
  // Back to the start of a letter, which has at most four bytes.
  while (end > bytes_of_a_print - 3 && (text[end] & 0xC0) == 0x80) --end;
  return fmt::format("{}... ({} more bytes left out)", text.substr(0, end), text.size() - end);
}

std::string counted_prints(std::size_t count) { return fmt::format("{} print{}", count, count == 1 ? "" : "s"); }

}  // namespace

void PrintLog::Tape::take(std::string_view file, int line, std::string_view text) {
  const std::size_t slot = slot_of_print(count());
  if (slot == kept_.size()) kept_.emplace_back();
  kept_[slot] = {.file = std::string(file), .line = line, .text = shortened_print(text)};
}

std::vector<Printed> PrintLog::Tape::play(const Job& job) const {
  const std::size_t left_out = count() - std::min(count(), 2 * prints_at_each_end);
  std::vector<Printed> all;
  for (std::size_t call = 0; call < count(); ++call) {
    if (call == prints_at_each_end && left_out > 0) {
      all.push_back({job.key, job.lua_file, 0, fmt::format("({} left out here)", counted_prints(left_out)), left_out});
      call += left_out;
    }
    const Printed& kept = kept_[slot_of_print(call)];
    all.push_back({job.key, kept.file, kept.line, harmless_text(kept.text)});
  }
  return all;
}

PrintLog::PrintLog(std::span<Job> jobs) : jobs_(jobs), tapes_(jobs.size()) {
  for (std::size_t index = 0; index < jobs.size(); ++index) jobs[index].printer = &tapes_[index];
}

Result<std::vector<Art>> PrintLog::make_arts(const BakeInput& input, const ArtMaker& make, const BakeOptions& options,
                                             std::vector<Diagnostic>& warnings) {
  const auto make_and_note = [&](const Job& job, std::vector<Diagnostic>& own_warnings) {
    Result<Art> art = make(job, own_warnings);
    tapes_[&job - jobs_.data()].failed = !art;
    return art;
  };
  Result<std::vector<Art>> arts = kiln::make_arts(input, jobs_, make_and_note, options.parallel, warnings);
  // Which jobs ran after a failure, or in a bake that proved too large, depends on the threads.
  const auto failed = std::ranges::find(tapes_, true, &Tape::failed);
  const std::size_t until_failure = failed == tapes_.end() ? 0 : failed - tapes_.begin() + 1;
  if (options.print) tell(arts ? jobs_.size() : until_failure, options.print);
  return arts;
}

void PrintLog::tell(std::size_t job_count, const PrintListener& listener) const {
  std::size_t told = 0;
  std::size_t left_out = 0;
  const auto note_left_out = [&] {
    if (left_out == 0) return;
    listener({.text = fmt::format("({} of further sprites left out)", counted_prints(left_out)), .left_out = left_out});
    left_out = 0;
  };
  for (std::size_t index = 0; index < job_count; ++index) {
    const Tape& tape = tapes_[index];
    if (told >= prints_of_a_bake && !tape.failed) {
      left_out += tape.count();
      continue;
    }
    note_left_out();
    for (const Printed& printed : tape.play(jobs_[index])) listener(printed);
    told += std::min(tape.count(), 2 * prints_at_each_end);
  }
  note_left_out();
}

}  // namespace kiln
