#include "generate/durable.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <array>
#include <ctime>
#include <set>

#include "core/fail.h"
#include "generate/candidate_files.h"

namespace kiln::generate {
namespace {

namespace fs = std::filesystem;

tl::unexpected<Diagnostic> fail_to(std::string_view action, const fs::path& path) {
  return project::fail_on_disk(path, action, project::last_error());
}

bool flush(const fs::path& path) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  return file.get() >= 0 && fsync(file.get()) == 0;
}

std::string utc_now() {
  const std::time_t now = std::time(nullptr);
  std::tm parts{};
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%FT%TZ", gmtime_r(&now, &parts))};
}

/// What follows the file's last line break.
std::optional<std::string> read_tail(int file, off_t end) {
  std::string tail;
  while (end > 0 && tail.find_first_of(line_breaks) == tail.npos) {
    std::string block(std::min<off_t>(end, 4096), '\0');
    end -= std::ssize(block);
    if (pread(file, block.data(), block.size(), end) != std::ssize(block)) return std::nullopt;
    tail.insert(0, block);
  }
  return tail.substr(tail.find_last_of(line_breaks) + 1);
}

}  // namespace

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

Result<void> append_to_ledger(const project::Folder& folder, const Record& record) {
  if (auto inside = folder.check_inside(std::string(ledger_name)); !inside) return inside;
  const Descriptor file(open((folder.root() / ledger_name).c_str(), O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC, 0666));
  if (file.get() < 0 || flock(file.get(), LOCK_EX) != 0) return fail_to("write", ledger_name);
  off_t end = lseek(file.get(), 0, SEEK_END);
  std::optional<std::string> tail = read_tail(file.get(), end);
  if (end < 0 || !tail) return fail_to("read", ledger_name);
  if (is_torn(*tail)) {
    end -= std::ssize(*tail);
    tail->clear();
    if (ftruncate(file.get(), end) != 0) return fail_to("write", ledger_name);
  }
  const std::string text = std::string(end == 0        ? ledger_header
                                       : tail->empty() ? ""
                                                       : "\n") +
                           to_line(record, utc_now());
  for (std::string_view rest = text; !rest.empty();) {
    const ssize_t written = write(file.get(), rest.data(), rest.size());
    if (written < 0) return fail_to("write", ledger_name);
    rest.remove_prefix(written);
  }
  if (fsync(file.get()) != 0 || (end == 0 && !flush(folder.root()))) return fail_to("write", ledger_name);
  return {};
}

Result<void> write_durably(const project::Folder& folder, std::vector<project::OutputFile> files) {
  std::set<fs::path> changed = {"."};
  for (project::OutputFile& file : files) {
    if (auto inside = folder.check_inside(file.path); !inside) return inside;
    for (fs::path path = file.path; !path.empty(); path = path.parent_path()) changed.insert(path);
    file.path = folder.root() / file.path;
  }
  if (auto written = project::write_files(files, {}); !written) return written;
  for (const fs::path& path : changed) {
    if (!flush(folder.root() / path)) return fail_to("write", path);
  }
  return {};
}

Result<Descriptor> claim_buying(const project::Folder& folder) {
  if (auto inside = folder.check_inside(std::string(candidates_folder)); !inside) return fail(inside.error());
  // Not the ledger itself, which git and editors replace with a new file.
  const fs::path path = folder.root() / candidates_folder;
  std::error_code error;
  fs::create_directory(path, error);
  if (error) return project::fail_on_disk(candidates_folder, "create", error);
  Descriptor held(open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (held.get() >= 0 && flock(held.get(), LOCK_EX | LOCK_NB) == 0) return held;
  if (errno != EWOULDBLOCK) return fail_to("lock", candidates_folder);
  return fail({.file = std::string(ledger_name),
               .cause = "another `spritekiln generate` is buying for this project",
               .mend = "wait for it to end"});
}

}  // namespace kiln::generate
