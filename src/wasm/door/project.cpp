#include "wasm/door/project.h"

#include <algorithm>
#include <utility>

#include "bake/art_record.h"
#include "core/fail.h"
#include "script/printer.h"
#include "wasm/door/host.h"

namespace kiln::wasm {
namespace {

Result<Bytes> read(const std::string& path) {
  if (std::optional<Bytes> bytes = ask("read", path)) return std::move(*bytes);
  return fail(ask_text("cause", path), ask_text("mend", path));
}

Result<std::vector<std::string>> list(const std::string& path) {
  std::vector<std::string> files = ask_names("list", path);
  if (files.empty()) return fail("there is no such folder", "check its name");
  return files;
}

/// JavaScript bounds the text and makes it harmless, which spares the runtime that code.
class HostPrinter final : public Printer {
  void take(std::string_view file, int line, std::string_view text) override {
    ask("printFile", file);
    tell("printLine", std::span<const int>(&line, 1));
    ask("print", text);
  }
};

}  // namespace

Result<Manifest> ask_manifest() {
  return ask("manifest") ? parse_manifest(ask_text("manifest"), ask_text("manifestName")) : Manifest();
}

void on_project(const std::function<Result<void>(const BakeInput& input, std::vector<Job> jobs)>& call) {
  finish(ask_manifest().and_then([&](const Manifest& manifest) {
    const BakeInput input{.manifest = manifest, .read = read, .program_files = ask_names("programs"), .list = list};
    return plan_jobs(input).and_then([&](std::vector<Job> jobs) {
      HostPrinter printer;
      for (Job& job : jobs) job.printer = &printer;
      return call(input, std::move(jobs));
    });
  }));
}

std::vector<Job> jobs_with(std::vector<Job> jobs, std::vector<std::string> keys) {
  std::ranges::sort(keys);
  std::erase_if(jobs, [&](const Job& job) { return !std::ranges::binary_search(keys, job.key); });
  return jobs;
}

Result<std::vector<Art>> gather_arts(const BakeInput& input, std::span<const Job> jobs, const ArtMaker& make) {
  const auto recall_or_make = [&](const Job& job, std::vector<Diagnostic>& warnings) -> Result<Art> {
    const std::optional<Bytes> kept = ask("art", job.key);
    std::optional<ArtRecord> record = kept ? parse_record<ArtRecord>(*kept) : std::nullopt;
    if (!record) {
      Result<Art> art = make(job, record.emplace().warnings);
      if (!art) return art;
      record->art = std::move(*art);
      tell("made", BytesView(to_bytes(*record)));
    }
    warnings = std::move(record->warnings);
    return std::move(record->art);
  };
  std::vector<Diagnostic> warnings;
  Result<std::vector<Art>> arts = make_arts(input, jobs, recall_or_make, serial_for, warnings);
  tell_warnings(warnings);
  return arts;
}

}  // namespace kiln::wasm
