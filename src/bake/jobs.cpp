#include "bake/jobs.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "core/fail.h"
#include "manifest/json.h"
#include "manifest/project_path.h"

namespace kiln {
namespace {

using JobsByKey = std::map<std::string, Job>;

std::string key_of(std::string_view path) {
  const std::string_view name = path.substr(path.rfind('/') + 1);
  const std::size_t dot = name.rfind('.');
  return std::string(dot == 0 ? name : name.substr(0, dot));
}

/// Sorted, so that the order of a folder's listing cannot matter.
Result<std::set<std::string>> tidy_paths(const std::vector<std::string>& files) {
  std::set<std::string> paths;
  for (const std::string& file : files) {
    Result<std::string> path = project_path(file);
    if (!path) return fail_in(file, std::move(path.error()));
    paths.insert(std::move(*path));
  }
  return paths;
}

/// A job for every program, as if there were no manifest.
Result<JobsByKey> program_jobs(const BakeInput& input) {
  static const SpriteEntry blank;
  JobsByKey jobs;
  for (const auto& [key, program] : input.programs) jobs.emplace(key, Job{key, &blank, {}, &program});
  const auto paths = tidy_paths(input.program_files);
  if (!paths) return fail(paths.error());
  for (const std::string& path : *paths) {
    const std::string key = key_of(path);
    const auto [other, is_new] = jobs.emplace(key, Job{key, &blank, path});
    if (is_new) continue;
    return fail({.file = path,
                 .cause = fmt::format("its key {} is also that of {}", in_quotes(key),
                                      other->second.program != nullptr ? "a C++ program" : other->second.lua_file),
                 .mend = "rename one of them"});
  }
  return jobs;
}

std::string subject_of(const Job& job) { return fmt::format(" (sprite {})", in_quotes(job.key)); }

Diagnostic nothing_to_bake(const BakeInput& input, const Job& job) {
  std::string mend = fmt::format("add \"file\" or \"program\", or write {}", in_quotes("programs/" + job.key + ".lua"));
  // An error hides the warnings, and a misspelt field is the likeliest cause.
  const auto warnings = input.manifest.warnings();
  const auto clue = std::ranges::find_if(warnings, [&](const Diagnostic& warning) {
    const bool suggests = warning.mend.starts_with("write \"file\"") || warning.mend.starts_with("write \"program\"");
    return suggests && warning.field.starts_with(job.entry->place.field);
  });
  if (clue != warnings.end()) mend = fmt::format("for {}, {}", clue->field, clue->mend);
  return about(input, job, "", {.cause = "there is no sheet and no program", .mend = std::move(mend)});
}

}  // namespace

Result<std::vector<Job>> plan_jobs(const BakeInput& input) {
  Result<JobsByKey> programs = program_jobs(input);
  if (!programs) return fail(std::move(programs.error()));

  std::vector<Job> jobs;
  std::set<std::string_view> named_files;
  for (const SpriteEntry& entry : input.manifest.data().sprites) {
    for (int thing = 0; thing < std::ssize(entry.keys); ++thing) {
      const std::string& key = entry.keys[thing];
      if (key.empty()) continue;
      auto namesake = programs->extract(key);
      Job job = namesake && entry.program.empty() ? std::move(namesake.mapped()) : Job{key, {}, entry.program};
      job.entry = &entry;
      job.thing = thing;
      if (!job.has_program() && !job.has_sheet()) return fail(nothing_to_bake(input, job));
      jobs.push_back(std::move(job));
    }
    if (!entry.program.empty()) named_files.insert(entry.program);
  }
  for (auto& [key, job] : *programs) {
    if (!named_files.contains(job.lua_file)) jobs.push_back(std::move(job));
  }
  std::ranges::sort(jobs, {}, &Job::key);
  return jobs;
}

BakeInput narrowed(const BakeInput& input, const SpriteEntry& entry, std::span<const Job> jobs) {
  const ManifestData& whole = input.manifest.data();
  BakeInput part = input;
  part.manifest = Manifest(std::make_shared<ManifestData>(
      ManifestData{.file = whole.file,
                   .steel_tide = whole.steel_tide,
                   .teams = whole.teams,
                   .sun = whole.sun,
                   .sprites = {entry},
                   .waivers = whole.waivers,
                   .sprite_digests = {whole.sprite_digests[&entry - whole.sprites.data()]}}));
  std::erase_if(part.program_files, [&](const std::string& file) {
    return std::ranges::none_of(
        jobs, [&](const Job& job) { return job.lua_file == file && std::ranges::count(entry.keys, job.key) > 0; });
  });
  return part;
}

Result<Bytes> read_file(const BakeInput& input, const std::string& path) {
  if (!input.read) return fail({.file = path, .cause = "this bake was given no files", .mend = "set BakeInput::read"});
  Result<Bytes> bytes = input.read(path);
  if (!bytes) return fail_in(path, std::move(bytes.error()));
  return bytes;
}

Diagnostic about(const BakeInput& input, const Job& job, std::string_view field, Diagnostic fault) {
  const Place& place = job.entry->place;
  fault.cause += subject_of(job);
  if (place.field.empty()) return fault;
  fault.field = field.empty() ? place.field : fmt::format("{}.{}", place.field, field);
  if (fault.file.empty()) {
    fault.file = input.manifest.data().file;
    fault.line = place.line;
  }
  return fault;
}

std::string gist_of(const Job& job, const Diagnostic& warning) {
  std::string_view cause = warning.cause;
  if (const std::string subject = subject_of(job); cause.ends_with(subject)) cause.remove_suffix(subject.size());
  const bool in_manifest = warning.line > 0;
  return fmt::format("{}\n{}\n{}", warning.file, in_manifest ? warning.field : "", cause);
}

}  // namespace kiln
