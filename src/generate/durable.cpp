#include "generate/durable.h"

#include <fmt/chrono.h>

#include <ctime>
#include <set>

#include "core/fail.h"
#include "generate/candidate_files.h"
#include "os/file.h"

namespace kiln::generate {
namespace {

std::string utc_now() {
  // fmt's own format for times needs locales, which the WebAssembly build leaves out.
  const std::tm now = fmt::gmtime(std::time(nullptr));
  return fmt::format("{}-{:02}-{:02}T{:02}:{:02}:{:02}Z", 1900 + now.tm_year, 1 + now.tm_mon, now.tm_mday, now.tm_hour,
                     now.tm_min, now.tm_sec);
}

/// What follows the file's last line break.
os::Answer<std::string> read_tail(const os::File& file, std::uint64_t end) {
  std::string tail;
  while (end > 0 && tail.find_first_of(line_breaks) == tail.npos) {
    std::string block(std::min<std::uint64_t>(end, 4096), '\0');
    end -= block.size();
    const os::Answer<std::size_t> count = file.read_at(end, block);
    if (count != block.size()) return tl::unexpected(count ? std::make_error_code(std::errc::io_error) : count.error());
    tail.insert(0, block);
  }
  return tail.substr(tail.find_last_of(line_breaks) + 1);
}

std::error_code append_line(const Path& path, const Record& record) {
  const os::Answer<os::File> file = os::File::open(path, os::File::Mode::extend);
  if (!file) return file.error();
  if (const std::error_code error = file->lock()) return error;
  os::Answer<std::uint64_t> end = file->size();
  if (!end) return end.error();
  os::Answer<std::string> tail = read_tail(*file, *end);
  if (!tail) return tail.error();
  if (is_torn(*tail)) {
    *end -= tail->size();
    tail->clear();
    if (const std::error_code error = file->truncate(*end)) return error;
  }
  const std::string start(*end == 0 ? ledger_header : tail->empty() ? "" : "\n");
  if (const std::error_code error = file->write(start + to_line(record, utc_now()))) return error;
  if (const std::error_code error = file->flush()) return error;
  return *end == 0 ? os::flush(path.parent_path()) : std::error_code();
}

}  // namespace

Result<void> append_to_ledger(const project::Folder& folder, const Record& record) {
  if (auto inside = folder.check_inside(std::string(ledger_name)); !inside) return inside;
  const std::error_code error = append_line(folder.root() / ledger_name, record);
  if (error) return project::fail_on_disk(ledger_name, "write", error);
  return {};
}

Result<void> write_durably(const project::Folder& folder, std::vector<project::OutputFile> files) {
  std::set<Path> changed = {"."};
  for (project::OutputFile& file : files) {
    if (auto inside = folder.check_inside(file.path); !inside) return inside;
    for (Path path = file.path; !path.empty(); path = path.parent_path()) changed.insert(path);
    file.path = folder.root() / file.path;
  }
  if (auto written = project::write_files(files, {}); !written) return written;
  for (const Path& path : changed) {
    if (const std::error_code error = os::flush(folder.root() / path))
      return project::fail_on_disk(path, "write", error);
  }
  return {};
}

Result<os::FolderHold> claim_buying(const project::Folder& folder) {
  if (auto inside = folder.check_inside(std::string(candidates_folder)); !inside) return fail(inside.error());
  // Not the ledger itself, which git and editors replace with a new file.
  const Path path = folder.root() / candidates_folder;
  if (const std::error_code error = os::make_folder(path))
    return project::fail_on_disk(candidates_folder, "create", error);
  os::Answer<os::FolderHold> held = os::FolderHold::try_lock(path);
  if (held) return std::move(*held);
  if (held.error() != std::errc::operation_would_block)
    return project::fail_on_disk(candidates_folder, "lock", held.error());
  return fail({.file = std::string(ledger_name),
               .cause = "another `spritekiln generate` is buying for this project",
               .mend = "wait for it to end"});
}

}  // namespace kiln::generate
