#include "project/output.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <optional>
#include <tuple>

#include "core/ascii.h"
#include "core/fail.h"
#include "project/leftovers.h"

namespace kiln::project {
namespace {

/// Waits until a file's bytes, or a folder's names, would outlast a power cut.
std::error_code flush_to_disk(const fs::path& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return last_error();
  const std::error_code error = fsync(descriptor) == 0 ? std::error_code() : last_error();
  close(descriptor);
  return error;
}

/// Listing a folder for each of the thousands of files that go into it would take longer than writing them.
void remove_leftovers_once(const fs::path& folder) {
  static std::mutex mutex;
  static std::set<fs::path> cleared;
  const std::scoped_lock lock(mutex);
  if (cleared.insert(folder).second) remove_leftovers(folder);
}

/// Hidden copies of the files. Those that were not renamed are removed with this object.
class Stage {
 public:
  explicit Stage(bool in_turn = false) : in_turn_(in_turn) {}
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;
  ~Stage() {
    if (in_turn_ && renamed_ > 0) copies_.pop_back();
    std::error_code ignored;
    for (std::size_t index = renamed_; index < copies_.size(); ++index) fs::remove(copies_[index].hidden, ignored);
  }

  Result<void> add(const OutputFile& file) {
    const fs::path folder = file.path.parent_path();
    std::error_code error;
    if (!folder.empty()) fs::create_directories(folder, error);
    if (error) return fail_on_disk(folder, "create", error);

    const fs::path hidden = folder / new_name_in(folder.empty() ? "." : folder);
    std::FILE* stream = std::fopen(hidden.c_str(), "wbx");
    if (stream == nullptr) return fail_on_disk(file.path, "write", last_error());
    copies_.push_back({hidden, file.path});
    if (!file.bytes.empty() && std::fwrite(file.bytes.data(), file.bytes.size(), 1, stream) != 1) error = last_error();
    // A full disk may show only now.
    if (std::fclose(stream) != 0 && !error) error = last_error();
    if (error) return fail_on_disk(file.path, "write", error);
    return {};
  }

  Result<void> add_all(std::span<const OutputFile> files, const InputFiles& inputs) {
    for (const OutputFile& file : files) {
      if (auto staged = add(file); !staged) return staged;
      // Only once its folders exist is it certain where a path leads.
      if (auto free = check_place(file.path, inputs); !free) return free;
    }
    return {};
  }

  [[nodiscard]] const fs::path& last_copy() const { return copies_.back().hidden; }

  void put_first_last() { std::rotate(copies_.begin(), copies_.begin() + 1, copies_.end()); }

  Result<void> rename_all() {
    for (; renamed_ < copies_.size(); ++renamed_) {
      std::error_code error;
      fs::rename(copies_[renamed_].hidden, copies_[renamed_].place, error);
      if (error) return fail_on_disk(copies_[renamed_].place, "replace", error);
    }
    return {};
  }

 private:
  struct Copy {
    fs::path hidden;
    fs::path place;
  };

  std::string new_name_in(const fs::path& folder) {
    if (in_turn_) return new_name_in_turn();
    remove_leftovers_once(folder);
    return marks_.try_emplace(folder, folder).first->second.new_name();
  }

  bool in_turn_;
  std::map<fs::path, StagingMark> marks_;
  std::vector<Copy> copies_;
  std::size_t renamed_ = 0;
};

}  // namespace

std::optional<FileIdentity> identity_of(const fs::path& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return std::nullopt;
  return FileIdentity(status.st_dev, status.st_ino);
}

void InputFiles::add(const fs::path& path) {
  const auto identity = identity_of(path);
  const auto folder = is_folder(path) ? identity : identity_of(path.parent_path() / ".");
  const std::scoped_lock lock(mutex_);
  if (identity) identities_.insert(*identity);
  if (identity && folder) folders_.insert(*folder);
}

bool InputFiles::contains(const fs::path& path) const {
  const auto identity = identity_of(path);
  const std::scoped_lock lock(mutex_);
  return identity && identities_.contains(*identity);
}

bool InputFiles::has_one_in(const fs::path& folder) const {
  const auto identity = identity_of(resolved_folder(folder));
  const std::scoped_lock lock(mutex_);
  return identity && folders_.contains(*identity);
}

Result<void> NameClaims::claim(const fs::path& output, const fs::path& input, std::string mend) {
  const auto [rival, fresh] = inputs_.emplace(lower_case(output), input);
  if (fresh) return {};
  return fail({.file = input,
               .cause = fmt::format("both this and {} would be written to {}", rival->second.string(), output.string()),
               .mend = std::move(mend)});
}

Result<void> check_place(const fs::path& path, const InputFiles& inputs) {
  if (inputs.contains(path)) {
    return fail({.file = path, .cause = "the output would overwrite this input", .mend = "choose another output"});
  }
  std::error_code absent;
  const fs::file_status status = fs::status(path, absent);
  if (fs::exists(status) && !fs::is_regular_file(status)) {
    return fail({.file = path,
                 .cause = "something that is not a file has this name",
                 .mend = "move it away, or choose another output"});
  }
  if (absent == std::errc::filename_too_long) return fail_on_disk(path, "write", absent);
  return {};
}

Result<void> write_files(std::span<const OutputFile> files, const InputFiles& inputs) {
  Stage stage;
  return stage.add_all(files, inputs).and_then([&] { return stage.rename_all(); });
}

Result<void> write_files_in_turn(std::span<const OutputFile> files, const InputFiles& inputs,
                                 const std::function<void()>& when_staged) {
  if (files.empty()) return Result<void>().map(when_staged);
  Stage stage(/*in_turn=*/true);
  if (auto staged = stage.add_all(files.last(1), inputs); !staged) return staged;
  if (auto staged = stage.add_all(files.first(files.size() - 1), inputs); !staged) return staged;
  stage.put_first_last();
  when_staged();
  return stage.rename_all();
}

Result<void> write_owned_file(const OutputFile& file, const std::function<Result<void>()>& may_replace) {
  std::error_code error;
  const fs::path place = fs::weakly_canonical(fs::absolute(file.path, error), error);
  if (error) return fail_on_disk(file.path, "write", error);
  Stage stage;
  if (auto staged = stage.add_all(std::vector<OutputFile>{{place, file.bytes}}, InputFiles()); !staged) return staged;
  if (error = flush_to_disk(stage.last_copy()); error) return fail_on_disk(file.path, "write", error);
  // Some file systems refuse to set permissions or to flush a folder, and the bytes are right without either.
  if (const fs::file_status old = fs::status(place, error); !error) {
    fs::permissions(stage.last_copy(), old.permissions(), error);
  }
  if (auto allowed = may_replace ? may_replace() : Result<void>(); !allowed) return allowed;
  return stage.rename_all().map([&] { std::ignore = flush_to_disk(place.parent_path()); });
}

}  // namespace kiln::project
